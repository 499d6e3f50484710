"""Moving every row between two databases of one format, of either kind."""

from functools import partial
from typing import Any

from sqlalchemy import Connection, MetaData, Result, Table, delete, insert, select

from bot.database.session import Session

_BATCH = 500


async def tables_in(session: Session) -> list[Table]:
    """As this database has them, which may be an older format than `schema`. Parents come first."""
    found = MetaData()
    await session.run(found.reflect)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


async def any_rows(session: Session, tables: list[Table]) -> bool:
    return any([await session.row(select(table).limit(1)) for table in tables])


def _next_batch(rows: Result[*tuple[Any, ...]], _: Connection) -> list[dict[str, Any]]:
    return [row._asdict() for row in rows.fetchmany(_BATCH)]


async def replace_rows(source: Session, target: Session, tables: list[Table]) -> None:
    """Empty the target's tables, and fill them from the source's."""
    for table in reversed(tables):
        await target.execute(delete(table))
    for table in tables:
        streamed = select(table).execution_options(yield_per=_BATCH)
        rows = await source.run(partial(Connection.execute, statement=streamed))
        while batch := await source.run(partial(_next_batch, rows)):
            await target.execute_each(insert(table), batch)
