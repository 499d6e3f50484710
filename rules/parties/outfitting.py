"""Giving a character new gear, and what of it is put on."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

from rules.core.modifiers import needs_wearing
from rules.gear import pieces
from rules.gear.drawing import Drawn
from rules.gear.holder import Holder, move
from rules.gear.item import Item
from rules.gear.packing import Gear, room_in, slot_of, worn_items
from rules.parties.character import Character


def _would_wear(gear: Gear, item: Item) -> bool:
    """Whether a new item is put on unasked: armor or a magic item, where there is room."""
    if item.quantity > 1 or item.inside is not None:
        return False
    if slot := slot_of(item):
        return sum(slot_of(old) == slot for old in worn_items(gear)) < room_in(slot)
    if needs_wearing(item.modifiers):
        return not any(old.key == item.key and old.name == item.name for old in worn_items(gear))
    return False


def outfit(
    owner: Character, items: Sequence[Item], worn: bool | None, for_beasts: Container[int] = ()
) -> tuple[Character, list[Item]]:
    """The owner with more gear, and the items as they went in, each with the line that it is on.

    With no `worn`, a person puts on armor and magic items, and a beast only those whose
    places in `items` are listed as `for_beasts`.
    """
    inventory = owner.inventory()
    added = []
    for place, item in enumerate(items):
        suits_the_owner = (place in for_beasts) == owner.is_beast
        unasked = suits_the_owner and _would_wear(inventory.gear, item)
        placed = item.but(worn=unasked if worn is None else worn)
        line = inventory.add(placed)
        added.append(placed.model_copy(update={"line": line}))
    return owner.keeping(inventory), added


def add_items(
    owner: Character, items: Sequence[Item], worn: bool | None, for_beasts: Container[int] = ()
) -> tuple[Gear, list[Item]]:
    """`outfit`, for bare gear."""
    owner, added = outfit(owner, items, worn, for_beasts)
    return owner.gear, added


def edit_pieces(
    gear: Gear, lines: Sequence[Item], count: int | None, changes: Mapping[str, Any]
) -> tuple[Gear, list[Item]]:
    """`pieces.edit_pieces`, for bare gear."""
    holder, edited = pieces.edit_pieces(Holder(gear=gear), lines, count, changes)
    return holder.gear, edited


def remove_pieces(gear: Gear, drawn: Drawn) -> Gear:
    """`pieces.remove_pieces`, for bare gear."""
    return pieces.remove_pieces(Holder(gear=gear), drawn).gear


def give_pieces(giver: Gear, receiver: Gear, drawn: Drawn) -> tuple[Gear, Gear]:
    """`move`, for bare gear."""
    gave, took = move(Holder(gear=giver), Holder(gear=receiver), drawn)
    return gave.gear, took.gear
