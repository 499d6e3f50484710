"""`/place`. The party walks 16 miles a day on a road."""

import pytest
from discord import ChannelType
from sqlalchemy import func, select

from bot.store.schema import entries
from tests.support.databases import contents
from tests.support.routes import csv, travel

pytestmark = pytest.mark.usefixtures("company")


async def test_a_road_can_be_saved_with_a_creature_to_ride(table):
    await table.gm.run("place road from:A to:B route:30 by elephant, 10 hills")
    assert "40 miles" in (await travel(table.gm, "A to B")).title


@pytest.mark.usefixtures("region")
async def test_removing_and_undoing(table):
    gm = table.gm
    await gm.run("place road from:Wolf Hill to:Ashford route:8 swamp")
    which = await gm.refusal("place remove place:Ashford to:Wolf Hill", "which-road")
    assert "#2 · 8 miles · Swamp" in which.shown
    offers = await gm.complete("place remove", "to", "wo", place="Ashford")
    assert offers == ["Wolf Hill #1", "Wolf Hill #2"]
    assert "Swamp" in (await gm.run("place remove place:Ashford to:Wolf Hill #2")).shown
    listed = await gm.run("place list")
    removed = await gm.run("place remove place:Ashford")
    assert (await gm.run("place list")).answer == "2 places · 1 road"
    await gm.press(removed, "undo")
    await table.restart()
    assert (await gm.run("place list")).shown == listed.shown


async def test_a_file_goes_in_whole_or_not_at_all_and_one_road_makes_a_small_entry(table):
    gm = table.gm
    rows = "from,to,route\n" + "".join(f"Hub,Town {n},{n} hills\n" for n in range(1, 60))
    before = await contents(table.database)
    refused = await gm.attempt("place import", file=csv(rows + "Hub,Far,9 hils"))
    assert "row 61" in refused.shown
    assert "Hills" in refused.shown
    assert await contents(table.database) == before
    await gm.run("place import", file=csv(rows))
    assert not (await gm.run("place import", file=csv(rows))).has("undo")
    roads = await gm.press(await gm.run("place list place:Hub"), "Next")
    assert "Town 13" in roads.shown
    assert "Town 2" in (await gm.press(await gm.run("place list"), "Next")).shown
    assert "beside roads" in (await gm.run("place import", file=csv("Hub,Town 1,7"))).shown
    await gm.run("place road from:Town 1 to:Town 2 route:5")
    size = select(func.sum(func.length(entries.c.edit))).filter_by(action="place road")
    async with table.database.reading() as session:
        [(characters,)] = await session.rows(size)
    assert characters < 1000


@pytest.mark.usefixtures("region")
async def test_places_complete_as_soon_as_they_are_saved_and_for_the_party_alone(table):
    ann = table.ann
    assert await ann.complete("travel", "distance", "Ashford to wo") == ["Ashford to Wolf Hill"]
    await table.gm.run("place road from:Ashford to:Woad route:hex C4 moor")
    offers = await ann.complete("journey plan", "route", "to wo")
    assert offers == ["to Woad", "to Wolf Hill"]
    assert await ann.complete("travel", "distance", "hex c") == ["hex C4"]
    assert (await ann.complete("travel", "distance", "to Cove 9, ford"))[0] == "to Cove 9, ford"
    assert await table.join("Visitor").complete("place list", "place") == []
    await ann.run("party remove")
    assert await ann.complete("place list", "place") == []


@pytest.mark.usefixtures("region")
async def test_another_party_has_its_own_map_and_scouts_a_copy(table):
    other = table.gm.at(table.guild.create_text_channel("other"))
    await other.run("party create name:Others")
    await other.refusal("travel distance:Ashford to Wolf Hill", "no-places")
    await table.gm.run("time pass duration:3 days")
    for name in ("scouts", "rivals"):
        channel = table.bot.get_channel(table.channel.id)
        await channel.create_thread(name=name, type=ChannelType.public_thread)
    threads = table.channel.threads
    scouts = table.gm.at(threads[0])
    await scouts.run("party create name:Scouts")
    assert (await scouts.run("place list")).shown == (await table.gm.run("place list")).shown
    assert (await scouts.run("time show")).answer == (await table.gm.run("time show")).answer
    await scouts.run("place remove place:Wolf Hill")
    await table.gm.run("place list place:Wolf Hill")
    rival = table.ann.at(threads[1])
    await rival.run("party create name:Rivals")
    await rival.refusal("place list place:Ashford", "no-places")


