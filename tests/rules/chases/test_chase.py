from fractions import Fraction
from itertools import permutations, product

import pytest

from rules import Chase, Ruling, Runner, escape_chance, run_chase
from tests.support.scripted import ScriptedDice


def chase(kind, quarry, pursuers, **options):
    sides = (
        tuple(entry if isinstance(entry, Runner) else Runner(entry) for entry in side)
        for side in (quarry, pursuers)
    )
    return Chase(kind, *sides, **options)


def escapes(ours, *faces):
    return [fate.escaped for fate in run_chase(ours, ScriptedDice(*faces)).fates]


def brute_force(kind, quarry, pursuers, together):
    """Rolling ties again puts those who are level in a random order, so every order is tried."""
    modifiers = quarry + pursuers
    split = len(quarry)
    orders = list(permutations(range(len(modifiers)))) if kind == "short" else [None]
    wins = 0
    for faces, order in product(product(range(1, 21), repeat=len(modifiers)), orders):
        totals = [face + modifier for face, modifier in zip(faces, modifiers, strict=True)]
        ranks = list(zip(totals, modifiers, order, strict=True)) if order else totals
        wins += min(ranks[:split]) > (min if together else max)(ranks[split:])
    return Fraction(wins, 20 ** len(modifiers) * len(orders))


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("kind", ["short", "long"])
@pytest.mark.parametrize(
    ("quarry", "pursuers"),
    [
        ([0], [0]),
        ([2], [0]),
        ([-5], [14]),
        ([25], [0]),
        ([1, 1], [1]),
        ([1], [1, 1]),
        ([3, 0], [0]),
        ([2], [2, -1]),
    ],
)
def test_odds_match_brute_force(kind, quarry, pursuers, together):
    ours = escape_chance(chase(kind, quarry, pursuers, together=together))
    assert ours == brute_force(kind, quarry, pursuers, together)


def test_speed_settles_a_short_chase_without_a_roll():
    away = run_chase(chase("short", [Runner(-5, speed=35)], [9]), ScriptedDice())
    assert (away.fates[0].escaped, away.checks) == (True, {})
    caught = run_chase(chase("short", [9], [Runner(0, speed=40)], lead=50), ScriptedDice())
    assert (caught.fates[0].escaped, caught.fates[0].rounds) == (False, 3)


def test_a_short_tie_goes_to_the_higher_modifier_and_then_is_rolled_again():
    assert escapes(chase("short", [2], [0]), 10, 12) == [True]
    assert escapes(chase("short", [0], [2]), 12, 10) == [False]
    assert escapes(chase("short", [0], [0]), 10, 10, 7, 7, 9, 8) == [True]
    assert Ruling.CHASE_TIE in run_chase(chase("short", [2], [0]), ScriptedDice(10, 12)).rulings


def test_a_long_tie_is_a_capture():
    assert escapes(chase("long", [2], [0]), 10, 12) == [False]


def test_each_fugitive_must_beat_every_pursuer_unless_they_keep_together():
    assert escapes(chase("long", [0, 0], [0, 0]), 15, 8, 10, 3) == [True, False]
    assert escapes(chase("long", [0, 0], [0, 0], together=True), 15, 8, 10, 3) == [True, True]


def test_a_side_that_keeps_together_has_its_lowest_speed():
    quarry = [Runner(0, speed=40), Runner(0, speed=20)]
    assert escapes(chase("short", quarry, [0])) == [True, False]
    assert escapes(chase("short", quarry, [0], together=True)) == [False, False]
