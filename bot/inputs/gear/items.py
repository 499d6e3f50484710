"""Typed lists of gear: `rope, 5 torch, longbow with 20 arrows, idol 12 lb 500 gp`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from bot.inputs.gear.clauses import Figure, clause_of
from bot.inputs.gear.entries import Entry, entry_of
from bot.inputs.gear.lists import every_entry, read_entries
from bot.inputs.gear.making import (
    figures_of_one,
    fits_beasts,
    item_of,
    unknown_item,
    with_charges_read,
)
from bot.inputs.gear.neighbours import is_any_bullet, settle
from bot.inputs.gear.phrases import Phrase, holds_things, is_away, names_a_group
from bot.inputs.gear.spells import speaks_of_charges
from bot.inputs.gear.tokens import DICE, is_counted_by_dice, mentions, tokenise, written
from bot.inputs.quantities import normalise
from rules import BOOK, Catalogue, InputError, Item, Size, Term
from rules.core import limits
from rules.core.errors import require_range
from rules.gear.charges import FULL_CHARGES
from rules.gear.making import Making
from rules.gear.packing import Gear
from rules.gear.price_tables import SORTS
from rules.gear.prices import price
from rules.gear.trade import is_valuable

# Further unknown names are reported without a search for what they may have meant.
_MOST_SUGGESTED = 10
# What a box of a form holds, and so more than an option does.
_LONGEST_LIST = 4000
# A line's name is that of one piece.
_PLURAL_HOLDER = re.compile("^(potion|oil|scroll|wand)s(?= of )", re.IGNORECASE)


class Unread(NamedTuple):
    """An entry that did not become an item, and why."""

    text: str
    error: InputError


@dataclass
class ItemList:
    """What a list came to. `doubts` are about entries that were added, or left out on purpose.

    The other fields go by places in `items`: those of barding and horseshoes, of what is said
    not to be worn, and of each packed item's container. What goes `into_held` has the line of a
    container that the owner has already.
    """

    items: list[Item] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    doubts: list[InputError] = field(default_factory=list)
    for_beasts: set[int] = field(default_factory=set)
    unworn: set[int] = field(default_factory=set)
    containers: dict[int, int] = field(default_factory=dict)
    into_held: dict[int, int] = field(default_factory=dict)

    def placing_of(self, place: int) -> tuple[int | None, int | None, bool]:
        """An item's container in the list, or else its held one, and whether it is not worn."""
        return self.containers.get(place), self.into_held.get(place), place in self.unworn


def _own_item(name: str, count: int) -> Item:
    """One that is said to be magic is no work of art, and so sells at half."""
    tokens = tokenise(name)
    has_a_bonus = any(token.kind == "bonus" and token.text[0] == "+" for token in tokens)
    is_magic = has_a_bonus or any(token.roles.get("making") == "magic" for token in tokens)
    return Item(name=name, quantity=count, making=Making(marks=("magic",)) if is_magic else None)


def _leaves_charges_open(item: Item, entry: Entry) -> bool:
    """A `half charged` wand is not worth at least what a full one is."""
    unread = (written(part) for part in (*entry.unpriced, *entry.unused))
    name = clause_of(tokenise(item.name))
    has_a_figure = any(figure.measure in {"uses", "left"} for figure in name.figures)
    has_the_word = any(word.folded in {"charges", "charged"} for word in name.words)
    is_in_its_name = has_a_figure or has_the_word
    return is_in_its_name or any(map(speaks_of_charges, unread))


def _is_worth_at_least(item: Item, catalogue: Catalogue) -> bool:
    each = price(item, catalogue)
    return each is not None and each.is_floor


