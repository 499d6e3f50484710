"""Using things up: a piece at a time, or a charge at a time."""

from collections.abc import Sequence
from fractions import Fraction

from rules.core.catalogue import BOOK, Catalogue
from rules.core.errors import InputError
from rules.gear.drawing import draw
from rules.gear.holder import AnyHolder
from rules.gear.item import Item
from rules.gear.pieces import remove_pieces
from rules.gear.price_tables import SORTS

_KITS = ("antidote", "disguise", "healers", "midwifes", "symptom", "veterinarians")
# What a new one has, of those that are worth the less for each that is spent.
FULL_CHARGES = {
    **dict.fromkeys(("wand", "ring-of-the-ram", "gem-of-brightness"), 50),
    **{f"{kit}-kit": 10 for kit in _KITS},
}
_IN_A_STAFF = 10


def full_charges(key: str) -> int | None:
    """Those of a new wand, staff, kit or the like."""
    is_a_staff = key == "magic-staff" or key.startswith("staff-of-")
    return _IN_A_STAFF if is_a_staff else FULL_CHARGES.get(key)


def charges_in(item: Item) -> int | None:
    """Those left in one piece. One that states none is full."""
    return full_charges(item.key or "") if item.charges is None else item.charges


def worth_charges(item: Item) -> int | None:
    """Its charges, if it is worth the less for each that is spent."""
    return charges_in(item) if item.key in FULL_CHARGES else None


def can_be_used(item: Item, catalogue: Catalogue) -> bool:
    """Whether it has charges, or is gone after one use.

    What the book lacks is taken to be, unless it is worn, wielded or filled.
    """
    if charges_in(item) is not None:
        return True
    if item.key in BOOK.gear:
        return item.key in SORTS["consumable"] or item.key in SORTS["ammunition"]
    row = catalogue.gear.get(item.key or "")
    return not (item.armor or item.slot or item.modifiers or (row and row.kind))


def after_uses(item: Item, count: int) -> Item:
    """With that many charges spent, or all that it has. A stated worth falls as the book's does."""
    held = charges_in(item)
    if not (held and count):
        return item
    left = max(held - count, 0)
    is_worth_less = item.worth is not None and item.key in FULL_CHARGES
    share = Fraction(left, held) if is_worth_less else 1
    return item.but(charges=left, worth=item.worth and item.worth * share)


def _spend_charges(holder: AnyHolder, lines: Sequence[Item], count: int) -> tuple[AnyHolder, int]:
    """From the emptiest piece that has enough."""
    charged = [(charges_in(item) or 0, item) for item in lines]
    enough = [(held, item) for held, item in charged if held >= count]
    if not enough:
        most = max(held for held, _ in charged)
        raise InputError("too-few-charges", item=lines[0].label, held=most)
    held, item = min(enough, key=lambda pair: (pair[1].loot, pair[0]))
    spent = after_uses(item, count)
    return _changing_one(holder, item, charges=spent.charges, worth=spent.worth), held - count


def _changing_one(holder: AnyHolder, item: Item, **changes: object) -> AnyHolder:
    inventory = holder.inventory()
    inventory.split(item.line)
    inventory.change(item.line, **changes)
    return holder.keeping(inventory)


def use(
    holder: AnyHolder, lines: Sequence[Item], count: int, catalogue: Catalogue
) -> tuple[AnyHolder, int]:
    """The holder once `count` charges or pieces of like lines are spent, and how many remain."""
    first = lines[0]
    if charges_in(first) is not None:
        return _spend_charges(holder, lines, count)
    if not can_be_used(first, catalogue):
        raise InputError("not-used-up", "item", item=first.label)
    if first.making and first.making.other_spells:
        raise InputError("several-spells", item=first.label)
    return remove_pieces(holder, draw(lines, count)), sum(item.quantity for item in lines) - count


def tally_uses(holder: AnyHolder, item: Item, count: int) -> AnyHolder:
    """Count charges as spent of an unidentified piece, without a word of how many it has."""
    return _changing_one(holder, item, uses=item.uses + count)
