import psutil
from sqlalchemy import update

from bot.database.transactions import Database
from bot.store import schema
from tests.support.company import found
from tests.support.databases import contents
from tests.support.process import until


async def test_a_change_that_can_no_longer_be_confirmed_is_not_made(discord, bot):
    _, ann, _ = await found(discord)
    ann.but(delay=5).command("gear coins", amount="100 gp")
    await until(lambda: "too late" in bot.log)
    just_in_time = await ann.but(delay=2).command("gear coins", amount="7 gp")
    assert "no coins → 7 gp" in just_in_time.text
    assert not just_in_time.private


async def test_a_worker_ends_with_a_bot_that_is_killed(discord, bot):
    await discord.user().command("journey plan", route="100")
    children = bot.children()
    bot.process.kill()

    def gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert children
    await until(lambda: all(map(gone, children)), seconds=20)


async def test_a_card_that_discord_hides_says_that_the_server_must_add_the_bot(discord, bot):
    gm, *_ = await found(discord, server_has_bot=False)
    hidden = await gm.but(may_use_apps=False).command("journey start", route="100")
    assert hidden.private
    assert "must add Trailhand" in hidden.text
    assert "must add" not in (await gm.command("journey status")).text


async def test_only_a_server_that_removed_the_bot_loses_its_data(discord, bot, database_url):
    removed, in_outage, returned, removed_offline, still_used = [
        (await found(discord, server)).gm for server in range(5)
    ]
    never_had_it = (await found(discord, 5, server_has_bot=False)).gm

    async def restart_and_settle():
        await bot.kill()
        starts = bot.log.count("servers are up to date")
        discord.gateway.leave(removed_offline.guild_id)
        await bot.start()
        await until(lambda: bot.log.count("servers are up to date") > starts)

    bot.settings["LOG_LEVEL"] = "DEBUG"
    await restart_and_settle()
    for gm in (removed, returned, still_used):
        discord.gateway.leave(gm.guild_id)
    discord.gateway.leave(in_outage.guild_id, outage=True)
    await never_had_it.command("gear coins", amount="1", character="Mira")  # queues behind those
    await returned.command("help")

    async with Database(database_url) as database:
        assert len((await contents(database))["parties"]) == 6
        await bot.kill()
        async with database.changing() as session:
            removed_at = schema.servers.c.removed_at
            await session.execute(
                update(schema.servers).values(removed_at=removed_at - 31 * 86_400)
            )
        await bot.start()
        await still_used.but(server_has_bot=False).command("party show")
        await restart_and_settle()
        kept = await contents(database)
    expected = {gm.guild_id for gm in (in_outage, returned, still_used, never_had_it)}
    assert {row.guild_id for row in kept["parties"] | kept["characters"]} == expected