@dataclass
class _Adding:
    """A typed list, while its entries become items."""

    size: Size
    beast_size: Size
    quantity: int | None
    catalogue: Catalogue
    is_bought: bool
    held: Gear
    listed: ItemList = field(default_factory=ItemList)
    any_bullets: set[int] = field(default_factory=set)

    def _item_for(self, entry: Entry) -> Item:
        if DICE.match(entry.text) and is_counted_by_dice(tokenise(entry.text, self.catalogue)):
            raise InputError("roll-first", text=entry.text)
        if entry.is_of_two_kinds:
            raise InputError("two-kinds", text=entry.text)
        identity = entry.identity
        size = self.beast_size if fits_beasts(identity) else self.size
        count = (self.quantity or entry.usual_count) if entry.count is None else entry.count
        require_range(None, count, 1, limits.QUANTITY)
        if len(entry.name) > limits.NAME_LENGTH:
            raise InputError("too-long", limit=limits.NAME_LENGTH)
        figures, has_two_readings = figures_of_one(entry, count, size, self.catalogue)
        if has_two_readings:
            raise InputError("each-or-all", text=entry.text)
        is_unweighed = identity and self.catalogue.gear[identity.key].weight is None
        is_not_gear = self.is_bought and is_unweighed and "weight" not in figures
        if is_not_gear:
            figures["weight"] = Fraction(0)
            self.listed.doubts.append(InputError("bought-unweighed", text=entry.name))
        if identity:
            weight = figures.pop("weight", None)
            is_by_the_pound = identity.key in SORTS["trade-goods"] and not entry.worth
            if is_by_the_pound and weight and weight.denominator == 1:  # so that part can be sold
                count *= int(weight)
                weight = None
            name = _PLURAL_HOLDER.sub(r"\1", entry.name)
            item = item_of(identity, name, size, weight, self.catalogue, count)
            if item.is_coin and (entry.weight or entry.worth):
                raise InputError("coins-weighed", "weight")
            if item.key in FULL_CHARGES and _leaves_charges_open(item, entry):
                raise InputError("charges-unread", text=entry.text)
        elif figures and entry.name:
            item = with_charges_read(_own_item(entry.name, count))
        elif len(self.listed.unread) < _MOST_SUGGESTED:
            raise unknown_item(entry.name or entry.text, self.catalogue)
        else:
            raise InputError("item-needs-weight", text=entry.name or entry.text)
        is_left = is_away(entry.place) and self._held_container_named(entry) is None
        changes = figures | ({"carried": False} if is_not_gear or is_left else {})
        return item.but(**changes) if changes else item

    def _doubts_about(self, entry: Entry, item: Item) -> Iterator[InputError]:
        for part in map(written, entry.unused):
            yield InputError("part-unused", text=entry.text, part=part)
        is_said = entry.unused or (entry.identity and entry.identity.guessed)
        if entry.unpriced and not is_said and _is_worth_at_least(item, self.catalogue):
            parts = ", ".join(map(written, entry.unpriced))
            yield InputError("part-unpriced", text=entry.text, part=parts)
        if entry.lists_its_kit:
            yield InputError("kit-counted-once", text=entry.name)
        if entry.may_be_in_each:
            yield InputError("taken-in-all", text=entry.text)
        if entry.identity is None and entry.weight is None:
            yield InputError("not-weighed", text=entry.name)
        elif entry.identity and entry.identity.guessed:
            yield InputError("taken-as", text=entry.name, item=Term("item", entry.key))

    def _holds_things(self, item: Item) -> bool:
        return item.key is not None and holds_things(self.catalogue.gear[item.key])

    def _is_where_it_goes(self, item: Item, entry: Entry) -> bool:
        """Whether it is a container of the kind that the entry's place names."""
        is_named = any(token.roles.get("item") == item.key for token in entry.place)
        return is_named and self._holds_things(item)

    def _container_named(self, entry: Entry) -> int | None:
        """The one in this list that `rope (in backpack)` speaks of."""
        if not entry.place:
            return None
        for place, item in enumerate(self.listed.items):
            if self._is_where_it_goes(item, entry):
                return place
        return None

    def _held_container_named(self, entry: Entry) -> int | None:
        """The line of the owner's one container of the kind that the entry speaks of."""
        if not entry.place or mentions(entry.place, "left", "pack-animal"):
            return None
        match [item for item in self.held if self._is_where_it_goes(item, entry)]:
            case [container]:
                return container.line
        return None

    def add(self, entry: Entry, container: int | None) -> None:
        """Add an entry and what it holds. One that is not understood sinks no other."""
        listed = self.listed
        if entry.is_gone or mentions(entry.place, "not-owned"):
            why = "left-out" if entry.is_gone else "not-owned"
            listed.doubts.append(InputError(why, text=entry.text))
            return
        if entry.is_label and entry.name and not names_a_group(entry.name):
            listed.doubts.append(InputError("only-a-heading", text=entry.name))
        elif entry.is_label and entry.count and entry.count > 1:
            listed.doubts.append(InputError("part-unused", text=entry.text, part=str(entry.count)))
        if not entry.is_label:
            container = self._add_item(entry, container)
        for content in entry.contents:
            if entry.is_label and is_away(place := tokenise(entry.name)):
                content.place = place
            self.add(content, container)

    def _add_item(self, entry: Entry, container: int | None) -> int | None:
        """Returns the container for what is listed with it."""
        listed = self.listed
        try:
            item = self._item_for(entry)
        except InputError as error:
            error.__traceback__ = None  # its frames would hold the whole party, in a cycle
            listed.unread.append(Unread(entry.name if entry.contents else entry.text, error))
            return container
        place = len(listed.items)
        named = self._container_named(entry)
        if (holder := container if named is None else named) is not None:
            listed.containers[place] = holder
        elif (line := self._held_container_named(entry)) is not None:
            listed.into_held[place] = line
            listed.unworn.add(place)
        if fits_beasts(entry.identity):
            listed.for_beasts.add(place)
        if entry.is_unworn or not item.carried:
            listed.unworn.add(place)
        listed.items.append(item)
        if entry.weight is None and is_any_bullet(item, entry.name):
            self.any_bullets.add(place)
        listed.doubts += self._doubts_about(entry, item)
        if item.making and (each := price(item, self.catalogue)) and each.breach:
            listed.doubts.append(InputError(f"breach-{each.breach}", item=item.label))
        is_one_container = entry.contents and item.quantity == 1 and self._holds_things(item)
        return place if is_one_container else container


