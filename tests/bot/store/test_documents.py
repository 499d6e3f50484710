"""What is stored depends on no default in the code and on no table."""

import json
from pathlib import Path

import pytest
from sqlalchemy import func, update

from bot.database.migrate import migrate
from bot.database.transactions import Database
from bot.store import schema
from bot.store.documents import document_of
from rules import Character, Journey, Step
from tests.support.databases import contents, fill

RELEASED = Path(__file__).parents[2] / "released" / "campaign-0001.json"


async def upgraded(address, rows):
    await fill(address, "0001", rows)
    async with Database(address) as database:
        await migrate(database)
        return await contents(database)


@pytest.fixture
def rows():
    return json.loads(RELEASED.read_text(encoding="utf-8"))["rows"]


async def test_an_upgrade_writes_out_every_field(database_url, rows):
    after = await upgraded(database_url, rows)
    for kind, table, column in (
        (Character, "characters", "sheet"),
        (Journey, "live_cards", "state"),
        (Step, "live_log", "step"),
    ):
        assert after[table]
        for text in (getattr(row, column) for row in after[table]):
            assert json.loads(document_of(kind.model_validate_json(text))) == json.loads(text)


async def test_an_upgrade_reaches_every_row_and_steps_over_a_damaged_one(database_url, rows):
    rows["characters"] += [rows["characters"][0] | {"id": n} for n in range(1, 1200)]
    rows["characters"][-1]["sheet"] = "{damaged"
    sheets = [row.sheet for row in (await upgraded(database_url, rows))["characters"]]
    assert [sheet for sheet in sheets if '"ancestry"' not in sheet] == ["{damaged"]


@pytest.mark.parametrize("key", ["elf", "wizard", "pony", "trail-rations"])
async def test_a_party_with_an_unknown_key_still_opens(table, company, words, key):
    renamed = func.replace(schema.characters.c.sheet, f'"{key}"', '"lost-thing"')
    async with table.database.changing() as session:
        await session.execute(update(schema.characters).values(sheet=renamed))
    assert words.miles(16) in (await table.gm.run("party show")).answer
    shown = [
        await table.gm.run(f"{command} character:{name}")
        for command in ("character show", "gear list")
        for name in ("Mira", "Bramble")
    ]
    assert any("Lost thing" in reply.text for reply in shown)
    await table.gm.run("party age years:300")
    await table.gm.run("character edit character:Mira hp:9")
    for line, button in (("party balance", "apply"), ("journey start route:100", "day")):
        assert not (await table.gm.press(await table.gm.run(line), button)).refused
