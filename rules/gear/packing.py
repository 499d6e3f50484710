"""A character's gear as a whole: what holds what, and what it all weighs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from rules.core import limits
from rules.core.enums import ArmorCategory
from rules.core.errors import InputError, Pounds
from rules.core.rulings import BY_THE_BOOK, HouseRules
from rules.creatures.creature import Armor
from rules.gear.item import Item

Gear: TypeAlias = tuple[Item, ...]

_ZERO = Fraction(0)


@dataclass(frozen=True)
class GearWeight:
    """Pounds of gear.

    `borne` counts toward the load. `pulled` is carts with their contents; None with no cart.
    """

    borne: Fraction
    pulled: Fraction | None


def total_of(amounts: Iterable[tuple[Fraction, int]]) -> Fraction:
    """The sum of some amounts, each so many times. Whole numbers add far faster than fractions."""
    numerators: defaultdict[int, int] = defaultdict(int)
    for amount, times in amounts:
        numerators[amount.denominator] += amount.numerator * times
    return sum((Fraction(above, below) for below, above in numerators.items()), _ZERO)


class Packing:
    """An index of which lines lie inside which."""

    def __init__(self, gear: Sequence[Item], house: HouseRules = BY_THE_BOOK) -> None:
        self.house = house
        self._inside: defaultdict[int | None, list[Item]] = defaultdict(list)
        for item in gear:
            self._inside[item.inside].append(item)

    def contents(self, line: int | None) -> Sequence[Item]:
        """What lies directly in a container, or for None, in none."""
        return self._inside.get(line, ())

    def walk(self, line: int | None = None, depth: int = 0) -> Iterator[tuple[Item, int]]:
        """Each line and its depth, containers before their contents."""
        for item in self.contents(line):
            if depth > limits.NESTING:
                raise InputError("nested-too-deep", "container", limit=limits.NESTING)
            yield item, depth
            yield from self.walk(item.line, depth + 1)

    def carried(self, line: int | None = None) -> Iterator[Item]:
        """Each line that is carried, at any depth."""
        for item in self.contents(line):
            if item.carried:
                yield item
                yield from self.carried(item.line)

    def weight_each(self, item: Item) -> Fraction:
        """The weight of one piece, which for coins depends on the house rule."""
        return item.weight if self.house.coin_weight or not item.is_coin else _ZERO

    def held_by(self, line: int | None) -> Fraction:
        """The weight of a container's contents before it lightens them."""
        return self.weight_of_all(item for item in self.contents(line) if item.carried)

    def weight_of(self, item: Item) -> Fraction:
        """A line with its contents, as felt from outside."""
        own = self.weight_each(item) * item.quantity
        if item.line not in self._inside:
            return own
        return own + max(self.held_by(item.line) * (1 - item.lightens) - item.lightens_by, _ZERO)

    def weight_of_all(self, items: Iterable[Item]) -> Fraction:
        """Some lines with their contents, as felt from outside."""
        amounts = []
        for item in items:
            if item.line in self._inside:
                amounts.append((self.weight_of(item), 1))
            else:
                amounts.append((self.weight_each(item), item.quantity))
        return total_of(amounts)


def weigh(gear: Gear, house: HouseRules = BY_THE_BOOK) -> GearWeight:
    """What all of a character's gear weighs."""
    packing = Packing(gear, house)
    outermost = [item for item in packing.contents(None) if item.carried]
    borne = packing.weight_of_all(item for item in outermost if not item.pulled)
    carts = [item for item in outermost if item.pulled]
    return GearWeight(borne, packing.weight_of_all(carts) if carts else None)


def worn_items(gear: Gear) -> list[Item]:
    """What is on the body, and so counts as armor or gives its bonus."""
    return [item for item in gear if item.worn and item.carried and item.inside is None]


def carried_vehicles(gear: Gear) -> list[Item]:
    """The carts and wagons that have not been left behind."""
    return [item for item in gear if item.pulled and item.carried]


def armor_slot(item: Item) -> str | None:
    """`armor`, `shield`, or None for anything else."""
    if item.armor is None:
        return None
    return "shield" if item.armor.category == ArmorCategory.SHIELD else "armor"


def slot_of(item: Item) -> str | None:
    """The place on the body that it takes while worn, if it takes one."""
    return armor_slot(item) or item.slot


def room_in(slot: str) -> int:
    """How many things can be worn there at once."""
    return 2 if slot == "ring" else 1


def worn_armor(gear: Gear) -> dict[str | None, Armor | None]:
    """By slot: `armor` and `shield`."""
    return {armor_slot(item): item.armor for item in worn_items(gear) if item.armor}


def spare_lines(gear: Gear) -> int:
    """How many more lines it may have. Coins need none."""
    return limits.GEAR_LINES - sum(not item.is_coin for item in gear)


def is_full(gear: Gear) -> bool:
    """Whether it can take no new line but coins."""
    return len(gear) >= limits.GEAR_LINES and not spare_lines(gear)


def check_structure(gear: Gear) -> None:
    """Refuse gear that is too long, or in which a container is missing or inside itself."""
    coins = sum(item.is_coin for item in gear)
    if max(coins, len(gear) - coins) > limits.GEAR_LINES:
        raise InputError("too-many-lines", limit=limits.GEAR_LINES)
    distinct = len({item.line for item in gear}) == len(gear)
    nested = any(item.inside is not None for item in gear)
    if not distinct or (nested and sum(1 for _ in Packing(gear).walk()) != len(gear)):
        raise InputError("container-loop", "container")


def check_fit(before: Gear, after: Gear, house: HouseRules = BY_THE_BOOK) -> None:
    """Refuse a change that overfills a container. One that was overfull may still be emptied."""
    old = Packing(before, house)
    new = Packing(after, house)
    for item in after:
        if item.holds is not None:
            held = new.held_by(item.line)
            if held > max(item.holds, old.held_by(item.line)):
                raise InputError(
                    "container-full", item=item.label, limit=Pounds(item.holds), weight=Pounds(held)
                )


def check_slots(before: Gear, after: Gear) -> None:
    """Refuse a change that wears more in a slot than it has room for, and than it had."""
    worn_before = Counter(slot_of(item) for item in worn_items(before))
    worn_after = Counter[str]()
    for item in worn_items(after):
        if slot := slot_of(item):
            worn_after[slot] += 1
            if worn_after[slot] > max(room_in(slot), worn_before[slot]):
                raise InputError("slot-taken", item=item.label)
