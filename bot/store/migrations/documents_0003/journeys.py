"""Journeys of format 0002, and the clock that a party had none of.

The defaults and figures here are those of format 0003. They must never follow the code's.
"""

from fractions import Fraction
from typing import Any

Document = dict[str, Any]

_KEPT_AS_THEY_ARE = ("weather", "larder", "lost", "exploring")


def condition(old: Document) -> Document:
    """Death was read from the damage, as it still is for one that is not marked `dead`."""
    return old | {"dead": False}


def step(old: Document) -> Document:
    """A line of a journey's log. A chase's is returned as it is."""
    if "strain" not in old:
        return old
    strain = {
        key: hour | {"after": condition(hour["after"])} for key, hour in old["strain"].items()
    }
    changes = {
        key: change | {when: condition(change[when]) for when in ("before", "after")}
        for key, change in old["changes"].items()
    }
    return old | {"strain": strain, "changes": changes, "parts": list(map(step, old["parts"]))}


def journey(old: Document) -> Document:
    """With the state of each stage of the day under `kept`."""
    new = old | {"conditions": {key: condition(worn) for key, worn in old["conditions"].items()}}
    kept = {name: new.pop(name) for name in _KEPT_AS_THEY_ARE}
    saves_made = new.pop("saves_made")
    kept["saves"] = {"made": saves_made} if saves_made else None
    encounter_hour = new.pop("encounter_hour")
    kept["encounter"] = {"hour": encounter_hour} if encounter_hour else None
    new["kept"] = {name: state for name, state in kept.items() if state is not None}
    return new


def clock(hours_elapsed: Fraction | int) -> Document:
    """That of a party whose journey has lasted so long: 24 for each day gone, and today's hours."""
    return {"hours": str(hours_elapsed), "place": None, "birthdays": {}}
