from fractions import Fraction
from random import Random

import pytest

from rules import apply_transfers, balance, catalogue_item, party_pace
from rules.balancing.hauling import apply_haul, hauls
from rules.gear.packing import check_fit
from rules.parties.loot import Pile
from tests.support.people import party_of, someone, thing


def treasure(pounds, gold=10, quantity=1):
    return thing(pounds, quantity, worth=gold)


def generated(rng):
    """Mounts of two speeds, so that the party has several paces to choose from."""
    animals = [rng.choice(["pony", "light-horse", "wolf"]) for _ in range(rng.randint(1, 3))]
    items = [treasure(rng.randint(5, 260), rng.randint(1, 99)) for _ in range(rng.randint(1, 5))]
    bags = [catalogue_item("bag-of-holding-1")] * rng.randint(0, 1)
    return party_of(*(someone(animal=animal) for animal in animals)), Pile().adding(items + bags)


@pytest.mark.parametrize("seed", range(60))
def test_no_faster_pace_takes_as_much(seed):
    party, pile = generated(Random(seed))
    haul = hauls(party, pile, miles_per_day=Fraction(8))[0]
    laden, _ = apply_haul(party, pile, haul.shares)
    assert party_pace(laden).speed == haul.speed
    for member in laden.members.values():
        check_fit((), member.gear)
    if haul.speed < party_pace(party).speed:
        assert hauls(party, pile, miles_per_day=haul.miles_per_day + 1)[0].worth < haul.worth


def test_a_bag_is_filled_before_any_back():
    party = party_of(someone("bag-of-holding-1", strength=18), someone())
    haul = hauls(party, Pile().adding([treasure(30), treasure(3, quantity=5)]))[0]
    assert {share.into.key for share in haul.shares} == {"bag-of-holding-1"}


def test_the_strong_carry_what_would_bring_the_weak_to_their_limit():
    party = party_of(someone(strength=8), someone(strength=18))  # light loads of 26 and 100 lb
    (share,) = hauls(party, Pile().adding([treasure(26)]))[0].shares
    assert share.member == 1


def test_nobody_bears_a_heavy_load_where_medium_ones_will_do():
    party = party_of(someone(), someone())  # medium loads of 66 lb, and heavy ones of 100
    pile = Pile().adding([treasure(1, quantity=130)])
    shares = hauls(party, pile, miles_per_day=Fraction(16))[0].shares
    assert sorted(share.quantity for share in shares) == [64, 66]


def test_a_thing_of_unknown_worth_is_worth_slowing_for():
    pile = Pile().adding([thing(60)])
    haul = hauls(party_of(someone()), pile, miles_per_day=Fraction(16))[0]
    assert (haul.miles_per_day, haul.left) == (16, ())


def _riding(*cargo):
    """The horse's light load is 228 lb, and its rider and tack come to 234."""
    horse = someone("riding-saddle", "bit-and-bridle", "saddlebags", *cargo, animal="light-horse")
    spare = someone(animal="light-horse")
    return party_of(someone(body_weight=200), horse, spare, mounts={0: 1})


def test_tack_stays_on():
    found = balance(_riding())
    assert (found.transfers, found.limit) == ((), "fixed-weight")


def test_spare_saddles_are_cargo():
    party = party_of(
        someone(catalogue_item("riding-saddle", quantity=4), animal="pony"), someone(animal="pony")
    )
    assert party_pace(apply_transfers(party, balance(party).transfers)).speed == 40
