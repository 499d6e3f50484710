"""The campaign in docs/walkthrough.md is played at the demo's table, with the dice that it had."""

import re
from random import Random

from bot.host.demo import demo_table
from bot.host.pasted_commands import read_command_line
from bot.interaction.manifest import manifest
from tests.docs.pages import page
from tests.support.table import Reply

SEED = 5
TRIP = page("walkthrough.md").split("A winter hex crawl\n")[1].split("Run a chase\n")[0]
SETTING_OUT = re.findall(r"^/.+", TRIP, re.MULTILINE)
STEPS = re.findall(r"^\| [`*](.+?)[`*] \| (.+?) \|", TRIP, re.MULTILINE)


async def test_the_campaign_goes_as_told():
    assert SETTING_OUT
    assert STEPS
    async with demo_table("en") as (env, channel, (gm, *_)):
        commands = manifest(env.bot.tree, user_install=False)

        async def run(line):
            name, options = read_command_line(line, commands, "en")
            reply = Reply((await gm.slash(channel, name, **options)).response)
            assert not reply.refused, f"{line}: {reply}"
            return reply

        balance = await run("/party balance")
        await gm.click(balance.message, custom_id=balance.control("Apply"))
        env.bot.services.rng = Random(SEED)
        for line in SETTING_OUT:
            await run(line)
        reply = balance
        for line, quotes in STEPS:
            if line.startswith("/"):
                reply = await run(line)
            else:
                pressed = await gm.click(reply.message, custom_id=reply.control(line))
                reply = Reply(pressed.response)
            shown = reply.shown.replace("**", "")
            assert [one for one in re.findall(r"`(.+?)`", quotes) if one not in shown] == [], shown
