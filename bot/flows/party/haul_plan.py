"""A haul of loot, from the search to the GM's *Apply*."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from hashlib import sha256

from discord import ButtonStyle

from bot.cards.loot import SHARES_PER_PAGE, add_shares, amount_of, haul_card
from bot.cards.party import pace_answer
from bot.database.session import Session
from bot.flows.party.pile import keep_pile
from bot.flows.party.proposals import fingerprint_of, store_proposal
from bot.flows.undo import offer_undo
from bot.interaction.call import Call
from bot.store import loot, pending
from bot.store.access import Need, OpenParty, open_party
from bot.store.documents import document_of
from bot.ui.card import Card, Tone
from bot.ui.controls import Button, control_id
from bot.ui.paging import page_of
from rules import InputError, Party, party_pace
from rules.balancing.hauling import Haul, apply_haul, hauls
from rules.parties.loot import Pile


class HaulPlan(pending.Action):
    """The haul that waits for *Apply*, the slower ones, and a fingerprint of what they rest on."""

    kind = "haul"
    lifetime = timedelta(days=14)

    fingerprint: str
    hauls: tuple[Haul, ...]


async def _fingerprint(call: Call, party: Party, pile: Pile) -> str:
    return await fingerprint_of(party, call.house) + sha256(document_of(pile).encode()).hexdigest()


def _shown(
    call: Call, party: Party, plan: HaulPlan, key: int, number: int
) -> tuple[Card, list[Button]]:
    page = page_of(plan.hauls[0].shares, SHARES_PER_PAGE, number)
    card = haul_card(call.words, party, plan.hauls, page, call.house, call.catalogue)
    apply = Button(call.words("button-apply"), control_id("haul", key), ButtonStyle.success)
    buttons = [apply, *page.buttons(call.words, "shares", key)] if page.entries else []
    return card, buttons


async def propose(call: Call, opened: OpenParty, pile: Pile, pace: Fraction | None) -> None:
    """Search for the best haul, and post it with an *Apply* button."""
    party = opened.party
    await call.begin_heavy_work(private=False)
    best, *slower = await call.in_worker(
        hauls, party, pile, call.house, miles_per_day=pace, catalogue=call.catalogue
    )
    kept = (best, *(replace(one, shares=(), left=()) for one in slower))
    plan = HaulPlan(fingerprint=await _fingerprint(call, party, pile), hauls=kept)
    key = await store_proposal(call, opened, plan)
    card, buttons = _shown(call, party, plan, key, 1)
    await call.share(card, *buttons)


async def _open(
    call: Call, session: Session, key: int, need: Need
) -> tuple[HaulPlan, OpenParty, Pile]:
    found = await pending.get(session, HaulPlan, key)
    opened = await open_party(session, need=need, party_id=found.party_id)
    pile = await loot.load(session, opened)
    if found.action.fingerprint != await _fingerprint(call, opened.party, pile):
        raise InputError("haul-stale")
    return found.action, opened, pile


async def turn_page(call: Call, key: int, number: int) -> None:
    """Show another page of who carries what."""
    async with call.reading() as session:
        plan, opened, _ = await _open(call, session, key, Need.INSIDER)
    card, buttons = _shown(call, opened.party, plan, key, number)
    await call.update(card, *buttons)


async def apply(call: Call, key: int) -> None:
    """Hand the loot out, unless the party or the pile has changed since."""
    async with call.changing() as session:
        plan, opened, pile = await _open(call, session, key, Need.GM)
        shares = plan.hauls[0].shares
        party, pile = await asyncio.to_thread(apply_haul, opened.party, pile, shares)
        await pending.drop(session, key)
        undo_key = await keep_pile(session, opened, party, pile)
    words, pace = call.words, await asyncio.to_thread(party_pace, party, call.house)
    card = Card(words("haul-applied"), pace_answer(words, party, pace), Tone.GOOD)
    if pile.gear:
        left = amount_of(words, pile.gear, call.house, call.catalogue)
        card.note(words("haul-left", amount=left))
    add_shares(words, card, party, page_of(shares, len(shares)))
    await call.update(card, *offer_undo(call, card, undo_key))
