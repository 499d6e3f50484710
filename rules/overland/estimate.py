"""How long the road takes, and what haste costs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rules.core import limits
from rules.core.errors import InputError, Term, require_range
from rules.core.rulings import BY_THE_BOOK, HouseRules, Ruling, applying
from rules.core.units import HOURS_PER_DAY, WALKING_DAY
from rules.core.work import OutOfWork, Work
from rules.creatures.abilities import Ability
from rules.creatures.condition import Condition, Marcher, Status, status_of
from rules.overland.clock import Arrival, Course, Day
from rules.overland.march import day_of, pass_chance, total_hustle_damage
from rules.overland.party_leg import hired_marcher
from rules.overland.risk import Days, day_damage, days_of, first_day_above, risk_of
from rules.overland.road import RoadAhead
from rules.overland.route import DRIFTING_HOURS, OVERLAND_FLIGHT, Leg, Pace, check_route, leg_pace
from rules.parties.party import Party

_STEPS_PER_MARCHER = 3_000


@dataclass(frozen=True)
class LegTime:
    """What a full day on one leg covers."""

    pace: Pace
    hours_per_day: int
    drifting_hours: int
    miles_per_day: Fraction


@dataclass(frozen=True)
class DayCost:
    """The hardest day of a trip. `chance_to_pass` is for a walker with Constitution 10."""

    hustled: int
    hustle_damage: int
    dcs: tuple[int, ...]
    chance_to_pass: Fraction


@dataclass(frozen=True)
class Breakdown:
    """The first to fall on a trip: a hired `mount`, or else the walker with that `name`.

    It `dies` or `collapses` on `day` whatever the dice, or is `likely` to have collapsed by then.
    """

    mount: str | None
    name: str
    day: int
    fate: Literal["dies", "collapses", "likely"]


@dataclass(frozen=True)
class Trip:
    """When a route ends, at what pace on each leg, and at what cost."""

    miles: Fraction
    arrival: Arrival
    legs: tuple[LegTime, ...]
    cost: DayCost
    rulings: tuple[Ruling, ...]
    breakdown: Breakdown | None = None


def _with_day(pace: Pace, hours: int | None, all_afloat: bool) -> Pace:
    """On a route with any land, `hours` is the day on land and crews keep their own."""
    if hours is None or (pace.leg.afloat and not all_afloat):
        return pace
    if pace.leg.effortless and not pace.leg.afloat:
        return replace(pace, day_hours=hours)
    if pace.leg.afloat and hours > pace.day_hours:
        craft = Term("transport", str(pace.leg.transport))
        raise InputError("boat-hours", "hours", craft=craft, limit=pace.day_hours)
    return replace(pace, day_hours=min(hours, pace.day_hours))


def _leg_time(pace: Pace, hustle: int, extra: int) -> LegTime:
    if not pace.leg.effortless:
        hours = pace.day_hours + extra
        hustled = hustle if pace.may_hustle else 0
        return LegTime(pace, hours, 0, pace.miles_per_hour * (hours + hustled))
    drifting = DRIFTING_HOURS if pace.leg.drift else 0
    miles = pace.miles_per_hour * pace.day_hours + pace.leg.current * drifting
    return LegTime(pace, pace.day_hours, drifting, miles)


def _cost(days: Sequence[Day], house: HouseRules) -> DayCost:
    hustled = max(day.hustled for day in days)
    hours = {move.hour for day in days for move in day.moves}
    dcs = sorted({dc for hour in hours if (dc := hour.dc(house)) is not None})
    chance, walker = Fraction(1), Marcher(Ability.of(10))
    for dc in dcs:
        chance *= pass_chance(walker, dc)
    return DayCost(hustled, total_hustle_damage(hustled), tuple(dcs), chance)


def _breakdown_of(
    marcher: Marcher, mount: str | None, days: Sequence[Days], house: HouseRules
) -> Breakdown | None:
    if marcher.hit_points is None:
        return None
    least = [(day_damage(marcher, hours, house).least, repeats) for hours, repeats in days]
    certain = first_day_above(marcher, least, marcher.hit_points)
    likely_by = None
    with suppress(OutOfWork):  # it takes years to wear this one down, if anything does
        likely_by = risk_of(marcher, days, house, Work(_STEPS_PER_MARCHER)).likely_down_by
    if certain and certain[0] <= (likely_by or certain[0]):
        day, damage = certain
        # What is past the hit points is lethal, and all of a driven mount's is.
        lethal = damage if marcher.ridden else damage - marcher.hit_points
        dead = status_of(marcher, Condition(lethal=lethal)) == Status.DEAD
        return Breakdown(mount, marcher.name, day, "dies" if dead else "collapses")
    return Breakdown(mount, marcher.name, likely_by, "likely") if likely_by else None


def _first_breakdown(
    legs: Sequence[Leg], days: Sequence[Day], walkers: Sequence[Marcher], house: HouseRules
) -> Breakdown | None:
    found = []
    mounts = [leg.transport if leg.kind in {"mount", "wagon"} else None for leg in legs]
    for mount in dict.fromkeys(mounts):
        own = days_of(days, {n for n, one in enumerate(mounts) if one == mount})
        marchers = [hired_marcher(legs[mounts.index(mount)])] if mount else walkers
        found += [_breakdown_of(marcher, mount, own, house) for marcher in marchers]
    return min(filter(None, found), key=lambda one: (one.day, one.fate == "likely"), default=None)


def travel(
    legs: Sequence[Leg],
    *,
    speed: int = 30,
    cargo: Fraction | int = 0,
    hours: int | None = None,
    hustle: int = 0,
    wheeled: bool = False,
    house: HouseRules = BY_THE_BOOK,
    walkers: Sequence[Marcher] = (),
    party: Party | None = None,
) -> Trip:
    """Time on the road at a steady pace. `hustle` is how many of each day's `hours` are hustled.

    The result says if a hired mount, or one of the `walkers` on the legs on foot, cannot last. A
    `party` flies and swims at its own speeds.
    """
    check_route(legs)
    require_range("speed", speed, 1, limits.SPEED * 2)
    require_range("cargo", cargo, 0, limits.POUNDS)
    all_afloat = all(leg.afloat for leg in legs)
    if hustle and all_afloat:
        raise InputError("hustle-afloat", "hustle")
    day_of(WALKING_DAY if hours is None else hours, hustle)
    extra = 0 if all_afloat else max(min(hours or 0, HOURS_PER_DAY) - WALKING_DAY, 0)

    paces = []
    for leg in legs:
        pace = leg_pace(leg, speed, cargo, wheeled=wheeled)
        if party and (leg.transport == OVERLAND_FLIGHT or (leg.way and not leg.transport)):
            road = RoadAhead([leg], party, {}, house)
            road.require_passable()
            pace = road.convoys[0].pace
        paces.append(_with_day(pace, hours, all_afloat))
    if hustle and not any(pace.may_hustle for pace in paces):
        raise InputError("hustle-by-spell", "hustle")
    course = Course(paces)
    days = course.schedule(hustle=hustle, extra=extra)
    cost = _cost(days, house)
    rulings = [ruling for pace in paces for ruling in pace.rulings]
    rulings += applying(
        (Ruling.MIXED_DAY, len({pace.day_hours for pace in paces}) > 1),
        (Ruling.HUSTLE_COUNTS, cost.hustled and cost.dcs),
        (
            Ruling.RIDER_SPARED,
            (cost.hustle_damage or cost.dcs) and any(leg.kind == "mount" for leg in legs),
        ),
    )
    return Trip(
        course.ends[-1],
        course.arrival(days, extra),
        tuple(_leg_time(pace, hustle, extra) for pace in paces),
        cost,
        tuple(dict.fromkeys(rulings)),
        _first_breakdown(legs, days, walkers, house) if cost.dcs or cost.hustle_damage else None,
    )
