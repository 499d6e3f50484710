"""What plans and journeys tell the table agrees with itself, and what they advise works."""

import re
from random import Random

import pytest

from bot.ui.card import Tone
from tests.support.phone import height


async def found(table, *sheets):
    await table.gm.run("party create name:Lanterns")
    for sheet in sheets:
        name = re.match(r"name:(\S+)", sheet)[1]
        await table.gm.run(f"character create {sheet}")
        await table.gm.run(f"party add character:{name}")


async def logs(table):
    """The party's, and then the GM's if that differs."""
    reply = await table.gm.run("journey log")
    files = [message.files[0] for message in (reply, *reply.followups)]
    return [(await file.read()).decode("utf-8-sig") for file in files]


MIRA = "name:Mira strength:14 hp:30 level:3"


async def test_a_plan_gives_each_ways_chance_and_a_poor_one_in_its_first_line(table):
    await found(table, f"{MIRA} body-weight:900 gear:9 rations")
    plan = await table.gm.run(
        "journey plan route:6 forest trackless deadline:2 navigation:true supplies:true"
    )
    assert re.match(r"\*\*Only \d+% to be in time", plan.answer)
    assert plan.embed.colour.value in {Tone.WARNING, Tone.BAD}
    assert "seeded runs" in plan.shown
    assert len(re.findall(r"% in time", plan.shown)) == len(plan.labels) > 1
    assert height(plan.shown) <= 20


async def test_a_plan_that_is_too_long_to_try_out_is_neither_green_nor_fresh(table):
    plan = await table.gm.run("journey plan route:99999 deadline:9000 climate:temperate")
    assert "odds are unknown" in plan.answer
    assert plan.embed.colour.value == Tone.WARNING
    assert "fresh" not in plan.shown


async def test_details_lists_no_way_that_is_bound_to_fell_someone(table):
    await found(table, "name:Mira hp:6", "name:Bay animal:light horse")
    await table.gm.run("party ride rider:Mira mount:Bay")
    plan = await table.gm.run("journey plan route:2000")
    assert plan.answer.startswith("Ride:")
    assert "collapse" not in plan.text


async def test_passage_includes_food_and_water_unless_the_leg_says(table):
    await found(table, MIRA)
    await table.gm.run("journey start route:300 sailing ship supplies:true")
    card = await table.gm.run("journey go")
    assert "arrived on day 7" in card.answer
    assert "All fresh" in card.shown
    card = await table.gm.run("journey route route:900 sailing ship unprovisioned")
    while "Travel on" in card.labels:
        card = await table.gm.press(card, "go")
    assert "arrived" not in card.answer
    assert re.search("collapsed from thirst|Nobody is left alive", card.shown)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("route:48 forest", "`trackless`"),
        ("route:48 plains trackless", "`climate`"),
        ("route:48 forest trackless", None),
        ("route:48 plains trackless climate:temperate", None),
    ],
)
async def test_navigation_says_where_it_has_no_effect(table, options, advice):
    await found(table, MIRA)
    card = await table.gm.run(f"journey start {options} navigation:true")
    assert ("No effect here" in card.shown) == bool(advice)
    assert not advice or advice in card.shown


async def test_a_lost_party_sees_its_real_check_and_gains_nothing_by_a_new_route(table):
    await found(table, "name:Mira hp:30")
    card = await table.gm.run("journey start route:48 forest trackless navigation:true")
    table.dice.script(1, 1, 1)
    for _ in range(2):
        card = await table.gm.press(card, "walk")
    card = await table.gm.run("journey route route:20 forest trackless")
    assert card.answer == "**3 of 23 miles**"
    table.dice.script(20, 1)
    card = await table.gm.press(card, "walk")
    assert card.answer == "**0 of 20 miles** · **Lost**"
    assert "against DC 21" in card.text  # 15, and 2 for each of three hours
    await table.gm.press(card, "walk")
    public, secret = await logs(table)
    assert public.splitlines()[1].strip() == "48 miles · Forest · Trackless"
    assert "after 3 hours astray" in public
    assert "1 hour of that seeking the way" in public
    assert secret.count("Lost for 1 hour") == 4


async def test_travel_on_asks_before_the_cold_and_each_answer_is_one_press(table, words):
    await found(table, MIRA)
    await table.gm.run("journey start route:48")
    card = await table.gm.run("journey weather temperature:20 F")
    card = await table.gm.press(card, "go")
    assert words("news-ahead-cold") in card.answer
    assert {words("button-carry-on"), words("button-shelter")} <= set(card.labels)
    assert height(card.shown) <= 20
    table.dice.script(*[20] * 8)
    there = await table.gm.press(card, words("button-carry-on"))
    assert words("journey-arrived-on", day=2) in there.answer
    assert (await table.gm.press(there, "undo")).answer == card.answer


