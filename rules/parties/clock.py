"""When and where a party is, and what is due. A moment is a value of `Clock.hours`."""

from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from rules.core import limits
from rules.core.bounds import Amount, Id, Name, Total, at_most
from rules.core.enums import Season
from rules.core.errors import InputError
from rules.core.frozen import Frozen
from rules.core.units import HOURS_PER_DAY
from rules.creatures.condition import NIGHT_HOURS
from rules.parties.calendars import (
    A_YEAR,
    DAYS_PER_WEEK,
    PLAIN,
    Calendar,
    Date,
    Span,
)

DAWN = 6
MOST_DUE = 50
YEARS_AT_ONCE = 1_000
_REACH = Span(years=Fraction(YEARS_AT_ONCE))


class Due(Frozen):
    """Something that falls due at a moment, and then perhaps `every` so often.

    Passing time leaves it as it is, so that it never stands in the way of an *Undo*. Each time
    costs `coppers`, which are negative for an income. Its times are numbered from 0 for `at`, and
    those below `settled` are done. So if that is negative, times before `at` are still to do, of
    which the first came at `owed_since`.
    """

    name: Name
    at: Amount
    every: Span | None = None
    secret: bool = False
    coppers: Total = 0
    settled: Total = 0
    owed_since: Amount | None = None

    @model_validator(mode="after")
    def _repeats_slowly_enough(self) -> Self:
        if self.every and PLAIN.hours_in(self.every, 0) < 1:
            raise InputError("repeats-too-often", "every")
        return self


class Falling(NamedTuple):
    """One of the moments at which something is due."""

    moment: Fraction
    due: Due


