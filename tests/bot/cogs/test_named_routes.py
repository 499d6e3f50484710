"""Routes by name. The party walks 16 miles a day on a road."""

import pytest

from tests.support.routes import csv, travel

pytestmark = pytest.mark.usefixtures("company")


# The way by name, with a via, a new road, the way back, a new hex and a known one.
ROUTES = {
    "en": (
        *("Ashford to Wolf Hill", "to Wolf Hill via Black Forest"),
        *("Ashford to Cove 16 miles road", "back", "hex B3 forest", "hex B3"),
    ),
    "ja": (
        *("AshfordからWolf Hillまで", "Black Forest経由でWolf Hillへ"),
        *("AshfordからCoveまで 16マイル 道", "戻る", "ヘクスB3 森林", "ヘクスB3"),
    ),
    "zh-CN": (
        *("从Ashford到Wolf Hill", "经Black Forest到Wolf Hill"),
        *("Ashford到Cove 16英里 道路", "返回", "六角格B3 森林", "六角格B3"),
    ),
}


@pytest.mark.usefixtures("region")
async def test_each_form_of_route(table, words):
    gm = table.gm
    direct, via, new_road, back, new_hex, known_hex = ROUTES[words.language]
    assert words.duration(0, 2) in (await travel(table.ann, direct)).answer
    detour = await travel(table.ann, via)
    assert words.duration(0, 3) in detour.answer
    assert "Ashford → Black Forest → Wolf Hill" in detour.shown
    await travel(gm, new_road)
    await gm.refusal("place list place:Cove", "unknown-place")
    await gm.run("journey start", route=new_road)
    await gm.run("journey go")
    assert (await gm.run("place list place:Cove")).answer == words("party-is-here")
    await gm.run("journey end")
    assert "Cove → Ashford" in (await travel(gm, back)).shown
    await gm.refusal("travel", "hex-needs-terrain", distance=known_hex)
    await gm.run("journey start", route=new_hex)
    assert words.name("terrain", "forest") in (await travel(gm, known_hex)).shown
    assert words("hex-unexplored") in (await gm.run("place list place:B3")).answer
    await gm.run("journey go")
    await gm.run("journey explore terrain:forest")
    assert (await gm.run("place list place:B3")).answer.endswith(f"· {words('hex-explored')}")


async def test_a_wagon_takes_the_highway_and_walkers_the_trail(table):
    await table.gm.run("place road from:A to:B route:30 forest highway")
    await table.gm.run("place road from:A to:B route:24 forest trail")
    assert "24 miles" in (await travel(table.gm, "A to B")).title
    assert "30 miles" in (await travel(table.gm, "A to B by wagon")).title
    assert "30 miles" in (await travel(table.gm, "A to B #1")).title
    await table.gm.refusal("travel distance:A to B without the wagon", "unread-after-place")
    await table.bob.run("gear add item:cart character:Bramble")
    assert "30 miles" in (await travel(table.gm, "A to B")).title
    assert "wagon comes along" in (await travel(table.gm, "A to B on foot")).shown


async def test_a_river_runs_the_other_way_back_unless_it_is_one_way(table):
    gm = table.gm
    await gm.run("place road from:A to:B route:40 keelboat downstream")
    assert "Upstream" in (await travel(gm, "B to A")).shown
    await gm.run("place road from:A to:B route:40 keelboat downstream one-way:true")
    await gm.run("place road from:Spring to:A route:沼地の道なき道を5マイル、高山山口3英里")
    await gm.run("place road from:B to:Port route:5")
    assert "A → B is" in (await gm.refusal("travel distance:Port to Spring", "only-one-way")).shown
    await gm.run("journey start route:A to B")
    await gm.run("journey go")
    await gm.refusal("journey route route:back", "only-one-way")
    await gm.run("place road from:B to:A route:48")
    assert "48 miles" in (await travel(gm, "back")).title


