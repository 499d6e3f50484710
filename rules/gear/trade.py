"""What some things cost or fetch, in whole coppers."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from rules.core.catalogue import BOOK, Catalogue
from rules.core.errors import InputError
from rules.gear.coins import COPPERS
from rules.gear.drawing import Drawn
from rules.gear.item import Item, is_weapon
from rules.gear.making import Making
from rules.gear.price_tables import SORTS
from rules.gear.prices import price

_HALF = Fraction(1, 2)
_WHOLE = Fraction(1)
# Gear of up to so many gold pieces is art, if it is described and is worth so many times that.
_CHEAP = 20
_DEARER_AS_ART = 10


class Terms(NamedTuple):
    """At most one of: the whole sum, a `share` of the book's price, and a sum for `each` piece.

    With none of those, a `markup` is the share by which the usual price is raised, or cut.
    """

    coppers: int | None = None
    share: Fraction | None = None
    each: int | None = None
    markup: Fraction = Fraction(0)

    @property
    def go_by_the_book(self) -> bool:
        return self.coppers is None and self.each is None


class Lot(NamedTuple):
    """Some pieces of a line, and what they come to. Under a whole sum they have no figure.

    `share` is how much of their price that is.
    """

    item: Item
    pieces: int
    coppers: int | None = None
    share: Fraction | None = None


class Deal(NamedTuple):
    """Some lots, and the sum that changes hands."""

    lots: list[Lot]
    coppers: int


def _only_shares_a_name(item: Item) -> bool:
    """A bronze bell worth 300 gp is not the book's bell. Arms and spellbooks are what they seem."""
    row = BOOK.gear.get(item.key or "")
    if row is None or not row.cost or item.making is None or item.worth is None:
        return False
    if is_weapon(item) or item.armor or item.key in SORTS["spellbook"]:
        return False
    return row.cost <= _CHEAP and row.cost * _DEARER_AS_ART <= item.worth


def is_valuable(item: Item) -> bool:
    """Whether it is a gem, art or trade goods, as any plain thing is that the book lacks."""
    making = item.making or Making()
    if making.bonus or "magic" in making.marks:
        return False
    if item.key is None:
        return not (item.armor or item.modifiers or item.charges is not None)
    # A jeweled dagger with a stated worth is a work of art, and a silver one a weapon.
    precious = {"other"} if is_weapon(item) else {"other", "silver"}
    is_art = item.key == "ring" or (
        item.worth is not None and not precious.isdisjoint(making.marks)
    )
    if is_art or _only_shares_a_name(item):
        return True
    return item.key in SORTS["valuable"] or item.key in SORTS["trade-goods"]


def _usual_share(item: Item) -> Fraction:
    return _WHOLE if is_valuable(item) else _HALF


def resale(item: Item, catalogue: Catalogue) -> Fraction:
    """The coppers that one piece would sell for, as far as its price is known."""
    each = price(item, catalogue)
    return each.gold * _usual_share(item) * COPPERS["gp"] if each else Fraction(0)


def _deal(
    drawn: Drawn,
    terms: Terms,
    usual_share: Callable[[Item], Fraction],
    rounded: Callable[[Fraction], int],
    catalogue: Catalogue,
) -> Deal:
    lots = []
    for item, count in drawn:
        if item.is_coin:
            raise InputError("coins-not-traded", "item")
        if not terms.go_by_the_book:
            lots.append(Lot(item, count, terms.each and terms.each * count))
            continue
        each = price(item, catalogue)
        if each is None or each.is_floor:
            raise InputError("no-price", item=item.label)
        share = usual_share(item) * (1 + terms.markup) if terms.share is None else terms.share
        lots.append(Lot(item, count, rounded(each.gold * count * share * COPPERS["gp"]), share))
    return Deal(lots, terms.coppers or sum(lot.coppers or 0 for lot in lots))


def purchase(drawn: Drawn, terms: Terms, catalogue: Catalogue) -> Deal:
    """At the book's price unless the terms say otherwise. Each line is rounded up."""
    return _deal(drawn, terms, lambda _item: _WHOLE, ceil, catalogue)


def sale(drawn: Drawn, terms: Terms, catalogue: Catalogue) -> Deal:
    """At half, or valuables at full, unless the terms say otherwise. Each line is rounded down."""
    return _deal(drawn, terms, _usual_share, floor, catalogue)
