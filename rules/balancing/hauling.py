"""Who carries which loot, for the most worth at a pace."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations
from math import ceil, floor, lcm

from rules.balancing.knapsack import Filling, Lot, fill
from rules.balancing.places import Holdings, Place, is_bag
from rules.balancing.transfers import room_at, speeds_by_load
from rules.core import limits, units
from rules.core.catalogue import BOOK, Catalogue
from rules.core.errors import InputError
from rules.core.frozen import Exact
from rules.core.rulings import BY_THE_BOOK, HouseRules
from rules.gear.item import Item
from rules.gear.packing import Gear, Packing
from rules.gear.prices import price, total_worth
from rules.parties.burdens import party_pace
from rules.parties.loot import Pile
from rules.parties.party import MemberId, Party

HAUL_STEPS = 36_000
_MOST_PACES = 4
_BAG_CHOICES = 8
_FINEST_UNIT = 10**12


@dataclass(frozen=True)
class Share:
    """Some of one line of the pile, for one member.

    `into` is a container of the member's own or, if `into_loot`, a bag from the same pile.
    """

    member: MemberId
    item: Item
    quantity: int
    into: Item | None = None
    into_loot: bool = False


@dataclass(frozen=True)
class Haul:
    """What can be taken without going slower than `speed`. Unless `certain`, more may fit."""

    speed: int
    shares: tuple[Share, ...]
    left: Gear
    worth: Exact
    certain: bool

    @property
    def miles_per_day(self) -> Fraction:
        """A day's walk at that speed, over open ground."""
        return units.miles_per_day(self.speed)


def apply_haul(party: Party, pile: Pile, shares: Sequence[Share]) -> tuple[Party, Pile]:
    """The party and the pile once the shares are handed out."""
    loot = pile.inventory()
    carriers = {member: sheet.inventory() for member, sheet in party.members.items()}
    new_lines: dict[int, int] = {}
    for share in shares:
        party.require_members(share.member)
        into = None
        if share.into:
            into = new_lines[share.into.line] if share.into_loot else share.into.line
        line = share.item.line
        new_lines[line] = loot.move(line, share.quantity, carriers[share.member], into=into)
    laden = {member: sheet.keeping(carriers[member]) for member, sheet in party.members.items()}
    return party.including(laden), pile.keeping(loot)


