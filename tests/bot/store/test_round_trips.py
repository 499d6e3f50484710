"""Whatever can be written can be read back."""

from fractions import Fraction
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.formats.export import export_character
from bot.formats.readers import read_drafts
from bot.store.documents import document_of, read_document
from rules import Character, InputError, Item, Journey, Leg, advance, start_journey
from tests.support.people import party_of, someone

AWKWARD = st.builds(Fraction, st.integers(1, 10**23), st.integers(10**21, 10**22))
NAMES = st.text(min_size=1, max_size=80).filter(str.strip)


def reads_back(value):
    return read_document(type(value), document_of(value)) == value


@given(st.lists(st.tuples(NAMES, AWKWARD), max_size=5), AWKWARD)
def test_a_character(items, height):
    gear = tuple(Item(line=n, name=name, weight=weight) for n, (name, weight) in enumerate(items))
    character = Character(name="Mira", race="elf", height=height + 1, gear=gear)
    assert reads_back(character)
    assert read_drafts(export_character(character))[0].character == character


@settings(max_examples=25)
@given(st.lists(st.tuples(AWKWARD, AWKWARD), min_size=1, max_size=20), st.integers(0, 99))
def test_a_journey_and_its_steps(legs, seed):
    rng, party = Random(seed), party_of(someone(hit_points=30))
    route = tuple(
        Leg(miles=miles, transport="raft", current=flow % 9) if n % 2 else Leg(miles=miles)
        for n, (miles, flow) in enumerate(legs)
    )
    journey = start = start_journey(route, party)
    assert reads_back(journey)
    for action in ["walk", *rng.choices(["day", "walk", "hustle", "rest", "camp"], k=7)]:
        try:
            journey, step = advance(journey, party, action, rng)
        except InputError as error:
            assert error.key in {"journey-arrived", "day-is-over", "hustle-afloat"}
            assert journey.at != start.at
        else:
            assert reads_back(journey)
            assert reads_back(step)


def test_awkward_figures_that_are_already_stored_are_read():
    prime = 10**399 + 1311
    item = Item.model_validate_json(f'{{"name": "Dust", "weight": "{prime // 3}/{prime}"}}')
    assert item.weight == Fraction(333_333, 1_000_000)
    state = f'{{"route": [{{"miles": "1"}}], "at": {{"miles": "1/{prime**3}"}}}}'
    assert read_document(Journey, state).at.miles == Fraction(1, prime**3)
