"""Lengths of time: `10 minutes`, `a week and 2 days`, `1h30m`, `3日間`, `一个半月`."""

import re
from fractions import Fraction
from itertools import pairwise

from bot.inputs.quantities import NUMERAL, read_number
from bot.inputs.time_words import UNITS, WHOLE_SPANS, folded, in_figures
from rules import InputError
from rules.parties.calendars import LONGEST_SPAN, PLAIN, Span
from rules.parties.clock import YEARS_AT_ONCE

_AROUND = re.compile(
    r"^(?:for|in|after|再?过|丸|まる|整整|あと)(?![a-z])"
    r"|(?:from now|later|hence|'s? time|[以之]?后|ほど|经过|経过)に?$"
)
_SMALLEST_FIRST = ("hours", "days", "months", "years")
_BACKWARDS = re.compile(r"^-|(?<![a-z])ago$|前$")
_DAYS_AND_NIGHTS = re.compile(r"([0-9]+)[日天]\1[晩晚夜]")
_DICE = re.compile(r"(?<![a-z])[0-9]*d[0-9]+(?![0-9a-z])")
_HALF_MORE = re.compile(r"([0-9]+) and a half|([0-9]+)个半")
_PART = re.compile(
    rf"(?:(?P<number>{NUMERAL})|(?P<half>half(?: an?\b)?|半)|an?\b)?(?: of\b)?[ -]?"
    rf"(?:个(?!月))?(?P<unit>{UNITS.pattern}|m(?![a-z])|月)\.?"
    rf"(?P<and_a_half> and a half|半(?!个|月|{UNITS.pattern}))?"
    r"(?:[ ,、と又零]|and\b)*"
)


def _unit(part: re.Match[str], *, follows_hours: bool) -> tuple[str, Fraction]:
    if part["unit"] == "m" and follows_hours:
        return UNITS.meanings["min"]
    if part["unit"] == "月" and part["half"]:
        return UNITS.meanings["month"]
    if part["unit"] in ("m", "月"):
        key = "minutes-or-months" if part["unit"] == "m" else "months-or-month"
        raise InputError(key, n=part["number"] or "1")
    return UNITS.meanings[part["unit"]]


def _count(part: re.Match[str]) -> Fraction:
    count = read_number(part["number"]) if part["number"] else Fraction(1, 2 if part["half"] else 1)
    return count + Fraction(1, 2) if part["and_a_half"] else count


def _parts(text: str) -> list[re.Match[str]]:
    """None, unless they make up the whole text."""
    parts = []
    position = 0
    while position < len(text):
        part = _PART.match(text, position)
        if part is None:
            return []
        parts.append(part)
        position = part.end()
    return parts


def span_in(text: str) -> Span | None:
    """The length of time that some `folded` text is, if it is one."""
    text = WHOLE_SPANS.meanings.get(text, text)
    text = _DAYS_AND_NIGHTS.sub(r"\1天", in_figures(text))
    text = _AROUND.sub("", text).strip()
    text = _HALF_MORE.sub(lambda found: f"{found[1] or found[2]}.5{'个' * bool(found[2])}", text)
    if dice := _DICE.search(text):
        raise InputError("duration-of-dice", dice=dice[0])
    parts = _parts(_BACKWARDS.sub("", text).strip())
    if not parts:
        return None
    if any(part.start("unit") == part.start() for part in parts[:-1]):
        return None  # the 月 of 毎月1日 is no count of months
    if _BACKWARDS.search(text):
        raise InputError("time-backwards")
    amounts: dict[str, Fraction] = {}
    sizes = []
    for part in parts:
        field, size = _unit(part, follows_hours="hours" in amounts)
        amounts[field] = amounts.get(field, 0) + size * _count(part)
        sizes.append((_SMALLEST_FIRST.index(field), size))
    if any(later >= earlier for earlier, later in pairwise(sizes)):
        return None  # such as 十天半个月, which is no sum
    if max(amounts.values()) > LONGEST_SPAN:
        raise InputError("too-far-off", limit=YEARS_AT_ONCE)
    span = Span().but(**amounts)
    if not PLAIN.hours_in(span, 0):
        raise InputError("no-time")
    return span


def read_span(text: str) -> Span:
    """A length of time, which is more than none."""
    span = span_in(folded(text))
    if span is None:
        raise InputError("not-a-duration", text=text)
    return span
