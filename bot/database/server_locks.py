"""The advisory locks by which processes on one PostgreSQL database keep off each other's shards."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from bot.database.link import Link
from bot.database.transactions import Database, unavailable_on_failure

# A key is a kind and a number. Keys of two never collide with the servers' own, which are of one.
_DATABASE, _SHARD_COUNT, _SHARD, _PROCESS = range(1953657196, 1953657200)
_IN_USE = f"{_DATABASE}, 1"
_DECIDING = f"{_DATABASE}, 2"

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
        self._server = database.server
        self._shards = shards
        self._process = secrets.randbits(31)
        self._link: Link | None = None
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
        if self._link:
            with suppress(DBAPIError):
                await self._link.execute("SELECT 1")
                return True
        return False

    async def _take(self) -> bool:
        await self._release()
        self._link = Link(self._server.unpooled)
        return await self._link.run(self._lock)

    def _lock(self, connection: Connection) -> bool:
        connection.execute(_NOTICE_A_DEAD_CLIENT)
        if self._shards is None:
            return bool(connection.scalar(text(f"SELECT pg_try_advisory_lock({_IN_USE})")))

        total, ids = self._shards
        connection.exec_driver_sql(f"SELECT pg_advisory_lock({_DECIDING})")
        for kind, number in connection.execute(_HELD_BY_OTHERS, {"process": self._process}).all():
            # Under another count, a shard of any number may hold some of the same servers.
            counts_differently = kind == _SHARD_COUNT and number != total
            has_our_shard = kind == _SHARD and number in ids
            if counts_differently or has_our_shard:
                return False
        if not connection.scalar(text(f"SELECT pg_try_advisory_lock_shared({_IN_USE})")):
            return False
        keys = [(_PROCESS, self._process), (_SHARD_COUNT, total)]
        keys += [(_SHARD, shard) for shard in ids]
        locks = ", ".join(f"pg_advisory_lock_shared({kind}, {number:d})" for kind, number in keys)
        connection.exec_driver_sql(f"SELECT {locks}")
        connection.exec_driver_sql(f"SELECT pg_advisory_unlock({_DECIDING})")
        return True

    async def _release(self) -> None:
        link = self._link
        self._link = None
        if link:
            await link.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self._release()
