"""Containers whose room is parted, so that one piece cannot take it all."""

from fractions import Fraction

from rules.core.catalogue import BOOK
from rules.core.errors import InputError, Pounds
from rules.gear.item import Item
from rules.gear.packing import Gear


def _largest_piece(container: Item | None) -> Fraction | None:
    if container is None or container.holds is None:
        return None
    row = BOOK.gear.get(container.key or "")
    return row.largest_piece if row else None


def is_too_large(pounds: Fraction, container: Item | None) -> bool:
    """Whether one piece of that weight fits in none of its compartments."""
    limit = _largest_piece(container)
    return limit is not None and pounds > limit


def check_compartments(before: Gear, after: Gear) -> None:
    """Refuse a change that packs such a piece."""
    for bag in after:
        if (limit := _largest_piece(bag)) is None:
            continue
        held = {item.line for item in before if item.inside == bag.line}
        for item in after:
            if item.inside == bag.line and item.line not in held and item.weight > limit:
                raise InputError(
                    "piece-too-large", item=item.label, bag=bag.label, limit=Pounds(limit)
                )
