"""Dates, effects, nights and named places on a journey's cards, plans and logs."""

from itertools import pairwise

import pytest

from bot.cards.travel import places_line
from rules import Leg
from tests.support.phone import height
from tests.support.routes import log_of


async def test_the_first_line_has_todays_miles_and_tomorrows(table):
    await table.gm.run("party create name:One")
    await table.gm.run("character create name:Tor race:dwarf hp:9")
    await table.gm.run("party add")
    await table.gm.run("effect add effect:longstrider level:3")
    both = "19 miles today, 16 miles tomorrow"
    assert both in (await table.gm.run("travel distance:100")).answer
    card = await table.gm.run("journey start route:100")
    assert both in card.answer
    card = await table.gm.press(card, "day")
    assert "19 of 100" in card.answer
    assert "Longstrider has ended for Tor" in card.shown
    assert "30 ft → 20 ft" in card.shown
    assert "Longstrider has ended" in await log_of(table.gm)


async def test_a_night_encounter_names_the_watch_and_is_a_secret_until_then(table, dated):
    await table.gm.run("journey start route:100")
    await table.ann.refusal("journey set watches:Mira", "gm-only")
    table.dice.script(1, 5)
    card = await table.gm.run("journey set night-encounters:10 watches:Oswin, Mira and Oswin")
    assert "Oswin → Mira and Oswin" in card.shown
    assert "02:00" in (await table.gm.press(card, "truth")).text
    assert "02:00" not in (await table.ann.press(card, "truth")).text
    card = await table.gm.press(card, "go")
    assert "on watch: Mira and Oswin" in card.answer
    assert "25 Calistril 4710, 02:00" in card.shown
    card = await table.gm.press(card, "undo")
    assert "24 Calistril 4710, 06:00" in card.shown


async def test_time_passed_on_a_journey_is_spent_in_camp(table, dated):
    await table.gm.run("journey start route:100 supplies:true")
    card = await table.gm.run("time pass duration:3 days")
    assert "27 Calistril 4710, 06:00" in card.shown
    assert "6 rations" in card.text
    await table.gm.run("time due what:Tribute when:28 Calistril")
    card = await table.gm.press(await table.gm.run("time pass duration:3 days"), "time-on")
    assert "2 Pharast 4710, 06:00" in card.shown
    assert "Time in camp · 2 days" in card.shown
    await table.gm.refusal("time pass duration:1 year", "camp-too-long")


async def test_over_a_high_pass_and_back_by_named_places(table, dated, words):
    road = "Ashford to Highgate 8 road; ford; 10 high pass snow; 6 hills"
    card = await table.gm.run(f"journey start route:{road}")
    assert "Ashford → Highgate" in card.shown
    card = await table.gm.press(card, "go")
    assert "**Highgate**" in card.answer
    assert height(card.shown) <= 20
    assert "Highgate → Ashford" in (await table.ann.run("travel distance:to Ashford")).shown
    await table.gm.run("journey route route:back")
    assert "**Ashford**" in (await table.gm.run("journey go")).answer


async def test_a_labelled_hex_knows_its_terrain_and_that_it_was_explored(table, company):
    await table.gm.run("journey start route:hex B3 forest")
    await table.gm.refusal("journey explore", "explore-needs-terrain")
    await table.gm.run("journey go")
    assert "explored before" not in (await table.gm.run("journey explore")).shown
    again = await table.gm.run("journey explore terrain:hills")
    assert "B3 has been explored before" in again.shown
    assert "B3 as Forest" in again.shown


async def test_a_plan_names_the_supply_that_fails_and_the_harm_to_a_partys_own_mount(
    table, company
):
    await table.gm.run("party ride rider:Mira mount:Bramble")
    plan = await table.gm.run("journey plan route:25 mountains supplies:true deadline:1")
    assert "lethal damage to the mounts" in plan.shown
    plan = await table.gm.run("journey plan route:60 mountains supplies:true")
    assert "supplies fail on day 1**: feed" in plan.answer


