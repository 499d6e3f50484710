"""Opening a party's pile of loot, and storing it with the sheets that took from it."""

from bot.database.session import Session
from bot.flows.party.members import changed_rows, save_changed
from bot.store import loot, undo
from bot.store.access import Need, OpenParty, open_party
from rules import InputError, Party
from rules.parties.loot import Pile


async def open_pile(session: Session, need: Need = Need.INSIDER) -> tuple[OpenParty, Pile]:
    """This channel's party and its pile. An empty pile is refused."""
    opened = await open_party(session, need=need)
    pile = await loot.load(session, opened)
    if not pile.gear:
        raise InputError("pile-empty")
    return opened, pile


async def keep_pile(session: Session, opened: OpenParty, party: Party, pile: Pile) -> int:
    """Store the pile and the party as a change has left them. Returns the key for *Undo*."""
    sheets = changed_rows(opened.party, party)
    watch = await undo.watch(session, loot.pile_rows(opened), *sheets, *undo.gm_rows(opened))
    await save_changed(session, opened.party, party)
    await loot.save(session, opened, pile)
    return await watch.keep(session)
