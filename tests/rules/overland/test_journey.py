from fractions import Fraction
from random import Random

import pytest

from rules import (
    Condition,
    Fatigue,
    InputError,
    Leg,
    advance,
    harm_traveller,
    heal_traveller,
    outlook,
    plan_journey,
    start_journey,
    travel,
)
from tests.support.people import party_of, someone, thing
from tests.support.scripted import Always, ScriptedDice

ROAD = (Leg(miles=1000),)
WALKER = party_of(someone(hit_points=8))
FULL_DAY = ["walk"] * 8


def play(party, actions, *faces, route=ROAD, journey=None, rng=None):
    journey = journey or start_journey(route, party)
    rng = rng or ScriptedDice(*faces)
    for action in actions:
        journey, _ = advance(journey, party, action, rng)
    return journey


def test_a_day_crosses_into_the_next_leg():
    route = (Leg(miles=12), Leg(miles=50, terrain="hills", road="trackless"))
    at = play(WALKER, ["day"], route=route).at
    assert (at.miles, at.day) == (12 + 4 * Fraction(3, 2), 2)


def test_a_day_covers_only_what_is_left_of_it():
    assert play(WALKER, ["hustle", "walk", "day"]).at.miles == 27


def test_the_ninth_hour_is_a_forced_march():
    assert outlook(play(WALKER, FULL_DAY[1:]), WALKER).dc is None
    ahead = outlook(play(WALKER, FULL_DAY), WALKER)
    assert (ahead.dc, ahead.chance_all_pass) == (12, Fraction(9, 20))


def test_fatigue_can_slow_the_party_and_healing_ends_it():
    party = party_of(someone(thing(30), hit_points=8))
    tired = play(party, ["hustle", "hustle", "walk"])
    assert tired.at.miles == 6 + 6 + 2
    healed, _ = heal_traveller(tired, party, 0, 1)
    assert play(party, ["walk"], journey=healed).at.miles == 14 + 3


def test_a_mount_takes_lethal_damage_and_its_rider_none():
    party = party_of(someone(animal="light-horse"), someone(body_weight=100), mounts={1: 0})
    journey = play(party, [*FULL_DAY, "walk"], 5)
    assert journey.conditions == {0: Condition(lethal=5, fatigue=Fatigue.FATIGUED)}
    assert play(party, ["camp"], journey=journey).conditions == {0: Condition(lethal=3)}


def test_a_collapse_stops_the_party_until_rest_or_a_lift():
    party = party_of(someone(hit_points=5, body_weight=40), someone(strength=20, constitution=40))
    fallen = play(party, [*FULL_DAY, "walk"], 1, 6, 1)
    with pytest.raises(InputError, match="halted-collapsed"):
        play(party, ["walk"], journey=fallen)
    assert play(party, ["rest", "walk"], 20, 20, journey=fallen).at.miles == 30
    assert play(party.riding(0, 1), ["walk"], 20, journey=fallen).at.miles == 30


def test_camp_heals_a_point_a_level_an_hour_and_frees_an_hour_of_hustling():
    party = party_of(someone(hit_points=30))
    morning = play(party, [*["hustle"] * 5, "camp", "hustle"])
    assert morning.conditions == {0: Condition(nonlethal=15 - 8, hustled=1)}


def test_a_river_day_drifts_through_the_night():
    river = (Leg(miles=500, transport="keelboat", current=3, drift=True),)
    assert play(WALKER, ["day"], route=river).at.miles == 82


def test_a_member_may_leave_on_the_way():
    two = party_of(someone(hit_points=8), someone(hit_points=8, speed=20))
    journey = play(WALKER, ["day"], journey=play(two, ["hustle", "hustle"]))
    assert (journey.at.miles, journey.conditions) == (8 + 18, {})


def test_the_state_does_not_grow_with_the_days():
    road = (Leg(miles=100_000, terrain="hills"),)
    early, late = (play(WALKER, ["day"] * days, route=road) for days in (10, 1000))
    assert len(late.model_dump_json()) - len(early.model_dump_json()) < 10


