"""Supplies, exposure, getting lost, encounters and hexes, by scripted dice."""

from fractions import Fraction
from random import Random

import pytest

from bot.inputs.routes import read_route
from rules import (
    InputError,
    Journey,
    Larder,
    PlannedDays,
    Wilds,
    advance,
    after_eating,
    balance,
    change_route,
    explore,
    given_back,
    heal_traveller,
    outlook,
    party_supplies,
    plan_journey,
    set_wilds,
    travel_on,
)
from rules.overland.day.exposure import Saves
from rules.overland.hexes import days_to_explore, hours_to_cross
from tests.support.people import party_of, someone, thing, worn
from tests.support.scripted import Always, ScriptedDice
from tests.support.wilds import on, person, play, some


def held(party, key):
    members = party.members.values()
    return [sum(item.quantity for item in member.gear if item.key == key) for member in members]


def checks(events, kind):
    return [event.dc for event in events if event.kind == kind]


def test_two_people_with_ten_rations_have_four_after_three_days():
    party = party_of(person(some("trail-rations", 10)), person())
    _, party, _ = play(on("500", supplies=True), party, ["day"] * 3)
    assert held(party, "trail-rations") == [4, 0]
    assert party_supplies(party).days["rations"] == 2


def test_nothing_is_eaten_until_it_is_asked_for():
    party = party_of(person(some("trail-rations", 10)))
    assert play(on("500 desert"), party, ["day"] * 5)[1:] == (party, [])


def test_each_eats_their_own_then_the_animals_then_a_mates():
    party = party_of(
        person(some("trail-rations", 9)),
        person(some("trail-rations", 1)),
        someone(some("trail-rations", 1), animal="mule"),
    )
    left = [play(on("500", supplies=True), party, ["day"] * n)[1] for n in (1, 2, 3)]
    assert [held(fed, "trail-rations") for fed in left] == [[8, 0, 1], [7, 0, 0], [5, 0, 0]]


@pytest.mark.parametrize("holder_is_first", [True, False])
@pytest.mark.parametrize("water", [("water", 1), ("waterskin", 2)])
def test_water_goes_to_whoever_carries_it_down_to_the_last_half_gallon(water, holder_is_first):
    """On the first day the mate has water of their own."""
    holder = person(some(*water), race="halfling")
    mate = person(some("waterskin", 1), race="halfling")
    party = party_of(holder, mate) if holder_is_first else party_of(mate, holder)
    journey, _, _ = play(on("500 desert", supplies=True), party, ["camp"] * 2)
    assert journey.larder.without_water == {int(holder_is_first): 1}


@pytest.mark.parametrize(
    ("key", "big", "small"),
    [("trail-rations", {"size": "large"}, {}), ("feed", {"animal": "camel"}, {"animal": "pony"})],
)
def test_one_with_half_a_meal_does_not_take_a_mates_only_one(key, big, small):
    party = party_of(person(some(key, 1), **big), person(some(key, 1), **small))
    journey, _, _ = play(on("500 mountains", supplies=True), party, ["camp"])
    assert journey.larder.without_food == {0: 1}


def test_water_of_no_known_holder_is_still_drunk():
    party = party_of(person(some("waterskin", 2)))
    larder = Larder(skins_drunk=Fraction(1, 2), opened=Fraction(1, 2))
    journey, _, _ = play(on("500 desert", supplies=True).keeping(Larder, larder), party, ["camp"])
    assert not journey.larder.without_water
    assert party_supplies(party, journey.larder).has.water == 0


def test_eating_lightens_the_load_and_the_pace_rises():
    party = party_of(person(some("trail-rations", 34)))  # 33 lb is light at Strength 10
    assert play(on("500", supplies=True), party, ["day"] * 2)[0].at.miles == 16 + 24


@pytest.mark.parametrize(
    ("traveller", "needs"),
    [
        ({"race": "halfling"}, (1, 0, Fraction(1, 2))),
        ({"size": "large"}, (2, 0, 2)),
        ({"size": "tiny"}, (0, 0, 0)),
        ({"animal": "pony"}, (0, 1, 1)),
        ({"animal": "heavy-horse"}, (0, 1, 2)),
        ({"animal": "camel"}, (0, 2, 2)),
    ],
)
def test_needs_go_by_size(traveller, needs):
    party = party_of(someone(**traveller))
    assert party_supplies(party).needs == needs
    assert party_supplies(party, very_hot=True).needs.water == 2 * needs[2]


