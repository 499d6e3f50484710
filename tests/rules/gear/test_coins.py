from itertools import product

import pytest

from rules import InputError, Pile
from rules.gear.coins import CoinChange, change_coins
from tests.support.people import COPPERS


def worth(holder):
    return sum(item.quantity * COPPERS[item.key] for item in holder.gear)


@pytest.mark.parametrize("coin", COPPERS)
def test_spending_takes_exactly_its_worth_or_nothing(coin):
    for counts, spent in product(product((0, 2, 13), repeat=4), (1, 15)):
        gains = [CoinChange("+", count, kind) for kind, count in zip(COPPERS, counts, strict=True)]
        purse = change_coins(Pile(), gains)
        spending = [CoinChange("-", spent, coin)]
        left = worth(purse) - spent * COPPERS[coin]
        if left >= 0:
            assert worth(change_coins(purse, spending)) == left
        else:
            with pytest.raises(InputError, match="purse-short"):
                change_coins(purse, spending)
