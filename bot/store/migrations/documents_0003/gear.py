"""Gear of format 0002, where clothing and a compass worked by their keys.

The figures here are those of that format. They must never follow the code's.
"""

from typing import Any

Document = dict[str, Any]

_MOST_MODIFIERS = 20
_TREASURE = {
    **dict.fromkeys(("making", "charges", "secret", "claim")),
    "found_as": "",
    **{"loot": False, "uses": 0},
}
# What every modifier of that format left unsaid.
WHILE_WORN = {"while_carried": False, "unless_race": None}
# What each did wherever it was at hand: a target, an amount and a type of bonus.
_WHILE_CARRIED = {
    "cold-weather-outfit": [
        ("warmly-dressed", "1", "untyped"),
        ("dressed-for-severe-cold", "1", "untyped"),
        ("saves-against-cold", "5", "circumstance"),
    ],
    "furs": [("warmly-dressed", "1", "untyped"), ("saves-against-cold", "2", "fur")],
    "hot-weather-outfit": [("saves-against-heat", "2", "untyped")],
    "compass": [("navigation", "2", "circumstance")],
    "area-map": [("navigation", "4", "tools")],
}


def _while_carried(key: str) -> list[Document]:
    return [
        {
            "amount": amount,
            "bonus_type": bonus_type,
            "source": ["item", key],
            "target": target,
            "lost_to": None,
            "grants": False,
            "at_most_doubles": False,
            "while_carried": True,
            "unless_race": None,
        }
        for target, amount, bonus_type in _WHILE_CARRIED.get(key, ())
    ]


def item(old: Document) -> Document:
    """What it did by its key follows what it did while worn."""
    while_worn = [modifier | WHILE_WORN for modifier in old["modifiers"]]
    modifiers = while_worn + _while_carried(old["key"] or "")
    return old | {"modifiers": modifiers[:_MOST_MODIFIERS]} | _TREASURE


def pile(old: Document) -> Document:
    """New lines will be numbered from its highest."""
    gear = [item(line) for line in old["gear"]]
    return {"gear": gear, "last_line": max((line["line"] for line in gear), default=0)}
