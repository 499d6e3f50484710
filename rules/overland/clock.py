"""Moving along a route. `/travel`, plans and live journeys all keep this one clock."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor

from rules.core.frozen import Exact
from rules.core.units import HOURS_PER_DAY, WALKING_DAY
from rules.overland.march import Hour
from rules.overland.route import DRIFTING_HOURS, Pace

_ZERO, _MIDNIGHT = Fraction(0), Fraction(HOURS_PER_DAY)


@dataclass(frozen=True)
class Position:
    """Where and when. `used` is the share of the day's travel spent: an hour's walk is 1/8 of it
    and an hour's rowing 1/10. Past that, hours are `forced` on land or `drifted` on a river."""

    miles: Exact = _ZERO
    day: int = 1
    clock: Exact = _ZERO
    used: Exact = _ZERO
    forced: Exact = _ZERO
    drifted: Exact = _ZERO

    def next_morning(self) -> "Position":
        """The same place, with a new day ahead."""
        return Position(self.miles, self.day + 1)

    def an_hour_on(self, day_hours: int) -> "Position":
        """After an hour of the day's travel that goes nowhere."""
        used = min(self.used + Fraction(1, day_hours), Fraction(1))
        return replace(self, clock=min(self.clock + 1, _MIDNIGHT), used=used)


def time_after(now: Fraction, start: Position, end: Position, *, camped: bool) -> Fraction:
    """The hours on the party's clock after part of a day that began when they were `now`.

    A camp lasts until dawn, so a journey that set out late keeps the party's days from then on.
    """
    now += end.clock - start.clock
    if not camped:
        return now
    days = ceil(now / HOURS_PER_DAY) if end.clock else now // HOURS_PER_DAY + 1
    return Fraction(days * HOURS_PER_DAY)


@dataclass(frozen=True)
class Move:
    """A stretch of travel within one day.

    `hour` is the strain on whoever went by their own legs over the `land_legs`.
    """

    start: Position
    end: Position
    land_legs: tuple[int, ...]
    hour: Hour

    @property
    def hours(self) -> Fraction:
        return self.end.clock - self.start.clock


@dataclass(frozen=True)
class Day:
    """One day's moves, and how many days running go just like it."""

    moves: tuple[Move, ...]
    repeats: int = 1

    @property
    def start(self) -> Position:
        return self.moves[0].start

    @property
    def end(self) -> Position:
        return self.moves[-1].end

    @property
    def miles(self) -> Fraction:
        return self.end.miles - self.start.miles

    @property
    def hustled(self) -> int:
        """How many of its hours are hustled."""
        return sum(move.hour.hustling for move in self.moves)

    @property
    def forced(self) -> int:
        """How many of its hours are past the eighth."""
        return ceil(self.end.forced)


@dataclass(frozen=True)
class Arrival:
    """Whole `days` on the road and then `hours` more, which falls on `day`."""

    days: int
    hours: Fraction
    day: int


