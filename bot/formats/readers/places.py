"""Where a sheet says that things are: in a container, on an animal, or left somewhere."""

import re
from typing import Any

from bot.formats.animals import animal_key
from bot.formats.draft_builder import DraftBuilder
from bot.inputs import names
from bot.inputs.items import catalogue_key
from rules.gear.item import can_hold_things

# What `DraftBuilder.add_item` is given for a thing that is there. On the person, it is empty.
Place = dict[str, Any]

_AWAY = re.compile(rf"(?i)(?<![a-z])(?:{names.pattern_of('label', 'elsewhere')})(?![a-z])")
_BEAST = re.compile(rf"(?i)(?<![a-z])(?:{names.pattern_of('label', 'pack-animal')})(?![a-z])")
_AROUND = re.compile(
    r"(?i)^(?:(?:carried|kept|packed|stored) )?"
    r"(?:(?:in|inside|on|by|contents of) )(?:the |my |his |her )?"
    r"|(?: contents|の中身?|[内里中上])?[: ]*$"
)
_HEADING = re.compile(r"(?i)^(?:on|in|at|left|stored|kept|carried by) [^0-9,]+$|:$")
_LONGEST_PLACE = 60


def is_elsewhere(text: str) -> bool:
    """Whether it speaks of a place off the person, as `Left at the inn` and `On the mule` do."""
    simple = names.simplified(text[:_LONGEST_PLACE])
    return bool(_AWAY.search(simple) or _BEAST.search(simple))


def is_a_heading(text: str) -> bool:
    """Whether it reads as a place and not as an item, as `On the mule` does and `Toy horse` not."""
    return bool(_HEADING.search(text.strip()[:_LONGEST_PLACE])) or (
        names.find(text[:_LONGEST_PLACE], "label", among=("elsewhere",)) is not None
    )


def names_a_group(text: str) -> bool:
    """Whether it is a kind of gear or a part of the body, as `Potions` and `Ring 2` are."""
    name = text[:_LONGEST_PLACE].rstrip("12 ")
    return any(names.is_called(name, "label", key) for key in ("slot", "gear", "arms", "money"))


def within(builder: DraftBuilder, line: int | None) -> Place | None:
    """The inside of that line of gear, if it is a container or an animal."""
    if not line:
        return None
    item = builder.gear[line - 1]
    if animal_key(item, builder.catalogue):
        return {"inside": line} if builder.parts_with_animals else {"carried": False}
    holds = item.key and item.quantity == 1 and can_hold_things(item, builder.catalogue)
    return {"inside": line} if holds else None


def place_named(builder: DraftBuilder, text: str) -> Place | None:
    """The place that a heading or a cell names, among the gear so far or away from it."""
    builder.count_entry()
    catalogue, name = builder.catalogue, _AROUND.sub("", text[:_LONGEST_PLACE].partition("(")[0])
    is_animal = names.find(name, "label", among=("pack-animal",))
    key = catalogue_key(name, catalogue) if name and not is_animal else None
    beast = None if key else _BEAST.search(names.simplified(name))
    for item in reversed(builder.gear):
        called = names.simplified(item.name or item.key or "").lower()
        is_it = key and item.key in {key, f"masterwork-{key}"}
        is_its_beast = beast and beast[0].lower() in called and animal_key(item, catalogue)
        if (is_it or is_its_beast) and (place := within(builder, item.line)):
            return place
    return {"carried": False} if not key and is_elsewhere(text) else None


def add_at(builder: DraftBuilder, place: Place, *item: Any, **given: Any) -> int | None:
    """Add an item. That it is not carried was read from words, so the preview says so."""
    line = builder.add_item(*item, **(place | given))
    if line and place.get("carried") is False and "carried" not in given:
        builder.remark("assumed-left", item[0])
    return line
