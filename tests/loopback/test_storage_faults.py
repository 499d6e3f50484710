import asyncio
import os
import sqlite3
from contextlib import asynccontextmanager, closing
from subprocess import PIPE

import psutil
import pytest
from sqlalchemy import make_url, text

from bot.database.transactions import Database
from tests.loopback.writers import held
from tests.support.company import found
from tests.support.databases import administer, needs_postgres, needs_sqlite
from tests.support.forked import ForkedBot
from tests.support.process import WORKING_TREE, until
from tests.support.proxy import Cable


async def weathers(discord, trouble):
    _, ann, _ = await found(discord)
    async with trouble:
        refused = await ann.command("gear coins", amount="5 gp")
        assert refused.private
        assert "database is out of reach" in refused.answer
        assert "heavy: 33 / 66 / 100 lb" in (await ann.command("load", strength=10)).answer
        assert "3 days" in (await ann.command("travel", distance="72", speed="30")).answer
        assert "57.25%" in (await ann.command("chase long", quarry="Elk 14", pursuer="10")).answer
    recovered = await ann.command("gear coins", amount="7 gp")
    return not recovered.private and (await held(ann))["gp"] == 7


@needs_sqlite
async def test_sqlite_locked(discord, bot, database_url):
    @asynccontextmanager
    async def locked():
        with closing(sqlite3.connect(make_url(database_url).database)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield

    assert await weathers(discord, locked())


@needs_sqlite
@pytest.mark.skipif(not psutil.LINUX, reason="it limits the file sizes of another process")
async def test_sqlite_with_no_room_to_grow(discord, bot):
    @asynccontextmanager
    async def no_room():
        process, unlimited = psutil.Process(bot.process.pid), psutil.RLIM_INFINITY
        process.rlimit(psutil.RLIMIT_FSIZE, (8192, unlimited))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))

    assert await weathers(discord, no_room())


@needs_postgres
async def test_postgresql_locked(discord, bot, database_url):
    @asynccontextmanager
    async def locked():
        async with Database(database_url) as other, other.reading() as session:
            await session.execute(text("LOCK TABLE characters IN EXCLUSIVE MODE"))
            yield

    assert await weathers(discord, locked())


@needs_postgres
async def test_postgresql_reporting_a_full_disk(discord, bot, database_url):
    async def run(*statements):
        async with Database(database_url) as other, other.changing() as session:
            for statement in statements:
                await session.execute(text(statement))

    @asynccontextmanager
    async def no_room():
        await run(
            "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql"
            " AS 'BEGIN RAISE disk_full; END'",
            "CREATE TRIGGER refuse BEFORE UPDATE ON characters EXECUTE FUNCTION refuse()",
        )
        yield
        await run("DROP TRIGGER refuse ON characters")

    assert await weathers(discord, no_room())


@needs_postgres
async def test_postgresql_out_of_reach(discord, bot, database_url):
    name = make_url(database_url).database

    @asynccontextmanager
    async def down():
        await administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        await administer(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        yield
        await administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    assert await weathers(discord, down())


@pytest.fixture
async def cable(database_url):
    url = make_url(database_url)
    async with Cable(url.port) as cable:
        cable.address = url.set(port=cable.port).render_as_string(hide_password=False)
        yield cable


@needs_postgres
async def test_postgresql_silent(discord, tmp_path, cable):
    def crowd():
        """Twice as many reads as there are work threads."""
        return [discord.user(f"Ann {at}", server=at).command("gear list") for at in range(16)]

    async def are_refused(reads):
        return all(
            "database is out of reach" in each.answer for each in await asyncio.gather(*reads)
        )

    async with ForkedBot(discord, tmp_path, DATABASE_URL=cable.address) as bot:
        _, ann, _ = await found(discord)
        cable.flowing.clear()
        first_reads = crowd()
        travel = ann.command("travel", distance="72", speed="30")
        refused, answered = await asyncio.gather(are_refused(first_reads), travel)
        assert refused
        assert "3 days" in answered.answer

        later_reads = crowd()
        assert await are_refused(later_reads)
        assert all(read.answered_after < 5 for read in later_reads)  # none waited for the server

        cable.flowing.set()
        async with asyncio.timeout(20):
            while "rations" not in (await ann.command("gear list")).text.lower():  # noqa: ASYNC110
                await asyncio.sleep(0.5)
        assert "→ 7 gp" in (await ann.command("gear coins", amount="7 gp")).text
    assert not bot.errors, bot.log


@needs_postgres
async def test_a_silent_postgresql_does_not_hold_up_a_stop(discord, tmp_path, cable):
    address = make_url(cable.address).update_query_dict({"connect_timeout": "600"})
    async with ForkedBot(discord, tmp_path, DATABASE_URL=address.render_as_string(False)) as bot:
        await found(discord)
        cable.flowing.clear()
        before = cable.connections
        await until(lambda: cable.connections > before, "it to try for its shards again")
        assert await asyncio.wait_for(bot.stop(), 20) == 0
    assert not bot.errors, bot.log


@pytest.fixture
async def own_server():
    """Its address and the command that restarts it, which would disturb tests on the shared one."""
    script = 'echo "$TEST_POSTGRES_URL"; echo "$TEST_POSTGRES_RESTART"; cat'
    server = await asyncio.create_subprocess_exec(
        "bash", WORKING_TREE / ".ci" / "with-postgres", "sh", "-c", script, stdin=PIPE, stdout=PIPE
    )
    yield [(await server.stdout.readline()).decode().strip() for _ in range(2)]
    server.stdin.close()
    assert await server.wait() == 0


@pytest.mark.database
@pytest.mark.skipif("TEST_POSTGRES_RESTART" not in os.environ, reason="it needs .ci/with-postgres")
async def test_postgresql_restarted(discord, tmp_path, own_server):
    address, restart = own_server
    async with ForkedBot(discord, tmp_path, DATABASE_URL=address) as bot:
        _, ann, _ = await found(discord)
        assert await (await asyncio.create_subprocess_shell(restart)).wait() == 0
        assert "→ 7 gp" in (await ann.command("gear coins", amount="7 gp")).text
    assert not bot.errors, bot.log
