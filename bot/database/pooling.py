"""Telling whether a pooler in front of PostgreSQL lets a connection keep its session."""

from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from bot.database.transactions import Database, unavailable_on_failure
from bot.errors import HostError

# A prepared statement has vanished, or one of another client's is in its way.
_SHARED_STATEMENTS = {"26000", "42P05"}


async def _shares_sessions(database: Database) -> bool:
    """Two open connections that reach one backend do. A busy pooler may escape notice."""
    backends = []
    pool = database.server.pool
    async with pool.connect() as first, pool.connect() as second:
        for connection in (first, second, first):
            backends.append(await connection.scalar(text("SELECT pg_backend_pid()")))
            await connection.rollback()
    return bool(backends[0] == backends[1] or backends[0] != backends[2])


async def require_own_sessions(database: Database) -> None:
    """Refuse transaction pooling, under which a claim's locks would pass to other clients."""
    if database.file:
        return
    with unavailable_on_failure():
        try:
            shared = await _shares_sessions(database)
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) not in _SHARED_STATEMENTS:
                raise
            shared = True
    if shared:
        raise HostError(
            "DATABASE_URL leads to a pooler in transaction mode:"
            " set its pool_mode to session, or connect to PostgreSQL directly."
        )
