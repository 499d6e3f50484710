import csv
import io
import json
import time
import zipfile

import pytest

from bot.store.expiry import sweep
from tests.support.databases import contents
from tests.support.stored import lasting

pytestmark = pytest.mark.usefixtures("company", "no_work_while_held")


@pytest.fixture
async def under_way(table, company):
    await table.gm.run("party lifespans")
    await table.gm.run("party ride rider:Oswin mount:Bramble")
    await table.gm.run("settings set metric:false")
    return await table.gm.press(await table.gm.run("journey start route:100 name:North"), "day")


@pytest.mark.parametrize(
    "line",
    [
        "party disband",
        "party age years:50",
        "party remove character:Bramble",
        "journey end",
        "gear remove item:rations character:Mira",
        "gear give item:rations character:Mira to:Oswin",
        "gear edit item:rations quantity:1 character:Mira",
        "character edit character:Mira name:Wren race:halfling",
        "settings set reset:true",
    ],
)
async def test_it_acts_at_once_and_can_be_taken_back_after_a_restart(table, under_way, line):
    before = await lasting(table)
    reply = await table.gm.run(line)
    assert await lasting(table) != before
    assert "7 days" in reply.text
    custom_id = reply.control("undo")
    await table.restart()
    assert "Undone" in (await table.gm.press(reply, "undo")).answer
    assert await lasting(table) == before
    assert "set for this channel" in (await table.gm.run("settings show")).text
    assert "Mira" in (await table.gm.run("travel distance:10")).text
    assert not (await table.gm.press(under_way, "day")).refused
    assert (await table.gm.press_id(under_way, custom_id)).refused_for("expired")


@pytest.mark.parametrize(
    ("line", "who", "later"),
    [
        ("party age years:50", "ann", "character edit age:200"),
        ("party disband", "bob", "party create name:Others"),
        ("journey end", "gm", "journey start route:5"),
        ("gear give item:rations character:Mira to:Oswin", "bob", "gear remove item:1 ration"),
        ("gear remove item:rations character:Mira", "ann", "party remove"),
    ],
)
async def test_it_never_overwrites_a_later_change(table, under_way, line, who, later):
    reply = await table.gm.run(line)
    await getattr(table, who).run(later)
    before = await lasting(table)
    assert "changed again" in (await table.gm.press(reply, "undo")).answer
    assert await lasting(table) == before


async def test_an_applied_balance_and_a_saved_import_can_be_taken_back(table):
    before = await lasting(table)
    await table.gm.press(await table.gm.press(await table.gm.run("party balance"), "apply"), "undo")
    preview = await table.ann.run("character import", text="Mira, Str 18, Dex 9")
    await table.ann.press(await table.ann.press(preview, "save"), "undo")
    assert await lasting(table) == before


async def test_a_disbanded_party_goes_for_good_with_its_undo(table, under_way, monkeypatch):
    reply, next_week = await table.gm.run("party disband"), time.time() + 8 * 86_400
    monkeypatch.setattr(time, "time", lambda: next_week)
    assert (await table.gm.press(reply, "undo")).refused_for("expired")
    await sweep(table.database)
    left = {name for name, rows in (await contents(table.database)).items() if rows}
    assert left == {"characters", "settings", "servers"}


async def test_nothing_of_a_forgotten_player_stays_anywhere(table):
    await table.ann.run("gear add item:Heirloom weight:3")
    await table.ann.run("character create name:Shadow dexterity:18")
    await table.gm.run("party balance")
    await table.gm.run("gear remove item:Heirloom character:Mira")
    await table.gm.run("party age years:1")
    await table.bob.run("chase long quarry:party pursuer:Mira 12 ask:true")
    await table.gm.run("party disband")
    await table.ann.press(await table.ann.run("forget-me"), "forget")
    stored = str(await contents(table.database))
    for trace in ("Mira", "Shadow", "Heirloom", "rations", str(table.ann.actor.id)):
        assert trace not in stored


async def test_a_forgotten_players_unsaved_import_goes_too(table):
    await table.stranger.run("character import", text="Shadow, Str 18, Dex 9")
    assert "Shadow" in str(await contents(table.database))
    await table.stranger.press(await table.stranger.run("forget-me"), "forget")
    assert "Shadow" not in str(await contents(table.database))


async def test_past_logs_are_kept_and_name_those_who_left(table):
    card = await table.gm.run("journey start route:100 name:North")
    await table.gm.press(await table.gm.press(card, "hustle"), "hustle")
    await table.ann.run("party remove")
    assert "Mira" in (await table.gm.run("journey status")).text
    await table.gm.run("journey end")
    await table.gm.run("journey start route:5 name:South")
    assert await table.bob.complete("journey log", "journey") == ["2", "1"]

    async def log(name):
        (file,) = (await table.bob.run("journey log", journey=name)).files
        return (await file.read()).decode()

    assert "Mira" in await log("north") == await log("1")
    await table.ann.press(await table.ann.run("character delete"), "delete")
    assert "A former member" in await log("1")
    await table.bob.refusal("journey log journey:East", "unknown-journey")


async def test_a_partys_export_holds_its_roster_sheets_and_logs(table, under_way):
    reply = await table.gm.run("party export")
    archive = zipfile.ZipFile(io.BytesIO(await reply.files[0].read()))
    mira, oswin, _ = json.loads(archive.read("party.json"))["members"]
    assert (reply.private, oswin["rides"], mira["lifespan"] >= 354) == (True, 3, True)
    assert "16 miles" in archive.read("journeys/1-North.txt").decode()
    preview = await table.bob.run("character import", file=("a.json", archive.read(mira["file"])))
    assert "33 lb" in preview.answer


async def test_a_partys_export_holds_its_loot_and_who_pulls_with_whom(table):
    await table.bob.run("character create name:Jenny animal:mule")
    await table.bob.run("party add character:Jenny")
    await table.bob.run("gear add item:light wagon character:Bramble")
    await table.bob.run("party hitch vehicle:light wagon animals:Bramble, Jenny")
    await table.gm.run("loot add item:3 silver bars (5 lb each)")
    reply = await table.gm.run("party export")
    archive = zipfile.ZipFile(io.BytesIO(await reply.files[0].read()))
    members = json.loads(archive.read("party.json"))["members"]
    pulls_with = {one["name"]: one["pulls_with"] for one in members}
    assert pulls_with == {"Mira": None, "Oswin": None, "Bramble": None, "Jenny": 3}
    _, line = csv.reader(archive.read("loot.csv").decode("utf-8-sig").splitlines())
    assert line[:3] == ["silver bars", "3", "5"]


async def test_a_purged_server_loses_its_homebrew_and_loot(table, monkeypatch):
    await table.manager.run("homebrew item name:Moon idol weight:12")
    await table.gm.run("loot add item:moon idol, 100 gp")
    await table.stranger.run("party create name:Others")
    await table.stranger.run("loot add item:rope")
    stored = await contents(table.database)
    assert (len(stored["homebrew"]), len(stored["party_documents"])) == (1, 2)

    servers, next_month = table.bot.services.servers, time.time() + 31 * 86_400
    await servers.note_members(table.database, [table.guild.id, table.other_guild.id])
    await servers.note_member(table.database, table.guild.id, has_bot=False)
    monkeypatch.setattr(time, "time", lambda: next_month)
    assert await servers.purge(table.database) == [table.guild.id]

    left = await contents(table.database)
    (others,) = left["party_documents"]
    assert "rope" in others.document
    assert "moon idol" not in str(left).lower()
