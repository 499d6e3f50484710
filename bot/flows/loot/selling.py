"""Proposing a sale of the party's loot."""

from fractions import Fraction
from functools import partial
from typing import Annotated

from bot.cards.gear import changed_loads, member_lines
from bot.cards.party_changes import pace_change
from bot.cards.prices import add_price_working, money
from bot.cards.stashes import stash_name
from bot.cards.trade import lot_lines, unsold_line
from bot.flows.gear.selling import to_sell
from bot.flows.loot.spoils import (
    found_in_a_stash,
    now_line,
    open_spoils,
    save_spoils,
    spoils_to_search,
)
from bot.flows.party import proposals
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.locales.words import Words
from bot.store import stashes
from bot.store.access import OpenParty
from bot.store.change import Change
from bot.store.reads import Reads
from bot.ui.card import Card, Tone
from bot.ui.paging import Page, page_of
from rules import InputError, Item, Party
from rules.core import limits
from rules.core.bounds import Count, Gold, Id, at_most
from rules.core.frozen import Frozen
from rules.gear.coins import coins_of, in_gold
from rules.gear.drawing import Drawn, draw_alike
from rules.gear.pieces import remove_pieces
from rules.gear.trade import Lot, Terms, sale
from rules.parties.burdens import burden_of
from rules.parties.spoils import Spoils

_LOTS_PER_PAGE = 10


def _laden_lines(call: Call, old: Party, new: Party) -> list[str]:
    """What a hauled bag holds stays with its carrier, who may be the worse for its sale."""

    def weight(party: Party, member: int) -> Fraction:
        return burden_of(party, member, call.house).report.weight

    laden = (member for member in new.members if weight(new, member) > weight(old, member))
    return [line for key in laden for line in member_lines(call.words, (key, old, new), call.house)]


class Sold(Frozen):
    """A `Lot`. Its `item` is a line of the party's `Spoils`, with the count that is sold."""

    item: Item
    coppers: Count | None
    share: Gold | None

    @property
    def lot(self) -> Lot:
        return Lot(self.item, self.item.quantity, self.coppers, self.share)


class SaleProposal(proposals.Proposal):
    """What would be sold, for so many `coppers` in all, and what has been passed over.

    It is sold from the pile and what is hauled, or else from the holder whose key is `stash`.
    """

    kind = "sale"
    apply_action = "sale"
    page_action = "lots"
    stale_error = "sale-stale"

    sold: Annotated[tuple[Sold, ...], at_most(limits.LISTED)]
    unsold: Annotated[tuple[Item, ...], at_most(limits.LISTED)]
    coppers: Count
    stash: Id | None = None

    def _found(self, reads: Reads, opened: OpenParty) -> Drawn | None:
        stash = self.stash
        loot = stashes.held_in(reads, stash).loot if stash else open_spoils(reads, opened).gear
        return draw_alike(loot, [sold.item for sold in self.sold])

    def still_holds(self, call: Call, reads: Reads, opened: OpenParty) -> bool:
        return self._found(reads, opened) is not None

    def page(self, number: int) -> Page[Sold]:
        return page_of(self.sold, _LOTS_PER_PAGE, number)

    def _heading(self, words: Words) -> str:
        return words("sale-together" if self.sold[0].coppers is None else "sale-lots")

    def card(self, call: Call, party: Party, number: int) -> Card:
        words = call.words
        page = self.page(number)
        lots = [sold.lot for sold in page.entries]
        answer = words("sale-answer", gold=money(words, self.coppers))
        card = Card(words("sale-title"), answer, footer=page.footer(words))
        card.note(unsold_line(words, self.unsold))
        card.add(self._heading(words), *lot_lines(words, lots, with_shares=True))
        add_price_working(words, card, (lot.item for lot in lots), call.catalogue)
        return card.add_details(words("assumptions"), words("sale-assumptions"))

    def carry_out(self, call: Call, change: Change, opened: OpenParty) -> Card:
        words = call.words
        spoils = open_spoils(change, opened)
        drawn = self._found(change, opened) or ()
        rest = spoils if self.stash else spoils.without(drawn)
        if self.stash:
            stashed = stashes.held_in(change, self.stash)
            stashes.save(change, opened, self.stash, stashed, remove_pieces(stashed, drawn))
        after = Spoils(rest.party, rest.pile.adding(coins_of(in_gold(self.coppers))))
        save_spoils(change, opened, spoils, after)

        answer = words("sale-done", gold=money(words, self.coppers))
        card = Card(words("sale-applied"), answer, Tone.GOOD)
        card.note(now_line(call, after), pace_change(words, opened.party, after.party, call.house))
        card.note(*_laden_lines(call, opened.party, after.party))
        lots = (sold.lot for sold in self.sold[: limits.LINES_AT_ONCE])
        card.add_list(self._heading(words), *lot_lines(words, lots))
        loads = changed_loads(words, opened.party, after.party, call.house)
        return card.add_working(words("lifespans-members"), *loads)


def propose_sale(call: Call, change: Change, opened: OpenParty, text: str, terms: Terms) -> Reply:
    """List what some loot fetches, or all that has a price, with an *Apply* button."""
    words = call.words
    spoils = open_spoils(change, opened)
    depot = None
    find = partial(to_sell, call, text=text, absent="not-on-pile")
    try:
        drawn, unsold = find(spoils_to_search(change, opened, text).gear)
    except InputError as error:
        depot, (drawn, unsold) = found_in_a_stash(change, opened, find, error)
    deal = sale(drawn, terms, call.catalogue)
    proposal = SaleProposal(
        sold=tuple(
            Sold(item=item.but(quantity=pieces), coppers=coppers, share=share)
            for item, pieces, coppers, share in deal.lots
        ),
        coppers=deal.coppers,
        unsold=tuple(unsold),
        stash=depot.key if depot else None,
    )
    card = proposal.card(call, opened.party, 1)
    if depot:
        card.note(words("stash-taken", name=stash_name(words, depot.stash)))
    else:
        card.note(*_laden_lines(call, opened.party, spoils.without(drawn).party))
    return proposals.post(call, change, opened.id, proposal, card)
