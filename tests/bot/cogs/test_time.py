"""The party's clock, as a GM and the players meet it."""

import io
import zipfile

import pytest

from tests.support import phone
from tests.support.stored import lasting

pytestmark = pytest.mark.usefixtures("company", "no_work_while_held")

CHANGES = [
    "time set date:24 Calistril 4710",
    "time pass duration:1 day",
    "time due what:Fair when:tomorrow",
    "time cancel what:Tribute",
]


async def answer(person, line):
    return (await person.run(line)).answer


async def test_time_stops_at_what_is_due_and_goes_on_when_told(table):
    assert await answer(table.ann, "time show") == "**Day 1, 06:00**"
    await table.gm.run("time set date:24 Calistril 4710 14:00")
    await table.gm.run("time due what:Tribute when:1 Pharast every:1 month")
    stopped = await table.gm.run("time pass duration:2 weeks")
    assert stopped.answer == "**1 Pharast 4710, 06:00** · Spring"
    assert "Due: **Tribute**" in stopped.shown
    assert (await table.ann.press(stopped, "time-on")).refused_for("gm-only")
    done = await table.gm.press(stopped, "time-on")
    assert done.answer.startswith("**10 Pharast 4710, 14:00**")
    assert "1 Gozran 4710" in done.shown
    assert (await table.gm.press(stopped, "time-on")).refused_for("time-has-moved")


async def test_one_undo_takes_back_all_that_a_pass_did(table):
    await table.gm.run("effect add effect:floating disk 3 character:party")
    await table.gm.run("effect add effect:strength damage 3 character:Oswin")
    await table.gm.run("journey harm character:party amount:4 lethal:true")
    await table.gm.run("party lifespans")
    before = await lasting(table)
    passed = await table.gm.run("time pass duration:40 years")
    for news in ("**Floating disk 3** has ended", "4 lethal → fresh", "damage 3 → 0", "**Old**"):
        assert news in passed.text
    await table.gm.press(passed, "undo")
    after = await lasting(table)
    assert (after["characters"], after["parties"]) == (before["characters"], before["parties"])


async def test_bad_input_changes_nothing(table):
    await table.gm.run("time set date:24 Calistril 4710")
    before = await lasting(table)
    for line, cause in {
        "time set date:29 Calistril 4710": "no-such-day",
        "time pass duration:until 1 Abadius 4710": "time-is-past",
        "time pass duration:-2 days": "time-backwards",
        "time pass duration:1001 years": "too-far-off",
        "time due what:Fair when:3/4": "day-or-month-first",
        "time due what:Fair when:tomorrow every:5 minutes": "repeats-too-often",
        "time cancel what:Fair": "not-due",
    }.items():
        await table.gm.refusal(line, cause)
    assert await lasting(table) == before


async def test_only_gms_change_the_clock_and_only_the_party_reads_it(table):
    await table.gm.run("time due what:Tribute when:in 9 days")
    await table.ann.run("party remove character:Mira")
    for line in CHANGES:
        for person in (table.bob, table.ann):
            await person.refusal(line, "gm-only")
        await table.stranger.refusal(line, "no-party")
    assert "Tribute" in (await table.bob.run("time show")).shown
    await table.ann.refusal("time show", "party-only")
    assert await table.ann.complete("time pass", "duration", "Trib") == []
    helper = table.join("Helper")
    await table.gm.run("party gm assistant:true", user=helper.actor)
    for line in CHANGES:
        await helper.run(line)


