"""Settling what is due: ticking it off, paying it or collecting it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias
from zlib import crc32

from bot.cards import dues as cards
from bot.cards.prices import money
from bot.cards.stashes import stash_name
from bot.flows.change_reply import change_reply
from bot.flows.dues import due_named
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.locales.words import Words, plain
from bot.store import characters, notes, parties, piles, stashes
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change
from bot.store.depots import Depot, depot_here
from bot.store.rights import Right, choose_each, means_party, visible_members
from bot.ui.card import Card
from bot.ui.controls import Button, control_id
from rules import InputError
from rules.core.errors import blame
from rules.gear.coins import coppers_in, earning, paying, purse_of
from rules.gear.holder import AnyHolder
from rules.parties.clock import Clock, Due
from rules.parties.dues import settling
from rules.parties.loot import with_loot_coins_as_own
from rules.parties.party import MemberId

SETTLE = "due-done"
_MOST_WITH_BUTTONS = 3

# The pile, the fund or a stash, or else some members, who share the sum.
Purse: TypeAlias = Depot | list[MemberId]


def _after_paying(words: Words, holder: AnyHolder, name: str, cost: int) -> tuple[AnyHolder, str]:
    """The holder, and a line that says so. A negative cost is collected."""
    held = coppers_in(purse_of(holder.gear))
    gold = money(words, abs(cost))
    if held < cost:
        raise InputError("due-unaffordable", name=name, cost=gold, held=money(words, held))
    key = "due-paid" if cost >= 0 else "due-collected"
    line = words(key, name=plain(name), cost=gold, left=money(words, held - cost))
    return paying(holder, cost) if cost > 0 else earning(holder, -cost), line


def _pay(words: Words, change: Change, opened: OpenParty, purse: Purse, cost: int) -> list[str]:
    if isinstance(purse, Depot) and purse.is_pile:
        pile = piles.load(change, opened)
        left, line = _after_paying(words, pile, words("ledger-pile"), cost)
        piles.save(change, opened, pile, left)
        return [line]
    if isinstance(purse, Depot):
        stashes.require_reach(opened, purse.stash)
        before = stashes.held_in(change, purse.key)
        name = purse.stash.name if purse.stash else stash_name(words, None)
        after, line = _after_paying(words, with_loot_coins_as_own(before), name, cost)
        stashes.save(change, opened, purse.key, before, after)
        return [line]
    share, odd_coppers = divmod(cost, len(purse))
    lines = []
    for place, member in enumerate(purse):
        saved = characters.find_by_id(change, member, Right.CHANGE)
        owner = saved.character
        sheet, line = _after_paying(words, owner, owner.name, share + (place < odd_coppers))
        characters.save(change, saved, sheet)
        lines.append(line)
    return lines


def _settle(
    call: Call, change: Change, opened: OpenParty, due: Due, times: int, purse: Purse | None
) -> Reply:
    """Only a GM may do so without moving any coins."""
    words = call.words
    if purse is None:
        change.require(Need.GM, opened.id)
    clock = settling(opened.party.clock, due, times)
    parties.save(change, opened, opened.party.with_clock(clock))
    card = cards.settled_card(words, clock, due, times)
    if purse is not None:
        change.reason = None if due.secret else due.name
        card.notes[:0] = _pay(words, change, opened, purse, due.coppers * times)
    elif due.coppers:
        card.note(words("due-no-coins-moved"))
    if notes.has_room(change, opened):
        record = cards.settled_record(words, clock, due, times, is_paid=purse is not None)
        notes.add(change, opened, record, secret=due.secret)
    return replace(change_reply(call, change, card), private=due.secret)


def _purse_named(change: Change, opened: OpenParty, text: str) -> Purse:
    with blame("purse"):
        depot = depot_here(change, text)
        if depot:
            return depot
        mates = visible_members(change, opened.id)
        if not means_party(mates, text):
            return [listing.id for listing in choose_each(mates, text, Right.CHANGE)]
        if not (people := opened.party.people):
            raise InputError("party-empty")
        return people


def _mark(due: Due) -> int:
    """A button's name for a due, which holds only until that is settled or changed."""
    return crc32(due.model_dump_json().encode())


def _buttons(words: Words, party_id: int, due: Due, times: int) -> list[Button]:
    labels = {0: words("button-due-done", name=due.name)}
    if due.coppers:
        key = "button-pay-due" if due.coppers > 0 else "button-collect-due"
        labels = {
            1: words(key, name=due.name, cost=money(words, abs(due.coppers) * times))
        } | labels
    return [
        Button(label, control_id(SETTLE, party_id, _mark(due), times, uses_the_fund))
        for uses_the_fund, label in labels.items()
    ]


def settle_buttons(words: Words, party_id: int, clock: Clock, dues: Iterable[Due]) -> list[Button]:
    """*Done* for the first few that are owed, and for those with a sum, *Pay* or *Collect*."""
    owed = [due for due in dues if clock.times_owed(due)][:_MOST_WITH_BUTTONS]
    return [each for due in owed for each in _buttons(words, party_id, due, clock.times_owed(due))]


def _known_clock(opened: OpenParty) -> Clock:
    return opened.party.clock if opened.is_gm else opened.party.clock.public


def done(call: Call, change: Change, what: str, times: int | None, purse: str | None) -> Reply:
    """All that is owed, or else the next time. Where there is a sum but no purse, it asks."""
    words = call.words
    opened = open_party(change, need=Need.INSIDER)
    clock = _known_clock(opened)
    due = due_named(what, clock, prefers_owed=True)
    times = times or clock.times_owed(due) or 1
    if purse is not None and not due.coppers:
        raise InputError("due-has-no-cost", name=due.name)
    if purse is None and due.coppers:
        settling(clock, due, times)  # which refuses too many
        card = Card(words("due-title"), cards.settling_line(words, clock, due, times))
        buttons = _buttons(words, opened.id, due, times)
        card.note(words("due-whose-purse" if due.coppers > 0 else "due-whose-income"))
        return Reply(card, buttons, private=due.secret)
    source = None if purse is None else _purse_named(change, opened, purse)
    return _settle(call, change, opened, due, times, source)


def press(
    call: Call, change: Change, party_id: int, mark: int, times: int, *, uses_the_fund: bool
) -> Reply:
    """Answer one of those buttons."""
    opened = open_party(change, need=Need.INSIDER, party_id=party_id)
    due = next((due for due in _known_clock(opened).dues if _mark(due) == mark), None)
    if due is None or times < 1:
        raise InputError("due-has-changed")
    return _settle(call, change, opened, due, times, Depot(opened) if uses_the_fund else None)
