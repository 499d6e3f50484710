"""Giving to and taking from what nobody carries: the pile, the fund and the stashes."""

from collections.abc import Iterable, Sequence

from bot.cards.gear import arrived_lines, change_card, changed_loads, counted
from bot.cards.stashes import stash_line, stash_name, stashed_loot_line
from bot.flows.change_reply import change_reply
from bot.flows.gear.adding import save_each
from bot.flows.gear.editing import arrival_reply, arriving, to_hand_over
from bot.flows.loot.claiming import claimant_for, count_given_back, offer_paying_off
from bot.flows.loot.spoils import (
    drawn_from_spoils,
    now_line,
    open_some_spoils,
    save_spoils,
)
from bot.flows.loot.taking import member_of, take_loot
from bot.inputs.portions import for_one_of_several
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store import characters, piles, stashes
from bot.store.access import OpenParty
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.depots import Depot, depot_here
from bot.store.rights import Listing, Right
from bot.ui.card import Card
from rules import InputError, Item
from rules.core.errors import blame
from rules.gear.coins import coppers_among
from rules.gear.holder import Holder, move
from rules.parties.loot import loose
from rules.parties.spoils import Spoils
from rules.parties.stashes import Stashed


def _own_coppers(gear: Iterable[Item]) -> int:
    return coppers_among(item for item in gear if not item.loot)


def _put_on_pile(
    call: Call, change: Change, opened: OpenParty, giver: Saved | None, given: Holder
) -> list[str | None]:
    before = piles.load(change, opened)
    pile = before.adding([loose(item) for item in given.gear])
    piles.save(change, opened, before, pile)
    claimed = count_given_back(call, change, opened, giver.id if giver else None, given.gear)
    return [now_line(call, Spoils(giver.party if giver else opened.party, pile)), *claimed]


def _put_in_stash(
    change: Change, depot: Depot, given: Holder, deposits: Iterable[tuple[int, int]] = ()
) -> Stashed:
    """Loot stays loot there, but for coins in the fund, which are for spending."""
    before = stashes.held_in(change, depot.key)
    inventory = before.inventory()
    for_spending = depot.stash is None
    inventory.add_all(
        tuple(
            item.but(loot=False) if item.is_coin and for_spending else item for item in given.gear
        )
    )
    after = before.keeping(inventory)
    for member, coppers in deposits:
        after = after.crediting(member, coppers)
    stashes.save(change, depot.opened, depot.key, before, after)
    return after


def _held_line(call: Call, depot: Depot, stashed: Stashed) -> str:
    return stash_line(call.words, depot.stash, stashed.gear, call.catalogue)


def give(
    call: Call, change: Change, giver: Saved, depot: Depot, text: str, quantity: int | None
) -> Reply:
    """Move the gear that `text` names from a character to a depot."""
    words = call.words
    sheet, drawn = to_hand_over(call, giver.character, text, quantity)
    lighter, given = move(sheet, Holder(), drawn)
    after = characters.save(change, giver, lighter)
    details = [counted(words, item, count) for item, count in drawn]
    title = words("stash-given", name=stash_name(words, depot.stash))
    loads = [(giver.id, giver.party, after.party)]
    card = change_card(
        words, words("loot-given") if depot.is_pile else title, loads, call.house, details
    )
    if depot.is_pile:
        card.note(*_put_on_pile(call, change, depot.opened, after, given))
        return change_reply(call, change, card)

    payer = claimant_for(depot.opened, giver.id)
    coppers = _own_coppers(given.gear)
    stashed = _put_in_stash(change, depot, given, [(payer, coppers)])
    card.note(_held_line(call, depot, stashed))
    if stashed.loot and any(item.loot for item in given.gear):
        card.note(stashed_loot_line(words, [(depot.stash, stashed.loot)], call.catalogue))
    buttons = offer_paying_off(call, change, card, depot, payer, coppers, stashed.deposit_of(payer))
    return change_reply(call, change, card, buttons)