@pytest.mark.parametrize(
    ("route", "feed", "water"),
    [
        ("500 plains", 9, 9),
        ("500 mountains", 8, 9),
        ("500 tundra", 8, 9),
        ("500 hills dry", 9, 8),
        ("500 desert", 8, 8),
        ("500 sailing ship", 9, 9),
        ("500 sailing ship unprovisioned", 8, 8),
    ],
)
def test_where_feed_and_water_are_counted(route, feed, water):
    party = party_of(someone(some("feed", 9), some("water", 9), animal="pony", hit_points=13))
    _, party, _ = play(on(route, supplies=True), party, ["day"])
    assert (held(party, "feed"), held(party, "water")) == ([feed], [water])


def test_waterskins_are_drunk_first_and_fill_again_where_there_is_water():
    party = party_of(person(some("waterskin", 2), some("water", 1), some("trail-rations", 9)))
    route = "24 plains dry, 24 plains, 500 plains dry"
    journey, party, _ = play(on(route, supplies=True), party, ["day"] * 3)
    assert held(party, "water") == [1]
    assert held(play(journey, party, ["day"])[1], "water") == [0]


@pytest.mark.parametrize(("die", "left"), [(9, 6), (10, 7), (11, 7), (12, 8), (14, 9)])
def test_foraging_halves_the_pace_and_feeds_one_more_for_each_two_points(die, left):
    party = party_of(person(some("trail-rations", 9)), person(), person())
    start = on("500", supplies=True, forage=True)
    journey, party, _ = play(start, party, ["day"], ScriptedDice(die))
    assert (journey.at.miles, held(party, "trail-rations")[0]) == (12, left)


def test_hunger_begins_on_the_fourth_day_and_only_food_lets_it_heal():
    party = party_of(person())
    journey, _, events = play(on("500", supplies=True), party, ["day"] * 6, Always(min))
    assert checks(events, "hunger") == [10, 11, 12]
    assert journey.conditions[0].nonlethal == 3
    assert journey.conditions[0].fatigue
    assert heal_traveller(journey, party, 0, 9)[0].conditions[0].nonlethal == 3
    assert play(journey, party_of(person("trail-rations")), ["camp"])[0].conditions == {}


def test_thirst_is_checked_each_hour_after_a_day_and_constitution_hours():
    party = party_of(person(some("trail-rations", 9)))
    _, _, events = play(on("500 desert", supplies=True), party, ["day"] * 2, Always(min))
    assert checks(events, "thirst") == list(range(10, 10 + 48 - (24 + 10)))


def test_thirst_goes_on_past_a_collapse_and_turns_lethal():
    """Day 2 has 48 - (24 + 10) checks. Each deals 1, and all past 8 hit points is lethal."""
    party = party_of(person(some("trail-rations", 9), hit_points=8))
    journey, _ = advance(on("500 desert", supplies=True), party, "camp", Always(min))
    journey, step = advance(journey, party, "camp", Always(min))
    assert checks(step.events, "thirst") == list(range(10, 24))
    assert step.healed(0) == 1  # a night at level 1
    assert (journey.conditions[0].nonlethal, journey.conditions[0].lethal) == (8, 6 - 1)


def test_thirst_stops_at_death():
    """It takes 4 nonlethal, then 4 + 10 lethal."""
    party = party_of(person(some("trail-rations", 9), hit_points=4))
    journey, _, events = play(on("500 desert", supplies=True), party, ["camp"] * 3, Always(min))
    assert len(checks(events, "thirst")) == 4 + 14 + 1  # a night heals 1 on the way
    assert journey.conditions[0].dead


def test_a_stop_before_a_harmful_hour_of_the_plan_is_noted():
    journey = on("500").but(plan=(PlannedDays(first=1, last=1, forced=1),))
    _, step = travel_on(journey, party_of(person()), Always(max))
    assert step.end.clock == 8
    assert [event.kind for event in step.days[-1].events] == ["hard-hour"]


def test_a_ring_of_sustenance_or_no_constitution_removes_the_need():
    party = party_of(person(worn("ring-of-sustenance")), someone(animal="human-skeleton"))
    assert party_supplies(party).days == {}


def test_what_was_eaten_is_given_back_though_the_gear_has_changed():
    party = party_of(person(some("trail-rations", 2)))
    _, step = travel_on(on("500", supplies=True), party, Random(0))
    assert held(given_back(party_of(person("furs")), step.eaten), "trail-rations") == [1]


