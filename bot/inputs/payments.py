"""A change to a purse with the reason for it: `-5 gp inn`, `家賃 -10gp`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, pairwise

from bot.inputs import names
from bot.inputs.gear.coins import read_coins
from bot.inputs.gear.tokens import Kind, Tokens, has_a, mentions, tokenise, written
from bot.inputs.money import with_digits_grouped
from bot.inputs.quantities import normalise, read_number
from bot.inputs.sheets import read_name
from rules import InputError, limits
from rules.core.errors import require_range
from rules.gear.coins import CoinChange
from rules.gear.item import COINS

_LONGEST_SUM = 16
# Such as the sign, or `spend`.
_MOST_BEFORE_A_SUM = 3
_FIGURES: tuple[Kind, ...] = ("number", "spelt", "bonus")
_SIGN_WORDS = names.pattern_of("word", "gain", "spend")
_SIGNED = re.compile(rf"^(?:[-+=]|{_SIGN_WORDS})|(?:{_SIGN_WORDS})$", re.IGNORECASE)
_RATE = re.compile(r"\bper\b|[/每毎]|につき|あたり", re.IGNORECASE)
_TIME_UNIT = re.compile("[かヶカ个]?[年月週周日天泊晚]")
# The end of `-5 gp 2 silver daggers` is no more of the sum.
_METAL_THINGS = re.compile(
    "(?:platinum|gold|silver|copper) (?!pieces|coins)[a-z]+s$", re.IGNORECASE
)
_SUM_TIMES = re.compile("[0-9] ?[cgps]p ?[x×*]", re.IGNORECASE)
_DASH = re.compile("[-+=] ")
_PAYING = re.compile(
    "^(?:paid|gave|tipped|bribed) (?!by |from |me |us |back )|^付?给(?!我)|払(?:う|った)$",
    re.IGNORECASE,
)
# Their verb is one of spending.
_BEING_PAID = re.compile(
    r"\b(?:was|were|got|gets?|getting|been|being|is|are) paid\b|[给付]了?[给]?我|被|もら|貰|われた",
    re.IGNORECASE,
)
_DIRECTION = re.compile(
    r"^(?:(?:to|into|from|paid|gave) |付?[给給]|[从從]|存入)|(?:へ|に|から)$", re.IGNORECASE
)


def _sums_start(tokens: Tokens) -> int | None:
    """The place of the first figure and coin that go together. The 金 of `給金1年分` is no coin."""
    for place, (first, second) in enumerate(pairwise(tokens)):
        is_counted = second.plays("pieces") and any(
            token.coin for token in tokens[place + 2 : place + 3]
        )
        if has_a([first], *_FIGURES) and (second.coin or is_counted):
            return place
        if first.coin and has_a([second], *_FIGURES):
            rest = tokens[place + 2 : place + 4]
            has_its_own_coin = rest and rest[0].coin and not has_a(rest, *_FIGURES)
            if not (has_its_own_coin or _TIME_UNIT.match(written(rest))):
                return place
    return None


def _goes_on_counting(tokens: Tokens) -> bool:
    """Whether words after a sum may be more of it, as `枚`, `5` or a misspelt `5 silvr` may."""
    if not has_a(tokens[:1], *_FIGURES):
        return mentions(tokens[:1], "pieces")
    if len(tokens) == 1 or not tokens[0].follows_space:
        return True
    word = tokens[1].text
    return word.isascii() and bool(names.near_misses(word, "item", among=COINS, slips_only=True))


def _may_be_a_reason(before: Tokens, stated: Tokens, after: Tokens) -> bool:
    """Of the words around a sum. Not if they might bear on it, as `each` or `and 3 sp` does."""
    words = [*before, *after]
    last = stated[-1]
    if _RATE.search(written(words)) or mentions([*words, last], "each", "times"):
        return False
    is_cut_short = has_a([last], *_FIGURES) and any(word.coin for word in after)
    holds_a_sum = any(_sums_start(part) is not None for part in (before, after))
    is_signed_again = any(word.text[0] in "-=" and word.follows_space for word in after[:2])
    is_of_two_coins = sum(1 for token in stated if token.coin) > 1
    counts_things = is_of_two_coins and _METAL_THINGS.match(written([last, *after[:1]]))
    return not (is_cut_short or holds_a_sum or is_signed_again or counts_things)


def _multiplier(after: Tokens) -> int | None:
    """That of `5 sp x 3 nights`, which stands right after the sum."""
    is_one = len(after) > 1 and after[0].text in {"x", "×", "*"} and after[1].text.isdecimal()
    return int(read_number(after[1].text)) if is_one else None


def _readings(text: str, tokens: Tokens) -> Iterator[tuple[str, int, str]]:
    """A signed sum, how many times over, and the words around it. The sum is as short as can be."""
    first = _sums_start(tokens)
    if first is None:
        return
    sign_words = [found.span() for found in re.finditer(_SIGN_WORDS, names.simplified(text))]
    for last in range(first + 1, min(len(tokens), first + _LONGEST_SUM)):
        if any(start < tokens[last].end < end for start, end in sign_words):  # 支払 of 支払い
            continue
        after = tokens[last + 1 :]
        if times := _multiplier(after):
            after = after[1:]
        elif _goes_on_counting(after):
            continue
        for start in range(first, max(first - _MOST_BEFORE_A_SUM, 0) - 1, -1):
            before = text[: tokens[start].start]
            stated = text[tokens[start].start : tokens[last].end]
            is_after_a_dash = bool(before and _DASH.match(stated))  # wages - 10 gp
            is_signed = _SIGNED.search(names.simplified(stated)) and not is_after_a_dash
            says_more = times or has_a([*tokens[:start], *after], "word")
            is_plain = _may_be_a_reason(tokens[:start], tokens[start : last + 1], after)
            if is_signed and says_more and is_plain:
                around = (part.strip(" ,;:、") for part in (before, text[tokens[last].end :]))
                yield stated, times or 1, " ".join(around)


def _readings_after_a_verb(text: str, tokens: Tokens) -> Iterator[tuple[str, int, str]]:
    """`paid the smith 15 gp` has its sign in its verb."""
    first = _sums_start(tokens)
    if (
        first is not None
        and _PAYING.search(names.simplified(text))
        and not re.search("[-+=]", text)
    ):
        start = tokens[first].start
        signed = f"{text[:start]} -{text[start:]}"
        yield from _readings(signed, tokenise(signed))


def _times_over(sums: list[CoinChange], times: int) -> list[CoinChange]:
    if times > 1 and {change.sign for change in sums} not in ({"+"}, {"-"}):
        raise InputError("coins-and-words")
    for change in sums:
        require_range(None, change.quantity * times, 0, limits.QUANTITY)
    return [change._replace(quantity=change.quantity * times) for change in sums]


def read_coins_and_reason(text: str) -> tuple[list[CoinChange], str | None]:
    """Only a sum with a coin, and a sign or a word for one, may have a reason."""
    text = with_digits_grouped(text)
    folded = normalise(text.replace("，", ", ")).strip()
    tokens = tokenise(folded)
    if _BEING_PAID.search(names.simplified(folded)) and not re.search("[-+=]", folded):
        raise InputError("coins-and-words")
    for stated, times, reason in chain(
        _readings(folded, tokens), _readings_after_a_verb(folded, tokens)
    ):
        with suppress(InputError):
            return _times_over(read_coins(stated), times), read_name(reason)
    if _SUM_TIMES.search(folded):
        raise InputError("coins-and-words")
    try:
        return read_coins(text), None
    except InputError as error:
        if error.key == "unknown-name" and _sums_start(tokens) is not None:
            raise InputError("coins-and-words") from None
        raise


def without_direction(text: str) -> str:
    """The name in `to Mira`, `ミラへ` or `给米拉`."""
    return _DIRECTION.sub("", text).strip()
