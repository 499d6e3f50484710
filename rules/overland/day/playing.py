"""One action of a live day."""

from collections.abc import Container
from math import floor

from rules.core.errors import InputError
from rules.core.units import HOURS_PER_DAY
from rules.overland.clock import DUSK, Move, Position
from rules.overland.concerns import DEADLY, OF_A_PLAN, SHELTERED_FROM, Concern
from rules.overland.day.delays import next_hustle, note_rest
from rules.overland.day.hours import (
    camp_unless_woken,
    concerns_of,
    halt_of,
    has_road_left,
    is_before_dusk,
    make_move,
    next_move,
    next_of_the_day,
    pace_share,
    rest_an_hour,
    rest_until,
    set_off,
)
from rules.overland.day.state import DayState
from rules.overland.record import Action, PlannedDays
from rules.overland.wilderness.wilds import Exploring

_ORDINARY_DAY = PlannedDays(first=0, last=0)


def planned_move(day: DayState, planned: PlannedDays | None) -> Move:
    """The next move of a day that keeps to a plan. A hex is explored at an ordinary pace."""
    if planned is None or day.state(Exploring):
        planned = _ORDINARY_DAY
    hustle = next_hustle(day, planned)
    if hustle is None:
        return next_of_the_day(day, most_hours=HOURS_PER_DAY, most_forced=planned.forced)
    if hustle != day.at.clock:
        hours = max(floor(hustle - day.at.clock), 1)
        walked = next_of_the_day(day, most_hours=hours, most_forced=planned.forced)
        if walked.end.clock <= hustle:
            return walked
    return next_of_the_day(day, hustling=True, most_forced=planned.forced)


def _is_held_back(day: DayState, concerns: tuple[Concern, ...], seen: Container[Concern]) -> bool:
    """Whether the table must first be asked, or the party makes camp instead."""
    for concern in concerns:
        if concern not in day.accepted and concern not in seen:
            day.stop_for(concern)
            return True
    if SHELTERED_FROM.isdisjoint(concerns):
        return False
    day.note_event("sheltered")
    return True


def _travel_until_evening(
    day: DayState, planned: PlannedDays | None, seen: Container[Concern]
) -> None:
    most_forced = planned.forced if planned else 0
    while not day.interrupted and has_road_left(day):
        if day.layout.is_day_over(day.at, most_forced):
            return
        set_off(day, most_forced)
        move = planned_move(day, planned)
        if not move.takes_time:
            return
        concerns = concerns_of(day, move)
        if concerns and _is_held_back(day, concerns, seen):
            return
        make_move(day, move)
        seen = ()
        # Until the table accepts them, a plan's hard hours take a press each.
        if concerns and not day.accepted.issuperset(OF_A_PLAN.intersection(concerns)):
            day.interrupted = True


def _would_kill_unasked(day: DayState, move: Move, seen: Container[Concern]) -> bool:
    for concern in DEADLY.intersection(concerns_of(day, move)):
        if concern not in seen:
            day.stop_for(concern)
            return True
    return False


def _rest(day: DayState, seen: Container[Concern]) -> None:
    """A party that has arrived rests indoors."""
    if day.at.clock >= HOURS_PER_DAY:
        raise InputError("day-is-over")
    is_in_the_open = has_road_left(day) and pace_share(day) > 0
    if not (is_in_the_open and _would_kill_unasked(day, next_move(day), seen)):
        rest_an_hour(day, in_the_open=is_in_the_open)


def _travel(
    day: DayState, action: Action, planned: PlannedDays | None, seen: Container[Concern]
) -> None:
    if halt := halt_of(day):
        raise halt
    if not has_road_left(day):
        raise InputError("journey-arrived" if day.route else "journey-needs-route")
    if action == "day":
        _travel_until_evening(day, planned, seen)
        return
    if is_before_dusk(day):
        rest_until(day, DUSK)
        if day.interrupted:
            return
    set_off(day)
    move = next_move(day, hustling=action == "hustle")
    if not move.takes_time:
        raise InputError("day-is-over")
    if not _would_kill_unasked(day, move, seen):
        make_move(day, move)
        _finish_the_hour(day, move)


def _finish_the_hour(day: DayState, begun: Move) -> None:
    """An hour's walk goes on after a ford, or after a spell has run out."""
    is_a_walk = not (begun.hour.is_hard or is_before_dusk(day))
    while is_a_walk and not (day.interrupted or day.at.day_is_used or day.layout.pause_at(day.at)):
        left = begun.start.clock + 1 - day.at.clock
        if left <= 0 or not has_road_left(day):
            return
        set_off(day)
        move = next_move(day, most_hours=left)
        if not move.takes_time or move.waiting:
            return
        make_move(day, move)


def play(
    day: DayState, action: Action, planned: PlannedDays | None, seen: Container[Concern] = ()
) -> tuple[Position, bool]:
    """Take one action. Returns where travel stopped, and whether the party then camped.

    The press answers the concerns that the table has `seen`, but only for the first hour.
    """
    day.interrupted = False
    if action == "rest":
        began = day.at
        _rest(day, seen)
        note_rest(day, planned, began)
    elif action != "camp":
        _travel(day, action, planned, seen)
        if not has_road_left(day):
            day.at = day.at.on_the_minute()
    stopped = day.at
    goes_on = day.state(Exploring) is not None or not day.layout.arrived(stopped)
    is_cut_short = day.interrupted and stopped.clock < HOURS_PER_DAY
    day_is_done = action == "day" and goes_on and not is_cut_short
    if action != "camp" and not day_is_done:
        return stopped, False
    return (stopped, True) if camp_unless_woken(day) else (day.at, False)
