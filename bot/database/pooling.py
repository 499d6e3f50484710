"""Telling whether a pooler in front of PostgreSQL lets a connection keep its session."""

import asyncio

from sqlalchemy import Engine, text

from bot.database.transactions import Database, unavailable_on_failure
from bot.errors import HostError

_BACKEND = text("SELECT pg_backend_pid()")


def _shares_sessions(engine: Engine) -> bool:
    """Two open connections that reach one backend do. A busy pooler may escape notice."""
    with engine.connect() as first, engine.connect() as second:
        backends = [connection.scalar(_BACKEND) for connection in (first, second, first)]
    return bool(backends[0] == backends[1] or backends[0] != backends[2])


async def require_own_sessions(database: Database) -> None:
    """Refuse transaction pooling, under which a claim's locks would pass to other clients."""
    if database.file:
        return
    with unavailable_on_failure():
        shared = await asyncio.to_thread(_shares_sessions, database.server.unpooled)
    if shared:
        raise HostError(
            "DATABASE_URL leads to a pooler in transaction mode:"
            " set its pool_mode to session, or connect to PostgreSQL directly."
        )
