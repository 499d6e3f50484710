"""Sheets at the bounds go through every command, and those past them are refused or mended."""

import json
from functools import partial

import pytest
from sqlalchemy import select, update

from bot.formats.readers import read_drafts
from bot.interaction import replies as sending
from bot.store import documents, reads
from bot.store.schema import characters
from rules import InputError
from tests.support import extremes
from tests.support.databases import contents
from tests.support.extremes import export
from tests.support.table import Form

WILDS = "supplies:true climate:desert navigation:true"
# Each is a command, and any buttons to press after it. Edge is the sheet under test.
LINES = [
    *("character show", "character use", "character export", "character edit level:2 -> undo"),
    *("gear list", "gear list csv:true", "gear add item:rope, 3 rations", "gear coins amount:5 gp"),
    *("gear edit item:rope quantity:2", "gear give item:rope to:Oswin", "gear remove item:rations"),
    *("gear add item:fighter's kit", "gear unpack item:fighter's kit -> undo"),
    *("gear take item:rations from:Mira", "effect add effect:enlarge person", "effect list"),
    *("effect remove effect:enlarge person", "party show", "party supplies", "party lifespans"),
    *("party ride rider:Edge mount:Bramble -> undo", "party ride rider:Mira mount:Edge -> undo"),
    *("party hitch vehicle:Ark animals:Edge", "party balance", "party export", "party list"),
    *("loot add item:idol 12 lb 500 gp, 900 gp", "loot show", "loot haul", "loot split -> undo"),
    *("gear buy item:2 torch", "gear use item:torch", "gear sell item:all -> undo", "party ledger"),
    *("loot edit item:idol worth:9", "loot sell", "loot remove item:idol -> undo", "stash show"),
    *("loot add item:rod secret:full plate", "loot identify item:rod", "party drag what:Edge"),
    "loot claims",
    *("time show", "time pass duration:3 days rest:true", "place road from:A to:B route:9"),
    *("place here place:A", "place list place:B", "travel distance:to B", "party ledger csv:true"),
    *("loot take item:idol", "loot clear", "move", "travel distance:100 hours:12 hustle:4"),
    *("march hours:12 hustle:2 constitution:party", "chase short quarry:Edge pursuer:party"),
    *(
        "chase long quarry:party pursuer:10 ask:true -> rest",
        "chase start quarry:Edge pursuer:wolf",
    ),
    *(
        "chase status",
        "chase adjust runner:Edge move:1",
        "chase end",
        "time birthday date:in 9 days",
        "party age years:900 -> undo",
    ),
    *("journey plan route:40", f"journey start route:400 {WILDS} -> hustle hustle day undo"),
    *("journey go days:3", "journey harm character:Edge amount:1", "journey status"),
    *(
        "journey heal character:Edge amount:9",
        "journey heal character:Edge dice:100d100",
        "journey explore terrain:hills",
        "journey route route:9",
    ),
    *(
        "journey set forage:true",
        "journey weather kind:calm",
        "journey note text:hm",
        "journey log",
    ),
    *("journey end -> undo", "party remove character:Edge", "party add character:Edge"),
    *("party disband -> undo", "character delete -> delete"),
]
OPEN_NO_SHEET = {
    *("vitals", "age", "height-weight", "load", "alignment", "roll", "help", "settings"),
    *("homebrew", "weather", "forget-me", "character create", "character import", "gear import"),
    *("party create", "party set", "party gm", "party move", "stash create", "stash remove"),
    *("log", "time done"),
    *("time set", "time due", "time cancel", "place remove", "place export", "place import"),
}


def test_every_command_that_opens_a_sheet_is_among_them(table):
    untried = [
        name
        for name in table.commands
        if not any(line.startswith(name) for line in LINES)
        and OPEN_NO_SHEET.isdisjoint({name, name.split()[0]})
    ]
    assert untried == []


async def save(person, file):
    await person.press(await person.run("character import", file=("edge.json", file)), "save")


@pytest.mark.parametrize(
    "build",
    [
        pytest.param(partial(extremes.highest, lines=40), id="highest"),
        *(extremes.lowest, extremes.finest, extremes.most_worn, extremes.heaviest),
    ],
)
async def test_a_sheet_at_the_bounds_is_answered_or_refused_but_breaks_nothing(
    table, company, build
):
    await save(table.gm, build("Edge"))
    await table.gm.run("party add")
    answered = 0
    for line in LINES:
        command, _, buttons = line.partition(" -> ")
        replies = [await table.gm.attempt(command)]
        for button in buttons.split():
            if not isinstance(replies[-1], Form) and button in str(replies[-1].controls):
                replies.append(await table.gm.press(replies[-1], button))
        for reply in replies:
            assert not reply.refused_for("internal"), line
            assert not reply.refused_for("too-much-work"), line
            assert reply.title != "Saved", line
        answered += not replies[0].refused
    assert answered > len(LINES) / 2


def belt(line, amount, target="strength"):
    modifiers = [{"target": target, "amount": amount}]
    return {"line": line, "name": f"Belt {line}", "worn": True, "modifiers": modifiers}


def ancestry(count, sides):
    ages = {"adulthood": 15, "middle": 35, "old": 53, "venerable": 70}
    return {"race": "dwarf", "ancestry": ages | {"lifespan_dice": {"count": count, "sides": sides}}}


