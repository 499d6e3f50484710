"""What an item is worth, and why."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from rules.core.catalogue import BOOK, Catalogue
from rules.core.rows import GearRow
from rules.gear.arms_prices import arms_price
from rules.gear.charges import FULL_CHARGES
from rules.gear.item import Item
from rules.gear.making import Making
from rules.gear.price_tables import SORTS, VARIANTS
from rules.gear.spell_prices import SPELL_HOLDERS, spell_price
from rules.gear.working import Price, PricePart

_WHEN_BROKEN = Fraction(3, 4)
_AS_LISTED = Making()
# A thing with a name of its own, and no making, may be anything of its kind.
_ANYHOW = Making(unexplained=True)


def _variant_price(variants: dict[str, int], making: Making) -> Price:
    """One that is not said to be any of them is worth at least the cheapest."""
    for variant in (*making.marks, f"+{making.bonus}", "standard"):
        if variant in variants:
            gold = Fraction(variants[variant])
            return Price((PricePart("listed", gold),), making.unexplained)
    return Price((PricePart("listed", Fraction(min(variants.values()))),), is_floor=True)


def _gear_price(row: GearRow, listed: PricePart, making: Making) -> Price:
    """Of anything but arms, for which no material or ability has a price."""
    is_floor = making.unexplained or bool(making.marks)
    if row.grades and (cost := row.cost_at(making.bonus or row.grades[0])) is not None:
        return Price((PricePart("grade", cost / row.bundle),), is_floor)
    if making.feet and row.feet:
        listed = PricePart("length", listed.gold * making.feet / row.feet)
    return Price((listed,), is_floor or bool(making.bonus))


def _when_new(key: str, making: Making, catalogue: Catalogue) -> Price | None:
    row = catalogue.gear[key]
    if key in SPELL_HOLDERS:
        return spell_price(key, making)
    if key in VARIANTS:
        return _variant_price(VARIANTS[key], making)
    if row.cost is None:
        return None
    listed = PricePart("listed", row.cost / row.bundle)
    if making is _AS_LISTED and not row.grades:
        return Price((listed,))
    is_arms = row.kind == "weapon" or key in catalogue.armor
    if is_arms and key not in SORTS["magic"]:
        return arms_price(key, listed, making, catalogue)
    return _gear_price(row, listed, making)


def price(item: Item, catalogue: Catalogue = BOOK) -> Price | None:
    """What one piece is worth: as stated, or else by the book. None is unknown."""
    if item.worth is not None:
        return Price((PricePart("stated", item.worth),))
    if item.key is None or item.key not in catalogue.gear:
        return None
    if item.key in SORTS["trade-goods"] and (cost := catalogue.gear[item.key].cost):
        is_floor = bool(item.making and item.making.unexplained)
        return Price((PricePart("listed", cost * item.weight),), is_floor)
    making = item.making or (_ANYHOW if item.name else _AS_LISTED)
    is_broken = "broken" in making.marks
    if is_broken:
        making = making.but(marks=tuple(mark for mark in making.marks if mark != "broken"))
    each = _when_new(item.key, making, catalogue)
    full = FULL_CHARGES.get(item.key)
    if each and full and item.charges is not None and item.charges != full:
        each = each.times(Fraction(item.charges, full), "charges", item.charges, full)
        each = replace(each, breach="charges") if item.charges > full else each
    return each.times(_WHEN_BROKEN, "broken") if each and is_broken else each


def has_full_price(item: Item, catalogue: Catalogue = BOOK) -> bool:
    """Whether all that bears on its price is known."""
    each = price(item, catalogue)
    return each is not None and not each.is_floor


def total_worth(items: Iterable[Item], catalogue: Catalogue = BOOK) -> Fraction:
    """The gp that some lines are worth. What has no known price counts as nothing."""
    total = Fraction(0)
    for item in items:
        if each := price(item, catalogue):
            total += each.gold * item.quantity
    return total
