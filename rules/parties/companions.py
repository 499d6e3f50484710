"""How an animal companion grows with its master's level."""

from rules.core.rows import Growth
from rules.creatures.abilities import score_modifier

_HIT_DICE = (2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15, 15, 16)


def companion_hit_dice(level: int) -> int:
    """At its master's level."""
    return _HIT_DICE[min(level, len(_HIT_DICE)) - 1]


def companion_hit_points(level: int, constitution: int) -> int:
    """The average of its d8s, rounded down, with its Constitution."""
    dice = companion_hit_dice(level)
    return dice * 9 // 2 + dice * score_modifier(constitution)


def gains(growth: Growth, level: int) -> dict[str, int]:
    """Its gains since 1st level: points of each physical score, and categories of `size`."""
    trained = min(level, len(_HIT_DICE)) // 3
    grown = level >= growth.at
    return {
        "strength": trained + (growth.strength if grown else 0),
        "dexterity": trained + (growth.dexterity if grown else 0),
        "constitution": growth.constitution if grown else 0,
        "size": 1 if grown and growth.size else 0,
    }
