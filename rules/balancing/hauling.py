"""Who carries which loot, for the most worth at a pace."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, product
from math import lcm
from typing import Annotated

from rules.balancing.knapsack import Filling, Lot, Placed, fill
from rules.balancing.places import Holdings, Place, barred_bags, is_bag
from rules.balancing.room import Leeway, Scale, most_held_by
from rules.balancing.stowing import stow
from rules.core import limits, units
from rules.core.bounds import Amount, Count, Quantity, at_most
from rules.core.catalogue import BOOK, Catalogue
from rules.core.enums import Load
from rules.core.errors import InputError
from rules.core.rulings import BY_THE_BOOK, HouseRules
from rules.gear.item import Item, is_magic_bag
from rules.gear.packing import Gear, Packing, spare_lines
from rules.gear.prices import has_full_price, price, total_worth
from rules.parties.burdens import party_pace
from rules.parties.inventories import Inventories
from rules.parties.loot import Pile
from rules.parties.party import MemberId, Party

HAUL_STEPS = 36_000
_MOST_PACES = 4
_BAG_CHOICES = 8
_ALL_BUT_A_MARGIN = Fraction(4, 5)


@dataclass(frozen=True)
class Share:
    """Some of one line of the pile, for one member.

    `into` is a container of the member's own or, if `into_loot`, a bag from the same pile.
    """

    member: MemberId
    item: Item
    quantity: Quantity
    into: Item | None = None
    into_loot: bool = False


@dataclass(frozen=True)
class Haul:
    """What can be taken without going slower than `speed`. Unless `certain`, more may fit."""

    speed: Count
    shares: Annotated[tuple[Share, ...], at_most(limits.LISTED)]
    left: Annotated[Gear, at_most(limits.PILE_LINES)]
    worth: Amount
    certain: bool

    @property
    def miles_per_day(self) -> Fraction:
        """A day's walk at that speed, over open ground."""
        return units.miles_per_day(self.speed)


def apply_haul(party: Party, pile: Pile, shares: Sequence[Share]) -> tuple[Party, Pile]:
    """The party and the pile once the shares are handed out. They stay the party's."""
    loot = pile.inventory()
    carriers = Inventories(party)
    new_lines: dict[int, int] = {}
    for share in shares:
        into = None
        if share.into:
            into = new_lines[share.into.line] if share.into_loot else share.into.line
        line = share.item.line
        new_lines[line] = loot.move(
            line, share.quantity, carriers.of(share.member), into=into, loot=True
        )
    return carriers.party(), pile.keeping(loot)


def _whole_worths(items: Sequence[Item], catalogue: Catalogue) -> list[int]:
    """Of one piece of each, in a coin that they all come to whole numbers of.

    A piece of unknown worth counts as one such coin, and all those together as less than any other.
    """
    prices = [price(item, catalogue) for item in items]
    worths = [each.gold for each in prices if each]
    unknown = sum(item.quantity for item, each in zip(items, prices, strict=True) if each is None)
    coins_per_gp = lcm(*(worth.denominator for worth in worths)) * (unknown + 1)
    return [1 if each is None else int(each.gold * coins_per_gp) for each in prices]