async def test_exploring_says_when_the_map_will_not_record_it(table, company):
    await table.gm.run("journey start route:100 forest")
    await table.gm.run("journey go days:1")
    assert "will not record" in (await table.gm.run("journey explore terrain:forest")).shown


async def test_a_hex_is_marked_after_a_wait_in_it_and_on_a_later_journey(table, company):
    gm = table.gm
    await gm.run("journey start route:hex B3 forest, wait 1 day")
    await gm.run("journey go")
    card = await gm.run("journey explore")
    assert "will not record" not in card.shown
    assert "Exploration of hex B3" in card.shown
    assert (await gm.run("place list place:B3")).answer == "Forest · explored"
    await gm.run("journey route route:hex B4 hills")
    await gm.run("journey go")
    await gm.run("journey end")
    await gm.run("journey start")
    await gm.run("journey explore")
    assert (await gm.run("place list place:B4")).answer == "Hills · explored"


@pytest.mark.parametrize(
    "line",
    [
        "journey set watches:Oswin",
        "journey set night-encounters:10",
        "journey route route:back",
        "journey explore terrain:plains",
        "time pass duration:2 hours",
    ],
)
async def test_only_gms_and_assistants_give_orders_on_the_road(table, assistant, dated, line):
    await table.ann.run("party remove")
    await table.gm.run("journey start route:100")
    await table.gm.run("journey go days:1")
    for person in (table.bob, table.ann, table.manager):
        await person.refusal(line, "gm-only")
    await table.stranger.refusal(line, "no-party")
    assert not (await assistant.press(await assistant.run(line), "undo")).refused
    await table.gm.run(line)


async def test_a_plan_does_not_blame_fatigue_for_a_spell_that_ends(table):
    await table.gm.run("party create name:One")
    await table.gm.run("character create name:Al race:human strength:14 hp:30")
    await table.gm.run("party add")
    await table.gm.run("effect add effect:longstrider level:4 daily:true")
    assert "could slow" not in (await table.gm.run("journey plan route:100 deadline:3")).text


async def test_a_new_journey_says_which_parts_it_keeps_from_the_last(table, company):
    await table.gm.run("journey start route:9 supplies:true encounters:10 navigation:true")
    await table.gm.run("journey end")
    card = await table.gm.run("journey start route:9 encounters:5 navigation:false")
    assert "As on the last journey: supplies." in card.shown


async def test_a_pace_that_rests_on_strength_damage_gives_the_ruling(table, company, words):
    ruling = words("ruling-strength-damage")
    assert ruling not in (await table.gm.run("travel distance:9")).text
    await table.gm.run("effect add effect:strength damage 2 character:Oswin")
    for line in ("travel distance:9", "party show", "character show character:Oswin"):
        assert ruling in (await table.gm.run(line)).text, line


async def test_any_spell_of_the_book_is_timed_by_its_own_duration(table, dated):
    card = await table.gm.run("effect add effect:mage armor (CL 4) character:Oswin")
    assert "24 Calistril 4710, 10:00" in card.shown  # an hour a level
    await table.gm.run("journey harm character:Oswin amount:99 lethal:true")
    card = await table.gm.run("effect add effect:gentle repose level:3 character:Oswin")
    assert "27 Calistril 4710, 06:00" in card.shown  # a day a level
    assert "Oswin · 3 days left" in (await table.gm.run("time show")).shown
    await table.gm.run("effect remove effect:mage armor character:Oswin")
    assert "Mage armor" not in (await table.gm.run("time show")).text


