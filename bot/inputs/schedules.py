"""When something is due, and how often: `every other day`, `毎月25日`, `每周一`."""

import re
from fractions import Fraction
from typing import NamedTuple

from bot.inputs.dates import LAST_DAY, take_nth_weekday
from bot.inputs.spans import span_in
from bot.inputs.time_words import folded, in_figures, vocabulary, weekdays
from bot.inputs.times import read_moment
from rules import InputError
from rules.core.errors import blame
from rules.core.units import HOURS_PER_DAY
from rules.parties.calendars import A_YEAR, PLAIN, Span
from rules.parties.clock import Clock

_DAILY = Span(days=Fraction(1))
_WEEKLY = Span(days=Fraction(7))
_MONTHLY = Span(months=Fraction(1))
_IN_A_WORD = vocabulary(
    {
        "1 hour": "hourly,毎時",
        "1 day": "daily,every morning,each morning,every dawn,毎朝,每天早上,每早",
        "2 days": "other day,隔日,隔天,1日おき,一日おき,每隔1天,每隔一天,隔一天",
        "1 week": "weekly",
        "2 weeks": "fortnightly,other week,隔週",
        "1 month": "monthly,毎月,每月",
        "2 months": "other month,隔月",
        "3 months": "quarterly,quarter,四半期",
        "1 year": "yearly,annually",
        "2 years": "other year,隔年",
    }
).meanings
_EVERY = re.compile(r"^(?:every|each|once)\b|^[每毎]隔?|^隔(?=周.)|(?:ごと|おき)に?$|[1一]次$")
_SKIPPING = re.compile("^[每毎]隔|おきに?$")
_DAY_OF_THE_MONTH = re.compile(
    "(?:(?:on )?the |个?月|month(?:ly)? on the )?(?P<day>[0-9]{1,3})(?:st|nd|rd|th|(?<=[0-9])号)"
    "(?: of (?:the|each|every) month)?|个?月(?P<han_day>[0-9]{1,3})日"
)
_DAY_OF_THE_YEAR = re.compile("(?:年の?|year(?:ly)? on )(.+)|(.+) (?:each|every) year")
_EVERY_AT_AN_END = re.compile("(?:each|every) (?:month|year)$|^(?:month|year)ly ")


class _Repeat(NamedTuple):
    """How often, and any day that it names, as that would be typed alone."""

    span: Span
    day: str | None = None


_MONTH_END = _Repeat(_MONTHLY.but(to_month_end=True), "end of")


def _repeat_in(text: str, *, is_marked: bool) -> _Repeat | None:
    """Unless it `is_marked` by the option that it came in, it must say `every` or the like."""
    typed = folded(text)
    bare = _EVERY.sub("", typed).strip()
    length = _IN_A_WORD.get(typed) or _IN_A_WORD.get(bare)
    if not (length or is_marked or bare != typed or _EVERY_AT_AN_END.search(typed)):
        return None
    weekday, rest = weekdays().take(bare)
    if take_nth_weekday(bare)[0]:
        raise InputError("repeats-by-weekday")
    if weekday is not None and rest in ("other", "周") and ("隔" in typed or rest == "other"):
        return _Repeat(Span(days=Fraction(14)), bare.removeprefix(rest))
    if weekday is not None and rest in ("", "个", "周"):
        return _Repeat(_WEEKLY, bare.removeprefix(rest))
    if yearly := _DAY_OF_THE_YEAR.fullmatch(bare):
        return _Repeat(A_YEAR, yearly[1] or yearly[2])
    if LAST_DAY.search(bare):
        return _MONTH_END
    if monthly := _DAY_OF_THE_MONTH.fullmatch(in_figures(bare)):
        return _Repeat(_MONTHLY, f"{monthly['day'] or monthly['han_day']}th")
    span = span_in(length or bare)
    if span and not (length or span.hours) and _SKIPPING.search(typed):
        count = re.search("[0-9]{1,9}", in_figures(bare))
        between = int(count[0]) if count else 1
        days = PLAIN.hours_in(span, 0) / HOURS_PER_DAY
        raise InputError("every-or-between", n=days, more=days + days / max(between, 1))
    return _Repeat(span) if span else None


def is_every_day(text: str) -> bool:
    """Whether it says `daily`, in any language."""
    return _repeat_in(text, is_marked=False) == _Repeat(_DAILY)


def _first_time(text: str, clock: Clock, span: Span | None) -> Fraction:
    """A yearly date that has lately gone by can only mean next year's."""
    try:
        return read_moment(text, clock)
    except InputError as error:
        if error.key != "past-or-next-year" or span != A_YEAR:
            raise
        return read_moment(f"next year {text}", clock)


def _interval(text: str, clock: Clock, first: Fraction) -> Span:
    """Any day that it names must be that of the `first` time."""
    repeat = _repeat_in(text, is_marked=True)
    if repeat is None:
        raise InputError("not-a-duration", text=text)
    if repeat.day:
        dawn = clock.moment_on(clock.day_number(first))
        if read_moment(repeat.day, clock.but(hours=dawn - 1)) != dawn:
            raise InputError("repeats-on-another-day", text=text)
    return repeat.span


def read_schedule(when: str, every: str | None, clock: Clock) -> tuple[Fraction, Span | None]:
    """The first time, and any interval. `when` may give both, as `every 1st of the month` does."""
    with blame("every"):
        given = _repeat_in(every, is_marked=True) if every else None
    with blame("when"):
        repeat = _repeat_in(when, is_marked=False)
        longest = max((days for _, days in clock.calendar.months), default=None)
        if repeat == _Repeat(_MONTHLY, f"{longest}th"):  # which shorter months lack
            repeat = _MONTH_END
        if repeat is None:
            first = _first_time(when, clock, given.span if given else None)
        elif repeat.day:
            first = _first_time(repeat.day, clock, repeat.span)
        else:
            first = clock.after(repeat.span)
    span = repeat and repeat.span
    with blame("every" if every else "when"):
        if every:
            span = _interval(every, clock, first)
        if span is None:
            return first, None
        if repeat and span.but(to_month_end=False) != repeat.span.but(to_month_end=False):
            raise InputError("repeats-twice")
        if (span.months or span.years) and take_nth_weekday(folded(when))[0]:
            raise InputError("repeats-by-weekday")
        clock.require_within_reach(clock.after(span))
    keeps_to_the_end = LAST_DAY.search(folded(when)) and not (span.days or span.hours)
    return first, span.but(to_month_end=True) if keeps_to_the_end else span
