"""A journey in progress. A step costs the same however long the road has been."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, get_args

from rules.core import limits
from rules.core.dice import Roller
from rules.core.errors import InputError, require_one_of, require_range
from rules.core.rulings import BY_THE_BOOK, HouseRules
from rules.creatures.condition import RESTED, status_of
from rules.overland.aftermath import where_it_has_come, with_the_marks_of_thin_air
from rules.overland.clock import Position
from rules.overland.company import Company
from rules.overland.concerns import BEARABLE_WEATHER, EVERY_CONCERN, OF_A_PLAN, Concern, Resolve
from rules.overland.day.hours import (
    concerns_of,
    has_road_left,
    is_halted,
)
from rules.overland.day.playing import planned_move, play
from rules.overland.day.stage import Stage
from rules.overland.day.stages import DAY_STAGES
from rules.overland.day.state import DayState
from rules.overland.record import (
    Action,
    Change,
    Journey,
    Order,
    PlannedDays,
    Step,
    Used,
    unsaved,
)
from rules.overland.road import Roads, rested_road, travellers
from rules.overland.route import Leg, check_route
from rules.overland.step_news import birthdays, effects_ended, fallen_due, places_passed
from rules.overland.wilderness.supplies import Supplies, after_eating, is_very_hot, party_supplies
from rules.overland.wilderness.wilds import Event, EventKind, Lost, travel_temperature
from rules.parties.party import MemberId, Party
from rules.parties.passing_time import pass_time

# Events that the table need not stop for. Harm that does need it sets `interrupted`.
_ROUTINE = {
    *("foraged", "guarded", "sheltered", "strayed", "noticed", "found"),
    *("strain", "heat", "cold", "hunger", "winded"),
}
# A step ends once meals have had so much gear weighed anew.
_LINES_WEIGHED_AT_ONCE = 24_000


def start_journey(
    route: tuple[Leg, ...],
    party: Party,
    house: HouseRules = BY_THE_BOOK,
    plan: tuple[PlannedDays, ...] = (),
) -> Journey:
    """A journey on its first morning. A route that the party could not travel rested is refused.

    With no route it stays where it is, until it explores or is given one.
    """
    if route:
        check_route(route)
    # This refuses an empty party, route or no route.
    road = rested_road(route, party, house, party.members)
    if route:
        road.require_passable()
    return Journey(route=route, plan=plan)


def supplies_on(journey: Journey, party: Party) -> Supplies:
    """What a party has on a journey, and what it needs in today's weather."""
    very_hot = is_very_hot(travel_temperature(journey.weather, journey.wilds))
    return party_supplies(
        party.with_conditions(journey.conditions), journey.larder, very_hot=very_hot
    )


def concerns_ahead(day: DayState, journey: Journey) -> tuple[Concern, ...]:
    """Those of the next hour that *Travel on* would take, and that of being lost."""
    lost = day.state(Lost)
    known_lost = (Concern.LOST,) if lost and lost.noticed else ()
    planned = journey.planned_on(day.at.day)
    may_have_any = planned is not None or day.temperature is not None
    if not may_have_any or not has_road_left(day) or is_halted(day):
        return known_lost
    move = planned_move(day, planned)
    return concerns_of(day, move) + known_lost if move.takes_time else known_lost


def setting_out(
    journey: Journey,
    party: Party,
    rng: Roller,
    house: HouseRules = BY_THE_BOOK,
    stages: Sequence[Stage] = (),
) -> DayState:
    """A journey as it stands, ready to be played on."""
    if not party.members:
        raise InputError("party-empty")
    day = DayState(journey, Roads(journey, Company(party, house)), rng, stages)
    day.accepted = frozenset(journey.resolve.accepted)
    return day