LONG = "x" * 900_000
# What an earlier release let in, the refusal now, and what names it on a sheet that has it.
PAST = {
    "bonus": (
        {"gear": [belt(1, 10**12)]},
        "above-limit",
        "Belt 1.modifiers.1.amount = 1000000000000",
    ),
    "dice": (ancestry(10**9, 20), "above-limit", "dice.count = 1000000000"),
    "no sides": (ancestry(1, 0), "below-limit", "dice.sides = 0"),
    "armor": (
        {"gear": [{"line": 1, "name": "Mail", "armor": {"category": "light", "key": LONG}}]},
        "text-past-limit",
        "Mail.armor.key = xxx",
    ),
    "effect": ({"effects": [{"source": ["custom", LONG]}]}, "text-past-limit", "source.2 = xxx"),
    "sum": ({"gear": [belt(n, 200) for n in (1, 2, 3)]}, "bonuses-past-total", "Belt 3"),
    "product": (
        {"gear": [belt(n, 200, "capacity") for n in (1, 2)]},
        "bonuses-past-total",
        "Belt 2",
    ),
    "negative": ({"gear": [belt(1, -2, "speed-share")]}, "below-limit", "Belt 1"),
    "crowd": ({"gear": [belt(n, 0) for n in range(1, 52)]}, "bonuses-past-total", "Belt 51"),
}


@pytest.mark.parametrize("case", PAST)
def test_a_file_past_a_bound_is_refused(case):
    fields, cause, _ = PAST[case]
    with pytest.raises(InputError, match=cause):
        read_drafts(export(name="Edge", **fields))


async def test_the_refusal_of_an_import_names_the_limit(table):
    file = ("edge.json", export(name="Edge", **PAST["bonus"][0]))
    assert "200" in (await table.ann.refusal("character import", "above-limit", file=file)).answer
    assert not (await contents(table.database))["pending"]


@pytest.mark.parametrize("case", PAST)
async def test_a_sheet_stored_past_a_bound_opens_exports_and_can_be_mended(table, company, case):
    fields, _, figure = PAST[case]
    async with table.database.changing() as session:
        mira = select(characters).filter_by(name="Mira")
        sheet = json.loads((await session.row(mira)).sheet) | fields
        await session.execute(update(characters).filter_by(name="Mira"), sheet=json.dumps(sheet))
    for person, line in (
        (table.ann, "character show"),
        (table.gm, "party lifespans"),
        (table.gm, "party show"),
    ):
        assert figure in (await person.run(line)).shown.replace("\\", "")
    assert "ignored" not in (await table.manager.run("party show")).text
    (file,) = (await table.ann.run("character export")).files
    exported = json.loads(await file.read())["character"]
    assert exported["ignored"]
    assert len(exported["gear"]) == len(sheet["gear"])
    assert read_drafts(await file.read())
    await table.ann.run("character edit hp:13")
    assert "ignored" not in (await table.ann.run("character show")).text


async def test_typed_bonuses_that_add_up_past_the_limit_are_refused_and_not_saved(table, company):
    await table.ann.run("gear add item:Ox charm weight:1 worn:true bonuses:str +200")
    before = await contents(table.database)
    line = "gear add item:Bear charm weight:1 worn:true bonuses:str +200"
    assert "200" in (await table.ann.refusal(line, "bonuses-past-total")).answer
    assert await contents(table.database) == before
    await table.ann.run("character show")


async def test_an_option_is_measured_once_its_characters_have_expanded(table):
    await table.ann.refusal("load strength:9", "too-long", armor="㌖㌙㌗" * 120)


async def test_a_change_whose_reply_cannot_be_made_is_reported_as_saved(
    table, company, monkeypatch, caplog
):
    as_embed = sending.as_embed
    monkeypatch.setattr(
        sending,
        "as_embed",
        lambda *given: 1 / ("gp" not in str(given[1])) and as_embed(*given),
    )
    reply = await table.ann.attempt("gear coins amount:5 gp")
    assert reply.title == "Saved"
    assert not reply.refused
    caplog.clear()
    assert '"gp"' in str(await contents(table.database))


async def test_a_sheet_can_be_no_larger_than_the_limit_but_one_that_is_can_shrink(
    table, company, monkeypatch
):
    await table.ann.run("gear add item:rope, tent, torch, oil, pole")
    monkeypatch.setattr(documents, "SHEET_KB", 1)
    await table.ann.refusal("gear add item:bedroll", "sheet-too-large")
    await table.ann.refusal("character create name:Tam gear:rope, tent, oil", "sheet-too-large")
    await table.ann.run("gear remove item:rope")


async def test_a_history_is_read_for_only_so_long(table, company, monkeypatch):
    await table.gm.run("journey start route:100")
    monkeypatch.setattr(reads, "MOST_SECONDS", 0)
    await table.gm.refusal("journey log", "too-much-history")


async def test_a_command_that_reads_much_is_run_again_as_a_long_job_with_the_same_result(
    table, company, monkeypatch
):
    monkeypatch.setattr(reads, "_SHORT_JOB_TEXT", 0)
    await table.ann.run("gear coins amount:50 gp")
    assert "34 lb" in (await table.ann.run("gear list")).answer
