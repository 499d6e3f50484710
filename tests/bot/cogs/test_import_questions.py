"""What a preview asks, how it is settled, and who may touch it."""

import pytest

from bot.store import documents
from bot.ui.card import Tone
from tests.support import phone

PLAIN = "Ansa\nGnome bard 4\nStr 13, Dex 15\nGear: rope"
BARE = "Ansa\nStr 13, Dex 15"
MUDDLED = (
    "Ansa\nHalf-elf swashbuckler 4 / investigator 2\nRace: Halfling\n"
    "Class: Bard 3 / Antipaladin 2\nSize: Large\nSpeed: 80 ft\nStr 13/19, Dex 15\n"
    "Gear:\nlucky pebble from the river\n3 idols 4 lb\n"
    "0 rope\nShe keeps all of this in a chest that her aunt once gave her.\nTotal weight: 90 lb"
)


async def preview_of(person, text):
    return await person.run("character import", text=text)


def answers(preview):
    menus = [control for control in preview.controls if control["custom_id"].startswith("settle:")]
    return {option["value"]: option["label"] for menu in menus for option in menu["options"]}


async def type_answer(person, preview, question, text):
    form = await person.pick(preview, "settle", question)
    return await person.submit(form, **dict.fromkeys(form.values, text))


async def test_a_plain_sheet_gets_no_questions(table):
    preview = await preview_of(table.ann, PLAIN)
    assert (preview.answer.startswith("**Light load**"), answers(preview)) == (True, {})


async def test_what_is_missing_leads_and_is_typed_in(table):
    preview = await preview_of(table.ann, BARE)
    assert preview.shown.splitlines()[2] == "Not found: **race, class, level**"
    assert preview.embed.color.value == Tone.WARNING
    preview = await type_answer(table.ann, preview, "race", "Mossling")
    assert preview.shown.splitlines()[2] == "Not found: **class, level, size, speed**"
    preview = await type_answer(table.ann, preview, "class", "bard 4")
    preview = await table.ann.pick(preview, "settle", "size:small")
    preview = await table.ann.pick(preview, "settle", "speed:20")
    assert answers(preview) == {}
    await table.ann.refusal("character show", "no-character")
    saved = await table.ann.press(preview, "save")
    assert all(part in saved.text for part in ("Mossling", "Bard", "4", "Small", "20 ft"))


async def test_a_rival_is_picked_from_the_menu(table, words):
    preview = await preview_of(table.ann, f"{PLAIN}\nRace: Elf")
    assert words.name("race", "gnome") in answers(preview)["race:gnome"]
    preview = await table.ann.pick(preview, "settle", "race:gnome")
    assert (answers(preview), words.feet(20) in preview.answer) == ({}, True)


async def test_a_race_leaves_the_speed_that_the_sheet_gives(table):
    preview = await preview_of(table.ann, f"{BARE}\nSpeed 40 ft")
    assert "speed 40 ft" in (await type_answer(table.ann, preview, "race", "gnome")).shown


async def test_a_bad_answer_leaves_the_question(table):
    preview = await type_answer(table.ann, await preview_of(table.ann, BARE), "level", "high")
    assert ("level" in answers(preview), preview.followups[0].refused_for("not-a-number")) == (
        True,
        True,
    )


async def test_an_update_is_not_asked_what_is_saved_already(table):
    await table.ann.press(await preview_of(table.ann, PLAIN), "save")
    assert answers(await preview_of(table.ann, BARE)) == {}


@pytest.mark.parametrize(
    ("gear", "box", "typed", "pounds"),
    [
        ("3 frobs", "frobs x3", "frobs x3, 2 lb each", 6),
        ("3 frobs", "frobs x3", "frobs x3", 0),
        ("3 idols 4 lb", "3 idols 4 lb", "3 idols 4 lb in all", 4),
        ("3 idols 4 lb", "3 idols 4 lb", "", 0),
        ("soap\n# Odds and ends\nRope", "Rope", "Rope", 11),
    ],
)
async def test_gear_in_doubt_is_rewritten_kept_or_removed(table, gear, box, typed, pounds):
    preview = await preview_of(table.ann, PLAIN.replace("rope", gear))
    form = await table.ann.pick(preview, "settle", "gear")
    assert list(form.values.values()) == [box]
    preview = await table.ann.submit(form, **dict.fromkeys(form.values, typed))
    assert (answers(preview), preview.answer.split(" · ")[-1]) == ({}, f"{pounds} lb")


async def test_a_slip_is_offered_put_right(table):
    preview = await preview_of(table.ann, PLAIN.replace("rope", "2 grapling hook"))
    form = await table.ann.pick(preview, "settle", "gear")
    assert list(form.values.values()) == ["Grappling hook x2"]
    assert (await table.ann.submit(form, **form.values)).answer.endswith(" 8 lb")


@pytest.mark.parametrize(
    ("strength", "answer"), [("18", None), ("16/18", None), ("16/18", "strength:18")]
)
async def test_a_belt_that_is_added_in_the_preview_counts_once(table, strength, answer):
    text = PLAIN.replace("Str 13", f"Str {strength}") + "\n## Odds\nBelt of giant strength +2"
    preview = await preview_of(table.ann, text)
    if answer:
        preview = await table.ann.pick(preview, "settle", answer)
    preview = await type_answer(table.ann, preview, "gear", "belt of giant strength +2")
    assert (answers(preview), "**18** (16)" in preview.text) == ({}, True)