def changes_between(
    before: Journey, after: Journey, party: Party, sheets: Party | None = None
) -> dict[MemberId, Change]:
    """Each traveller whose damage or fatigue differs, as any later `sheets` leave it."""
    changes = {}
    sheets = sheets or party
    earlier = before.conditions_with(party)
    later = after.conditions_with(party)
    if either := earlier | later:
        for member, marcher in travellers(sheets, after.route, either).items():
            old = earlier.get(member, RESTED)
            new = later.get(member, RESTED)
            if (old.nonlethal, old.lethal, old.fatigue) != (new.nonlethal, new.lethal, new.fatigue):
                effects = sheets.members[member].effects if member in sheets.members else ()
                changes[member] = Change(
                    before=old,
                    after=new,
                    status=status_of(marcher, new),
                    is_impaired=any(effect.is_damage for effect in effects),
                )
    return changes


def step_between(
    before: Journey, after: Journey, party: Party, sheets: Party | None = None, **facts: Any
) -> Step:
    """The step that led from one to the other. `facts` are its other fields."""
    known = {
        "start": before.at,
        "end": after.at,
        "changes": changes_between(before, after, party, sheets),
        "began": party.clock.hours,
        "astray": (before.astray, after.astray),
    }
    return Step(**known | facts)


def after_step(journey: Journey, party: Party, step: Step) -> tuple[Journey, Party]:
    """Hand the party what a step or an order did: its hours, its place, its meals and its wear.

    `journey` is the one that came with the step. The one returned holds no member's condition.
    """
    now = step.moment_after(party.clock.hours)
    for day in step.days:
        party = with_the_marks_of_thin_air(party, day)
    in_bed = step.action == "bed-rest"
    party = pass_time(party, now - party.clock.hours, resting=False, bed_rest=in_bed)
    party = after_eating(party, step.eaten).with_conditions(journey.conditions)
    marched = journey.at.used - journey.at.idle
    if marched > party.clock.marched and party.clock.hours_to_dawn:
        party = party.with_clock(party.clock.model_copy(update={"marched": marched}))
    hired = unsaved(journey.conditions, party)
    return journey.model_copy(update={"conditions": hired}), where_it_has_come(journey, party, step)


def _arrived_on(journey: Journey, day: DayState, stopped: Position) -> int | None:
    if journey.arrived_on is not None:
        return journey.arrived_on
    is_there = journey.route and day.layout.arrived(day.at)
    # One that has already camped at its end, with no day noted, has lost that day.
    if not is_there or (journey.arrived and not stopped.used):
        return None
    return stopped.day if day.layout.arrived(stopped) else day.at.day  # a wait ran out in camp


def _question_ahead(
    day: DayState, journey: Journey, passed_over: Collection[Concern]
) -> Concern | None:
    """The first concern of the next hour that the table has yet to accept."""
    for concern in concerns_ahead(day, journey):
        if concern not in journey.resolve.accepted and concern not in passed_over:
            return concern
    return None


def _asking(journey: Journey, concern: Concern | None) -> Resolve | None:
    accepted = journey.resolve.accepted
    return Resolve(asked=concern, accepted=accepted) if concern or accepted else None


def _press(
    day: DayState, journey: Journey, party: Party, action: Action, seen: Collection[Concern]
) -> tuple[Journey, Step]:
    pressing = partial(play, action=action, planned=journey.planned_today, seen=seen)
    return take_a_step(day, journey, party, action, pressing)


def take_a_step(
    day: DayState,
    journey: Journey,
    party: Party,
    action: Action | Order,
    act: Callable[[DayState], tuple[Position, bool]],
) -> tuple[Journey, Step]:
    """Record what `act` does within a day. It says where that ended, and whether in camp.

    What was eaten is left for the caller to add, since it is counted from the first step.
    """
    day.start_a_step()
    began = day.now
    sheets_before = day.timeline
    stopped, camped = act(day)
    if day.stopped_for in OF_A_PLAN:
        day.note_event("hard-hour")
    # The weather is put to the table as soon as it is known, and a plan's hours when they come.
    asked = None if day.stopped_for in OF_A_PLAN else day.stopped_for
    if camped:
        asked = _question_ahead(day, journey, passed_over={*OF_A_PLAN, Concern.LOST})
    day.keep(Resolve, _asking(journey, asked))
    after = journey.but(**day.journey_fields(), arrived_on=_arrived_on(journey, day, stopped))
    return after, step_between(
        journey,
        after,
        party,
        day.timeline.party,
        action=action,
        end=stopped,
        camped=camped,
        strain=day.strain,
        weather=journey.weather,
        events=(*day.events, *birthdays(party, day.now)),
        stopped_for=day.stopped_for,
        used=Used(**day.used._asdict()) if day.used else None,
        began=began,
        in_camp=day.hours_in_camp,
        paused=day.hours_paused,
        due=fallen_due(party, began, day.now),
        reached=places_passed(journey, after),
        **effects_ended(day, sheets_before, began, camped=camped),
        **day.idle_hours,
    )


