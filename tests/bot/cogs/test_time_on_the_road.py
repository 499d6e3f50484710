"""Dates, effects, nights and named places on a journey's cards, plans and logs."""

from itertools import pairwise

import pytest

from bot.cards.travel import places_line
from rules import Leg
from tests.support.phone import height


@pytest.fixture
async def dated(table, company):
    await table.gm.run("time set date:24 Calistril 4710")


async def log_of(person):
    return (await (await person.run("journey log")).files[0].read()).decode("utf-8-sig")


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


async def test_a_due_date_stops_the_journey_and_a_secret_one_is_told_to_the_gm_alone(table, dated):
    await table.gm.run("time due what:Tribute when:26 Calistril")
    await table.gm.run("time due what:Ambush when:1 Pharast secret:true")
    await table.gm.run("journey start route:500")
    card = await table.gm.run("journey go")
    assert "Tribute" in card.answer
    assert "26 Calistril 4710, 06:00" in card.shown
    card = await table.gm.press(card, "go")
    assert "1 Pharast 4710, 06:00" in card.shown
    assert "Ambush" not in card.text
    (told,) = card.followups
    assert told.private
    assert "Ambush" in told.text
    await table.gm.run("time set date:1 Pharast 4711")  # which drops what is past
    log = await log_of(table.ann)
    assert "Tribute" in log
    assert "27 Calistril 4711" in log
    assert "Ambush" not in log


async def test_a_plan_by_a_date_or_by_something_due(table, dated):
    await table.gm.run("time due what:Tribute when:1 Pharast")
    await table.gm.run("time due what:Ambush when:2 Pharast secret:true")
    plan = await table.ann.run("journey plan route:20 by:Tribute")
    assert "by day 6" in plan.title
    assert "→ 25 Calistril 4710, 08:00 · due by 1 Pharast 4710, 06:00" in plan.shown
    for by, is_in_time in (("Tribute", False), ("1 Pharast", True)):  # 16 miles a day, for six
        plan = await table.ann.run("journey plan route:90", by=by)
        assert ("Day 6 · 11:00 · 100% in time" in plan.text) == is_in_time
    await table.ann.refusal("journey plan route:20 by:Ambush private:true", "by-not-read")
    await table.gm.refusal("journey plan route:20 by:Ambush", "by-is-secret")
    await table.gm.refusal("journey plan route:20 by:Tribute deadline:3", "deadline-and-by")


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


@pytest.mark.parametrize(
    ("by", "in_time"),
    [
        ("25 Calistril 15:59", False),
        ("25 Calistril 16:00", True),
        ("25 Calistril", True),
        ("25 Calistril at 6am", False),
        ("tomorrow at dawn", False),
        ("in 24 hours", False),
        ("in 1 day", True),
    ],
)
async def test_a_deadline_keeps_its_hour(table, dated, by, in_time):
    plan = await table.gm.run("journey plan route:20 keelboat", by=by)  # two days of ten hours
    assert ("100% in time" in plan.shown) == in_time


async def test_during_a_journey_the_first_day_is_what_is_left_of_today(table, dated):
    await table.gm.run("journey start route:12")
    await table.gm.run("journey go")  # six hours, at two miles each
    estimate = await table.gm.run("travel distance:12")
    assert estimate.answer == "**22 hours** · arrives on day 2 · 10:00"
    assert "25 Calistril" in estimate.shown
    plan = await table.gm.run("journey plan route:12 by:24 Calistril")
    assert "1. Walk\nDay 1" not in plan.shown
    assert "Day 2 · too late" in plan.shown
    await table.gm.run("journey route route:12")
    assert "25 Calistril 4710, 10:00" in (await table.gm.run("journey go")).shown


async def test_nobody_with_ability_damage_is_called_fresh(table, dated):
    await table.gm.run("effect add effect:strength damage 2 character:Oswin")
    card = await table.gm.run("journey start route:12")
    assert "Oswin: Strength damage 2" in card.shown
    assert "fresh" not in card.shown


async def test_a_labelled_hex_knows_its_terrain_and_that_it_was_explored(table, company):
    await table.gm.run("journey start route:hex B3 forest")
    await table.gm.refusal("journey explore", "explore-needs-terrain")
    await table.gm.run("journey go")
    assert "explored before" not in (await table.gm.run("journey explore")).shown
    again = await table.gm.run("journey explore terrain:hills")
    assert "B3 has been explored before" in again.shown
    assert "B3 as Forest" in again.shown


