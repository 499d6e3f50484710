"""A journey in progress. A step costs the same however long the road has been."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod
from random import SystemRandom
from typing import Any, get_args

from rules.core import limits
from rules.core.dice import Roller
from rules.core.errors import InputError, require_one_of, require_range
from rules.core.rulings import BY_THE_BOOK, HouseRules
from rules.core.units import HOURS_PER_DAY
from rules.creatures.condition import RESTED, status_of
from rules.overland.clock import Position, time_after
from rules.overland.day.exploration import is_exploring
from rules.overland.day.exposure import Exposure, exposures
from rules.overland.day.navigation import Guidance, guidance
from rules.overland.day.playing import halt_of, next_hour, pace_share, play
from rules.overland.day.stages import DAY_STAGES, Stages
from rules.overland.day.state import DayState
from rules.overland.march import hustle_damage, pass_chance
from rules.overland.party_leg import Convoy
from rules.overland.record import Action, Change, Journey, PlannedDays, Step, unsaved
from rules.overland.road import RoadAhead, travellers
from rules.overland.route import Leg, check_route
from rules.overland.wilderness.supplies import Supplies, after_eating, is_very_hot, party_supplies
from rules.overland.wilderness.wilds import Event, travel_temperature
from rules.parties.party import MemberId, Party
from rules.parties.passing_time import hours_unchanged, pass_time

# Events that the table need not stop for.
_ROUTINE = {"foraged", "strayed", "found"}
# Gear is weighed anew each day, so a party with thousands of lines goes fewer days at once.
_LINES_WEIGHED_AT_ONCE = 24_000


@dataclass(frozen=True)
class Outlook:
    """What lies ahead of the next press. `halt` says why the party cannot go on, if it cannot.

    `share` is what weather, dark and foraging leave of the pace. Nothing here shows if it is lost.
    """

    leg: int
    convoy: Convoy
    halt: InputError | None
    dc: int | None
    chances: Mapping[MemberId, Fraction]
    hustle_damage: int
    actions: frozenset[Action]
    share: Fraction | int = 1
    temperature: int | None = None
    exposures: Mapping[MemberId, Exposure] = field(default_factory=dict)
    guidance: Guidance | None = None
    supplies: Supplies | None = None

    @property
    def chance_all_pass(self) -> Fraction:
        """The chance that nobody fails the next hour's check."""
        return prod(self.chances.values(), start=Fraction(1))


def start_journey(
    route: tuple[Leg, ...],
    party: Party,
    house: HouseRules = BY_THE_BOOK,
    plan: tuple[PlannedDays, ...] = (),
) -> Journey:
    """A journey on its first morning. A route that the party cannot travel is refused.

    With no route it stays where it is, until it explores or is given one.
    """
    if route:
        check_route(route)
    road = RoadAhead(route, party, {}, house)  # which refuses an empty party, route or no route
    if route:
        road.require_passable()
    return Journey(route=route, plan=plan)


def supplies_on(journey: Journey, party: Party) -> Supplies:
    """What a party has on a journey, and what it needs in today's weather."""
    very_hot = is_very_hot(travel_temperature(journey.weather, journey.wilds))
    return party_supplies(party, journey.larder, very_hot=very_hot)


def outlook(journey: Journey, party: Party, house: HouseRules = BY_THE_BOOK) -> Outlook:
    """What can be done next, and what the next hour would risk."""
    day = DayState.of(journey, party, house, SystemRandom())  # which is never rolled
    road, halt, share = day.road, halt_of(day), pace_share(day, DAY_STAGES)
    goes_on = is_exploring(day) or not journey.arrived
    leg, move = road.course.leg_at(journey.at.miles), next_hour(day, share, hustling=True)
    dc, marchers = move.hour.dc(house), road.marchers(move)
    hustled = [day.condition_of(k).hustled for k, one in marchers.items() if not one.tireless]
    allowed: dict[Action, bool] = {
        "day": goes_on and not halt,
        "walk": goes_on and not halt and move.hours > 0,
        "hustle": move.hour.hustling,
        "rest": journey.at.clock < HOURS_PER_DAY,
        "camp": True,
    }

    return Outlook(
        leg,
        road.convoys[leg],
        halt,
        dc,
        {member: pass_chance(marcher, dc) for member, marcher in marchers.items()} if dc else {},
        hustle_damage(max(hustled, default=0) + 1),
        frozenset(action for action, possible in allowed.items() if possible),
        share,
        day.temperature,
        exposures(day) if share and allowed["walk"] else {},
        guidance(day) if goes_on else None,
        supplies_on(journey, party) if journey.wilds.supplies else None,
    )


