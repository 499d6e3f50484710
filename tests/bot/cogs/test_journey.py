import io
import re

import pytest
from PIL import Image
from sqlalchemy import Connection

pytestmark = pytest.mark.usefixtures("company")


async def pressing(table, card, *actions):
    for action in actions:
        card = await table.gm.press(card, action)
        assert not card.refused, card
    return card


async def log_of(table):
    return (await (await table.gm.run("journey log")).files[0].read()).decode("utf-8-sig")


async def test_a_plan_names_the_safest_way_in_time_and_draws_it(table):
    plan = await table.ann.run("journey plan route:54 deadline:3")
    assert "Walk, hustle 1 h" in plan.answer
    assert "day 3" in plan.answer
    assert Image.open(io.BytesIO(await plan.files[0].read())).format == "PNG"
    assert "no rest but at night" in plan.fields["Assumptions"]


async def test_three_legs_with_a_forced_march_a_healing_a_river_and_an_undo(table):
    card = await table.gm.run(
        "journey start route:12 forest trail; 15 hills; 82 keelboat downstream drift"
    )
    assert card.answer == "**0 of 109 miles**"
    first_id, card = card.id, await pressing(table, card, *["walk"] * 8)
    assert card.answer == "**15 of 109 miles**"
    assert "DC 12**: 18.56%" in card.text

    table.dice.script(3, 5, 20, 20)
    card = await pressing(table, card, "walk")
    assert card.id == first_id
    assert "d20 (3) +0 = 3 against DC 12, **failed**: 1d6 = 5" in card.text
    assert "5 nonlethal, fatigued" in (await table.ann.run("party show")).fields["Mira"]
    healed = await table.gm.run("journey heal character:Mira amount:5")
    assert healed.answer == "Mira: 5 nonlethal, fatigued → fresh"

    card = await pressing(table, card, "camp", "day", "undo")
    assert card.answer == "**16.5 of 109 miles**"
    await table.restart()
    card = await pressing(table, card, "day", "day")
    assert "109 of 109 miles" in card.answer
    assert "Travel a day" not in card.labels

    await table.gm.run("journey end")
    log, miles = await log_of(table), 0
    for entry in re.findall(r"^\d+\..*", log, re.MULTILINE):
        covered = re.search(r"([\d.]+) miles in ", entry)
        miles += float(covered[1]) * (-1 if "Undid" in entry else 1) if covered else 0
        assert float(re.findall(r"([\d.]+) miles", entry)[-1]) == miles
    assert miles == 109
    assert "Undid" in log
    assert "failed" in log
    assert "**" not in log


async def test_a_stale_card_refreshes_itself_and_changes_nothing(table):
    stale = await table.gm.run("journey start route:100")
    for _ in range(3):
        card = await table.gm.run("journey status")
        await table.gm.press(card, "day")
    refreshed = await table.gm.press(stale, "day")
    assert refreshed.answer == "**48 of 100 miles**"


async def test_undo_goes_back_step_by_step(table):
    card = await table.gm.run("journey start route:100")
    card = await pressing(table, card, "hustle", "hustle", "undo", "walk", "undo", "undo")
    assert card.answer == "**0 of 100 miles**"
    assert "Undo" not in card.labels
    assert "fatigued" not in card.text


async def test_a_change_of_gear_alters_the_pace_from_then_on(table):
    card = await pressing(table, await table.gm.run("journey start route:100"), "day")
    await table.ann.run("gear give item:7 rations to:Bramble")
    assert (await pressing(table, card, "day")).answer == "**40 of 100 miles**"


async def test_members_may_leave_or_be_deleted_on_the_way(table):
    card = await pressing(table, await table.gm.run("journey start route:100"), "hustle", "hustle")
    await table.ann.press(await table.ann.run("character delete"), "delete")
    card = await pressing(table, card, "undo", "walk")
    assert card.answer == "**7 of 100 miles**"
    await table.gm.run("party remove character:Oswin")
    await table.gm.run("party remove character:Bramble")
    assert (await table.gm.run("journey status")).labels == ["Undo"]
    await table.gm.run("journey end")


async def test_fatigue_counts_in_a_chase_at_the_gates_until_it_is_healed(table):
    chase = "chase short quarry:Oswin pursuer:+0"
    await pressing(table, await table.gm.run("journey start route:8"), "hustle", "hustle")
    assert "42.75%" in (await table.gm.run(chase)).answer
    summary = await table.gm.run("journey end")
    assert "Oswin: 1 nonlethal" in summary.text
    assert "42.75%" in (await table.gm.run(chase)).answer
    await table.gm.press(summary, "All healed")
    assert "50%" in (await table.gm.run(chase)).answer


async def test_a_press_does_the_same_work_however_long_the_journey(table, monkeypatch):
    card = await pressing(table, await table.gm.run("journey start route:9000"), "day")
    rows, execute = [], Connection.execute

    def counting(connection, *arguments):
        result = execute(connection, *arguments)
        if not result.returns_rows:
            rows[-1].append(result.rowcount)
            return result
        kept = result.freeze()
        rows[-1].append(len(kept().all()))
        return kept()

    monkeypatch.setattr("bot.database.reused.REUSED", set())  # so that all go by SQLAlchemy
    monkeypatch.setattr(Connection, "execute", counting)
    for _ in range(30):
        rows.append([])
        card = await pressing(table, card, "day")
    assert rows[0] == rows[-1]
    assert sum(rows[0]) >= 3  # the journey read and written, and its entry


async def test_players_roll_their_own_chase_across_a_restart(table):
    card = await table.gm.run("chase long quarry:party pursuer:Orc +0 ask:true")
    table.dice.script(4)
    card = await table.ann.press(card, "Roll: Mira")
    assert "Roll: Mira" not in card.labels
    await table.restart()
    table.dice.script(9, 8, 10)
    card = await table.bob.press(card, "Roll: Oswin")
    assert "**Escaped:** Oswin · **Caught:** Mira and Bramble" in card.answer
    assert card.labels == []


async def test_the_gm_rolls_for_the_rest_and_keeps_what_was_rolled(table):
    card = await table.gm.run("chase long quarry:Orc +0 pursuer:party ask:true")
    table.dice.script(17)
    card = await table.gm.press(await table.ann.press(card, "Roll: Mira"), "rest")
    assert "Mira: d20 (17)" in card.text
    assert card.labels == []
