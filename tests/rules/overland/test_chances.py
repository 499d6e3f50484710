"""A plan's chances, held to live journeys with real dice, and its ranking held to those chances."""

from math import sqrt
from random import Random

import pytest

from bot.inputs.routes import read_route
from rules import (
    Leg,
    Target,
    Wilds,
    advance,
    after_step,
    outlook,
    plan_journey,
    set_wilds,
    travel,
    travel_on,
)
from tests.support.people import party_of, someone, thing
from tests.support.wilds import some

GROUND = [
    {},
    {"terrain": "hills"},
    {"terrain": "forest", "road": "trackless"},
    {"terrain": "desert"},
    {"transport": "keelboat", "current": 3},
]
QUICK_CASES = (1, 10, 13)


def generated(seed):
    """A party, a route and a deadline that its steady pace just meets, or just misses."""
    rng = Random(seed)
    members = [
        someone(
            thing(rng.choice([5, 22, 28])),
            some("trail-rations", rng.randint(2, 6)),
            some("water", rng.randint(1, 3)),
            hit_points=rng.randint(8, 25),
            level=rng.randint(1, 3),
            body_weight=rng.choice([150, 1000]),  # the heavier can hire no horse
            constitution=rng.randint(8, 16),
            totals={Target.SURVIVAL: rng.randint(0, 7)},
        )
        for _ in range(rng.randint(1, 3))
    ]
    party = party_of(*members)
    route = tuple(Leg(miles=rng.randint(12, 30), **rng.choice(GROUND)) for _ in range(2))
    wilds = Wilds(
        supplies=rng.random() < 0.4,
        climate=rng.choice([None, None, "temperate", "desert", "cold"]),
        navigation=rng.random() < 0.4,
    )
    steady = plan_journey(route, party, steps=0, runs=0).ways[0].arrival.day
    return party, route, max(steady - rng.randint(0, 1), 1), wilds


def arrives_in_play(plan, way, party, rng):
    """The GM presses *Travel on* or *Travel a day*, either one, and *Camp* when halted."""
    journey, _ = set_wilds(plan.journey_by(way), party, plan.wilds, rng)
    while not journey.arrived and journey.at.day <= plan.deadline:
        if outlook(journey, party).halt:
            journey, step = advance(journey, party, "camp", rng)
        elif rng.random() < 0.5:
            journey, step = advance(journey, party, "day", rng)
        else:
            journey, step = travel_on(journey, party, rng, days=plan.deadline)
        journey, party = after_step(journey, party, step)
    return journey.arrived and journey.arrived_on <= plan.deadline


def assert_agrees_with_play(plan, way, party, trips):
    odds = way.forecast
    rng = Random(1)
    if odds.exact:
        assert {arrives_in_play(plan, way, party, rng) for _ in range(trips // 20)} == {odds.chance}
        return
    in_time = sum(arrives_in_play(plan, way, party, rng) for _ in range(trips))
    pooled = (in_time + odds.in_time) / (trips + odds.runs)
    error = sqrt(pooled * (1 - pooled) * (1 / trips + 1 / odds.runs))
    assert float(odds.chance) == pytest.approx(in_time / trips, abs=3.5 * error)


@pytest.mark.parametrize("first", range(3))
def test_each_stated_chance_is_the_share_of_live_journeys_in_time(first, full):
    uncertain = 0
    for case in range(first, 48, 3) if full else [QUICK_CASES[first]]:
        party, route, deadline, wilds = generated(case)
        plan = plan_journey(route, party, deadline=deadline, wilds=wilds, runs=400 if full else 200)
        best = plan.choices[0].forecast.chance
        for way in plan.choices:
            assert_agrees_with_play(plan, way, party, trips=200 if full else 80)
            assert best >= 0.9 or way.forecast.chance <= best + 0.05, case
            uncertain += 0.1 < way.forecast.chance < 0.9
    assert uncertain  # or the cases would prove little


def test_a_march_that_one_failed_check_makes_late_is_not_advised_over_one_that_is_in_time():
    """30 lb is light at Strength 10 and medium at 8, so fatigue takes 3 miles an hour to 2."""
    party = party_of(someone(thing(30), hit_points=40, level=5, body_weight=1000))
    plan = plan_journey([Leg(miles=36)], party, deadline=1)
    # The gentlest is the free hustle and three forced hours, in time only if DC 12 and 14 are met.
    gentlest = min(filter(plan.may_be_in_time, plan.ways), key=lambda way: way.danger)
    assert (gentlest.hustle, gentlest.extra) == (1, 3)
    advised = plan.choices[0]
    assert advised is not gentlest
    assert advised.forecast.chance >= 0.9
    assert_agrees_with_play(plan, advised, party, trips=60)


def test_a_chance_is_exact_where_no_die_can_make_the_way_late():
    sturdy = party_of(someone(hit_points=40, body_weight=1000))
    advised, *others = plan_journey([Leg(miles=30)], sturdy, deadline=1).choices
    assert (advised.extra, advised.forecast.exact, advised.forecast.chance) == (1, True, 1)
    assert [(way.forecast.exact, way.forecast.chance) for way in others] == [(True, 0)]


def test_a_plan_knows_that_eating_lightens_the_load():
    """34 lb is a medium load, and 33 light: 16 miles, and then 24 a day."""
    party = party_of(someone(some("trail-rations", 34), hit_points=8, body_weight=1000))
    plan = plan_journey([Leg(miles=64)], party, deadline=3, wilds=Wilds(supplies=True))
    advised = plan.choices[0]
    assert (advised.hustle, advised.arrival.day, advised.forecast.chance) == (0, 3, 1)


def test_twelve_travellers_have_a_forecast_for_sixty_days_of_desert():
    def traveller(number):
        supplies = (some("trail-rations", 70), some("water", 70 + number))
        return someone(*supplies, strength=24, hit_points=30 + number, level=4)

    party = party_of(*map(traveller, range(12)))
    wilds = Wilds(supplies=True, climate="desert", navigation=True)
    plan = plan_journey(
        read_route("480 desert trackless"), party, deadline=66, wilds=wilds, runs=20
    )
    assert all(way.forecast for way in plan.choices)


def test_an_estimate_hustles_where_a_plan_would():
    """After the fatigue of the second hustled hour, this walker has 2 miles an hour, not 3."""
    party = party_of(someone(thing(30), hit_points=40, level=5))
    assert travel([Leg(miles=99)], hustle=2, party=party).legs[0].miles_per_day == 6 * 3 + 2 * 6
    jungle_first = [Leg(miles=3, terrain="jungle", road="trackless"), Leg(miles=15)]
    assert travel(jungle_first, hustle=1).arrival.day == 1  # 4 hours, and then 3 + 3 + 3 + 6