def changes_between(before: Journey, after: Journey, party: Party) -> dict[MemberId, Change]:
    """Each traveller whose damage or fatigue differs."""
    changes = {}
    earlier = before.conditions_with(party)
    later = after.conditions_with(party)
    if either := earlier | later:
        for member, marcher in travellers(party, after.route, either).items():
            old = earlier.get(member, RESTED)
            new = later.get(member, RESTED)
            if (old.nonlethal, old.lethal, old.fatigue) != (new.nonlethal, new.lethal, new.fatigue):
                changes[member] = Change(before=old, after=new, status=status_of(marcher, new))
    return changes


def step_between(before: Journey, after: Journey, party: Party, **facts: Any) -> Step:
    """The step that led from one to the other. `facts` are its other fields."""
    known = {
        "start": before.at,
        "end": after.at,
        "changes": changes_between(before, after, party),
        "astray": (before.astray, after.astray),
    }
    return Step(**known | facts)


def _birthdays(party: Party, start: Position, end: Position, *, camped: bool) -> list[Event]:
    hours = time_after(party.clock.hours, start, end, camped=camped) - party.clock.hours
    if hours < hours_unchanged(party):
        return []
    events = []
    for member, older in pass_time(party, hours, resting=False).members.items():
        younger = party.members[member]
        if older.age is not None and older.age != younger.age:
            events.append(Event(kind="birthday", member=member, amount=older.age))
        if older.scores != younger.scores:
            events.append(Event(kind="aged", member=member))
    return events


def _fed_and_older(party: Party, step: Step) -> Party:
    now = party.clock.hours
    for day in step.days:
        now = time_after(now, day.start, day.end, camped=day.camped)
    return after_eating(pass_time(party, now - party.clock.hours, resting=False), step.eaten)


def after_step(journey: Journey, party: Party, step: Step) -> tuple[Journey, Party]:
    """Hand the party what a step or an order did: its hours, its meals and its wear.

    `journey` is the one that came with the step. The one returned holds no member's condition.
    """
    party = _fed_and_older(party, step).with_conditions(journey.conditions)
    hired = unsaved(journey.conditions, party)
    return journey.model_copy(update={"conditions": hired}), party


def advance(
    journey: Journey,
    party: Party,
    action: Action,
    rng: Roller,
    house: HouseRules = BY_THE_BOOK,
    stages: Stages = DAY_STAGES,
) -> tuple[Journey, Step]:
    """One press of a button. `day` goes on until evening and then camps, unless it arrives.

    `after_step` gives the party as the step leaves it.
    """
    require_one_of("action", action, get_args(Action))
    if not party.members:
        raise InputError("party-empty")
    day = DayState.of(journey, party, house, rng)
    stopped, camped = play(day, action, journey.planned_today, stages)
    arrived_on = journey.arrived_on
    # One that has already camped at its end, with no day noted, has lost that day.
    if arrived_on is None and journey.route and stopped.miles >= journey.miles and stopped.used:
        arrived_on = stopped.day
    after = journey.but(**day.journey_fields(), arrived_on=arrived_on)
    return after, step_between(
        journey,
        after,
        party,
        action=action,
        end=stopped,
        camped=camped,
        strain=day.strain,
        weather=journey.weather,
        events=(*day.events, *_birthdays(party, journey.at, stopped, camped=camped)),
        eaten=tuple(day.eaten),
    )


def _needs_the_table(step: Step) -> bool:
    harmed = any(one.after.damage > one.before.damage for one in step.changes.values())
    return harmed or not step.camped or any(event.kind not in _ROUTINE for event in step.events)


def travel_on(
    journey: Journey,
    party: Party,
    rng: Roller,
    house: HouseRules = BY_THE_BOOK,
    days: int = limits.DAYS_AT_ONCE,
) -> tuple[Journey, Step]:
    """Day after day as one step, for up to `days`, until something needs the table."""
    require_range("days", days, 1, limits.DAYS_AT_ONCE)
    days = min(days, max(_LINES_WEIGHED_AT_ONCE // (party.gear_lines + 1), 1))
    now, fed = journey, party
    parts: list[Step] = []
    for _ in range(days):
        try:
            now, part = advance(now, fed, "day", rng, house)
        except InputError:  # it has been halted, which the next outlook will say
            if not parts:
                raise
            break
        fed = _fed_and_older(fed, part)
        parts.append(part)
        if _needs_the_table(part):
            break
    last, eaten = parts[-1], tuple(meal for part in parts for meal in part.eaten)
    facts = {"end": last.end, "camped": last.camped, "eaten": eaten, "parts": tuple(parts)}
    return now, step_between(journey, now, party, action="go", **facts)
