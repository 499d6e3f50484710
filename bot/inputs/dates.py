"""Dates and hours, taken apart: `Calistril 24, 4710 AR 14:00`, `4710-02-24`, `明天下午3点`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from bot.inputs import names
from bot.inputs.time_words import (
    DAYS_AHEAD,
    HOURS,
    PERIODS,
    in_figures,
    months_of,
    vocabulary,
    weekdays,
)
from rules import InputError
from rules.core.units import HOURS_PER_DAY
from rules.parties.calendars import LONGEST_MONTH, Calendar

_NOON = 12
_LONGEST_USUAL_MONTH = 31
_HOUR = re.compile(
    r"(?P<half>午前|午后|[上下中]午|[早晚]上|凌晨|傍晚|夕方|深夜|朝|昼|夜)?の? ?(?<![0-9])"
    r"(?P<hour>[0-9]{1,2})"
    r"(?::(?P<minute>[0-9]{2})(?![0-9])"
    r"|(?:时(?!间)|点钟?)(?:(?P<minutes>[0-9]{1,2})分?|(?P<thirty>半))?"
    r"| ?o'?clock|(?= ?[ap]\.?m(?![a-z])))"
    r"(?: ?(?P<meridiem>[ap])\.?m(?![a-z])\.?| in the (?P<part>morning|afternoon|evening))?"
)
_PAST_THE_HOUR = re.compile("(?:half|(?:a )?(quarter)) past ([0-9]{1,2})(?= ?[ap]\\.?m| in the )")
_BEFORE_NOON = {"a", "morning", "午前", "上午", "早上", "凌晨", "朝"}
_AT_NIGHT = {"晚上", "深夜", "夜"}
_SMALL_HOURS = 5
_ORDINALS = vocabulary({1: "first,初日", 2: "second", 3: "third", 4: "fourth", 5: "fifth"})
_NTH = (
    rf"(?P<word>{_ORDINALS.pattern})|(?<![0-9])(?P<figure>[1-5])(?:st|nd|rd|th)"
    "|第(?P<han>[1-5一二三四五])个?|(?<![a-z])last(?=.* (?:of|in) )|最[终后]の?(?:一个)?"
)
_IN_FIGURES = re.compile(r"([0-9]{1,6})[-/.]([0-9]{1,3})(?:[-/.]([0-9]{1,6}))?(?![0-9])")
_MARKED = {
    "year": re.compile(r"([0-9]{1,6}) ?(?:年|a\.?r\b\.?)|\b(?:year|ar) ?([0-9]{1,6})(?![0-9])"),
    "month": re.compile(r"([0-9]{1,2}) ?月"),
    "day": re.compile(r"([0-9]{1,9}) ?(?:日目?|[号天]|st\b|nd\b|rd\b|th\b)|\bday ([0-9]{1,9})\b"),
}
_COUNTED_DAY = re.compile("(?<![a-z])day(?![a-z])|日目|天|第[0-9]+日")
_WEEK_AND_ITS_DAY = re.compile("(?<=[上下本这个])(周|星期|礼拜)(?=[一二三四五六日天])")
LAST_DAY = re.compile("(?<![a-z])(?:end|last day) of|月?(?:[末底]日?|最后一天|最终日)")
_THE_YEARS_END = re.compile("(?:end|last day) of (?:the )?year(?! ?[0-9])|year'?s? end|^年[底末]")
_EARLY_DAY = re.compile("初([0-9]{1,2})[日号]?")
_FIRST_DAY = re.compile("(?<![a-z])(?:start|beginning) of|月?初め?")
_BARE_HOUR = re.compile(r"(?<![a-z])at ([0-9]{1,2})$")
_NEXT = re.compile("(?<![a-z])next(?![a-z])|(?:次|今度)の")
LAST = -1
_FILLING = re.compile(
    r"(?<![a-z])(?:the|of|on|at|in|next|day|a\.?r|a\.?d|ce)(?![a-z])|[,.、()第の的月]"
)


@dataclass
class Said:
    """The parts of a date that a text gives. `calendar` is the one whose month it names.

    With `or_swapped`, the month and day may as well be the other way round. `day` may be `LAST`,
    and so may `nth`, which says which such `weekday` of the month is meant. One that `is_next` is
    never today. A day that `is_counted`, as `day 3` is, may be one of a journey. `ahead` counts
    the weeks, months or years of `next month` and the like. `rest` was not read.
    """

    calendar: Calendar | None = None
    year: int | None = None
    month: int | None = None
    day: int | None = None
    is_counted: bool = False
    or_swapped: bool = False
    weekday: int | None = None
    is_next: bool = False
    nth: int | None = None
    days_ahead: int | None = None
    ahead: dict[str, int] = field(default_factory=dict)
    hour: Fraction | None = None
    rest: str = ""

    @property
    def has_date(self) -> bool:
        return (self.year, self.month, self.day, self.nth) != (None, None, None, None)


def _without(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]} {text[found.end() :]}".strip()


def _hour_of(found: re.Match[str], part_of_the_day: str) -> Fraction:
    hour = int(found["hour"])
    minutes = int(found["minute"] or found["minutes"] or (30 if found["thirty"] else 0))
    half = found["meridiem"] or found["part"] or found["half"] or part_of_the_day
    is_at_night = half in _AT_NIGHT or (half == "a" and part_of_the_day in _AT_NIGHT)
    is_past_midnight = is_at_night and (hour == _NOON or hour < _SMALL_HOURS)
    if is_past_midnight:
        hour = HOURS_PER_DAY + hour % _NOON
    elif half and hour <= _NOON:
        is_morning = half in _BEFORE_NOON or (half in ("中午", "昼") and 10 <= hour < _NOON)
        hour = hour % _NOON + (0 if is_morning else _NOON)
    time_of_day = hour + Fraction(minutes, 60)
    if minutes >= 60 or (time_of_day > HOURS_PER_DAY and not is_past_midnight):
        raise InputError("no-such-hour", text=f"{found['hour']}:{minutes:02}")
    return time_of_day


def take_hour(text: str, part_of_the_day: str = "") -> tuple[Fraction | None, str]:
    """The hours from midnight that a text names, and the rest. The day's end is 24, or more."""
    text = _PAST_THE_HOUR.sub(lambda found: f"{found[2]}:{15 if found[1] else 30}", text)
    if found := _HOUR.search(text):
        return _hour_of(found, part_of_the_day), _without(text, found)
    if bare := _BARE_HOUR.search(text):
        if part_of_the_day or int(bare[1]) > _NOON:
            return take_hour(f"{text}:00", part_of_the_day)
        raise InputError("morning-or-evening", hour=bare[1], later=int(bare[1]) % _NOON + _NOON)
    hour, rest = HOURS.take(text)
    hour = hour or HOURS.meanings.get(part_of_the_day)
    return None if hour is None else Fraction(hour), rest