class Course:
    """A route's legs, each at its pace. It begins `start` miles into its journey."""

    def __init__(self, paces: Sequence[Pace], start: Fraction = _ZERO) -> None:
        self.paces = paces
        self.ends = [start + miles for miles in accumulate(pace.leg.miles for pace in paces)]
        self._effortless = [pace.leg.effortless for pace in paces]

    def leg_at(self, miles: Fraction) -> int:
        """The leg that lies ahead at that distance from the start."""
        return min(bisect_right(self.ends, miles), len(self.ends) - 1)

    def leg_behind(self, miles: Fraction) -> int:
        """The leg by which one came to that distance."""
        return min(bisect_left(self.ends, miles), len(self.ends) - 1)

    def pace_at(self, miles: Fraction) -> Pace:
        """That of the leg that lies ahead at that distance."""
        return self.paces[self.leg_at(miles)]

    def pace_behind(self, miles: Fraction) -> Pace:
        """That of the leg by which one came to that distance."""
        return self.paces[self.leg_behind(miles)]

    def like_days(self, day: Day) -> int:
        """How many days running could go as that one does, short of the last on its leg."""
        start = day.start.miles
        left_in_leg = self.ends[self.leg_at(start)] - start
        return max(ceil(left_in_leg / day.miles) - 1, 1)

    def arrived(self, at: Position) -> bool:
        """Whether that is at the end of the last leg."""
        return at.miles >= self.ends[-1]

    def _stretch(
        self,
        at: Position,
        index: int,
        until: Fraction,
        share: Fraction | int,
        *,
        hustling: bool,
        forcing: bool,
    ) -> Position:
        """As far as one rate holds: to the end of the leg, of the kind of hour, or of the time."""
        pace = self.paces[index]
        factor = share * 2 if hustling and pace.may_hustle else share
        rate = pace.miles_per_hour if factor == 1 else pace.miles_per_hour * factor

        def travelled(allowed: Fraction, rate: Fraction) -> tuple[Fraction, Fraction]:
            if not rate:
                return _ZERO, at.miles
            hours = min(allowed, until - at.clock)
            if (miles := at.miles + rate * hours) <= self.ends[index]:
                return hours, miles
            return (self.ends[index] - at.miles) / rate, self.ends[index]

        if at.used < 1:
            hours, miles = travelled((1 - at.used) * pace.day_hours, rate)
            used = at.used + hours / pace.day_hours
            return Position(miles, at.day, at.clock + hours, used, at.forced, at.drifted)
        if pace.leg.drift:
            hours, miles = travelled(DRIFTING_HOURS - at.drifted, pace.leg.current)
            return replace(at, miles=miles, clock=at.clock + hours, drifted=at.drifted + hours)
        if forcing and not self._effortless[index] and not at.drifted:
            hours, miles = travelled(floor(at.forced) + 1 - at.forced, rate)
            return replace(at, miles=miles, clock=at.clock + hours, forced=at.forced + hours)
        return at

    def move(
        self,
        start: Position,
        hours: int = HOURS_PER_DAY,
        *,
        hustling: bool = False,
        share: Fraction | int = 1,
    ) -> Move:
        """Go on for up to `hours`, at a `share` of the pace.

        Only a move begun with the day used up is a forced march.
        """
        at, land_legs = start, []
        until, day_used_up = min(start.clock + hours, _MIDNIGHT), start.used >= 1
        while at.clock < until and (index := bisect_right(self.ends, at.miles)) < len(self.ends):
            # Each forced hour has a check of its own, and so ends the move.
            forcing = day_used_up and floor(at.forced) == floor(start.forced)
            end = self._stretch(at, index, until, share, hustling=hustling, forcing=forcing)
            if end.clock == at.clock:
                break
            at = end
            if not self._effortless[index]:
                land_legs.append(index)
        if at.forced > start.forced:
            number = WALKING_DAY + ceil(at.forced)
        else:
            number = ceil(at.used * WALKING_DAY)
        hustled = hustling and any(self.paces[index].may_hustle for index in land_legs)
        return Move(start, at, tuple(land_legs), Hour(number, hustled))

    def _moves_of_day(self, at: Position, hustle: int, extra: int) -> Iterator[Move]:
        while True:
            move = self.move(at, 1 if hustle else HOURS_PER_DAY, hustling=bool(hustle))
            if not move.hours or move.end.forced > extra:
                return
            yield move
            at = move.end
            if move.hour.hustling:
                hustle -= 1
            if not extra and at.used == 1 and not self.pace_at(at.miles).leg.drift:
                return

    def schedule(self, *, hustle: int = 0, extra: int = 0) -> list[Day]:
        """Every day to the end, hustling the first hours on land and forcing `extra` ones.

        Like days within a leg are counted and not walked, so the cost is that of the legs.
        """
        days, at = [], Position()
        while not self.arrived(at):
            day = Day(tuple(self._moves_of_day(at, hustle, extra)))
            day = replace(day, repeats=self.like_days(day))
            days.append(day)
            at = Position(at.miles + day.miles * day.repeats, at.day + day.repeats)
        return days

    def arrival(self, days: Sequence[Day], extra: int = 0) -> Arrival:
        """When a schedule ends. A day that is used up exactly counts as whole."""
        end, leg = days[-1].end, self.paces[-1].leg
        if leg.effortless:
            day_is_out = not leg.drift or end.drifted == DRIFTING_HOURS
        else:
            day_is_out = end.forced == extra
        if end.clock == HOURS_PER_DAY or (end.used == 1 and day_is_out):
            return Arrival(end.day, _ZERO, end.day)
        return Arrival(end.day - 1, end.clock, end.day)
