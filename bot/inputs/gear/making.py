"""The item that a name stands for, with the weight and figures that its making gives it."""

import re
from contextlib import suppress
from fractions import Fraction

from bot.inputs import names
from bot.inputs.gear.entries import Entry
from bot.inputs.gear.naming import Identity
from bot.inputs.gear.phrases import identify
from bot.inputs.gear.spells import bonus_in, caster_level_in, read_spell_name, split_charges
from bot.inputs.gear.tokens import mentions, tokenise
from bot.inputs.gear.variants import variant_in
from rules import BOOK, ArmorCategory, Catalogue, InputError, Item, Size, Term, catalogue_item
from rules.core import limits
from rules.core.tables import SIZES
from rules.gear.arms_prices import suits
from rules.gear.charges import full_charges
from rules.gear.item import COINS
from rules.gear.making import MOST_MARKS, Making
from rules.gear.price_tables import MATERIALS
from rules.gear.prices import price
from rules.gear.spell_prices import SPELL_HOLDERS

_MASTERWORK_MATERIALS = {"masterwork"} | {
    key for key, material in MATERIALS.items() if material.masterwork and key != "mithral"
}
_METALS = {"mithral", "adamantine"}
# A bare `light shield` is wooden, unless it is said to be of metal.
_IN_METAL = {
    "light-wooden-shield": "light-steel-shield",
    "heavy-wooden-shield": "heavy-steel-shield",
}
_DARKWOOD_EASES = 2
_UNSIGNED_NUMBER = re.compile(r"(?<!\+)\d")


def _weighed(item: Item, identity: Identity, size: Size, catalogue: Catalogue) -> Fraction:
    weight = item.weight
    row = catalogue.gear[identity.key]
    marks = identity.marks
    if "darkwood" in marks and suits(MATERIALS["darkwood"], identity.key, marks, catalogue):
        weight /= 2
    if "spiked" in marks and item.armor:
        spikes = "shield-spikes" if item.armor.category == ArmorCategory.SHIELD else "armor-spikes"
        weight += (BOOK.gear[spikes].weight or 0) * SIZES[size].arms
    return weight * identity.feet / row.feet if identity.feet and row.feet else weight


def _with_chosen_scores(item: Item, identity: Identity, chosen: int) -> Item:
    modifiers = tuple(modifier for modifier in item.modifiers if modifier.target in identity.scores)
    if len(modifiers) != chosen:
        scores = tuple(Term("ability", modifier.target) for modifier in item.modifiers[:chosen])
        raise InputError("item-needs-scores", text=item.name, scores=scores)
    return item.but(modifiers=modifiers)


def _in_darkwood(item: Item) -> Item:
    """A shield's check penalty is eased, in place of what masterwork would do."""
    if item.armor is None or item.armor.category != ArmorCategory.SHIELD:
        return item
    eased = min((item.armor.check_penalty or 0) + _DARKWOOD_EASES, 0)
    return item.but(armor=item.armor.but(check_penalty=eased, masterwork=False))


def _making(identity: Identity, name: str, size: Size | None) -> Making:
    if identity.key in SPELL_HOLDERS:
        spells, maker, _ = read_spell_name(name)
        if len(spells) > 1 and identity.key != "scroll":
            spells = ()
        return Making(
            spell=next(iter(spells), None),
            other_spells=spells[1:],
            maker=maker,
            caster_level=caster_level_in(name),
            bonus=bonus_in(name),
            unexplained=identity.has_unread_words,
        )
    if variant := variant_in(name, identity.key):
        broken = ("broken",) if "broken" in identity.marks else ()
        return Making(marks=(variant, *broken), unexplained=identity.has_unread_words)
    marks = [mark for mark in dict.fromkeys(identity.marks) if mark != "ordinary"]
    return Making(
        bonus=identity.bonus,
        other_end=identity.other_end,
        rating=identity.rating,
        marks=tuple(marks[:MOST_MARKS]),
        size=size,
        feet=min(identity.feet, Fraction(limits.FEET)) if identity.feet else None,
        unexplained=identity.unexplained or identity.has_unread_words or len(marks) > MOST_MARKS,
    )


def _name_and_charges(name: str, item: Item) -> tuple[str, int | None]:
    full = full_charges(item.key or "")
    if not (full or _UNSIGNED_NUMBER.search(name)):
        return name, None
    return split_charges(name, full)


def with_charges_read(item: Item) -> Item:
    """With any charges that its name states taken out of that, and into their field."""
    name, charges = _name_and_charges(item.name, item)
    return item if charges is None else item.but(name=name, charges=charges)


