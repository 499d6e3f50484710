"""What an edit has changed on a sheet, figure by figure."""

from collections.abc import Iterable

from bot.cards.character import class_names, sheet_card
from bot.cards.figures import effect_name, target_name
from bot.cards.gear import load_change
from bot.cards.load import trait_names
from bot.cards.party_changes import pace_change
from bot.locales.words import Words, plain, signed
from bot.ui.card import Card, Place, Section, dotted
from rules import Character, HouseRules, Party, Target
from rules.parties.burdens import burden_of
from rules.parties.party import MemberId

_NONE = "—"
_SHIFTS_A_LINE = 2


def _by_option(words: Words, sheet: Character) -> dict[str, str | None]:
    """Its single figures as they are worded, by the options that set them."""
    keys = {
        "race": sheet.race,
        "animal": sheet.animal,
        "sex": sheet.sex,
        "alignment": sheet.alignment,
        "size": sheet.size,
    }
    numbers = {"level": sheet.level, "hp": sheet.hit_points, "age": sheet.age, "legs": sheet.legs}
    return {
        "name": plain(sheet.name),
        "class": class_names(words, sheet),
        **{kind: words.name(kind, key) if key else None for kind, key in keys.items()},
        **{option: None if n is None else words.number(n) for option, n in numbers.items()},
        "height": words.height(sheet.height) if sheet.height else None,
        "body-weight": words.pounds(sheet.body_weight) if sheet.body_weight else None,
        "shared": words("settings-on" if sheet.shared else "settings-off"),
    }


def _by_target(words: Words, sheet: Character) -> dict[Target, str | None]:
    speeds = {
        Target.SPEED: sheet.speed,
        Target.FLY_SPEED: sheet.fly_speed,
        Target.SWIM_SPEED: sheet.swim_speed,
    }
    return {
        **{Target(ability): str(score) if score else None for ability, score in sheet.scores},
        **{way: words.feet(feet) if feet else None for way, feet in speeds.items()},
        **{bonus.check: signed(bonus.total) for bonus in sheet.bonuses},
    }


def _figures(words: Words, sheet: Character) -> dict[str, str | None]:
    """By the name to show."""
    options = _by_option(words, sheet).items()
    targets = _by_target(words, sheet).items()
    return {
        **{words(f"option-{option}"): figure for option, figure in options},
        **{target_name(words, target): figure for target, figure in targets},
    }


def _traits_and_effects(words: Words, sheet: Character) -> list[str]:
    effects = (effect_name(words, effect) for effect in sheet.effects)
    return [*trait_names(words, sheet.all_traits.held()), *effects]


def _listed(words: Words, key: str, names: Iterable[str]) -> str | None:
    listed = words.bare_list(names)
    return words(key, names=listed) if listed else None


def _differences(words: Words, old: Character, new: Character) -> list[str]:
    """The traits that have gone, those that are new, and each figure as in `level 1 → 3`."""
    had = _traits_and_effects(words, old)
    has = _traits_and_effects(words, new)
    lines = [
        _listed(words, "character-lost", (name for name in had if name not in has)),
        _listed(words, "character-gained", (name for name in has if name not in had)),
    ]
    before = _figures(words, old)
    after = _figures(words, new)
    shifts = [
        f"{label} {before.get(label) or _NONE} → **{after.get(label) or _NONE}**"
        for label in before | after
        if before.get(label) != after.get(label)
    ]
    for first in range(0, len(shifts), _SHIFTS_A_LINE):
        lines.append(dotted(*shifts[first : first + _SHIFTS_A_LINE]))
    return list(filter(None, lines))


def edit_card(words: Words, member: MemberId, old: Party, new: Party, house: HouseRules) -> Card:
    """The edited sheet, led by all that is different on it and for its party."""
    card = sheet_card(words, new, member, house)
    differences = _differences(words, old.members[member], new.members[member])
    if differences:
        card.note(words("character-saved"))
    # The sheet's own line gives only the load that it has now.
    for felt in dict.fromkeys([member, new.bearer_of(member)]):
        was = burden_of(old, felt, house)
        now = burden_of(new, felt, house)
        if (was.report.load, was.speed) != (now.report.load, now.speed):
            differences.append(load_change(words, new, felt, was, now))
    card.note(pace_change(words, old, new, house))
    if differences:
        # The rest of the sheet gives up its room to them.
        rest = [
            section if section.place == Place.DETAILS else section._replace(place=Place.WORKING)
            for section in card.sections
        ]
        card.sections = [Section(words("gear-changed"), differences, Place.LIST), *rest]
    return card