@pytest.mark.usefixtures("region")
async def test_who_may_do_what(table, assistant):
    gm = table.gm
    former = table.ann
    await former.run("party remove")
    outsiders = (former, table.manager)
    file = {"file": csv("A,B,9")}
    for_gms = [
        ("place road from:Ashford to:Cove route:9", {}),
        ("place here place:Cove", {}),
        ("place import", file),
        ("place remove place:Cove", {}),
    ]
    for line, options in for_gms:
        for person in (table.bob, *outsiders):
            await person.refusal(line, "gm-only", **options)
        await table.stranger.refusal(line, "no-party", **options)
        await assistant.press(await assistant.run(line, **options), "undo")
        await gm.run(line, **options)
    by_name = "travel distance:Ashford to Wolf Hill"
    for line in (
        "place list",
        "place list place:Ashford",
        "place export",
        "party drag what:9",
        by_name,
    ):
        for person in (gm, assistant, table.bob):
            await person.run(line)
        for person in outsiders:
            await person.refusal(line, "party-only")
        await table.stranger.refusal(line, "places-need-party" if line == by_name else "no-party")
    assert "Black Forest" not in (await travel(former, "Ashford to Black Forst 9")).shown


async def test_no_place_goes_from_under_a_stash(table):
    gm = table.gm
    saved = await gm.run("place road from:Ashford to:Mill route:30里")
    assert "0.5 km" in saved.shown
    await gm.run("stash create name:Cellar place:mill")
    assert "Cellar" in (await gm.run("place list place:Mill")).shown
    assert "30 miles" in (await travel(gm, "Ashford to cellar")).title
    await gm.refusal("place remove place:Mill", "place-has-stash")
    assert (await gm.press(saved, "undo")).refused_for("changed-since")


@pytest.mark.usefixtures("region")
async def test_removing_what_the_journey_leads_over_says_so(table):
    gm = table.gm
    await gm.run("journey start route:to Wolf Hill")
    await gm.run("journey go days:1")
    assert "journey" not in (await gm.run("place remove place:Black Forest")).shown
    road = await gm.run("place remove place:Wolf Hill to:Ashford")
    assert "leads over Ashford → Wolf Hill" in road.shown
    assert "leads over Wolf Hill" in (await gm.run("place remove place:Wolf Hill")).shown


async def test_the_time_to_a_place_is_that_of_travel_at_any_hour(table):
    journey = await table.gm.run("journey start route:A to B 40 miles")
    await table.gm.press(journey, "Hustle an hour")
    time = (await table.gm.run("place list place:B")).answer.partition(" away")[0]
    assert (await travel(table.gm, "to B")).answer.startswith(time)


@pytest.mark.parametrize(
    ("route", "miles"),
    [
        ("3 days", 72),
        ("two days' walk through forest trackless", 24),
        ("half a day by wagon", 8),
        ("徒歩3日 山岳", 54),
        ("坐船两天", 96),
        ("1 day 2 hours keelboat downstream", 48),
    ],
)
async def test_a_road_in_days_is_saved_as_the_miles_that_the_book_gives(table, route, miles):
    saved = await table.gm.run("place road from:A to:B", route=route)
    assert f"{miles} miles" in saved.shown
    assert "30 ft" in saved.shown


async def test_only_a_boat_takes_a_time_outside_the_map(table):
    await table.gm.refusal("travel distance:A to B 3 days", "leg-is-a-time")
    await table.gm.refusal("travel distance:60 miles 3 days", "leg-twice")
    await table.gm.refusal("place road from:A to:B route:60 miles, 3 days", "time-after-a-leg")
    assert "144 miles" in (await travel(table.gm, "3 days by ship")).title


async def test_a_road_that_changes_its_directions_says_so(table, words):
    road = "place road from:Karsk to:Ashford route:90 keelboat downstream one-way:true"
    assert "⚠" not in (await table.gm.run(road)).text
    back = await table.gm.run("place road from:Ashford to:Karsk route:90 keelboat upstream")
    assert words("road-now-two-way") in back.shown
    assert words("road-now-one-way") in (await table.gm.run(road)).shown