def _weighed_entry(
    text: str, entries: list[Entry], weight: Fraction, catalogue: Catalogue
) -> Entry:
    """The one entry that the `weight` option is for. A name of the user's own may have a comma."""
    if any(entry.identity for entry in entries[1:]):
        raise InputError("weight-for-list")
    is_one_entry = len(entries) == 1 and not entries[0].is_label
    entry = entries[0] if is_one_entry else entry_of(Phrase(tokenise(text, catalogue), catalogue))
    if entry.weight and entry.weight.start:
        raise InputError("weight-twice", "weight")
    name = entry.text if entry.weight else entry.name  # `5 lb sack` is a name
    return replace(entry, name=name, weight=Figure("weight", weight, each=True), usual_count=1)


def _counts_that_may_be_for_all(entries: list[Entry]) -> Iterator[InputError]:
    """The 2 of `longsword, dagger x2 each`."""
    uncounted = [entry for entry in entries if entry.count is None and not entry.is_label]
    beside_them = [*entries, *(content for entry in uncounted for content in entry.contents)]
    for entry in beside_them if uncounted else ():
        if entry.count and entry.count_says_each:
            yield InputError("count-for-one", text=entry.text)


def _coins_that_may_be_prices(items: list[Item], catalogue: Catalogue) -> Iterator[InputError]:
    """The gold of `emerald, 1000 gp`."""
    for thing, coins in pairwise(items):
        if coins.key == "gp" and is_valuable(thing) and price(thing, catalogue) is None:
            yield InputError("coins-not-worth", item=thing.label, n=coins.quantity)


def read_items(
    text: str,
    size: Size,
    quantity: int | None = None,
    weight: Fraction | None = None,
    catalogue: Catalogue = BOOK,
    *,
    beast_size: Size = Size.LARGE,
    held: Gear = (),
    is_bought: bool = False,
) -> ItemList:
    """A list of items for an owner of `size`.

    `quantity` is for the entries that state none; `weight` needs there to be just one. Barding is
    made for `beast_size`, and bullets for a weapon that is listed or `held`. A horse or a ship has
    no weight, and can be listed without one only if it `is_bought`.
    """
    if len(normalise(text)) > _LONGEST_LIST:
        raise InputError("too-long", limit=_LONGEST_LIST)
    entries = read_entries(text, catalogue, most=limits.LINES_AT_ONCE)
    things = [entry for entry in every_entry(entries) if not entry.is_label]
    if not things:
        raise InputError("empty")
    if len(things) > limits.LINES_AT_ONCE:
        raise InputError("too-many-at-once", limit=limits.LINES_AT_ONCE)
    if quantity is not None and all(entry.count not in {None, quantity} for entry in things):
        raise InputError("quantity-twice", "quantity")
    if weight is not None:
        entries = [_weighed_entry(text, entries, weight, catalogue)]
    adding = _Adding(size, beast_size, quantity, catalogue, is_bought, held)
    for entry in entries:
        adding.add(entry, None)
    listed = adding.listed
    listed.doubts += _counts_that_may_be_for_all(entries)
    listed.doubts += _coins_that_may_be_prices(listed.items, catalogue)
    for item, assumed in settle(listed.items, adding.any_bullets, catalogue, held):
        listed.doubts.append(InputError(assumed, item=item.label))
    return listed
