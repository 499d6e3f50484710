"""A new name, worth or number of charges for a line that is held."""

from contextlib import suppress
from typing import Any

from bot.inputs import names
from bot.inputs.gear.coins import read_worth
from bot.inputs.gear.making import item_of, recognised
from bot.inputs.gear.phrases import identify
from bot.inputs.sheets import read_name
from rules import Catalogue, InputError, Item, Size
from rules.core.errors import blame
from rules.gear.making import Making
from rules.gear.prices import price
from rules.gear.spell_prices import SPELL_HOLDERS

_OF_ITS_MAKING = ("name", "making", "weight", "armor", "modifiers")


def _remade(item: Item, name: str, size: Size, catalogue: Catalogue) -> Item | None:
    """The same kind of thing as a name would have it made, if the name is wholly understood."""
    identity = identify(name, catalogue)
    is_understood = identity and not (identity.unexplained or identity.has_unread_words)
    if identity and is_understood and identity.key == item.key:
        with suppress(InputError):
            made = item_of(identity, name, size, None, catalogue)
            if item.key not in SPELL_HOLDERS or (made.making and made.making.spell):
                return made
    return None


def _renaming(item: Item, name: str, size: Size, catalogue: Catalogue) -> dict[str, Any]:
    """`+2 longsword` makes a longsword that. `Biter` leaves it what it was."""
    named = recognised(item.but(name=name), size, catalogue)
    making = item.making or (None if item.name else Making())
    changes: dict[str, Any] = {"name": named.name, "charges": named.charges, "making": making}
    made = _remade(item, name, (making and making.size) or size, catalogue)
    if made and made.making != item.making:
        changes |= {field: getattr(made, field) for field in _OF_ITS_MAKING}
        by_the_book = price(item.but(worth=None), catalogue)
        if by_the_book and by_the_book.gold == item.worth:  # as older sheets have it
            changes["worth"] = made.worth
    return changes


def amendments(
    item: Item, name: str | None, worth: str | None, size: Size, catalogue: Catalogue
) -> dict[str, Any]:
    """The changes that the options `name` and `worth` ask for. A worth of `none` is the book's."""
    changes: dict[str, Any] = {}
    if name is not None:
        with blame("name"):
            changes = _renaming(item, read_name(name), size, catalogue)
    if worth is not None:
        with blame("worth"):
            is_none = names.find(worth, "word", among=("none",))
            changes["worth"] = None if is_none else read_worth(worth)
    return changes


def require_amendable(item: Item, changes: dict[str, Any]) -> None:
    """A coin is what it is, and the charges of an unidentified thing are part of its secret."""
    if item.secret and changes.get("charges") is not None:
        raise InputError("unidentified-charges", item=item.label)
    if item.is_coin and changes.keys() & {"name", "worth", "charges"}:
        raise InputError("coins-not-amended")
