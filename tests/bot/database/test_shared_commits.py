"""Changes that wait together share a commit on SQLite, and each still stands or falls alone."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, insert, select, text

from bot.database.transactions import StorageUnavailable
from bot.store.schema import servers
from tests.support.databases import needs_sqlite


async def add(database, number, then=None):
    async with database.changing() as session:
        await session.execute(insert(servers), guild_id=number)
        if then:
            await then(session)


async def stored(database):
    async with database.reading() as session:
        return {row.guild_id for row in await session.rows(select(servers))}


async def fail(_session):
    raise LookupError


@pytest.fixture(autouse=True)
def batches_wait_for_a_slow_machine(monkeypatch):
    monkeypatch.setattr("bot.database.sqlite._BATCH_SECONDS", 60)


@needs_sqlite
async def test_each_is_on_disk_when_it_returns_and_few_commits_are_made(database):
    commits = []
    event.listen(database.driver.engine, "commit", commits.append)

    async def add_and_look(number):
        await add(database, number)
        with closing(sqlite3.connect(database.file)) as other:
            return other.execute(
                "SELECT count(*) FROM servers WHERE guild_id = ?", [number]
            ).fetchone()

    assert await asyncio.gather(*map(add_and_look, range(30))) == [(1,)] * 30
    assert len(commits) == 1


@pytest.mark.parametrize("failing", [{0}, {2}, {4}, {1, 2}, {0, 1, 2, 3, 4}])
async def test_one_that_fails_takes_no_other_with_it(database, failing):
    changes = (add(database, n, fail if n in failing else None) for n in range(5))
    results = await asyncio.gather(*changes, return_exceptions=True)
    assert {n for n, result in enumerate(results) if result} == failing
    assert await stored(database) == set(range(5)) - failing


async def test_one_that_fails_before_any_statement_undoes_nothing(database):
    async def refused():
        async with database.changing():
            raise LookupError

    await asyncio.gather(add(database, 1), add(database, 2), refused(), return_exceptions=True)
    assert await stored(database) == {1, 2}


async def test_one_that_is_cancelled_takes_no_other_with_it(database):
    async def be_cancelled(_session):
        queued.cancel()
        asyncio.current_task().cancel()
        await asyncio.sleep(1)

    first = asyncio.create_task(add(database, 1))
    cancelled = asyncio.create_task(add(database, 2, be_cancelled))
    queued = asyncio.create_task(add(database, 3))
    await asyncio.wait([first, cancelled, queued])
    assert (first.result(), await stored(database)) == (None, {1})


@needs_sqlite
async def test_none_is_confirmed_if_sqlite_drops_the_transaction(database):
    async def lose_it(session):
        await session.execute(text("ROLLBACK"))
        await session.execute(text("SELECT * FROM a_full_disk"))

    changes = (add(database, 1), add(database, 2, lose_it), add(database, 3))
    results = await asyncio.gather(*changes, return_exceptions=True)
    assert [type(result) for result in results] == [StorageUnavailable] * 3
    await add(database, 4)
    assert await stored(database) == {4}


async def test_memory_follows_a_change_before_the_next_begins(database):
    followed, seen = [], []

    async def follow(session):
        session.on_commit.append(lambda: followed.append(1))

    async def look():
        async with database.changing():
            seen.extend(followed)

    await asyncio.gather(add(database, 1, follow), look())
    assert seen == [1]
