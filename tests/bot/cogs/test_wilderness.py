"""The wilderness through its commands. Mira has 33 rations; Oswin and Bramble have none."""

import pytest

from tests.support.phone import height

pytestmark = pytest.mark.usefixtures("company")

ORDERS = [
    "journey go",
    "journey route route:9",
    "journey explore terrain:hills",
    "journey harm character:Oswin amount:1",
    "journey weather kind:fog",
    "journey set supplies:true",
]


async def log_text(reply):
    return (await reply.files[0].read()).decode("utf-8-sig")


async def food(table):
    return (await table.ann.run("party supplies")).fields["Who carries it"]


async def test_only_the_gm_gives_orders(table):
    await table.gm.run("journey start route:500")
    for line in ORDERS:
        await table.ann.refusal(line, "gm-only")
        await table.manager.refusal(line, "party-only" if "harm" in line else "gm-only")
        await table.stranger.refusal(line, "no-party")
    assert (await table.ann.run("journey status")).answer == "**0 of 500 miles**"
    await table.stranger.refusal("party supplies", "no-party")
    for line in ORDERS:
        await table.gm.run(line)


async def test_one_undo_gives_back_days_of_food_across_a_restart_and_a_players_change(table):
    await table.gm.run("journey start route:500 supplies:true")
    card = await table.gm.run("journey go days:4")
    assert "Mira: 25 rations" in await food(table)
    await table.ann.run("gear remove item:5 rations")
    await table.restart()
    undone = await table.gm.press(card, "undo")
    assert undone.answer == "**0 of 500 miles**"
    await table.gm.press_id(undone, card.control("undo"))
    assert "Mira: 28 rations" in await food(table)


async def test_a_doubled_press_eats_once(table):
    card = await table.gm.run("journey start route:500 supplies:true")
    await table.gm.press_id(await table.gm.press(card, "day"), card.control("day"))
    assert "Mira: 31 rations" in await food(table)


async def test_spells_stand_in_for_supplies_and_shelter(table):
    await table.gm.run("effect add effect:create food and water character:Oswin level:1 daily:true")
    await table.gm.run("effect add effect:endure elements character:party daily:true")
    await table.gm.run("journey start route:500 plains dry supplies:true")
    await table.gm.run("journey weather temperature:115 F")
    assert "All fresh" in (await table.gm.run("journey go days:5")).shown
    assert "Mira: 33 rations" in await food(table)


async def test_no_player_can_tell_a_lost_party_from_one_on_course(table):
    async def what_ann_sees(*faces):
        await table.gm.run("time set date:day 1 06:00")
        card = await table.gm.run("journey start route:50 forest trackless navigation:true")
        table.dice.script(*faces)
        card = await table.gm.press(card, "walk")
        truth = await table.gm.press(card, "Details")
        export = await table.gm.run("party export")
        seen = [
            card.text,
            card.labels,
            (await table.ann.press(card, "Details")).text,
            (await table.ann.run("party show")).text,
            await log_text(await table.ann.run("journey log")),
            await log_text(await table.gm.run("journey log")),
            (await table.gm.run("journey end")).text,
        ]
        assert b"lost" not in (await export.files[0].read()).lower()
        return seen, truth.text

    on_course, truth = await what_ann_sees(20)
    assert "on course" in truth
    lost, truth = await what_ann_sees(1, 1, 1)
    assert "Lost for 1 h without knowing it" in truth
    assert lost == on_course


async def test_the_gm_alone_gets_the_log_with_its_secret_rolls(table):
    card = await table.gm.run("journey start route:50 forest trackless navigation:true")
    table.dice.script(1, 1, 1)
    await table.gm.press(card, "walk")
    (secret,) = (await table.gm.run("journey log")).followups
    assert secret.private
    assert "loses the way in hour 1" in await log_text(secret)
    assert (await table.ann.run("journey log")).followups == []


async def test_harm_and_notes_reach_the_card_and_the_log(table):
    await table.gm.run("journey start")
    assert (
        "Mira: fresh → 3 lethal"
        in (await table.gm.run("journey harm character:Mira amount:3 lethal:true")).shown
    )
    noted = await table.gm.run("journey note", text="Met **a** pedlar")
    assert r"Met \*\*a\*\* pedlar" in noted.shown
    assert "Met **a** pedlar" in await log_text(await table.ann.run("journey log"))