class Clock(Frozen):
    """`hours` have passed since 06:00 on day 1, so every multiple of 24 is a dawn.

    `first_day` is day 1's number in the `calendar`, and `first_weekday` its place in the week,
    if that is known. `birthdays` has each member's next. `hours_in_bed` count toward a full day
    of bed rest. `deaths` has the moment of each that time has passed over since, and `preserved`
    the hours that each body has lain under gentle repose. `marched` is the share of a day's
    travel that it has walked, ridden or rowed since dawn.
    """

    hours: Amount = Fraction(0)
    place: Name | None = None
    birthdays: Annotated[dict[Id, Amount], at_most(limits.LISTED)] = Field(default_factory=dict)
    calendar: Calendar = PLAIN
    first_day: Total = 0
    first_weekday: int | None = Field(default=None, ge=0, lt=DAYS_PER_WEEK)
    dues: Annotated[tuple[Due, ...], at_most(MOST_DUE)] = ()
    hours_in_bed: Amount = Fraction(0)
    marched: Amount = Fraction(0)
    deaths: Annotated[dict[Id, Amount], at_most(limits.LISTED)] = Field(default_factory=dict)
    preserved: Annotated[dict[Id, Amount], at_most(limits.LISTED)] = Field(default_factory=dict)

    @property
    def day(self) -> int:
        """Counted from 1. It changes at midnight."""
        return (self.hours + DAWN) // HOURS_PER_DAY + 1

    @property
    def time_of_day(self) -> Fraction:
        """The hours since midnight."""
        return (self.hours + DAWN) % HOURS_PER_DAY

    @property
    def hours_to_dawn(self) -> Fraction:
        """Zero at dawn itself."""
        return -self.hours % HOURS_PER_DAY

    @property
    def is_time_for_sleep(self) -> bool:
        """Whether less than a full night's rest is left before dawn."""
        return 0 < self.hours_to_dawn < NIGHT_HOURS

    def day_number(self, moment: Fraction) -> int:
        """The calendar's number for the day of a moment."""
        return self.first_day + (moment + DAWN) // HOURS_PER_DAY

    def moment_on(self, day_number: int, time_of_day: Fraction | int = DAWN) -> Fraction:
        """The moment at which it is that hour of that day."""
        return Fraction((day_number - self.first_day) * HOURS_PER_DAY + time_of_day - DAWN)

    def date_at(self, moment: Fraction) -> Date:
        """The date of a moment."""
        return self.calendar.date_of(self.day_number(moment))

    @property
    def date(self) -> Date:
        """Today's."""
        return self.date_at(self.hours)

    def season_at(self, moment: Fraction) -> Season | None:
        """None in a plain count of days."""
        return self.calendar.season_of(self.date_at(moment).month)

    @property
    def season(self) -> Season | None:
        """Today's."""
        return self.season_at(self.hours)

    def weekday_at(self, moment: Fraction) -> int | None:
        """From 0 for the first day of the week, if weekdays are known."""
        if self.first_weekday is None:
            return None
        return (self.first_weekday + self.day_number(moment) - self.first_day) % DAYS_PER_WEEK

    def _later(self, start: Fraction, span: Span, times: int) -> Fraction:
        return start + self.calendar.hours_in(span, self.day_number(start), times)

    def after(self, span: Span) -> Fraction:
        """The moment so long from now."""
        return self._later(self.hours, span, 1)

    def require_within_reach(self, moment: Fraction) -> None:
        """Refuse one that is further off than a single pass may go."""
        is_near = moment - self.hours <= YEARS_AT_ONCE * HOURS_PER_DAY  # in any calendar
        if not is_near and moment > self.after(_REACH):
            raise InputError("too-far-off", limit=YEARS_AT_ONCE)

    def _times_by(self, first: Fraction, every: Span, moment: Fraction) -> int:
        """How often something that repeats has come, up to and including a moment."""
        if moment < first:
            return 0
        # A long run gives a span's average length, from which the count is a step or two away.
        run = 400
        times: int = (moment - first) * run // (self._later(first, every, run) - first)
        while self._later(first, every, times) > moment:
            times -= 1
        while self._later(first, every, times) <= moment:
            times += 1
        return times

    def _times_come(self, due: Due, moment: Fraction) -> int:
        return self._times_by(due.at, due.every, moment) if due.every else int(due.at <= moment)

    def _times_over(self, due: Due, moment: Fraction) -> int:
        return max(self._times_come(due, moment), due.settled)

    def time_of(self, due: Due, number: int) -> Fraction:
        """The moment of that one of its times."""
        if not (number and due.every):
            return due.at
        if number < 0 and due.owed_since is not None:
            return self._later(due.owed_since, due.every, number - due.settled)
        return self._later(due.at, due.every, number)

    def settled(self, due: Due, times: int) -> Due:
        """With so many more of its times done, the earliest first. Some may be still to come."""
        number = due.settled + times
        return due.but(settled=number, owed_since=self.time_of(due, number) if number < 0 else None)

    def times_owed(self, due: Due) -> int:
        """How often it has fallen due, and not been done."""
        return self._times_over(due, self.hours) - due.settled

    @property
    def owed(self) -> list[Falling]:
        """All that has fallen due and is not done, each at its first such time, latest first."""
        owed = (Falling(self.time_of(due, due.settled), due) for due in self.dues)
        waiting = (entry for entry in owed if self.times_owed(entry.due))
        return sorted(waiting, key=lambda entry: -entry.moment)

    def next_time(self, due: Due, moment: Fraction) -> Fraction | None:
        """When it first falls due after a moment, if it ever does. What is done early does not."""
        number = self._times_over(due, moment)
        return None if number and due.every is None else self.time_of(due, number)

    def _due_after(self, moment: Fraction) -> list[Falling]:
        times = ((self.next_time(due, moment), due) for due in self.dues)
        falling = (Falling(time, due) for time, due in times if time is not None)
        return sorted(falling, key=lambda entry: entry.moment)

    @property
    def upcoming(self) -> list[Falling]:
        """The next time of all that is still to fall due, soonest first."""
        return self._due_after(self.hours)

    def due_between(self, start: Fraction, end: Fraction) -> list[Falling]:
        """What falls due after `start` and by `end`, each at its first time there."""
        return [entry for entry in self._due_after(start) if entry.moment <= end]

    @property
    def next_stop(self) -> Fraction | None:
        """When time must next stop. That may be for a secret, so it is never to be shown."""
        return next((entry.moment for entry in self.upcoming), None)

    def times_between(self, due: Due, start: Fraction, end: Fraction) -> int:
        """How often it falls due after `start` and by `end`."""
        return self._times_over(due, end) - self._times_over(due, start)

    @property
    def without_routine(self) -> Self:
        """Without what the players know to come again and again, such as the rent."""
        dues = tuple(due for due in self.dues if due.secret or due.every is None)
        return self.model_copy(update={"dues": dues})

    @property
    def public(self) -> Self:
        """As players may know it."""
        if not any(due.secret for due in self.dues):
            return self
        return self.model_copy(update={"dues": tuple(due for due in self.dues if not due.secret)})

    def next_birthday(self, member: int) -> Fraction:
        """A member's first is a year after time first passes with them in the party.

        It begins at dawn, as a date does, unless the year is up before that.
        """
        if member in self.birthdays:
            return self.birthdays[member]
        moment = self.after(A_YEAR)
        return min(moment, self.moment_on(self.day_number(moment)))

    def birthdays_by(self, birthday: Fraction, moment: Fraction) -> tuple[int, Fraction]:
        """How many there are from that one up to a moment, and the next after those."""
        years = self._times_by(birthday, A_YEAR, moment)
        return years, self._later(birthday, A_YEAR, years) if years else birthday

    def _in_every_year(self, moment: Fraction) -> Fraction:
        """A leap day gives way to the day before, which no later year will move."""
        return self._later(self._later(moment, A_YEAR, 1), A_YEAR, -1)

    def _moved(self, due: Due, renamed: "Clock") -> Due:
        """One that kept to the month's end does so no longer, unless it still falls on it."""
        shift = renamed.hours - self.hours
        if due.every is None:
            return due.but(at=due.at + shift)
        moment = self.time_of(due, self._times_over(due, self.hours)) + shift
        owed = self.times_owed(due)
        is_a_last_day = renamed.date_at(moment + HOURS_PER_DAY).day == 1
        return due.but(
            at=moment,
            every=due.every if is_a_last_day else due.every.but(to_month_end=False),
            settled=-owed,
            owed_since=self.time_of(due, due.settled) + shift if owed else None,
        )

    def named(
        self,
        calendar: Calendar,
        date: Date,
        time_of_day: Fraction | None = None,
        weekday: int | None = None,
    ) -> Self:
        """With the present moment called that. All that is to come is as far off as it was."""
        shift = Fraction(0) if time_of_day is None else time_of_day - self.time_of_day
        days_gone = self.day - 1
        renamed = self.but(
            hours=self.hours + shift,
            calendar=calendar,
            first_day=calendar.number_of(date) - days_gone,
            first_weekday=None if weekday is None else (weekday - days_gone) % DAYS_PER_WEEK,
        )
        if not shift and (calendar, renamed.first_day) == (self.calendar, self.first_day):
            return renamed
        return renamed.but(
            birthdays={
                member: renamed._in_every_year(moment + shift)
                for member, moment in self.birthdays.items()
            },
            deaths={member: moment + shift for member, moment in self.deaths.items()},
            dues=tuple(self._moved(due, renamed) for due in self.dues),
        )

    def next_anniversary(self, date: Date) -> Fraction:
        """The next dawn after today on that day of that month, whatever its year."""
        calendar = self.calendar
        year = self.date.year + (date[1:] <= self.date[1:])
        day = min(date.day, calendar.month_lengths(year)[date.month - 1])
        return self._in_every_year(self.moment_on(calendar.number_of(Date(year, date.month, day))))

    def receiving(self, member: int, old: "Clock") -> Self:
        """With the dates of one who comes from the `old` clock's party.

        A body has been dead as long as it was. A birthday keeps its date, or in another calendar
        the time that was left.
        """
        shift = self.hours - old.hours
        dates = {}
        if (birthday := old.birthdays.get(member)) is not None:
            has_the_date = self.calendar.months and self.calendar == old.calendar
            ours = (
                self.next_anniversary(old.date_at(birthday)) if has_the_date else birthday + shift
            )
            dates["birthdays"] = self.birthdays | {member: ours}
        if member in old.deaths:
            dates["deaths"] = self.deaths | {member: old.deaths[member] + shift}
        if member in old.preserved:
            dates["preserved"] = self.preserved | {member: old.preserved[member]}
        return self.but(**dates)

    def hours_ahead_of(self, other: "Clock") -> Fraction | None:
        """How much later its date is. None if their calendars differ."""
        if self.calendar != other.calendar:
            return None
        return self.hours - other.hours + (self.first_day - other.first_day) * HOURS_PER_DAY
