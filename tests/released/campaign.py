"""Plays a short campaign through the real process, and keeps all that it stored and posted."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.database.copying import tables_in
from bot.database.transactions import Database
from tests.bot.formats import files
from tests.support.company import found
from tests.support.process import BotProcess
from tests.support.stand_in import StandIn, Upload

NEVER = 2**40
OWNERS = {"Mira": "ann", "Oswin": "bob", "Bramble": "bob", "Hild": "ann", "Dagna": "gm"}


async def _equip(gm, ann, bob):
    await ann.command(
        "character create",
        name="Hild",
        race="dwarf",
        class_="barbarian",
        level=4,
        hp=40,
        traits="ant haul, fleet",
    )
    await ann.command("gear add", item="muleback cords, mithral breastplate, bag of holding")
    await ann.command("gear add", item="700 gp, tent", container="bag of holding")
    await ann.command("party add")
    for batch in range(22):
        await ann.command("gear add", item=f"勾玉 {batch}", weight="1/3", character="Mira")
    await bob.command("gear add", item="masterwork backpack, heavyload belt, chain shirt")
    await bob.command("gear add", item="cart", character="Bramble")
    await bob.command("gear edit", item="cart", carried=False, character="Bramble")
    await bob.command("character edit", body_weight="110")
    await bob.command("party ride", rider="Oswin", mount="Bramble")
    await gm.press(await gm.command("character import", file=Upload("a", files.hero_lab())), "save")
    await gm.command("settings set", scope="channel", march_dc=10)
    await gm.command("party lifespans")
    await gm.command("loot add", item="idol 12 lb 500 gp, 90 sp")
    await gm.but(manages=True).command("homebrew race", name="Reedfolk", like="halfling")


async def _post_buttons(gm, ann):
    """Each with its presser and any value picked, in an order in which all of them work."""
    journey = await gm.command("journey start", route="30 forest pony; 82", name="North")
    for action in ("day", "hustle", "hustle", "hustle", "rest", "undo"):
        journey = await gm.press(journey, action)
    two = Upload("a", files.hero_lab(files.hero("Ash"), files.hero("Tam")))
    menu = await ann.command("character import", file=two)
    draft = menu.controls[0]["options"][0]["value"]
    preview = await ann.press(await ann.press(menu, "draft", draft), "correct")
    gear = await ann.command("gear import", file=Upload("a", b"item\nrope"))
    chase = await gm.command("chase long", quarry="party", pursuer="10", ask=True)
    march = await ann.command("march", hours=9, constitution="12", private=True)
    deletion = await ann.command("character delete")
    presses = [
        ("ann", await ann.command("gear list", character="Mira"), "Next"),
        ("ann", march, "again"),
        ("ann", menu, "draft", draft),
        ("ann", preview, "correct"),
        ("ann", preview, "group", "body"),
        ("ann", preview, "save"),
        ("ann", gear, "replace"),
        ("ann", gear, "discard"),
        ("ann", chase, "Roll: Mira"),
        ("gm", chase, "rest"),
        ("gm", await gm.command("party balance"), "apply"),
        ("gm", journey, "undo"),
        ("ann", deletion, "cancel"),
        ("ann", deletion, "delete"),
        ("ann", await ann.command("forget-me"), "forget"),
    ]
    return [
        {"user": user, "id": reply.control(name)["custom_id"], "values": values}
        for user, reply, name, *values in presses
    ]


async def _rows(address):
    async with Database(address) as database, database.reading() as session:
        rows = {
            table.name: [row._asdict() for row in await session.rows(table.select())]
            for table in await tables_in(session)
        }
    for row in rows["pending"]:
        row["expires_at"] = NEVER
    return rows


async def record_campaign():
    with TemporaryDirectory() as folder:
        address = f"sqlite:///{Path(folder, 'campaign.db')}"
        async with StandIn() as discord, BotProcess(discord, folder, DATABASE_URL=address):
            table = await found(discord)
            await _equip(*table)
            presses = await _post_buttons(table.gm, table.ann)
            exports = {}
            for name, owner in OWNERS.items():
                reply = await getattr(table, owner).command("character export", character=name)
                (exports[name],) = map(json.loads, reply.files.values())
            return {"presses": presses, "exports": exports, "rows": await _rows(address)}
