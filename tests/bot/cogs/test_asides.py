"""Wounds, cures, notes and loot in the middle of a journey. The party makes 2 miles an hour."""

import pytest

pytestmark = pytest.mark.usefixtures("company")


@pytest.fixture
async def card(table, company):
    return await table.gm.run("journey start route:Ashford to Wolf Hill 100")


async def test_the_card_goes_on_once_after_wounds_cures_and_notes(table, card):
    for line in ("harm character:Mira amount:3", "heal character:Mira amount:1", "note text:Ow"):
        reply = await table.gm.run(f"journey {line}")
        assert reply.labels == ["Show the journey", "Undo"]
        assert "100 miles" not in reply.shown
    walk = card.control("walk")
    walked = await table.gm.press(card, "walk")
    assert walked.answer == "**2 of 100 miles**"
    again = await table.gm.press_id(walked, walk)
    assert again.answer == "**2 of 100 miles**"
    assert "out of date" in again.shown


async def test_undo_takes_back_only_the_step_that_its_message_shows(table, card):
    card = await table.gm.press(card, "walk")
    harmed = await table.gm.run("journey harm character:Mira amount:3 lethal:true")
    refreshed = await table.gm.press(card, "undo")
    assert refreshed.answer == "**2 of 100 miles**"
    assert "3 lethal" in refreshed.text
    undone = await table.gm.press(harmed, "undo")
    assert undone.answer == "**2 of 100 miles**"
    assert "3 lethal" not in (await table.ann.run("character show")).text


async def test_only_the_party_can_show_the_journey(table, card):
    harmed = await table.ann.run("journey harm character:Mira amount:3")
    shown = await table.ann.press(harmed, "show")
    assert shown.answer == "**0 of 100 miles**"
    assert shown.id != harmed.id
    assert (await table.manager.press(harmed, "show")).refused_for("party-only")


@pytest.mark.parametrize("on_the_road", [False, True])
async def test_one_roll_counts_for_all_who_are_named(table, on_the_road):
    if on_the_road:
        await table.gm.run("journey start route:100")
    table.dice.script(2, 5)
    harmed = await table.gm.run("journey harm character:Mira, Oswin dice:2d6+3 lethal:true")
    assert harmed.shown.count("→ 10 lethal") == 2
    assert "= **10**" in harmed.shown
    table.dice.script(6)
    healed = await table.bob.run("journey heal character:Mira dice:1d8+1")
    assert healed.answer == "Mira: 10 lethal → 3 lethal · 9 hp left"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "amount-or-dice"),
        (" amount:3 dice:1d8", "amount-or-dice"),
        (" dice:3#1d8", "dice-not-a-sum"),
        (" dice:1d20>=15", "dice-not-a-sum"),
        (" dice:2d6 lethal", "lethal-is-an-option"),
        (" dice:1d4-4", "dice-out-of-range"),
        (" dice:1d4+10000", "dice-out-of-range"),
    ],
)
async def test_dice_that_are_no_amount_are_refused(table, options, cause):
    await table.gm.refusal(f"journey harm character:Mira{options}", cause)


async def test_a_note_on_the_road_lies_between_its_places(table, card):
    await table.gm.press(card, "walk")
    await table.ann.run("log add text:A wreck")
    await table.gm.run("journey note text:A pedlar")
    found = await table.bob.run("log show about:wolf")
    assert found.fields == {"Day 1 · Ashford → Wolf Hill": "A pedlar\nA wreck"}


async def test_a_note_on_a_road_with_no_places_has_the_journeys_name(table):
    await table.gm.run("journey start route:100 name:The barrow")
    assert "The barrow" in (await table.ann.run("log add text:A wreck")).shown


async def test_loot_that_nobody_hauls_is_remarked_when_the_party_moves(table, card):
    """Fifty coins weigh a pound."""
    await table.gm.run("loot add item:500 gp")
    card = await table.gm.press(card, "rest")
    assert "loot pile" not in card.shown
    card = await table.gm.press(card, "walk")
    assert "Nobody carried the 10 lb on the loot pile" in card.shown
    await table.gm.run("loot split")
    assert "loot pile" not in (await table.gm.press(card, "walk")).shown


