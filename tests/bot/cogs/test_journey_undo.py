"""A journey's *Undo* gives back exactly what was eaten, or refuses."""

import pytest

from tests.support.stored import lasting

pytestmark = pytest.mark.usefixtures("no_work_while_held")


@pytest.fixture
async def travelled(table):
    """The card after four days. Each set out with ten rations, and Tor's four were in a sack."""
    await table.gm.run("party create name:Lanterns")
    await table.ann.run("character create name:Mira strength:18 gear:10 rations")
    await table.bob.run("character create name:Tor strength:18 gear:sack")
    await table.bob.run("gear add item:4 rations (2 gp each) container:sack")
    for player in (table.ann, table.bob):
        await player.run("party add")
    await table.gm.run("journey start route:500 supplies:true")
    before = await lasting(table)
    (export,) = (await table.ann.run("character export")).files
    return before, await export.read(), await table.gm.run("journey go days:4")


async def test_it_all_comes_back_as_it_was_whatever_else_has_come(table, travelled):
    before, _, card = travelled
    for player in (table.ann, table.bob):
        await player.run("gear add item:rope")
    assert not (await table.gm.press(card, "undo")).refused
    for player in (table.ann, table.bob):
        await player.run("gear remove item:rope")
    after = await lasting(table)
    assert (after["characters"], after["parties"]) == (before["characters"], before["parties"])


@pytest.mark.parametrize(
    "lines", [["party remove"], ["gear remove item:sack", "gear add item:idol weight:2"]]
)
async def test_it_is_refused_once_their_place_has_gone(table, travelled, lines):
    *_, card = travelled
    for line in lines:
        await table.bob.run(line)
    before = await lasting(table)
    assert (await table.gm.press(card, "undo")).refused_for("sheet-changed-since")
    assert await lasting(table) == before


async def test_it_is_refused_once_an_earlier_export_has_brought_them_back(table, travelled):
    _, export, card = travelled
    await table.ann.press(
        await table.ann.run("character import", file=("mira.json", export)), "save"
    )
    assert (await table.gm.press(card, "undo")).refused_for("sheet-changed-since")
    assert "10 lb" in (await table.ann.run("gear list")).answer
