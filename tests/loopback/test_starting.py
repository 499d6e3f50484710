import asyncio
import re

import aiohttp
import pytest

from tests.support.forked import ForkedBot
from tests.support.process import BotProcess, free_port, until
from tests.support.stand_in import StandIn
from tests.support.terminal import terminal


async def test_it_syncs_logs_its_invite_link_and_answers(discord, tmp_path):
    async with BotProcess(discord, tmp_path, LOG_LEVEL="debug") as bot:
        reply = await discord.user(server=None).command("load", strength=18)
        await until(lambda: "oauth2/authorize" in bot.log)
    assert "100 / 200 / 300" in reply.answer
    assert all(command["integration_types"] == [0, 1] for command in discord.commands)
    assert discord.token not in bot.log
    assert all(re.match(r"\S+Z (INFO|DEBUG) ", line) for line in bot.log.splitlines()), bot.log
    assert [file.stat().st_mode & 0o77 for file in tmp_path.rglob("trailhand.db")] == [0]


async def test_commands_are_synced_only_when_they_differ(discord, bot):
    await bot.restart()
    assert discord.requests["sync"] == 1
    discord.commands[0]["name_localizations"]["ja"] = "古い"
    await bot.restart()
    assert discord.requests["sync"] == 2
    discord.user_install = False
    await bot.restart()
    assert all(command["integration_types"] == [0] for command in discord.commands)


async def test_a_rejected_token_gets_one_sentence(discord, tmp_path):
    code, output = await BotProcess(discord, tmp_path, DISCORD_TOKEN="a.wrong.one").run()
    assert code == 1
    assert output.splitlines()[-1].startswith("Discord rejected the token")
    assert "a.wrong.one" not in output
    assert "Traceback" not in output


async def test_an_unreachable_discord_gets_one_sentence(tmp_path):
    async with StandIn() as gone:
        bot = BotProcess(gone, tmp_path)
    code, output = await bot.run()
    assert code == 1
    assert output.splitlines()[-1].startswith("Discord could not be reached")
    assert "Traceback" not in output


async def test_with_no_token_and_no_terminal_it_prints_the_steps(discord, tmp_path):
    code, output = await BotProcess(discord, tmp_path, DISCORD_TOKEN=None).run()
    assert code == 1
    assert "Reset Token" in output


async def test_in_a_terminal_it_offers_to_save_a_token(discord, tmp_path):
    bot = BotProcess(discord, tmp_path, DISCORD_TOKEN=None)
    async with terminal(bot.command, tmp_path, bot.environment) as user:
        await user.shows(r"\[q\] quit")
        user.type("s")
        await user.shows("will not show")
        user.type(discord.token)
        await until(discord.gateway.connected)
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={discord.token}\n"


async def test_a_dot_env_as_notepad_saves_it(discord, tmp_path):
    (tmp_path / ".env").write_bytes(f'DISCORD_TOKEN = "{discord.token}"\r\n'.encode("utf-8-sig"))
    async with BotProcess(discord, tmp_path, DISCORD_TOKEN=None) as bot:
        assert await bot.stop() == 0


@pytest.mark.parametrize(
    ("setting", "value"),
    [("HEALTH_PORT", "web"), ("SHARD_IDS", "1"), ("DATABASE_URL", "x:secret@y")],
)
async def test_a_bad_setting_is_named_and_not_quoted(discord, tmp_path, setting, value):
    code, output = await BotProcess(discord, tmp_path, **{setting: value}).run()
    assert (code, len(output.splitlines())) == (1, 1)
    assert setting in output
    assert "secret" not in output


async def test_sigterm_finishes_what_is_in_flight(discord, bot):
    with discord.holding("callback"):
        plan = discord.user().command("journey plan", route="100")
        await until(lambda: discord.requests["callback"])
        stopping = asyncio.create_task(bot.stop())
        await until(lambda: "stopping" in bot.log)
    assert (await plan).files
    assert await stopping == 0


async def test_the_health_endpoint_follows_the_gateway(discord, tmp_path):
    port = free_port()

    async def becomes(status):
        for _ in range(600):
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
                if response.status == status:
                    return await response.json()
            await asyncio.sleep(0.05)
        return None

    async with ForkedBot(discord, tmp_path, HEALTH_PORT=port):
        assert await becomes(200) == {"gateway": True, "database": True}
        with discord.holding("gateway"):
            discord.gateway.drop()
            assert await becomes(503) == {"gateway": False, "database": True}
        assert await becomes(200)
