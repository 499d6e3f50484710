"""The advisory locks by which processes on one PostgreSQL database keep off each other's shards."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Self

from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from bot.database.transactions import Database, unavailable_on_failure

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection

# A key is a kind and a number. Keys of two never collide with the servers' own, which are of one.
_DATABASE, _SHARD_COUNT, _SHARD, _PROCESS = range(1953657196, 1953657200)
_IN_USE, _DECIDING = f"{_DATABASE}, 1", f"{_DATABASE}, 2"

# After a cut, the server may keep an earlier session of this process. That one is no rival.
_HELD_BY_OTHERS = text(f"""
    WITH held AS (
        SELECT pid, classid::bigint AS kind, objid::bigint AS number FROM pg_locks
        WHERE locktype = 'advisory' AND objsubid = 2
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    )
    SELECT kind, number FROM held
    WHERE pid NOT IN (SELECT pid FROM held WHERE kind = {_PROCESS} AND number = :process)
""")
# By default the server takes two hours to notice that a machine has gone, and free its locks.
_NOTICE_A_DEAD_CLIENT = text("""
    SELECT set_config('tcp_keepalives_idle', '30', false),
        set_config('tcp_keepalives_interval', '10', false),
        set_config('tcp_keepalives_count', '3', false)
""")


class Shards(NamedTuple):
    """Those that a process runs, out of `total`. Without sharding it runs shard 0 of 1."""

    total: int
    ids: Sequence[int]


class ServerLocks:
    """The locks for some shards, or with None for the whole database, on a connection of their own.

    They are shared locks that only announce a holder: `hold` decides, one process at a time.
    """

    def __init__(self, database: Database, shards: Shards | None) -> None:
        self._server, self._shards = database.server, shards
        self._process = secrets.randbits(31)
        self._connection: AsyncConnection | None = None
        self._turn = asyncio.Lock()

    async def hold(self) -> bool:
        """Check that they are still held, or else take them. False if another process has them.

        Raises `StorageUnavailable` if the server cannot say.
        """
        with unavailable_on_failure():
            async with asyncio.timeout(self._server.patience_seconds), self._turn:
                held = False
                try:
                    held = await self._still_held() or await self._take()
                finally:
                    if not held:
                        await self._release()
                return held

    async def _still_held(self) -> bool:
        if self._connection:
            with suppress(DBAPIError, OSError):
                await self._connection.exec_driver_sql("SELECT 1")
                return True
        return False

    async def _take(self) -> bool:
        await self._release()
        connection = self._connection = await self._server.pool.connect()
        await connection.execution_options(isolation_level="AUTOCOMMIT")
        await connection.execute(_NOTICE_A_DEAD_CLIENT)
        if self._shards is None:
            return bool(await connection.scalar(text(f"SELECT pg_try_advisory_lock({_IN_USE})")))

        total, ids = self._shards
        await connection.exec_driver_sql(f"SELECT pg_advisory_lock({_DECIDING})")
        for kind, number in await connection.execute(_HELD_BY_OTHERS, {"process": self._process}):
            # Under another count, a shard of any number may hold some of the same servers.
            if (kind == _SHARD_COUNT and number != total) or (kind == _SHARD and number in ids):
                return False
        if not await connection.scalar(text(f"SELECT pg_try_advisory_lock_shared({_IN_USE})")):
            return False
        keys = [(_PROCESS, self._process), (_SHARD_COUNT, total), *((_SHARD, one) for one in ids)]
        locks = ", ".join(f"pg_advisory_lock_shared({kind}, {number:d})" for kind, number in keys)
        await connection.exec_driver_sql(f"SELECT {locks}")
        await connection.exec_driver_sql(f"SELECT pg_advisory_unlock({_DECIDING})")
        return True

    async def _release(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.invalidate()  # back in the pool, it would keep the locks
            await connection.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self._release()
