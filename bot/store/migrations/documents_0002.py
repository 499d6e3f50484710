"""Documents of format 0001, which left defaults out and leaned on the tables, made whole.

The defaults and figures here are those of that format. They must never follow the code's.
"""

from typing import Any

Document = dict[str, Any]

# Adulthood, middle age, old age, venerable age, and the dice of the lifespan.
_AGES = {
    "dwarf": (40, 125, 188, 250, "2d100"),
    "elf": (110, 175, 263, 350, "4d100"),
    "gnome": (40, 100, 150, 200, "3d100"),
    "half-elf": (20, 62, 93, 125, "3d20"),
    "half-orc": (14, 30, 45, 60, "2d10"),
    "halfling": (20, 50, 75, 100, "5d20"),
    "human": (15, 35, 53, 70, "2d20"),
    "aasimar": (60, 150, 200, 250, "6d100"),
    "catfolk": (15, 35, 53, 70, "2d20"),
    "dhampir": (110, 175, 263, 350, "4d100"),
    "drow": (110, 175, 263, 350, "4d100"),
    "fetchling": (20, 62, 93, 125, "3d20"),
    "goblin": (12, 20, 30, 40, "1d20"),
    "hobgoblin": (14, 30, 45, 60, "2d10"),
    "ifrit": (60, 150, 200, 250, "6d100"),
    "kobold": (12, 20, 30, 40, "1d20"),
    "orc": (12, 20, 30, 40, "1d20"),
    "oread": (60, 150, 200, 250, "6d100"),
    "ratfolk": (12, 20, 30, 40, "1d20"),
    "sylph": (60, 150, 200, 250, "6d100"),
    "tengu": (15, 35, 53, 70, "2d20"),
    "tiefling": (60, 150, 200, 250, "6d100"),
    "undine": (60, 150, 200, 250, "6d100"),
    "changeling": (15, 35, 53, 70, "2d20"),
    "duergar": (40, 125, 188, 250, "2d100"),
    "gillman": (20, 62, 93, 125, "3d20"),
    "grippli": (12, 20, 30, 40, "1d20"),
    "kitsune": (15, 32, 50, 65, "3d12"),
    "merfolk": (15, 35, 53, 70, "2d20"),
    "nagaji": (20, 60, 90, 120, "3d20"),
    "samsaran": (60, 150, 200, 250, "6d100"),
    "strix": (12, 20, 30, 40, "1d20"),
    "suli": (15, 35, 53, 70, "2d20"),
    "svirfneblin": (40, 100, 150, 200, "3d100"),
    "vanara": (14, 30, 45, 60, "2d10"),
    "vishkanya": (15, 35, 53, 70, "2d20"),
    "wayang": (40, 100, 150, 200, "1d100"),
}
_SLOW_AND_STEADY = {"dwarf", "duergar"}
_ITEM_MODIFIERS = {
    "masterwork-backpack": ("carrying-strength", "1", "untyped"),
    "muleback-cords": ("carrying-strength", "8", "untyped"),
    "heavyload-belt": ("capacity", "3", "tripling"),
}
_PLAIN_MODIFIER = {"lost_to": None, "grants": False, "at_most_doubles": False}
_SLOTS = {"muleback-cords": "shoulders", "heavyload-belt": "belt"}

