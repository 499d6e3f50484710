"""Converting the documents in a column, for any migration."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

# What converting a damaged document raises. It stays as it is, and so stops no upgrade.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)

_BATCH = 500


def text_of(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def table_named(name: str) -> sa.Table:
    """As the database has it at this point of the upgrade."""
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def batches_of(table: sa.Table, *columns: str) -> Iterator[Sequence[sa.Row[*tuple[Any, ...]]]]:
    """The primary key and some columns of every row, so few at once that a small machine copes."""
    keys = list(table.primary_key)
    first = sa.select(*keys, *table.c[columns]).order_by(*keys).limit(_BATCH)
    batch = first
    while rows := op.get_bind().execute(batch).all():
        yield rows
        last = (sa.literal(value, key.type) for key, value in zip(keys, rows[-1], strict=False))
        batch = first.where(sa.tuple_(*keys) > sa.tuple_(*last))


def converted(text: str, convert: Callable[[Any], Any]) -> str:
    """Stored text, converted unless it is damaged."""
    try:
        return text_of(convert(json.loads(text)))
    except DAMAGE:
        return text


def rewrite(name: str, column: str, convert: Callable[[Any], Any]) -> None:
    """Convert every document in a table's column."""
    table = table_named(name)
    keys = list(table.primary_key)
    write = table.update().where(*(key == sa.bindparam(f"old_{key.name}") for key in keys))
    for rows in batches_of(table, column):
        changes = [
            {column: converted(text, convert)}
            | {f"old_{key.name}": value for key, value in zip(keys, identity, strict=True)}
            for *identity, text in rows
        ]
        op.get_bind().execute(write, changes)
