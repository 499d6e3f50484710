"""Wounds outlast a journey: healing and harming off the road, *All healed*, and *Raise*."""

from collections.abc import Sequence
from functools import partial

from bot.cards.character import carrier_name
from bot.cards.clock import death_lines
from bot.cards.names import member_names
from bot.cards.wounds import ordeal_lines, wounds_card
from bot.flows.change_reply import change_reply
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store import characters, journeys, parties
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change
from bot.store.journeys import JOURNEYS, SavedJourney
from bot.ui.card import Card, Tone, dotted
from bot.ui.controls import Button, control_id
from rules import InputError, Party
from rules.parties.party import MemberId
from rules.parties.wounds import (
    Raising,
    needs_restoration,
    raise_member,
    restore_member,
    with_bodies_well_borne,
)

_WHICH_SPELL = "which"


def _living_and_worn(party: Party) -> list[MemberId]:
    return [member for member, sheet in party.living.items() if sheet.condition.is_worn]


def save_wounds(
    call: Call,
    change: Change,
    opened: OpenParty,
    party: Party,
    title: str,
    members: Sequence[MemberId],
) -> Reply:
    """Store a party in which those members were healed or harmed. `title` is a message's key."""
    party = with_bodies_well_borne(opened.party, party, call.house)
    parties.save(change, opened, party)
    card = wounds_card(call.words, call.words(title), members, opened.party, party, call.house)
    return change_reply(call, change, card)


def offer_healing(call: Call, live: SavedJourney, party: Party) -> list[Button]:
    """*All healed*, under an ended journey, for tables that keep hit points elsewhere."""
    if not _living_and_worn(party):
        return []
    return [Button(call.words("button-all-healed"), control_id("healed", live.id))]


def heal_all(call: Call, change: Change, card_id: int) -> Reply:
    """Answer that button, unless the party has set out again. The dead stay dead."""
    opened = open_party(change, need=Need.GM, party_id=JOURNEYS.by_id(change, card_id).party_id)
    latest = journeys.of_party(change, opened, or_ended=True)
    party = opened.party
    patients = _living_and_worn(party)
    if latest.id != card_id or not latest.ended or not patients:
        raise InputError("expired")
    for member in patients:
        party = restore_member(party, member)
    return save_wounds(call, change, opened, party, "button-all-healed", patients)


def offer_raising(call: Call, opened: OpenParty, dead: Sequence[MemberId]) -> Reply:
    """Healing does nothing for the dead, so the GM is asked who is raised, and by what spell."""
    words = call.words
    party = opened.party
    card = Card(words("step-heal"), words("wounds-dead", name=member_names(words, party, dead)))
    card.tone = Tone.DIRE
    if len(dead) > 1:
        choices = [
            (dotted(words("button-raise"), party.name_of(key)), key, _WHICH_SPELL) for key in dead
        ]
    else:
        choices = [(words(f"button-{spell}"), dead[0], spell) for spell in Raising]
        card.note(*words("wounds-raising-spells").split("\n"))
        for spell in filter(partial(needs_restoration, party.members[dead[0]]), Raising):
            card.note(words("wounds-restoration-ahead", spell=words.name("spell", spell)))
    buttons = [Button(label, control_id("raise", opened.id, *meant)) for label, *meant in choices]
    return Reply(card.add_list(words("journey-bodies"), *death_lines(words, party, dead)), buttons)


def raise_dead(call: Call, change: Change, party_id: int, member: MemberId, spell: str) -> Reply:
    """Answer one of those buttons."""
    words = call.words
    opened = open_party(change, need=Need.GM, party_id=party_id)
    if member not in opened.party.members:
        is_deleted = member not in characters.names_of(change, [member])
        raise InputError("expired") if is_deleted else InputError("raise-after-rejoining")
    if not opened.party.is_dead(member):
        raise InputError("expired")
    if spell not in set(Raising):
        return offer_raising(call, opened, [member])
    party = raise_member(opened.party, member, Raising(spell))
    reply = save_wounds(call, change, opened, party, "wounds-raised", [member])
    if member in party.seats:
        reply.card.note(words("party-rides", mount=carrier_name(words, party, member)))
    body = opened.party.members[member]
    reply.card.notes[:0] = ordeal_lines(words, body, party.members[member])
    reply.card.note(
        words("wounds-restoration") if needs_restoration(body, Raising(spell)) else None
    )
    return reply
