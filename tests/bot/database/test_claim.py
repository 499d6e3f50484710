"""Which processes may share a PostgreSQL database."""

import asyncio

import pytest

from bot.database.claim import claimed
from bot.database.server_locks import ServerLocks, Shards
from bot.database.transactions import Database, StorageUnavailable
from bot.errors import HostError
from tests.support.databases import cut_connections, needs_postgres, postgres_database

pytestmark = needs_postgres

UNSHARDED, RESTORE = Shards(1, [0]), None


@pytest.mark.parametrize(
    ("first", "second", "together"),
    [
        (UNSHARDED, UNSHARDED, False),
        (Shards(4, [0, 1]), Shards(4, [2, 3]), True),
        (Shards(4, [0, 1]), Shards(4, [1, 2]), False),
        (Shards(2, [0]), Shards(4, [2]), False),
        (UNSHARDED, Shards(2, [1]), False),
        (Shards(2, [1]), UNSHARDED, False),
        (RESTORE, Shards(2, [1]), False),
        (Shards(2, [1]), RESTORE, False),
    ],
)
async def test_who_may_run_beside_whom(database, first, second, together):
    async with ServerLocks(database, first) as one, ServerLocks(database, second) as other:
        assert await one.hold()
        assert await other.hold() is together
        assert await one.hold()


async def test_a_refused_process_keeps_no_shard_from_a_third(database):
    async with (
        ServerLocks(database, Shards(2, [1])) as first,
        ServerLocks(database, Shards(2, [0, 1])) as refused,
        ServerLocks(database, Shards(2, [0])) as third,
    ):
        assert [await one.hold() for one in (first, refused, third)] == [True, False, True]


async def test_of_several_at_once_exactly_one_wins(database):
    rivals = [ServerLocks(database, Shards(total, [0])) for total in (1, 1, 2, 3, 3)]
    try:
        assert sum(await asyncio.gather(*(one.hold() for one in rivals))) == 1
    finally:
        await asyncio.gather(*(one.__aexit__() for one in rivals))


async def test_another_database_on_the_server_is_no_rival(database):
    async with (
        postgres_database() as address,
        Database(address) as elsewhere,
        ServerLocks(database, UNSHARDED) as one,
        ServerLocks(elsewhere, UNSHARDED) as other,
    ):
        assert await one.hold()
        assert await other.hold()


async def test_its_own_session_that_the_server_has_yet_to_drop_is_no_rival(database):
    async with ServerLocks(database, UNSHARDED) as old, ServerLocks(database, UNSHARDED) as new:
        new._process = old._process
        assert await old.hold()
        assert await new.hold()


async def test_a_change_is_refused_from_the_moment_that_another_has_the_shard(
    database, database_url, monkeypatch
):
    monkeypatch.setattr("bot.database.claim.RENEWAL_SECONDS", 3600)
    stop = asyncio.Event()
    async with (
        claimed(database, UNSHARDED, stop) as claim,
        Database(database_url, before_change=claim.confirm) as guarded,
        ServerLocks(database, UNSHARDED) as rival,
    ):
        await cut_connections(database_url)
        async with guarded.changing():
            assert not await rival.hold()
        await cut_connections(database_url)
        assert await rival.hold()
        with pytest.raises(StorageUnavailable):
            async with guarded.changing():
                pass
        assert stop.is_set()
        with pytest.raises(HostError, match="took over"):
            claim.require_kept()
