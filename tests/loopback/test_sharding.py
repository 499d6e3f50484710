import asyncio

from tests.support.company import found
from tests.support.databases import needs_postgres, needs_sqlite
from tests.support.process import BotProcess


@needs_postgres
async def test_two_processes_share_one_database_and_one_migrates_and_syncs(
    discord, tmp_path, database_url
):
    shared = {"DATABASE_URL": database_url, "SHARD_COUNT": "2"}
    bots = [BotProcess(discord, tmp_path, SHARD_IDS=shard, **shared) for shard in "01"]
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


async def test_one_process_runs_several_shards(discord, tmp_path):
    async with BotProcess(discord, tmp_path, SHARD_COUNT="2") as bot:
        for server in (0, 1):
            assert "33" in (await discord.user(server=server).command("load", strength=10)).answer
        assert await bot.stop() == 0
    assert not bot.errors


@needs_sqlite
async def test_a_second_process_on_sqlite_is_refused(bot):
    assert await bot.run() == (1, "Another Trailhand is running on this database: stop it first.\n")
