"""A stand-in for Discord's gateway and REST API, on loopback, for the real process to talk to.

    async with StandIn() as discord, BotProcess(discord, folder) as bot:
        ann = discord.user("Ann", server=1, locale="ja", manages=True)
        reply = await ann.command("gear add", item="rope")    # .answer .text .private .files
        reply = await ann.press(reply, "again")               # by label, or by a part of its id
        names = (await ann.autocomplete("load", race="el")).choices   # the last option is focused
        form = await ann.command("character import")
        reply = await ann.submit(form, text="…")
        reply = await ann.command("gear import", file=Upload("gear.csv", b"…"))

Each of those calls sends at once and returns an `Exchange`, so it may be awaited later or never.
`StandIn` describes the faults that can be injected, and `tests.support.process` the process.
It follows Discord's documentation, and has not been compared with the live service.
"""

from tests.support.stand_in.exchange import Exchange, Reply
from tests.support.stand_in.server import HANG_UP, StandIn
from tests.support.stand_in.users import Upload, User

__all__ = ["HANG_UP", "Exchange", "Reply", "StandIn", "Upload", "User"]