async def test_a_secret_date_reaches_no_player(table):
    hidden = [
        await table.gm.run("time due what:Eclipse when:in 17 days secret:true every:1 year"),
        await table.gm.run("time due what:eclipse when:in 23 days"),
    ]
    public = [await table.gm.run("time due what:Fair when:in 40 days")]
    for line in ("time show", "time set date:day 1", "time pass duration:1 day"):
        public.append(await table.gm.run(line))
    public.append(await table.gm.press(await table.gm.run("time show private:true"), "post"))
    public += [await table.ann.run(line) for line in ("time show", "journey plan route:900")]
    assert "clipse" in public[1].followups[0].text
    for reply in public:
        assert all(other.private for other in reply.followups)
        assert "clipse" not in reply.text
        assert "Day 24" not in reply.text
        assert "22 days" not in reply.text
    assert not public[-2].followups
    assert await table.gm.complete("time cancel", "what") == ["eclipse", "Fair"]
    assert await table.ann.complete("time cancel", "what") == ["Fair"]
    assert await table.gm.complete("time pass", "duration", "until ecl") == []
    await table.gm.refusal("time pass duration:until eclipse", "secret-in-public")
    export = await (await table.gm.run("party export")).files[0].read()
    with zipfile.ZipFile(io.BytesIO(export)) as archive:
        assert not any(b"clipse" in archive.read(name) for name in archive.namelist())

    stopped = await table.gm.run("time pass duration:30 days")
    assert stopped.answer == "**Day 24, 06:00**"
    assert "clipse" not in stopped.text + (await table.ann.run("time show")).text
    hidden += [*stopped.followups, await table.gm.run("time cancel what:Eclipse")]
    assert all(reply.private and "clipse" in reply.text for reply in hidden)
    assert (await table.gm.press(hidden[-1], "undo")).private


async def test_the_end_of_a_lifespan_is_told_to_the_gm_alone(table):
    assert not (await table.gm.run("time pass duration:20 years")).followups
    passed = await table.gm.run("time pass duration:100 years")
    (secret,) = passed.followups
    assert secret.private
    assert "**Oswin** has reached" in secret.answer
    assert "maximum" not in passed.text


@pytest.mark.parametrize(
    ("typed", "lasts"),
    [
        ("ant haul level:3", "6 hours"),
        ("ant haul (CL 3)", "6 hours"),
        ("ant haul", "10 hours"),
        ("bull's strength 3 minutes", "3 minutes"),
        ("ロングストライダー 3時間", "3 hours"),
        ("fatigued duration:until noon", "6 hours"),
        ("mage armor level:4 duration:1 hour/level", "4 hours"),
        ("Light of Day bonuses:str +2 brief:true", "10 minutes"),
    ],
)
async def test_an_effect_lasts_as_typed_or_as_the_book_says(table, typed, lasts):
    await table.bob.run("character edit character:Oswin level:5")
    added = await table.ann.run(f"effect add effect:{typed}")
    assert f"Lasts **{lasts}**" in added.shown
    assert ("it is 5" in added.shown) == (typed == "ant haul")
    assert "has ended: Mira" in (await table.gm.run(f"time pass duration:{lasts}")).shown


async def test_every_morning_casts_a_spell_again_until_it_is_removed(table):
    added = await table.ann.run("effect add effect:ant haul level:3")
    assert (await table.manager.press(added, "daily")).refused_for("character-gone")
    await table.ann.press(added, "daily")
    assert "cast afresh" in await answer(table.ann, "effect add effect:ant haul level:3")
    assert "24 miles → **16 miles**" in (await table.gm.run("time pass duration:6 hours")).shown
    await table.gm.run("time pass duration:20 hours")
    assert "Ant haul (4 hours left, daily)" in (await table.ann.run("character show")).shown
    await table.gm.run("time pass duration:8 hours")
    await table.ann.run("effect remove effect:ant haul")
    assert "Ant haul" not in (await table.gm.run("time pass duration:until dawn")).text


async def test_a_daily_disk_that_lapses_in_a_bag_does_not_stop_the_clock(table):
    await table.ann.run("effect add effect:floating disk level:3 daily:true")
    await table.ann.run("gear add item:anvil 300 lb container:floating disk")
    await table.ann.run("gear add item:bag of holding I")  # which holds 250 lb
    await table.ann.run("gear edit item:floating disk container:bag of holding")
    assert "16 miles → **0 miles**" in (await table.gm.run("time pass duration:3 hours")).shown


async def test_the_partys_first_line_counts_an_effect_for_its_hours(table):
    await table.ann.run("gear remove item:33 rations")
    await table.bob.run("character edit character:Oswin race:dwarf")
    added = await table.bob.run("effect add effect:longstrider level:3 character:Oswin")
    assert "**19 miles today, 16 miles tomorrow**" in await answer(table.ann, "party show")
    await table.bob.press(added, "daily")
    assert "**19 miles a day**" in await answer(table.ann, "party show")
    await table.gm.run("time pass duration:2 hours")
    later = await answer(table.ann, "party show")
    assert "17 miles in the next 8 hours, 19 miles from the next dawn" in later