async def test_a_card_after_camp_says_who_was_harmed_or_went_without(table):
    await found(table, f"{MIRA} gear:9 rations")
    await table.gm.run("journey start route:480")
    card = await table.gm.run("journey weather temperature:95 F")
    table.dice.script(1, 3, *[20] * 7)
    card = await table.gm.press(card, "day")
    assert card.answer.endswith("**Harmed by heat**: Mira, since healed")
    await table.gm.run("journey route route:90 desert")
    await table.gm.run("journey set supplies:true")
    card = await table.gm.run("journey go")
    assert card.answer.endswith("**Out of water**: Mira")
    assert "No water for 1 day: Mira" in card.shown
    assert "fresh" not in card.shown


async def test_water_has_one_figure_which_says_what_it_supposes(table):
    await found(table, f"{MIRA} gear:9 rations, 4 water, 2 waterskin", "name:Bramble animal:pony")
    await table.gm.run("journey start route:90 desert supplies:true")
    await table.gm.run("journey harm character:Bramble amount:99 lethal:true")
    card = await table.gm.run("journey weather temperature:102 F")
    supplies = await table.gm.run("party supplies")
    for reply in (card, supplies):
        assert "water 2 in this heat" in reply.shown  # 5 gallons, at 2 a day
        assert "twice as fast" not in reply.text
    card = await table.gm.press(card, "camp")
    assert "2 gal water" in card.text  # of which one was in the waterskins
    assert "water 3" in card.shown
    assert "under two days" not in card.answer


async def test_a_wagon_that_is_short_of_horses_says_so(table):
    await found(table, MIRA, "name:Bramble animal:pony gear:heavy wagon")
    await table.gm.refusal("journey start route:20", "halted-no-team")
    await table.gm.refusal("travel distance:20", "halted-no-team")


async def test_a_step_gives_the_hours_on_the_road(table):
    await found(table, MIRA)
    card = await table.gm.run("journey start route:24")
    for _ in range(7):
        card = await table.gm.press(card, "walk")
    await table.gm.run("journey route route:1 hex hills")
    assert "12 miles in 8 hours · 1 camp" in (await table.gm.run("journey go")).shown
    await table.gm.run("journey set encounters:100")
    await table.gm.run("journey explore terrain:mountains")
    card = await table.gm.run("journey route route:9")
    assert "the hex is left unfinished" in card.shown
    (log, *_) = await logs(table)
    assert "1 hex · Hills" in log
    assert re.search(r"left with \d+ h of exploring to go", log)


@pytest.mark.parametrize("seed", range(2))
async def test_the_logs_damage_and_healing_add_up_to_the_sheet(table, seed):
    await found(table, "name:Mira hp:30 level:2")
    table.bot.services.rng = Random(seed)
    card = await table.gm.run("journey start route:60 desert climate:desert")
    while "arrived" not in card.answer:
        card = await table.gm.run("journey go")
    (log,) = await logs(table)
    dealt = sum(map(int, re.findall(r"heat deals (\d+)", log)))
    healed = sum(map(int, re.findall(r"healed (\d+)", log)))
    left = re.search(r"Mira: (\d+) nonlethal", card.shown)
    assert healed
    assert dealt - healed == (int(left[1]) if left else 0)


async def test_an_estimate_uses_the_partys_own_constitution(table):
    await found(table, "name:Mira constitution:18 hp:30", "name:Oswin constitution:14 hp:30")
    reply = await table.gm.run("travel distance:99 hours:9")
    assert "35.75% that everyone passes" in reply.text  # DC 12 at +4 and +2: 65% × 55%
    assert (
        "from 1 to 1,000"
        in (await table.gm.refusal("travel distance:9 speed:0", "out-of-range")).text
    )


async def test_a_march_between_journeys_follows_a_nights_rest(table):
    await found(table, MIRA)
    card = await table.gm.run("journey start route:99")
    for _ in range(3):
        card = await table.gm.press(card, "hustle")
    assert "3 nonlethal" in (await table.gm.run("march hours:8 constitution:party")).answer
    await table.gm.run("journey end")
    await table.gm.run("time set date:day 1 19:00")
    for who in ("party", "Mira"):
        reply = await table.gm.run(f"march hours:8 constitution:{who}")
        assert reply.answer == "**fresh**"
        assert "rests until morning" in reply.shown


@pytest.mark.parametrize(
    ("leg", "miles"), [("5", 20), ("8", 64), ("13 mountains", 60), ("14 mountains", 80)]
)
async def test_a_phantom_steed_lasts_an_hour_a_level_and_flies_from_the_fourteenth(
    table, leg, miles
):
    reply = await table.gm.run(f"travel distance:500 phantom steed {leg}")
    assert f"{miles} miles in a day" in reply.text


async def test_an_outsider_learns_neither_the_partys_odds_nor_of_a_death(table):
    await found(table, MIRA, "name:Oswin hp:30")
    assert "%" not in (await table.bob.run("travel distance:99 hours:9")).text
    await table.gm.run("journey harm character:Mira amount:99 lethal:true")
    await table.bob.refusal("travel distance:10 transport:overland flight", "party-halted")


async def test_a_ships_crew_finds_the_way_and_says_so(table):
    await found(table, MIRA)
    card = await table.gm.run("journey start route:300 sailing ship navigation:true")
    assert "`unprovisioned`" in card.shown
    assert "arrived on day 7" in (await table.gm.run("journey go")).answer