async def test_a_party_that_can_fly_is_told_so_and_that_its_spell_would_strand_it(table, company):
    await table.gm.run("effect add effect:overland flight character:party level:4")
    assert "Everyone can fly" in (await table.gm.run("travel distance:100")).shown
    assert "runs out on the way" in (await table.gm.run("journey start route:100 fly")).shown


async def test_a_plan_names_the_supply_that_fails_and_the_harm_to_a_partys_own_mount(
    table, company
):
    await table.gm.run("party ride rider:Mira mount:Bramble")
    plan = await table.gm.run("journey plan route:25 mountains supplies:true deadline:1")
    assert "lethal damage to the mounts" in plan.shown
    plan = await table.gm.run("journey plan route:60 mountains supplies:true")
    assert "supplies fail on day 1**: feed" in plan.answer


async def test_an_arrival_past_midnight_is_on_the_next_date(table, dated):
    assert "25 Calistril" in (await table.gm.run("travel distance:38 ship; ford")).shown
    plan = await table.gm.run("journey plan route:38 ship by:24 Calistril")
    assert "01:00 that night · too late" in plan.shown


async def test_an_estimate_keeps_the_fatigue_of_thin_air_until_the_party_descends(table, dated):
    await table.ann.run("gear add item:stone 35 lb")  # 68 lb: too much once she is fatigued
    await table.gm.run("effect add effect:ant haul character:Mira level:1")
    assert "slow the party to 5 ft" in (await table.gm.run("travel distance:9 high pass")).shown
    await table.gm.run("journey start route:99 high pass")
    table.dice.script(*[1] * 3)
    await table.gm.run("journey go days:1")
    estimate = await table.gm.run("travel distance:9 high pass")  # at 3 miles a day
    assert estimate.answer.startswith("**3 days**")
    await table.gm.run("journey route route:9 high pass")
    assert "arrived on day 4" in (await table.gm.run("journey go")).answer


async def test_in_snow_an_estimate_names_whoever_is_slowest_in_it(table, company):
    await table.ann.run("gear add item:skis")
    estimate = await table.gm.run("travel distance:24 deep snow")
    assert "In the snow: Oswin sets the pace" in estimate.shown
    assert "3 × 1/4" in estimate.shown


async def test_a_wagon_that_nobody_would_take_is_said_to_play_no_part(table, company):
    await table.gm.run("party ride rider:Mira mount:Bramble")
    assert "nothing is hired" not in (await table.gm.run("travel distance:40 wagon")).shown
    assert "Riders stay" in (await table.gm.run("travel distance:40 miles on foot")).shown
    assert "Riders stay" not in (await table.gm.run("travel distance:40 miles")).shown
    await table.gm.run("party remove character:Oswin")
    assert "nothing is hired" in (await table.gm.run("travel distance:40 wagon")).shown


async def test_an_estimate_gives_the_pace_of_now_beside_that_of_later_mornings(table, company):
    await table.gm.run("effect add effect:ant haul character:Mira level:1 daily:true")
    await table.gm.run("journey start route:100")
    await table.gm.run("time pass duration:3 hours")
    shown = (await table.gm.run("travel distance:50")).shown
    assert "As things are now: 2 miles an hour" in shown
    assert "On its last day: 3 miles an hour" in shown


async def test_a_distance_in_li_is_said_to_be_read_as_miles(table, company, words):
    note = words("route-li-is-a-mile")
    assert note in (await table.gm.run("travel distance:森林30里")).shown
    assert note not in (await table.gm.run("travel distance:森林30公里")).shown
    assert note in (await table.gm.run("journey start route:三十里")).shown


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
async def test_only_gms_and_assistants_give_orders_on_the_road(table, dated, line):
    assistant = table.join("Assistant")
    await table.gm.run("party gm assistant:true", user=assistant.actor)
    await table.ann.run("party remove")
    await table.gm.run("journey start route:100")
    await table.gm.run("journey go days:1")
    for person in (table.bob, table.ann, table.manager):
        await person.refusal(line, "gm-only")
    await table.stranger.refusal(line, "no-party")
    await assistant.press(await assistant.run(line), "undo")
    await table.gm.run(line)


