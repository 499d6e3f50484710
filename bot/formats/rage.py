"""The rage that a stat block was printed in, as an effect to put back on."""

from fractions import Fraction

from rules import Character, Effect
from rules.parties.active_effects import add_effect

_RAGE = Effect.named("rage")
_RAGERS = ("barbarian", "bloodrager")
_GREATER_LEVEL = 11
_MIGHTY_LEVEL = 20


def is_raging(character: Character) -> bool:
    return any(effect.source == _RAGE.source for effect in character.effects)


def effects_of(character: Character, *, raging: bool) -> tuple[Effect, ...]:
    """Its effects, with rage or without. Greater rage is half as strong again, and mighty twice."""
    if not raging:
        return tuple(effect for effect in character.effects if effect.source != _RAGE.source)
    level = max(character.class_levels.get(key, 0) for key in _RAGERS)
    times = Fraction(2 + (level >= _GREATER_LEVEL) + (level >= _MIGHTY_LEVEL), 2)
    modifiers = tuple(bonus.but(amount=bonus.amount * times) for bonus in _RAGE.modifiers)
    return add_effect(character, _RAGE.but(modifiers=modifiers)).effects
