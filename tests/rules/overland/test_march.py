from fractions import Fraction
from itertools import product

import pytest

from rules import Ability, HouseRules, Marcher, Status, day_odds, day_of, roll_march
from tests.support.scripted import Always, ScriptedDice


def walker(score=10, **more):
    return Marcher(Ability.of(score), **more)


def day(marcher, hours, *faces, **options):
    return roll_march([marcher], hours, ScriptedDice(*faces), **options).days[0]


def test_the_dc_starts_at_12_or_by_house_rule_10():
    assert roll_march([walker()], 11, Always(max)).dcs == (12, 14, 16)
    assert roll_march([walker()], 10, Always(max), house=HouseRules(march_dc=10)).dcs == (10, 12)


@pytest.mark.parametrize(("hours", "damage"), [(1, 0), (2, 1), (3, 3), (4, 7), (5, 15)])
def test_hustling_doubles_its_damage(hours, damage):
    ours = day(walker(), hours, hustle=hours)
    assert (ours.condition.nonlethal, ours.status) == (damage, "fatigued" if damage else "fresh")


def test_a_hustled_ninth_hour_suffers_both_rules():
    ninth = day(walker(), 9, 1, 4, hustle=9).hours[-1]
    assert (ninth.hustle_damage, ninth.march_damage) == (128, 4)


def test_a_natural_1_or_20_is_nothing_special():
    assert day(walker(32), 9, 1).status == Status.FRESH
    assert day(walker(), 14, *[20] * 6, 3).condition.nonlethal == 3


def test_endurance_adds_four():
    assert day(walker(endurance=True), 9, 8).status == Status.FRESH
    assert day(walker(endurance=True), 9, 7).status == Status.FATIGUED


@pytest.mark.parametrize(
    ("damage", "status", "lethal"), [(3, "fatigued", 0), (4, "staggered", 0), (6, "unconscious", 2)]
)
def test_damage_against_hit_points(damage, status, lethal):
    ours = day(walker(hit_points=4), 9, 1, damage)
    assert (ours.status, ours.condition.lethal) == (status, lethal)


def test_whoever_collapses_goes_no_further():
    assert len(day(walker(hit_points=4), 12, 1, 6).hours) == 9


def test_a_ridden_mount_fails_unrolled_and_its_damage_is_lethal():
    condition = day(walker(30, ridden=True), 10, 2, 5).condition
    assert (condition.nonlethal, condition.lethal) == (0, 7)


def test_exhaustion_is_a_house_rule():
    assert day(walker(), 3, hustle=3).status == Status.FATIGUED
    assert day(walker(), 3, hustle=3, house=HouseRules(exhaustion=True)).status == Status.EXHAUSTED


def test_the_chance_of_passing_every_check():
    assert day(walker(), 10).chance_to_pass == Fraction(1575, 10_000)


@pytest.mark.parametrize(("score", "hit_points", "hustle"), [*product((6, 15), (3, 9), (0, 2))])
def test_odds_match_every_way_that_the_dice_can_fall(score, hit_points, hustle):
    bonus = (score - 10) // 2
    hustled = hustle // 2
    ninth, tenth = (
        [(die + bonus < dc) * d6 for die in range(1, 21) for d6 in range(1, 7)] for dc in (12, 14)
    )
    totals = [hustled + first + second for first, second in product(ninth, tenth)]
    odds = day_odds(walker(score, hit_points=hit_points), day_of(10, hustle))
    assert odds.fresh == Fraction(totals.count(0), len(totals))
    assert odds.collapse == Fraction(sum(total > hit_points for total in totals), len(totals))


def test_the_tireless_neither_suffer_from_hustling_nor_roll():
    ours = day(walker(tireless=True), 12, hustle=12)
    assert (ours.status, ours.condition.damage, ours.chance_to_pass) == (Status.FRESH, 0, 1)
