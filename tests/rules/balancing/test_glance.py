from random import Random

from rules import balance
from rules.balancing.transfers import may_go_faster
from tests.support.people import party_of, someone, thing


def some_member(rng):
    gear = [thing(rng.randint(1, 45), rng.randint(1, 2)) for _ in range(rng.randint(0, 2))]
    if rng.random() < 0.2:
        gear.append(thing(5, name="Bag", lightens=1, holds=rng.randint(10, 80)))
    return someone(*gear, strength=rng.randint(8, 14))


def test_a_glance_at_a_small_party_agrees_with_the_full_search():
    answers = []
    for seed in range(200):
        rng = Random(seed)
        party = party_of(*(some_member(rng) for _ in range(3)))
        answers.append(may_go_faster(party))
        assert answers[-1] == bool(balance(party).transfers), seed
    assert 40 < sum(answers) < 160