def advance(
    journey: Journey,
    party: Party,
    action: Action,
    rng: Roller,
    house: HouseRules = BY_THE_BOOK,
    stages: Sequence[Stage] = DAY_STAGES,
) -> tuple[Journey, Step]:
    """One press of a button. `day` goes on until evening and then camps, unless it arrives.

    It stops before an hour of heat or cold that could fell someone and, if pressed there, camps.
    An hour in weather that kills is taken only once the table has been asked.
    `after_step` gives the party as the step leaves it.
    """
    require_one_of("action", action, get_args(Action))
    day = setting_out(journey, party, rng, house, stages)
    seen: Collection[Concern] = [journey.resolve.asked] if journey.resolve.asked else []
    if action == "day":
        day.accepted |= BEARABLE_WEATHER
        seen = EVERY_CONCERN
    after, step = _press(day, journey, party, action, seen)
    return after, step.model_copy(update={"eaten": day.eaten}) if day.eaten else step


def _carrying_on(day: DayState, journey: Journey) -> Journey:
    """To go on when asked is to accept what lies ahead. A risky hour is asked about each time."""
    concerns = concerns_ahead(day, journey) if journey.resolve.asked else ()
    if journey.resolve.asked not in concerns:
        return journey
    day.accepted |= set(concerns) - {Concern.RISKY_HOUR}
    return journey.keeping(Resolve, Resolve(accepted=tuple(sorted(day.accepted))))


def has_news(step: Step) -> bool:
    """Whether anything happened in it that the table should stop for."""
    return any(event.kind not in _ROUTINE for event in step.events)


def _needs_the_table(day: DayState, journey: Journey, step: Step) -> bool:
    if has_news(step) or day.interrupted or journey.resolve.asked or not step.camped:
        return True
    return is_halted(day) or not has_road_left(day)  # which the next outlook will say


def _in_brief(part: Step) -> Step:
    """With each traveller's damage from heat or cold as one event, so that a step stays small."""
    damage = Counter[tuple[EventKind, MemberId | None]]()
    others = []
    for event in part.events:
        if event.kind in {"heat", "cold"}:
            damage[event.kind, event.member] += event.amount
        else:
            others.append(event)
    summed = (Event(kind=kind, member=member, amount=n) for (kind, member), n in damage.items())
    return part.model_copy(update={"events": (*summed, *others)})


def travel_on(
    journey: Journey,
    party: Party,
    rng: Roller,
    house: HouseRules = BY_THE_BOOK,
    days: int = limits.DAYS_AT_ONCE,
    stages: Sequence[Stage] = DAY_STAGES,
) -> tuple[Journey, Step]:
    """Day after day as one step, for up to `days`, until something needs the table.

    It stops before each `Concern`. Called again there, it accepts that one for the whole journey.
    """
    require_range("days", days, 1, limits.DAYS_AT_ONCE)
    day = setting_out(journey, party, rng, house, stages)
    now, last = _press(day, _carrying_on(day, journey), party, "day", seen=OF_A_PLAN)
    earlier: list[Step] = []
    while len(earlier) + 1 < days and not _needs_the_table(day, now, last):
        if day.roads.lines_weighed > _LINES_WEIGHED_AT_ONCE:
            break
        earlier.append(_in_brief(last))
        now, last = _press(day, now, party, "day", seen=())
    if not now.resolve.asked and not last.camped:
        now = now.keeping(Resolve, _asking(now, _question_ahead(day, now, passed_over=())))
    return now, step_between(
        journey,
        now,
        party,
        action="go",
        end=last.end,
        camped=last.camped,
        eaten=day.eaten,
        parts=(*earlier, last),
    )
