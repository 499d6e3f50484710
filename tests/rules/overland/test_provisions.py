"""A plan sums its supplies over its days. The sums are held to what the live journey eats."""

from collections import Counter
from random import Random

import pytest

from rules import Leg, Wilds, advance, after_step, catalogue_item, plan_journey, start_journey
from tests.support.people import party_of, someone
from tests.support.scripted import Always

WILDS = Wilds(supplies=True)
GROUND = [
    {},
    {"terrain": "desert"},
    {"terrain": "mountains"},
    {"dry": True},
    {"transport": "sailing-ship"},
    {"transport": "sailing-ship", "unprovisioned": True},
]
STORES = {"rations": "trail-rations", "feed": "feed", "water": "water"}


def some_route(rng):
    legs = [Leg(miles=rng.randint(10, 90), **rng.choice(GROUND)) for _ in range(3)]
    if rng.random() < 0.3:
        legs.insert(1, Leg(miles=0, pause="wait", hours=48, terrain=legs[0].terrain))
    return tuple(legs)


def some_party(rng, least, most):
    """Too strong for their stores to slow them, and too heavy for a hired horse."""

    def member(**body):
        keys = [*STORES.values(), *["waterskin"] * rng.randint(0, 1)]
        stores = [catalogue_item(key, quantity=rng.randint(least, most)) for key in keys]
        sheet = someone(*stores, **body)
        return sheet.edited(strength=60, hit_points=900, body_weight=1000)

    people = [member(race=rng.choice(["human", "halfling"])) for _ in range(rng.randint(1, 2))]
    return party_of(*people, *[member(animal="pony")] * rng.randint(0, 1))


def days_in_play(route, party):
    """After each day, its number, the journey and the party."""
    journey = start_journey(route, party).but(wilds=WILDS)
    while not journey.arrived:
        day = journey.at.day
        journey, step = advance(journey, party, "day", Always(max))
        journey, party = after_step(journey, party, step)
        yield day, journey, party


def provisions_of(route, party):
    return plan_journey(route, party, wilds=WILDS, steps=0, runs=0).choices[0].provisions


def stock(party):
    held = Counter()
    for sheet in party.members.values():
        for item in sheet.gear:
            held[item.key] += item.quantity
    return held


@pytest.mark.parametrize("seed", range(30))
def test_a_plan_needs_the_food_that_the_journey_eats(seed):
    rng = Random(seed)
    route = some_route(rng)
    party = some_party(rng, 200, 200)
    *_, (_, _, arrived) = days_in_play(route, party)
    eaten = stock(party) - stock(arrived)
    eats = provisions_of(route, party).eats
    assert (eats.rations, eats.feed) == (eaten["trail-rations"], eaten["feed"])


@pytest.mark.parametrize("seed", range(60))
def test_supplies_fail_on_the_first_day_that_someone_goes_without(seed):
    rng = Random(seed)
    route = some_route(rng)
    party = some_party(rng, 1, 9)
    wanting = (
        day
        for day, journey, _ in days_in_play(route, party)
        if journey.larder.without_food or journey.larder.without_water
    )
    runs_out = provisions_of(route, party).runs_out
    assert min(runs_out.values(), default=None) == next(wanting, None)
