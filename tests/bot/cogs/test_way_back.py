"""The way back, and round trips."""

import pytest

from tests.support.routes import csv, travel

pytestmark = pytest.mark.usefixtures("company")


@pytest.mark.usefixtures("region")
async def test_from_between_two_places_a_way_goes_on_or_turns_back(table):
    gm = table.gm
    await gm.refusal("travel distance:back", "no-way-come")
    await gm.run("journey start route:to Wolf Hill")
    await gm.run("journey go days:1")
    assert "16 miles" in (await travel(gm, "to Wolf Hill")).title
    assert "→ Ashford → Black Forest" in (await travel(gm, "to Black Forest")).shown
    await gm.run("journey route route:back")
    await gm.run("journey go")
    assert "**Ashford**" in (await gm.run("party show")).shown


@pytest.mark.usefixtures("region")
async def test_a_round_trip_waits_at_the_height_that_it_has_reached(table):
    await table.gm.run("place road from:Ashford to:Eyrie route:12 high pass")
    trip = await travel(table.gm, "to Eyrie, wait 2 days, back")
    assert "Ashford → Eyrie → Ashford" in trip.shown
    out = "经Black Forest到Wolf Hill，原路返回"
    assert "80 miles" in (await travel(table.gm, f"{out}Black Forest")).title
    await table.gm.refusal("travel", "back-misses-place", distance=f"{out}Eyrie")
    assert "18 miles" in (await travel(table.gm, "沿海岸大路走12英里，再走6英里森林小路")).title
    assert "80 miles" in (await travel(table.gm, "to Wolf Hill, back via Black Forest")).title
    assert "High pass" in next(line for line in trip.text.splitlines() if "Wait" in line)
    assert (await travel(table.gm, "to Wolf Hill by horse and back on foot")).shown.count(
        "horse"
    ) == 1


@pytest.mark.usefixtures("region")
async def test_back_leads_home_whatever_round_trips_have_been_made(table):
    gm = table.gm
    await gm.run("journey start route:to Wolf Hill")
    await gm.run("journey go days:1")
    for route in ("back", "to Black Forest"):
        await gm.run("journey route", route=route)
        await gm.run("journey go")
    assert "16 miles" in (await travel(gm, "back home")).title


async def test_on_the_way_home_the_party_can_turn_round_again(table):
    gm = table.gm
    await gm.run("journey start route:Ashford to Mill 48 miles, back")
    await gm.run("journey go")
    await gm.run("journey go days:2")  # the first ends at once, in camp at Mill
    assert "16 miles" in (await travel(gm, "to Mill")).title
    await gm.run("journey route route:to Mill")
    await gm.run("journey go")
    assert "48 miles" in (await travel(gm, "back")).title


async def test_a_road_that_was_given_up_can_be_taken_on_again(table):
    gm = table.gm
    await gm.run("journey start route:Ashford to Mill 16 miles, 64 forest")
    await gm.run("journey go days:3")
    await gm.run("journey route route:back")
    await gm.run("journey go days:1")
    assert "48 miles" in (await travel(gm, "to Mill")).title


@pytest.mark.usefixtures("region")
async def test_removing_the_partys_place_does_not_put_it_back_on_an_old_journey(table):
    gm = table.gm
    await gm.run("journey start route:to Wolf Hill")
    await gm.run("journey go days:1")
    await gm.run("journey end")
    assert "between" in (await gm.run("place list")).text
    await gm.run("place here place:Cove")
    assert "still there" in (await gm.run("place remove place:Cove")).shown
    assert "between" not in (await gm.run("place list")).text
    await gm.refusal("travel distance:to Wolf Hill", "party-nowhere")


async def test_the_line_of_a_long_round_trip_names_its_far_end(table):
    roads = "A,B,1\nB,C,1\nC,D,1\nD,E,1\nE,F,1\nF,G,1"
    await table.gm.run("place import", file=csv(roads))
    assert "… → G → … → B → A" in (await travel(table.gm, "A to G and back")).shown


async def test_going_home_after_a_comma_in_chinese(table):
    await table.gm.run("place road from:回龙镇 to:黑风山 route:8")
    await table.gm.run("place here place:回龙镇")
    for route in ("去黑风山，休息两天，回回龙镇", "去黑风山，回龙镇", "到黑风山然后回回龙镇"):
        assert "16 miles" in (await travel(table.gm, route)).title


@pytest.mark.usefixtures("region")
async def test_a_transport_for_a_round_trip_goes_both_ways(table):
    both_ways = (await travel(table.gm, "to Wolf Hill by horse, back by horse")).answer
    for route in ("to Wolf Hill and back by horse", "Wolf Hillまで馬で往復"):
        assert (await travel(table.gm, route)).answer == both_ways
    assert (await travel(table.gm, "to Wolf Hill, back by horse")).answer != both_ways


@pytest.mark.usefixtures("region")
async def test_back_from_home_ends_at_the_turn_and_is_refused_after_a_loop(table):
    gm = table.gm
    await gm.run("place road from:Wolf Hill to:Cove route:2, 3 hills, 3")
    await gm.run("journey start route:to Cove via Black Forest; to Ashford")
    for _ in range(3):
        await gm.run("journey go")
    assert "40 miles" in (await travel(gm, "back")).title
    await gm.run("journey route route:to Wolf Hill via Black Forest; to Ashford")
    for _ in range(3):
        await gm.run("journey go")
    await gm.refusal("travel distance:back", "back-round-a-loop")


@pytest.mark.usefixtures("region")
async def test_back_says_if_it_is_not_the_fastest_and_takes_no_road_that_is_gone(table):
    gm = table.gm
    assert "fastest" not in (await travel(gm, "to Wolf Hill and back")).text
    await gm.run("journey start route:to Wolf Hill via Black Forest; hex C4 forest")
    for _ in range(3):
        await gm.run("journey go")
    assert "the party is at C4" in (await travel(gm, "Ashford to Wolf Hill")).shown
    retraced = await travel(gm, "back")
    assert "60 miles" in retraced.title
    assert "“to Ashford” finds the fastest" in retraced.text
    await gm.run("place remove place:Black Forest to:Wolf Hill")
    assert "44 miles" in (await travel(gm, "back")).title


@pytest.mark.usefixtures("region")
async def test_back_from_home_takes_no_road_that_is_gone(table):
    gm = table.gm
    await gm.run("journey start route:to Wolf Hill, back")
    for _ in range(2):
        await gm.run("journey go")
    await gm.run("place remove place:Ashford to:Wolf Hill")
    assert "48 miles" in (await travel(gm, "back")).title


async def test_the_way_back_from_a_hex_does_not_seem_to_start_in_the_next(table, company):
    await table.gm.run("place here place:Ashford")
    await table.gm.run("journey start", route="hex C4 plains, hex D4 plains")
    await table.gm.run("journey go")
    assert "→ C4 → Ashford" in (await table.gm.run("journey route route:back")).shown
