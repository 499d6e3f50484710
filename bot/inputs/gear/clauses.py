"""The shape of one phrase, whatever thing it names: its clauses, and the figures in each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal

from bot.inputs import names
from bot.inputs.gear.tokens import SEPARATORS, Token, Tokens, has_a, mentions
from bot.inputs.numbers import spelt_number
from bot.inputs.quantities import LENGTH, WEIGHT, read_number
from rules import InputError
from rules.gear.coins import COPPERS

_Counted = Literal["bare", "count", "left", "days", "gallon", "pint", "uses"]
Measure = _Counted | Literal["weight", "worth", "length", "detail", "unreadable"]
# A measure, and what one of a unit comes to in it.
_Unit = tuple[Measure, Fraction | int]

DETAILS = ("detail", "max-dex", "check-penalty")

_SHORT_COINS = {"p": "pp", "g": "gp", "s": "sp", "c": "cp"}
_GROUPED_BY_POINTS = re.compile(r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+")
_DAYS = {"day": 1, "week": 7, "month": 30}
_UNITS: dict[str, _Unit] = {
    **{role: ("days", days) for role, days in _DAYS.items()},
    **dict.fromkeys(DETAILS, ("detail", 1)),
    "feet": ("length", 1),
    "gallon": ("gallon", 1),
    "pint": ("pint", 1),
    "uses": ("uses", 1),
    "left": ("left", 1),
    "times": ("count", 1),
    "dozen": ("count", 12),
}
_UNITS_BEFORE: dict[str, Measure] = {
    "weighs": "weight",
    "worth": "worth",
    "times": "count",
    "left": "left",
    "for": "unreadable",
}
_BEFORE_A_NUMBER = ("each", "in-all", *_UNITS_BEFORE)
_AFTER_A_UNIT = ("each", "in-all", "worth", "left")
_NOTHING = Token("mark", "", 0, follows_space=False)


@dataclass(eq=False)
class Figure:
    """A number with the words that go with it. `amount` is in pounds, gp, feet or days.

    `each` is None unless it says whether it is for one piece or for all.
    """

    measure: Measure
    amount: Fraction
    tokens: Tokens = ()
    each: bool | None = None

    @property
    def start(self) -> int:
        return self.tokens[0].start


@dataclass(eq=False)
class Clause:
    """A name or a note on it. `opener` is the bracket, colon or comma that a note is under."""

    tokens: Tokens
    opener: Token
    words: list[Token] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)

    @property
    def is_note(self) -> bool:
        return self.opener is not _NOTHING

    @property
    def only_tells_making(self) -> bool:
        """Whether any words that it has say no more than how a thing is made."""
        return all(word.tells_making for word in self.words)

    @cached_property
    def has_statistics(self) -> bool:
        """Whether it speaks of damage, armor class or the like."""
        is_a_speed = bool(self.figures) and mentions(self.words, "speed")
        return is_a_speed or has_a(self.words, "statistic") or mentions(self.words, *DETAILS)


def _at(tokens: Tokens, place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else _NOTHING


def is_a_number(tokens: Tokens, place: int) -> bool:
    """`七星剑` and the `a` of `statue of a dagger` only look like numbers."""
    token = tokens[place]
    if token.kind != "spelt" and "article" not in token.roles:
        return token.kind == "number"
    following = _at(tokens, place + 1)
    if token.text[0].isdecimal() or (token.kind == "spelt" and following.coin):
        return True
    if not token.text.isascii():
        return following.plays("pieces", "pair", "unit", "item", *_UNITS)
    stands_alone = token.kind == "spelt" and following is _NOTHING
    return not place or stands_alone or following.plays("unit", *_DAYS)


def coin_after_a_number(token: Token) -> str | None:
    """`12g` is gold, and `12 g` grams."""
    return token.coin or (None if token.follows_space else _SHORT_COINS.get(token.folded))


def amount_of(number: Token, measure: Measure) -> Fraction:
    """Of a number in figures or in words, or of `a`. Of things that are counted, `17/20` is 17."""
    numeral = names.simplified(number.text)
    if number.kind != "number":
        return spelt_number(numeral) if number.kind == "spelt" else Fraction(1)
    is_measured = measure in {"weight", "length"}
    if _GROUPED_BY_POINTS.fullmatch(numeral):
        if not is_measured:  # no piece or coin comes in thousandths
            numeral = numeral.replace(".", ",")
        elif numeral.endswith("00"):  # `1.000 lb` has two readings
            raise InputError("not-a-number", text=numeral)
    left = numeral.partition("/")[0]
    is_counted = not is_measured and measure != "worth"
    return read_number(left if is_counted and left.isdecimal() else numeral)


def _worth_of(coin: str) -> _Unit:
    return "worth", Fraction(COPPERS[coin], COPPERS["gp"])


def _unit_at(tokens: Tokens, place: int) -> _Unit | None:
    """What the token after a number makes of it. The silver of `3 silver bars` is no coin."""
    token = _at(tokens, place)
    following = _at(tokens, place + 1)
    is_small_word = following.plays(*_AFTER_A_UNIT, "of", "in", "and")
    precedes_a_name = following.kind == "word" and not is_small_word
    may_be_a_metal = token.plays("making") or len(token.text) == 1
    if (coin := coin_after_a_number(token)) and not (may_be_a_metal and precedes_a_name):
        return _worth_of(coin)
    if unit := token.roles.get("unit"):
        return ("weight", WEIGHT[unit]) if unit in WEIGHT else ("length", LENGTH[unit])
    return next((_UNITS[role] for role in token.roles if role in _UNITS), None)


def _unit_before(tokens: Tokens, start: int, number: int) -> _Unit:
    """From the words before the number, as in `x5`, `weight: 5`, `金貨5` and `CL 5`."""
    for token in tokens[start:number]:
        if token.coin:
            return _worth_of(token.coin)
        for role in token.roles.keys() & _UNITS_BEFORE.keys():
            return _UNITS_BEFORE[role], 1
    earlier = _at(tokens, start - 2 if _at(tokens, start - 1).kind == "colon" else start - 1)
    if earlier.plays("uses"):
        return "uses", 1
    return "detail" if earlier.plays(*DETAILS, "ability") else "bare", 1


def says_each(tokens: Tokens) -> bool | None:
    """Whether some words make a figure one for each piece, or for all. None if they do not say."""
    if mentions(tokens, "each"):
        return True
    # `5 lb of nails` is all of them, but the の of `5ポンドの像` may tell of each.
    is_so_much_of = any(token.plays("of", "in") and token.text.isascii() for token in tokens)
    return False if is_so_much_of or mentions(tokens, "in-all") else None


def _start_of_figure(tokens: Tokens, number: int, free: int) -> int:
    """The tokens before `free` belong to another figure."""
    start = number
    for place in range(number - 1, free - 1, -1):
        token = tokens[place]
        is_coin_first = place == number - 1 and token.coin and token.text.endswith("貨")
        opens_a_note = not place and token.folded == "of"
        if token.plays(*_BEFORE_A_NUMBER) or is_coin_first or opens_a_note:
            start = place
        elif not (token.kind == "colon" or token.plays("pieces")):  # 每颗50gp
            break
    return start


def _end_of_figure(tokens: Tokens, end: int, *, is_first: bool) -> int:
    """Past the words that may follow its unit, as in `5 lb. each` and `5 lb of`."""
    while (token := _at(tokens, end)).text == "." or token.plays(*_AFTER_A_UNIT):
        following = _at(tokens, end + 1)
        leads_on = following.kind == "number" or following.plays("pieces", "worth", "weighs")
        if leads_on and not token.text.isascii():
            break  # the 各 of `各5ポンド` and the 每 of `每颗5gp` go with what follows
        end += 1
    if token.plays("weighs") and not token.text.isascii() and _at(tokens, end + 1).plays("of"):
        end += 1  # 5磅重的
        token = tokens[end]
    may_lead = is_first or not token.text.isascii()
    leads_to_the_name = may_lead and (token.plays("of") or token.folded == "in")
    return end + 1 if leads_to_the_name and _at(tokens, end + 1).folded else end


def _figure_at(tokens: Tokens, number: int, free: int, *, is_body: bool) -> tuple[Figure, int]:
    """The figure around a number, and the place after it."""
    start = _start_of_figure(tokens, number, free)
    measure, factor = _unit_before(tokens, start, number)
    end = number + 2 if _at(tokens, number + 1).text == "-" else number + 1  # 10-foot
    following = _at(tokens, end)
    # The flasks of `5 flasks` and `5 flasks of oil` are left for the name.
    is_leading = is_body and not number
    may_be_the_name = is_leading and (following.text.isascii() or end + 1 == len(tokens))
    if following.plays("pieces", "pair") and not (may_be_the_name or _unit_at(tokens, end)):
        measure = "count" if measure == "bare" else measure
        end += 1
    is_a_product = following.plays("times") and _at(tokens, end + 1).kind == "number"
    if is_a_product and not (_at(tokens, end + 2).folded or _unit_at(tokens, end + 2)):  # 8x8
        measure = "unreadable"
        end += 2
    elif unit := _unit_at(tokens, end):
        measure, factor = unit
        end += 1
    end = _end_of_figure(tokens, end, is_first=not start)
    own = tokens[start:end]
    try:
        return Figure(
            measure, amount_of(tokens[number], measure) * factor, own, says_each(own)
        ), end
    except InputError:
        return Figure("unreadable", Fraction(0), own), end


def clause_of(tokens: Tokens, opener: Token = _NOTHING) -> Clause:
    """Part some tokens into figures and words."""
    clause = Clause(tokens, opener)
    free = 0
    for place, token in enumerate(tokens):
        if place < free or not token.folded:
            continue
        if not is_a_number(tokens, place):
            clause.words.append(token)
            continue
        figure, free = _figure_at(tokens, place, free, is_body=not clause.is_note)
        while clause.words and clause.words[-1].start >= figure.start:
            clause.words.pop()
        clause.figures.append(figure)
    return clause


def leads_to_contents(tokens: Tokens, place: int) -> bool:
    """The `with` of `sack with rope`, or the `of` of `quiver of 20 arrows`."""
    token = tokens[place]
    if token.folded == "of":
        holder = _at(tokens, place - 1).roles.get("item")
        held = _at(tokens, place + 1)
        return bool(holder) and (held.is_number or (holder == "quiver" and held.plays("item")))
    return "with" in token.roles and _at(tokens, place - 1).folded != "of"  # of holding


def _stretches(tokens: Tokens) -> Iterator[tuple[list[Token], Token]]:
    """Each clause's tokens, with its opener. What follows a bracket goes on with what led to it."""
    outside: list[Token] = []
    stretch = outside
    opener = _NOTHING
    bracket = None
    yield stretch, opener
    depth = 0
    for place, token in enumerate(tokens):
        is_comma = token.kind in SEPARATORS
        is_said_of_it = token.kind == "statistic" or leads_to_contents(tokens, place)
        is_in_the_name = opener is _NOTHING or opener.kind == "comma"
        ends_the_name = is_in_the_name and (is_said_of_it or token.kind == "colon")
        if token.kind == "open":
            depth += 1
            # The brackets of `Kit: torches (10)` are about the torches.
            follows_a_thing = any(t.plays("item") and not t.plays("making") for t in outside[-2:])
            if depth == 1 and (is_in_the_name or not follows_a_thing):
                bracket = token
        if bracket and depth == 1 and (is_comma or token is bracket):
            stretch = []
            yield stretch, bracket
        elif bracket and depth == 1 and token.kind == "close":
            stretch = outside
            bracket = None
        elif not depth and (is_comma or (ends_the_name and outside)):
            opener = token if opener is _NOTHING or ends_the_name else opener
            outside = [token] if is_said_of_it else []
            stretch = outside
            yield stretch, opener
        else:
            stretch.append(token)
        if token.kind == "close" and depth:
            depth -= 1


def clauses_of(tokens: Tokens) -> tuple[Clause, list[Clause]]:
    """A phrase's body and its notes."""
    (body, _), *notes = _stretches(tokens)
    return clause_of(body), [clause_of(note, opener) for note, opener in notes if note]
