"""Moments and lengths of time, as a party's clock reads them."""

import re
from dataclasses import replace
from fractions import Fraction

from bot.inputs import names
from bot.inputs.dates import LAST, Said, not_a_date, take_apart, take_hour
from bot.inputs.dues import due_called, due_meant
from bot.inputs.spans import span_in
from bot.inputs.time_words import PERIODS, UNTIL, folded, in_figures
from rules import InputError
from rules.core import limits
from rules.core.errors import require_range
from rules.core.units import HOURS_PER_DAY
from rules.parties.calendars import (
    A_YEAR,
    CALENDARS,
    DAYS_PER_WEEK,
    OWN,
    PLAIN,
    Calendar,
    Date,
    Span,
)
from rules.parties.clock import DAWN, Clock

_LONGEST_TEXT = 200
_FROM_NOW = re.compile(r"^(?:in|after) |^あと|(?:from now|later|hence|后に?)")
_NIGHTS = re.compile(r"overnight|(?:(?:an?|the) |([0-9]{1,4}) ?)(?:nights?|[晚晩夜泊])")
# They say how the time is spent, which changes nothing.
_RESTING = re.compile(
    r"^(?:rest|sleep|wait|stay|camp)(?: for)? (?!of\b)|(?:'s|'|(?<=s) of)? (?:rest|sleep|downtime)$"
    "|^(?:休息|休整|睡(?!到))|(?:休む|休息|寝る|眠る|待つ|过ごす|滞在)(?:する)?$"
)
_HOURS_AND_MINUTES = re.compile("([0-9]{1,2}):([0-9]{2})")
# As a story tells it. In figures it is a day's number.
_THE_NEXT_DAY = re.compile("^第二[天日]|^隔天")
_HAN_DAY = re.compile("([0-9]+)日")
_HAN_DATE = re.compile("[0-9]月[0-9]|[0-9]{4}年[0-9]+月")
_BY_A_DATE = re.compile("((?<!个)月(?:[0-9一二三四五六七八九十]+[日号]|[底末]))[之以]?前$")
_WITHIN = re.compile("(?:以内に?|之内|(?<=[0-9一二两三四五六七八九十][天周年])内)$")
_GOLARION_YEARS = range(4000, 5000)
_ABSALOM_RECKONING = re.compile(r"(?<![a-z])a\.?r(?![a-z])")
# A date with no year, that went by less than this part of a year ago, may have been meant so.
_LATELY = Fraction(1, 4)


