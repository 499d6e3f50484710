import pytest
from sqlalchemy import delete

from bot.store.schema import settings
from tests.support.databases import needs_sqlite


@needs_sqlite
async def test_the_tests_refuse_what_sqlite_3_34_cannot_run(database):
    with pytest.raises(AssertionError, match="cannot run"):
        async with database.changing() as session:
            await session.rows(delete(settings).returning(settings.c.guild_id))