async def test_who_may_plan_by_a_date_and_set_out_with_night_encounters(table, dated):
    assistant = table.join("Assistant")
    await table.gm.run("party gm assistant:true", user=assistant.actor)
    await table.gm.run("time due what:Ambush when:2 Pharast secret:true")
    plan = "journey plan route:9 by:Ambush private:true"
    assert (await assistant.run(plan)).private
    await table.bob.refusal(plan, "by-not-read")
    for outsider in (table.manager, table.stranger):
        await outsider.refusal(plan, "by-needs-party")
    start = "journey start route:9 night-encounters:10"
    for person in (table.bob, table.manager):
        await person.refusal(start, "gm-only")
    await table.stranger.refusal(start, "no-party")
    await assistant.run(start)


async def test_a_plan_does_not_blame_fatigue_for_a_spell_that_ends(table):
    await table.gm.run("party create name:One")
    await table.gm.run("character create name:Al race:human strength:14 hp:30")
    await table.gm.run("party add")
    await table.gm.run("effect add effect:longstrider level:4 daily:true")
    assert "could slow" not in (await table.gm.run("journey plan route:100 deadline:3")).text


async def test_waiting_for_the_ferry_is_a_wait_in_chinese_too(table):
    card = await table.gm.run("travel distance:道路10英里，等渡船2小时，道路20英里")
    assert "Wait" in card.shown
    assert "Ferry" not in card.shown


async def test_nobody_is_named_slowest_in_snow_that_comes_after_a_spell_may_end(table, company):
    line = "travel distance:40 road; 12 snow"
    assert "In the snow" in (await table.gm.run(line)).shown
    await table.gm.run("effect add effect:longstrider level:3 character:Mira")
    assert "In the snow" not in (await table.gm.run(line)).shown


async def test_the_card_gives_the_pace_of_a_party_that_carries_a_body(table):
    await table.gm.run("party create name:Two")
    for name in ("Tor", "Ysa"):
        await table.gm.run("character create race:human strength:14 hp:9", name=name)
        await table.gm.run("party add", character=name)
    assert "3 miles an hour" in (await table.gm.run("journey start route:100")).shown
    card = await table.gm.run("journey harm character:Ysa amount:40 lethal:true")
    card = await table.gm.press(card, "show")
    assert "Tor carries Ysa" in card.shown
    assert "2 miles an hour" in card.shown


async def test_a_plan_does_not_count_a_body_as_collapsing(table):
    await table.gm.run("party create name:Two")
    for name, race in (("Al", "human"), ("Bo", "halfling")):
        await table.gm.run("character create strength:20 hp:15", name=name, race=race)
        await table.gm.run("party add", character=name)
    await table.gm.run("journey harm character:Bo amount:40 lethal:true")
    plan = await table.gm.run("journey plan route:27 deadline:1")
    assert "hustle 1 h" in plan.answer
    assert "someone collapses" not in plan.shown
    await table.gm.run("character edit character:Al strength:1")
    await table.gm.refusal("journey plan route:27", "halted-dead")


async def test_an_estimate_goes_by_night_as_the_journey_under_way_does(table, dated):
    await table.gm.run("journey start route:12")
    await table.gm.run("journey set night:true")
    estimate = await table.gm.run("travel distance:12")  # at a mile an hour, from 18:00
    assert estimate.answer.endswith("arrives on day 2 · 22:00")
    assert "25 Calistril 4710, 22:00" in estimate.shown
    assert "25 Calistril 4710, 22:00" in (await table.gm.run("journey plan route:12")).shown
    assert "25 Calistril 4710, 22:00" in (await table.gm.run("journey go")).shown


async def test_an_estimate_boards_a_ship_on_the_evening_of_a_march(table, dated):
    await table.gm.run("journey start route:16")
    await table.gm.run("journey go")  # until 14:00
    assert "25 Calistril 4710, 05:00" in (await table.gm.run("travel distance:30 ship")).shown
    await table.gm.run("journey route route:30 ship")
    assert "25 Calistril 4710, 05:00" in (await table.gm.run("journey go")).shown


