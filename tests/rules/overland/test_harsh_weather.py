"""Heat and cold at their worst, what the table is asked about them, and Survival against them."""

from random import Random

import pytest

from rules import (
    Condition,
    Effect,
    PlannedDays,
    Target,
    add_effect,
    advance,
    after_step,
    outlook,
    set_wilds,
    travel_on,
)
from rules.overland.day.stage import Stage
from rules.overland.day.stages import DAY_STAGES
from tests.support.people import party_of, someone, thing
from tests.support.scripted import Always, ScriptedDice
from tests.support.wilds import on, person, play, some

ENDURING = party_of(add_effect(person(), Effect.named("endure-elements")))


def guide(survival, *items):
    return person(*items, totals={Target.SURVIVAL: survival})


def bonuses(journey, party):
    return [exposure.bonus for exposure in outlook(journey, party).exposures.values()]


@pytest.mark.parametrize(
    ("degrees", "deadly", "endured"),
    [
        (140, False, True),
        (141, True, False),
        (-20, False, True),
        (-21, True, True),
        (-50, True, True),
        (-51, True, False),
    ],
)
def test_where_it_turns_deadly_and_what_endure_elements_covers(degrees, deadly, endured):
    journey = on("500", degrees=degrees)
    assert outlook(journey, party_of(person())).exposures[0].deadly == deadly
    assert (outlook(journey, ENDURING).exposures == {}) == endured


@pytest.mark.parametrize("action", ["walk", "hustle", "rest"])
def test_an_hour_that_kills_is_taken_only_once_the_table_has_been_asked(action):
    party = party_of(person(hit_points=100))
    asked, step = advance(on("500", degrees=150), party, action, Always(min))
    assert (step.stopped_for, asked.at.clock, asked.conditions) == ("deadly-heat", 0, {})
    _, step = advance(asked, party, action, Always(min))
    # 1d6 lethal a minute, and a save each five minutes or 1d4 nonlethal.
    assert step.dealt[0] == 60 + 12
    assert [event.dc for event in step.events if event.kind == "heat"] == list(range(15, 27))


def test_a_party_shelters_from_deadly_cold_whichever_way_it_goes_on():
    party = party_of(person())
    start = on("24", degrees=-30)
    sheltered, _ = advance(start, party, "day", Always(max))
    assert (sheltered.at.day, sheltered.at.miles, sheltered.conditions) == (2, 0, {})
    asked, _ = travel_on(start, party, Always(max))
    assert (outlook(asked, party).question, asked.at.day) == ("deadly-cold", 1)
    there, _ = travel_on(asked, party, Always(max))
    assert (there.arrived_on, there.conditions) == (2, {})


@pytest.mark.parametrize("seed", range(5))
def test_no_horse_drops_in_a_cold_snap(seed):
    party = party_of(person("cold-weather-outfit"), *[someone(animal="light-horse")] * 5)
    rng = Random(seed)
    journey, step = travel_on(on("100", "cold-snap", -8), party, rng)
    assert (step.hours_on_the_road, outlook(journey, party).question is not None) == (0, True)
    for _ in range(3):
        if not journey.arrived:
            journey, step = travel_on(journey, party, rng)
            changes = [change for day in step.days for change in day.changes.values()]
            assert not any(change.status.collapsed for change in changes)
    assert journey.arrived


def test_a_day_in_the_heat_stops_before_an_hour_that_could_fell_someone_and_then_camps():
    party = party_of(person(hit_points=10))
    fails_for_four = (2, 4)
    dice = ScriptedDice(*fails_for_four * 2)
    journey, step = advance(on("500", degrees=95), party, "day", dice)
    assert (journey.at.clock, step.stopped_for) == (2, "near-collapse")
    assert outlook(journey, party).near_collapse == (0,)
    journey, step = advance(journey, party, "day", dice)
    assert (journey.at.day, journey.at.miles, journey.conditions) == (2, 6, {})


@pytest.mark.parametrize("seed", range(3))
def test_three_weeks_of_desert_take_a_press_for_each_choice(seed):
    party = party_of(*[person(hit_points=20, level=3)] * 6)
    rng = Random(seed)
    start = on("200 desert")
    journey, _ = set_wilds(start, party, start.wilds.but(climate="desert"), rng)
    questions = []
    while not journey.arrived:
        questions.append(outlook(journey, party).question)
        journey, step = travel_on(journey, party, rng)
        journey, party = after_step(journey, party, step)
    assert questions == [None, "heat", "near-collapse"]
    assert journey.arrived_on > 17


def test_carrying_on_takes_a_plans_hard_hours_and_their_damage_adds_up():
    party = party_of(person())
    start = on("90").but(plan=(PlannedDays(first=1, last=3, forced=2),))
    asked, _ = travel_on(start, party, Always(min))
    assert outlook(asked, party).question == "hard-hour"
    there, step = travel_on(asked, party, Always(min))
    assert there.arrived_on == 3
    assert [day.dealt[0] for day in step.days] == [2, 2, 2]
    assert step.healed(0) == 4


def test_survival_gives_two_at_half_pace_to_one_more_for_each_point_over_fifteen():
    party = party_of(guide(6), person(constitution=14), person(), person(constitution=12))
    assert bonuses(on("500", degrees=30), party) == [0, 2, 0, 1]
    careful = on("500", degrees=30, careful=True)
    assert bonuses(careful, party) == [2, 2, 2, 1]
    assert play(careful, party, ["day"], Always(max))[0].at.miles == 12
    assert play(on("500", degrees=60, careful=True), party, ["day"])[0].at.miles == 24


def test_survival_gives_four_at_rest_and_does_not_stack_with_furs():
    party = party_of(guide(5, "furs"))
    assert bonuses(on("500", degrees=30, careful=True), party) == [2]
    (event,) = play(on("500", degrees=30), party, ["rest"], Always(min))[2]
    assert (event.kind, event.bonus) == ("cold", 4)


def test_a_guide_who_cannot_take_ten_rolls_once_a_day():
    party = party_of(guide(0))
    start = on("500", degrees=30, careful=True)
    journey, _, events = play(start, party, ["walk"] * 2, ScriptedDice(15, 13, 14))
    assert ([event.kind for event in events], journey.conditions) == (["guarded"], {})


@pytest.mark.parametrize("dice", [Always(min), Always(max)])
@pytest.mark.parametrize("degrees", [95, 115, 30, -5])
def test_hours_of_saves_that_are_run_together_go_as_they_do_one_by_one(degrees, dice):
    party = party_of(person(thing(30)), person(hit_points=25), person("cold-weather-outfit"))
    journey = on("13.5 hills, 500", degrees=degrees)
    by_the_hour = (*DAY_STAGES, Stage())
    together, step = advance(journey, party, "day", dice)
    apart, hourly = advance(journey, party, "day", dice, stages=by_the_hour)
    assert together == apart
    assert sorted(map(repr, step.events)) == sorted(map(repr, hourly.events))


def test_the_advice_for_one_who_collapsed_from_thirst_works():
    party = party_of(person(some("trail-rations", 9), hit_points=8))
    journey, _, _ = play(on("500 desert", supplies=True), party, ["camp"] * 2, Always(min))
    assert outlook(journey, party).halt.key == "halted-by-thirst"
    watered = party_of(person(some("trail-rations", 9), "water", hit_points=8))
    assert outlook(play(journey, watered, ["camp"])[0], watered).halt is None


def test_wounds_that_an_hours_rest_cannot_mend_say_so():
    party = party_of(person(hit_points=8).with_condition(Condition(lethal=9)))
    assert outlook(on("500"), party).halt.key == "halted-by-wounds"
