import time

from sqlalchemy import insert

from bot.store.expiry import sweep
from bot.store.schema import pending
from tests.support.databases import contents


async def test_a_sweep_removes_only_what_has_expired(database):
    draft = {"guild_id": 1, "user_id": 2, "kind": "import", "payload": "{}"}
    async with database.changing() as session:
        for key, seconds in ((1, -60), (2, 3600)):
            expiry = int(time.time()) + seconds
            await session.execute(insert(pending), id=key, expires_at=expiry, **draft)
    await sweep(database)
    assert [row.id for row in (await contents(database))["pending"]] == [2]
