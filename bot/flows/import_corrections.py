"""The forms behind a preview's *Correct*: a group of fields, or a stretch of the gear."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from bot.cards.load import trait_names
from bot.formats.draft import Draft
from bot.formats.export import decimal
from bot.inputs import names
from bot.inputs.gear.making import make_item
from bot.inputs.quantities import normalise, read_number, read_weight
from bot.inputs.sheets import FIELDS, read_fields, read_name, with_metric_unit
from bot.interaction.options import TEXT_LENGTH, is_too_long
from bot.locales.words import Words
from bot.ui.controls import Field
from rules import (
    AgeGroup,
    Catalogue,
    Character,
    InputError,
    Item,
    Size,
    add_item,
    change_item,
    remove_item,
)
from rules.gear.packing import Gear

# A form holds five boxes, and a menu 25 groups.
GROUPS = {
    "body": ("size", "legs", "speed", "traits"),
    "physical": ("strength", "dexterity", "constitution", "hp"),
    "mental": ("intelligence", "wisdom", "charisma"),
    "identity": ("name", "race", "class", "level", "alignment"),
    "looks": ("sex", "age", "height", "body-weight"),
}
_LINES_PER_FORM = 26
_GEAR_FORMS = 20
_NAMED = {"race", "size", "sex", "alignment"}
_PLACING = ("line", "inside")
_LINE = re.compile(r"\s*(?:#(?P<line>[0-9]{1,10})\s)?(?P<cells>.*)")


def groups(words: Words, draft: Draft, *, gear_only: bool) -> dict[str, str]:
    """The menu. A stretch of gear is named by the place of its first line."""
    offered = {
        group: words.bare_list(words(f"option-{option}") for option in options)
        for group, options in GROUPS.items()
        if not gear_only
    }
    count = len(draft.character.gear)
    for start in range(0, count, _LINES_PER_FORM)[:_GEAR_FORMS]:
        last = min(start + _LINES_PER_FORM, count)
        offered[str(start)] = words("import-gear-group", first=start + 1, last=last)
    return offered


def _typed_classes(words: Words, character: Character) -> str:
    typed = {
        words.typed_name("age-group" if key in set(AgeGroup) else "class", key): levels
        for key, levels in character.class_levels.items()
        if key
    }
    return ", ".join(f"{name} {n}" if len(typed) > 1 else name for name, n in typed.items())


def shown_as(words: Words, character: Character, option: str) -> str:
    value = (vars(character) | vars(character.scores))[FIELDS.get(option, option)]
    if option == "traits":
        typeable = value.but(carry_bonus=0, carry_multiplier=1)
        return words.bare_list(trait_names(words, typeable.held()))
    if value is None:
        return "—" if option == "constitution" else ""
    if option == "class":
        return _typed_classes(words, character)
    if option == "speed":
        others = {"fly": character.fly_speed, "swim": character.swim_speed}
        typed = (
            f"{words.typed_name('target', way)} {feet}" for way, feet in others.items() if feet
        )
        return ", ".join([str(value), *typed])
    if option in _NAMED:
        return words.typed_name(option, value)
    return decimal(value) if isinstance(value, Fraction) else str(value)


def _line(words: Words, item: Item) -> str:
    name = item.name or words.typed_name("item", str(item.key))
    cells = [name.replace(";", ","), str(item.quantity), decimal(item.weight)]
    if item.worn:
        cells.append(words("gear-worn"))
    elif not item.carried:
        cells.append(words("gear-left"))
    return f"#{item.line} " + "; ".join(cells)


def _stretch(draft: Draft, group: str) -> Gear:
    return draft.character.gear[int(group) :][:_LINES_PER_FORM]


def boxes(words: Words, draft: Draft, shown: Character, group: str) -> list[Field]:
    """The filled-in form for one group. `shown` is the character as the preview has it."""
    if group in GROUPS:
        return [
            Field(option, words(f"option-{option}"), shown_as(words, shown, option))
            for option in GROUPS[group]
        ]
    lines = "\n".join(_line(words, item) for item in _stretch(draft, group))
    return [Field("gear", words("import-gear-box"), lines, long=True)]


def require_short(text: str) -> None:
    """A form's box takes more than an option does, and is read by the same code."""
    if is_too_long(text):
        raise InputError("too-long", limit=TEXT_LENGTH)


