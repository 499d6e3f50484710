"""One change to a bare tuple of gear, which knows no numbers but those in it.

`Holder.with_gear` takes the result, and sees that no number is used twice.
"""

from collections.abc import Sequence
from typing import Any

from rules.gear.inventory import Inventory
from rules.gear.item import Item
from rules.gear.packing import Gear


def add_item(gear: Gear, item: Item, contents: Sequence[Item] = ()) -> Gear:
    """Add a line, or swell a like one. `contents` lie in `item`, containers first."""
    inventory = Inventory(gear)
    inventory.add(item, contents)
    return inventory.gear


def change_item(gear: Gear, line: int, **changes: Any) -> Gear:
    """Change some fields of a line.

    Wearing a thing picks it up and unpacks it; packing or dropping it takes it off.
    """
    inventory = Inventory(gear)
    inventory.change(line, **changes)
    return inventory.gear


def remove_item(gear: Gear, line: int, quantity: int | None = None) -> Gear:
    """Remove some or all of a line. What a container held stays behind, where it was."""
    inventory = Inventory(gear)
    inventory.remove(line, quantity)
    return inventory.gear


def add_gear(gear: Gear, more: Gear) -> Gear:
    """Add a whole list, containers and all. What is already worn stays on."""
    inventory = Inventory(gear)
    inventory.add_all(more)
    return inventory.gear
