"""SQLite or PostgreSQL, behind two kinds of transaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import (
    ArgumentError,
    DBAPIError,
    IntegrityError,
    ProgrammingError,
)
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.errors import HostError
from bot.store.session import NOBODY, Caller, Session
from rules.errors import InputError

log = logging.getLogger(__name__)

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}
_LOCK_SECONDS = 2
_QUEUE_SECONDS = 15
_SERVER_SECONDS = 5


class StorageUnavailable(InputError):
    """Locked, full or down. It is told to the user like bad input, and retried by asking again."""

    def __init__(self, cause: BaseException) -> None:
        super().__init__("storage-unavailable")
        reason = getattr(cause, "orig", None) or cause
        self.reason = " ".join(str(reason).split()) or type(reason).__name__


def _parse(address: str) -> URL:
    try:
        url = make_url(address)
        backend = url.get_backend_name()
        url = url.set(drivername=_DRIVERS["postgresql" if backend == "postgres" else backend])
    except (ArgumentError, KeyError, ValueError):
        raise HostError(
            "DATABASE_URL should look like postgresql://user:password@host/name"
            " or sqlite:///path/to/file.db."
        ) from None
    if mode := url.query.get("sslmode"):  # as hosting services write it
        url = url.difference_update_query(["sslmode"]).update_query_dict({"ssl": str(mode)})
    return url


def _sqlite_engine(url: URL) -> AsyncEngine:
    if url.database in {None, "", ":memory:"}:
        raise HostError("DATABASE_URL needs a file for SQLite, as in sqlite:///path/to/file.db.")
    engine = create_async_engine(
        url, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS}, max_overflow=0
    )

    @event.listens_for(engine.sync_engine, "connect")
    def enforce_references(connection: Any, _record: object) -> None:
        connection.cursor().execute("PRAGMA foreign_keys = ON")

    return engine


def _postgres_engine(url: URL) -> AsyncEngine:
    try:
        return create_async_engine(
            url,
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=_QUEUE_SECONDS,
            connect_args={
                "timeout": _SERVER_SECONDS,
                "command_timeout": 2 * _SERVER_SECONDS,
                "server_settings": {"lock_timeout": f"{_SERVER_SECONDS}s"},
            },
        )
    except ModuleNotFoundError:
        raise HostError('PostgreSQL needs its driver: run pip install ".[postgres]".') from None


class Database:
    def __init__(self, address: str) -> None:
        url = _parse(address)
        sqlite = url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(url) if sqlite else _postgres_engine(url)
        self.file = Path(str(url.database)) if sqlite else None
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def reading(self, caller: Caller = NOBODY) -> AbstractAsyncContextManager[Session]:
        """One consistent view, which waits for no writer."""
        snapshot = "BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        return self._transaction(caller, [snapshot])

    def changing(
        self, caller: Caller = NOBODY, guilds: Collection[int] = ()
    ) -> AbstractAsyncContextManager[Session]:
        """Changes to one server, or to `guilds`, take turns, so none can overwrite another."""
        if self.file:
            return self._transaction(caller, ["BEGIN IMMEDIATE"], turn=0)
        locks = [f"SELECT pg_advisory_xact_lock({g:d})" for g in sorted({caller.guild_id, *guilds})]
        return self._transaction(caller, locks, turn=caller.guild_id)

    @asynccontextmanager
    async def _transaction(
        self, caller: Caller, opening: list[str], turn: int | None = None
    ) -> AsyncIterator[Session]:
        connected = False
        try:
            async with AsyncExitStack() as stack:
                if turn is not None:
                    # Queueing here is fair, and holds no connection that others could use.
                    async with asyncio.timeout(_QUEUE_SECONDS):
                        await stack.enter_async_context(
                            self._turns.setdefault(turn, asyncio.Lock())
                        )
                session = Session(await stack.enter_async_context(self.engine.begin()), caller)
                connected = True
                for statement in opening:
                    await session.connection.exec_driver_sql(statement)
                yield session
        except (IntegrityError, ProgrammingError):
            raise  # a fault of ours, not of the database
        except Exception as error:
            # While connecting, the drivers raise errors of their own.
            if connected and not isinstance(error, DBAPIError | OSError):
                raise
            unavailable = StorageUnavailable(error)
            log.warning("database unavailable: %s", unavailable.reason)
            raise unavailable from error
        for callback in session.on_commit:
            callback()

    async def close(self) -> None:
        await self.engine.dispose()
