"""Armor and traits as they are typed into `/load` and `/move`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from bot.inputs import names
from bot.inputs.effects import find_effect
from bot.inputs.gear.making import item_of
from bot.inputs.gear.phrases import identify
from bot.inputs.gear.tokens import tidied, tokenise, written
from bot.inputs.lists import split_list
from bot.inputs.quantities import normalise
from bot.locales.words import tidy
from rules import BOOK, Catalogue, Effect, Item, Size, Traits
from rules.core import limits
from rules.core.enums import ArmorCategory
from rules.core.errors import InputError, Term, require_range
from rules.creatures.creature import Armor
from rules.gear.item import catalogue_item

LEVELLED_TRAITS = ("monk", "fighter")

_ENHANCEMENTS = ("+1", "+2", "+3", "+4", "+5")
_LEVEL = re.compile(r"(?:[x×*]|lv\.?|level)? ?(?P<number>[0-9]{1,9}) ?(?:レベル|级)?$")
_MOST_TRAITS = 40


class Qualities(NamedTuple):
    """How an item is made. The fields are the keys of their names."""

    mithral: bool
    masterwork: bool


def split_qualities(text: str) -> tuple[str, Qualities]:
    """A category or part of a name, apart from its qualities. Magic armor is masterwork."""
    rest = []
    told = set()
    for token in tokenise(text):
        quality = "masterwork" if token.text in _ENHANCEMENTS else token.roles.get("making")
        if quality in Qualities._fields:
            told.add(quality)
        else:
            rest.append(token)
    return written(tidied(rest)), Qualities("mithral" in told, "masterwork" in told)


@lru_cache(maxsize=64)
def shield_keys(catalogue: Catalogue) -> set[str]:
    """What the `shield` option takes."""
    return {key for key, row in catalogue.armor.items() if row.category == ArmorCategory.SHIELD}


@lru_cache(maxsize=64)
def suit_keys(catalogue: Catalogue) -> set[str]:
    """What the `armor` option takes: a suit, or a bare category."""
    return catalogue.armor.keys() - shield_keys(catalogue) | {"light", "medium", "heavy"}


def _read_piece(text: str, among: set[str], catalogue: Catalogue) -> Item | None:
    if names.find(text, "word", among=("none",)):
        return None
    if (identity := identify(text, catalogue)) and identity.key in among:
        return item_of(identity, text[: limits.NAME_LENGTH], Size.MEDIUM, None, catalogue)
    name, (mithral, masterwork) = split_qualities(text)
    key = names.require(name, "armor", "item", among=among, catalogue=catalogue)
    if key in catalogue.armor:
        return catalogue_item(key, mithral=mithral, masterwork=masterwork, catalogue=catalogue)
    armor = Armor(category=ArmorCategory(key), mithral=mithral, masterwork=masterwork)
    return Item(name=name, armor=armor)


def read_armor(text: str, catalogue: Catalogue = BOOK) -> Item | None:
    """A Medium suit, or a bare category, which has no weight. `none` is None."""
    return _read_piece(text, suit_keys(catalogue), catalogue)


def read_shield(text: str, catalogue: Catalogue = BOOK) -> Item | None:
    """A Medium shield, or None for `none`."""
    return _read_piece(text, shield_keys(catalogue), catalogue)


def _split_level(entry: str) -> tuple[str, int | None]:
    text = tidy(normalise(entry)).lower()
    level = _LEVEL.search(text)
    return (text[: level.start()].strip(), int(level["number"])) if level else (entry, None)


def split_effects(text: str, catalogue: Catalogue = BOOK) -> tuple[str, list[Effect]]:
    """A list of traits without the effects among them, and those effects."""
    traits = []
    effects = []
    for entry in split_list(text, most=_MOST_TRAITS):
        is_trait = names.find(_split_level(entry)[0], "trait")
        if not is_trait and (effect := find_effect(entry, catalogue=catalogue)):
            effects.append(effect)
        else:
            traits.append(entry)
    return ", ".join(traits) or "none", effects


def _trait_key(name: str) -> str:
    """A class stands for the one that it moves as."""
    named_class = names.find(name, "class")
    if named_class and (moves_as := BOOK.classes[named_class.key].moves_as):
        return moves_as
    if trait := names.find(name, "trait"):
        return trait.key
    raise names.unknown(name, "trait", "effect")


def _trait_entries(text: str) -> Iterator[tuple[str, int | None]]:
    for entry in split_list(text):
        if not names.find(entry, "word", among=("none",)):
            name, level = _split_level(entry)
            yield _trait_key(name), level


def read_traits(text: str) -> Traits:
    """A list such as `monk 6, fleet`."""
    held: dict[str, Any] = {}
    for trait, number in _trait_entries(text):
        if trait == "fleet":
            held[trait] = held.get(trait, 0) + (1 if number is None else number)
        elif trait not in LEVELLED_TRAITS:
            held[trait] = True
        elif number is None:
            raise InputError("trait-needs-level", trait=Term("trait", trait))
        elif held.setdefault(trait, number) != number:
            raise InputError("figure-twice", text=text)
        require_range(None, held[trait], 1, limits.LEVEL)
    return Traits(**held)


def unused_levels(text: str | None) -> list[str]:
    """The numbers given to traits that are the same at any level, as in `barbarian 5`."""
    return [
        str(number)
        for trait, number in (_trait_entries(text) if text else ())
        if number is not None and trait not in {"fleet", *LEVELLED_TRAITS}
    ]
