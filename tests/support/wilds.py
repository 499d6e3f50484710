"""Travellers and journeys for tests of the wilderness."""

from bot.inputs.routes import read_route
from rules import (
    Journey,
    Weather,
    Wilds,
    advance,
    after_eating,
    catalogue_item,
)
from tests.support.people import someone
from tests.support.scripted import ScriptedDice


def some(key, count):
    return catalogue_item(key).but(quantity=count)


def person(*items, **fields):
    return someone(*items, **{"hit_points": 40} | fields)


def on(route, sky="calm", degrees=None, hours=0, **parts):
    weather = None if degrees is None else Weather(sky=sky, temperature=degrees, hours=hours)
    return Journey(route=read_route(route), wilds=Wilds(**parts)).keeping(Weather, weather)


def play(journey, party, actions, rng=None):
    """The journey and the party after them, and all that happened."""
    rng = rng or ScriptedDice()
    events = []
    for action in actions:
        journey, step = advance(journey, party, action, rng)
        party = after_eating(party, step.eaten)
        events += step.events
    return journey, party, events
