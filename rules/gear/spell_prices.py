"""What a potion, an oil, a scroll or a wand costs, by the spell in it."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rules.gear.charges import FULL_CHARGES
from rules.gear.making import Making
from rules.gear.price_tables import FOCUSES, SPELLS, Spell
from rules.gear.working import Breach, Price, PricePart

# In gp, for each level of the spell and of its caster.
SPELL_HOLDERS = {"potion": 50, "magic-oil": 50, "scroll": 25, "wand": 750}

_RATES = SPELL_HOLDERS | {"casting": 10}
_HIGHEST_LEVEL = {"potion": 3, "magic-oil": 3, "scroll": 9, "wand": 4, "casting": 9}
_FOCUS_SHARE = Fraction(1, 10)
# The caster levels at which a spell gives each bonus. None is the least that can cast it.
_BY_FOURS = {2: 8, 3: 12, 4: 16, 5: 20}
_FOR_A_BONUS: dict[str, Mapping[int, int | None]] = {
    "barkskin": {2: None, 3: 6, 4: 9, 5: 12},
    "shield-of-faith": {2: None, 3: 6, 4: 12, 5: 18},
    **{
        key: {1: None, **_BY_FOURS}
        for key in ("greater-magic-fang", "greater-magic-weapon", "magic-vestment")
    },
}
_USUAL_MAKERS = ("cleric", "druid", "wizard")
_FULL_CASTERS = (*_USUAL_MAKERS, "shaman", "witch")

_TRADITIONS = {
    "arcane": ("wizard", "bard", "bloodrager", "magus", "summoner", "witch"),
    "divine": ("cleric", "druid", "antipaladin", "inquisitor", "paladin", "ranger", "shaman"),
}
# They have another class's spells, each a level later than it does.
_LATER_THAN = {"sorcerer": "wizard", "arcanist": "wizard", "oracle": "cleric"}


class _Casting(NamedTuple):
    level: int
    caster_level: int


def _least_caster_level(maker: str, level: int) -> int:
    """A paladin's or a ranger's caster level keeps step with a bard's. A bloodrager starts at 4."""
    if maker == "bloodrager":
        return 3 * level + 1
    if maker in _LATER_THAN and level > 1:
        return 2 * level
    return max(2 * level - 1 if maker in _FULL_CASTERS else 3 * level - 2, 1)


def _levels_for(spell: Spell, maker: str | None) -> dict[str, int]:
    """The spell's level for each class that its maker may be of."""
    if maker is None:
        return spell.levels
    lists = {key: _LATER_THAN.get(key, key) for key in _TRADITIONS.get(maker, (maker,))}
    return {key: spell.levels[shared] for key, shared in lists.items() if shared in spell.levels}


def _casting(levels: Mapping[str, int], highest_level: int, caster_level: int | None) -> _Casting:
    """That of the usual makers, or else the cheapest. Those within the limits come first."""
    castings = {
        maker: _Casting(level, _least_caster_level(maker, level)) for maker, level in levels.items()
    }
    fitting = {
        maker: casting for maker, casting in castings.items() if casting.level <= highest_level
    }
    castings = fitting or castings
    within_reach = {
        maker: casting._replace(caster_level=caster_level)
        for maker, casting in castings.items()
        if caster_level and casting.caster_level <= caster_level
    }
    castings = within_reach or castings
    usual = [castings[maker] for maker in _USUAL_MAKERS if maker in castings]
    return min(usual or castings.values())


def _casting_in(key: str, spell_key: str, making: Making) -> _Casting:
    spell = SPELLS[spell_key]
    caster_level = making.caster_level or _FOR_A_BONUS.get(spell_key, {}).get(making.bonus or 0)
    levels = _levels_for(spell, making.maker) or spell.levels
    return _casting(levels, _HIGHEST_LEVEL[key], caster_level)


def caster_level_of(key: str, making: Making) -> int:
    """That of the first spell in a potion, an oil, a scroll or a wand."""
    return _casting_in(key, str(making.spell), making).caster_level


def _one_spell_price(key: str, spell_key: str, making: Making) -> Price:
    spell = SPELLS[spell_key]
    is_explained = making.caster_level or making.bonus in _FOR_A_BONUS.get(spell_key, {})
    has_unknown_bonus = bool(making.bonus and not is_explained)
    levels = _levels_for(spell, making.maker)
    casting = _casting_in(key, spell_key, making)
    level = Fraction(casting.level) or Fraction(1, 2)
    factors = (level, casting.caster_level, _RATES[key])
    parts = [PricePart("spell", level * casting.caster_level * _RATES[key], factors)]
    if spell.material:
        components = Fraction(spell.material * FULL_CHARGES.get(key, 1))
        parts.append(PricePart("least-component" if spell.varies else "component", components))
    breach: Breach | None = None
    if casting.level > _HIGHEST_LEVEL[key]:
        breach = "spell-level"
    elif spell.no_potion and key in {"potion", "magic-oil"}:
        breach = spell.no_potion
    elif making.caster_level not in {None, casting.caster_level}:
        breach = "caster-level"
    elif spell.varies:
        breach = "component"
    is_floor = making.unexplained or has_unknown_bonus or not levels
    return Price(tuple(parts), is_floor, breach)


def spell_price(key: str, making: Making) -> Price | None:
    """Of a full one, which is the sum of its spells. None if any of those is not known."""
    spells = [making.spell or "", *making.other_spells]
    if not all(spell in SPELLS for spell in spells):
        return None
    prices = [_one_spell_price(key, spell, making) for spell in spells]
    return Price(
        tuple(part for each in prices for part in each.parts),
        any(each.is_floor for each in prices),
        next((each.breach for each in prices if each.breach), None),
    )


def casting_price(making: Making) -> Price:
    """Of having its spell cast, with its material component and a tenth of its focus."""
    spell = str(making.spell)
    fee = _one_spell_price("casting", spell, making)
    if spell not in FOCUSES:
        return fee
    return replace(fee, parts=(*fee.parts, PricePart("focus", FOCUSES[spell] * _FOCUS_SHARE)))
