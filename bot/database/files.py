"""Copying an SQLite database, whole or not at all."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `file` only if all goes well."""
    with TemporaryDirectory(prefix=".trailhand-", dir=file.parent) as folder:
        draft = Path(folder, file.name)
        yield draft
        draft.replace(file)


def snapshot(source: Path, target: Path) -> None:
    """One self-contained file, consistent even while `source` is being written to."""
    with draft_of(target) as draft, closing(sqlite3.connect(source)) as connection:
        connection.execute("VACUUM INTO ?", [str(draft)])


def set_aside(file: Path, target: Path) -> None:
    """Rename a database.

    With its log, which holds the newest changes and would corrupt the next database there.
    """
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").replace(f"{target}{suffix}")
