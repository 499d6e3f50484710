"""How a command reads: a statement at a time, with no connection held in between."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeAlias

from sqlalchemy import Executable, Row

from bot.database.session import Caller
from bot.database.transactions import Database
from rules import InputError

AnyRow: TypeAlias = Row[*tuple[Any, ...]]


class Reads:
    """The stored data of the caller's server. It blocks, so it is for a work thread."""

    def __init__(self, database: Database, caller: Caller) -> None:
        self._database = database
        self.caller = caller
        # By id, so that a command sees one state of a party however often it opens it.
        self.party_rows: dict[int, Sequence[AnyRow]] = {}

    def rows(self, statement: Executable, **values: Hashable) -> Sequence[AnyRow]:
        if not self.caller.guild_id:
            raise InputError("server-only")
        return self._database.read(lambda connection: connection.execute(statement, values).all())

    def row(self, statement: Executable, **values: Hashable) -> AnyRow | None:
        """The first row, if there is any."""
        rows = self.rows(statement, **values)
        return rows[0] if rows else None
