import re

from tests.support.forked import ForkedBot


async def faults(bot):
    code, output = await bot.run("doctor")
    found = dict(re.findall(r"^FAULT (\w+): (.*)", output, re.MULTILINE))
    assert code == bool(found), output
    return found


async def test_a_working_bot_has_no_faults(bot):
    assert await faults(bot) == {}


async def test_each_fault_comes_with_its_remedy_and_nothing_is_changed(discord, tmp_path):
    bot = ForkedBot(discord, tmp_path)
    discord.interactions_url = f"{discord.url}/elsewhere"
    found = await faults(bot)
    assert "clear Interactions Endpoint URL" in found["Application"]
    assert "start the bot" in found["Commands"]
    discord.interactions_url, discord.guild_install = None, False
    assert "tick Guild Install" in (await faults(bot))["Application"]
    assert (discord.requests["sync"], list(tmp_path.rglob("*.db"))) == (0, [])


async def test_one_fault_does_not_hide_the_next(discord, tmp_path):
    (tmp_path / "notes.db").write_text("This is not a database, whatever its name says.")
    bot = ForkedBot(
        discord, tmp_path, DISCORD_TOKEN="a.wrong.one", DATABASE_URL="sqlite:///notes.db"
    )
    found = await faults(bot)
    assert "check DATABASE_URL" in found["Database"]
    assert "Reset Token" in found["Token"]