@pytest.mark.parametrize("on_a_journey", [False, True])
async def test_passing_the_rest_counts_what_repeats_and_stops_for_all_else(
    table, dated, on_a_journey
):
    await table.gm.run("time due what:Rent when:in 2 days every:2 days")
    await table.gm.run("time due what:Feast when:in 9 days")
    if on_a_journey:
        await table.gm.run("journey start route:100")
    card = await table.gm.press(await table.gm.run("time pass duration:20 days"), "time-on")
    assert "28 Calistril 4710, 06:00" in card.shown
    card = await table.gm.press(card, "time-all")
    assert "5 Pharast 4710, 06:00" in card.shown
    assert "**Rent** fell due 2 times, first on 2 Pharast 4710" in card.shown
    assert "16 Pharast 4710, 06:00" in (await table.gm.press(card, "time-all")).shown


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


async def test_the_log_calls_nobody_fresh_who_comes_down_with_altitude_sickness(table, company):
    card = await table.gm.run("journey start route:6 high peak; 200 road")  # six hours up there
    table.dice.script(*[1] * 6)
    for _ in range(7):
        card = await table.gm.press(card, "walk")
    log = await log_of(table.gm)
    assert "Oswin: now with ability damage" in log
    assert "fresh" not in log


async def test_any_spell_of_the_book_is_timed_by_its_own_duration(table, dated):
    card = await table.gm.run("effect add effect:mage armor (CL 4) character:Oswin")
    assert "24 Calistril 4710, 10:00" in card.shown  # an hour a level
    await table.gm.run("journey harm character:Oswin amount:99 lethal:true")
    card = await table.gm.run("effect add effect:gentle repose level:3 character:Oswin")
    assert "27 Calistril 4710, 06:00" in card.shown  # a day a level
    assert "Oswin · 3 days left" in (await table.gm.run("time show")).shown
    await table.gm.run("effect remove effect:mage armor character:Oswin")
    assert "Mage armor" not in (await table.gm.run("time show")).text


async def test_the_clock_keeps_the_date_of_a_death_until_a_raising(table, dated):
    await table.gm.run("time pass duration:4 hours")
    await table.gm.run("journey harm character:Oswin amount:99 lethal:true")
    await table.gm.run("time pass duration:2 days")
    await table.gm.run("time pass duration:1 day")
    died = "Oswin: died 24 Calistril 4710, 10:00 · 3 days ago"
    assert died in (await table.ann.run("time show")).shown
    question = await table.gm.run("journey heal character:Oswin amount:1")
    assert died in question.shown
    await table.gm.press(question, "raise")
    await table.gm.run("journey harm character:Oswin amount:99 lethal:true")
    assert "died 27 Calistril" in (await table.ann.run("time show")).shown


async def test_a_secret_that_is_put_off_once_it_has_fallen_due_stays_secret(table, dated):
    await table.gm.run("time due what:Ritual when:in 2 days secret:true")
    await table.gm.run("time pass duration:5 days")
    assert (await table.gm.run("time due what:ritual when:in 2 days")).private


@pytest.mark.parametrize(
    ("when", "date"),
    [
        ("年底", "31 Kuthona 4710"),
        ("end of the year", "31 Kuthona 4710"),
        ("end of next year", "31 Kuthona 4711"),
        ("下个月初五", "5 Pharast 4710"),
    ],
)
async def test_a_years_end_and_a_months_early_days(table, dated, when, date):
    assert date in (await table.gm.run("time due what:Tax", when=when)).answer


async def test_a_word_of_its_name_will_do_for_the_only_thing_due_that_has_it(table, dated):
    await table.gm.run("time due what:Bandits come for the tribute when:1 Pharast")
    await table.gm.run("time due what:Bandits leave when:3 Pharast")
    assert "by day 6 · 06:00" in (await table.gm.run("journey plan route:9 by:tribute")).title
    await table.gm.refusal("time cancel what:Bandits", "not-due")
    await table.gm.refusal("time cancel what:trib", "not-due")
    assert "1 Pharast" in (await table.gm.run("time pass duration:until tribute")).answer
    assert "Bandits leave" in (await table.gm.run("time cancel what:Bandits")).answer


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


@pytest.mark.parametrize("on_a_journey", [False, True])
async def test_a_body_goes_to_the_bearer_with_whom_the_party_is_fastest(table, on_a_journey):
    await table.gm.run("party create name:Three")
    for name, strength in (("Al", 18), ("Bo", 16), ("Cy", 10)):
        await table.gm.run(
            "character create race:human hp:9 body-weight:70", name=name, strength=strength
        )
        await table.gm.run("party add", character=name)
    await table.gm.run("gear add item:stone 90 lb character:Al")
    if on_a_journey:
        await table.gm.run("journey start route:100")
    card = await table.gm.run("journey harm character:Cy amount:40 lethal:true")
    assert "Bo carries" in card.shown
    assert "24 miles a day" in (await table.gm.run("party show")).answer
    assert "body" not in (await table.gm.press(card, "undo")).shown
    assert "Bo" not in (await table.gm.run("character show character:Cy")).text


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


