"""One action of a day, played through its stages."""

from dataclasses import replace
from fractions import Fraction
from math import ceil, prod

from rules.core.errors import InputError
from rules.core.units import HOURS_PER_DAY, WALKING_DAY
from rules.overland.clock import Move, Position
from rules.overland.day.exploration import is_exploring, leave_the_hex
from rules.overland.day.stages import Stage, Stages
from rules.overland.day.state import DayState
from rules.overland.march import Hour
from rules.overland.record import Action, PlannedDays
from rules.overland.wilderness.wilds import Exploring

_ORDINARY_DAY = PlannedDays(first=0, last=0)


def _run(stages: tuple[Stage, ...], day: DayState) -> None:
    for stage in stages:
        stage(day)


def pace_share(day: DayState, stages: Stages) -> Fraction | int:
    """What is left of the coming hour's pace. With none, the party can only wait."""
    shares = (rule(day) for rule in stages.shares)
    return prod(share for share in shares if share != 1)  # a plain 1 spares the clock fractions


def next_hour(day: DayState, share: Fraction | int, *, hustling: bool = False) -> Move:
    """The move that the coming hour would make. It has no hours if the day has no more."""
    at, course = day.at, day.road.course
    if share and not is_exploring(day):
        return course.move(at, 1, hustling=hustling, share=share)
    hours = WALKING_DAY if day.state(Exploring) else course.pace_at(at.miles).day_hours
    end = at.an_hour_on(hours) if at.used < 1 else at
    return Move(at, end, (), Hour(ceil(end.used * WALKING_DAY)))


def _spend_hour(day: DayState, move: Move, stages: Stages, *, waiting: bool) -> None:
    day.at, day.move = move.end, None if waiting else move
    leave_the_hex(day)
    _run(stages.hour, day)


def _may_harm(day: DayState, move: Move) -> bool:
    tiring = [member for member, one in day.road.marchers(move).items() if not one.tireless]
    hustled_before = any(day.condition_of(member).hustled for member in tiring)
    return bool(tiring and move.hour.dc()) or (move.hour.hustling and hustled_before)


def _travel_until_evening(day: DayState, planned: PlannedDays, stages: Stages) -> None:
    """An hour that may do harm takes a press of its own, so that its odds are seen first."""
    setting_out = day.at
    while not day.interrupted and (is_exploring(day) or not day.road.course.arrived(day.at)):
        share = pace_share(day, stages)
        move = next_hour(day, share)
        if any(day.at.clock <= clock < move.end.clock for clock in planned.hustled_at):
            move = next_hour(day, share, hustling=True)
        pushes_on = move.end.forced > day.at.forced
        if not move.hours or (pushes_on and move.end.forced > planned.forced):
            return
        harms = move.hour.is_hard and _may_harm(day, move)
        if not harms or day.at == setting_out:
            _spend_hour(day, move, stages, waiting=not share)
        day.interrupted = day.interrupted or harms


def halt_of(day: DayState) -> InputError | None:
    """Why the party cannot go on, if it cannot."""
    return day.road.halt_at(day.at, exploring=is_exploring(day))


def _travel(day: DayState, action: Action, planned: PlannedDays | None, stages: Stages) -> None:
    if halt := halt_of(day):
        raise halt
    if day.road.course.arrived(day.at) and not is_exploring(day):
        raise InputError("journey-arrived" if day.route else "journey-needs-route")
    if action == "day":
        exploring = day.state(Exploring) is not None
        _travel_until_evening(day, _ORDINARY_DAY if exploring or not planned else planned, stages)
        return
    share = pace_share(day, stages)
    move = next_hour(day, share, hustling=action == "hustle")
    if not move.hours:
        raise InputError("day-is-over")
    _spend_hour(day, move, stages, waiting=not share)


def _rest(day: DayState, stages: Stages) -> None:
    if day.at.clock >= HOURS_PER_DAY:
        raise InputError("day-is-over")
    day.at = replace(day.at, clock=min(day.at.clock + 1, Fraction(HOURS_PER_DAY)))
    day.move = None
    _run(stages.hour, day)


def play(
    day: DayState, action: Action, planned: PlannedDays | None, stages: Stages
) -> tuple[Position, bool]:
    """Take one action. Returns where travel stopped, and whether the party then camped."""
    day.interrupted = False
    if action == "rest":
        _rest(day, stages)
    elif action != "camp":
        _travel(day, action, planned, stages)
    stopped = day.at
    goes_on = day.state(Exploring) is not None or not day.road.course.arrived(stopped)
    camped = action == "camp" or (action == "day" and not day.interrupted and goes_on)
    if camped:
        _run(stages.camp, day)
        day.at = stopped.next_morning()
        _run(stages.dawn, day)
    return stopped, camped