def _folded(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise InputError("too-long", limit=_LONGEST_TEXT)
    return folded(text)


def _known_calendars(first: Calendar) -> list[Calendar]:
    return [first, CALENDARS["golarion"], CALENDARS["gregorian"]]


def _in_figures(date: Date) -> str:
    """As any language can type it."""
    return f"{date.year}-{date.month:02}-{date.day:02}"


def _require_one_reading(said: Said, calendar: Calendar, year: int) -> None:
    if said.or_swapped and said.month and said.day and said.day <= len(calendar.months):
        raise InputError(
            "day-or-month-first",
            low=said.month,
            high=said.day,
            first=_in_figures(Date(year, said.month, said.day)),
            second=_in_figures(Date(year, said.day, said.month)),
        )


def _day_in(calendar: Calendar, year: int, month: int, day: int) -> int:
    """A month past the year's last is one of the next year's."""
    years, index = divmod(month - 1, len(calendar.months))
    if day == LAST:
        day = calendar.month_lengths(year + years)[index]
    return calendar.number_of(Date(year + years, index + 1, day))


def _next_with(month: int | None, day: int, hour: Fraction | int, clock: Clock) -> Fraction:
    """When it is next that day, of that month or of any."""
    calendar = clock.calendar
    today = clock.date
    day_of_month = (
        calendar.month_lengths(today.year)[(month or today.month) - 1] if day == LAST else day
    )
    has_come = (month or today.month, day_of_month, hour) <= (*today[1:], clock.time_of_day)
    if month is None:
        return clock.moment_on(_day_in(calendar, today.year, today.month + has_come, day), hour)
    moment = clock.moment_on(_day_in(calendar, today.year + has_come, month, day), hour)
    year_hours = sum(calendar.month_lengths(today.year)) * HOURS_PER_DAY
    if has_come and moment - clock.hours > (1 - _LATELY) * year_hours:
        coming = clock.date_at(moment)
        past = coming._replace(year=today.year)
        raise InputError("past-or-next-year", past=_in_figures(past), next=_in_figures(coming))
    return moment


def _dated(said: Said, clock: Clock) -> Fraction:
    calendar = clock.calendar
    hour = DAWN if said.hour is None else said.hour
    day = 1 if said.day is None else said.day
    if not calendar.months:
        if said.month is not None or said.year is not None or said.ahead or day == LAST:
            raise InputError("needs-calendar")
        return clock.moment_on(day - 1, hour)
    if said.calendar not in (None, calendar):
        raise InputError("month-of-another-calendar")
    today = clock.date
    year = today.year + said.ahead["years"] if "years" in said.ahead else said.year
    _require_one_reading(said, calendar, year or today.year)
    if said.month is not None:
        calendar.number_of(Date(today.year, said.month, 1))  # which refuses a thirteenth
    if "months" in said.ahead:
        month = today.month + said.ahead["months"]
        return clock.moment_on(_day_in(calendar, today.year, month, day), hour)
    if said.is_counted and said.month is None and year is None:
        raise InputError("day-of-what", n=day)
    if year is None:
        return _next_with(said.month, day, hour, clock)
    month = said.month or (len(calendar.months) if day == LAST else 1)
    return clock.moment_on(_day_in(calendar, year, month, day), hour)


def _is_at_odds(said: Said) -> bool:
    """Whether it names some part of a date twice, as `Pharast next month` does."""
    return (
        ("weeks" in said.ahead and said.has_date)
        or (said.nth is not None and said.day is not None)
        or ("months" in said.ahead and (said.month, said.year) != (None, None))
        or ("years" in said.ahead and said.year is not None)
        or (said.days_ahead is not None and bool(said.has_date or said.ahead))
        or (said.weekday is not None and not said.has_date and bool(said.ahead.keys() - {"weeks"}))
    )


def _on_a_weekday(said: Said, weekday: int, clock: Clock) -> Fraction:
    present = clock.weekday_at(clock.hours)
    if present is None:
        raise InputError("needs-weekday")
    day = clock.day_number(clock.hours) + weekday - present
    day += said.ahead.get("weeks", 0) * DAYS_PER_WEEK
    moment = clock.moment_on(day, DAWN if said.hour is None else said.hour)
    is_passed_over = said.is_next and weekday == present
    is_to_come = (moment > clock.hours and not is_passed_over) or said.ahead
    return moment if is_to_come else moment + DAYS_PER_WEEK * HOURS_PER_DAY


def _on_the_nth_weekday(said: Said, nth: int, clock: Clock) -> Fraction:
    """The next such day, unless it says which year, or `next month`."""
    if clock.first_weekday is None:
        raise InputError("needs-weekday")
    is_named = said.year is not None or bool(said.ahead)
    period = "months" if said.month is None else "years"
    hour = DAWN if said.hour is None else said.hour
    for later in (0, 1):
        ahead = said.ahead if is_named else {period: later}
        end = _dated(replace(said, day=LAST, hour=None, ahead=ahead), clock)
        last = clock.day_number(end)
        days = range(last - clock.date_at(end).day + 1, last + 1)
        moments = [clock.moment_on(day, hour) for day in days]
        fitting = [each for each in moments if clock.weekday_at(each) == said.weekday]
        if len(fitting) < abs(nth):
            raise InputError("no-such-weekday")
        moment = fitting[nth if nth == LAST else nth - 1]
        if is_named or moment > clock.hours:
            break
    return moment


def _days_ahead(days: int, hour: Fraction | None, clock: Clock) -> Fraction:
    """In the small hours, "tomorrow" may be the coming day. "Tomorrow morning" surely is."""
    moment = clock.moment_on(clock.day_number(clock.hours) + days, DAWN if hour is None else hour)
    sooner = moment - HOURS_PER_DAY
    if days < 1 or clock.time_of_day >= DAWN or sooner <= clock.hours:
        return moment
    if days == 1 and hour == DAWN:
        return sooner
    raise InputError(
        "past-midnight", first=_as_typed(sooner, clock), second=_as_typed(moment, clock)
    )


def _as_typed(moment: Fraction, clock: Clock) -> str:
    date = clock.date_at(moment)
    hour, minute = divmod(int((moment + DAWN) % HOURS_PER_DAY * 60), 60)
    day = _in_figures(date) if clock.calendar.months else f"day {date.day}"
    return f"{day} {hour:02}:{minute:02}"


def _moment_said(said: Said, clock: Clock) -> Fraction | None:
    today = clock.day_number(clock.hours)
    hour = DAWN if said.hour is None else said.hour
    if _is_at_odds(said):
        return None
    if said.nth is not None:
        return _on_the_nth_weekday(said, said.nth, clock)
    if said.has_date:
        moment = _dated(said, clock)
        if said.weekday is not None and clock.weekday_at(moment) not in (None, said.weekday):
            raise InputError("not-that-weekday", date=_in_figures(clock.date_at(moment)))
        return moment
    if said.weekday is not None:
        return _on_a_weekday(said, said.weekday, clock)
    if said.ahead:
        ((unit, count),) = said.ahead.items()
        span = Span(days=Fraction(DAYS_PER_WEEK)) if unit == "weeks" else Span().but(**{unit: 1})
        later = clock.hours + clock.calendar.hours_in(span, today, count)
        return clock.moment_on(clock.day_number(later), hour)
    if said.days_ahead is not None:
        return _days_ahead(said.days_ahead, said.hour, clock)
    if said.hour is None:
        return None
    return clock.hours + ((hour - clock.time_of_day) % HOURS_PER_DAY or HOURS_PER_DAY)


def _start_of_season(text: str, clock: Clock) -> Fraction | None:
    period, text = PERIODS.take(text)
    season = names.find(text.removeprefix("next ").strip("天季の的开"), "season")
    if season is None or (period and period[0] != "years"):
        return None
    calendar = clock.calendar
    seasons = [calendar.season_of(month) for month in range(1, len(calendar.months) + 1)]
    starts = [
        index + 1 for index, its in enumerate(seasons) if its == season.key != seasons[index - 1]
    ]
    if not starts:
        raise InputError("needs-calendar")
    today = clock.date
    years = period[1] if period else starts[0] <= today.month
    return clock.moment_on(_day_in(calendar, today.year + years, starts[0], 1))


def _span_ahead(text: str, clock: Clock) -> Fraction | None:
    """Whole days from now end at dawn, unless an hour is named."""
    hour, rest = take_hour(in_figures(text))
    span = span_in(re.sub(r"(?<![a-z])at(?![a-z])|[の的]$", "", rest).strip())
    if span is None:
        return None
    moment = clock.after(span)
    if hour is None and (span.hours or span.days % 1):
        return moment
    return clock.moment_on(clock.day_number(moment), DAWN if hour is None else hour)


def _take_as_its_start(said: Said, clock: Clock) -> None:
    """`until next month` ends as that month begins."""
    if "weeks" in said.ahead and clock.first_weekday is not None:
        said.weekday = 0
    elif said.ahead.keys() - {"weeks"} and clock.calendar.months:
        said.day = 1


def _moment_in(text: str, clock: Clock) -> Fraction:
    typed = _WITHIN.sub("后", _BY_A_DATE.sub(r"\1", _folded(text))).replace("within ", "in ")
    bare = UNTIL.sub("", typed).strip()
    is_awaited = bare != typed
    bare = _THE_NEXT_DAY.sub("明天", bare)
    if (day := _HAN_DAY.fullmatch(in_figures(typed))) is not None:
        raise InputError("days-or-day", n=day[1])
    if (start := _start_of_season(bare, clock)) is not None:
        return start
    calendars = _known_calendars(clock.calendar)
    said = take_apart(bare, calendars)
    if is_awaited and not (said.has_date or said.weekday is not None):
        _take_as_its_start(said, clock)
    is_a_count = bool(re.search("[0-9]天", in_figures(bare))) and "第" not in bare
    is_a_span = bool(said.rest or _FROM_NOW.search(bare) or is_a_count)
    moment = _span_ahead(bare, clock) if is_a_span and not (said.calendar or said.ahead) else None
    if moment is None and not said.rest:
        moment = _moment_said(said, clock)
    if moment is None:
        raise not_a_date(text, said, calendars)
    return moment


def read_moment(text: str, clock: Clock) -> Fraction:
    """One that is still to come: `1 Pharast`, `in 10 days`, `dusk`. A day begins at its dawn."""
    moment = _moment_in(text, clock)
    if moment <= clock.hours:
        raise InputError("time-is-past", text=text)
    clock.require_within_reach(moment)
    return moment


def names_an_hour(text: str, clock: Clock) -> bool:
    """Whether a moment is given more closely than by its day, if only as `at dawn`."""
    bare = UNTIL.sub("", _folded(text)).strip()
    said = take_apart(bare, _known_calendars(clock.calendar))
    if said.hour is not None or not said.rest:
        return said.hour is not None
    span = span_in(bare)
    return span is not None and bool(span.hours)


def read_deadline(text: str, clock: Clock) -> Fraction:
    """A moment, or something that is due. Part of a name counts only if it is no date."""
    if called := due_called(text, clock):
        return called.moment
    try:
        return read_moment(text, clock)
    except InputError as error:
        meant = due_meant(text, clock) if error.key == "not-a-date" else None
        if meant is None:
            raise
        return meant.moment


def read_passing(text: str, clock: Clock) -> Fraction:
    """The hours from now of `3 days`, `until dawn`, `overnight` or `until Tribute`."""
    typed = _folded(text)
    if _RESTING.search(typed) and not due_called(text, clock):
        text = typed = _RESTING.sub("", typed).strip()
    if nights := _NIGHTS.fullmatch(in_figures(typed)):
        last_dawn = clock.hours - clock.hours % HOURS_PER_DAY
        return last_dawn + max(int(nights[1] or 1), 1) * HOURS_PER_DAY - clock.hours
    if figures := _HOURS_AND_MINUTES.fullmatch(typed):
        raise InputError("hours-or-hour", hours=figures[1], minutes=figures[2])
    is_a_moment = UNTIL.search(typed) or _HAN_DATE.search(in_figures(typed))
    if not is_a_moment and (span := span_in(typed)):
        moment = clock.after(span)
        clock.require_within_reach(moment)
        return moment - clock.hours
    try:
        return read_deadline(text, clock) - clock.hours
    except InputError as error:
        if is_a_moment or error.key != "not-a-date" or error.values["suggestions"]:
            raise
        raise InputError("not-a-duration", text=text) from None


def _calendar_meant(text: str, said: Said, present: Calendar) -> Calendar:
    """That of the month that is named, or else the party's. Failing that, the year tells."""
    if said.calendar or present.months or said.month is None:
        return said.calendar or present
    is_golarion = said.year in _GOLARION_YEARS or _ABSALOM_RECKONING.search(text)
    return CALENDARS["golarion" if is_golarion else "gregorian"]


def _date_named(said: Said, calendar: Calendar, clock: Clock) -> Date:
    """What is left out stays as it is, while the calendar does."""
    if not calendar.months:
        if said.month is not None or said.year is not None:
            raise InputError("month-of-another-calendar")
        day = clock.date.day if said.day is None else said.day
        require_range(None, day, 1, limits.QUANTITY)
        return Date(0, 0, day)
    today = clock.date
    if calendar != clock.calendar:
        if said.month is None or (said.year is None and calendar.key != OWN):
            raise InputError("needs-whole-date")
        today = Date(1, 1, 1)
    year = today.year if said.year is None else said.year
    require_range(None, year, 0, limits.YEARS)
    _require_one_reading(said, calendar, year)
    month = today.month if said.month is None else said.month
    usual_day = today.day if said.month is None else 1
    return Date(year, month, usual_day if said.day is None else said.day)


def read_present(text: str, clock: Clock, calendar: Calendar | None = None) -> Clock:
    """The clock with its present moment so named, in that calendar or the one that is meant."""
    typed = _folded(text)
    calendars = _known_calendars(calendar or clock.calendar)
    is_a_count = typed.isdecimal() and (calendar or clock.calendar) == PLAIN
    said = take_apart(f"day {typed}" if is_a_count else typed, calendars)
    says_nothing = not said.has_date and said.hour is None and said.weekday is None
    if said.rest or says_nothing or said.days_ahead or said.ahead or said.nth or said.day == LAST:
        raise not_a_date(text, said, calendars)
    if calendar and said.calendar not in (None, calendar):
        raise InputError("month-of-another-calendar")
    calendar = calendar or _calendar_meant(typed, said, clock.calendar)
    date = _date_named(said, calendar, clock)
    number = calendar.number_of(date)
    weekday = said.weekday
    if weekday is None and calendar == clock.calendar:
        weekday = clock.weekday_at(clock.moment_on(number))
    elif weekday is None and calendar.key == "gregorian":
        weekday = number % DAYS_PER_WEEK  # its year 1 began on a Monday
    hour = None if said.hour is None else said.hour % HOURS_PER_DAY
    return clock.named(calendar, date, hour, weekday)


def read_birthday(text: str, clock: Clock) -> tuple[Fraction, int | None]:
    """When it next comes, and any year that was typed with it."""
    calendar = clock.calendar
    said = take_apart(_folded(text), _known_calendars(calendar))
    if said.rest or not (calendar.months and said.month and said.day):
        moment = read_moment(text, clock)
        if moment > clock.after(A_YEAR):
            raise InputError("birthday-too-far")
        return moment, None
    if said.calendar not in (None, calendar):
        raise InputError("month-of-another-calendar")
    year = clock.date.year if said.year is None else said.year
    _require_one_reading(said, calendar, year)
    calendar.number_of(Date(year, said.month, 1))  # which refuses a thirteenth
    born = calendar.date_of(_day_in(calendar, year, said.month, said.day))
    return clock.next_anniversary(born), said.year