@pytest.mark.parametrize(
    ("degrees", "items", "fields", "saves", "bonus"),
    [
        (90, (), {}, 0, 0),
        (91, (), {}, 1, 0),
        (110, (worn("leather"),), {}, 1, -4),
        (110, ("hot-weather-outfit",), {}, 1, 2),
        (111, (), {}, 6, 0),
        (111, (), {"animal": "camel"}, 0, 0),
        (40, (), {}, 0, 0),
        (39, (), {}, 1, 0),
        (0, ("furs",), {}, 1, 2),
        (0, ("cold-weather-outfit",), {}, 0, 0),
        (0, (), {"animal": "pony"}, 0, 0),
        (-1, (), {}, 6, 0),
        (-1, ("furs",), {}, 6, 2),
        (-1, (), {"animal": "pony"}, 6, 5 + 4 + 2),  # its save, Endurance, and its coat as furs
        (-1, ("cold-weather-outfit",), {}, 1, 5),
        (-1, ("cold-weather-outfit", "furs"), {}, 1, 7),
        (-1, (worn("boots-of-the-winterlands"),), {}, 0, 0),
    ],
)
def test_the_saves_that_heat_and_cold_ask(degrees, items, fields, saves, bonus):
    asked = outlook(on("500", degrees=degrees), party_of(person(*items, **fields))).exposures
    expected = [(saves, bonus, 15)] if saves else []
    assert [(save.saves, save.bonus, save.dc) for save in asked.values()] == expected


def test_balancing_leaves_people_their_clothes_for_the_weather():
    party = party_of(person("furs", thing(30, worn=True)), someone(animal="mule"))
    assert not balance(party).transfers


def test_each_save_is_harder_and_the_harm_heals_only_in_camp():
    party = party_of(person())
    journey, _, events = play(
        on("500", degrees=95), party, ["walk"] * 3, ScriptedDice(15, 16, 16, 4)
    )
    assert (journey.at.miles, checks(events, "heat")) == (9, [17])
    assert outlook(journey, party).exposures[0].chance == Fraction(3, 20)  # an 18 or better
    assert play(journey, party, ["rest"], Always(max))[0].conditions[0].nonlethal == 4
    camped = play(journey, party, ["camp"])[0]
    assert (camped.conditions, camped.state(Saves)) == ({}, None)


@pytest.mark.parametrize(
    ("sky", "hours", "night", "miles"),
    [
        ("rain", 4, False, 24),
        ("fog", 4, False, 18),
        ("thunderstorm", 2, False, 21),
        ("windstorm", 3, False, 15),
        ("hurricane", 48, False, 0),
        ("fog", 4, True, 12),
    ],
)
def test_weather_and_the_dark_slow_or_halt(sky, hours, night, miles):
    start = on("500", sky, 60, hours, night=night)
    assert play(start, party_of(person()), ["day"])[0].at.miles == miles


def test_the_night_is_colder():
    assert outlook(on("500", degrees=100, night=True), party_of(person())).temperature == 85


@pytest.mark.parametrize(
    ("ground", "dc"),
    {
        **{"moor": 10, "hills": 10, "mountains": 12, "desert": 14, "plains": 14, "tundra": 14},
        **{"forest": 16, "jungle": 16, "swamp": 16},
    }.items(),
)
def test_the_way_can_be_lost_only_off_the_track(ground, dc):
    party = party_of(person())
    by_night = {"navigation": True, "night": True}
    assert outlook(on(f"50 {ground} trackless", **by_night), party).guidance.dc == dc
    assert outlook(on(f"50 {ground} trail", **by_night), party).guidance is None
    by_day = outlook(on(f"50 {ground} trackless", navigation=True), party).guidance
    assert (by_day is None) == (ground in {"plains", "tundra"})


def test_one_who_strayed_in_fog_must_still_find_the_way_and_has_four_more_once_it_lifts():
    party = party_of(person())
    start = on("50 plains trackless", "fog", 60, 1, navigation=True)
    journey, _, _ = play(start, party, ["walk"] * 2, ScriptedDice(1, 1, 20))
    searching = outlook(journey, party).guidance
    assert (journey.at.miles, searching.bonus, searching.dc) == (0, 4, 15 + 2 * 2)


def test_a_map_and_a_compass_help_at_sea_and_fog_hinders():
    party = party_of(person("area-map"), person("compass"))
    guiding = outlook(
        on("500 sailing ship unprovisioned", "fog", 60, 4, navigation=True), party
    ).guidance
    assert (guiding.bonus, guiding.dc) == (4 + 2 - 4, 18)


def test_a_guide_who_can_take_ten_is_never_lost():
    start = on("50 hills trackless", navigation=True)
    assert play(start, party_of(person()), ["day"], Always(min))[0].at.miles == 12