def give_each(
    call: Call,
    change: Change,
    givers: Sequence[Saved],
    depot: Depot,
    text: str,
    quantity: int | None,
) -> Reply:
    """Have several members put the same into the fund or a stash, or else none of them."""
    words = call.words
    text = for_one_of_several(text)
    given = Holder()
    sheets = []
    deposits = []
    for giver in givers:
        member_of(depot.opened, giver.listing)
        try:
            sheet, drawn = to_hand_over(call, giver.character, text, quantity)
        except InputError as error:
            if error.key in {"coins-short", "item-not-held", "not-enough"}:
                raise InputError("one-lacks-it", name=giver.listing.name, text=text) from None
            raise
        so_far = _own_coppers(given.gear)
        lighter, given = move(sheet, given, drawn)
        sheets.append((giver, lighter))
        deposits.append((claimant_for(depot.opened, giver.id), _own_coppers(given.gear) - so_far))
    title = words("stash-given", name=stash_name(words, depot.stash))
    card = Card(title, _held_line(call, depot, _put_in_stash(change, depot, given, deposits)))
    card.add_list(
        words("given-by-all", n=len(givers)), *(counted(words, item) for item in given.gear)
    )
    return change_reply(call, change, save_each(call, change, card, sheets))


def store_loot(call: Call, change: Change, depot: Depot, text: str, quantity: int | None) -> Reply:
    """Move some of the party's loot to a stash or the fund. Nobody has claimed it."""
    words = call.words
    opened = depot.opened
    change.action = "loot store"
    spoils = open_some_spoils(change, opened)
    ready, drawn = drawn_from_spoils(call, spoils, text, quantity)
    rest = ready.without(drawn)
    save_spoils(change, opened, spoils, rest)
    stored = Holder(gear=tuple(item.but(quantity=count, loot=True) for item, count in drawn))

    title = words("stash-given", name=stash_name(words, depot.stash))
    card = Card(title, _held_line(call, depot, _put_in_stash(change, depot, stored)))
    card.note(now_line(call, rest))
    card.add_list(words("gear-changed"), *(counted(words, item) for item in stored.gear))
    loads = changed_loads(words, opened.party, rest.party, call.house)
    return change_reply(call, change, card.add_list(words("lifespans-members"), *loads))


def take(
    call: Call, change: Change, listing: Listing, depot: Depot, text: str, quantity: int | None
) -> Reply:
    """Move the gear that `text` names from a depot to a character."""
    if depot.is_pile:
        return take_loot(call, change, depot.opened, listing, text, quantity)
    words = call.words
    taker = characters.load(change, listing)
    stashes.require_reach(depot.opened, depot.stash)
    before = stashes.held_in(change, depot.key)
    held, drawn = to_hand_over(call, before, text, quantity, absent="not-in-stash")
    left, sheet, arrived = arriving(call, held, taker.character, drawn)
    withdrawn = _own_coppers(before.gear) - _own_coppers(left.gear)
    left = left.crediting(claimant_for(depot.opened, taker.id), -withdrawn)
    laden = characters.save(change, taker, sheet)
    stashes.save(change, depot.opened, depot.key, before, left)

    title = words("stash-taken", name=stash_name(words, depot.stash))
    loads = (taker.id, taker.party, laden.party)
    card = change_card(words, title, [loads], call.house, arrived_lines(words, arrived))
    card.note(_held_line(call, depot, left))
    return arrival_reply(call, change, card, laden, arrived)


def give_from(
    call: Call, change: Change, source: Depot, to: str, text: str, quantity: int | None
) -> Reply:
    """Move the gear that `text` names from a depot to the member or the depot that `to` names."""
    words = call.words
    target = depot_here(change, to)
    if target is None:
        with blame("to"):
            taker = characters.listed(change, to, Right.CHANGE)
            member_of(source.opened, taker)
        return take(call, change, taker, source, text, quantity)
    if (target.is_pile, target.key) == (source.is_pile, source.key):
        raise InputError("not-to-there", "to")
    if source.is_pile:
        return store_loot(call, change, target, text, quantity)
    stashes.require_reach(source.opened, source.stash)
    before = stashes.held_in(change, source.key)
    held, drawn = to_hand_over(call, before, text, quantity, absent="not-in-stash")
    left, given = move(held, Holder(), drawn)
    if target.is_pile:
        answer, *notes = _put_on_pile(call, change, source.opened, None, given)
        card = Card(words("loot-given"), answer or "").note(*notes)
    else:
        # Whose the coins are goes with the last of them.
        have_all_gone = _own_coppers(given.gear) and not _own_coppers(left.gear)
        stashed = _put_in_stash(change, target, given, left.deposits if have_all_gone else ())
        left = left.but(deposits=()) if have_all_gone else left
        title = words("stash-given", name=stash_name(words, target.stash))
        card = Card(title, _held_line(call, target, stashed))
    stashes.save(change, source.opened, source.key, before, left)
    card.note(_held_line(call, source, left))
    card.add_list(words("gear-changed"), *(counted(words, item, count) for item, count in drawn))
    return change_reply(call, change, card)