def _changes(option: str, text: str, character: Character, catalogue: Catalogue) -> dict[str, Any]:
    field = FIELDS.get(option, option)
    if option == "traits":
        traits = read_fields({option: text.strip() or "none"})[field]
        kept = character.traits.model_dump(include={"carry_bonus", "carry_multiplier"})
        return {field: traits.but(**kept)}
    if text.strip():
        return read_fields({option: text}, catalogue)
    if field not in Character.model_fields or Character.model_fields[field].default is not None:
        raise InputError("empty", option)
    return {field: None}


def _corrected_line(
    words: Words, gear: Gear, old: Item | None, cells: str, size: Size, catalogue: Catalogue
) -> Gear:
    name, count, weight, state, *_ = [*map(str.strip, re.split("[;；]", cells)), "", "", ""]
    states = {names.fold(words(key)): key for key in ("gear-worn", "gear-left")} | {"": ""}
    if names.fold(state) not in states:
        raise InputError("unknown-name", text=state, suggestions=tuple(filter(None, states)))
    changes: dict[str, Any] = {
        "quantity": read_number(normalise(count or "1")),
        "worn": states[names.fold(state)] == "gear-worn",
        "carried": states[names.fold(state)] != "gear-left",
    }
    new = make_item(read_name(name), size, read_weight(weight) if weight else None, catalogue)
    if old is None:
        return add_item(gear, new.but(**changes))
    if name != _line(words, old).partition(" ")[2].partition(";")[0]:
        if weight == decimal(old.weight):  # the old item's, unless the new one has none of its own
            with suppress(InputError):
                new = make_item(read_name(name), size, catalogue=catalogue)
        own = {field: value for field, value in vars(new).items() if field not in _PLACING}
        changes = own | {"armor": new.armor if new.key else old.armor} | changes
    return change_item(gear, old.line, **changes | {"weight": new.weight})


def _corrected_gear(
    words: Words,
    draft: Draft,
    group: str,
    text: str,
    faults: list[InputError],
    catalogue: Catalogue,
) -> Gear:
    """A line that is deleted goes, and one without a number is new."""
    gear = draft.character.gear
    shown = {str(item.line): item for item in _stretch(draft, group)}
    for line in filter(str.strip, text.splitlines()):
        found = _LINE.fullmatch(line)
        assert found is not None
        old = shown.pop(found["line"], None)
        if old is None or line.strip() != _line(words, old):
            try:
                require_short(line)
                gear = _corrected_line(
                    words, gear, old, found["cells"], draft.character.size, catalogue
                )
            except InputError as fault:
                faults.append(fault)
    for deleted in shown.values():
        gear = remove_item(gear, deleted.line)
    return gear


def correct(
    words: Words,
    draft: Draft,
    shown: Character,
    group: str,
    typed: Mapping[str, str],
    catalogue: Catalogue,
) -> tuple[Draft, list[InputError]]:
    """The draft with a form's changes, and their faults.

    Takes every change that is valid, so that one slip loses none of the others.
    """
    faults: list[InputError] = []
    if group not in GROUPS:
        gear = _corrected_gear(words, draft, group, typed["gear"], faults, catalogue)
        return draft.corrected(catalogue, gear=gear), faults
    for option, text in typed.items():
        if text != shown_as(words, shown, option):
            try:
                require_short(text)
                text = with_metric_unit(text) if option == "height" and words.metric else text
                draft = draft.corrected(catalogue, **_changes(option, text, shown, catalogue))
            except InputError as fault:
                fault.option = option
                faults.append(fault)
    return draft, faults
