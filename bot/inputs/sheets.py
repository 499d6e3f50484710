"""A character's fields as they are typed."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.inputs.equipment import read_traits
from bot.inputs.names import read_animal, read_class, read_race
from bot.inputs.quantities import read_height, read_speed, read_weight
from bot.words import tidy
from rules import InputError, limits
from rules.errors import blame


def read_name(text: str) -> str:
    name = tidy(text)
    if not name:
        raise InputError("empty")
    if len(name) > limits.NAME_LENGTH:
        raise InputError("too-long", limit=limits.NAME_LENGTH)
    return name


_READERS: Mapping[str, Callable[[str], object]] = {
    "name": read_name,
    "race": read_race,
    "class": read_class,
    "animal": read_animal,
    "speed": read_speed,
    "traits": read_traits,
    "height": read_height,
    "body-weight": read_weight,
}
_FIELDS = {"class": "character_class", "hp": "hit_points", "body-weight": "body_weight"}


def read_fields(options: Mapping[str, Any]) -> dict[str, Any]:
    """From a command's options, by their names, to the arguments of `Character.edited`."""
    fields = {}
    for option, value in options.items():
        with blame(option):
            typed = _READERS[option](value) if option in _READERS else value
        fields[_FIELDS.get(option, option)] = typed
    return fields
