"""`trailhand backup` and `restore`. A backup is an SQLite database, whatever it was taken from."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.database.address import sqlite_address
from bot.database.claim import claimed_alone
from bot.database.copying import any_rows, replace_rows, tables_in
from bot.database.files import draft_of, set_aside, snapshot
from bot.database.migrate import migrate, require_known, revision_of
from bot.database.transactions import Database, StorageUnavailable
from bot.errors import HostError
from bot.host.faults import explaining_storage


def _now() -> str:
    return time.strftime("%Y%m%d-%H%M%S", time.gmtime())


def _opened(file: Path) -> Database:
    return Database(sqlite_address(file), maintenance=True)


def _new_file(typed: str) -> Path:
    """A last slash of either kind names a folder, whether or not it exists yet."""
    is_folder = typed.endswith(("/", "\\"))
    # PowerShell leaves ~ for the program to expand.
    file = Path(typed.replace("\\", "/") if is_folder else typed).expanduser()
    if is_folder or file.is_dir():
        file /= f"trailhand-{_now()}.db"
    if file.exists():
        raise HostError(f"{file} exists already and was left as it is: name a new file.")
    for folder in file.parents:
        if folder.is_file():
            raise HostError(f"{folder} is a file and not a folder: rename it, or name another.")
    return file


async def _dump(database: Database, revision: str, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if database.file:
        snapshot(database.file, file)
        return
    with draft_of(file) as draft:
        async with _opened(draft) as copy:
            await migrate(copy, revision)
            async with database.reading() as source, copy.changing() as target:
                await replace_rows(source, target, await tables_in(target))


async def back_up(address: str, destination: str) -> None:
    """Copy the database to a new file, making its folders. The bot may be running."""
    with explaining_storage("The backup could not be made", "check the folder"):
        file = _new_file(destination)
    async with Database(address, maintenance=True) as database:
        with explaining_storage():
            revision = await revision_of(database)
        if revision is None:
            raise HostError("There is nothing to back up: check DATABASE_URL.")
        require_known(revision)
        with explaining_storage("The backup could not be made", "check the folder and the disk"):
            await _dump(database, revision, file)
    print(f"Backed up to {file}")


async def _bring_up_to_date(backup: Path, copy: Path) -> None:
    """Works on a copy, so the backup is read through once and never changed."""
    with explaining_storage(f"{backup} is not a whole backup", "try another"):
        snapshot(backup, copy)
        async with _opened(copy) as database:
            revision = await revision_of(database)
            if revision is None:
                raise HostError(f"{backup} is not a backup of Trailhand.")
            require_known(revision, "The backup")
            await migrate(database)


async def _holds_data(database: Database) -> bool:
    try:
        if await revision_of(database) is None and not database.file:
            return False
        async with database.reading() as session:
            return await any_rows(session, await tables_in(session))
    except StorageUnavailable:
        if database.file:  # damaged, and what is left of it may still be wanted
            return True
        raise


async def _load(copy: Path, database: Database, *, keeping: bool) -> None:
    if file := database.file:
        await database.close()
        with draft_of(file) as draft:
            snapshot(copy, draft)
            if keeping:
                kept = file.with_stem(f"{file.stem}.before-restore-{_now()}")
                set_aside(file, kept)
                print(f"The database that was there is kept as {kept}")
        return
    await migrate(database)
    async with _opened(copy) as backup, backup.reading() as source, database.changing() as target:
        await replace_rows(source, target, await tables_in(source))


async def restore(address: str, file: Path, *, overwrite: bool) -> None:
    """Load a backup. Data that is already there is replaced only with `overwrite`."""
    if not file.is_file():  # noqa: ASYNC240 - nothing else is running
        raise HostError(f"There is no file {file}.")
    with TemporaryDirectory(prefix="trailhand-") as folder, explaining_storage():
        copy = Path(folder, "backup.db")
        await _bring_up_to_date(file, copy)
        async with Database(address, maintenance=True) as database, claimed_alone(database):
            occupied = await _holds_data(database)
            if occupied and not overwrite:
                raise HostError(
                    "The database is not empty and was left as it is."
                    " To replace what it holds, add --overwrite."
                )
            await _load(copy, database, keeping=occupied)
    print(f"Restored from {file}")