def _take_figures(said: Said, text: str) -> str:
    """`4710-02-24`, `24/2/4710` or `2/24`. A year that comes first is followed by its month."""
    found = _IN_FIGURES.search(text)
    if not found or said.month:
        return text
    first, second, third = found.groups()
    if third and len(third) <= 3 and (len(first) > 2 or "-" in found[0]):
        said.year, said.month, said.day = map(int, found.groups())
    else:
        said.year = int(third) if third else None
        said.month, said.day = sorted((int(first), int(second)))
        said.or_swapped = said.month != said.day
    return _without(text, found)


def _take_bare_numbers(said: Said, text: str) -> str:
    """Beside a month's name, the day comes before the year unless it is too large to be one."""
    numbers = [int(number) for number in re.findall("[0-9]{1,6}", text)]
    wanted = [part for part in ("day", "year") if getattr(said, part) is None]
    if not (said.month and numbers) or len(numbers) > len(wanted):
        return text
    longest = max(days for _, days in said.calendar.months) if said.calendar else LONGEST_MONTH
    if numbers[0] > max(longest, 3 * _LONGEST_USUAL_MONTH):
        wanted.reverse()
    for part, number in zip(wanted, numbers, strict=False):
        setattr(said, part, number)
    return re.sub("[0-9]{1,6}|[-/]", " ", text)


def take_nth_weekday(text: str) -> tuple[int | None, str]:
    """The count in `second Sunday` or `第2日曜日`, and the text with the weekday alone."""
    found = re.search(rf"(?:{_NTH}) ?(?={weekdays().pattern})", text)
    if not found:
        return None, text
    count = found["figure"] or found["han"]
    nth = int(in_figures(count)) if count else _ORDINALS.meanings.get(found["word"], LAST)
    return nth, _without(text, found)


def take_apart(text: str, calendars: Sequence[Calendar]) -> Said:
    """What some `folded` text says. Its month is looked for in each of the calendars in turn."""
    said = Said()
    said.nth, text = take_nth_weekday(text)
    for calendar in calendars:
        said.month, text = months_of(calendar).take(text)
        if said.month:
            said.calendar = calendar
            said.day, text = _ORDINALS.take(text)
            break
    text = _THE_YEARS_END.sub(" end of this year ", text)
    period, text = PERIODS.take(_WEEK_AND_ITS_DAY.sub(r"\1 星期", text))
    said.ahead = dict([period] if period else [])
    said.weekday, text = weekdays().take(text)
    if said.weekday is not None and (found := _NEXT.search(text)):
        said.is_next = True
        text = _without(text, found)
    ahead, text = DAYS_AHEAD.take(text)
    said.days_ahead, part_of_the_day = ahead or (None, "")
    said.hour, text = take_hour(in_figures(text), part_of_the_day)
    text = _take_figures(said, _EARLY_DAY.sub(r"\1日", text.replace("最后1天", "底")))
    said.is_counted = bool(_COUNTED_DAY.search(LAST_DAY.sub("", text)))
    for part, pattern in _MARKED.items():
        if getattr(said, part) is None and (found := pattern.search(text)):
            setattr(said, part, int(found[found.lastindex or 0]))
            text = _without(text, found)
    for day, pattern in ((1, _FIRST_DAY), (LAST, LAST_DAY)):
        if said.day is None and (found := pattern.search(text)):
            said.day = day
            text = _without(text, found)
    said.rest = _FILLING.sub(" ", _take_bare_numbers(said, text)).strip()
    return said


def not_a_date(text: str, said: Said, calendars: Sequence[Calendar]) -> InputError:
    """The refusal, with any months that an unread word is near."""
    months = {
        name: name.title()
        for calendar in calendars
        for name in months_of(calendar).meanings
        if len(name) > 4 or not name.isascii()
    }
    words = re.findall(r"[^\W0-9]+", said.rest)[:1]
    near = names.nearest(words[0], months) if words else ()
    return InputError("not-a-date", text=text, suggestions=near)
