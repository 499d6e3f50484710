"""The lines of some gear that less than a whole name may mean."""

from bot import locales
from bot.inputs import names
from bot.inputs.gear.naming import Identity
from bot.inputs.gear.spells import bonus_in, caster_level_in, holder_of, spell_in
from bot.inputs.money import is_word
from bot.inputs.own_names import is_part_of, singular
from rules import Item
from rules.gear.item import COINS
from rules.gear.making import Making
from rules.gear.packing import Gear
from rules.gear.price_tables import SORTS

_PEARL = "pearl-of-power"
# The word in the keys of each, since `指輪` is no part of `リング・オヴ・プロテクション`.
_NAMED_BY_FAMILY = {"ring": "ring", "rod": "rod", "magic-staff": "staff"}


def is_as_strong(item: Item, text: str) -> bool:
    """Whether it has any caster level and bonus that the text states."""
    making = item.making or Making()
    is_of_that_level = caster_level_in(text) in {None, making.caster_level}
    return is_of_that_level and bonus_in(text) in {None, making.bonus}


def is_made_as(item: Item, identity: Identity) -> bool:
    """Whether it has just that bonus and those marks, and any size that is stated."""
    making = item.making
    if making is None or making.unexplained or identity.size not in {None, making.size}:
        return False
    stated = (identity.bonus, identity.other_end, identity.rating, set(identity.marks))
    return stated == (making.bonus, making.other_end, making.rating, set(making.marks))


def found_as(gear: Gear, text: str) -> list[Item]:
    """The lines that had such a name before they were identified."""
    return [item for item in gear if item.found_as and is_part_of(item.found_as, text)]


def _is_a_curing_potion(item: Item) -> bool:
    spell = item.making and item.making.spell
    return item.key == "potion" and bool(spell and spell.startswith("cure-"))


def _holds_only_other_spells(item: Item, spell: str | None) -> bool:
    making = item.making
    return bool(making and making.spell and spell not in (making.spell, *making.other_spells))


def _shown_names(item: Item) -> list[str]:
    """Part of another word for a thing, as `coin` is of `coin purse`, may be nothing like it."""
    if item.name:
        return [item.name]
    return [locales.names_of(code, "item", str(item.key))[0] for code in locales.LANGUAGES]


def _may_have_run_out(text: str) -> bool:
    """One who has no `oil` left does not mean their oil of magic weapon."""
    term = names.find(text, "item")
    return bool(term and (term.key in COINS or term.key in SORTS["consumable"]))


def named_after_a_gem(gear: Gear, text: str) -> list[Item]:
    """A pearl of power, for `pearl`."""
    is_a_pearl = names.find(text, "item", among=("gem",)) and any(
        is_part_of(name, text) for name in names.spellings("item", _PEARL)
    )
    return [item for item in gear if item.key == _PEARL] if is_a_pearl else []


def partly_named(gear: Gear, text: str) -> list[Item]:
    """The lines whose names hold the text, or that hold the spell that it names."""
    if is_word(text, "healing-potion"):
        return [item for item in gear if _is_a_curing_potion(item)]
    if names.find(text, "item", among=("gem",)):  # star sapphires are, but a pearl of power is none
        ending = (item for item in gear if singular(item.name).endswith(singular(text)))
        return [item for item in ending if is_part_of(item.name, text)]
    if _may_have_run_out(text):
        return []
    family = names.find(text, "family", among=_NAMED_BY_FAMILY)
    spell = spell_in(text)
    if holder_of(text):  # a scroll of fireball is no scroll of delayed blast fireball
        gear = tuple(item for item in gear if not _holds_only_other_spells(item, spell))
        spell = None
    return [
        item
        for item in gear
        if any(is_part_of(name, text) for name in _shown_names(item))
        or (family and _NAMED_BY_FAMILY[family.key] in (item.key or "").split("-"))
        or (spell and item.making and item.making.spell == spell and is_as_strong(item, text))
    ]
