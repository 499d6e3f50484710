"""What a rule of the road is made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.overland.day.state import DayState


def always(_day: "DayState") -> bool:
    """For a stage that looks at every hour."""
    return True


def never(_day: "DayState") -> bool:
    """For a stage to which a run of ordinary hours is as good as one."""
    return False


def for_good(_day: "DayState") -> int | None:
    """For a stage that treats like days on one leg alike, whatever the date and the milestone."""
    return None


def _no_days(_day: "DayState") -> int | None:
    return 0


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One rule, as live play, plans and estimates all run it.

    `share` says what it leaves of the coming hour's pace. It acts after each `hour` of travel or
    rest, in `camp`, and at the `dawn` after that. If those three need dice it `rolls`, and plans
    and estimates use only its `share`.

    The last two spare work, and a stage is right without them. While no stage goes `by_the_hour`,
    a run of ordinary hours is one move. `days_alike` says at dawn for how many days, on the same
    leg and from the same state, it will do as it did yesterday. Those are counted, not played.
    """

    share: Callable[["DayState"], Fraction | int] | None = None
    hour: Callable[["DayState"], None] | None = None
    camp: Callable[["DayState"], None] | None = None
    dawn: Callable[["DayState"], None] | None = None
    rolls: bool = False
    by_the_hour: Callable[["DayState"], bool] = always
    days_alike: Callable[["DayState"], int | None] = _no_days


def without_dice(stages: Iterable[Stage]) -> tuple[Stage, ...]:
    """The part of each that can be known in advance."""
    return tuple(
        Stage(share=stage.share, by_the_hour=stage.by_the_hour, days_alike=stage.days_alike)
        if stage.rolls
        else stage
        for stage in stages
        if stage.share or not stage.rolls
    )
