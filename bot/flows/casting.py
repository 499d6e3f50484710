"""The effect that `/effect add` means, and how long it lasts."""

import re
from typing import NamedTuple

from bot.inputs import names
from bot.inputs.bonuses import read_modifiers
from bot.inputs.effects import (
    find_effect,
    has_no_end,
    spell_of_item,
    split_duration,
    split_effect,
    split_per_level,
)
from bot.inputs.lists import split_names
from bot.inputs.quantities import normalise
from bot.inputs.schedules import is_every_day
from bot.inputs.sheets import read_name
from bot.inputs.times import read_passing
from bot.interaction.call import Call, read
from rules import Effect, InputError, Party, Term
from rules.core import limits
from rules.core.catalogue import WORKING_ITEMS
from rules.core.dice import roll_formula
from rules.core.errors import require_range
from rules.creatures.durations import DURATIONS
from rules.parties.clock import Clock

_DICE = re.compile(r"(?<![a-z0-9])[0-9]{0,2}d[0-9]{1,3}(?:[-+][0-9]{1,2})?", re.IGNORECASE)


class Casting(NamedTuple):
    """An effect, and the level that was taken for it where none was given.

    It `is_daily` if that was typed in place of a duration. A potion, a scroll or a wand has a
    level of its own, and then it `is_from_an_item`.
    """

    effect: Effect
    assumed_level: int | None
    is_daily: bool
    is_from_an_item: bool = False


def _require_no_slip(text: str) -> None:
    """Any other name that is no effect, and has no bonuses, is kept: a curse, or a disease."""
    first, *others = read("effect", split_names, text, lambda name: split_effect(name)[0])
    if others and split_effect(first)[0]:
        raise InputError("one-effect", "effect", name=first)
    near = names.near_misses(text, "effect") or names.near_misses(text, "item", among=WORKING_ITEMS)
    if near:
        raise InputError("effect-needs-bonuses", "effect", text=text, suggestions=near)


def _named(
    call: Call, name: str, level: int | None, bonuses: str | None, *, has_duration: bool
) -> Effect:
    effect = read("effect", find_effect, name, level, call.catalogue)
    if effect and bonuses:
        raise InputError("effect-has-bonuses", "bonuses", name=effect.source)
    if effect:
        return effect
    spell, number = split_effect(name, "spell")
    if spell and spell in DURATIONS and has_duration and not (bonuses or number):
        return Effect(source=Term("spell", spell))
    if bonuses is None:
        _require_no_slip(name)
    modifiers = () if bonuses is None else read("bonuses", read_modifiers, bonuses)[0]
    return Effect.custom(read("effect", read_name, name), modifiers)


def _with_points_rolled(call: Call, text: str) -> str:
    """`1d4 Str damage` as `3 Str damage`."""
    typed = normalise(text)
    dice = _DICE.search(typed)
    if dice is None:
        return text
    key, _ = split_effect(typed.replace(dice[0], "1"))
    if key is None or not Effect.named(key, 1, call.catalogue).is_in_points:
        return text
    (roll,) = read("effect", roll_formula, dice[0], call.rng).rolls
    return typed.replace(dice[0], str(max(roll.total, 1)))


def _highest_level(party: Party) -> int:
    """Among its people or, if it has none alive, among whoever it has."""
    people = [party.members[member] for member in party.people]
    return max(sheet.level for sheet in people or party.members.values())


def _lasting(duration: str, effect: Effect, clock: Clock, times: int) -> Effect:
    return effect.lasting(None if has_no_end(duration) else read_passing(duration, clock) * times)


def _only_timed(
    call: Call,
    text: str,
    level: int | None,
    usual_level: int,
    *,
    brief: bool | None,
    is_daily: bool,
) -> Casting | None:
    """A spell of the book that changes no figure, for as long as the book says."""
    key, number = split_effect(text, "spell")
    if (
        key is None
        or key not in DURATIONS
        or read("effect", find_effect, text, level, call.catalogue)
    ):
        return None
    if level and number and level != number:
        raise InputError("number-twice", "level")
    row = DURATIONS[key]
    given = level or number
    assumed = usual_level if row.hours_a_level and given is None else None
    require_range("effect", given or 1, 1, limits.SCORE)
    if given and not row.hours_a_level:
        call.note_unused("effect-level", [str(given)])
    hours = row.hours + row.hours_a_level * (given or assumed or 0)
    return Casting(Effect(source=Term("spell", key)).lasting(hours, brief=brief), assumed, is_daily)


def casting_of(
    call: Call,
    party: Party,
    text: str,
    *,
    level: int | None,
    bonuses: str | None,
    duration: str | None,
    brief: bool | None,
) -> Casting:
    """A duration that is typed comes first, then `brief`, and then the book's."""
    name, beside = read("effect", split_duration, _with_points_rolled(call, text))
    if beside and duration:
        raise InputError("duration-twice")
    usual_level = _highest_level(party)
    if item := spell_of_item(name):
        name = call.words.name("spell", item[0])
        usual_level = item[1]
    option = "effect" if beside else "duration"
    duration, is_by_the_level = split_per_level(beside or duration or "")
    is_daily = read(option, is_every_day, duration)
    duration = "" if is_daily else duration
    if not (duration or bonuses):
        spell = _only_timed(call, name, level, usual_level, brief=brief, is_daily=is_daily)
        if spell:
            return spell._replace(is_from_an_item=bool(item))
    key, number = split_effect(name)
    row = call.catalogue.effects.get(key or "")
    is_made_to_last = brief is False and bool(row and row.brief)
    lasts_by_level = bool(row and row.hours_a_level) and not (duration or is_made_to_last)
    lasts_by_level |= is_by_the_level
    needs_level = lasts_by_level or bool(row and row.per == "level")
    given = level or number
    assumed = usual_level if needs_level and given is None else None
    effect = _named(call, name, level or assumed, bonuses, has_duration=bool(duration or brief))
    if given and effect.number != given and not lasts_by_level:
        book = row or DURATIONS.get(split_effect(name, "spell")[0] or "")
        reason = "effect-level-timed" if book and book.hours_a_level else "effect-level"
        call.note_unused(reason, [str(given)])
    if duration:
        times = (given or assumed or 1) if is_by_the_level else 1
        effect = read(option, _lasting, duration, effect, party.clock.public, times)
        effect = effect if brief is None else effect.but(brief=brief)
    elif brief:
        effect = effect.lasting(effect.hours_left, brief=True)
    elif is_made_to_last:
        effect = effect.lasting(None)
    return Casting(effect, assumed, is_daily, is_from_an_item=bool(item))
