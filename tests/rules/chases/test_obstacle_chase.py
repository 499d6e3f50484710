from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product
from random import Random
from typing import get_args

import pytest

from bot import locales
from rules import (
    InputError,
    Obstacle,
    RunnerFigures,
    Target,
    adjust_runner,
    deal_track,
    escape_odds,
    move_odds,
    play_on,
    settle_catch,
    start_obstacle_chase,
    take_turn,
)
from rules.chases.moves import Outcome, baseline_speed, best_move, suited_difficulty
from rules.chases.track import Setting, obstacles_of
from rules.chases.turns import choosers
from tests.support.scripted import ScriptedDice

GAP = (Obstacle(check=Target.ACROBATICS, dc=15), Obstacle(check=Target.CLIMB, dc=10))
BONUSES = {Target.ACROBATICS: 5, Target.CLIMB: 2}
PLAYER = RunnerFigures(bonuses=BONUSES, played=True)
CREATURE = PLAYER.but(played=False)
PAIR = [PLAYER, PLAYER]


def begin(figures=PAIR, fleeing=1, track=(GAP,) * 9, dice=(20, 1), **options):
    sides = figures[:fleeing], figures[fleeing:]
    return start_obstacle_chase((*track, ()), *sides, ScriptedDice(*dice), **options)


def turn(chase, runner, move, *dice, figures=PAIR):
    return take_turn(chase, figures, runner, move, ScriptedDice(*dice))[0]


@pytest.mark.parametrize(
    ("move", "dice", "gained", "mired"),
    [
        ("first", [10], 1, False),
        ("first", [9], 0, False),
        ("second", [8], 1, False),
        ("second", [1], 0, False),
        ("both", [10, 8], 3, False),
        ("both", [5, 8], 1, False),
        ("both", [10, 3], 1, False),
        ("both", [4, 8], 0, False),
        ("both", [10, 2], 0, False),
        ("both", [9, 7], 0, True),
        ("other", [], 0, False),
    ],
)
def test_every_outcome_of_a_turn(move, dice, gained, mired):
    token = turn(begin(), 0, move, *dice).tokens[0]
    assert (token.card, token.mired) == (3 + gained, mired)


def test_the_chances_of_each_move():
    assert move_odds("first", GAP, BONUSES)[Outcome(1)] == Fraction("0.55")
    assert move_odds("second", GAP, BONUSES)[Outcome(1)] == Fraction("0.65")
    assert move_odds("both", GAP, BONUSES) == {
        Outcome(3): Fraction("0.3575"),
        Outcome(1): Fraction("0.3"),
        Outcome(0): Fraction("0.185"),
        Outcome(0, mired=True): Fraction("0.1575"),
    }


def test_only_a_save_passes_on_any_20_and_fails_on_any_1():
    card = (Obstacle(check=Target.REFLEX, dc=30), Obstacle(check=Target.CLIMB, dc=30))
    for bonus, save, skill in ((0, Fraction(1, 20), 0), (40, Fraction(19, 20), 1)):
        bonuses = {Target.REFLEX: bonus, Target.CLIMB: bonus}
        assert move_odds("first", card, bonuses)[Outcome(1)] == save
        assert move_odds("second", card, bonuses).get(Outcome(1), 0) == skill


def test_a_clear_card_takes_no_check():
    chase = begin(track=[()] * 9)
    assert turn(chase, 0, "cross").tokens[0].card == 4
    with pytest.raises(InputError, match="no-such-move"):
        turn(chase, 0, "both")


def test_a_mired_runner_loses_one_turn():
    chase = turn(turn(begin(), 0, "both", 1, 1), 1, "other")
    chase, events = play_on(chase, PAIR, ScriptedDice())
    assert [(event.runner, event.kind) for event in events] == [(0, "lost")]
    assert choosers(turn(chase, 1, "other"), PAIR) == [0]


def test_initiative_sets_the_order():
    chase = begin(dice=(3, 4))
    assert chase.sequence == (1, 0)
    with pytest.raises(InputError, match="out-of-turn"):
        turn(chase, 0, "first")


def test_in_any_order_each_player_acts_once_a_round():
    figures = [CREATURE, PLAYER, PLAYER]
    chase, _ = play_on(begin(figures, order="any", dice=()), figures, ScriptedDice(20, 20))
    assert (chase.tokens[0].card, choosers(chase, figures)) == (6, [1, 2])
    chase = turn(chase, 2, "other", figures=figures)
    assert choosers(chase, figures) == [1]
    assert turn(chase, 1, "other", figures=figures).round == 2


def test_a_pursuer_stops_on_the_fugitives_card_and_the_gm_decides():
    chase = turn(turn(begin(), 0, "other"), 1, "first", 20)
    chase = turn(turn(chase, 0, "other"), 1, "both", 20, 20)
    assert (chase.tokens[1].card, chase.caught_up, choosers(chase, PAIR)) == (3, [0], [])
    assert settle_catch(chase, caught=True)[0].tokens[0].ending == "caught"
    running, _ = settle_catch(chase, caught=False)
    assert turn(running, 0, "first", 20).caught_up == []
    assert turn(running, 0, "first", 1).caught_up == [0]


def test_nobody_is_caught_before_a_first_turn():
    chase = turn(begin(dice=(1, 20)), 1, "both", 20, 20)
    assert (chase.tokens[1].card, chase.caught_up) == (3, [])
    assert begin(dice=(1, 20), start="sudden").moves(1) == ("other",)