async def test_every_question_at_once_fits_a_phone(table, words):
    preview = await preview_of(table.ann, MUDDLED)
    assert preview.answer == words("import-check")
    assert phone.height(preview.shown) <= 20
    assert {"race", "class", "level", "size", "strength", "speed", "gear"} <= answers(
        preview
    ).keys()
    assert all(part in preview.text for part in ("lucky pebble", "idols", "0 rope"))


async def test_a_speed_that_is_not_kept_is_said_to_be_unused(table):
    preview = await table.ann.press(await preview_of(table.ann, PLAIN), "correct")
    form = await table.ann.pick(preview, "group", "body")
    assert "climb 10" in (await table.ann.submit(form, speed="25, climb 10")).shown


async def test_replacing_armor_with_the_same_takes_nothing_off(table, words):
    await table.ann.press(await preview_of(table.ann, f"{PLAIN}, hide armor"), "save")
    preview = await table.ann.run("gear import", file=("gear.csv", b"Item\nhide armor"))
    preview = await table.ann.press(preview, "replace")
    assert words("gear-displaced", items=words.name("item", "hide")) not in preview.text


# Each control of a preview, with what Discord sends beside its id.
CONTROLS = {
    "save:{}": {},
    "discard:{}": {},
    "correct:{}": {},
    "replace:{}:1": {},
    "rage:{}:1": {},
    "draft": {"values": ["{}"]},
    "group:{}": {"values": ["body"]},
    "settle:{}": {"values": ["race:elf"]},
    "corrected:{}:body": {"components": []},
    "settled:{}": {"components": []},
}


@pytest.mark.parametrize(
    ("control", "sent"), [*CONTROLS.items(), ("settle:{}", {"values": ["race"]})]
)
async def test_only_its_owner_touches_a_preview(table, control, sent):
    key = (await preview_of(table.ann, BARE)).control("save").partition(":")[2]
    own = await preview_of(table.bob, PLAIN)
    values = [value.format(key) for value in sent.get("values", ())]
    data = {"custom_id": control.format(key), "component_type": 2, **sent, "values": values}
    table.payload["data"] = data
    assert (await table.bob.press(own, "save")).refused_for("not-your-button")


async def test_a_preview_is_unknown_in_another_server(table):
    preview = await preview_of(table.ann, BARE)
    away = table.elsewhere(table.ann)
    own = await preview_of(away, PLAIN)
    assert (await away.press_id(own, preview.control("save"))).refused_for("expired")


@pytest.mark.parametrize("control", ["save", "replace", "correct"])
async def test_one_who_may_only_look_now_cannot_go_on_with_gear(table, company, control):
    preview = await table.gm.run("gear import character:Mira", file=("gear.csv", b"Item\nrope"))
    await table.gm.run("character create name:Scribe")
    await table.gm.run("party add")
    await table.gm.run("party gm", user=table.bob.actor)
    await table.gm.run("character show character:Mira")
    assert (await table.gm.press(preview, control)).refused_for("owner-or-gm-only")


async def test_a_party_mates_name_makes_a_new_character(table, company):
    before = (await table.ann.run("character show character:Mira")).text
    await table.gm.press(await preview_of(table.gm, PLAIN.replace("Ansa", "Mira")), "save")
    assert (await table.ann.run("character show")).text == before


@pytest.mark.parametrize(
    ("stated", "differs"),
    [
        ("Medium", True),
        ("Medium (51 of 100)", True),
        ("light", False),
        ("medium from 51 lb", False),
    ],
)
async def test_a_stated_load_is_set_beside_ours(table, stated, differs):
    preview = await preview_of(table.ann, f"{PLAIN}\nLoad: {stated}")
    assert ("Medium load in the file, Light load here" in preview.shown) == differs


async def test_a_sheet_too_large_to_save_is_refused_before_its_preview(table, monkeypatch):
    monkeypatch.setattr(documents, "SHEET_KB", 5)
    await preview_of(table.ann, PLAIN)
    await table.ann.refusal("character import", "sheet-too-large", text=PLAIN + ", soap" * 40)


@pytest.mark.parametrize(("stated", "leads"), [(10, False), (12, False), (30, True)])
async def test_a_total_that_our_gear_does_not_come_to_leads(table, words, stated, leads):
    preview = await preview_of(table.ann, f"{PLAIN}, 100 gp\nTotal weight: {stated} lb")
    assert (preview.answer == words("import-check")) == leads
    assert (f"**{words.pounds(stated)}**" in preview.shown) == (stated != 12)


async def test_arms_with_no_list_of_gear_are_said_to_be_all(table, words):
    preview = await preview_of(table.ann, PLAIN.replace("Gear: rope", "Melee whip +5 (1d3)"))
    assert preview.answer != words("import-check")
    assert words("import-assumed-only-arms") in preview.shown


@pytest.mark.parametrize(
    ("more", "pounds"), [("\n### With Bo\nCrowbar", 10), (", crowbar\n## Items\nCrowbar", 15)]
)
async def test_what_may_not_be_carried_is_cleared(table, more, pounds):
    preview = await preview_of(table.ann, PLAIN.replace("Gear: ", "## Gear\n") + more)
    preview = await type_answer(table.ann, preview, "gear", "")
    assert (answers(preview), preview.answer.split(" · ")[-1]) == ({}, f"{pounds} lb")
