"""Opening and saving all of a party's loot."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from bot.cards.loot import amount_of
from bot.cards.stashes import stashed_loot_line
from bot.flows.gear.editing import change_made, drawn_from, note_whole_stacks
from bot.inputs import names
from bot.inputs.gear.counts import split_count
from bot.interaction.call import Call
from bot.locales.words import tidy
from bot.store import parties, piles, stashes
from bot.store.access import OpenParty
from bot.store.change import Change
from bot.store.depots import Depot, stashed_loot
from bot.store.reads import Reads
from bot.ui.card import dotted
from rules import InputError
from rules.gear.drawing import Drawn
from rules.gear.packing import Gear
from rules.parties.spoils import Spoils

Found = TypeVar("Found")


def open_spoils(reads: Reads, opened: OpenParty) -> Spoils:
    return Spoils(opened.party, piles.load(reads, opened))


def open_some_spoils(reads: Reads, opened: OpenParty) -> Spoils:
    """Refused if the party has none."""
    spoils = open_spoils(reads, opened)
    if not spoils.gear:
        raise InputError("pile-empty")
    return spoils


def spoils_to_search(reads: Reads, opened: OpenParty, text: str) -> Spoils:
    """Refused as lacking it, if just that name is in a stash and only its like can be here."""
    spoils = open_some_spoils(reads, opened)
    name, _ = split_count(text, lambda part: part != tidy(text))
    typed = {names.fold(text), names.fold(name)}

    def has_it(gear: Gear) -> bool:
        return any(names.fold(item.name) in typed for item in gear if item.name)

    if not has_it(spoils.gear) and any(has_it(loot) for _, loot in stashed_loot(reads, opened)):
        raise InputError("not-on-pile", "item", text=text)
    return spoils


def save_spoils(change: Change, opened: OpenParty, before: Spoils, after: Spoils) -> None:
    parties.save(change, opened, after.party)
    piles.save(change, opened, before.pile, after.pile)


def drawn_from_spoils(
    call: Call, spoils: Spoils, text: str, quantity: int | None
) -> tuple[Spoils, Drawn]:
    """The loot with any change made, and the pieces that the options ask for."""
    purse, text = change_made(spoils.gear, text, quantity)
    ready = spoils.with_purse(purse)
    drawn = drawn_from(ready.gear, text, quantity, or_all=True, absent="not-on-pile")
    note_whole_stacks(call, ready.gear, text, quantity)
    return ready, drawn


def found_in_a_stash(
    reads: Reads, opened: OpenParty, find: Callable[[Gear], Found], error: InputError
) -> tuple[Depot, Found]:
    """Loot may lie in just one of the stashes. `error` is what came of looking on the pile."""
    is_absent = error.key in {"not-on-pile", "pile-empty"}
    found = []
    for depot, loot in stashed_loot(reads, opened) if is_absent else ():
        with suppress(InputError):
            found.append((depot, find(loot)))
    if len(found) > 1:
        raise InputError("in-several-stashes")
    if not found:
        raise error
    stashes.require_reach(opened, found[0][0].stash)
    return found[0]


def stashed_line(call: Call, reads: Reads, opened: OpenParty) -> str | None:
    """What loot lies in stashes."""
    held = [(depot.stash, loot) for depot, loot in stashed_loot(reads, opened)]
    return stashed_loot_line(call.words, held, call.catalogue)


def now_line(call: Call, spoils: Spoils) -> str:
    """What is on the pile, and what has been hauled."""
    on_pile = len(spoils.pile.gear)
    pile, hauled = (
        amount_of(call.words, items, call.house, call.catalogue)
        for items in (spoils.gear[:on_pile], spoils.gear[on_pile:])
    )
    return dotted(
        call.words("loot-now", amount=pile) if on_pile or not spoils.hauled else None,
        call.words("loot-hauled", amount=hauled) if spoils.hauled else None,
    )
