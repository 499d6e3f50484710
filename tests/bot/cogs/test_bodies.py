"""The dead on the road: who carries them, and when they died."""

import pytest

from tests.support.routes import log_of


async def test_nobody_with_ability_damage_is_called_fresh(table, dated):
    await table.gm.run("effect add effect:strength damage 2 character:Oswin")
    card = await table.gm.run("journey start route:12")
    assert "Oswin: Strength damage 2" in card.shown
    assert "fresh" not in card.shown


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


async def test_the_log_calls_nobody_fresh_who_comes_down_with_altitude_sickness(table, company):
    card = await table.gm.run("journey start route:6 high peak; 200 road")  # six hours up there
    table.dice.script(*[1] * 6)
    for _ in range(7):
        card = await table.gm.press(card, "walk")
    log = await log_of(table.gm)
    assert "Oswin: now with ability damage" in log
    assert "fresh" not in log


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
