"""Tables that change things without a pause, and know what must be true after a kill.

Each has `set_up`, the `players` that run until the kill, and `check` for after the restart.
"""

import json
import re
from collections import Counter
from random import Random

from sqlalchemy import select

from bot.database.transactions import Database
from bot.store import schema
from tests.support.company import found

_MILLION = 1_000_000


def _counts(gear):
    return Counter({item["key"]: item["quantity"] for item in gear})


async def held(user):
    (export,) = (await user.command("character export")).files.values()
    return _counts(json.loads(export)["character"]["gear"])


class _Coins:
    """Coins go from one place to Oswin, a gold and a silver piece at a time."""

    def __init__(self):
        self.confirmed = self.moved = 0

    async def _repeat(self, user):
        while True:
            reply = await self._move(user)
            self.confirmed += not reply.private

    def players(self):
        self.confirmed = 0
        return [self._repeat(user) for user in self.movers]

    async def check(self):
        left, got = await self._left(), await held(self.bob)
        assert got["gp"] == got["sp"] == _MILLION - left["gp"] == _MILLION - left["sp"]
        assert self.confirmed <= got["gp"] - self.moved <= self.confirmed + len(self.movers)
        self.moved = got["gp"]
        return self.confirmed


class Gifts(_Coins):
    async def set_up(self, bot, server):
        gm, self.ann, self.bob = await found(bot.discord, server)
        self.movers = (gm, self.ann, gm, self.ann)
        await self.ann.command("gear coins", amount="1000000 gp, 1000000 sp")

    def _move(self, user):
        return user.command("gear give", item="1 gp, 1 sp", to="Oswin", character="Mira")

    async def _left(self):
        return await held(self.ann)


class Loot(_Coins):
    async def set_up(self, bot, server):
        self.gm, _, self.bob = await found(bot.discord, server)
        self.movers, self.address = (self.bob, self.bob), bot.settings["DATABASE_URL"]
        await self.gm.command("loot add", item="1000000 gp, 1000000 sp")

    def _move(self, user):
        return user.command("loot take", item="1 gp, 1 sp")

    async def _left(self):
        async with Database(self.address) as database, database.reading() as session:
            (pile,) = await session.row(select(schema.party_documents.c.document))
        return _counts(json.loads(pile)["gear"])


class Homebrew:
    """One item grows a pound heavier with each change."""

    async def set_up(self, bot, server):
        self.manager, self.weight = bot.discord.user("Manager", server=server, manages=True), 1
        await self.manager.command("homebrew item", name="Idol", weight="1")

    async def _revise(self):
        while True:
            reply = await self.manager.command(
                "homebrew item", name="Idol", weight=f"{self.weight + 1}"
            )
            assert "Idol" in reply.text
            self.weight += 1
            self.confirmed += 1

    def players(self):
        self.confirmed = 0
        return [self._revise()]

    async def check(self):
        (export,) = (await self.manager.command("homebrew export")).files.values()
        assert int(re.search(rb'"weight": ?"(\d+)"', export)[1]) in {self.weight, self.weight + 1}
        return self.confirmed


class Rations:
    """Days pass and are undone, while the one who holds the food changes her sheet."""

    async def set_up(self, bot, server):
        self.gm, self.ann, _ = await found(bot.discord, server)
        self.rng = Random(2)
        await self.gm.command("journey start", route="90000", supplies=True)

    async def _travel(self):
        while True:
            card = await self.gm.command("journey go", days=2)
            if not card.private:
                await self.gm.press(card, self.rng.choice(["undo", "undo", "day"]))

    async def _count_coins(self):
        while True:
            await self.ann.command("gear coins", amount="1 cp")

    def players(self):
        return [self._travel(), self._travel(), self._count_coins()]

    async def check(self):
        gm, ann = self.gm, self.ann
        days = int(re.search(r"Day (\d+)", (await gm.command("journey status")).text)[1]) - 1
        assert (await held(ann))["trail-rations"] == max(33 - 2 * days, 0)
        await gm.command("journey end")
        if days:
            await ann.command("gear add", item=f"{min(2 * days, 33)} rations")
        await gm.command("journey start", route="90000", supplies=True)
        return days
