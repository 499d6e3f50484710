"""A party's pile of loot, which nobody carries, and sharing out its coins."""

from collections.abc import Sequence
from fractions import Fraction

from pydantic import field_validator

from rules.core import limits
from rules.core.catalogue import BOOK, Catalogue
from rules.core.errors import InputError
from rules.gear.changes import add_item
from rules.gear.coins import adjust_coins, purse_of
from rules.gear.holder import Holder
from rules.gear.item import Item, worth_of
from rules.gear.packing import Gear
from rules.parties.party import MemberId, Party


class Pile(Holder):
    """Loose lines of gear: nothing on it is worn or packed."""

    @field_validator("gear")
    @classmethod
    def _is_small(cls, gear: Gear) -> Gear:
        if len(gear) > limits.PILE_LINES:
            raise InputError("pile-full", limit=limits.PILE_LINES)
        return gear

    def adding(self, items: Sequence[Item]) -> "Pile":
        """With more on it. Each magic bag gets a line, so that it can be filled."""
        gear = self.gear
        for item in items:
            if item.lightens == 1:
                for _ in range(min(item.quantity, limits.PILE_LINES + 1)):
                    gear = add_item(gear, item.but(quantity=1))
            else:
                gear = add_item(gear, item)
            self.but(gear=gear)  # refuses a full pile before more work is done
        return self.but(gear=gear)


def total_worth(items: Sequence[Item], catalogue: Catalogue = BOOK) -> Fraction:
    """The gp that some items are worth. What has no known worth counts as nothing."""
    return Fraction(sum((worth_of(one, catalogue) or 0) * one.quantity for one in items))


def split_coins(
    party: Party, pile: Pile, among: Sequence[MemberId]
) -> tuple[Party, Pile, dict[str, int]]:
    """Share a pile's coins evenly, making no change.

    Returns the party and the pile afterwards, and one share.
    """
    if not among:
        raise InputError("split-nobody")
    party.require_members(*among)
    share = {coin: n // len(among) for coin, n in purse_of(pile.gear).items() if n >= len(among)}
    if not share:
        raise InputError("split-nothing", n=len(among))
    left, gear = pile.gear, {member: party.members[member].gear for member in among}
    for coin, count in share.items():
        left = adjust_coins(left, coin, purse_of(left)[coin] - count * len(among), total=True)
        for member in among:
            gear[member] = adjust_coins(gear[member], coin, count)
    return party.with_gear(gear), pile.but(gear=left), share