def test_a_fugitive_escapes_at_the_finish_or_when_nobody_follows():
    assert turn(begin(track=[GAP] * 4), 0, "both", 20, 20).tokens[0].ending == "escaped"
    assert adjust_runner(begin(), 1, remove=True)[0].tokens[0].ending == "escaped"
    assert begin(track=[GAP] * 2).tokens[0].card == 1


def test_speed_and_flight():
    speeds = [RunnerFigures(speed=speed) for speed in (20, 30, 30, 50, 50, 15, 35)]
    assert baseline_speed(speeds) == 30
    assert [runner.edge(30) for runner in speeds] == [-2, 0, 0, 4, 4, -2, 0]
    assert RunnerFigures(speed=40, flying=True).edge(30) == 12


def test_the_best_move_and_the_usual_difficulty():
    assert best_move(GAP, BONUSES, room=3) == "both"
    assert best_move(GAP, BONUSES, room=1) == "second"
    suited = [
        suited_difficulty([RunnerFigures(modifier=modifier)], BONUSES)
        for modifier in (-3, 6, 11, 40)
    ]
    assert suited == ["trivial", "simple", "standard", "extreme"]


def test_creatures_alone_play_a_round_at_a_time():
    figures = [CREATURE, CREATURE]
    chase, events = play_on(begin(figures), figures, ScriptedDice(1, 20, 1, 20))
    assert (chase.round, len(events)) == (2, 2)


@pytest.mark.parametrize("setting", get_args(Setting))
def test_a_setting_is_varied_and_repeats_nothing_while_others_are_left(setting):
    checks = obstacles_of(setting)
    assert len(checks) >= 20
    assert max(Counter(checks.values()).values()) <= len(checks) * 0.15
    for language in locales.LANGUAGES:
        assert checks.keys() <= locales.names(language)["obstacle"].keys()
    for seed in range(30):
        *cards, finish = deal_track(setting, 15, Random(seed), 30)
        keys = [obstacle.key for card in cards for obstacle in card]
        assert finish == ()
        assert len(set(keys[:20])) == len(set(keys[20:40])) == 20
        assert all(1 <= abs(first.dc - second.dc) <= 5 for first, second in cards)


def by_brute_force(chase, figures):
    """Plays every roll of every turn through the real rules, until all but nothing is settled."""
    states = {chase.model_dump_json(): 1.0}
    escaped = 0.0
    seen = {}
    while sum(states.values()) > 1e-10:
        following = defaultdict(float)
        for state, chance in states.items():
            if state not in seen:
                seen[state] = every_next_turn(chase.model_validate_json(state), figures)
            for after, share in seen[state].items():
                following[after] += chance * share
        escaped += following.pop("escaped", 0)
        following.pop("caught", 0)
        states = following
    return escaped


def state_of(chase):
    if chase.caught_up:
        return "caught"
    return "escaped" if chase.over else chase.but(round=1).model_dump_json()


def every_next_turn(chase, figures):
    runner = chase.waiting[0]
    card = chase.tokens[runner].card
    if chase.tokens[runner].mired:
        afters = [chase.changing(runner, mired=False, safe=False, acted=True)]
    else:
        bonuses = chase.bonuses(runner, figures[runner], card)
        move = best_move(chase.track[card], bonuses, chase.room(runner))
        rolls = product(range(1, 21), repeat=2 if move == "both" else 1)
        afters = [turn(chase, runner, move, *dice, figures=figures) for dice in rolls]
    found = Counter(map(state_of, afters))
    return {state: count / len(afters) for state, count in found.items()}


@pytest.mark.parametrize("start", ["head", "sudden"])
@pytest.mark.parametrize("dice", [(20, 1), (1, 20)])
def test_one_against_one_equals_brute_force(start, dice):
    figures = [PLAYER, RunnerFigures(modifier=4, speed=40, played=True)]
    chase = begin(figures, track=[GAP, GAP, (), GAP, GAP, GAP], dice=dice, start=start)
    odds = escape_odds(chase, figures)
    assert odds.runs == 0
    assert odds.chance == pytest.approx(by_brute_force(chase, figures), abs=1e-8)


@pytest.mark.parametrize("fleeing", [1, 2])
def test_seeded_runs_come_near_brute_force(fleeing):
    figures = [PLAYER] * 3
    chase = begin(figures, fleeing, track=[GAP] * 5, dice=(9, 20, 1))
    odds = escape_odds(chase, figures)
    assert odds == escape_odds(chase, figures)
    assert odds.runs == 1000
    assert odds.chance == pytest.approx(by_brute_force(chase, figures), abs=0.05)


@pytest.mark.parametrize(("quarry", "pursuer", "chance"), [(-30, -30, 0), (0, -30, 1), (30, 0, 1)])
def test_what_is_certain(quarry, pursuer, chance):
    figures = [RunnerFigures(modifier=quarry), *[RunnerFigures(modifier=pursuer)] * 2]
    for some in (figures[:2], figures):
        assert escape_odds(begin(some, order="any", dice=()), some).chance == chance


def test_the_gm_moves_a_runner_no_further_than_the_finish():
    chase = adjust_runner(begin(), 0, move=1)[0]
    left = chase.finish - chase.tokens[0].card
    assert adjust_runner(chase, 0, move=left)[0].tokens[0].card == chase.finish
    with pytest.raises(InputError, match="out-of-range"):
        adjust_runner(chase, 0, move=left + 1)