@pytest.mark.usefixtures("region")
async def test_bad_routes_say_why(table):
    gm = table.gm
    await gm.run("place road from:Isle to:Reef route:9 rowboat")
    assert "Wolf Hill" in (await gm.refusal("travel distance:to Wolf Hil", "unknown-place")).shown
    assert "“black” is taken as Black Forest" in (await travel(gm, "to black")).shown
    await gm.refusal("travel distance:to Blac", "unknown-place")
    await gm.refusal("travel distance:to Reef", "no-way")
    await gm.refusal("travel distance:to Ashford", "already-there")
    await gm.refusal("travel distance:to Wolf Hill; Isle to Reef", "route-has-gap")
    await gm.refusal("place road from:Isle to:ISLE route:9", "road-to-itself")
    assert "Did you mean: Ashford?" in (await gm.run("place here place:Ashfrod")).shown


@pytest.mark.usefixtures("region")
async def test_legs_after_a_place_that_can_be_reached_are_said_to_be_a_new_road(table):
    assert "read as a new road" in (await travel(table.gm, "to Wolf Hill 10 hills")).shown
    assert "42 miles" in (await travel(table.gm, "to Wolf Hill, 10 hills")).title
    assert "new" not in (await travel(table.gm, "to Wolf Hill 32 highway")).shown
    await table.gm.refusal("travel distance:to hex B3", "hex-is-no-goal")


@pytest.mark.usefixtures("region")
async def test_a_crossing_between_places_counts_once_and_miles_are_a_side_trip(table):
    crossing = await travel(table.gm, "to Black Forest, ford, to Wolf Hill")
    assert crossing.answer.startswith("**3 days 1 hour")
    assert "goes back" not in crossing.shown
    side_trip = await travel(table.gm, "to Black Forest, 4, to Wolf Hill")
    assert "56 miles" in side_trip.title
    assert "goes back to Black Forest" in side_trip.shown
    await table.gm.run("journey start route:to Black Forest, ford, to Wolf Hill")
    await table.gm.run("journey go")
    assert "1 hour waiting or crossing" in (await table.gm.run("journey go")).text
    home = await travel(table.gm, "back")
    assert "48 miles" in home.title
    assert home.answer.startswith("**3 days 1 hour")


@pytest.mark.usefixtures("region")
async def test_a_place_named_like_a_crossing_is_never_passed_over_in_silence(table):
    await table.gm.run("place road from:Wolf Hill to:Ford route:4")
    assert "36 miles" in (await travel(table.gm, "to Wolf Hill, Ford")).title
    crossing = await travel(table.gm, "to Wolf Hill, ford")
    assert "32 miles" in crossing.title
    assert "“to Ford”" in crossing.shown


@pytest.mark.usefixtures("region")
async def test_li_in_a_name_is_no_unit(table):
    await table.gm.run("place road from:Ashford to:十里坡 route:4")
    there_and_back = await travel(table.gm, "从Ashford到十里坡再回来")
    assert "8 miles" in there_and_back.title
    assert "⚠" not in there_and_back.shown


@pytest.mark.parametrize("water", ["sea", "河流", "川"])
async def test_water_needs_a_boat(table, water):
    gm = table.gm
    file = csv(f"from,to,miles,terrain\nA,B,30,{water}")
    assert "name the boat" in (await gm.attempt("place import", file=file)).shown
    await gm.refusal("place road from:B to:C", "water-needs-boat", route=f"9 {water}")
    await gm.refusal("travel", "water-needs-boat", distance=f"50 {water} horse")
    assert (await travel(gm, f"50 {water} keelboat")).answer.startswith("**5 days")
    assert (await travel(gm, f"50 {water}", transport="keelboat")).answer.startswith("**5 days")
    assert (await travel(gm, f"32 along {water}")).answer.startswith("**2 days")