def test_lost_hours_cover_no_road_until_it_is_noticed_and_the_way_is_found():
    party = party_of(person())
    start = on("50 desert trackless", navigation=True)
    hour = Fraction(3, 2)
    journey, _, _ = play(start, party, ["walk"] * 2, ScriptedDice(14, 13, 18))
    assert (journey.at.miles, journey.astray) == (hour, hour)
    journey, _, events = play(journey, party, ["day"], ScriptedDice(18))
    assert (journey.at.miles, journey.astray, checks(events, "noticed")) == (hour, 0, [18])
    assert play(journey, party, ["walk"], ScriptedDice(18))[0].at.miles == hour
    assert play(journey, party, ["walk"], ScriptedDice(19))[0].at.miles == 2 * hour
    assert checks(play(journey, party, ["camp", "walk"], ScriptedDice(15))[2], "found") == [15]


@pytest.mark.parametrize(("faces", "miles"), [((20, 3), 9), ((21,), 24)])
def test_an_encounter_stops_the_day_at_its_hour(faces, miles):
    party = party_of(person())
    start, _ = set_wilds(on("500"), party, Wilds(encounters=20), ScriptedDice(*faces))
    assert play(start, party, ["day"])[0].at.miles == miles


def test_going_on_stops_for_the_last_days_food_and_for_arrival():
    party = party_of(person(some("trail-rations", 6)))
    assert travel_on(on("500", supplies=True), party, Random(0))[0].at.day == 6
    assert travel_on(on("500"), party, Random(0), days=3)[0].at.miles == 72
    assert travel_on(on("50", supplies=True), party, Random(0))[0].arrived_on == 3


@pytest.mark.parametrize("seed", range(5))
def test_going_on_is_the_same_as_pressing_each_day(seed):
    party = party_of(person(some("trail-rations", 30), "furs"), person("furs"))
    start = on("200 hills trackless", supplies=True, climate="cold", navigation=True, encounters=9)
    gone, step = travel_on(start, party, Random(seed))
    pressed, fed, _ = play(start, party, ["day"] * len(step.days), Random(seed))
    assert (gone, after_eating(party, step.eaten)) == (pressed, fed)


def test_a_new_route_keeps_the_day_and_the_miles():
    party = party_of(person())
    arrived = play(on("30"), party, ["day"] * 2)[0]
    journey, _ = change_route(arrived, party, read_route("100"))
    assert (journey.at.day, journey.miles) == (2, 130)
    assert play(journey, party, ["day"])[0].at.miles == 48


@pytest.mark.parametrize(
    ("speed", "hours", "days"),
    [
        (10, (Fraction(33, 2), 24), (5, 6, 8)),
        (15, (11, 16), (3, 4, 5)),
        (25, (8, 12), (2, 3, 4)),
        (30, (5, 8), (1, 2, 3)),
        (40, (4, 6), (1, 1, 2)),
        (60, (3, 5), (1, 1, 1)),
    ],
)
def test_the_times_of_a_hex(speed, hours, days):
    assert tuple(hours_to_cross(speed, ground) for ground in ("plains", "hills")) == hours
    for grounds in (("plains", "desert", "mountains"), ("moor", "jungle", "mountains")):
        assert tuple(days_to_explore(speed, ground) for ground in grounds) == days


def test_exploring_takes_days_and_their_food_and_covers_no_road():
    party = party_of(person(some("trail-rations", 9)))
    start = Journey(route=(), wilds=Wilds(supplies=True))
    journey, step = explore(start, party, "mountains", Random(0))
    assert (journey.at.day, journey.at.miles) == (4, 0)
    assert held(after_eating(party, step.eaten), "trail-rations") == [6]
    with pytest.raises(InputError, match="journey-needs-route"):
        advance(journey, party, "day", Random(0))


def test_a_plan_says_what_is_eaten_and_when_it_runs_out():
    party = party_of(person(some("trail-rations", 7)), person())
    way = plan_journey(read_route("240"), party, wilds=Wilds(supplies=True)).choices[0]
    assert way.provisions.eats.rations == 2 * (way.arrival.day - 1)
    assert way.provisions.runs_out == {"rations": 4}


def test_an_animal_does_not_notice_that_the_party_is_lost():
    party = party_of(person(), someone(animal="mule"))
    start = on("50 forest trackless", navigation=True)
    assert play(start, party, ["walk"], ScriptedDice(1, 1, 20))[0].astray > 0


def test_thirst_is_nonlethal_to_a_ridden_mount_too():
    party = party_of(person(animal="light-horse"), person(body_weight=100), mounts={1: 0})
    journey, _, _ = play(on("500 desert", supplies=True), party, ["day"] * 2, Always(min))
    assert journey.conditions[0].nonlethal > 0
    assert journey.conditions[0].lethal == 0
