"""The few moves of gear that give a party its fastest pace."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from rules.balancing.bin_packing import Shift, Stack, fits_easily, repack
from rules.balancing.places import Holdings, Piece, barred_bags, is_bag
from rules.balancing.room import Leeway, Scale
from rules.core.bounds import Amount, Quantity
from rules.core.catalogue import BOOK, Catalogue
from rules.core.enums import Load
from rules.core.errors import InputError
from rules.core.once import once
from rules.core.rulings import BY_THE_BOOK, HouseRules
from rules.creatures.condition import Status
from rules.creatures.load import encumbrance
from rules.gear.item import Item, is_for_the_weather, is_magic_bag, is_weapon
from rules.gear.packing import is_full
from rules.parties.burdens import PartyPace, party_pace
from rules.parties.inventories import Inventories
from rules.parties.party import MemberId, Party

SEARCH_STEPS = 20_000
_LINES_AT_A_GLANCE = 300
_STEPS_AT_A_GLANCE = 200

Limit: TypeAlias = Literal[
    "dead", "collapsed", "cart", "armor", "base-speed", "fixed-weight", "capacity"
]

Players = Mapping[MemberId, int]


@dataclass(frozen=True)
class Transfer:
    """One move of gear.

    `into` is a container of the receiver's. `pounds` is the weight of all that moves.
    """

    giver: MemberId
    receiver: MemberId
    item: Item
    quantity: Quantity
    pounds: Amount
    into: Item | None = None
    emptied: bool = False


@dataclass(frozen=True)
class Balance:
    """The moves to a party's fastest pace.

    `limit` is what holds `limited` to the new pace. Unless `certain`, a faster one may exist.
    """

    before: PartyPace
    after: PartyPace
    transfers: tuple[Transfer, ...]
    limit: Limit
    limited: tuple[MemberId, ...]
    certain: bool


def apply_transfers(party: Party, transfers: Sequence[Transfer]) -> Party:
    """The party once the moves are made."""
    inventories = Inventories(party)
    for transfer in transfers:
        inventories.of(transfer.giver).move(
            transfer.item.line,
            transfer.quantity,
            inventories.of(transfer.receiver),
            into=transfer.into.line if transfer.into else None,
            emptied=transfer.emptied,
        )
    return inventories.party()


class _Way(NamedTuple):
    """`transfers` is None if no way was found, and `certain` if that means that there is none."""

    transfers: list[Transfer] | None
    certain: bool


class _Balancing:
    """One view of what may move in a party, as bins and stacks."""

    def __init__(
        self, party: Party, holdings: Holdings, leeway: Leeway, players: Players | None = None
    ) -> None:
        self.holdings = holdings
        self._players = players
        self._leeway = leeway
        self._scale = Scale(piece.weight for piece in holdings.pieces)
        self._fixed = holdings.fixed_weights()
        self._bags = holdings.bags
        full = {member for member, sheet in party.members.items() if is_full(sheet.gear)}
        self._without_lines = frozenset(
            index for index, place in enumerate(holdings.places) if place.member in full
        )
        self._stacks = [self._stack(piece) for piece in holdings.pieces]

    def _stack(self, piece: Piece) -> Stack:
        item = piece.item
        barred = frozenset[int]() if item.is_coin else self._without_lines
        if self._bags:
            brings_one = self._brings_a_magic_bag(piece)
            bags = barred_bags(piece.weight, self._bags, brings_a_magic_bag=brings_one)
            barred |= bags - {piece.place}
        if self._players and self._brings_own_coins(piece):
            player = self._players[piece.owner]
            places = enumerate(self.holdings.places)
            strangers = {index for index, place in places if self._players[place.member] != player}
            barred |= strangers - {piece.place}
        return Stack(self._scale.weight(piece.weight), item.quantity, piece.place, barred)

    def _brings_own_coins(self, piece: Piece) -> bool:
        """The party's loot is marked as such, whoever carries it. Other coins are not."""
        within = () if piece.emptied else self.holdings.packings[piece.owner].walk(piece.item.line)
        moved = (piece.item, *(item for item, _ in within))
        return any(item.is_coin and not item.loot for item in moved)

    def _brings_a_magic_bag(self, piece: Piece) -> bool:
        within = self.holdings.packings[piece.owner].walk(piece.item.line)
        return is_magic_bag(piece.item) or any(is_magic_bag(item) for item, _ in within)

    def _room(self, speed: int) -> list[int]:
        """For what can move."""
        room = []
        for place, fixed in zip(self.holdings.places, self._fixed, strict=True):
            room.append(self._scale.room(self._leeway.limit(place, speed) - fixed))
        for bag in self._bags:  # whose own contents must still fit when they are rounded up
            held = sum(stack.weight * stack.pieces for stack in self._stacks if stack.home == bag)
            room[bag] = max(room[bag], held)
        return room

    def _transfer(self, shift: Shift) -> Transfer:
        piece = self.holdings.pieces[shift.stack]
        place = self.holdings.places[shift.to]
        return Transfer(
            giver=piece.owner,
            receiver=place.member,
            item=piece.item,
            quantity=shift.pieces,
            pounds=piece.weight * shift.pieces,
            into=place.container,
            emptied=piece.emptied,
        )

    def easily_reaches(self, speed: int) -> bool:
        """Whether moves that give the party that speed are plain to see."""
        return fits_easily(self._stacks, self._room(speed))

    def way_to(self, speed: int, steps: int) -> _Way:
        """Few moves after which the party has that speed."""
        shifts, certain = repack(self._stacks, self._room(speed), steps)
        if shifts is None:
            return _Way(None, certain)
        # A bag is filled and emptied where it is, and only then handed on.
        bags_last = sorted(map(self._transfer, shifts), key=lambda transfer: is_bag(transfer.item))
        return _Way(bags_last, certain)


