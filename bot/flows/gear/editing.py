"""Storing a change to a character's gear, and the card that reports it."""

from collections.abc import Sequence

from bot.cards import gear as cards
from bot.flows.undo import offer_undo
from bot.inputs.owned_gear import OwnedGear
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.locales.words import plain
from bot.store import characters
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.rights import Listing
from rules import Character, Item
from rules.gear.holder import move
from rules.gear.kits import open_kit
from rules.gear.packing import Packing


def save_gear(
    call: Call, change: Change, before: Saved, owner: Character, title: str, details: Sequence[str]
) -> Reply:
    """Have a sheet become `owner`, and give the load before and after."""
    after = characters.save(change, before, owner)
    loads = (before.id, before.party, after.party)
    card = cards.change_card(call.words, title, [loads], call.house, details)
    return Reply(card, offer_undo(call, card, change))


def unpack_kit(call: Call, change: Change, saved: Saved, kit: Item) -> Reply:
    """Turn a kit into its contents."""
    words = call.words
    owner, contents = open_kit(saved.character, kit.line, saved.character.size, call.catalogue)
    details = [cards.item_line(words, Packing(()), item) for item in contents]
    title = words("gear-unpacked", item=words.label(kit.label))
    reply = save_gear(call, change, saved, owner, title, details)
    weight = sum(item.weight * item.quantity for item in contents)
    if weight != kit.weight:
        reply.card.note(
            words("gear-kit-differs", parts=words.pounds(weight), kit=words.pounds(kit.weight))
        )
    return reply


def hand_over(
    call: Call, change: Change, giver: Saved, to: Listing, item: str, quantity: int | None
) -> Reply:
    """Move the gear that `item` names from one character to another."""
    receiver = characters.load(change, to)
    drawn = OwnedGear(giver.character.gear).drawn(item, quantity)
    lighter, heavier = move(giver.character, receiver.character, drawn)
    giver_party = characters.save(change, giver, lighter).party
    receiver_party = characters.save(change, receiver, heavier).party
    if receiver.id in giver.party.members:
        giver_party = receiver_party = giver_party.including({receiver.id: heavier})
    loads = [(giver.id, giver.party, giver_party), (receiver.id, receiver.party, receiver_party)]
    details = [cards.counted(call.words, line, count) for line, count in drawn]
    title = call.words("gear-given", name=plain(to.label))
    card = cards.change_card(call.words, title, loads, call.house, details)
    return Reply(card, offer_undo(call, card, change))