class _Hauling:
    """One party and one pile, as bins and lots.

    The bins are the party's places, and after those the bags that are chosen from the pile.
    """

    def __init__(self, party: Party, pile: Pile, house: HouseRules, catalogue: Catalogue) -> None:
        self.pace = party_pace(party, house)
        self.leeway = Leeway(party, self.pace)
        self._pile = pile
        self._catalogue = catalogue
        self._holdings = Holdings(party, self.pace, house, stays=lambda item: True)
        self._places = self._holdings.places
        self._spare_lines = {
            member: spare_lines(sheet.gear) for member, sheet in party.members.items()
        }
        self._items = [item for item in pile.gear if not item.pulled]
        self._bags = [index for index, item in enumerate(self._items) if is_bag(item)]
        weights = list(map(Packing((), house).weight_each, self._items))
        worths = _whole_worths(self._items, catalogue)
        self._scale = Scale(weights)
        self._lots = [
            Lot(self._scale.weight(weight), worth, item.quantity)
            for item, weight, worth in zip(self._items, weights, worths, strict=True)
        ]

    def _bag_choices(self) -> list[tuple[int, ...]]:
        """Which of the pile's bags to take and fill, most first."""
        roomiest = sorted(self._bags, key=lambda bag: -(self._items[bag].holds or limits.POUNDS))
        count = len(roomiest)
        if 2**count > _BAG_CHOICES:
            sizes = dict.fromkeys([count, count // 2, 2, 1, 0])
            return [tuple(roomiest[:size]) for size in sizes]
        return [choice for size in range(count, -1, -1) for choice in combinations(roomiest, size)]

    def _room_below(self, place: Place, limit: Fraction | int) -> int:
        pounds = limit - place.load
        container = place.container
        if container and container.holds is not None:  # a team may pull more than a wagon holds
            held = self._holdings.packings[place.member].held_by(container.line)
            pounds = min(pounds, container.holds - held)
        return max(self._scale.room(pounds), 0)

    def _room(self, speed: int, bags: tuple[int, ...]) -> list[int]:
        """In each of the party's places, and then in those of the pile's bags."""
        own = [self._room_below(place, self.leeway.limit(place, speed)) for place in self._places]
        return own + [self._scale.room(most_held_by(self._items[bag])) for bag in bags]

    def _rooms_to_spare(self, speed: int, bags: tuple[int, ...]) -> list[list[int]]:
        """Best first: with no load made heavier, none made heavy, or any; with a margin or none."""
        full = self._room(speed, bags)
        rooms = []
        for most, share in product(
            (Load.LIGHT, Load.MEDIUM, None), (_ALL_BUT_A_MARGIN, Fraction(1))
        ):
            room = list(full)
            for bin_, place in enumerate(self._places):
                if place.kind == "back":
                    limit = self.leeway.limit(place, speed)
                    report = self.pace.burdens[place.member].report
                    if most is not None:
                        tops = report.capacity.limits
                        limit = min(limit, max(tops[report.load], tops[most]))
                    room[bin_] = self._room_below(place, limit * share)
            rooms.append(room)
        return rooms

    def _magic_bins(self, bags: tuple[int, ...]) -> dict[int, Item | None]:
        chosen = (self._items[bag] for bag in bags)
        return self._holdings.bags | dict(enumerate(chosen, len(self._places)))

    def _lots_with(self, bags: tuple[int, ...], premium: int = 0) -> list[Lot]:
        """The bags that are chosen gain the `premium` in worth."""
        bins = self._magic_bins(bags)
        lots = []
        for index, (item, lot) in enumerate(zip(self._items, self._lots, strict=True)):
            barred = barred_bags(item.weight, bins, brings_a_magic_bag=is_magic_bag(item))
            worth = lot.worth + (premium if index in bags else 0)
            lots.append(Lot(lot.weight, worth, lot.count, barred))
        return lots

    def _fill(self, speed: int, bags: tuple[int, ...], to_beat: int, steps: int) -> Filling | None:
        """With those of the pile's bags as further bins, or None if they cannot all be carried."""
        # Worth more than all the rest, so that the search takes each chosen bag if it can.
        premium = sum(lot.worth * lot.count for lot in self._lots) + 1
        lots = self._lots_with(bags, premium)
        found = fill(lots, self._room(speed, bags), steps, to_beat + premium * len(bags))
        worth = found.worth - premium * len(bags)
        return found._replace(worth=worth) if worth >= 0 else None

    def _best_filling(self, speed: int, steps: int) -> tuple[Filling, tuple[int, ...]]:
        """Over every choice of the pile's bags, and that choice."""
        choices = self._bag_choices()
        best = Filling(Counter(), -1, certain=True)
        chosen = choices[-1]
        certain = len(choices) == 2 ** len(self._bags)
        for bags in choices:
            found = self._fill(speed, bags, best.worth, steps // len(choices))
            if found is None:
                continue
            certain = certain and found.certain
            if found.worth > best.worth:
                best = found
                chosen = bags
        return best._replace(certain=certain), chosen

    def _shares(self, placed: Placed, bags: tuple[int, ...]) -> list[Share]:
        """Bags come before what goes in them. What a sheet has no line for is left out."""
        spare = dict(self._spare_lines)
        carriers: dict[int, MemberId] = {}
        shares = []
        for bin_, lot in sorted((bin_, lot) for lot, bin_ in placed):
            into_loot = bin_ >= len(self._places)
            into: Item | None
            if into_loot:
                bag = bags[bin_ - len(self._places)]
                member = carriers.get(bag)
                into = self._items[bag]
            else:
                member = self._places[bin_].member
                into = self._places[bin_].container
            item = self._items[lot]
            lines_needed = 0 if item.is_coin else 1
            if member is not None and spare[member] >= lines_needed:
                spare[member] -= lines_needed
                carriers[lot] = member
                shares.append(Share(member, item, placed[lot, bin_], into, into_loot))
        return shares

    def at(self, speed: int, steps: int) -> Haul:
        """The best haul that leaves the party that speed."""
        filling, bags = self._best_filling(speed, steps)
        rooms = self._rooms_to_spare(speed, bags)
        placed = stow(self._lots_with(bags), filling.placed, rooms, self._magic_bins(bags))
        shares = self._shares(placed, bags)
        loot = self._pile.inventory()
        for share in shares:
            loot.remove(share.item.line, share.quantity)
        left = loot.gear
        worth = total_worth(self._pile.gear, self._catalogue) - total_worth(left, self._catalogue)
        proved_best = filling.certain and len(shares) == len(placed)
        return Haul(speed, tuple(shares), left, worth, certain=proved_best or not left)


def _fast_enough(hauling: _Hauling, speeds: list[int], miles_per_day: Fraction | None) -> list[int]:
    """The party's own, and any slower that still make `miles_per_day`."""
    if not speeds:
        raise InputError("haul-halted")
    if miles_per_day is None:
        return speeds[:1]
    if hauling.pace.miles_per_day < miles_per_day:
        raise InputError("haul-too-fast", "pace", miles=hauling.pace.miles_per_day)
    return [speed for speed in speeds if units.miles_per_day(speed) >= miles_per_day]


def _unpriced_left(haul: Haul, catalogue: Catalogue) -> int:
    return sum(item.quantity for item in haul.left if not has_full_price(item, catalogue))


def _is_as_good(haul: Haul, other: Haul, catalogue: Catalogue) -> bool:
    """A thing of unknown worth may be worth slowing for."""
    leaves_no_more = _unpriced_left(haul, catalogue) <= _unpriced_left(other, catalogue)
    return haul.worth >= other.worth and leaves_no_more


def hauls(
    party: Party,
    pile: Pile,
    house: HouseRules = BY_THE_BOOK,
    *,
    miles_per_day: Fraction | None = None,
    steps: int = HAUL_STEPS,
    catalogue: Catalogue = BOOK,
) -> list[Haul]:
    """The best haul at the party's pace, or down to `miles_per_day`, then slower ones that gain.

    Of hauls that are as good, the fastest is given. Gear that is already carried stays where it is.
    `steps` bounds each search.
    """
    hauling = _Hauling(party, pile, house, catalogue)
    haul_at = cache(partial(hauling.at, steps=steps))
    speeds = hauling.leeway.slower_speeds()
    allowed = _fast_enough(hauling, speeds, miles_per_day)
    fullest = haul_at(allowed[-1])
    fastest = bisect_left(
        allowed, True, key=lambda speed: _is_as_good(haul_at(speed), fullest, catalogue)
    )
    found = [haul_at(allowed[fastest])]
    for speed in speeds[len(allowed) :][: _MOST_PACES - 1]:
        if all(item.pulled for item in found[-1].left):
            break
        slower = haul_at(speed)
        if slower.worth > found[-1].worth or not slower.left:
            found.append(slower)
    if len(allowed) > 1:  # a search that stopped short may have missed that it need not slow
        laden, _ = apply_haul(party, pile, found[0].shares)
        found[0] = replace(found[0], speed=party_pace(laden, house).speed)
    return found
