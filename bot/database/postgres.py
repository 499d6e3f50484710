"""Transactions on a PostgreSQL server, where each Discord server has a lock of its own."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import URL, Connection, NullPool
from sqlalchemy.exc import DBAPIError

from bot.database.link import Link
from bot.database.outage import Outage
from bot.database.postgres_engine import (
    SERVER_SECONDS,
    Silence,
    is_out_of_reach,
    postgres_engine,
    require_usable,
)
from bot.database.session import NOBODY, QUEUE_SECONDS, Caller, Session, in_turn

T = TypeVar("T")

# With the one that holds the claim, these are the 16 connections that hosts are told to allow.
_LOOKUPS = 8
_TRANSACTIONS = 7
# Long enough to wait for a lock and then get an answer.
_ANSWER_SECONDS = 2 * SERVER_SECONDS


def _ping(connection: Connection) -> None:
    connection.exec_driver_sql("SELECT 1").close()


class Postgres:
    """Pools of connections. Unless it is `hurried`, statements may take any time."""

    def __init__(
        self, url: URL, *, hurried: bool, before_change: Callable[[], Awaitable[None]] | None
    ) -> None:
        require_usable(url)
        pooled = partial(
            postgres_engine, url, max_overflow=0, pool_timeout=QUEUE_SECONDS, pool_use_lifo=True
        )
        self.engine = pooled(
            _ANSWER_SECONDS if hurried else None, pool_size=_TRANSACTIONS, pool_pre_ping=True
        )
        self._lookups = pooled(
            SERVER_SECONDS if hurried else None, pool_size=_LOOKUPS, isolation_level="AUTOCOMMIT"
        )
        # Each of its connections is a new session, which ends when it is closed.
        self.unpooled = postgres_engine(
            url, _ANSWER_SECONDS, poolclass=NullPool, isolation_level="AUTOCOMMIT"
        )
        # Long enough to connect and then get an answer.
        connect_seconds = int(str(url.query.get("connect_timeout", SERVER_SECONDS)))
        self.patience_seconds = connect_seconds + _ANSWER_SECONDS
        self._outage = Outage(partial(self._look_up, _ping))
        self._before_change = before_change
        self._free = asyncio.Semaphore(_TRANSACTIONS)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def _look_up(self, work: Callable[[Connection], T]) -> T:
        """A second try after a restart of the server costs less than a ping before every read."""
        try:
            with self._lookups.connect() as connection:
                return work(connection)
        except DBAPIError as error:
            was_stale = error.connection_invalidated and not isinstance(error.orig, Silence)
            if not was_stale:
                raise
        with self._lookups.connect() as connection:
            return work(connection)

    def read(self, work: Callable[[Connection], T]) -> T:
        self._outage.require_none()
        try:
            return self._look_up(work)
        except DBAPIError as error:
            if is_out_of_reach(error.orig):
                self._outage.begin(str(error.orig))
            raise

    @asynccontextmanager
    async def reading(self, caller: Caller) -> AsyncIterator[Session]:
        async with in_turn(self._free), Link(self.engine) as link:
            await link.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield Session(link.run, caller)

    @asynccontextmanager
    async def changing(self, caller: Caller, guilds: Collection[int]) -> AsyncIterator[Session]:
        # Queueing here is fair, and holds no connection that others could use.
        async with in_turn(self._turns.setdefault(caller.guild_id, asyncio.Lock())):
            if self._before_change:
                await self._before_change()
            async with in_turn(self._free), Link(self.engine) as link:
                for guild in sorted({caller.guild_id, *guilds}):
                    await link.execute(f"SELECT pg_advisory_xact_lock({guild:d})")
                yield Session(link.run, caller)
                await link.run(Connection.commit)

    @asynccontextmanager
    async def restructuring(self) -> AsyncIterator[Session]:
        try:
            async with self.changing(NOBODY, ()) as session:
                yield session
        finally:
            await self.close()  # its connections have prepared statements for the old tables

    async def close(self) -> None:
        self.engine.dispose()
        self._lookups.dispose()
