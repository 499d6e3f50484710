"""Working out a plan: the usual ways to go, and the search for one that meets a deadline."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import prod

from rules.core import limits
from rules.core.errors import require_range
from rules.core.rulings import BY_THE_BOOK, HouseRules, Ruling, applying
from rules.core.work import OutOfWork, Work
from rules.creatures.condition import RESTED, Condition, cared_for, wake
from rules.creatures.creature import Fatigue
from rules.overland.clock import Day
from rules.overland.day.stage import Stage
from rules.overland.day.stages import DAY_STAGES
from rules.overland.party_leg import Convoy
from rules.overland.planning.deadline import schedules_in_time
from rules.overland.planning.forecast import forecast, provisions_for
from rules.overland.planning.plan import Plan, Way, riding
from rules.overland.planning.rehearsal import Effort, Rehearsal, Schedule
from rules.overland.record import Journey
from rules.overland.risk import Ordeal, Risk, at_least_once, days_of, uncertain
from rules.overland.route import Leg, check_route
from rules.overland.wilderness.wilds import NO_WILDS, Wilds
from rules.parties.burdens import party_pace
from rules.parties.character import Character
from rules.parties.party import MemberId, Party

LONE_TRAVELLER = Party({0: Character(name="?", hit_points=8, body_weight=Fraction(0))})
MOST_EXTRA_HOURS = 4
SEARCH_STEPS = 120_000
FORECAST_STEPS = 120_000
# For a sheet that gives none. Without some figure, any amount of hustling would count as safe.
HIT_POINTS_PER_LEVEL = 8

_HORSES = ("light-horse", "heavy-horse")
_STEADY = Effort(0, 0)
_FREE_HUSTLE = Effort(1, 0)
_UNBOUNDED = 10**9


def _risks(rehearsal: Rehearsal, days: Sequence[Day]) -> dict[MemberId, Risk]:
    """For each marcher who has any hard hours."""
    party = rehearsal.party
    convoys = rehearsal.road.convoys
    risks = {}
    for member, marcher in rehearsal.marchers.items():
        legs = {leg for leg, convoy in enumerate(convoys) if member in convoy.marchers}
        own = days_of(days, legs)
        if any(run.hours for run in own):
            condition = party.condition_of(member) if member in party.members else RESTED
            risks[member] = Ordeal(marcher, own, rehearsal.house, condition).risk(rehearsal.work)
    return risks


def _chance_all_fresh(risks: Collection[Risk]) -> float:
    fresh = prod(risk.fresh for risk in risks)
    may_tire = any(risk.fatigue for risk in risks)
    may_stay_fresh = all(risk.fresh for risk in risks)
    return uncertain(fresh) if may_tire and may_stay_fresh else float(fresh)


def _way(rehearsal: Rehearsal, schedule: Schedule, mount: str | None) -> Way:
    days = rehearsal.days(schedule) or []
    risks = _risks(rehearsal, days)
    danger = {
        member: (risk.collapse, risk.fatigue) for member, risk in risks.items() if risk.fatigue
    }
    last_effort = schedule.on(days[-1].end.day)
    return Way(
        hustle=max(day.hustled for day in days),
        extra=max(day.forced for day in days),
        mount=mount,
        arrival=rehearsal.road.course.arrival(days, last_effort.extra),
        days=tuple(days),
        chance_fresh=_chance_all_fresh(risks.values()),
        chance_collapse=at_least_once((risk.collapse, 1) for risk in risks.values())[0],
        risks=risks,
        most_at_risk=max(danger, key=danger.__getitem__, default=None),
        wounds_mounts=any(rehearsal.marchers[member].ridden for member in danger),
    )


def _slowed(party: Party, convoys: Sequence[Convoy], house: HouseRules) -> dict[MemberId, int]:
    everyone_tired = dict.fromkeys(party.members, Condition(fatigue=Fatigue.FATIGUED))
    tired = party_pace(party.with_conditions(everyone_tired), house).burdens
    return {
        member: tired[member].speed
        for convoy in convoys
        for member in convoy.marchers
        if member in tired and tired[member].speed < convoy.pace.base * 10
    }


def _setting_out(party: Party) -> Party:
    """Fed and watered, with the damage that it has. A sheet without hit points is given some."""
    members = {}
    for member, character in party.members.items():
        if character.hit_points is None:
            assumed = character.but(hit_points=character.level * HIT_POINTS_PER_LEVEL)
            undamaged = Condition(fatigue=character.condition.fatigue, dead=party.is_dead(member))
            members[member] = assumed.with_condition(undamaged)
        else:
            members[member] = character.with_condition(wake(cared_for(character.condition)))
    return party.including(members)


def _rehearsals(
    journey: Journey, party: Party, house: HouseRules, stages: Sequence[Stage]
) -> Iterator[tuple[str | None, Rehearsal]]:
    """As the route stands, and then on each kind of horse that makes a difference."""
    on_foot = Rehearsal(journey, party, house, stages, Work(_UNBOUNDED))
    on_foot.road.require_passable()
    yield None, on_foot
    for mount in _HORSES:
        ridden = journey.but(route=riding(journey.route, mount))
        mounted = Rehearsal(ridden, party, house, stages, Work(_UNBOUNDED))
        passable = all(convoy.pace.miles_per_hour for convoy in mounted.road.convoys)
        if passable and mounted.marchers != on_foot.marchers:
            yield mount, mounted


def _search(
    rehearsal: Rehearsal, mount: str | None, deadline: int, steps: int
) -> tuple[Way | None, bool]:
    """The safest way found, and whether the search was finished."""
    rehearsal.work = Work(steps)
    found = []
    finished = False
    with suppress(OutOfWork):
        for schedule in schedules_in_time(rehearsal, deadline):
            found.append(_way(rehearsal, schedule, mount))
            if found[-1].chance_fresh == 1:
                break
        finished = True
    return min(found, key=lambda way: way.danger, default=None), finished


def _pushing_every_day(rehearsal: Rehearsal, steps: int) -> list[Way]:
    rehearsal.work = Work(steps)
    ways = []
    with suppress(OutOfWork):
        for hours in range(1, MOST_EXTRA_HOURS + 1):
            ways.append(_way(rehearsal, Schedule.every_day(Effort(0, hours)), None))
    return ways


def _distinct_ways(
    rehearsals: Mapping[str | None, Rehearsal], deadline: int | None, steps: int
) -> tuple[tuple[Way, ...], bool]:
    """The ways that differ from every easier one, and whether each search was finished."""
    ways = []
    certain = True
    for mount, rehearsal in rehearsals.items():
        for effort in (_STEADY, _FREE_HUSTLE):
            ways.append(_way(rehearsal, Schedule.every_day(effort), mount))
        if deadline is not None and ways[-1].arrival.day > deadline:
            found, finished = _search(rehearsal, mount, deadline, steps // len(rehearsals))
            ways += [found] if found else []
            certain = certain and finished
        if mount is None:
            ways += _pushing_every_day(rehearsal, steps // 2)

    distinct: dict[object, Way] = {}
    for way in ways:
        end = way.days[-1].end
        distinct.setdefault((end.day, end.clock, way.danger), way)
    return tuple(distinct.values()), certain


def _with_forecast(plan: Plan, way: Way, rehearsal: Rehearsal, work: Work) -> Way:
    """With what it eats and, where chance or want could delay it, its odds of being on time."""
    wilds = plan.wilds
    party = rehearsal.party
    provisions = None
    if wilds.supplies:
        provisions = provisions_for(way.days, rehearsal.road.course, party, wilds)
    if not (wilds.climate or wilds.navigation or (provisions and provisions.runs_out)):
        return replace(way, provisions=provisions)
    deadline = plan.deadline or way.arrival.day
    odds = forecast(plan.journey_by(way), rehearsal, wilds, deadline, work)
    return replace(way, provisions=provisions, forecast=odds)


def _rulings(convoys: Sequence[Convoy], ways: Sequence[Way]) -> tuple[Ruling, ...]:
    rulings = [ruling for convoy in convoys for ruling in convoy.pace.rulings]
    rulings += applying(
        (Ruling.HIRED_MOUNTS, any(way.mount for way in ways)),
        (Ruling.MIXED_DAY, len({convoy.pace.day_hours for convoy in convoys}) > 1),
    )
    return tuple(dict.fromkeys(rulings))


def plan_journey(
    route: Sequence[Leg],
    party: Party = LONE_TRAVELLER,
    *,
    deadline: int | None = None,
    house: HouseRules = BY_THE_BOOK,
    steps: int = SEARCH_STEPS,
    wilds: Wilds = NO_WILDS,
    stages: Sequence[Stage] = DAY_STAGES,
) -> Plan:
    """Compare the usual ways to travel a route and, for a deadline, search for the safest.

    Ways that are no different from an easier one are left out. `steps` bounds the search.
    """
    check_route(route)
    require_range("deadline", 1 if deadline is None else deadline, 1, limits.YEARS)
    party = _setting_out(party)
    rehearsals = dict(_rehearsals(Journey(route=tuple(route), wilds=wilds), party, house, stages))
    ways, certain = _distinct_ways(rehearsals, deadline, steps)
    convoys = rehearsals[None].road.convoys
    plan = Plan(
        tuple(route),
        tuple(convoys),
        ways,
        deadline,
        _slowed(party, convoys, house) if any(way.extra for way in ways) else {},
        _rulings(convoys, ways),
        certain,
        wilds,
    )
    if wilds == NO_WILDS:
        return plan
    offered = plan.choices
    steps_each = FORECAST_STEPS // len(offered)
    forecast_ways = (
        _with_forecast(plan, way, rehearsals[way.mount], Work(steps_each))
        if way in offered
        else way
        for way in ways
    )
    return replace(plan, ways=tuple(forecast_ways))
