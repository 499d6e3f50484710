"""Each server's homebrew, and the catalogues of those that played most lately."""

import asyncio
from collections import OrderedDict

from sqlalchemy import delete, insert, select

from bot.database.session import Caller, Session
from bot.database.transactions import Database
from bot.inputs.item_names import identify
from bot.inputs.names import forget_indexes
from bot.store.documents import Unreadable, document_of, read_document
from bot.store.schema import homebrew
from rules import BOOK, Catalogue
from rules.parties.homebrew import Homebrew

_CATALOGUES_KEPT = 32


async def load(session: Session) -> Homebrew:
    """The caller's server's entries."""
    row = await session.row(select(homebrew.c.entries).filter_by(guild_id=session.caller.guild_id))
    return await asyncio.to_thread(read_document, Homebrew, row.entries) if row else Homebrew()


class Catalogues:
    """A catalogue for each server. One without homebrew has the book, and costs nothing.

    A server's interactions all reach one process, so no other can make this stale.
    """

    def __init__(self) -> None:
        self._changes: dict[int, int] = {}  # of each server that may have homebrew
        self._kept: OrderedDict[int, Catalogue] = OrderedDict()

    async def load(self, database: Database) -> None:
        """Note which servers have any, once, at the start."""
        async with database.reading() as session:
            rows = await session.rows(select(homebrew.c.guild_id))
        self._changes = {row.guild_id: 0 for row in rows}

    def at_hand(self, guild_id: int) -> Catalogue | None:
        """None if it must be fetched."""
        if guild_id in self._kept:
            self._kept.move_to_end(guild_id)
        return self._kept.get(guild_id) if guild_id in self._changes else BOOK

    async def fetch(self, database: Database, caller: Caller) -> Catalogue:
        """Read a server's catalogue and keep it. Damaged homebrew counts as none."""
        guild_id, changes = caller.guild_id, self._changes.get(caller.guild_id)
        try:
            async with database.reading(caller) as session:
                own = await load(session)
        except Unreadable:
            own = Homebrew()
        catalogue = own.catalogue() if own.entries else BOOK
        if changes == self._changes.get(guild_id):  # else it changed while it was being read
            catalogue = self._kept.setdefault(guild_id, catalogue)
            if len(self._kept) > _CATALOGUES_KEPT:
                self.forget(next(iter(self._kept)))
        return catalogue

    def forget(self, guild_id: int) -> None:
        """Have the next command read the server's homebrew afresh, if it has had any."""
        if guild_id in self._changes:
            self._changes[guild_id] += 1
        if self._kept.pop(guild_id, BOOK) is not BOOK:  # these would keep it in memory
            forget_indexes()
            identify.cache_clear()

    async def save(self, session: Session, own: Homebrew) -> None:
        """Replace the caller's server's entries. Memory follows once they are committed."""
        guild_id, entries = session.caller.guild_id, await asyncio.to_thread(document_of, own)
        await session.execute(delete(homebrew).filter_by(guild_id=guild_id))
        await session.execute(insert(homebrew), guild_id=guild_id, entries=entries)
        self._changes.setdefault(guild_id, 0)
        session.on_commit.append(lambda: self.forget(guild_id))
