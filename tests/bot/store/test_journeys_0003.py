import json
from fractions import Fraction

from bot.store.migrations.documents_0003 import journeys
from rules import Clock, Journey, Step
from rules.overland.day.encounters import Encounter
from rules.overland.day.exposure import Saves
from tests.support.stored import read_whole, released_rows

ROWS = released_rows("0002")
CARDS = {row["id"]: row for row in ROWS["live_cards"] if row["kind"] == "journey"}
ENTRIES = [row for row in ROWS["live_entries"] if row["card_id"] in CARDS]
STATES = [json.loads(row["state"]) for row in CARDS.values()]
STATES += [json.loads(row["state_before"]) for row in ENTRIES if row["state_before"]]


def test_every_released_journey_and_step_opens_whole():
    assert STATES
    for old in STATES:
        journey = read_whole(Journey, journeys.journey(old))
        assert journey.at.miles == Fraction(old["at"]["miles"])
        assert journey.larder.model_dump(mode="json") == old["larder"]
    for row in ENTRIES:
        read_whole(Step, journeys.step(json.loads(row["step"])))


def test_each_stage_finds_its_state():
    old = STATES[0] | {
        "weather": {"sky": "fog", "temperature": 20, "hours": 5},
        "saves_made": {"7": 3},
        "lost": {"hours": 2, "astray": "9/2", "noticed": False},
        "encounter_hour": 6,
        "exploring": {"terrain": "forest", "hours": 11},
    }
    journey = read_whole(Journey, journeys.journey(old))
    assert (journey.weather.sky, journey.astray, journey.exploring.hours) == ("fog", 4.5, 11)
    assert (journey.state(Saves).made, journey.state(Encounter).hour) == ({7: 3}, 6)


def test_the_clock_goes_on_from_the_journey():
    assert read_whole(Clock, journeys.clock(0)) == Clock()
    clock = read_whole(Clock, journeys.clock(Fraction(55, 2)))
    assert (clock.day, clock.time_of_day) == (2, 9.5)
