"""SIGKILL in the middle of writes, and in the middle of an upgrade."""

import asyncio
import json
import signal
from collections import Counter
from pathlib import Path
from random import Random

from bot.database.migrate import latest_revision, revision_of
from bot.database.transactions import Database
from bot.store.documents import document_of
from rules import Character, Journey, Step
from tests.loopback import writers
from tests.support.company import people
from tests.support.databases import contents, fill
from tests.support.forked import ForkedBot
from tests.support.many_servers import copy_to_servers

RELEASED = Path(__file__).parents[1] / "released" / "database-0001.json"
# The old table, the new one, the column and what it holds.
DOCUMENTS = (
    ("characters", "characters", "sheet", Character),
    ("journeys", "live_cards", "state", Journey),
    ("journey_entries", "live_entries", "state_before", Journey),
    ("journey_entries", "live_entries", "step", Step),
)


async def test_no_confirmed_change_is_lost_and_none_is_half_made(discord, bot, full):
    tables = [writers.Gifts(), writers.Loot(), writers.Homebrew(), writers.Rations()]
    for server, table in enumerate(tables):
        await table.set_up(bot, server)
    rng, progress = Random(1), Counter()
    for _ in range(1_000 if full else 8):
        players = [asyncio.create_task(one) for table in tables for one in table.players()]
        await asyncio.sleep(rng.uniform(0.1, 0.6))
        await bot.kill()
        await asyncio.sleep(0.05)  # for answers that were on their way
        assert [player.result() for player in players if player.done()] == []
        for player in players:
            player.cancel()
        discord.exchanges.clear()
        await bot.start()
        for table in tables:
            progress[type(table).__name__] += await table.check()
    print(dict(progress))
    assert all(progress.values())


async def state_of(address):
    async with Database(address, maintenance=True) as database:
        return await revision_of(database), await contents(database)


def meanings(rows, column, kind):
    texts = Counter(getattr(row, column) for row in rows)
    return {document_of(kind.model_validate_json(text)): times for text, times in texts.items()}


async def test_an_upgrade_that_is_killed_halfway_completes_later(
    discord, tmp_path, database_url, full
):
    servers = 10_000 if full else 400
    await fill(database_url, "0001", json.loads(RELEASED.read_text(encoding="utf-8"))["rows"])
    await copy_to_servers(database_url, servers)
    _, before = await state_of(database_url)
    assert len(before["parties"]) == servers

    documents = sum(len(before[old]) for old, *_ in DOCUMENTS) + len(before["pending"])
    dying = {"STAND_IN_MAIN": "tests.support.dying_upgrade:main", "DOCUMENTS_LEFT": documents // 2}
    code, _ = await ForkedBot(discord, tmp_path, DATABASE_URL=database_url, **dying).run()
    assert code == -signal.SIGKILL
    assert await state_of(database_url) == ("0001", before)

    async with ForkedBot(discord, tmp_path, DATABASE_URL=database_url) as bot:
        gm, _, bob = people(discord, servers - 1)
        assert "大切な手紙" in (await bob.command("gear list", character="Oswin")).text
        assert "of 112" in (await gm.command("journey status")).text
    assert not bot.errors
    revision, after = await state_of(database_url)
    assert revision == latest_revision()
    for old, new, column, kind in DOCUMENTS:
        assert meanings(after[new], column, kind) == meanings(before[old], column, kind)
    for table in ("parties", "members", "lifespans", "settings"):
        width = len(next(iter(before[table])))
        assert {row[:width] for row in after[table]} == before[table]
    assert {row.id for row in after["pending"]} == {row.id for row in before["pending"]}
