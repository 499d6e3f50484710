"""Stashes: their names, their places, and loot that is put by."""

import pytest

pytestmark = pytest.mark.usefixtures("company")


async def test_a_stash_is_reached_only_at_its_place(table):
    await table.ann.run("stash create name:Cellar place:Home")
    await table.ann.refusal("gear give item:3 rations to:Cellar", "stash-elsewhere")
    await table.gm.run("gear give item:3 rations to:Cellar character:Mira")
    await table.ann.refusal("stash remove name:Cellar", "stash-not-empty")
    await table.gm.run("place here place:Home")
    assert await table.ann.complete("gear take", "item", **{"from": "cellar"}) == ["Trail rations"]
    taken = await table.ann.run("gear take item:all from:Cellar")
    removed = await table.ann.run("stash remove name:Cellar")
    assert (await table.ann.press(taken, "undo")).refused_for("changed-since")
    await table.ann.press(removed, "undo")
    await table.ann.press(taken, "undo")
    assert "1.5 gp" in (await table.ann.run("stash show name:Cellar")).answer


@pytest.mark.parametrize("store", ["Cellar", "fund"])
async def test_loot_is_put_by_without_a_claim_and_stays_loot(table, store):
    await table.gm.run("stash create name:Cellar")
    await table.gm.run("loot add item:2 longsword")
    await table.ann.run("loot take item:all", character=store)
    await table.ann.run(f"gear take item:1 longsword from:{store}")
    shown = await table.gm.run("loot show")
    assert "15 gp" in shown.answer
    assert "Claimed" not in shown.text


async def test_stashes_have_names_of_their_own_and_a_limit(table):
    for name in ("fund", "戦利品", "mira"):
        await table.gm.refusal("stash create", "stash-exists", name=name)
    for number in range(20):
        await table.gm.run(f"stash create name:Box {number}")
    await table.gm.refusal("stash create name:More", "too-many-stashes")


async def test_a_stash_at_a_hex_is_reached_there_and_not_by_undo_from_afar(table):
    await table.gm.run("place road from:A to:Camp route:hex B3 forest")
    await table.gm.run("place here place:hex B3")
    assert "⚠" not in (await table.ann.run("stash create name:Cache place:hex B3")).shown
    given = await table.ann.run("gear give item:1 rations to:Cache")
    await table.gm.run("place here place:Camp")
    assert (await table.ann.press(given, "undo")).refused_for("changed-since")


async def test_an_outsider_does_not_hide_the_stash_and_a_member_is_asked_about(table):
    await table.gm.run("stash create name:Cache")
    await table.ann.run("character create name:Cache animal:pony")
    await table.ann.run("gear give item:2 rations to:Cache")
    assert "Trail rations ×2" in (await table.ann.run("stash show name:Cache")).text
    await table.ann.run("party add character:Cache")
    await table.ann.refusal("gear give item:2 rations to:Cache", "stash-or-member")