async def test_a_new_route_on_foot_says_that_the_hire_ends(table):
    await found(table, MIRA)
    await table.gm.run("journey start route:99 light horse")
    assert "transport:Light horse" in (await table.gm.run("journey route route:9")).shown


async def test_a_slow_pace_names_its_cause(table):
    await found(table, "name:Mira hp:30 gear:30 rations", "name:Bramble animal:pony gear:cart")
    assert "Bramble sets the pace" in (await table.gm.run("travel distance:99 light horse")).shown
    await table.gm.run("party remove character:Bramble")
    card = await table.gm.run("journey start route:99")
    for _ in range(2):
        card = await table.gm.press(card, "hustle")
    assert "Fatigue slows Mira to 20 ft" in card.shown


async def test_thirst_is_warned_of_and_a_death_is_in_the_first_line(table):
    await found(table, MIRA, "name:Oswin hp:30")
    await table.gm.run("journey start route:900 desert supplies:true")
    assert "could kill" in (await table.gm.run("journey go")).shown
    await table.gm.run("journey harm character:Mira amount:31")
    card = await table.gm.run("journey harm character:Oswin amount:99 lethal:true")
    assert card.answer == "Oswin: fresh → 99 lethal, dead"
    assert "Dead: Oswin" in (await table.gm.run("journey status")).answer


async def test_a_plan_says_which_way_runs_short(table):
    await found(table, f"{MIRA} body-weight:900 gear:8 rations")
    plan = await table.gm.run("journey plan route:240 deadline:9 supplies:true")
    assert "supplies fail" not in plan.answer
    assert "supplies fail on day 9" in plan.fields["2. Walk"]
    assert "Supplies · Way 1" in plan.fields


async def test_the_safest_way_is_one_whose_figures_are_the_best(table):
    await found(table, f"{MIRA} body-weight:900")
    plan = await table.gm.run("journey plan route:216 deadline:20 climate:temperate")
    harm = [
        int(share)
        for share in re.findall(
            r"(\d+)% that weather", plan.fields["1. Walk"] + plan.fields["2. Walk, hustle 1 h"]
        )
    ]
    assert harm[1] < harm[0]
    assert plan.answer.startswith("Advised")
    assert "it needs no hustling" in plan.answer


async def test_the_one_who_carries_the_water_drinks_it(table):
    await found(table, "name:Ann gear:3 rations", "name:Cid race:halfling gear:3 rations, 1 water")
    await table.gm.run("journey start route:24 desert trackless supplies:true")
    assert (await table.gm.run("journey go days:1")).answer.endswith("**Out of water**: Ann")


async def lost_and_aware(table):
    await found(table, "name:Mira hp:30")
    card = await table.gm.run("journey start route:480 forest trackless navigation:true")
    table.dice.script(1, 20)
    return await table.gm.press(card, "walk")


async def test_a_party_that_has_found_the_way_is_not_called_lost(table, words):
    await lost_and_aware(table)
    table.dice.script(20, 1, 20, *[20] * 5)  # found, astray, noticed, and found again
    card = await table.gm.run("journey go days:1")
    assert words("news-noticed") not in card.answer
    assert card.answer.endswith(words("news-found"))


@pytest.mark.parametrize(("road", "is_lost"), [("highway", False), ("trackless", True)])
async def test_a_new_route_on_a_road_ends_the_search(table, road, is_lost):
    assert "until the guide finds" in (await lost_and_aware(table)).shown
    card = await table.gm.run(f"journey route route:10 plains {road}")
    assert ("**Lost**" in card.shown) == is_lost


@pytest.mark.parametrize(
    ("gear", "lacking"),
    [("compass", {"map"}), ("sextant", {"compass"}), ("area map, compass", set())],
)
async def test_a_plan_advises_only_the_aids_that_the_party_lacks(table, gear, lacking):
    await found(table, f"{MIRA} wisdom:3 body-weight:900 gear:{gear}")
    plan = await table.gm.run("journey plan route:6 jungle trackless deadline:1 navigation:true")
    advice = re.search(r"would help to have a better guide.*", plan.shown)[0]
    assert set(re.findall("map|compass", advice)) == lacking


@pytest.mark.parametrize(("hp", "is_warned"), [(5, True), (6, False)])
async def test_a_forced_hour_that_could_fell_someone_is_warned_of(table, hp, is_warned):
    await found(table, f"name:Mira hp:{hp}")
    card = await table.gm.run("journey start route:99")
    for _ in range(8):
        assert "could fell" not in card.shown
        card = await table.gm.press(card, "walk")
    assert ("could fell Mira" in card.shown) == is_warned


async def test_a_plan_during_a_journey_knows_its_day_and_its_empty_skins(table):
    await found(table, f"{MIRA} gear:9 rations, 2 waterskin")
    await table.gm.run("journey start route:90 desert supplies:true")
    await table.gm.run("journey go days:1")
    plan = await table.gm.run("journey plan route:90 desert supplies:true")
    assert "under way is on day 2" in plan.shown
    assert "gal water, has 0" in plan.text