class _Hauling:
    """One party and one pile, as bins and lots."""

    def __init__(self, party: Party, pile: Pile, house: HouseRules, catalogue: Catalogue) -> None:
        self.party, self.pile, self.catalogue = party.lasting, pile, catalogue
        self.house, self.pace = house, party_pace(party, house)
        self.places = Holdings(
            self.party, self.pace, house, whole_packs=False, stays=lambda item: True
        ).places
        self.items = [item for item in pile.gear if not item.pulled]
        weights = list(map(Packing((), house).weight_each, self.items))
        prices = [price(item, catalogue) for item in self.items]
        worths = [each.gold if each else Fraction(0) for each in prices]
        self.unit = min(lcm(*(one.denominator for one in weights)), _FINEST_UNIT)
        coin = lcm(*(one.denominator for one in worths))
        self.lots = [
            Lot(ceil(weight * self.unit), int(worth * coin), item.quantity)
            for item, weight, worth in zip(self.items, weights, worths, strict=True)
        ]
        self.bags = [n for n, item in enumerate(self.items) if is_bag(item)]

    def speeds(self) -> list[int]:
        """The party's own, and each slower one that more load would give it."""
        burdens = (self.pace.burdens[walker] for walker in self.party.walkers)
        every = {speed for burden in burdens for speed in speeds_by_load(burden).values()}
        return sorted((one for one in every if 0 < one <= self.pace.speed), reverse=True)

    def _bag_choices(self) -> Iterator[tuple[int, ...]]:
        """Which of the pile's bags to take and fill, most first."""
        roomiest = sorted(self.bags, key=lambda n: -(self.items[n].holds or limits.POUNDS))
        sizes = range(len(roomiest), -1, -1)
        if 2 ** len(roomiest) > _BAG_CHOICES:
            kept = dict.fromkeys([len(roomiest), len(roomiest) // 2, 2, 1, 0])
            return (tuple(roomiest[:size]) for size in kept)
        return (choice for size in sizes for choice in combinations(roomiest, size))

    def _fill(
        self, room: list[int], bags: tuple[int, ...], to_beat: int, steps: int
    ) -> Filling | None:
        """With those of the pile's bags as further bins, or None if they cannot all be carried."""
        holds = (self.items[n].holds for n in bags)
        room = room + [floor((limits.POUNDS if n is None else n) * self.unit) for n in holds]
        magic = frozenset(
            n for n in range(len(room)) if n >= len(self.places) or self.places[n].kind == "bag"
        )
        # Worth more than all the rest, so that the search takes each chosen bag if it can.
        premium = sum(lot.worth * lot.count for lot in self.lots) + 1
        lots = [
            replace(
                lot,
                worth=lot.worth + (premium if n in bags else 0),
                barred=magic if self.items[n].lightens == 1 else frozenset(),
            )
            for n, lot in enumerate(self.lots)
        ]
        found = fill(lots, room, steps, to_beat + premium * len(bags))
        worth = found.worth - premium * len(bags)
        return found._replace(worth=worth) if worth >= 0 else None

    def _shares(self, filling: Filling, bags: tuple[int, ...]) -> list[Share]:
        """Bags come before what goes in them. What a sheet has no line for is left out."""
        lines = {k: sum(not i.is_coin for i in one.gear) for k, one in self.party.members.items()}
        shares, holders = [], dict[int, MemberId]()
        own = len(self.places)
        for bin_, lot in sorted((bin_, lot) for lot, bin_ in filling.placed):
            item, pieces = self.items[lot], filling.placed[lot, bin_]
            member: MemberId | None
            if bin_ < own:
                member, into = self.places[bin_].member, self.places[bin_].container
            else:
                member, into = holders.get(bags[bin_ - own]), self.items[bags[bin_ - own]]
            if member is not None and (item.is_coin or lines[member] < limits.GEAR_LINES):
                if not item.is_coin:
                    lines[member] += 1
                holders[lot] = member
                shares.append(Share(member, item, pieces, into, bin_ >= own))
        return shares

    def _room(self, place: Place, speed: int) -> Fraction:
        """A team may be able to pull more than its wagon holds."""
        room, container = room_at(place, self.pace, speed), place.container
        if container is None or container.holds is None:
            return room
        packing = Packing(self.party.members[place.member].gear, self.house)
        return min(room, container.holds - packing.held_by(container.line))

    def at(self, speed: int, steps: int) -> Haul:
        """The best haul that leaves the party that speed."""
        room = [max(floor(self._room(one, speed) * self.unit), 0) for one in self.places]
        choices = list(self._bag_choices())
        best, chosen = Filling(Counter(), -1, certain=True), choices[-1]
        certain = len(choices) == 2 ** len(self.bags)
        for bags in choices:
            found = self._fill(room, bags, best.worth, steps // len(choices))
            if found and not found.certain:
                certain = False
            if found and found.worth > best.worth:
                best, chosen = found, bags
        shares = self._shares(best, chosen)
        counts = {item.line: item.quantity for item in self.pile.gear}
        for share in shares:
            counts[share.item.line] -= share.quantity
        left = tuple(i.but(quantity=counts[i.line]) for i in self.pile.gear if counts[i.line])
        worth = total_worth(self.pile.gear, self.catalogue) - total_worth(left, self.catalogue)
        certain = not left or (certain and len(shares) == len(best.placed))
        return Haul(speed, tuple(shares), left, worth, certain)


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

    Gear that is already carried stays where it is. `steps` bounds each search.
    """
    hauling = _Hauling(party, pile, house, catalogue)
    if not (speeds := hauling.speeds()):
        raise InputError("haul-halted")
    if miles_per_day is not None:
        allowed = [one for one in speeds if units.miles_per_day(one) >= miles_per_day]
        if not allowed:
            raise InputError("haul-too-fast", "pace", miles=hauling.pace.miles_per_day)
        speeds = speeds[len(allowed) - 1 :]
    found = [hauling.at(speeds[0], steps)]
    for speed in speeds[1:_MOST_PACES]:
        if all(item.pulled for item in found[-1].left):
            break
        if (slower := hauling.at(speed, steps)).worth > found[-1].worth or not slower.left:
            found.append(slower)
    if miles_per_day is not None:  # a pace that it need not slow to is not the haul's
        laden, _ = apply_haul(party, pile, found[0].shares)
        found[0] = replace(found[0], speed=party_pace(laden, house).speed)
    return found
