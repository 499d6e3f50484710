"""Making some of the party's loot one's own."""

from functools import partial

from bot.cards.gear import arrived_lines, change_card
from bot.cards.stashes import stash_line
from bot.flows.gear.editing import (
    arrival_reply,
    arriving,
    drawn_from,
    note_whole_stacks,
    require_counts,
)
from bot.flows.loot.claiming import claimant_for, count_taken
from bot.flows.loot.spoils import (
    drawn_from_spoils,
    found_in_a_stash,
    now_line,
    open_spoils,
    save_spoils,
    spoils_to_search,
)
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store import characters, stashes
from bot.store.access import OpenParty
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.rights import Listing
from rules import InputError, Item
from rules.gear.drawing import Drawn, draw_alike
from rules.gear.holder import Holder
from rules.gear.pieces import remove_pieces
from rules.parties.claims import marked
from rules.parties.spoils import Spoils


def member_of(opened: OpenParty, listing: Listing) -> int:
    """Refused for a character that is not in the party."""
    if listing.id not in opened.party.members:
        raise InputError("not-in-this-party", name=listing.name)
    return listing.id


def _taken(call: Call, spoils: Spoils, member: int, drawn: Drawn) -> tuple[Spoils, list[Item]]:
    """With the things as they arrived. What the taker has hauled, and cannot wear, stays packed."""
    carried = {number for number, line in spoils.hauled.items() if line.carrier == member}
    packed = []
    handed = []
    for item, count in drawn:
        is_to_wear = bool(item.armor or item.slot or item.modifiers)
        if item.line in carried and not is_to_wear:
            packed.append((item, count))
        else:
            handed.append((item, count))
    rest = spoils.changing(
        packed, lambda item: {"loot": False, "claim": item.claim}, without=handed
    )
    giver = Holder(gear=tuple(item for item, _ in handed))
    _, sheet, arrived = arriving(call, giver, rest.party.members[member], handed)
    after = Spoils(rest.party.including({member: sheet}), rest.pile)
    return after, [*arrived, *(item.but(quantity=count) for item, count in packed)]


def _ready_to_take(
    call: Call, change: Change, opened: OpenParty, text: str, quantity: int | None
) -> tuple[Spoils, Drawn, str | None]:
    """What lies in a stash comes by way of the pile, with a line on what is left there."""
    try:
        spoils = spoils_to_search(change, opened, text)
        ready, drawn = drawn_from_spoils(call, spoils, text, quantity)
    except InputError as error:
        find = partial(drawn_from, text=text, quantity=quantity)
        depot, drawn = found_in_a_stash(change, opened, find, error)
    else:
        require_counts(call, spoils.gear, text, quantity)
        return ready, drawn, None
    stashed = stashes.held_in(change, depot.key)
    require_counts(call, stashed.loot, text, quantity)
    note_whole_stacks(call, stashed.loot, text, quantity)
    left = remove_pieces(stashed, drawn)
    stashes.save(change, opened, depot.key, stashed, left)
    pieces = [item.but(quantity=count) for item, count in drawn]
    ready = Spoils(opened.party, open_spoils(change, opened).pile.adding(pieces))
    line = stash_line(call.words, depot.stash, left.gear, call.catalogue)
    return ready, draw_alike(ready.pile.gear, pieces) or (), line


def take_loot(
    call: Call, change: Change, opened: OpenParty, taker: Listing, text: str, quantity: int | None
) -> Reply:
    """It counts as claimed, at what it would sell for."""
    words = call.words
    change.action = "loot take"  # whichever command asked
    spoils = open_spoils(change, opened)
    member = member_of(opened, taker)
    ready, drawn, left_in_stash = _ready_to_take(call, change, opened, text, quantity)
    claimant = claimant_for(opened, member)
    drawn = [(marked(item, opened.id, claimant, call.catalogue), count) for item, count in drawn]
    after, arrived = _taken(call, ready, member, drawn)
    characters.require_standing(change, taker)
    save_spoils(change, opened, spoils, after)
    claimed = count_taken(call, change, opened, claimant, drawn)

    carriers = (ready.hauled[item.line].carrier for item, _ in drawn if item.line in ready.hauled)
    loads = [(felt, opened.party, after.party) for felt in (member, *carriers)]
    title = words("loot-taken-stashed" if left_in_stash else "loot-taken")
    card = change_card(words, title, loads, call.house, arrived_lines(words, arrived))
    card.note(left_in_stash or now_line(call, after), claimed)
    card.note(words("loot-claim-later") if any(item.secret for item, _ in drawn) else None)
    return arrival_reply(call, change, card, Saved(taker, after.party), arrived)
