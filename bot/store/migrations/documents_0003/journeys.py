"""Journeys of format 0002, and the clock that a party had none of.

The defaults and figures here are those of format 0003. They must never follow the code's.
"""

from fractions import Fraction
from typing import Any

Document = dict[str, Any]

# The states of the day's stages, each with the fields that it has gained.
_KEPT: dict[str, Document] = {
    "weather": {"minutes": 0},
    "larder": {},
    "lost": {"before_the_route": "0", "blind": False},
    "exploring": {},
}
_NEW_IN_A_STEP: Document = {
    **dict.fromkeys(("stopped_for", "used", "began", "speeds")),
    **dict.fromkeys(("waiting", "lost", "searching"), 0),
    "in_camp": "0",
    "paused": "0",
    "reached": [],
    "due": [],
    "ended": [],
}
_NEW_IN_A_LEG = {
    "unprovisioned": False,
    "hours": "0",
    **dict.fromkeys(("pause", "altitude", "snow", "origin", "destination", "hex", "bound_for")),
    "retracing": False,
    "stopover": False,
    "until": None,
}
_NEW_IN_A_POSITION = {"paused": "0", "idle": "0"}


def condition(old: Document) -> Document:
    """Death was read from the damage, as it still is for one that is not marked `dead`."""
    return old | {"dead": False, "winded": False, "roused": False}


def _route(old: list[Document]) -> list[Document]:
    return [leg | _NEW_IN_A_LEG for leg in old]


def step(old: Document) -> Document:
    """A line of a journey's log. A chase's is returned as it is."""
    if "strain" not in old:
        return old
    strain = {
        key: hour | {"after": condition(hour["after"]), "damage_dice": 1}
        for key, hour in old["strain"].items()
    }
    changes = {
        key: change
        | {when: condition(change[when]) for when in ("before", "after")}
        | {"is_impaired": False}
        for key, change in old["changes"].items()
    }
    new = {
        "start": old["start"] | _NEW_IN_A_POSITION,
        "end": old["end"] | _NEW_IN_A_POSITION,
        "strain": strain,
        "changes": changes,
        "parts": list(map(step, old["parts"])),
        "route": _route(old["route"]),
        "weather": old["weather"] and old["weather"] | _KEPT["weather"],
    }
    return old | _NEW_IN_A_STEP | new


def journey(old: Document) -> Document:
    """With the state of each stage of the day under `kept`."""
    new = old | {"conditions": {key: condition(worn) for key, worn in old["conditions"].items()}}
    new["route"] = _route(old["route"])
    new["at"] = old["at"] | _NEW_IN_A_POSITION
    new["first_route"] = None
    new["legs_before"] = []
    new["wilds"] = old["wilds"] | {"careful": False, "night_encounters": 0, "watches": []}
    kept = {name: new.pop(name) and old[name] | gained for name, gained in _KEPT.items()}
    saves_made = new.pop("saves_made")
    kept["saves"] = {"made": saves_made} if saves_made else None
    encounter_hour = new.pop("encounter_hour")
    kept["encounter"] = {"hour": encounter_hour} if encounter_hour else None
    new["kept"] = {name: state for name, state in kept.items() if state is not None}
    return new


def clock(hours_elapsed: Fraction | int) -> Document:
    """That of a party whose journey has lasted so long: 24 for each day gone, and today's hours."""
    return {
        "hours": str(hours_elapsed),
        "place": None,
        "birthdays": {},
        "calendar": {"key": "days", "months": [], "leap_month": 0, "leap_every": []},
        "first_day": 0,
        "first_weekday": None,
        "dues": [],
        "hours_in_bed": "0",
        "marched": "1" if hours_elapsed % 24 else "0",
        "deaths": {},
        "preserved": {},
    }
