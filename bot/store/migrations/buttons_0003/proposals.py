"""*Apply* under a balance or a haul. Each kept a digest of the party that it was found for."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from bot.store.migrations.buttons_0003.tables import Tables, Values
from bot.store.migrations.documents_0003.gear import item
from bot.store.migrations.rewriting import text_of

_FIRST_REVISION = 0
_NO_REVISION = -1
_REQUIRED = object()

_HOUSE = {
    "rounding": "row",
    "coin_weight": True,
    "march_dc": 12,
    "fatigue_load": True,
    "exhaustion": False,
}

# The fields that went into the digest, in order, with the defaults that were left out of it.
# A dict is the fields of a part, and a list holds those of each of its entries.
_MODIFIER = {
    **{"amount": _REQUIRED, "bonus_type": "untyped", "source": None, "target": _REQUIRED},
    **{"lost_to": None, "grants": False, "at_most_doubles": False},
}
_ARMOR = {
    **{"category": _REQUIRED, "key": None, "max_dex": None, "check_penalty": None},
    **{"mithral": False, "masterwork": False},
}
_ITEM = {
    **{"line": 0, "key": None, "name": "", "quantity": 1, "weight": "0", "worn": False},
    **{"carried": True, "inside": None, "armor": _ARMOR, "lightens": "0", "lightens_by": "0"},
    **{"holds": None, "pulled": False, "worth": None, "team": 0},
}
_TRAITS = {
    **{"slow_and_steady": False, "barbarian": False, "monk": 0, "fighter": 0, "fleet": 0},
    **{"run": False, "endurance": False, "masterwork_backpack": False, "muleback_cords": False},
    **{"ant_haul": False, "heavyload_belt": False, "carry_bonus": 0, "carry_multiplier": "1"},
}
_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_SHEET = {
    **{"race": None, "character_class": None, "animal": None, "level": 1},
    "scores": dict.fromkeys(_SCORES, 10),
    **{"sex": None, "age": None, "height": None, "body_weight": None},
    **{"size": "medium", "legs": 2, "speed": 30, "traits": _TRAITS, "gear": [_ITEM]},
    "other_classes": [{"character_class": _REQUIRED, "levels": _REQUIRED}],
    **{"fly_speed": 0, "swim_speed": 0},
    "bonuses": [{"check": _REQUIRED, "total": _REQUIRED, "counted": 0}],
    "effects": [
        {
            "source": _REQUIRED,
            "number": None,
            "brief": False,
            "modifiers": [_MODIFIER],
            "fatigue": 0,
        }
    ],
    "growth": {"at": _REQUIRED, "size": None, "strength": 0, "dexterity": 0, "constitution": 0},
    **{"humanoid": False, "shared": False},
}


def _without_defaults(document: Values, fields: dict[str, Any]) -> Values:
    stated: Values = {}
    for name, default in fields.items():
        value = document[name]
        if isinstance(default, list):
            stated[name] = [_without_defaults(entry, default[0]) for entry in value]
        elif isinstance(default, dict):
            stated[name] = value and _without_defaults(value, default)
        elif value != default:
            stated[name] = value
        if isinstance(default, list | dict) and not stated[name]:
            del stated[name]
    return stated


def _party_text(tables: Tables, party_id: int) -> str:
    """What the digest was taken of, after the house rules."""
    seats = sorted(tables.rows("members", party_id=party_id), key=lambda seat: seat["seat"])
    journey = tables.row("live_cards", party_id=party_id, kind="journey", ended=False)
    conditions = json.loads(journey["state"])["conditions"] if journey else {}
    members = {seat["character_id"] for seat in seats}
    text = ""
    for seat in seats:
        member = seat["character_id"]
        (row,) = tables.rows("characters", id=member)
        fatigue = conditions.get(str(member), {}).get("fatigue", 0)
        burden = text_of(_without_defaults(json.loads(row["sheet"]), _SHEET))
        text += f"{(member, seat['mount_id'], fatigue)}{burden}"
    teams = sorted(
        (seat["character_id"], seat["lead_id"]) for seat in seats if seat["lead_id"] in members
    )
    return f"{text}{teams}" if teams else text


def _houses(tables: Tables, party: Values) -> Iterator[Values]:
    """The house rules in the party's channel, and in each place that may be a thread of it."""
    rows = tables.rows("settings", guild_id=party["guild_id"])
    choices = {row["channel_id"]: json.loads(row["choices"]) for row in rows}
    in_channel = choices.get(0, {}) | choices.get(party["channel_id"], {})
    for in_thread in (in_channel, *choices.values()):
        chosen = in_channel | in_thread
        yield {name: chosen.get(name, default) for name, default in _HOUSE.items()}


def _basis(tables: Tables, party_id: int, fingerprint: str, ending: str) -> Values:
    """A proposal that is out of date gets a revision that no party ever has."""
    (party,) = tables.rows("parties", id=party_id)
    text = _party_text(tables, party_id)
    for house in _houses(tables, party):
        if sha256((text_of(house) + text).encode()).hexdigest() + ending == fingerprint:
            return {"revision": _FIRST_REVISION, "house": house}
    return {"revision": _NO_REVISION, "house": _HOUSE}


def _move(old: Values) -> Values:
    return old | {"item": item(old["item"]), "into": old["into"] and item(old["into"])}


def balance(tables: Tables, party_id: int, old: Values) -> Values:
    transfers = [_move(transfer) for transfer in old["transfers"]]
    return _basis(tables, party_id, old["fingerprint"], ending="") | {"transfers": transfers}


def _haul(old: Values) -> Values:
    return old | {"shares": list(map(_move, old["shares"])), "left": list(map(item, old["left"]))}


def haul(tables: Tables, party_id: int, old: Values) -> Values:
    row = tables.row("loot", party_id=party_id)
    pile = row["pile"] if row else '{"gear":[]}'
    return {
        **_basis(tables, party_id, old["fingerprint"], ending=sha256(pile.encode()).hexdigest()),
        "loot": list(map(item, json.loads(pile)["gear"])),
        "hauls": list(map(_haul, old["hauls"])),
    }
