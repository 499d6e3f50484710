"""Clearing out what only served buttons that no longer work, and disbanded parties."""

import time

from sqlalchemy import delete, select, tuple_

from bot.database.transactions import Database
from bot.store.schema import entries, parties, pending

_ENDS = (pending.c.expires_at, entries.c.expires_at, parties.c.purge_at)


async def sweep(database: Database) -> None:
    """Delete what has expired, in every server."""
    # It crosses servers, so it passes over any row that one of their changes holds.
    async with database.changing() as session:
        for end in _ENDS:
            key = end.table.primary_key.columns
            expired = select(*key).where(end < int(time.time())).with_for_update(skip_locked=True)
            await session.execute(delete(end.table).where(tuple_(*key).in_(expired)))
