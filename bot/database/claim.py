"""Who is using a database. A claim ends with its process, however that dies."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

from bot.database.pooling import require_own_sessions
from bot.database.server_locks import ServerLocks, Shards
from bot.database.transactions import Database, StorageUnavailable
from bot.errors import HostError

log = logging.getLogger(__name__)

RENEWAL_SECONDS = 2.0


class InUse(HostError):
    """Another process holds the database."""

    def __init__(self) -> None:
        super().__init__("Another Trailhand is running on this database: stop it first.")


class Claim:
    """A bot's sole right to answer for its shards. If another process gets it, `stop` is set."""

    def __init__(self, stop: asyncio.Event, locks: ServerLocks | None = None) -> None:
        self._stop = stop
        self._locks = locks
        self._lost = False

    async def confirm(self) -> None:
        """Make sure of it before a change, since a restart of PostgreSQL drops every lock."""
        if self._locks and not self._lost and not await self._locks.hold():
            self._lost = True
            self._stop.set()
        if self._lost:
            raise StorageUnavailable(InUse())

    def require_kept(self) -> None:
        """Tell the host, if it was lost."""
        if self._lost:
            raise HostError(
                "Another Trailhand took over these shards while PostgreSQL was out of reach,"
                " so this one has stopped."
            )


@contextmanager
def _file_lock(file: Path) -> Iterator[None]:
    """An empty database beside the real one, since SQLite's locking works on every system."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(f"{file.resolve()}-lock", timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse from None
            raise
        yield


@asynccontextmanager
async def claimed_alone(database: Database) -> AsyncIterator[None]:
    """Keep every other Trailhand off the database for as long as the block lasts."""
    if database.file:
        with _file_lock(database.file):
            yield
        return
    await require_own_sessions(database)
    async with ServerLocks(database, shards=None) as locks:
        if not await locks.hold():
            raise InUse
        yield


async def _wait_for(locks: ServerLocks, stop: asyncio.Event) -> None:
    log.warning(
        "another Trailhand on this database runs one of these shards, has another SHARD_COUNT"
        " or is restoring a backup: waiting for it to stop"
    )
    while not stop.is_set():
        await asyncio.sleep(RENEWAL_SECONDS)
        with suppress(StorageUnavailable):
            if await locks.hold():
                return


async def _renew(claim: Claim) -> None:
    while True:
        await asyncio.sleep(RENEWAL_SECONDS)
        with suppress(StorageUnavailable):  # the commands that need the database report it
            await claim.confirm()


@asynccontextmanager
async def claimed(database: Database, shards: Shards, stop: asyncio.Event) -> AsyncIterator[Claim]:
    """Hold these shards for as long as the block lasts.

    An SQLite file has one user, and a second is refused. On PostgreSQL a second waits, so that
    an overlapping deploy hands over by itself. Setting `stop` ends that wait with nothing held.
    """
    if database.file:
        with _file_lock(database.file):
            yield Claim(stop)
        return
    await require_own_sessions(database)
    async with ServerLocks(database, shards) as locks:
        if not await locks.hold():
            await _wait_for(locks, stop)
        claim = Claim(stop, locks)
        renewal = asyncio.create_task(_renew(claim))
        try:
            yield claim
        finally:
            renewal.cancel()
            await asyncio.wait([renewal])