_SCORES = dict.fromkeys(
    ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 10
)
_TRAITS = {
    **dict.fromkeys(("slow_and_steady", "barbarian", "run", "endurance", "ant_haul"), False),
    **dict.fromkeys(("masterwork_backpack", "muleback_cords", "heavyload_belt"), False),
    **dict.fromkeys(("monk", "fighter", "fleet", "carry_bonus"), 0),
    "carry_multiplier": "1",
}
_ARMOR = {
    "key": None,
    "max_dex": None,
    "check_penalty": None,
    "mithral": False,
    "masterwork": False,
}
_ITEM = {
    **dict.fromkeys(("key", "inside", "armor", "holds", "worth")),
    "team": 0,
    **dict.fromkeys(("weight", "lightens", "lightens_by"), "0"),
    **{"line": 0, "name": "", "quantity": 1, "worn": False, "carried": True, "pulled": False},
}
_CHARACTER = {
    **dict.fromkeys(("race", "character_class", "animal", "hit_points", "sex", "age", "height")),
    **dict.fromkeys(("body_weight", "alignment")),
    **{"level": 1, "size": "medium", "legs": 2, "speed": 30},
    **{"other_classes": [], "bonuses": [], "effects": [], "fly_speed": 0, "swim_speed": 0},
    **{"growth": None, "humanoid": False, "shared": False},
}
_LEG = {
    "terrain": "plains",
    "road": "road",
    "transport": None,
    "current": "0",
    "drift": False,
    **dict.fromkeys(("way", "multiplier", "creature", "level")),
    "hexes": False,
    "dry": False,
}
_NO_WILDERNESS = {
    "route_from": "0",
    "wilds": {
        **dict.fromkeys(("supplies", "navigation", "forage", "night"), False),
        **{"climate": None, "season": "spring", "encounters": 0, "guide": None},
    },
    "larder": {"skins_drunk": "0", "opened": "0", "without_food": {}, "without_water": {}},
    "saves_made": {},
    **dict.fromkeys(("weather", "lost", "encounter_hour", "exploring")),
}
_STEP = {
    **{"camped": False, "weather": None, "astray": ["0", "0"], "text": ""},
    **{"events": [], "eaten": [], "parts": [], "route": []},
}
_POSITION = {"day": 1, **dict.fromkeys(("miles", "clock", "used", "forced", "drifted"), "0")}
_CONDITION = {
    **dict.fromkeys(("nonlethal", "lethal", "fatigue", "hustled", "rested"), 0),
    "untreated": [],
}
_RUNNER = {"name": "", "speed": 30, "mounted": False, "flying": False}


def _item(old: Document) -> Document:
    item: Document = {**_ITEM, **old, "modifiers": [], "slot": _SLOTS.get(old.get("key") or "")}
    if item["armor"]:
        item["armor"] = _ARMOR | item["armor"]
    if item["key"] in _ITEM_MODIFIERS:
        target, amount, bonus_type = _ITEM_MODIFIERS[item["key"]]
        bonus = {"amount": amount, "bonus_type": bonus_type, "source": ["item", item["key"]]}
        item["modifiers"] = [{**bonus, "target": target, **_PLAIN_MODIFIER}]
    return item


def _ancestry(race: str | None) -> Document | None:
    if race not in _AGES:
        return None
    adulthood, middle, old, venerable, dice = _AGES[race]
    count, sides = map(int, dice.split("d"))
    return {
        "slow_and_steady": race in _SLOW_AND_STEADY,
        "adulthood": adulthood,
        "middle": middle,
        "old": old,
        "venerable": venerable,
        "lifespan_dice": {"count": count, "sides": sides},
    }


def character(old: Document) -> Document:
    """A sheet."""
    return {
        **_CHARACTER,
        **old,
        "scores": _SCORES | old.get("scores", {}),
        "traits": _TRAITS | old.get("traits", {}),
        "gear": [_item(item) for item in old.get("gear", ())],
        "ancestry": _ancestry(old.get("race")),
    }


def journey(old: Document) -> Document:
    """A journey's state."""
    return {
        "route": [_LEG | leg for leg in old["route"]],
        "at": _POSITION | old.get("at", {}),
        "arrived_on": None,
        "plan": [],
        **_NO_WILDERNESS,
        "conditions": {
            member: _CONDITION | worn for member, worn in old.get("conditions", {}).items()
        },
    }


def step(old: Document) -> Document:
    """An entry of a journey's log."""
    strain = {
        member: hour
        | {"hour": {"hustling": False} | hour["hour"], "after": _CONDITION | hour["after"]}
        for member, hour in old.get("strain", {}).items()
    }
    changes = {
        member: change | {when: _CONDITION | change[when] for when in ("before", "after")}
        for member, change in old.get("changes", {}).items()
    }
    places = {"start": _POSITION | old["start"], "end": _POSITION | old["end"]}
    return {**_STEP, **old, **places, "strain": strain, "changes": changes}


def _chase(old: Document) -> Document:
    sides = {side: [_RUNNER | runner for runner in old[side]] for side in ("quarry", "pursuers")}
    return {"together": False, "lead": None, **old, **sides}


def _transfer(old: Document) -> Document:
    into = _item(old["into"]) if old.get("into") else None
    return {"emptied": False, **old, "item": _item(old["item"]), "into": into}


def waiting_action(old: Document) -> Document:
    """A balance, a chase or an import that waits for a button."""
    if "transfers" in old:
        return old | {"transfers": [_transfer(move) for move in old["transfers"]]}
    if "chase" in old:
        return old | {"chase": _chase(old["chase"])}
    return old | {"draft": old["draft"] | {"character": character(old["draft"]["character"])}}