def _limit_on(member: MemberId, pace: PartyPace, holdings: Holdings, leeway: Leeway) -> Limit:
    """What holds one who sets the pace to it."""
    burden = pace.burdens[member]
    if burden.status == Status.DEAD:
        return "dead"
    if burden.status.collapsed:
        return "collapsed"
    creature = burden.report.creature
    if encumbrance(creature).speed == pace.speed:
        unarmored = encumbrance(replace(creature, armor=None, shield=None))
        return "armor" if unarmored.speed > pace.speed else "base-speed"
    if leeway.speeds[member][Load.LIGHT] == pace.speed:
        return "cart"
    for place, fixed in zip(holdings.places, holdings.fixed_weights(), strict=True):
        if place.member == member and fixed > leeway.limit(place, pace.speed + 1):
            return "fixed-weight"
    return "capacity"


def _limit(
    party: Party, pace: PartyPace, house: HouseRules, catalogue: Catalogue
) -> tuple[Limit, tuple[MemberId, ...]]:
    """What holds the party to its pace, and whom. Any other cause comes before capacity."""
    holdings = Holdings(party, pace, house, catalogue=catalogue)
    leeway = Leeway(party, pace)
    held_by: dict[Limit, list[MemberId]] = {}
    for member in pace.setters:
        held_by.setdefault(_limit_on(member, pace, holdings, leeway), []).append(member)
    cause = min(held_by, key=lambda cause: cause == "capacity")
    return cause, tuple(held_by[cause])


def _is_slowed_by_load(pace: PartyPace) -> bool:
    laden = any(pace.burdens[member].report.load != Load.LIGHT for member in pace.setters)
    return laden or not pace.speed


def _lacks_room(party: Party, holdings: Holdings, leeway: Leeway, speed: int) -> bool:
    """Whether it has no bag, and more weight than its backs and carts could bear between them."""
    load = sum(place.load for place in holdings.places)
    if load <= sum(leeway.limit(place, speed) for place in holdings.places):
        return False
    return not any(is_bag(item) for sheet in party.members.values() for item in sheet.gear)