async def test_a_way_is_one_that_its_transport_can_go(table):
    gm = table.gm
    await gm.run("place road from:A to:B route:40 keelboat downstream")
    await gm.run("place road from:A to:B route:64")
    await gm.run("place road from:B to:Isle route:9 rowboat")
    await gm.run("place road from:B to:Mill route:16 horse")
    for route in ("A to B", "A to B by boat", "A to B by raft", "A to B by broom"):
        assert "40 miles" in (await travel(gm, route)).title
    assert "Raft" in (await travel(gm, "A to B by raft")).shown
    for route in ("A to B on foot", "A to B by wagon", "马车从A到B", "陸路でAからBまで"):
        by_land = await travel(gm, route)
        assert "64 miles" in by_land.title
        assert "⚠" not in by_land.shown
    assert "64 miles" in (await travel(gm, "A to B", transport="horse")).title
    assert "104 miles" in (await travel(gm, "A to B, back on foot")).title
    assert (await travel(gm, "B to Mill on foot")).answer.startswith("**1 day")
    partly = await travel(gm, "A to Isle by wagon")
    assert "73 miles" in partly.title
    assert "Not all of this way" in partly.shown
    await gm.refusal("travel distance:B to Mill by boat", "boat-on-saved-road")
    await gm.refusal("travel distance:B to Mill swimming", "boat-on-saved-road")
    await gm.refusal("travel distance:B to Isle by ferry", "crossing-is-no-way")


@pytest.mark.usefixtures("region")
async def test_a_way_keeps_clear_of_places_and_grounds(table):
    gm = table.gm
    await gm.run("place road from:Ashford to:Col route:4 high pass")
    await gm.run("place road from:Col to:Wolf Hill route:4 high pass")
    assert "8 miles" in (await travel(gm, "to Wolf Hill")).title
    for avoided in ("Col", "the mountains", "high passes"):
        assert "32 miles" in (await travel(gm, f"to Wolf Hill avoiding {avoided}")).title
    assert "40 miles" in (await travel(gm, "to Wolf Hill, back avoiding Col")).title
    await gm.refusal("travel distance:to Col avoiding mountains", "cannot-avoid")
    await gm.refusal("travel distance:to Wolf Hill avoiding Cole", "unknown-place")
    await gm.refusal("travel distance:to Cove 9 hills, avoiding hills", "route-crosses-avoided")


@pytest.mark.usefixtures("region")
async def test_snow_lies_on_a_saved_road_for_one_journey(table):
    gm = table.gm
    await gm.run("place road from:Ashford to:Deep Snow route:1")
    assert (await travel(gm, "to Wolf Hill in snow")).answer.startswith("**4 days")
    assert (await travel(gm, "to Wolf Hill, deep snow")).answer.startswith("**8 days")
    await gm.run("place road from:Ashford to:Wolf Hill route:30 keelboat")
    assert "Keelboat" in (await travel(gm, "to Wolf Hill in snow")).shown
    await gm.run("journey start route:to Cove 16 miles, in snow")
    assert (await travel(gm, "to Cove")).answer.startswith("**1 day")


@pytest.mark.usefixtures("region")
async def test_a_wait_at_a_place_is_put_where_the_route_passes_it(table):
    gm = table.gm
    await gm.run("journey start route:to Wolf Hill via Black Forest, wait 2 days at Black Forest")
    await gm.run("journey go days:3")
    assert "**Black Forest**" in (await gm.run("place list")).shown
    await gm.refusal("travel distance:to Wolf Hill, rest 1 day in Ashford", "wait-is-off-the-way")
    assert (await travel(gm, "rest 1 day in Black Forest, to Wolf Hill")).answer.startswith("**3 d")


async def test_a_wait_on_the_road_is_on_its_ground(table):
    await table.gm.run("journey start route:A to B 40 high pass")
    await table.gm.run("journey go days:1")
    assert "High pass" in (await table.gm.run("journey route route:wait 2 days")).text


@pytest.mark.usefixtures("region")
async def test_a_place_is_as_low_as_the_lowest_of_its_roads(table):
    await table.gm.run("place road from:Ashford to:Col route:4 high pass")
    await table.gm.run("place road from:Col to:Wolf Hill route:4 high pass")
    waits = {"to Wolf Hill, wait 1 day": False, "to Wolf Hill, wait 1 day at Col": True}
    for route, is_high in waits.items():
        assert ("Wait · High pass" in (await travel(table.gm, route)).text) == is_high
    assert "Not used" in (await travel(table.gm, "to Col, wait 1 day", terrain="forest")).shown


