from rules import (
    Cause,
    Condition,
    Fatigue,
    Journey,
    Leg,
    Wilds,
    advance,
    heal_traveller,
    start_journey,
)
from rules.creatures.condition import Cure, hurt, treat
from rules.overland.day.stage import Stage
from rules.overland.day.stages import DAY_STAGES
from rules.overland.kept import Kept
from tests.support.people import party_of, someone, thing
from tests.support.scripted import Always

PARTY = party_of(someone(thing(30), hit_points=20, level=5))
JOURNEY = start_journey((Leg(miles=100),), PARTY)


def with_hourly(rule):
    return (*DAY_STAGES, Stage(hour=rule))


def harming(cause):
    def rule(day):
        if day.at.clock == 2:
            day.set_condition(0, hurt(day.travellers[0], day.condition_of(0), 3, cause=cause))

    return with_hourly(rule)


def test_a_day_is_its_hours_then_camp_then_dawn():
    seen = []

    def noting(name):
        return lambda day: seen.append((name, day.at.day, day.at.clock))

    stage = Stage(dawn=noting("dawn"), hour=noting("hour"), camp=noting("camp"))
    advance(JOURNEY, PARTY, "day", Always(min), stages=[stage])
    assert seen == [*(("hour", 1, n) for n in range(1, 9)), ("camp", 1, 8), ("dawn", 2, 0)]


def test_a_new_stage_keeps_its_state_in_the_stored_journey():
    class Blisters(Kept):
        key = "blisters"

        count: int = 0

    def blister(day):
        day.keep(Blisters, Blisters(count=(day.state(Blisters) or Blisters()).count + 1))

    journey = JOURNEY
    for action in ("walk", "day", "walk"):
        journey, _ = advance(journey, PARTY, action, Always(min), stages=with_hourly(blister))
        journey = Journey.model_validate_json(journey.model_dump_json())
    assert journey.state(Blisters) == Blisters(count=9)


def test_a_stage_can_stop_the_day():
    def ambush(day):
        day.interrupted = day.at.clock == 3

    journey, step = advance(JOURNEY, PARTY, "day", Always(min), stages=with_hourly(ambush))
    assert (journey.at.day, journey.at.miles, step.camped) == (1, 9, False)


def test_harm_slows_the_rest_of_the_day_and_cold_heals_in_camp():
    journey, _ = advance(JOURNEY, PARTY, "day", Always(min), stages=harming(Cause.COLD))
    # 30 lb is a medium load at Strength 8: two hours at 3 miles, and six at 2.
    assert (journey.at.miles, journey.conditions) == (18, {})


def test_hunger_yields_to_neither_sleep_nor_magic_until_there_is_food():
    unfed = JOURNEY.but(wilds=Wilds(supplies=True))
    journey, _ = advance(unfed, PARTY, "day", Always(min), stages=harming(Cause.HUNGER))
    journey, _ = heal_traveller(journey, PARTY, 0, 10)
    starving = journey.conditions[0]
    assert (starving.by_cause, starving.fatigue) == ({Cause.HUNGER: 3}, Fatigue.FATIGUED)
    assert treat(starving, Cure.WATER) == starving
    fed = journey.but(conditions={0: treat(starving, Cure.FOOD)})
    assert heal_traveller(fed, PARTY, 0, 3)[0].conditions == {}


def test_each_cause_keeps_its_own_damage():
    marcher = PARTY.marcher(0)
    condition = Condition()
    for amount, cause in ((1, Cause.THIRST), (2, Cause.EXERTION), (4, Cause.THIRST)):
        condition = hurt(marcher, condition, amount, cause=cause)
    assert (condition.nonlethal, condition.by_cause) == (7, {Cause.EXERTION: 2, Cause.THIRST: 5})
