"""Gaining and spending coins, with change made where it is needed."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from rules.core.errors import InputError, Term
from rules.gear.drawing import Drawn, draw
from rules.gear.holder import AnyHolder
from rules.gear.inventory import Inventory
from rules.gear.item import COINS, catalogue_item
from rules.gear.packing import Gear

COPPERS = dict(zip(COINS, (1000, 100, 10, 1), strict=True))

Sign: TypeAlias = Literal["+", "-", "="]


class CoinChange(NamedTuple):
    """Coins of one kind to gain, to spend, or to come to hold."""

    sign: Sign
    quantity: int
    coin: str


def purse_of(gear: Gear) -> dict[str, int]:
    """How many coins of each kind there are, wherever they are packed."""
    return {coin: sum(item.quantity for item in gear if item.key == coin) for coin in COINS}


def draw_coins(gear: Gear, coin: str, count: int) -> Drawn:
    """The lines that so many coins of one kind come from."""
    return draw([item for item in gear if item.key == coin], count)


def _after_paying(purse: dict[str, int], coin: str, count: int) -> dict[str, int]:
    """In that coin first, then by breaking larger ones, and then in smaller ones."""
    owed = count * COPPERS[coin]
    worth = sum(held * COPPERS[kind] for kind, held in purse.items())
    if worth < owed:
        raise InputError("not-enough", item=Term("item", coin), held=worth // COPPERS[coin])
    place = COINS.index(coin)
    larger = COINS[:place]
    smaller = COINS[place + 1 :]
    left = dict(purse)
    for paying in (coin, *reversed(larger), *smaller):
        needed = ceil(Fraction(owed, COPPERS[paying]))
        paid = min(left[paying], max(needed, 0))
        left[paying] -= paid
        owed -= paid * COPPERS[paying]
    overpaid = -owed
    for change in ("gp", "sp", "cp"):
        given, overpaid = divmod(overpaid, COPPERS[change])
        left[change] += given
    return left


def _purse_after(purse: dict[str, int], change: CoinChange) -> dict[str, int]:
    if change.sign == "-":
        return _after_paying(purse, change.coin, change.quantity)
    kept = purse[change.coin] if change.sign == "+" else 0
    return purse | {change.coin: kept + change.quantity}


def _make(change: CoinChange, inventory: Inventory) -> None:
    purse = purse_of(inventory.gear)
    for coin, count in _purse_after(purse, change).items():
        gained = count - purse[coin]
        if gained > 0:
            inventory.add(catalogue_item(coin, quantity=gained))
        elif gained < 0:
            for item, spent in draw_coins(inventory.gear, coin, -gained):
                inventory.remove(item.line, spent)


def change_coins(holder: AnyHolder, changes: Sequence[CoinChange]) -> AnyHolder:
    """The holder once it has gained, spent or come to hold those coins, each in turn."""
    inventory = holder.inventory()
    for change in changes:
        _make(change, inventory)
    return holder.keeping(inventory)
