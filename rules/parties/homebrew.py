"""A table's own races, items and creatures, and the checks that keep each of them usable."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Literal, TypeAlias

from pydantic import ValidationError

from rules.core import limits
from rules.core.catalogue import BOOK, Catalogue
from rules.core.errors import InputError
from rules.core.frozen import Frozen, as_input_error
from rules.core.modifiers import Modifier
from rules.core.rows import Animal, ArmorRow, GearRow, Race
from rules.gear.item import catalogue_item
from rules.parties.character import Character

Kind: TypeAlias = Literal["race", "item", "animal"]

_MOST_DICE = 100
_MOST_SIDES = 100


class Entry(Frozen):
    """One named row: a `race`, a `creature`, or an `item` with any `armor`."""

    name: str
    race: Race | None = None
    item: GearRow | None = None
    armor: ArmorRow | None = None
    creature: Animal | None = None

    @property
    def kind(self) -> Kind:
        """The kind of name that it goes by."""
        if self.race:
            return "race"
        return "item" if self.item else "animal"


class Homebrew(Frozen):
    """All of one table's entries."""

    entries: tuple[Entry, ...] = ()

    def catalogue(self) -> Catalogue:
        """The book with these rows laid over it."""
        return Catalogue(
            races={entry.name: entry.race for entry in self.entries if entry.race},
            gear={entry.name: entry.item for entry in self.entries if entry.item},
            armor={entry.name: entry.armor for entry in self.entries if entry.armor},
            animals={entry.name: entry.creature for entry in self.entries if entry.creature},
        )


# A field, its value, and the least and the most that it may be.
_Bound: TypeAlias = tuple[str, int | Fraction, int, int]


def _race_bounds(race: Race) -> Iterator[_Bound]:
    ages = list(race.age_thresholds.values())
    if ages != sorted(set(ages)):
        raise InputError("ages-in-order", "ages")
    yield from (("ages", age, 1, limits.YEARS // 2) for age in ages)
    builds = race.builds.values()
    build_dice = [build.dice for build in builds]
    for dice in (race.lifespan_dice, *race.starting_dice.values(), *build_dice):
        yield "dice.count", dice.count, 1, _MOST_DICE
        yield "dice.sides", dice.sides, 1, _MOST_SIDES
    for build in builds:
        yield "inches", build.inches, 1, 10_000
        yield "pounds", build.pounds, 0, 1_000_000
        yield "pounds_per_point", build.pounds_per_point, 0, 10_000


def _modifier_bounds(modifiers: Iterable[Modifier]) -> Iterator[_Bound]:
    for modifier in modifiers:
        yield "modifiers", modifier.amount, -limits.BONUS, limits.BONUS


def _item_bounds(item: GearRow) -> Iterator[_Bound]:
    for field, amount in (("weight", item.weight), ("cost", item.cost), ("holds", item.holds)):
        yield field, amount or 0, 0, limits.POUNDS
        yield f"{field}.denominator", Fraction(amount or 0).denominator, 1, 10**12
    yield "bundle", item.bundle, 1, 1_000
    yield "feet", item.feet or 0, 0, limits.FEET
    yield "chosen", item.chosen, 0, len(item.modifiers)
    yield "grades", len(item.grades), 0, 10
    yield from (("grades", grade, 1, 10) for grade in item.grades)
    yield from _modifier_bounds(item.modifiers)
    yield "contents", len(item.contents), 0, limits.LINES_AT_ONCE
    for key, count in item.contents.items():
        catalogue_item(key, quantity=count)


def _bounds(entry: Entry) -> list[_Bound]:
    if entry.race:
        return list(_race_bounds(entry.race))
    if entry.item:
        return list(_item_bounds(entry.item))
    return list(_modifier_bounds(entry.creature.modifiers)) if entry.creature else []


def _try_out(entry: Entry) -> None:
    """Make what a player would make of it, so that the sheet's own limits apply."""
    own = Homebrew(entries=(entry,)).catalogue()
    someone = Character(name="?")
    if entry.item:
        weight = entry.item.weight or Fraction(0)
        catalogue_item(entry.name, weight=weight, catalogue=own)
    elif entry.race:
        someone.edited(catalogue=own, race=entry.name)
    else:
        someone.edited(catalogue=own, animal=entry.name)


def check_entry(entry: Entry) -> None:
    """Refuse an entry that no character could be given."""
    rows = [row for row in (entry.race, entry.item, entry.creature) if row]
    if len(rows) != 1 or (entry.armor and not entry.item):
        raise InputError("entry-kind")
    book_tables = {"race": BOOK.races, "item": BOOK.gear, "animal": BOOK.animals}
    if entry.name in book_tables[entry.kind]:
        raise InputError("name-in-book", "name", name=entry.name)
    for field, value, low, high in _bounds(entry):
        if not low <= value <= high:
            raise InputError("entry-range", field=field, low=low, high=high)
    try:
        _try_out(entry)
    except ValidationError as error:
        raise as_input_error(error) from None
