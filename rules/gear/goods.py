"""What a holder gained and lost, whatever was only packed, worn or restacked meanwhile."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rules.gear.charges import charges_in
from rules.gear.coins import COPPERS, gold_of
from rules.gear.packing import Gear


class Goods(NamedTuple):
    """The `pieces` of one thing that came, and the `charges` in them all. A loss is below zero."""

    key: str | None
    name: str
    pieces: int
    charges: int

    @property
    def is_coin(self) -> bool:
        return self.key in COPPERS


def goods_between(before: Gear, after: Gear) -> list[Goods]:
    """All that came and went. A thing that is renamed has gone, and another has come.

    What is unidentified is taken to have had no charges, so that only its uses show.
    """
    pieces = Counter[tuple[str | None, str]]()
    charges = Counter[tuple[str | None, str]]()
    for sign, gear in ((-1, before), (1, after)):
        for item in gear:
            pieces[item.key, item.name] += sign * item.quantity
            if held := charges_in(item) or -item.uses:
                charges[item.key, item.name] += sign * item.quantity * held
    return [
        Goods(*thing, count, charges[thing])
        for thing, count in pieces.items()
        if count or charges[thing]
    ]


def gold_in(goods: Iterable[Goods]) -> Fraction:
    """What the coins among them come to, in gp."""
    coppers = sum(COPPERS.get(line.key or "", 0) * line.pieces for line in goods)
    return gold_of(coppers)
