"""One action of a live day."""

from math import floor

from rules.core.errors import InputError
from rules.core.units import HOURS_PER_DAY
from rules.overland.clock import Move, Position
from rules.overland.day.hours import (
    halt_of,
    has_road_left,
    make_camp,
    make_move,
    next_move,
    rest_an_hour,
)
from rules.overland.day.state import DayState
from rules.overland.record import Action, PlannedDays
from rules.overland.wilderness.wilds import Exploring

_ORDINARY_DAY = PlannedDays(first=0, last=0)


def _may_harm(day: DayState, move: Move) -> bool:
    if not move.hour.is_hard:
        return False
    tiring = [member for member, marcher in day.road.marchers(move).items() if not marcher.tireless]
    is_forced = bool(tiring and move.hour.dc())
    hustled_before = any(day.condition_of(member).hustled for member in tiring)
    return is_forced or (move.hour.hustling and hustled_before)


def _planned_move(day: DayState, planned: PlannedDays) -> Move:
    hustle = min((clock for clock in planned.hustled_at if clock >= day.at.clock), default=None)
    hours = HOURS_PER_DAY if hustle is None else floor(hustle - day.at.clock)
    walked = next_move(day, most_hours=hours, most_forced=planned.forced)
    if hustle is None or walked.end.clock <= hustle:
        return walked
    return next_move(day, hustling=True, most_forced=planned.forced)


def _travel_until_evening(day: DayState, planned: PlannedDays) -> None:
    """An hour that may do harm takes a press of its own, so that its odds are seen first."""
    setting_out = day.at
    while not day.interrupted and has_road_left(day):
        move = _planned_move(day, planned)
        if not move.takes_time:
            return
        harms = _may_harm(day, move)
        if not harms or day.at == setting_out:
            make_move(day, move)
        else:
            day.note_event("hard-hour")
        day.interrupted = day.interrupted or harms


def _travel(day: DayState, action: Action, planned: PlannedDays | None) -> None:
    if halt := halt_of(day):
        raise halt
    if not has_road_left(day):
        raise InputError("journey-arrived" if day.route else "journey-needs-route")
    if action == "day":
        if planned is None or day.state(Exploring):
            planned = _ORDINARY_DAY
        _travel_until_evening(day, planned)
        return
    move = next_move(day, hustling=action == "hustle")
    if not move.takes_time:
        raise InputError("day-is-over")
    make_move(day, move)


def play(day: DayState, action: Action, planned: PlannedDays | None) -> tuple[Position, bool]:
    """Take one action. Returns where travel stopped, and whether the party then camped."""
    day.interrupted = False
    if action == "rest":
        if day.at.clock >= HOURS_PER_DAY:
            raise InputError("day-is-over")
        rest_an_hour(day)
    elif action != "camp":
        _travel(day, action, planned)
    stopped = day.at
    goes_on = day.state(Exploring) is not None or not day.road.course.arrived(stopped)
    day_is_done = action == "day" and goes_on and not day.interrupted
    camped = action == "camp" or day_is_done
    if camped:
        make_camp(day)
    return stopped, camped
