"""Transactions on a PostgreSQL server, where each Discord server has a lock of its own."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import URL, Connection, event
from sqlalchemy.ext.asyncio import create_async_engine

from bot.database.postgres_parameters import split_parameters
from bot.database.session import NOBODY, QUEUE_SECONDS, Caller, Session, in_turn
from bot.errors import missing_extra

T = TypeVar("T")

_SERVER_SECONDS = 5


def _limit_lock_waits(connection: Any, _record: object) -> None:
    # A statement, since PgBouncer refuses it as a parameter of the connection.
    connection.run_async(lambda raw: raw.execute(f"SET lock_timeout = '{_SERVER_SECONDS}s'"))


class Postgres:
    """A pool of connections. Unless it is `hurried`, statements may take any time."""

    def __init__(
        self, url: URL, *, hurried: bool, before_change: Callable[[], Awaitable[None]] | None
    ) -> None:
        url, arguments = split_parameters(url)
        try:
            self.pool = create_async_engine(
                url,
                hide_parameters=True,
                pool_pre_ping=True,
                pool_timeout=QUEUE_SECONDS,
                connect_args={
                    "timeout": _SERVER_SECONDS,
                    "command_timeout": 2 * _SERVER_SECONDS if hurried else None,
                    **arguments,
                },
            )
        except ModuleNotFoundError:
            raise missing_extra("PostgreSQL", "postgres") from None
        self.engine = self.pool.sync_engine
        if hurried:
            event.listen(self.engine, "connect", _limit_lock_waits)
        # Long enough to connect and then get an answer.
        self.patience_seconds = 2 * _SERVER_SECONDS + (arguments.get("timeout") or 0)
        self._before_change = before_change
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

        self._loop = asyncio.get_running_loop()

    def read(self, work: Callable[[Connection], T]) -> T:
        async def on_the_loop() -> T:
            async with self.pool.connect() as connection:
                return await connection.run_sync(work)

        return asyncio.run_coroutine_threadsafe(on_the_loop(), self._loop).result()

    @asynccontextmanager
    async def reading(self, caller: Caller) -> AsyncIterator[Session]:
        async with self.pool.begin() as connection:
            await connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield Session(connection.run_sync, caller)

    @asynccontextmanager
    async def changing(self, caller: Caller, guilds: Collection[int]) -> AsyncIterator[Session]:
        # Queueing here is fair, and holds no connection that others could use.
        async with in_turn(self._turns.setdefault(caller.guild_id, asyncio.Lock())):
            if self._before_change:
                await self._before_change()
            async with self.pool.begin() as connection:
                for guild in sorted({caller.guild_id, *guilds}):
                    await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({guild:d})")
                yield Session(connection.run_sync, caller)

    @asynccontextmanager
    async def restructuring(self) -> AsyncIterator[Session]:
        try:
            async with self.changing(NOBODY, ()) as session:
                yield session
        finally:
            await self.close()  # its connections have prepared statements for the old tables

    async def close(self) -> None:
        await self.pool.dispose()
