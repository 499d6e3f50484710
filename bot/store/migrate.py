"""Bringing a database up to this version's tables."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from bot.errors import HostError
from bot.store.database import Database, StorageUnavailable

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parent / "migrations"


def known_revisions(folder: Path = MIGRATIONS) -> list[str]:
    """Oldest first. Read from the files' names, so that an ordinary start need not load Alembic."""
    return sorted(path.name.partition("_")[0] for path in folder.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def require_known(revision: str | None, folder: Path = MIGRATIONS) -> None:
    if revision is not None and revision not in known_revisions(folder):
        raise HostError(
            f"The database is from a newer Trailhand (format {revision}) and was left untouched:"
            " upgrade Trailhand to open it."
        )


def _keep_copy(file: Path, revision: str) -> None:
    copy = file.with_name(f"{file.stem}.before-upgrade-from-{revision}{file.suffix}")
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    log.info("kept a copy of the database as %s", copy)


def _upgrade(connection: Connection, file: Path | None, folder: Path) -> None:
    revision = revision_of(connection)
    require_known(revision, folder)
    if revision == known_revisions(folder)[-1]:
        return
    if file and revision:
        _keep_copy(file, revision)

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    command.upgrade(config, "head")
    log.info("database migrated to format %s", revision_of(connection))


async def migrate(database: Database, folder: Path = MIGRATIONS) -> None:
    """All or nothing, under a lock: of several processes one migrates and the rest find it done."""
    try:
        if database.file:
            database.file.parent.mkdir(parents=True, exist_ok=True)
        async with database.changing() as session:
            await session.connection.run_sync(_upgrade, database.file, folder)
        if database.file:
            # Readers then never wait for a writer. It stays set in the file.
            async with database.engine.connect() as connection:
                await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except (StorageUnavailable, OSError, sqlite3.Error) as error:
        reason = error.reason if isinstance(error, StorageUnavailable) else error
        raise HostError(
            f"The database could not be opened ({reason}): check DATABASE_URL."
        ) from None
