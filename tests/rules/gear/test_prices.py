from fractions import Fraction

import pytest

from rules import Item, Size, catalogue_item
from rules.gear.prices import Making, price, total_worth


@pytest.mark.parametrize(
    ("key", "making", "gold"),
    [
        ("longsword", None, "15"),
        ("arrow", None, "1/20"),
        ("longsword", Making(marks=("masterwork",)), "315"),
        ("longsword", Making(bonus=1), "2315"),
        ("longsword", Making(bonus=1, marks=("plus-1",)), "8315"),
        ("arrow", Making(marks=("masterwork",)), "6.05"),
        ("arrow", Making(bonus=1), "46.05"),
        ("full-plate", Making(marks=("masterwork",)), "1650"),
        ("full-plate", Making(bonus=2), "5650"),
        ("cloak-of-resistance", Making(bonus=3), "9000"),
        ("belt-of-giant-strength", Making(), "4000"),
        ("silk-rope", Making(feet=Fraction(100)), "20"),
    ],
)
def test_the_books_prices(key, making, gold):
    assert price(catalogue_item(key), making=making).gold == Fraction(gold)


def test_a_price_has_its_working():
    parts = price(catalogue_item("longsword"), making=Making(bonus=2)).parts
    assert parts == (("listed", 15), ("masterwork", 300), ("enhancement", 8000))


@pytest.mark.parametrize(
    "making", [Making(marks=("mithral",)), Making(size=Size.LARGE), Making(unexplained=True)]
)
def test_a_making_that_has_no_rule_has_no_price(making):
    assert price(catalogue_item("longsword"), making=making) is None


def test_a_thing_with_its_own_name_is_worth_only_what_is_stated():
    heirloom = catalogue_item("longsword").but(name="Heirloom")
    assert price(heirloom) is None
    assert price(heirloom.but(worth=0)).gold == 0
    assert total_worth([heirloom, Item(name="Idol", worth=500, quantity=2)]) == 1000
