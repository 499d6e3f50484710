"""Storing a change to a character's gear, and the card that reports it."""

from collections.abc import Sequence
from functools import partial

from bot.cards import gear as cards
from bot.database.session import Session
from bot.flows.undo import offer_undo
from bot.inputs.owned_gear import OwnedGear
from bot.interaction.call import Call, without_stalling
from bot.locales.words import plain
from bot.store import characters, undo
from bot.store.characters import Saved
from bot.store.rights import Listing
from bot.ui.card import Card
from bot.ui.controls import Button
from rules import Item
from rules.gear.kits import unpack
from rules.gear.packing import Gear, Packing, check_fit
from rules.parties import outfitting


async def keep_gear(call: Call, session: Session, saved: Saved, gear: Gear) -> Saved:
    """Store a character's new gear, unless it overfills a container."""
    check_fit(saved.character.gear, gear, call.house)
    after = saved.becoming(saved.character.but(gear=gear))
    await characters.save(session, saved.id, after.character)
    return after


async def keep_with_undo(
    call: Call, session: Session, saved: Saved, gear: Gear
) -> tuple[Saved, int]:
    """Like `keep_gear`, for a change that destroys something. Adds the key for *Undo*."""
    watch = await undo.watch(session, *undo.character_rows(saved.listing))
    return await keep_gear(call, session, saved, gear), await watch.keep(session)


async def report_change(
    call: Call,
    title: str,
    before: Saved,
    after: Saved,
    details: Sequence[str],
    undo_key: int | None = None,
) -> None:
    """Send the load before and after a change. `title` is the key of a message."""
    change = (before.id, before.party, after.party)
    card = cards.change_card(call.words, call.words(title), [change], call.house, details)
    await call.send(card, *offer_undo(call, card, undo_key))


async def unpack_kit(
    call: Call, session: Session, saved: Saved, kit: Item
) -> tuple[Card, list[Button]]:
    """Turn a kit into its contents and store that. Returns the reply."""
    owner, words = saved.character, call.words
    gear, contents = unpack(owner.gear, kit.line, owner.size, call.catalogue)
    after, undo_key = await keep_with_undo(call, session, saved, gear)
    details = [cards.item_line(words, Packing(()), item) for item in contents]
    title = words("gear-unpacked", item=words.label(kit.label))
    card = cards.change_card(
        words, title, [(saved.id, saved.party, after.party)], call.house, details
    )
    if (weight := sum(item.weight * item.quantity for item in contents)) != kit.weight:
        card.note(
            words("gear-kit-differs", parts=words.pounds(weight), kit=words.pounds(kit.weight))
        )
    return card, offer_undo(call, card, undo_key)


async def hand_over(
    call: Call, session: Session, giver: Saved, to: Listing, item: str, quantity: int | None
) -> tuple[Card, list[Button]]:
    """Move the gear that `item` names from one character to another. Returns the reply."""
    same_party = to.id in giver.party.members
    receiver = Saved(to, giver.party) if same_party else await characters.load(session, to)
    held, theirs = giver.character.gear, receiver.character.gear
    drawn = OwnedGear(held).drawn(item, quantity)
    giving = partial(outfitting.give_pieces, held, theirs, drawn)
    kept, got = await without_stalling((len(held) + len(theirs)) * len(drawn) * 5, giving)
    watch = await undo.watch(session, *undo.character_rows(giver.listing), *undo.character_rows(to))
    gave = await keep_gear(call, session, giver, kept)
    took = await keep_gear(call, session, Saved(to, gave.party) if same_party else receiver, got)
    details = [cards.counted(call.words, old, count) for old, count in drawn]
    changes = [
        (giver.id, giver.party, took.party if same_party else gave.party),
        (receiver.id, receiver.party, took.party),
    ]
    title = call.words("gear-given", name=plain(to.label))
    card = cards.change_card(call.words, title, changes, call.house, details)
    return card, offer_undo(call, card, await watch.keep(session))
