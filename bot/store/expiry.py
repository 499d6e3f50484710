"""Clearing out pending actions whose buttons no longer work, and disbanded parties."""

import time

from sqlalchemy import delete, select

from bot.database.transactions import Database
from bot.store.schema import parties, pending


async def sweep(database: Database) -> None:
    """Delete what has expired, in every server."""
    # It crosses servers, so it passes over any row that one of their changes holds.
    async with database.changing() as session:
        for table, ends in ((pending, pending.c.expires_at), (parties, parties.c.purge_at)):
            expired = select(table.c.id).where(ends < int(time.time()))
            await session.execute(
                delete(table).where(table.c.id.in_(expired.with_for_update(skip_locked=True)))
            )
