"""Putting an effect on a character, and taking it off."""

from fractions import Fraction

from rules.core import limits
from rules.core.catalogue import BOOK, Catalogue
from rules.core.errors import InputError, Term
from rules.creatures.effects import Effect
from rules.gear.item import catalogue_item
from rules.parties.character import Character


def _container_line(character: Character, source: Term) -> int | None:
    """The line of gear that an effect such as a floating disk has become."""
    if source.kind != "effect":
        return None
    conjured = (item for item in character.gear if item.key == source.key and not item.name)
    return next((item.line for item in conjured), None)


def _with_container(
    character: Character, source: Term, holds: Fraction, catalogue: Catalogue
) -> Character:
    inventory = character.inventory()
    line = _container_line(character, source)
    if line is None:
        inventory.add(catalogue_item(source.key, catalogue=catalogue).but(holds=holds))
    else:
        inventory.change(line, holds=holds)
    return character.keeping(inventory)


def _without_container(character: Character, source: Term) -> Character:
    line = _container_line(character, source)
    if line is None:
        return character
    inventory = character.inventory()
    inventory.remove(line)
    inventory.rejoin()
    return character.keeping(inventory)


def _points_with(character: Character, damage: Effect) -> int:
    """The points of that ability damage, with any that it had already."""
    alike = (effect for effect in (*character.effects, damage) if effect.source == damage.source)
    return sum(effect.number or 0 for effect in alike)


def add_effect(character: Character, effect: Effect, catalogue: Catalogue = BOOK) -> Character:
    """Put an effect on a character.

    One from the same source gives way, but damage adds up. A floating disk becomes gear.
    """
    source = effect.source
    row = catalogue.effects.get(source.key) if source.kind == "effect" else None
    others = [old for old in character.effects if old.source != source]
    if len(others) >= limits.EFFECTS:
        raise InputError("too-many-effects", limit=limits.EFFECTS, name=character.name)
    if row and row.per == "point":
        effect = Effect.named(source.key, _points_with(character, effect), catalogue)
    if row and row.holds:
        holds = Fraction(row.holds * (effect.number or 1))
        character = _with_container(character, source, holds, catalogue)
    return character.but(effects=(*others, effect))


def remove_effect(character: Character, source: Term, points: int | None = None) -> Character:
    """Take an effect off a character.

    `points` heals only that much damage. What lay on a floating disk is carried again.
    """
    for old in character.effects:
        if old.source == source and (left := old.healed(points)):
            effects = tuple(left if effect is old else effect for effect in character.effects)
            return character.but(effects=effects)
    others = tuple(old for old in character.effects if old.source != source)
    return _without_container(character, source).but(effects=others)
