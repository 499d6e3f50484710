"""Proposing moves of gear that let a party go faster."""

from typing import Annotated

from bot.cards.party import MOVES_PER_PAGE, add_moves, balance_card, pace_answer
from bot.flows.party import proposals
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store import parties
from bot.store.access import OpenParty
from bot.store.change import Change
from bot.ui.card import Card, Tone
from bot.ui.paging import Page, page_of
from rules import InputError, Party, apply_transfers, balance, party_pace
from rules.balancing.transfers import Transfer
from rules.core import limits
from rules.core.bounds import at_most

_MOVES_LISTED = 100  # more than an embed holds


class BalanceProposal(proposals.LoadProposal):
    """Moves between the members."""

    kind = "balance"
    apply_action = "apply"
    page_action = "moves"
    stale_error = "gear-has-changed"

    transfers: Annotated[tuple[Transfer, ...], at_most(limits.LISTED)]

    def page(self, number: int) -> Page[Transfer]:
        return page_of(self.transfers, MOVES_PER_PAGE, number)

    def card(self, call: Call, party: Party, number: int) -> Card:
        words = call.words
        card = Card(words("balance-title"), words("balance-count", n=len(self.transfers)))
        return add_moves(words, card, party, self.page(number))

    def carry_out(self, call: Call, change: Change, opened: OpenParty) -> Card:
        words = call.words
        party = apply_transfers(opened.party, self.transfers)
        parties.save(change, opened, party)
        pace = pace_answer(words, party, party_pace(party, call.house))
        card = Card(words("balance-applied"), pace, Tone.GOOD)
        return add_moves(words, card, party, page_of(self.transfers, _MOVES_LISTED))


def _has_own_coins(party: Party) -> bool:
    gear = (item for sheet in party.members.values() for item in sheet.gear)
    return any(item.is_coin and not item.loot for item in gear)


async def propose_balance(call: Call, opened: OpenParty) -> None:
    """Search for a faster pace, and post the moves with an *Apply* button."""
    party = opened.party
    if not party.members:
        raise InputError("party-empty")
    await call.defer(private=False)
    found = await call.in_worker(
        balance, party, call.house, catalogue=call.catalogue, players=dict(opened.owners)
    )

    def posting(change: Change) -> Reply:
        card = balance_card(call.words, party, found)
        if len(set(opened.owners.values())) > 1 and _has_own_coins(party):
            keeps_coins = call.words("balance-coins")
            if found.limit == "capacity":
                card.note(keeps_coins)
            else:
                card.add_details(call.words("assumptions"), keeps_coins)
        if not found.transfers:
            return Reply(card)
        proposal = BalanceProposal(
            revision=opened.revision, house=call.house, transfers=found.transfers
        )
        add_moves(call.words, card, party, proposal.page(1))
        return proposals.post(call, change, opened.id, proposal, card)

    await call.reply(await call.change(posting))
