"""Each party's pile of loot."""

from sqlalchemy import delete, insert, select

from bot.database.session import Session
from bot.store import undo
from bot.store.access import OpenParty
from bot.store.documents import document_of, read_document
from bot.store.schema import loot
from rules.parties.loot import Pile


def pile_rows(opened: OpenParty) -> undo.Rows:
    """What *Undo* watches."""
    return undo.Rows(table="loot", where={"party_id": opened.id})


async def load(session: Session, opened: OpenParty) -> Pile:
    """A party that has found nothing has an empty one."""
    row = await session.row(select(loot.c.pile).filter_by(party_id=opened.id))
    return read_document(Pile, row.pile) if row else Pile()


async def save(session: Session, opened: OpenParty, pile: Pile) -> None:
    """Replace the party's pile."""
    await session.execute(delete(loot).filter_by(party_id=opened.id))
    if pile.gear:
        await session.execute(insert(loot), party_id=opened.id, pile=document_of(pile))
