"""Changing a line that a character holds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.cards.gear import item_line, misfit_line, place_of
from bot.cards.prices import worth_text
from bot.flows.examples import offering, one_of
from bot.flows.gear.adding import size_of_gear
from bot.flows.gear.editing import save_gear
from bot.inputs.bonuses import own_figures
from bot.inputs.gear.amending import amendments, require_amendable
from bot.inputs.money import is_word
from bot.inputs.owned_gear import OwnedGear
from bot.interaction.call import Call, read
from bot.interaction.replies import Reply
from bot.store.change import Change
from bot.store.characters import Saved
from bot.ui.card import dotted
from rules import ArmorCategory, Character, InputError, Item, Term
from rules.gear.coins import purse_of
from rules.gear.item import can_hold_things
from rules.gear.packing import Gear, Packing
from rules.gear.pieces import edit_pieces


class Amendment(NamedTuple):
    """New values for some `fields`, and the options whose meaning depends on the line."""

    fields: dict[str, Any]
    container: str | None
    armor: ArmorCategory | None
    bonuses: str | None
    name: str | None
    worth: str | None


def container_named(
    call: Call, gear: Gear, text: str, other_than: Sequence[Item] = ()
) -> Item | None:
    """The one named. One with a limit might be too full to be an example."""
    roomy = (
        item
        for item in gear
        if can_hold_things(item, call.catalogue) and item.holds is None and item not in other_than
    )
    with offering("container", one_of(roomy) or Term("word", "none")):
        return OwnedGear(gear, call.catalogue).container(text, other_than)


def _amended(
    call: Call, sheet: Character, text: str, asked: Amendment
) -> tuple[Character, list[str], list[str | None]]:
    """The sheet with the pieces of one entry changed, their lines as they are now, and notes."""
    words = call.words
    lines, count = read("item", OwnedGear(sheet.gear, call.catalogue).counted, text)
    size = size_of_gear(sheet)
    fields = amendments(lines[0], asked.name, asked.worth, size, call.catalogue) | asked.fields
    fields |= own_figures(lines[:1], asked.armor, asked.bonuses)
    require_amendable(lines[0], fields)
    into = None
    if asked.container:
        into = container_named(call, sheet.gear, asked.container, other_than=lines)
        fields["inside"] = into.line if into else None
    if count is None and fields.keys() & {"inside", "carried"}:
        count = fields.pop("quantity", None)  # how many to pack or drop, not to own
    owner, edited = edit_pieces(sheet, lines, count, fields)

    packing = Packing(owner.gear, call.house)
    place = place_of(words, owner.gear, into)
    is_repriced = bool(fields.keys() & {"name", "worth", "charges"})
    details = []
    for line in edited:
        now_worth = worth_text(words, [line], call.catalogue) if is_repriced else None
        details.append(dotted(item_line(words, packing, line), place, now_worth))
    if not fields.get("worn"):
        return owner, details, []
    unknown = words("gear-secret-worn") if lines[0].secret else None
    return owner, details, [unknown, misfit_line(words, owner, edited)]


def amend(call: Call, change: Change, saved: Saved, text: str, asked: Amendment) -> Reply:
    """Change the pieces that a list names. Only what is done with them can be for several."""
    owner = saved.character
    entries = read("item", OwnedGear(owner.gear, call.catalogue).entries, text) or [text]
    if is_word(text, "coins"):
        entries = [coin for coin, count in purse_of(owner.gear).items() if count] or entries
    is_for_one = asked.name or asked.worth or asked.armor or asked.bonuses
    if len(entries) > 1 and (is_for_one or asked.fields.keys() - {"worn", "carried"}):
        raise InputError("edit-one", "item")
    details = []
    notes = []
    for entry in entries:
        owner, lines, remarks = _amended(call, owner, entry, asked)
        details += lines
        notes += remarks
    reply = save_gear(call, change, saved, owner, call.words("gear-edited"), details)
    reply.card.note(*dict.fromkeys(notes))
    return reply
