"""A day's hours and its camp, put through the stages. Live play, plans and estimates use these."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from rules.core.errors import InputError
from rules.core.units import HOURS_PER_DAY, WALKING_DAY
from rules.overland.clock import Move, time_after
from rules.overland.day.exploration import is_exploring, leave_the_hex
from rules.overland.day.state import DayState
from rules.overland.march import Hour
from rules.overland.wilderness.wilds import Exploring


def pace_share(day: DayState) -> Fraction | int:
    """What is left of the coming hour's pace. With none, the party can only wait."""
    left: Fraction | int = 1
    for stage in day.stages:
        if stage.share:
            left *= stage.share(day)
    return left


def has_road_left(day: DayState) -> bool:
    """Whether there is a route to follow, or a hex to finish."""
    return not day.road.course.arrived(day.at) or is_exploring(day)


def halt_of(day: DayState) -> InputError | None:
    """Why the party cannot go on, if it cannot."""
    return day.road.halt_at(day.at, exploring=is_exploring(day))


def _may_run_hours_together(day: DayState) -> bool:
    return not day.at.day_is_used and not any(stage.by_the_hour(day) for stage in day.stages)


def next_move(
    day: DayState, *, hustling: bool = False, most_hours: int = 1, most_forced: int = HOURS_PER_DAY
) -> Move:
    """The coming hour's move, or that of several ordinary hours if no stage tells them apart.

    It takes no time if the day has no more, or has had its `most_forced` hours.
    """
    at = day.at
    course = day.road.course
    share = pace_share(day)
    if share and not is_exploring(day):
        several = most_hours > 1 and not hustling and _may_run_hours_together(day)
        hours = most_hours if several else 1
        return course.move(at, hours, hustling=hustling, share=share, most_forced=most_forced)
    day_hours = WALKING_DAY if day.state(Exploring) else course.pace_at(at.miles).day_hours
    end = at.an_hour_on(day_hours)
    return Move(at, end, (), Hour(ceil(end.used * WALKING_DAY)), waiting=not share)


def _end_the_hour(day: DayState) -> None:
    for stage in day.stages:
        if stage.hour:
            stage.hour(day)


def make_move(day: DayState, move: Move) -> Move:
    """Make it, and return it as the stages have left it."""
    day.at = move.end
    day.move = None if move.waiting else move
    leave_the_hex(day)
    _end_the_hour(day)
    return move if day.at is move.end else replace(move, end=day.at)


def rest_an_hour(day: DayState) -> None:
    """Let an hour go by without travel."""
    day.at = replace(day.at, clock=min(day.at.clock + 1, Fraction(HOURS_PER_DAY)))
    day.move = None
    _end_the_hour(day)


def make_camp(day: DayState) -> None:
    """Spend the night, and begin the next day."""
    for stage in day.stages:
        if stage.camp:
            stage.camp(day)
    day.began = time_after(day.began, day.at.clock, camped_at=day.at)
    day.at = day.at.next_morning()
    for stage in day.stages:
        if stage.dawn:
            stage.dawn(day)
