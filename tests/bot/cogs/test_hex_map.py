"""Labelled hexes, and the places that lie in them."""

import pytest

from tests.support.routes import travel

pytestmark = pytest.mark.usefixtures("company")


@pytest.mark.usefixtures("region")
async def test_the_way_back_over_hexes_leads_into_each_in_turn(table):
    gm = table.gm
    await gm.run("journey start route:hex B3 forest, hex B4 plains")
    await gm.run("journey go")
    assert "Plains" not in (await travel(gm, "back")).shown
    for end in ("hex B3", "b3"):
        await gm.refusal("place road from:Ashford route:9", "hex-is-no-road-end", to=end)
    assert "B3 → Ashford" in (await gm.run("journey route route:back")).shown
    assert (await gm.run("place list place:B3")).answer.startswith("Forest")


@pytest.mark.usefixtures("region")
async def test_the_way_home_leaves_out_a_round_trip_over_hexes(table):
    await table.gm.run("journey start route:hex B3 forest, hex B4 hills, hex B3")
    await table.gm.run("journey go")
    for route in ("back", "to Ashford"):
        assert "12 miles" in (await travel(table.gm, route)).title


@pytest.mark.usefixtures("region")
async def test_part_of_the_way_back_into_a_hex_the_ground_is_that_hexs(table):
    gm = table.gm
    await gm.run("journey start route:hex A1 mountains, hex A2 plains")
    await gm.run("journey go")
    await gm.press(await gm.run("journey route route:back"), "Walk an hour")
    for route in ("to Ashford", "back"):  # 11 + 12 hours, of which 3 fit in today
        trip = await travel(gm, route)
        assert "Plains" not in trip.shown
        assert "arrives on day 4 · 10:00" in trip.answer


@pytest.mark.usefixtures("region")
async def test_a_hex_that_is_being_crossed_is_the_one_explored(table):
    gm = table.gm
    journey = await gm.run("journey start route:hex D1 plains, hex D2 forest")
    await gm.press(journey, "Walk an hour")
    assert "crossing **hex D1**" in (await gm.run("place list")).shown
    await gm.run("stash create name:Cairn place:hex D1")
    await gm.run("journey explore")
    explored = await gm.run("place list place:D1")
    assert explored.answer == "Plains · explored"
    assert "Cairn" in explored.shown
    await gm.refusal("journey explore", "hex-explored-already")


async def test_a_place_lies_in_the_hex_that_its_road_ends_with(table):
    gm = table.gm
    await gm.run("place road from:Wood to:Farm route:hex F1 forest, hex F2 plains")
    await gm.run("place here place:hex F2")
    assert "hex F2 · Plains; hex F1 · Forest" in (await gm.run("place list place:Farm")).text
    assert "no hex for Wood" in (await travel(gm, "to Wood")).shown
    await gm.run("journey start route:hex G2 mountains")
    await gm.run("journey go")
    for route in ("back", "to Farm", "hex F2"):
        assert "8 hours a hex" in (await travel(gm, route)).shown
    await gm.run("journey route route:hex F2")
    await gm.run("journey go")
    assert (await gm.run("place list place:Farm")).answer == "**The party is here**"
    assert "24 miles" in (await travel(gm, "to Wood")).title
    assert "Farm" in (await gm.run("place list place:F2")).shown


async def test_from_a_hex_on_a_saved_road_a_way_follows_that_road(table):
    gm = table.gm
    await gm.run("place road from:Wood to:Farm route:hex F1 forest, hex F2 hills, hex F3 plains")
    await gm.run("place here place:Farm")
    await gm.run("journey start route:hex F2, hex F1")
    assert "hex F3" in (await gm.run("journey explore")).shown
    await gm.run("journey go")
    assert "12 miles" in (await travel(gm, "to Wood")).title
    assert "24 miles" in (await travel(gm, "to Farm")).title
    await gm.run("journey end")
    await gm.run("place here place:hex F2")
    assert "24 miles" in (await travel(gm, "to Wood")).title


async def test_a_way_to_a_hex_on_a_road_or_on_the_trail(table):
    await table.gm.run("place road from:Ashford to:Lair route:hex B3 forest, hex B4 hills, 5")
    await table.gm.run("place road from:Mill to:Ashford route:10")
    await table.gm.run("place here place:Mill")
    assert "34 miles" in (await travel(table.gm, "to hex B4")).title
    await table.gm.run("journey start route:hex F1 plains, hex F2 plains, hex F3 plains")
    await table.gm.run("journey go")
    assert "24 miles" in (await travel(table.gm, "F1へ")).title
    await table.gm.refusal("travel distance:to F3", "already-there")
    await table.gm.refusal("travel distance:to hex Z9", "hex-is-no-goal")
