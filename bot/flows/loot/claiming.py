"""Counting what is taken, given back or sold unidentified, and a GM's correction of the count."""

from collections.abc import Callable

from bot.cards.claims import claim_text, claims_line
from bot.cards.prices import money
from bot.cards.stashes import stash_name
from bot.flows.change_reply import change_reply
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store import characters, claims, stashes
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.depots import Depot
from bot.store.reads import Reads
from bot.ui.card import Card
from bot.ui.controls import Button, control_id
from rules import InputError
from rules.gear.coins import coppers_in, purse_of
from rules.gear.drawing import Drawn
from rules.gear.packing import Gear
from rules.gear.trade import Deal
from rules.parties.claims import Claim


def claimant_for(opened: OpenParty, member: int) -> int:
    """What goes onto an animal is claimed by its player's character, if they have just one."""
    people = [
        other
        for other, sheet in opened.party.members.items()
        if not sheet.is_beast and opened.owners[other] == opened.owners[member]
    ]
    return people[0] if len(people) == 1 else member


def revise(
    call: Call, change: Change, opened: OpenParty, how: Callable[[Claim], Claim]
) -> str | None:
    """Revise every claim, and say what those that change have come to."""
    return claims_line(call.words, opened.party, claims.revise(change, opened, how))


def count_taken(
    call: Call, change: Change, opened: OpenParty, claimant: int, drawn: Drawn
) -> str | None:
    """The pieces bear their marks already."""
    return revise(
        call, change, opened, lambda old: old.taking(drawn) if old.member == claimant else old
    )


def count_given_back(
    call: Call, change: Change, opened: OpenParty, giver: int | None, given: Gear
) -> list[str | None]:
    """Things count for whoever claimed them, and coins for the giver."""
    payer = None if giver is None else claimant_for(opened, giver)
    drawn = [(item, item.quantity) for item in given]

    def revised(claim: Claim) -> Claim:
        claim = claim.giving_back(opened.id, drawn)
        return claim.paying_in(coppers_in(purse_of(given))) if claim.member == payer else claim

    has_a_gift = payer and any(not (item.claim or item.loot or item.is_coin) for item in given)
    return [revise(call, change, opened, revised), call.words("loot-gift") if has_a_gift else None]


def offer_paying_off(
    call: Call, reads: Reads, card: Card, depot: Depot, payer: int, paid: int, deposit: int
) -> list[Button]:
    """Coins that one who owes has `paid` into a stash may be savings, a due, or their debt.

    Those that only make good what they had drawn are none of these. `deposit` includes the sum.
    """
    coppers = min(paid, deposit, claims.load(reads, depot.opened).get(payer, 0))
    if coppers <= 0:
        return []
    card.note(call.words("claims-not-paid"))
    label = call.words("button-pay-off", gold=money(call.words, coppers))
    return [Button(label, control_id("pay-off", depot.key, payer, coppers, deposit))]


def pay_off(
    call: Call, change: Change, key: int, payer: Saved, coppers: int, deposit: int
) -> Reply:
    """Count some of a member's deposit against their claim, unless either has shrunk since."""
    words = call.words
    stashed, party_id = stashes.STASHES.read(change, key)
    opened = open_party(change, need=Need.INSIDER, party_id=party_id)
    owed = claims.load(change, opened).get(payer.id, 0)
    if stashed.deposit_of(payer.id) != deposit or not 0 < coppers <= min(owed, deposit):
        raise InputError("pay-off-stale")
    characters.require_standing(change, payer.listing)
    stashes.save(change, opened, key, stashed, stashed.crediting(payer.id, -coppers))
    paid = claims.of_members(change, opened)[payer.id].paying_in(coppers)
    claims.revise(change, opened, lambda old: paid if old.member == payer.id else old)
    card = Card(words("claims-title"), claim_text(words, opened.party, paid))
    name = stash_name(words, stashes.with_key(change, opened, key))
    card.note(words("claims-paid-off", gold=money(words, coppers), name=name))
    return change_reply(call, change, card)


def count_sold(call: Call, change: Change, opened: OpenParty, deal: Deal) -> str | None:
    """An unidentified thing is claimed at what it fetched, or at its part of a whole sum."""

    def revised(claim: Claim) -> Claim:
        for item, pieces, coppers, _ in deal.lots:
            fetched = deal.coppers // len(deal.lots) if coppers is None else coppers
            claim = claim.selling(opened.id, item, pieces, fetched)
        return claim

    return revise(call, change, opened, revised)


def correct(call: Call, change: Change, opened: OpenParty, member: int, coppers: int) -> Reply:
    """Set the sum of one member's claim."""
    words = call.words
    before = claims.of_members(change, opened)[member]
    after = before.but(coppers=coppers)
    change.require(opened.need, opened.id)
    claims.revise(change, opened, lambda old: after if old.member == member else old)
    card = Card(words("claims-corrected"), claim_text(words, opened.party, after))
    card.note(words("claims-was", claim=claim_text(words, opened.party, before.but(unvalued=()))))
    return change_reply(call, change, card)