@pytest.mark.parametrize("typed", ["-10 C", "−10℃", "14 °F", "14"])
async def test_a_temperature_is_read_in_either_scale(table, typed):
    await table.gm.run("journey start route:50")
    assert "14 °F" in (await table.gm.run("journey weather", temperature=typed)).shown


async def test_a_storm_counts_down_on_the_card(table):
    await table.gm.run("journey start route:50")
    table.dice.script(2)
    card = await table.gm.run("journey weather kind:windstorm")
    assert "no travel for 2 hours" in card.shown
    card = await table.gm.press(card, "rest")
    assert "no travel for 1 hour" in card.shown
    assert "now over" in (await table.gm.press(card, "rest")).shown


async def test_bad_orders_are_refused_and_change_nothing(table):
    await table.gm.run("journey start route:50")
    card = await table.gm.run("journey status")
    for line, cause in {
        "journey set": "nothing-to-change",
        "journey set forage:true": "forage-needs-supplies",
        "journey set guide:Nobody": "unknown-character",
        "journey weather": "nothing-to-change",
        "journey weather temperature:warmish": "not-a-temperature",
        "journey weather temperature:900 F": "out-of-range",
        "journey route route:3 hexes of cheese": "unknown-name",
        "journey harm character:Nobody amount:1": "unknown-character",
        f"journey note text:{'x' * 501}": "too-long",
    }.items():
        await table.gm.refusal(line, cause)
    assert (await table.gm.run("journey status")).shown == card.shown


async def test_a_plan_that_the_weather_makes_unlikely_says_so_first(table):
    plan = await table.gm.run("journey plan route:60 forest trackless navigation:true deadline:8")
    assert plan.answer == "**No way has even 3% to be in time**"
    assert "seeded runs" in plan.shown


async def test_a_trip_with_everything_on_fits_a_phone(table, words):
    await table.gm.run(
        "journey start route:3 hexes forest supplies:true climate:cold navigation:true",
        encounters=30,
    )
    for _ in range(12):
        card = await table.gm.attempt("journey go")
        assert height(card.shown) <= 24, card
        if card.refused_for("halted-collapsed") or card.refused_for("halted-dead"):
            await table.gm.press(await table.gm.run("journey status"), "camp")
        else:
            assert not card.refused, card


async def test_a_very_hot_day_halves_the_days_of_water_wherever_they_are_shown(table):
    gm = table.gm.at(table.guild.create_text_channel("dunes"))
    await gm.run("party create name:Nomads")
    await gm.run("character create name:Sura race:human gear:20 rations, 8 water")
    await gm.run("party add character:Sura")
    await gm.run("journey start route:100 desert supplies:true")
    assert "water 8" in (await gm.run("party supplies")).answer
    assert "water 4" in (await gm.run("journey weather temperature:100 F")).text
    assert "water 4" in (await gm.run("party supplies")).answer


async def test_a_plan_during_a_journey_has_its_wilds_unless_others_are_named(table):
    here = table.gm.at(table.guild.create_text_channel("desert"))
    await here.run("party create name:Dunes")
    await here.run("character create name:Sand race:human hp:12")
    await here.run("party add")
    line = "journey plan route:24 desert trail deadline:3"
    named = await here.run(f"{line} supplies:true")
    await here.run("journey start route:24 desert trail supplies:true")
    assert (await here.run(line)).answer == named.answer
    assert (await here.run(f"{line} supplies:false")).answer != named.answer


async def test_a_journey_begins_with_the_wilderness_of_the_last(table):
    assert "Nobody eats" in (await table.gm.run("journey start route:16")).shown
    await table.gm.run("journey set supplies:true")
    arrived = await table.gm.run("journey go")
    assert (await table.ann.press(arrived, "End the journey")).refused_for("gm-only")
    ended = await table.gm.press(arrived, "End the journey")
    await table.gm.press(ended, "Undo")
    await table.gm.run("journey end")
    card = await table.gm.run("journey start route:100")
    assert "As on the last journey: supplies." in card.shown
    await table.gm.press(card, "day")
    assert "Trail rations ×31" in (await table.ann.run("gear list")).text
    await table.gm.run("journey end")
    await table.gm.press(await table.gm.run("journey start route:100 supplies:false"), "day")
    assert "Trail rations ×31" in (await table.ann.run("gear list")).text