def may_go_faster(party: Party, house: HouseRules = BY_THE_BOOK) -> bool:
    """A quick look at whether `balance` could help. It is false only where that is certain."""
    return once(party.figures, ("may go faster", house), lambda: _may_go_faster(party, house))


def _may_go_faster(party: Party, house: HouseRules) -> bool:
    pace = party_pace(party, house)
    if not _is_slowed_by_load(pace):
        return False
    leeway = Leeway(party, pace)
    speeds = leeway.faster_speeds()
    if not speeds:
        return False
    if party.gear_lines > _LINES_AT_A_GLANCE:
        return True
    speed = min(speeds)
    if _lacks_room(party, Holdings(party, pace, house, only=()), leeway, speed):
        return False
    # Every showing of a party asks, and the gear of those who are too slow mostly settles it.
    too_slow = [walker for walker in party.walkers if pace.burdens[walker].speed < speed]
    if _Balancing(party, Holdings(party, pace, house, only=too_slow), leeway).easily_reaches(speed):
        return True
    way = _Balancing(party, Holdings(party, pace, house), leeway).way_to(speed, _STEPS_AT_A_GLANCE)
    return way.transfers is not None or not way.certain


def _views(
    party: Party,
    pace: PartyPace,
    house: HouseRules,
    stays: Callable[[Item], bool],
    catalogue: Catalogue,
    players: Players | None,
) -> list[_Balancing]:
    """With packs kept whole, and then piece by piece."""
    by_pack = Holdings(party, pace, house, whole_packs=True, stays=stays, catalogue=catalogue)
    by_piece = Holdings(party, pace, house, stays=stays, catalogue=catalogue)
    views = [by_piece] if by_pack.pieces == by_piece.pieces else [by_pack, by_piece]
    leeway = Leeway(party, pace)
    return [_Balancing(party, holdings, leeway, players) for holdings in views]


def _ways_to(
    speed: int, armed: Sequence[_Balancing], disarmed: Sequence[_Balancing], steps: int
) -> tuple[list[list[Transfer]], bool]:
    """The ways that were found, shortest first, and whether it is proved that there is none."""
    ways = [view.way_to(speed, steps) for view in armed]
    has_weapons = disarmed[-1].holdings.pieces != armed[-1].holdings.pieces
    if has_weapons and all(way.transfers is None for way in ways):
        ways = [view.way_to(speed, steps) for view in disarmed]
    found = sorted((way.transfers for way in ways if way.transfers is not None), key=len)
    # The last view, piece by piece, is the one that can prove a pace out of reach.
    return found, not found and ways[-1].certain


def balance(
    party: Party,
    house: HouseRules = BY_THE_BOOK,
    steps: int = SEARCH_STEPS,
    catalogue: Catalogue = BOOK,
    players: Players | None = None,
) -> Balance:
    """Find the fastest pace that moving gear can give.

    What is worn never moves, nor do tack, clothes for the weather, riders and carts. Weapons move
    only if nothing else will do. `steps` bounds each search. Given each member's player in
    `players`, coins stay among their own player's characters.
    """

    def stays_if_armed(item: Item) -> bool:
        return is_for_the_weather(item) or is_weapon(item, catalogue)

    before = party_pace(party, house)
    speeds = Leeway(party, before).faster_speeds() if _is_slowed_by_load(before) else []
    armed = _views(party, before, house, stays_if_armed, catalogue, players)
    disarmed = _views(party, before, house, is_for_the_weather, catalogue, players)
    certain = True
    for speed in speeds:
        ways, out_of_reach = _ways_to(speed, armed, disarmed, steps)
        for transfers in ways:
            try:
                balanced = apply_transfers(party, transfers)
            except InputError:  # somebody would have too many lines of gear
                continue
            after = party_pace(balanced, house)
            limit, limited = _limit(balanced, after, house, catalogue)
            return Balance(before, after, tuple(transfers), limit, limited, certain)
        certain = certain and out_of_reach
    limit, limited = _limit(party, before, house, catalogue)
    return Balance(before, before, (), limit, limited, certain)