async def test_fliers_stop_at_no_ford(table):
    await table.gm.run("place road from:A to:B route:ford, 64, ferry")
    flown = await travel(table.gm, "A to B by broom", speed="30")
    assert "A → B" in flown.shown
    assert "Ford" not in flown.text
    assert "Ford" in (await travel(table.gm, "A to B by horse")).text


@pytest.mark.usefixtures("region")
async def test_a_count_of_mounts_is_never_read_as_miles(table):
    for count in (", 3 wagons", ", 2 horses, back", " with 2 horses", ", 1 wagon"):
        await table.gm.refusal("travel", "count-is-no-distance", distance=f"to Wolf Hill{count}")
    for leg in ("3 miles horses", "3 horse", "3 hills"):
        assert "35 miles" in (await travel(table.gm, f"to Wolf Hill, {leg}")).title


async def test_a_glacier_or_a_height_above_the_sea_is_no_water(table):
    for route in ("冰川10英里", "氷河10マイル", "海拔3000米山口10英里", "海拔500米10英里"):
        assert "10 miles" in (await travel(table.gm, route)).title


@pytest.mark.usefixtures("region")
async def test_a_journey_halts_at_the_places_that_were_named(table):
    gm = table.gm
    await gm.run("place road from:Wolf Hill to:Cove route:8")
    await gm.run("journey start route:to Cove via Black Forest")
    for place in ("Black Forest", "Cove"):
        await gm.run("journey go")
        assert f"at **{place}**" in (await gm.run("place list")).shown


async def test_a_wait_after_a_voyage_is_not_on_the_pass_before_it(table):
    trip = await travel(table.gm, "1 high pass; 96 sailing ship; 翌朝まで待つ")
    assert "until dawn" in trip.text
    assert "Wait · High pass" not in trip.text
    await table.gm.refusal("travel distance:24 hills at night", "night-is-no-leg")


@pytest.mark.parametrize("summit", ["Eagle Pass", "Highgate"])
@pytest.mark.parametrize(
    ("route", "miles"),
    [
        *(("to Karsk over the pass", 80), ("峠を越えてKarskへ", 80), ("翻过山口去Karsk", 80)),
        *(("to Karsk avoiding the pass", 50), ("to Karsk without the pass", 50)),
        ("to Karsk, back over the pass", 130),
        ("to Karsk via the pass, back over the pass", 160),
    ],
)
async def test_the_pass_needs_no_name(table, summit, route, miles):
    await table.gm.run(f"place road from:Ashford to:{summit} route:30, 10 high pass")
    await table.gm.run(f"place road from:{summit} to:Karsk route:40")
    await table.gm.run("place road from:Ashford to:Karsk route:50")
    await table.gm.run("place here place:Ashford")
    assert f"Travel · {miles} miles" in (await travel(table.gm, route)).title


async def test_a_long_route_keeps_its_hard_legs_in_view(table):
    legs = "10 highway, 10 hills, 10 forest, 10, 10 hills, 10 high pass, 10 mountains deep snow, 10"
    shown = (await travel(table.gm, legs)).shown
    assert "High pass" in shown
    assert "Deep snow" in shown


async def test_a_name_without_spaces_goes_by_its_ending(table):
    await table.gm.run("place road from:汐見村 to:沈み鐘の修道院 route:9")
    assert "9 miles" in (await travel(table.gm, "汐見村から修道院まで")).title
    await table.gm.refusal("travel distance:汐見村から沈み鐘まで", "unknown-place")


async def test_a_journey_halts_in_port_both_ways(table):
    await table.gm.run("place road from:Ashford to:Port route:16")
    await table.gm.run("place road from:Port to:Isle route:96 sailing ship")
    await table.gm.run("place here place:Ashford")
    for route, miles in (("to Isle", 16), ("back", 96)):
        await table.gm.run("journey start", route=route)
        assert (await table.gm.run("journey go")).answer.startswith(f"**{miles} of 112 miles**")
        assert "arrived" in (await table.gm.run("journey go")).answer
        await table.gm.run("journey end")
