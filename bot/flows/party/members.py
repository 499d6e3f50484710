"""A party's members as a command names them, and storing their changed sheets."""

from bot.database.session import Session
from bot.store import characters, undo
from bot.store.rights import Listing, visible
from rules import Party


async def visible_members(session: Session, party_id: int | None) -> list[Listing]:
    """The members of one party that the caller can see, to be chosen from by name."""
    return [one for one in await visible(session) if one.party_id == party_id]


def changed_rows(before: Party, after: Party) -> list[undo.Rows]:
    """The sheets that *Undo* must watch for that change."""
    return [undo.sheet_rows(member) for member in after.changed_since(before)]


async def save_changed(session: Session, before: Party, after: Party) -> None:
    """Store each sheet that was replaced."""
    for member in after.changed_since(before):
        await characters.save(session, member, after.members[member])
