"""Paying, and evening out claims, against brute force."""

from itertools import product
from random import Random

import pytest

from rules.gear.coins import coins_of, paying, purse_of, tendered, withdrawn
from rules.gear.holder import Holder
from rules.parties.sharing import divide
from tests.support.people import COPPERS


def worth(purse):
    return sum(COPPERS[coin] * count for coin, count in purse.items())


def purses(seed, most):
    rng = Random(seed)
    purse = {
        coin: rng.choice([0, rng.randint(0, top)]) for coin, top in zip(COPPERS, most, strict=True)
    }
    purse[rng.choice(list(COPPERS))] += 1
    return rng, purse


def fewest_coins(coppers):
    fewest = [0]
    for total in range(1, coppers + 1):
        fewest.append(1 + min(fewest[total - coin] for coin in COPPERS.values() if coin <= total))
    return fewest[coppers]


@pytest.mark.parametrize("seed", range(150))
def test_a_payment_overpays_least_with_the_fewest_coins_either_way(seed):
    rng, purse = purses(seed, (2, 11, 11, 11))
    owed = rng.randint(1, worth(purse))
    counts = product(*(range(held + 1) for held in purse.values()))
    offers = (dict(zip(COPPERS, offer, strict=True)) for offer in counts)
    least, coins = min(
        (worth(offer), sum(offer.values())) for offer in offers if worth(offer) >= owed
    )
    paid = tendered(purse, owed)
    assert (worth(paid), sum(paid.values())) == (least, coins)
    left = purse_of(paying(Holder(gear=coins_of(purse)), owed).gear)
    assert worth(left) == worth(purse) - owed
    assert sum(left.values()) == sum(purse.values()) - coins + fewest_coins(least - owed)


@pytest.mark.parametrize("seed", range(50))
def test_a_withdrawal_is_exact(seed):
    rng, purse = purses(seed, (30, 30, 30, 30))
    wanted = rng.randint(0, worth(purse))
    taken, left = withdrawn(purse, wanted)
    assert (worth(taken), worth(left)) == (wanted, worth(purse) - wanted)
    assert min(*taken.values(), *left.values()) >= 0


@pytest.mark.parametrize("seed", range(100))
def test_claims_even_out_as_if_each_copper_went_to_whoever_has_least(seed):
    rng, purse = purses(seed, (1, 9, 30, 30))
    purse["sp"] += 1
    claims = {
        member: rng.choice([0, rng.randint(-900, 900)]) for member in range(rng.randint(1, 5))
    }
    fund_shares = rng.randint(0, 2)
    totals = [*claims.values(), *[0] * fund_shares]
    pot = worth(purse)
    while pot >= totals.count(least := min(totals)):
        pot -= totals.count(least)
        totals = [total + (total == least) for total in totals]

    division = divide(purse, list(claims), fund_shares=fund_shares, claims=claims)
    shares = [worth(share) + claims[member] for member, share in division.shares.items()]
    assert shares == totals[: len(claims)]
    assert (worth(division.fund), worth(division.left)) == (sum(totals[len(claims) :]), pot)
    ahead = {member: total - max(least, 0) for member, total in zip(claims, totals, strict=False)}
    assert division.owing == {member: coppers for member, coppers in ahead.items() if coppers}
    assert all(min(coins.values()) >= 0 for coins in (*division.shares.values(), division.left))