@pytest.mark.parametrize(
    ("typed", "lasts"),
    [
        ("scroll of mage armor", "1 hour"),
        ("wand of mage armor (CL 5)", "5 hours"),
        ("potion of bull's strength", "3 minutes"),
        ("メイジ・アーマーの巻物", "1 hour"),
        ("法师护甲卷轴", "1 hour"),
    ],
)
async def test_a_spell_from_an_item_is_at_its_caster_level(table, typed, lasts):
    """The least for a 1st-level spell is 1, and for a 2nd-level one 3."""
    await table.ann.run("character edit level:9")
    reply = await table.ann.run("effect add", effect=typed)
    assert f"Lasts **{lasts}**" in reply.shown
    assert "the item's caster level" in reply.shown


@pytest.mark.parametrize(("route", "says_the_pace"), [("100", True), ("100 sailing ship", False)])
async def test_a_collapse_changes_the_pace_only_of_a_party_that_walks(table, route, says_the_pace):
    await table.gm.run("journey start", route=route)
    harmed = await table.gm.run("journey harm character:Mira amount:13")
    assert ("**0 miles**" in harmed.shown) == says_the_pace


@pytest.mark.parametrize(("wait", "is_kept"), [("1 hour", True), ("1 day", False)])
async def test_a_second_journey_in_a_day_has_the_same_weather(table, wait, is_kept):
    """No roll for a temperate spring comes to 77 °F."""
    await table.gm.run("journey start route:100 climate:temperate")
    card = await table.gm.run("journey weather kind:calm temperature:77")
    await table.gm.press(card, "walk")
    await table.gm.run("journey end")
    await table.gm.run("time pass", duration=wait)
    assert ("77 °F" in (await table.gm.run("journey start route:100")).shown) == is_kept


async def test_a_first_birthday_begins_at_dawn(table):
    await table.ann.run("character edit age:120")
    await table.gm.run("time set date:1 Pharast 4712 08:00")
    await table.gm.run("time pass duration:until 1 Pharast 4713")
    assert "121" in (await table.ann.run("character show")).text


async def test_one_who_is_raised_on_a_mount_is_said_to_ride_it(table):
    await table.gm.run("journey harm character:Mira amount:99 lethal:true")
    await table.gm.run("party ride rider:Mira mount:Bramble")
    raised = await table.gm.press(await table.gm.run("journey heal character:Mira"), "resurrection")
    assert "Carried by Bramble" in raised.shown


@pytest.mark.parametrize("typed", ["1d4+1 Str damage", "力量伤害1d4+1", "筋力ダメージ １Ｄ４＋１"])
async def test_ability_damage_may_be_dice(table, typed):
    table.dice.script(3)
    reply = await table.bob.run("effect add character:Oswin", effect=typed)
    assert reply.title == "Effect · Strength damage 4"


@pytest.mark.parametrize(("degrees", "is_mild"), [(51, True), (95, False)])
async def test_a_cool_heat_wave_is_called_mild(table, card, degrees, is_mild):
    reply = await table.gm.run(f"journey weather kind:heat-wave temperature:{degrees}")
    assert ("only a mild one" in reply.shown) == is_mild


@pytest.mark.parametrize(("level", "needs_it"), [(1, False), (2, True), (3, False)])
async def test_a_restoration_is_foretold_before_the_raising(table, level, needs_it):
    """Raise dead's two negative levels equal the Hit Dice at level 2. Level 1 is drained."""
    await table.ann.run(f"character edit level:{level}")
    await table.gm.run("journey harm character:Mira amount:99 lethal:true")
    offer = await table.gm.run("journey heal character:Mira")
    assert ("also need a restoration" in offer.shown) == needs_it
