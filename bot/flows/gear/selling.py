"""Selling what a character or a stash holds."""

from bot.cards.gear import change_card, removed_lines
from bot.cards.prices import add_price_working, money
from bot.cards.stashes import stash_name
from bot.cards.trade import lot_lines, unsold_line
from bot.flows.change_reply import change_reply
from bot.flows.gear.editing import all_but, note_whole_stacks, require_counts
from bot.flows.loot.claiming import count_sold
from bot.inputs.owned_gear import OwnedGear
from bot.inputs.portions import excepted_from_all
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.locales.words import Words
from bot.store import characters, stashes
from bot.store.access import Need, open_party
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.depots import Depot
from bot.ui.card import Card, dotted
from rules import InputError, Item
from rules.gear.coins import coppers_in, earning, purse_of
from rules.gear.drawing import Drawn
from rules.gear.holder import AnyHolder, Holder
from rules.gear.packing import Gear
from rules.gear.pieces import remove_pieces
from rules.gear.prices import has_full_price
from rules.gear.trade import Deal, Terms, sale


def to_sell(
    call: Call, gear: Gear, text: str, absent: str = "item-not-held"
) -> tuple[Drawn, list[Item]]:
    """What is named, and what a sale of everything leaves for want of a price.

    Lines that are marked as loot are not their holder's to sell.
    """
    excepted = excepted_from_all(gear, text)
    if excepted is None:
        named = OwnedGear(gear, absent=absent, is_for_sale=True).drawn(text, None)
        if loot := [item for item, _ in named if item.loot]:
            raise InputError("the-partys", "item", item=loot[0].label)
        note_whole_stacks(call, gear, text, None)
        return named, []
    things = [item for item in all_but(gear, excepted, absent) if not item.is_coin]
    drawn = []
    unsold = []
    for item in (item for item in things if not item.loot):
        if item.secret or not has_full_price(item, call.catalogue):
            unsold.append(item)
        else:
            drawn.append((item, item.quantity))
    if things and not (drawn or unsold):
        raise InputError("the-partys", "item", item=things[0].label)
    if not drawn:
        raise InputError("nothing-to-sell")
    return drawn, unsold


def _sold_by(
    call: Call, holder: AnyHolder, text: str, terms: Terms, absent: str
) -> tuple[AnyHolder, Deal, list[str | None]]:
    """The holder once it has been paid, the deal, and notes on what stays behind."""
    drawn, unsold = to_sell(call, holder.gear, text, absent)
    require_counts(call, holder.gear, text, None)
    deal = sale(drawn, terms, call.catalogue)
    paid = earning(remove_pieces(holder, drawn), deal.coppers)
    kept = {item.line for item in paid.gear}
    containers = {item.inside for item in holder.gear if item.line in kept}
    emptied = [(item, count) for item, count in drawn if item.line in containers - kept]
    notes = [unsold_line(call.words, unsold), *removed_lines(call.words, holder.gear, emptied)]
    return paid, deal, notes


def _fetched(words: Words, deal: Deal, seller: Holder) -> str:
    held = money(words, coppers_in(purse_of(seller.gear)))
    return words("gear-fetched", paid=money(words, deal.coppers), held=held)


def _sale_reply(call: Call, change: Change, card: Card, deal: Deal, party_id: int | None) -> Reply:
    if party_id is not None and any(lot.item.secret for lot in deal.lots):
        opened = open_party(change, need=Need.INSIDER, party_id=party_id)
        card.note(count_sold(call, change, opened, deal))
    add_price_working(call.words, card, (lot.item for lot in deal.lots), call.catalogue)
    return change_reply(call, change, card)


def sell(call: Call, change: Change, seller: Saved, text: str, terms: Terms) -> Reply:
    """Turn some of a character's own gear into coins."""
    words = call.words
    owner, deal, notes = _sold_by(call, seller.character, text, terms, "item-not-held")
    after = characters.save(change, seller, owner)
    loads = (seller.id, seller.party, after.party)
    lots = lot_lines(words, deal.lots, with_shares=True)
    answer = _fetched(words, deal, owner)
    card = change_card(words, words("gear-sold"), [loads], call.house, lots, answer)
    return _sale_reply(call, change, card.note(*notes), deal, seller.listing.party_id)


def sell_stashed(call: Call, change: Change, depot: Depot, text: str, terms: Terms) -> Reply:
    """The coins stay where the things were."""
    words = call.words
    stashes.require_reach(depot.opened, depot.stash)
    before = stashes.held_in(change, depot.key)
    after, deal, notes = _sold_by(call, before, text, terms, "not-in-stash")
    stashes.save(change, depot.opened, depot.key, before, after)
    card = Card(
        dotted(words("gear-sold"), stash_name(words, depot.stash)), _fetched(words, deal, after)
    )
    card.add_list(words("gear-changed"), *lot_lines(words, deal.lots, with_shares=True))
    return _sale_reply(call, change, card.note(*notes), deal, depot.opened.id)
