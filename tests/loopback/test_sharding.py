import asyncio
import signal

import pytest

from tests.support.company import found
from tests.support.databases import cut_connections, needs_postgres, needs_sqlite
from tests.support.forked import ForkedBot
from tests.support.process import until


@needs_postgres
async def test_two_processes_share_one_database_and_one_migrates_and_syncs(
    discord, tmp_path, database_url
):
    shared = {"DATABASE_URL": database_url, "SHARD_COUNT": "2"}
    bots = [ForkedBot(discord, tmp_path, SHARD_IDS=shard, **shared) for shard in "01"]
    try:
        await asyncio.gather(*(bot.start() for bot in bots))
        even, odd = await asyncio.gather(found(discord, 0), found(discord, 1))
        abroad = even.ann.but(server=1)
        await abroad.command("character create", name="Twin")
        await even.ann.press(await even.ann.command("forget-me"), "forget")
        assert (await abroad.command("character show")).private
        assert await bots[0].stop() == 0
        assert "Mira" in (await odd.gm.command("party show")).answer
    finally:
        await asyncio.gather(*(bot.kill() for bot in bots))
    assert discord.requests["sync"] == 1
    assert sum("migrated" in bot.log for bot in bots) == 1
    assert not any(bot.errors for bot in bots)


@needs_postgres
async def test_no_party_is_served_stale_after_the_other_process_writes(
    discord, tmp_path, database_url
):
    shared = {"DATABASE_URL": database_url, "SHARD_COUNT": "2"}
    async with (
        ForkedBot(discord, tmp_path, SHARD_IDS="0", **shared) as first,
        ForkedBot(discord, tmp_path, SHARD_IDS="1", **shared) as second,
    ):
        gm, ann, bob = await found(discord, 1)
        card = await gm.command("journey start", route="100")
        assert "Mira" in (await gm.command("party show")).answer

        in_a_dm = ann.but(server=None, server_has_bot=False)  # which reaches shard 0
        await in_a_dm.press(await in_a_dm.command("forget-me"), "forget")
        assert "Mira" not in (await gm.command("party show")).text
        assert "Mira" not in str((await gm.autocomplete("gear list", character="")).choices)
        assert "24 of 100" in (await gm.press(card, "day")).answer

        by_user_install = bob.but(server_has_bot=False)
        await by_user_install.command("gear add", item="100 rations")
        assert "16 miles" in (await gm.command("party show")).answer

        elsewhere = gm.but(server=0)
        await elsewhere.press(await elsewhere.command("forget-me"), "forget")
        assert (await gm.press(card, "day")).private
    assert first.errors == second.errors == []


async def test_one_process_runs_several_shards(discord, tmp_path):
    async with ForkedBot(discord, tmp_path, SHARD_COUNT="2") as bot:
        for server in (0, 1):
            assert (
                "Light / medium / heavy: 33 / 66 / 100 lb"
                in (await discord.user(server=server).command("load", strength=10)).answer
            )
        assert await bot.stop() == 0
    assert not bot.errors


@needs_sqlite
async def test_a_second_process_on_sqlite_is_refused(bot):
    assert await bot.run() == (1, "Another Trailhand is running on this database: stop it first.\n")


@pytest.fixture
async def second(discord, bot, tmp_path, database_url):
    """Started beside `bot`, as in an overlapping deploy."""
    process = ForkedBot(discord, tmp_path, DATABASE_URL=database_url)
    await process.launch()
    try:
        await until(lambda: "waiting for it to stop" in process.log)
        yield process
    finally:
        await process.kill()
    assert not process.errors


@needs_postgres
async def test_a_second_process_for_a_shard_waits_and_then_takes_over(discord, bot, second):
    _, ann, _ = await found(discord)
    assert "→ 100 gp" in (await ann.command("gear coins", amount="100 gp")).text
    assert (discord.gateway.identifies, len(second.log.splitlines())) == (1, 1)
    assert await bot.stop() == 0
    await until(lambda: discord.gateway.identifies == 2)
    assert "→ 200 gp" in (await ann.command("gear coins", amount="100 gp")).text


@needs_postgres
async def test_a_waiting_process_can_be_stopped(discord, second):
    assert await second.stop() == 0
    assert discord.requests["me"] == 1


@needs_postgres
async def test_a_process_whose_shard_was_taken_in_an_outage_stops(
    discord, bot, second, database_url
):
    bot.process.send_signal(signal.SIGSTOP)  # so that the other is the first to find the lock free
    await cut_connections(database_url)
    await until(lambda: discord.gateway.identifies == 2)
    bot.process.send_signal(signal.SIGCONT)
    assert await bot.wait() == 1
    assert bot.log.splitlines()[-1].startswith("Another Trailhand took over these shards")
    await found(discord)
