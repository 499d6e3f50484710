"""A leg's figures that are no distances: a time, a height, a carpet's size."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from bot.inputs import names
from bot.inputs.dates import take_hour
from bot.inputs.numbers import SPELT
from bot.inputs.quantities import LENGTH, NUMERAL, normalise, read_number, unit_factor, unit_pattern
from bot.inputs.spans import read_span
from bot.inputs.time_words import folded, in_figures
from rules.core.errors import InputError, Term
from rules.core.units import HOURS_PER_DAY
from rules.overland.route import Pause
from rules.parties.calendars import Span
from rules.parties.clock import DAWN

_HIGH_PASS_FROM = 5_000
_HIGH_PEAK_ABOVE = 15_000
_DAYS_IN_A_MONTH = 30
_DAYS_IN_A_YEAR = 365
_OF_A_PAUSE = ("pause", "altitude", "snow", "terrain", "ground")
_CARPET_SIZE = re.compile(
    r"(?<![0-9])(5|10)[ -]?(?:ft\.?)?[ -]?(?:[x×*]|by)[ -]?(5|10)(?![0-9])(?:[ -]?ft\.?)?"
)
_CARPETS = {10: "small-carpet-of-flying", 15: "medium-carpet-of-flying", 20: "carpet-of-flying"}
_OVERNIGHT = re.compile(
    r"overnight|(?:a |one |1 )?night|[一1][晩晚泊夜]|过夜"
    r"|(?:until|till?) +(?:next|tomorrow) morning|[翌明]朝ま"
    r"|[到至](?:明早|(?:明天|第二天|次日)(?:早上|早晨|天亮))",
    re.IGNORECASE,
)
_UNTIL = re.compile(r"(?:until |till? |[到至])(?P<after>.+)|(?P<before>.+)ま", re.IGNORECASE)
STAYING = "[住歇](?=[0-9一二两三四五六七八九十半]{1,3}个?(?:[晚夜天周月]|小时))"
# These say that there is a wait, and how long, at once.
_WAIT_IN_A_PHRASE = re.compile(f"[一1]泊|过夜|等(?=[到渡0-9一二两三四五六七八九十半])|{STAYING}")
_ARTICLE_OF_A_PAUSE = re.compile(r"\ba (?=ford|ferry|river|crossing)", re.IGNORECASE)
_A_TIME = (
    rf"(?:{NUMERAL}(?: and a half)?|{SPELT}|\bhalf an?|\ban?|半)[ -]?个?半?"
    r"(?:(?:day|week|hour|hr)s?(?![a-z])|日間?|天|週間|周|星期|時間|小[时時])(?: and a half|半)?"
)
_TRAVELLING_TIME = re.compile(
    rf"(?<![0-9.,/])(?P<time>{_A_TIME}(?: ?{_A_TIME})?)(?:'s?)?"
    r"(?: (?:of )?(?:travel|journey|march)\b|の(?:距離|道のり|行程)|的?路程)?",
    re.IGNORECASE,
)
_BARE_LI = re.compile(r"[\d一二两三四五六七八九十百千万]\s?里")
_SMALL_WORDS = re.compile(
    r"\b(?:for|of|at|on|in|by|the|river|t?here)\b|して|する|そこ|[那这]里|当地|を?渡る|[()の]|で|に|[在乘坐]",
    re.IGNORECASE,
)


def _any_of(spellings: Iterable[str]) -> str:
    """Longest first, and never within a word of Latin letters."""
    longest_first = sorted(spellings, key=len, reverse=True)
    return rf"(?<![a-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])"


@cache
def _names_of(*kinds: str) -> re.Pattern[str]:
    terms = [(kind, key) for kind in kinds for key in names.keys_of(kind)]
    spellings = {names.simplified(name) for term in terms for name in names.spellings(*term)}
    return re.compile(_any_of(spellings), re.IGNORECASE)


@cache
def _height() -> re.Pattern[str]:
    height = _any_of(names.spellings("word", "height"))
    above = _any_of(names.spellings("word", "above"))
    return re.compile(
        rf"(?P<marked>{height})? ?(?P<above>{above})? ?(?<![0-9.,])(?P<number>{NUMERAL}) ?"
        rf"(?P<unit>{unit_pattern('ft', 'm')})(?![a-z])(?P<more>(?![ a-z]){above})?",
        re.IGNORECASE,
    )


def take_height(text: str) -> tuple[str, list[Term]]:
    """The text without any height, as in `at 9000 ft`, and the word for that."""
    for found in _height().finditer(text):
        others = f"{text[: found.start()]} {text[found.end() :]}"
        feet = read_number(found["number"]) * unit_factor(found["unit"], LENGTH)
        has_a_length = any(character.isdigit() for character in others)
        if not (found["marked"] or found["above"] or (has_a_length and feet >= _HIGH_PASS_FROM)):
            continue
        is_above = found["above"] or found["more"]
        if feet > _HIGH_PEAK_ABOVE or (is_above and feet == _HIGH_PEAK_ABOVE):
            return others, [Term("altitude", "high-peak")]
        return others, [Term("altitude", "high-pass")] if feet >= _HIGH_PASS_FROM else []
    return text, []


def take_time(text: str) -> tuple[str, Span | None]:
    """The text without a time on the road, as in `3 days by ship`, and that time."""
    found = _TRAVELLING_TIME.search(text)
    if found is None:
        return text, None
    return f"{text[: found.start()]} {text[found.end() :]}", read_span(found["time"])


def take_carpet_size(text: str) -> tuple[str, str | None]:
    """The text without a size such as `5x10`, if it names a carpet, and the carpet of that size."""
    size = _CARPET_SIZE.search(text)
    if size is None:
        return text, None
    folded = names.listed_form(text)
    carpet_names = map(names.listed_form, names.spellings("transport", "carpet-of-flying"))
    if not any(name in folded for name in carpet_names):
        return text, None
    return text.replace(size[0], " "), _CARPETS[int(size[1]) + int(size[2])]


def is_a_pause(text: str) -> bool:
    """Whether it names a wait or a crossing."""
    text = names.simplified(text)
    return bool(_names_of("pause").search(text) or _WAIT_IN_A_PHRASE.search(text))


def is_a_wait_until(text: str) -> bool:
    """Whether the word that could mark a place marks the end of a wait, as in 等到中午."""
    wait = f"(?:等|{_any_of(map(names.simplified, names.spellings('pause', Pause.WAIT)))})"
    pattern = f"{wait} ?(?:[到至].*|.*まで)|.*まで ?{wait}(?:する)?"
    return re.fullmatch(pattern, names.simplified(text).strip()) is not None


def _hour_waited_for(time: str) -> Fraction | None:
    """In hours from dawn, with the next dawn as 24."""
    if _OVERNIGHT.fullmatch(time):
        return Fraction(HOURS_PER_DAY)
    if found := _UNTIL.fullmatch(time):
        hour, rest = take_hour(in_figures(folded(found["after"] or found["before"])))
        if hour is not None and not rest.strip():
            return (hour - DAWN) % HOURS_PER_DAY or Fraction(HOURS_PER_DAY)
    return None


def read_pause(typed: str) -> tuple[dict[str, Fraction], list[Term]]:
    """The fields of a leg that say how long it is, and its words. A bare crossing takes an hour."""
    text = names.simplified(typed)
    found = (names.find(name, *_OF_A_PAUSE) for name in _names_of(*_OF_A_PAUSE).findall(text))
    words = [word for word in found if word]
    if _WAIT_IN_A_PHRASE.search(text):
        words.append(Term("pause", Pause.WAIT))
    crossings = [word for word in words if word.kind == "pause" and word.key != Pause.WAIT]
    unnamed = _names_of(*_OF_A_PAUSE).sub(" ", _ARTICLE_OF_A_PAUSE.sub("", text))
    time = re.sub("^[等住歇]", "", _SMALL_WORDS.sub(" ", unnamed).strip())
    is_a_wait = Term("pause", Pause.WAIT) in words
    # One word says which it is, as in `wait 2 days at the ford` and 涉水过河.
    kind = Term("pause", Pause.WAIT) if is_a_wait or not crossings else crossings[0]
    words = [kind, *(word for word in words if word.kind != "pause")]
    if not time and not is_a_wait:
        return {"hours": Fraction(1)}, words
    if is_a_wait and (until := _hour_waited_for(time)):
        return {"hours": Fraction(HOURS_PER_DAY), "until": until}, words
    try:
        span = read_span(time)
    except InputError:
        raise InputError("pause-not-read", text=typed) from None
    days = span.days + span.months * _DAYS_IN_A_MONTH + span.years * _DAYS_IN_A_YEAR
    return {"hours": days * HOURS_PER_DAY + span.hours}, words


def says_on_foot(text: str) -> bool:
    """Whether it has a word for walking, which a leg does not keep."""
    spellings = map(names.simplified, names.spellings("transport", "foot"))
    return re.search(_any_of(spellings), names.simplified(text), re.IGNORECASE) is not None


def says_a_time(route: str) -> bool:
    """Whether any leg has a time in place of a distance."""
    entries = re.split("[,;、\n]", normalise(route))
    return any(_TRAVELLING_TIME.search(entry) and not is_a_pause(entry) for entry in entries)


def says_li(text: str) -> bool:
    """Whether a distance is in 里, which is the Chinese rulebook's mile and two everyday units."""
    return _BARE_LI.search(text) is not None
