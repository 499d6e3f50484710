"""Wounds and death stay with a character, on the road and off it."""

import pytest

pytestmark = pytest.mark.usefixtures("company", "no_work_while_held")


async def sheet(table, name):
    return (await table.gm.run("character show", character=name)).text


@pytest.fixture
async def summary(table, company):
    """Mira has 12 hit points and Constitution 10, so 22 kill her."""
    await table.gm.run("journey start route:100")
    await table.gm.run("journey harm character:Mira amount:22 lethal:true")
    await table.gm.run("journey harm character:Oswin amount:7 lethal:true")
    return await table.gm.run("journey end")


async def test_the_dead_stay_dead_and_the_hurt_stay_hurt(table, summary):
    assert "dead" in await sheet(table, "Mira")
    await table.gm.run("party ride rider:Mira mount:Bramble")
    card = await table.gm.run("journey start route:100")
    assert "dead" in card.text
    assert "7 lethal" in card.text


async def test_wounds_go_with_a_character_who_leaves(table, summary):
    await table.bob.run("party remove character:Oswin")
    assert "7 lethal" in (await table.bob.run("character show")).text


async def test_healing_and_harm_need_no_journey(table, summary):
    healed = await table.gm.run("journey heal character:Oswin amount:5")
    assert healed.answer == "Oswin: 7 lethal → 2 lethal"
    await table.gm.press(healed, "undo")
    harmed = await table.gm.run("journey harm character:Oswin amount:1 lethal:true")
    assert harmed.answer == "Oswin: 7 lethal → 8 lethal"
    await table.bob.refusal("journey heal character:Oswin amount:5", "gm-only")


async def test_all_healed_is_for_the_gm_and_the_living(table, summary):
    assert (await table.bob.press(summary, "All healed")).refused_for("gm-only")
    healed = await table.gm.press(summary, "All healed")
    assert "lethal" not in await sheet(table, "Oswin")
    assert "dead" in await sheet(table, "Mira")
    await table.gm.press(healed, "undo")
    assert "7 lethal" in await sheet(table, "Oswin")


async def test_all_healed_does_nothing_once_the_party_has_set_out_again(table, summary):
    await table.gm.run("party remove character:Mira")
    await table.gm.run("journey start route:100")
    assert (await table.gm.press(summary, "All healed")).refused_for("expired")
    await table.gm.run("journey end")
    assert (await table.gm.press(summary, "All healed")).refused_for("expired")


async def test_healing_the_dead_asks_first(table, summary, words):
    question = await table.gm.run("journey heal character:Mira amount:50")
    assert words("status-dead") in await sheet(table, "Mira")
    assert (await table.ann.press(question, "raise")).refused_for("gm-only")
    raise_id = question.control("raise")
    raised = await table.gm.press(question, "raise")
    assert words("status-dead") not in await sheet(table, "Mira")
    assert (await table.gm.press_id(raised, raise_id)).refused_for("expired")


async def test_years_heal_all_but_death(table, summary):
    await table.gm.run("party age years:1")
    assert "lethal" not in await sheet(table, "Oswin")
    assert "dead" in await sheet(table, "Mira")


async def test_more_hit_points_raise_nobody(table, summary):
    await table.ann.run("character edit hp:50 constitution:18")
    await table.gm.run("party age years:1")
    assert "dead" in await sheet(table, "Mira")