async def test_after_midnight_tomorrow_has_two_readings(table, dated):
    await table.gm.run("time pass duration:20 hours")
    refusal = await table.gm.refusal("time due what:A when:tomorrow at 9am", "past-midnight")
    assert "4710-02-25 09:00 or 4710-02-26 09:00" in refusal.text
    for when, moment in (
        ("4710-02-25 09:00", "25 Calistril 4710, 09:00"),
        ("today at half past two in the afternoon", "25 Calistril 4710, 14:30"),
        ("3月15日前", "15 Pharast 4710"),
    ):
        assert moment in (await table.gm.run("time due what:A", when=when)).answer


@pytest.mark.parametrize("order", ["Oswin→Mira", "Oswin first, then Mira"])
async def test_watches_are_read_as_they_are_said_and_shown(table, company, order):
    await table.gm.run("journey start route:100")
    assert "Oswin → Mira" in (await table.gm.run("journey set", watches=order)).shown


def test_a_long_round_trip_shows_its_far_end_though_it_returns_by_another_road():
    places = "ABCDEFBA"
    route = [Leg(miles=1, origin=here, destination=there) for here, there in pairwise(places)]
    assert places_line(route) == "A → B → C → … → F → B → A"


async def test_a_spell_hands_no_body_to_another_and_the_raised_get_down(table):
    await table.gm.run("party create name:Three")
    for name, race, strength in (("Al", "human", 16), ("Bo", "dwarf", 14), ("Cy", "elf", 10)):
        await table.gm.run(
            "character create hp:9 body-weight:136", name=name, race=race, strength=strength
        )
        await table.gm.run("party add", character=name)
    await table.gm.run("gear add item:stone 50 lb character:Bo")
    await table.gm.run("journey harm character:Cy amount:40 lethal:true")
    await table.gm.run("effect add effect:longstrider level:7 character:Bo daily:true")
    assert "16 miles" in (await table.gm.run("party show")).answer
    await table.gm.run("party ride rider:Cy mount:Al")
    await table.gm.press(await table.gm.run("journey heal character:Cy amount:1"), "raise")
    assert " on " not in (await table.gm.run("party show")).shown


async def test_a_level_beside_a_duration_is_not_said_to_mean_nothing(table, company, words):
    card = await table.gm.run("effect add effect:heroism level:7 duration:2 hours character:Oswin")
    assert words("unused-effect-level-timed", figures="7") in card.text


@pytest.mark.parametrize("when", ["10日以内", "十天内", "within 10 days"])
async def test_within_so_many_days_is_their_end(table, dated, when):
    assert "6 Pharast 4710" in (await table.gm.run("time due what:A", when=when)).answer


@pytest.mark.parametrize("by", ["3月25日", "到3月25日", "4710年3月25日"])
async def test_a_deadline_in_han_figures(table, dated, by):
    assert "by day 30" in (await table.gm.run("journey plan route:9", by=by)).title


async def test_a_card_that_stops_for_a_due_offers_to_settle_it(table, dated):
    await table.gm.run("time due what:Toll when:in 2 days")
    await table.gm.run("journey start route:100")
    done = await table.gm.press(await table.gm.run("journey go"), "Done · Toll")
    assert done.answer == "Done: **Toll** · due 26 Calistril 4710"


async def test_a_voyage_quotes_its_fare(table, dated):
    """A silver piece a mile, for two people and no pony."""
    assert "Passage for 2 is 48 gp" in (await table.gm.run("journey start route:240 ship")).text


@pytest.mark.parametrize("quarry", ["信使 +2 速度40", "信使 速度40尺 +2", "信使 speed 40 +2"])
async def test_a_named_speed_is_no_score_and_no_part_of_a_name(table, quarry):
    named = await table.gm.run("chase short pursuer:+1", quarry=quarry)
    assert named.text == (await table.gm.run("chase short pursuer:+1 quarry:信使 +2 40ft")).text
