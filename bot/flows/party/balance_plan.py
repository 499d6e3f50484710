"""A balancing plan, from the search to the GM's *Apply*."""

from datetime import timedelta
from functools import partial

from discord import ButtonStyle

from bot.cards.party import MOVES_PER_PAGE, add_moves, balance_card, pace_answer
from bot.database.session import Session
from bot.flows.party.members import changed_rows, save_changed
from bot.flows.party.proposals import fingerprint_of, store_proposal
from bot.flows.undo import offer_undo
from bot.interaction.call import Call, without_stalling
from bot.store import pending, undo
from bot.store.access import Need, OpenParty, open_party
from bot.ui.card import Card, Tone
from bot.ui.controls import Button, control_id
from bot.ui.paging import page_of
from rules import HouseRules, InputError, Party, PartyPace, apply_transfers, balance, party_pace
from rules.balancing.transfers import Transfer

_MOVES_LISTED = 100  # more than an embed holds


class BalancePlan(pending.Action):
    """Moves that wait for *Apply*, and a fingerprint of the party that they were made for."""

    kind = "balance"
    lifetime = timedelta(days=14)

    fingerprint: str
    transfers: tuple[Transfer, ...]


def _buttons(call: Call, key: int, plan: BalancePlan, number: int) -> list[Button]:
    page = page_of(plan.transfers, MOVES_PER_PAGE, number)
    apply = Button(call.words("button-apply"), control_id("apply", key), ButtonStyle.success)
    return [apply, *page.buttons(call.words, "moves", key)]


async def propose(call: Call, opened: OpenParty) -> None:
    """Search for a faster pace, and post the moves with an *Apply* button."""
    party = opened.party
    if not party.members:
        raise InputError("party-empty")
    await call.begin_heavy_work(private=False)
    found = await call.in_worker(balance, party, call.house, catalogue=call.catalogue)
    card = balance_card(call.words, party, found)
    if not found.transfers:
        await call.send(card)
        return
    plan = BalancePlan(
        fingerprint=await fingerprint_of(party, call.house), transfers=found.transfers
    )
    key = await store_proposal(call, opened, plan)
    add_moves(call.words, card, party, page_of(plan.transfers, MOVES_PER_PAGE))
    await call.share(card, *_buttons(call, key, plan, 1))


async def _open(
    call: Call, session: Session, key: int, need: Need
) -> tuple[BalancePlan, OpenParty]:
    found = await pending.get(session, BalancePlan, key)
    opened = await open_party(session, need=need, party_id=found.party_id)
    if found.action.fingerprint != await fingerprint_of(opened.party, call.house):
        raise InputError("gear-has-changed")
    return found.action, opened


async def turn_page(call: Call, key: int, number: int) -> None:
    """Show another page of a plan's moves."""
    async with call.reading() as session:
        plan, opened = await _open(call, session, key, Need.INSIDER)
    card = Card(call.words("balance-title"), call.words("balance-count", n=len(plan.transfers)))
    add_moves(call.words, card, opened.party, page_of(plan.transfers, MOVES_PER_PAGE, number))
    await call.update(card, *_buttons(call, key, plan, number))


async def apply(call: Call, key: int) -> None:
    """Make a plan's moves, unless the party has changed since."""
    async with call.changing() as session:
        plan, opened = await _open(call, session, key, Need.GM)
        before = opened.party
        size = before.gear_lines * len(plan.transfers)
        party, pace = await without_stalling(size, partial(_applied, before, plan, call.house))
        watch = await undo.watch(session, *changed_rows(before, party), *undo.gm_rows(opened))
        await save_changed(session, before, party)
        await pending.drop(session, key)
        undo_key = await watch.keep(session)
    card = Card(call.words("balance-applied"), pace_answer(call.words, party, pace), Tone.GOOD)
    add_moves(call.words, card, party, page_of(plan.transfers, _MOVES_LISTED))
    await call.update(card, *offer_undo(call, card, undo_key))


def _applied(party: Party, plan: BalancePlan, house: HouseRules) -> tuple[Party, PartyPace]:
    balanced = apply_transfers(party, plan.transfers)
    return balanced, party_pace(balanced, house)
