"""The tables halfway through the upgrade, when the old ones and the new both stand."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from alembic import op

Values = dict[str, Any]


class Tables:
    """Plain reading and writing, by a table's name and the values of some of its columns."""

    def __init__(self) -> None:
        self._connection = op.get_bind()
        self._metadata = sa.MetaData()
        self._metadata.reflect(self._connection)

    def key_of(self, name: str) -> list[str]:
        return [column.name for column in self._metadata.tables[name].primary_key]

    def rows(self, name: str, /, **where: object) -> list[Values]:
        found = self._connection.execute(self._metadata.tables[name].select().filter_by(**where))
        return [{str(column): value for column, value in row.items()} for row in found.mappings()]

    def row(self, name: str, /, **where: object) -> Values | None:
        return next(iter(self.rows(name, **where)), None)

    def distinct(self, name: str, column: str, /, **where: object) -> list[Any]:
        query = sa.select(self._metadata.tables[name].c[column]).filter_by(**where).distinct()
        return list(self._connection.scalars(query))

    def insert(self, name: str, rows: list[Values]) -> None:
        if rows:
            self._connection.execute(self._metadata.tables[name].insert(), rows)

    def update(self, name: str, where: Mapping[str, object], /, **values: object) -> None:
        self._connection.execute(self._metadata.tables[name].update().filter_by(**where), values)

    def delete(self, name: str, /, **where: object) -> None:
        self._connection.execute(self._metadata.tables[name].delete().filter_by(**where))
