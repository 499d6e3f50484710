"""What the wilderness would make of a plan: the supplies that it needs, and its odds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules.core.work import OutOfWork, Work
from rules.overland.clock import Course, Day
from rules.overland.day.hours import halt_of
from rules.overland.day.playing import play
from rules.overland.day.state import DayState
from rules.overland.orders import set_wilds
from rules.overland.planning.rehearsal import Rehearsal
from rules.overland.record import Journey
from rules.overland.road import Roads
from rules.overland.wilderness.supplies import (
    Needs,
    has_grazing,
    is_dry,
    party_supplies,
    water_in_skins,
)
from rules.overland.wilderness.weather import Climate
from rules.overland.wilderness.wilds import Wilds
from rules.parties.party import Party

MOST_RUNS = 400
FEWEST_RUNS = 10
_STEPS_PER_PRESS = 40
_STEPS_PER_MEAL = 5
_LINES_PER_MEMBER = 20
_HARMS = {"heat", "cold", "hunger", "thirst"}


@dataclass(frozen=True)
class Provisions:
    """What a way `eats` in its camps, beside what the party `has`.

    `runs_out` is the first day on which `rations`, `feed` or `water` would fall short.
    """

    eats: Needs
    has: Needs
    runs_out: dict[str, int]


@dataclass(frozen=True)
class Forecast:
    """Of some seeded `runs` of the live rules, how many arrived by `day`, and how many met harm."""

    day: int
    runs: int
    in_time: int
    harmed: int

    @property
    def chance(self) -> Fraction:
        """Of arriving in time."""
        return Fraction(self.in_time, self.runs)


def provisions_for(days: Sequence[Day], course: Course, party: Party, wilds: Wilds) -> Provisions:
    """What a way's days would eat without foraging, and when each supply would run out.

    A desert is taken to be very hot, as it mostly is.
    """
    supplies = party_supplies(party, very_hot=wilds.climate == Climate.DESERT)
    full_skins = water_in_skins(party)
    skins = full_skins
    left = supplies.has.by_kind
    left["water"] -= skins
    eats = dict.fromkeys(left, Fraction(0))
    runs_out = dict[str, int]()
    for day in days:
        camps = day.repeats - 1 if day is days[-1] else day.repeats
        ground = course.pace_behind(day.end.miles).leg
        counted = {"rations": True, "feed": not has_grazing(ground), "water": is_dry(ground)}
        skins = skins if counted["water"] else full_skins
        for kind, need in supplies.needs.by_kind.items():
            if not (counted[kind] and need and camps):
                continue
            from_skins = min(skins, need * camps) if kind == "water" else Fraction(0)
            if need * camps > left[kind] + from_skins:
                runs_out.setdefault(kind, day.start.day + int((left[kind] + from_skins) // need))
            eats[kind] += need * camps
            left[kind] = max(left[kind] + from_skins - need * camps, Fraction(0))
            skins -= from_skins
    return Provisions(
        Needs(int(eats["rations"]), int(eats["feed"]), eats["water"]), supplies.has, runs_out
    )


def _arrives(day: DayState, journey: Journey, deadline: int, work: Work) -> bool:
    """Press on through whatever happens, and camp when halted."""
    members = len(day.party.members)
    meals = _STEPS_PER_MEAL * members if day.wilds.supplies else 0
    while day.at.day <= deadline and not day.road.course.arrived(day.at):
        roads_before = day.roads.count
        play(day, "camp" if halt_of(day) else "day", journey.planned_on(day.at.day))
        new_roads = day.roads.count - roads_before
        lines = day.party.gear_lines + _LINES_PER_MEMBER * members
        work.spend(_STEPS_PER_PRESS + meals + lines // 4 + new_roads * lines)
    return day.at.day <= deadline


def forecast(
    journey: Journey, rehearsal: Rehearsal, wilds: Wilds, deadline: int, work: Work
) -> Forecast | None:
    """Play a journey through as often as the `work` allows. None if that is too few to tell."""
    rng = Random(0)
    roads = Roads(journey, rehearsal.party, rehearsal.house)
    wilds = wilds.but(encounters=0)
    runs = 0
    in_time = 0
    harmed = 0
    with suppress(OutOfWork):
        while runs < MOST_RUNS:
            setting_out, _ = set_wilds(journey, rehearsal.party, wilds, rng)
            day = DayState(setting_out, roads, rng, rehearsal.stages)
            if _arrives(day, journey, deadline, work):
                in_time += 1
            if any(event.kind in _HARMS for event in day.events):
                harmed += 1
            runs += 1
    return Forecast(deadline, runs, in_time, harmed) if runs >= FEWEST_RUNS else None
