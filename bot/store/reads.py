"""How a command reads: a statement at a time, with no connection held in between."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

from sqlalchemy import Executable, Row

from bot.database.session import Caller
from bot.database.transactions import Database, StorageUnavailable
from rules import InputError

AnyRow: TypeAlias = Row[*tuple[Any, ...]]
# A statement, and the values of its parameters.
Query: TypeAlias = tuple[Executable, tuple[tuple[str, Hashable], ...]]


class Overtaken(Exception):
    """Something that a command had read was changed before it was done. Nothing was saved."""


class Reads:
    """The stored data of the caller's server. It blocks, so it is for a work thread."""

    def __init__(self, database: Database, caller: Caller) -> None:
        self._database = database
        self.caller = caller
        self.seen: dict[Query, Sequence[AnyRow]] = {}
        # By id, so that a command sees one state of a party however often it opens it.
        self.party_rows: dict[int, Sequence[AnyRow]] = {}

    def fresh_rows(self, statement: Executable, **values: Hashable) -> Sequence[AnyRow]:
        """As they are now. They are neither kept nor checked again."""
        if not self.caller.guild_id:
            raise InputError("server-only")
        return self._database.read(lambda connection: connection.execute(statement, values).all())

    def rows(self, statement: Executable, **values: Hashable) -> Sequence[AnyRow]:
        """As they were when first asked for. A change's own writes never show."""
        query = (statement, tuple(values.items()))
        if query not in self.seen:
            self.seen[query] = self.fresh_rows(statement, **values)
        return self.seen[query]

    def row(self, statement: Executable, **values: Hashable) -> AnyRow | None:
        """The first row, if there is any."""
        rows = self.rows(statement, **values)
        return rows[0] if rows else None

    @contextmanager
    def doubting_failure(self) -> Iterator[None]:
        """Rows of two moments can contradict each other, so a failure counts only if all stand."""
        try:
            yield
        except StorageUnavailable:
            raise
        except Exception:
            for (statement, values), rows in self.seen.items():
                if self.fresh_rows(statement, **dict(values)) != rows:
                    raise Overtaken from None
            raise
