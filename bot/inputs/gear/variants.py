"""The kind that a name speaks of, of an item that comes in several: `pearl of power (2nd)`."""

from functools import cache

from bot.inputs import names
from rules.gear.price_tables import VARIANTS


@cache
def _variants_of(key: str) -> dict[str, str]:
    """By their folded names, longest first."""
    variants = {
        names.listed_form(spelling): variant
        for variant in VARIANTS[key]
        for spelling in names.spellings("variant", variant)
    }
    return dict(sorted(variants.items(), key=lambda pair: -len(pair[0])))


def variant_in(name: str, key: str) -> str | None:
    """The longest is meant."""
    if key not in VARIANTS:
        return None
    folded = names.listed_form(name)
    return next((kind for spelling, kind in _variants_of(key).items() if spelling in folded), None)


def variant_spellings(name: str, key: str) -> list[str]:
    """Each folded name of that kind."""
    variant = variant_in(name, key)
    return [text for text, kind in _variants_of(key).items() if kind == variant] if variant else []
