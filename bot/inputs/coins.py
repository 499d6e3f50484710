"""Changes to a purse: `+30 sp`, `-5 gp 3 sp`, `=120`."""

import re
from collections.abc import Iterator
from typing import cast

from bot.inputs import names
from bot.inputs.lists import split_list
from bot.inputs.quantities import NUMERAL, normalise, read_number
from rules.core import limits
from rules.core.errors import InputError, require_range
from rules.gear.coins import CoinChange, Sign
from rules.gear.item import COINS

_COIN_FIRST = re.compile(r"([^\x00-\x7f]+) ?([0-9][0-9,]*)")
_COIN_CHANGE = re.compile(rf"\s*(?P<sign>[-+=]?)\s*(?P<number>{NUMERAL})\s*(?P<coin>[^-+=0-9]*)")


def _number_first(entry: str) -> str:
    """`金貨30枚` as `30金貨`."""
    text = normalise(entry).replace("枚", " ").strip()
    if _COIN_FIRST.match(text.lstrip("-+= ")):
        return _COIN_FIRST.sub(r"\2\1", text)
    return text


def _amounts_in(entry: str) -> Iterator[tuple[str, int, str]]:
    """Each with its sign if it has one, its count and its coin."""
    rest = _number_first(entry)
    while rest:
        found = _COIN_CHANGE.match(rest)
        count = read_number(found["number"]) if found else None
        if not found or count is None or count.denominator != 1:
            raise InputError("not-coins", text=entry)
        require_range(None, count, 0, limits.QUANTITY)
        coin = names.require(found["coin"].strip() or "gp", "item", among=COINS)
        yield found["sign"], int(count), coin
        rest = rest[found.end() :]


def read_coins(text: str) -> list[CoinChange]:
    """A sign carries on to the amounts after it, so `-5 gp 3 sp` spends both. No coin is gold."""
    changes = []
    sign: Sign = "+"
    for entry in split_list(text, decimals=True):
        for typed_sign, count, coin in _amounts_in(entry):
            sign = cast(Sign, typed_sign or sign)
            changes.append(CoinChange(sign, count, coin))
    return changes