@pytest.mark.parametrize("seed", range(25))
def test_live_journeys_plans_and_travel_keep_one_clock(seed):
    rng = Random(seed)
    kinds = [{}, {"terrain": "jungle"}, {"transport": "galley"}]
    kinds += [{"transport": "raft", "current": 3, "drift": drift} for drift in (False, True)]
    route = tuple(Leg(miles=rng.randint(1, 90), **rng.choice(kinds)) for _ in range(3))
    journey = start_journey(route, WALKER)
    while not journey.arrived:
        journey, _ = advance(journey, WALKER, "day", Always(min))
    assert plan_journey(route, WALKER).ways[0].arrival == travel(route).arrival
    assert journey.at.day == travel(route).arrival.day


def pushing(plan, hours):
    return next(way for way in plan.ways if way.extra == hours)


def test_a_days_odds_match_seeded_runs_of_the_live_journey():
    party = party_of(someone(hit_points=7, constitution=14), someone(animal="pony"))
    way = pushing(plan_journey([Leg(miles=30)], party), 2)
    runs = 1500
    rng = Random(7)
    evening = play(party, FULL_DAY)
    ends = [play(party, ["walk"] * 2, journey=evening, rng=rng) for _ in range(runs)]
    fresh = sum(not end.conditions for end in ends) / runs
    fallen = sum(outlook(end, party).halt is not None for end in ends) / runs
    for seen, chance in ((fresh, way.chance_fresh), (fallen, way.chance_collapse)):
        assert seen == pytest.approx(chance, abs=3 * (chance * (1 - chance) / runs) ** 0.5)
    assert way.most_at_risk == 0


def test_days_multiply_their_odds():
    way = pushing(plan_journey([Leg(miles=81)], WALKER), 1)
    assert (way.arrival.day, way.chance_fresh) == (3, pytest.approx(0.45**3))


def test_a_long_plan_never_calls_a_chance_certain():
    assert 0 < pushing(plan_journey([Leg(miles=100_000)], WALKER), 2).chance_collapse < 1


def test_the_safest_way_that_meets_the_deadline():
    giant = party_of(someone(hit_points=8, body_weight=1000))  # too heavy for any horse
    assert plan_journey([Leg(miles=48)], giant, deadline=2).safest.hustle == 0
    assert plan_journey([Leg(miles=54)], giant, deadline=2).safest.hustle == 1
    assert plan_journey([Leg(miles=60)], giant, deadline=2).safest.chance_collapse == 0
    assert plan_journey([Leg(miles=90)], giant, deadline=2).safest.chance_collapse > 0.5
    assert plan_journey([Leg(miles=150)], giant, deadline=2).safest is None


def test_a_plan_warns_when_fatigue_would_slow_someone():
    party = party_of(someone(thing(30)), someone(thing(26)))
    assert plan_journey([Leg(miles=100)], party).slowed == {0: 20}


def harmed(party, amount, *, lethal):
    return harm_traveller(start_journey(ROAD, party), party, 0, amount, lethal=lethal)[0]


def test_an_hour_of_rest_heals_a_point_of_nonlethal_damage_for_each_level():
    party = party_of(someone(hit_points=30, level=3))
    rested = play(party, ["rest"], journey=harmed(party, 10, lethal=False))
    assert rested.conditions[0].nonlethal == 7


@pytest.mark.parametrize(("damage", "left"), [(17, 12), (18, 18)])
def test_magic_heals_wounds_until_they_kill(damage, left):
    """With 8 hit points and Constitution 10, death comes at 18."""
    healed, _ = heal_traveller(harmed(WALKER, damage, lethal=True), WALKER, 0, 5)
    assert healed.conditions[0].lethal == left


def test_a_rest_eases_exhaustion_to_fatigue():
    party = party_of(someone(hit_points=30))
    spent = Condition(nonlethal=5, fatigue=Fatigue.EXHAUSTED)
    journey = start_journey(ROAD, party).but(conditions={0: spent})
    assert play(party, ["rest"], journey=journey).conditions[0].fatigue == Fatigue.FATIGUED
