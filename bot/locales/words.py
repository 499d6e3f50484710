"""Messages, names and figures in one reader's language and units."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache
from math import ceil, floor

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol

from bot import locales
from bot.locales.messages import messages_in
from rules.core import units
from rules.core.errors import Term

Number = int | Fraction

_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]")
# What starts a list at the head of a line. The text that follows a name may bring the space.
_LIST_MARK = re.compile(r"^([0-9]*)((?<![0-9])[-+]|(?<=[0-9])[.)])(?= |$)")
_LINKS = re.compile(r"@|:(?=//)")
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")
_SMALL_WEIGHT = 10
_TO_METRIC = {
    "pounds": units.KILOGRAMS_PER_POUND,
    "feet": units.METRES_PER_FOOT,
    "miles": units.KILOMETRES_PER_MILE,
}


def tidy(text: str) -> str:
    """One line, without the control characters that upset layout and databases."""
    return _UNPRINTABLE.sub(" ", text).strip()


def plain(text: str, limit: int = 200) -> str:
    """A user's text, made to show as typed: no markdown, links or mentions."""
    text = tidy(text)
    if len(text) > limit:
        text = text[: limit - 1] + "…"
    if text.replace(" ", "").isalnum():  # as most names are
        return text
    escaped = _MARKUP.sub(r"\\\g<0>", text)
    escaped = _LIST_MARK.sub(r"\1\\\2", escaped)
    return _LINKS.sub("\\g<0>\u200b", escaped)


def signed(number: int) -> str:
    """A modifier, with its plus or a true minus sign."""
    return f"{number:+,}".replace("-", "−")


def _to_a_tenth(weight: Number) -> Number:
    """Hundredths matter only in a small weight, a quarter, or one just off a whole limit."""
    if weight < _SMALL_WEIGHT or weight.denominator in (1, 4):
        return weight
    tenths = Fraction(floor(weight * 10 + Fraction(1, 2)), 10)
    return weight if tenths.denominator == 1 else tenths


def _in_metric(unit: str, amount: Fraction) -> Fraction:
    """No limit is a whole number of these, so one that is nearly whole needs no more decimals."""
    converted = amount * _TO_METRIC[unit]
    return round(converted, 2) or converted


@lru_cache(maxsize=4096)
def _format(language: str, key: str, values: tuple[tuple[str, str | int], ...]) -> str:
    return messages_in(language).format(key, dict(values))


@lru_cache(maxsize=2048)
def _name(language: str, kind: str, key: str) -> str:
    name = locales.names_of(language, kind, key)[0]
    is_ours = key in locales.names(locales.ENGLISH).get(kind, ())
    return name if is_ours else plain(name)


class Words:
    """Call it with a message's key and values. Its methods word names and figures."""

    def __init__(self, language: str, metric: bool | None = None) -> None:
        self.language = language
        self.metric = self("shows-metric") == "yes" if metric is None else metric
        self._locale = Locale.parse(language, sep="-")
        self._symbols = str.maketrans(
            {",": get_group_symbol(self._locale), ".": get_decimal_symbol(self._locale), "-": "−"}
        )
        self._worded = lru_cache(maxsize=512)(self._word_measure)

    def __call__(self, key: str, /, **values: str | int) -> str:
        """A message, or with a dot in `key`, one of its attributes."""
        return _format(self.language, key, tuple(values.items()))

    def has(self, key: str) -> bool:
        return messages_in(self.language).has(key)

    def name(self, kind: str, key: str) -> str:
        """The name to show for a row of a table. One that a user made up is escaped."""
        return _name(self.language, kind, key)

    def typed_name(self, kind: str, key: str) -> str:
        """That name as it would be typed, for wherever Markdown means nothing."""
        return locales.names_of(self.language, kind, key)[0]

    def label(self, label: str | Term) -> str:
        """A table's name for something, or a user's own, escaped."""
        return self.name(*label) if isinstance(label, Term) else plain(label)

    def join(self, parts: Iterable[str]) -> str:
        """A list as this language says it: `a, b, and c`."""
        return format_list(list(parts), locale=self._locale)

    def bare_list(self, parts: Iterable[str]) -> str:
        """A list with no word before its last part: `a, b, c`."""
        return self("list-separator").join(parts)

    def more(self, count: int) -> str:
        """What ends a list that leaves so many out."""
        return self("left-out", n=count)

    def number(self, number: Number) -> str:
        """A figure.

        To two decimals, or four where two would pass a fraction off as a whole number.
        """
        if number.denominator == 1:
            return f"{number.numerator:,}".translate(self._symbols)
        text = f"{float(number):,.2f}"
        if text.endswith(".00"):
            text = f"{float(number):,.4f}"
        return text.rstrip("0").rstrip(".").translate(self._symbols)

    def percent(self, chance: Fraction | float) -> str:
        """A chance. 0% and 100% are kept for what is certain."""
        parts, whole = chance.as_integer_ratio()
        hundredths = (parts * 20_000 + whole) // (2 * whole)
        if hundredths == 0 and chance > 0:
            return f"<{self.number(Fraction(1, 100))}%"
        if hundredths == 10_000 and chance < 1:
            return f">{self.number(Fraction(9_999, 100))}%"
        return f"{self.number(Fraction(hundredths, 100))}%"

    def _measure(self, unit: str, amounts: tuple[Number, ...]) -> str:
        """They are looked up as ratios, since a fraction is slow to hash."""
        return self._worded(unit, *[amount.as_integer_ratio() for amount in amounts])

    def _figures(self, unit: str, amounts: Iterable[Number]) -> str:
        shown = map(_to_a_tenth, amounts) if unit == "pounds" else amounts
        return " / ".join(map(self.number, shown))

    def _word_measure(self, unit: str, *ratios: tuple[int, int]) -> str:
        amounts = tuple(Fraction(*ratio) for ratio in ratios)
        figures = self._figures(unit, amounts)
        book = self(unit, n=figures, one="yes" if ratios == ((1, 1),) else "no")
        if not self.metric:
            return book
        converted = self._figures(unit, [_in_metric(unit, amount) for amount in amounts])
        return self("with-metric", book=book, metric=self(f"{unit}.metric", n=converted))

    def pounds(self, *amounts: Number) -> str:
        return self._measure("pounds", amounts)

    def feet(self, amount: Number) -> str:
        return self._measure("feet", (amount,))

    def miles(self, amount: Number) -> str:
        return self._measure("miles", (amount,))

    def height(self, inches: Number) -> str:
        feet, rest = divmod(inches, 12)
        book = self("height", feet=feet, inches=self.number(rest))
        if not self.metric:
            return book
        centimetres = self.number(inches * units.CENTIMETRES_PER_INCH)
        return self("with-metric", book=book, metric=self("height.metric", n=centimetres))

    def temperature(self, fahrenheit: int) -> str:
        book = f"{self.number(fahrenheit)} °F"
        if not self.metric:
            return book
        celsius = round((fahrenheit - 32) * 5 / 9)
        return self("with-metric", book=book, metric=f"{self.number(celsius)} °C")

    def duration(self, hours: Number, days: int = 0) -> str:
        """Days, hours and minutes. Minutes round up: nobody arrives early."""
        whole_hours, minutes = divmod(ceil(hours * 60), 60)
        counts = {"days": days, "hours": whole_hours, "minutes": minutes}
        parts = [self(unit, n=count) for unit, count in counts.items() if count]
        return self("duration-separator").join(parts) or self("hours", n=0)


@cache
def words_in(language: str, metric: bool | None = None) -> Words:
    """The shared `Words` of a language. With no `metric`, the language decides."""
    return Words(language, metric)
