"""What another tool's name for an item stands for in the catalogue."""

from contextlib import suppress
from fractions import Fraction

from bot.formats.draft import Remark
from bot.inputs import item_names
from bot.inputs.item_making import item_of
from rules import Catalogue, InputError, Item, Size, catalogue_item
from rules.gear.item import COINS


def _likeness(
    item: Item, name: str, weight: Fraction | None, catalogue: Catalogue
) -> Remark | None:
    """A loose match is worth a remark if any figure was taken from it."""
    is_loose = item_names.identify(name, catalogue) is None
    lends_figures = weight is None or item.armor
    return "assumed-likeness" if is_loose and lends_figures else None


def identify(
    name: str, size: Size, weight: Fraction | None, catalogue: Catalogue
) -> tuple[Item, Remark | None]:
    """One of the item, and what had to be assumed. A stated `weight` always stands."""
    if not name:
        raise InputError("empty")
    as_named = Item(name=name).but(weight=weight or Fraction(0))  # refuses one out of range
    unweighed: Remark | None = "assumed-weightless" if weight is None else None
    identity = item_names.identify(name, catalogue, loosely=True)
    if identity is None:
        return as_named, unweighed
    if identity.key in COINS and weight not in {None, 0, catalogue_item(identity.key).weight}:
        return as_named, None  # a bar of gold, not a coin
    if catalogue.gear[identity.key].weight is None:
        return item_of(identity, name, size, as_named.weight, catalogue), unweighed
    with suppress(InputError):
        item = item_of(identity, name, size, weight, catalogue)
        return item, _likeness(item, name, weight, catalogue)
    # Its bonus is not one that the book has, and the sheet's totals will count it anyway.
    item = catalogue_item(identity.key, size, weight=weight, catalogue=catalogue)
    return item.but(name=name, modifiers=()), None


def weight_of_one(
    name: str, count: Fraction | int, weight: Fraction, size: Size, catalogue: Catalogue
) -> Fraction | None:
    """Where the book shows whether a weight is for one piece, for a bundle or for them all."""
    with suppress(InputError):
        item, _ = identify(name, size, None, catalogue)
        bundle = catalogue.gear[item.key].bundle if item.key else 1
        if weight in {item.weight, item.weight * bundle, item.weight * count}:
            return item.weight
    return None
