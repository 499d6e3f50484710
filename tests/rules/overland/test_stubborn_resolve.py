"""A cord of stubborn resolve: whatever would fatigue its wearer deals 1d6 more instead."""

from fractions import Fraction
from itertools import product

import pytest

from rules import (
    Ability,
    Leg,
    Marcher,
    advance,
    day_odds,
    day_of,
    outlook,
    plan_journey,
    roll_march,
)
from rules.core.rulings import BY_THE_BOOK
from rules.core.work import Work
from rules.overland.risk import Days, Ordeal
from tests.support.people import party_of, worn
from tests.support.scripted import Always, ScriptedDice
from tests.support.wilds import on, person, play

CORD = worn("cord-of-stubborn-resolve")


def wearer(hit_points):
    return Marcher(Ability.of(10), hit_points=hit_points, resolute=True)


def test_it_must_be_worn():
    assert person(CORD).marcher().resolute
    assert not person(CORD.but(worn=False)).marcher().resolute


def test_hustling_and_a_failed_check_each_deal_the_die():
    dice = ScriptedDice(4, 9, 2, 5)
    (day,) = roll_march([wearer(20)], 9, dice, hustle=2).days
    assert (day.hours[1].hustle_damage, day.hours[8].march_damage) == (1 + 4, 2 + 5)
    assert (day.condition.nonlethal, day.status) == (12, "fresh")


@pytest.mark.parametrize(
    ("hours", "hustle", "collapse"),
    [
        (9, 0, Fraction(11, 20) * Fraction(21, 36)),  # DC 12 is failed, and 2d6 is over 6
        (8, 2, Fraction(1, 6)),  # 1 + 1d6 is over 6
        (9, 2, Fraction(9, 20) * Fraction(1, 6) + Fraction(11, 20) * Fraction(206, 216)),
    ],
)
def test_the_odds_count_the_die(hours, hustle, collapse):
    day = day_of(hours, hustle)
    odds = day_odds(wearer(6), day)
    assert (odds.collapse, odds.fresh) == (collapse, 1 - collapse)
    hard = tuple(hour for hour in day if hour.is_hard)
    risk = Ordeal(wearer(6), [Days(hard, 1)], BY_THE_BOOK).risk(Work(10_000))
    assert (risk.collapse, risk.fatigue) == (pytest.approx(float(collapse)), 0)


def test_hunger_deals_it():
    party = party_of(person(CORD))
    journey, _, _ = play(on("500", supplies=True), party, ["day"] * 6, Always(min))
    assert (journey.conditions[0].nonlethal, journey.conditions[0].fatigue) == (3 * 2, 0)


def test_cold_deals_it_and_the_warning_counts_it():
    party = party_of(person(CORD, hit_points=40))
    start = on("500", degrees=20)
    assert outlook(start, party).exposures[0].damage_to_fear > 6
    journey, _ = advance(start, party, "walk", Always(min))
    assert (journey.conditions[0].nonlethal, journey.conditions[0].fatigue) == (2, 0)


def mount(hit_points):
    return Marcher(Ability.of(10), hit_points=hit_points, resolute=True, ridden=True)


def test_its_die_is_nonlethal_to_a_ridden_mount():
    (day,) = roll_march([mount(20)], 9, ScriptedDice(4, 2, 5), hustle=2).days
    assert (day.condition.lethal, day.condition.nonlethal) == (1 + 2, 4 + 5)


def test_a_mounts_odds_carry_only_the_lethal_die_into_the_next_day():
    """It heals 1 lethal and 8 nonlethal a night."""
    rolls = list(product(range(1, 7), repeat=4))
    falls = sum(
        first + cord > 9 or first - 1 + second + next_cord > 9
        for first, cord, second, next_cord in rolls
    )
    risk = Ordeal(mount(9), [Days(day_of(9)[-1:], 2)], BY_THE_BOOK).risk(Work(10_000))
    assert risk.collapse == pytest.approx(falls / len(rolls))


def test_a_way_that_hurts_its_wearer_is_not_harmless():
    plan = plan_journey([Leg(miles=33)], party_of(person(CORD, body_weight=1000)), deadline=1)
    assert not plan.safest.is_harmless