@pytest.mark.parametrize(
    ("hour", "arrival"),
    [
        ("08:00", "24 Calistril 4710, 14:00"),
        ("14:00", "25 Calistril 4710, 08:00"),
        ("18:00", "25 Calistril 4710, 12:00"),
    ],
)
async def test_a_party_that_has_not_marched_today_sets_out_while_it_is_light(
    table, dated, hour, arrival
):
    await table.gm.run("time pass", duration=f"until {hour}")
    assert arrival in (await table.gm.run("travel distance:12")).shown  # six hours
    plan = await table.gm.run("journey plan route:12")
    assert arrival in plan.shown
    await table.gm.press(plan, "Start 1")
    assert arrival in (await table.gm.run("journey go")).shown


async def test_nights_under_sail_are_no_camps(table, company):
    await table.gm.run("journey start route:20; 150 ship")
    assert "1 camp" in (await table.gm.run("journey go")).shown


async def test_a_plan_made_on_the_road_can_be_taken_up_until_the_party_moves(table, dated):
    await table.gm.run("journey start route:100")
    await table.gm.run("journey go days:2")
    plan = await table.gm.run("journey plan route:18 deadline:1")  # 16, and the free hustle
    assert "Walk, hustle 1 h" in plan.answer
    assert (await table.ann.press(plan, "Go on by 1")).refused_for("gm-only")
    await table.gm.press(plan, "Go on by 1")
    assert "26 Calistril 4710, 14:00" in (await table.gm.run("journey go")).shown
    assert (await table.gm.press(plan, "Go on by 1")).refused_for("plan-overtaken")


@pytest.mark.parametrize(("hours", "miles"), [(2, 52), (30, 100)])
async def test_a_ship_sails_on_while_time_passes_aboard(table, dated, hours, miles):
    await table.gm.run("journey start route:100 ship; 50 road")
    assert "0 of 150" in (await table.gm.run("time pass duration:1 day")).answer  # still in port
    await table.gm.run("journey go days:1")
    assert f"**{miles} of 150" in (await table.gm.run(f"time pass duration:{hours} hours")).answer


@pytest.mark.parametrize("order", ["Oswin→Mira", "Oswin first, then Mira"])
async def test_watches_are_read_as_they_are_said_and_shown(table, company, order):
    await table.gm.run("journey start route:100")
    assert "Oswin → Mira" in (await table.gm.run("journey set", watches=order)).shown


def test_a_long_round_trip_shows_its_far_end_though_it_returns_by_another_road():
    places = "ABCDEFBA"
    route = [Leg(miles=1, origin=here, destination=there) for here, there in pairwise(places)]
    assert places_line(route) == "A → B → C → … → F → B → A"


async def test_a_level_beside_a_duration_is_not_said_to_mean_nothing(table, company, words):
    card = await table.gm.run("effect add effect:heroism level:7 duration:2 hours character:Oswin")
    assert words("unused-effect-level-timed", figures="7") in card.text


async def test_a_voyage_quotes_its_fare(table, dated):
    """A silver piece a mile, for two people and no pony."""
    assert "Passage for 2 is 48 gp" in (await table.gm.run("journey start route:240 ship")).text


@pytest.mark.parametrize("quarry", ["信使 +2 速度40", "信使 速度40尺 +2", "信使 speed 40 +2"])
async def test_a_named_speed_is_no_score_and_no_part_of_a_name(table, quarry):
    named = await table.gm.run("chase short pursuer:+1", quarry=quarry)
    assert named.text == (await table.gm.run("chase short pursuer:+1 quarry:信使 +2 40ft")).text


@pytest.mark.parametrize(("route", "miles_a_day"), [("380 sailing ship", 48), ("380", 24)])
async def test_a_stop_at_dawn_costs_the_next_command_no_day(table, route, miles_a_day):
    await table.gm.run("party create name:One")
    await table.gm.run("character create name:Tor")
    await table.gm.run("party add")
    await table.gm.run("time due what:Rent when:in 2 days")
    await table.gm.run("journey start", route=route)
    stopped = await table.gm.run("journey go")
    assert "Rent" in stopped.shown
    assert f"{2 * miles_a_day} of 380" in stopped.text
    assert f"{4 * miles_a_day} of 380" in (await table.gm.run("journey go days:2")).text
