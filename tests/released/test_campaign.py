"""A campaign that a released version stored opens whole. `campaign-<format>.json` never changes."""

import json
from pathlib import Path

import pytest

from bot.locales.words import words_in
from tests.support.company import people
from tests.support.databases import fill
from tests.support.process import BotProcess
from tests.support.stand_in import Reply, Upload, payloads
from tests.support.stored import ant_haul_as_trait, kept_of

OWNERS = {"Mira": "ann", "Oswin": "bob", "Bramble": "bob", "Hild": "ann", "Dagna": "gm"}


@pytest.fixture(params=["0001", "0002"])
def campaign(request):
    file = Path(__file__).with_name(f"campaign-{request.param}.json")
    return json.loads(file.read_text(encoding="utf-8")) | {"format": request.param}


async def exported(user, name):
    (file,) = (await user.command("character export", character=name)).files.values()
    return ant_haul_as_trait(json.loads(file)["character"])


async def test_every_field_figure_and_button_is_kept(discord, tmp_path, database_url, campaign):
    await fill(database_url, campaign["format"], campaign["rows"])
    table, newcomer = people(discord), discord.user("Newcomer")
    async with BotProcess(discord, tmp_path, DATABASE_URL=database_url) as bot:
        for name, export in campaign["exports"].items():
            sheet = export["character"]
            assert kept_of(sheet, await exported(getattr(table, OWNERS[name]), name)) == sheet
            file = Upload("export.json", json.dumps(export).encode())
            await newcomer.press(await newcomer.command("character import", file=file), "save")
            assert kept_of(sheet, await exported(newcomer, name)) == sheet

        # Hild: Strength 10, 8 for the cords, tripled by ant haul. Ann's is also fatigued.
        for user, limits in ((table.ann, "228 / 459 / 690"), (newcomer, "300 / 600 / 900")):
            hild = await user.command("character show", character="Hild")
            assert limits in hild.text
            assert "speed 35 ft" in hild.answer
            assert "258 / 519 / 780" in (await user.command("gear list", character="Oswin")).text
        assert "3 lethal" in (await table.gm.command("journey status")).text
        (log,) = (await table.gm.command("journey log")).files.values()
        assert "6. Day 2: Undid step 5" in log.decode()

        for press in campaign["presses"]:
            user = getattr(table, press["user"])
            control = {"custom_id": press["id"], "type": 3 if press["values"] else 2}
            message = Reply(payloads.message(user.channel_id))
            reply = await user.press(message, control, *press["values"])
            assert reply.form or reply.embed["title"] != words_in("en")("error-title"), press
    assert not bot.errors


def rows_once_hild_has_left():
    campaign = json.loads(Path(__file__).with_name("campaign-0002.json").read_text("utf-8"))
    rows = campaign["rows"]
    (hild,) = (row["id"] for row in rows["characters"] if row["name"] == "Hild")
    rows["members"] = [row for row in rows["members"] if row["character_id"] != hild]
    return rows


async def test_one_who_left_a_journey_hurt_is_still_hurt(discord, tmp_path, database_url):
    rows = rows_once_hild_has_left()
    await fill(database_url, "0002", rows)
    async with BotProcess(discord, tmp_path, DATABASE_URL=database_url):
        sheet = await exported(people(discord).ann, "Hild")
    assert (sheet["condition"]["nonlethal"], sheet["condition"]["fatigue"]) == (1, 1)


async def test_undo_stops_at_a_step_that_the_upgrade_could_not_read(
    discord, tmp_path, database_url
):
    rows = rows_once_hild_has_left()
    (third,) = (row for row in rows["live_entries"] if row["number"] == 3)
    third["state_before"] = "{"
    await fill(database_url, "0002", rows)
    gm = people(discord).gm
    async with BotProcess(discord, tmp_path, DATABASE_URL=database_url):
        card = await gm.press(await gm.command("journey status"), "undo")
        (log,) = (await gm.command("journey log")).files.values()
    assert "Undid step 4" in log.decode()
    assert [control["disabled"] for control in card.controls if "undo" in control["custom_id"]] == [
        True
    ]