def recognised(item: Item, size: Size = Size.MEDIUM, catalogue: Catalogue = BOOK) -> Item:
    """With the making and the charges that its name gives it, if that names its kind of thing."""
    item = with_charges_read(item)
    identity = identify(item.name, catalogue, loosely=True) if item.name else None
    if identity is None or item.key not in {identity.key, _IN_METAL.get(identity.key)}:
        return item
    is_arms = catalogue.gear[identity.key].sizing == "arms"
    size = identity.size or (Size.LARGE if fits_beasts(identity) else size)
    return item.but(making=_making(identity, item.name, size if is_arms else None))


def _made_item(
    identity: Identity,
    name: str,
    size: Size,
    weight: Fraction | None,
    catalogue: Catalogue,
    quantity: int,
) -> Item:
    marks = set(identity.marks)
    size = identity.size or size
    key = _IN_METAL.get(identity.key, identity.key) if marks & _METALS else identity.key
    row = catalogue.gear[key]
    item = catalogue_item(
        key,
        size,
        quantity,
        weight=None if key in COINS else weight,
        mithral="mithral" in marks,
        masterwork=bool(identity.bonus or marks & _MASTERWORK_MATERIALS),
        grade=identity.bonus,
        catalogue=catalogue,
    )
    if row.grades and identity.bonus is None:
        name = f"{name[: limits.NAME_LENGTH - 3]} +{row.grades[0]}"
    elif identity.plain:
        return item
    if weight is None:
        weight = _weighed(item, identity, size, catalogue)
        if key == "waterskin" and mentions(tokenise(name), "nothing"):
            weight /= 2  # the book weighs it full
    name, charges = _name_and_charges(name, item)
    making = _making(identity, name, size if row.sizing == "arms" else None)
    item = item.but(name=name, weight=weight, charges=charges, making=making)
    if "darkwood" in marks:
        item = _in_darkwood(item)
    return _with_chosen_scores(item, identity, row.chosen) if row.chosen else item


def item_of(
    identity: Identity,
    name: str,
    size: Size,
    weight: Fraction | None,
    catalogue: Catalogue,
    quantity: int = 1,
) -> Item:
    """For an owner of `size`, under its name as typed. A stated `weight` of one piece stands.

    A table's own item states its worth, since it may outlive its entry.
    """
    item = _made_item(identity, name, size, weight, catalogue, quantity)
    each = price(item, catalogue) if item.key in catalogue.added.get("gear", ()) else None
    return item.but(worth=each.gold) if each and not each.is_floor else item


def fits_beasts(identity: Identity | None) -> bool:
    """Whether it is barding or horseshoes."""
    return bool(identity and ("barding" in identity.marks or "horseshoes" in identity.key))


def is_for_beasts(name: str, catalogue: Catalogue) -> bool:
    """`fits_beasts`, of a name."""
    return fits_beasts(identify(name, catalogue, loosely=True))


def printed_figure(
    identity: Identity | None,
    measure: str,
    stated: Fraction,
    count: Fraction | int,
    size: Size,
    catalogue: Catalogue,
    name: str = "?",
) -> Fraction | None:
    """The book's `weight` or `worth` of one piece, if `stated` is that of one, a bundle or all."""
    if identity is None:
        return None
    with suppress(InputError):
        item = item_of(identity, name, size, None, catalogue)
        each = price(item, catalogue)
        printed = item.weight if measure == "weight" else each.gold if each else None
        bundle = catalogue.gear[identity.key].bundle
        if printed and stated in {printed, printed * bundle, printed * count}:
            return printed
    return None


def figures_of_one(
    entry: Entry, count: int, size: Size, catalogue: Catalogue
) -> tuple[dict[str, Fraction], bool]:
    """The weight and worth that it states, and whether either may be for all and not for each."""
    figures = {}
    has_two_readings = False
    for figure in filter(None, (entry.weight, entry.worth)):
        amount = figure.amount / count if figure.each is False else figure.amount
        if figure.each is None and amount and count > 1:
            printed = printed_figure(
                entry.identity, figure.measure, amount, count, size, catalogue, entry.name
            )
            has_two_readings = has_two_readings or printed is None
            amount = printed or amount
        figures[str(figure.measure)] = amount
    return figures, has_two_readings


def unknown_item(name: str, catalogue: Catalogue) -> InputError:
    """The error for a name that stands for nothing, with its near misses or the name it ends in."""
    near = names.near_misses(name.strip("+0123456789 "), "item", catalogue=catalogue)
    if not near and " of " not in name:
        last = tokenise(name, catalogue)[-1:]
        near = tuple(Term("item", word.roles["item"]) for word in last if word.plays("item"))
    return InputError("item-needs-weight", text=name, suggestions=near)


def make_item(
    name: str, size: Size, weight: Fraction | None = None, catalogue: Catalogue = BOOK
) -> Item:
    """A catalogue item made to fit its owner. An unknown name needs a weight."""
    if identity := identify(name, catalogue):
        return item_of(identity, name, size, weight, catalogue)
    if weight is None:
        raise unknown_item(name, catalogue)
    return with_charges_read(Item(name=name, weight=weight))