@pytest.mark.parametrize(
    "typed", ["ant haul daily", "ant haul duration:毎日", "ant haul duration:每天"]
)
async def test_every_day_is_no_duration(table, typed):
    added = await table.ann.run(f"effect add effect:{typed}")
    assert "Lasts **2 hours**" in added.shown
    assert "at each dawn" in added.shown
    assert "for now (18 miles a day)" in added.shown


async def test_rest_does_not_call_one_fresh_who_is_exhausted_by_an_effect(table):
    await table.ann.run("effect add effect:exhausted")
    await table.gm.run("journey harm character:Mira amount:1")
    passed = await table.gm.run("time pass duration:1 day")
    assert "1 nonlethal, exhausted → exhausted" in passed.shown
    assert "/effect remove" in passed.shown


async def test_an_effect_waits_while_its_bearer_is_in_no_party(table):
    await table.ann.run("effect add effect:ant haul level:3")
    await table.gm.run("time pass duration:2 hours")
    await table.ann.run("party remove character:Mira")
    await table.gm.run("time pass duration:1 week")
    await table.ann.run("party add")
    assert "4 hours left" in (await table.ann.run("time show")).shown


async def test_a_list_is_harmed_and_healed_in_one_step_of_a_journey(table):
    await table.gm.run("journey start route:100")
    card = await table.gm.run("journey harm character:Mira and Oswin amount:5 lethal:true")
    await table.gm.run("journey heal character:party amount:2")
    assert (await table.gm.run("party show")).text.count("3 lethal") == 4  # in view and in Details
    assert card.text.count("5 lethal") >= 2


async def test_a_busy_day_fits_a_phone(table, words):
    await table.gm.run("time set date:Wealday 24 Calistril 4710")
    for number in range(8):
        await table.gm.run(f"time due what:Feast {number} when:in {400 + number} days")
    for effect in ("ant haul", "haste", "floating disk", "strength damage 2"):
        await table.gm.run(f"effect add effect:{effect} character:party")
    for line in ("time show", "time pass duration:1 year"):
        assert phone.height((await table.gm.run(line)).shown) <= 24, line


async def test_a_rolled_youth_is_saved_as_rolled_with_starting_gold(table):
    table.dice.script(1, 2, 3, 4)  # 2d3 years, then 2d10 for the build
    rolled = await table.ann.run("vitals race:human class:warrior sex:male category:young")
    assert rolled.answer.startswith("**11 years old · 5′5″ · 155 lb**")
    form = await table.bob.press(rolled, "save-person")
    table.dice.script(1, 2, 3, 4, 5)
    typed = {"name": "Pip", "class": "fighter", "scores": "14 12 13 10 15 8"}
    saved = await table.bob.submit(form, **typed)
    assert "**150 gp**" in saved.shown
    sheet = (await table.bob.run("character show")).text
    assert "Male · 11 years old · Not yet adult · 5′5″ · 155 lb" in sheet
    assert "Str 12 · Dex 14 · Con 11 · Int 10 · Wis 13 · Cha 8" in sheet
    assert "Save as character" not in (await table.ann.run("vitals race:elf count:2")).labels
    await table.ann.refusal("vitals race:tiefling category:young", "no-youth")


async def test_a_months_end_that_a_new_date_moves_repeats_from_where_it_lands(table):
    await table.gm.run("time set date:20 Pharast 4712")
    await table.gm.run("time due what:Tribute when:last day of the month every:month")
    assert "last day" not in (await table.gm.run("time set date:22 Pharast 4712")).text
    assert "2 Gozran" in (await table.gm.run("time pass duration:2 weeks")).answer
    assert "2 Desnus" in (await table.gm.run("time show")).shown


@pytest.mark.parametrize(
    "typed",
    [
        "a night's rest",
        "rest for 1 day",
        "一晩休む",
        "休息一晚",
        "24 hours of sleep",
        "sleep until dawn",
    ],
)
async def test_how_the_time_is_spent_changes_nothing(table, typed):
    assert (await table.gm.run("time pass", duration=typed)).answer == "**Day 2, 06:00**"


async def test_an_affliction_stays_on_the_sheet_until_it_is_removed(table):
    assert "changes no figure" in await answer(table.ann, "effect add effect:filth fever")
    await table.gm.run("time pass duration:1 year")
    assert "filth fever" in (await table.ann.run("character show")).text
