"""Characters and parties for tests of the rules."""

from fractions import Fraction

from rules import Character, Item, Party, add_item, catalogue_item


def thing(pounds, quantity=1, name=None, **state):
    return Item(name=name or f"{pounds} lb", weight=Fraction(pounds), quantity=quantity, **state)


def worn(key, **qualities):
    return catalogue_item(key, **qualities).but(worn=True)


def someone(*items, name="Someone", **fields):
    gear = ()
    for item in items:
        gear = add_item(gear, catalogue_item(item) if isinstance(item, str) else item)
    return Character(name=name).edited(gear=gear, **fields)


def party_of(*members, mounts=None):
    """Members are numbered from 0."""
    return Party(dict(enumerate(members)), mounts or {})


COPPERS = {"pp": 1000, "gp": 100, "sp": 10, "cp": 1}
