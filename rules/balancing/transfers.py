"""The few moves of gear that give a party its fastest pace."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor, lcm
from typing import Literal, TypeAlias

from rules.balancing.bin_packing import Stack, repack
from rules.balancing.places import Holdings, Place, is_bag
from rules.core import limits
from rules.core.catalogue import BOOK, Catalogue
from rules.core.enums import Load
from rules.core.errors import InputError
from rules.core.frozen import Exact
from rules.core.remembering import remembered
from rules.core.rulings import BY_THE_BOOK, HouseRules
from rules.creatures.load import encumbrance
from rules.gear.item import Item, is_for_the_weather, is_weapon
from rules.gear.packing import Packing
from rules.parties.burdens import WAGON_SPEED, Burden, PartyPace, party_pace
from rules.parties.party import MemberId, Party

SEARCH_STEPS = 20_000
_LINES_AT_A_GLANCE, _STEPS_AT_A_GLANCE = 300, 200
# Weights are searched as whole numbers of a common unit, which is never finer than this.
_FINEST_UNIT = 10**12

Limit: TypeAlias = Literal["collapsed", "cart", "armor", "base-speed", "fixed-weight", "capacity"]


@dataclass(frozen=True)
class Transfer:
    """One move of gear.

    `into` is a container of the receiver's. `pounds` is the weight of all that moves.
    """

    giver: MemberId
    receiver: MemberId
    item: Item
    quantity: int
    pounds: Exact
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
    held = {member: sheet.inventory() for member, sheet in party.members.items()}
    for move in transfers:
        party.require_members(move.giver, move.receiver)
        into = move.into.line if move.into else None
        held[move.giver].move(
            move.item.line, move.quantity, held[move.receiver], into=into, emptied=move.emptied
        )
    return party.including({key: sheet.keeping(held[key]) for key, sheet in party.members.items()})


def speeds_by_load(burden: Burden) -> dict[Load, int]:
    """What each load would leave of a walker's speed."""
    if burden.status.collapsed:
        return dict.fromkeys(Load, 0)
    speeds = {load: encumbrance(burden.report.creature, load).speed for load in Load}
    if burden.pulled is None:
        return speeds
    return {load: min(speed, WAGON_SPEED) for load, speed in speeds.items()}


def room_at(place: Place, pace: PartyPace, speed: int) -> Fraction:
    """The movable weight that a place can take at `speed`."""
    burden = pace.burdens[place.member]
    capacity = burden.report.capacity
    if place.kind == "cart":
        return burden.pull_limit - place.fixed
    if place.container:
        holds = place.container.holds
        # A bag that is overfull already need not be emptied first.
        return max((limits.POUNDS if holds is None else holds) - place.fixed, Fraction(0))
    speeds = speeds_by_load(burden)
    return max(top for load, top in capacity.limits.items() if speeds[load] >= speed) - place.fixed


def _solve(
    party: Party, holdings: Holdings, pace: PartyPace, speed: int, steps: int
) -> tuple[list[Transfer] | None, bool]:
    places, pieces = holdings.places, holdings.pieces
    unit = min(lcm(*{piece.weight.denominator for piece in pieces}), _FINEST_UNIT)
    bags = frozenset(index for index, place in enumerate(places) if place.kind == "bag")
    full = frozenset(
        index
        for index, place in enumerate(places)
        if sum(not item.is_coin for item in party.members[place.member].gear) >= limits.GEAR_LINES
    )
    packings = {member: Packing(one.gear) for member, one in party.members.items()}

    def barred(owner: MemberId, item: Item) -> frozenset[int]:
        """One magic bag never goes into another."""
        within = (inner for inner, _ in packings[owner].walk(item.line))
        magic = item.lightens == 1 or any(inner.lightens == 1 for inner in within)
        without_room = frozenset() if item.is_coin else full
        return without_room | bags if magic else without_room

    stacks = [
        Stack(ceil(p.weight * unit), p.item.quantity, p.place, barred(p.owner, p.item))
        for p in pieces
    ]
    room = [floor(room_at(place, pace, speed) * unit) for place in places]
    for bag in bags:
        room[bag] = max(room[bag], sum(s.weight * s.count for s in stacks if s.home == bag))
    shifts, certain = repack(stacks, room, steps)
    if shifts is None:
        return None, certain
    transfers = []
    for index, to, count in shifts:
        piece, place = pieces[index], places[to]
        moved = (piece.item, count, piece.weight * count, place.container, piece.emptied)
        transfers.append(Transfer(piece.owner, place.member, *moved))
    # A bag is filled and emptied where it is, and only then handed on.
    return sorted(transfers, key=lambda move: is_bag(move.item)), certain


def _limit(party: Party, after: PartyPace, house: HouseRules) -> tuple[Limit, tuple[MemberId, ...]]:
    places = Holdings(party, after, house, whole_packs=False).places
    causes: dict[Limit, list[MemberId]] = {}
    for member in after.setters:
        burden = after.burdens[member]
        unladen = encumbrance(burden.report.creature)
        own = [place for place in places if place.member == member and place.kind != "bag"]
        cause: Limit = "capacity"
        if burden.status.collapsed:
            cause = "collapsed"
        elif unladen.speed == after.speed:
            unarmored = encumbrance(replace(burden.report.creature, armor=None, shield=None))
            cause = "armor" if unarmored.speed > unladen.speed else "base-speed"
        elif speeds_by_load(burden)[Load.LIGHT] == after.speed:
            cause = "cart"
        elif any(room_at(place, after, after.speed + 1) < 0 for place in own):
            cause = "fixed-weight"
        causes.setdefault(cause, []).append(member)
    cause = min(causes, key=lambda cause: cause == "capacity")
    return cause, tuple(causes[cause])


def _faster_speeds(party: Party, pace: PartyPace) -> set[int]:
    """Those that lighter loads could give the party."""
    if all(pace.burdens[one].report.load == Load.LIGHT and pace.speed for one in pace.setters):
        return set()
    speeds = [speeds_by_load(pace.burdens[walker]).values() for walker in party.walkers]
    ceiling = min(max(own) for own in speeds)
    return {speed for own in speeds for speed in own if pace.speed < speed <= ceiling}


@remembered
def may_go_faster(party: Party, house: HouseRules = BY_THE_BOOK) -> bool:
    """A quick look at whether `balance` could help. It is false only where that is certain."""
    pace = party_pace(party, house)
    if not (speeds := _faster_speeds(party, pace)):
        return False
    if party.gear_lines > _LINES_AT_A_GLANCE:
        return True
    pieces = Holdings(party, pace, house, whole_packs=False)
    moves, certain = _solve(party, pieces, pace, min(speeds), _STEPS_AT_A_GLANCE)
    return moves is not None or not certain


def _views(
    party: Party, pace: PartyPace, house: HouseRules, stays: Callable[[Item], bool]
) -> list[Holdings]:
    """With packs kept whole, and then piece by piece."""
    views = [Holdings(party, pace, house, whole_packs=one, stays=stays) for one in (True, False)]
    return views[1:] if views[0].pieces == views[1].pieces else views


def balance(
    party: Party,
    house: HouseRules = BY_THE_BOOK,
    steps: int = SEARCH_STEPS,
    catalogue: Catalogue = BOOK,
) -> Balance:
    """Find the fastest pace that moving gear can give.

    What is worn never moves, nor do clothes for the weather, riders and carts. Weapons move only if
    nothing else will do. `steps` bounds each search.
    """
    before = party_pace(party, house)
    armed = _views(
        party, before, house, lambda item: is_for_the_weather(item) or is_weapon(item, catalogue)
    )
    any_piece = _views(party, before, house, is_for_the_weather)

    certain = True
    for speed in sorted(_faster_speeds(party, before), reverse=True):
        found = [_solve(party, view, before, speed, steps) for view in armed]
        if all(moves is None for moves, _ in found) and any_piece[-1].pieces != armed[-1].pieces:
            found = [_solve(party, view, before, speed, steps) for view in any_piece]
        ways = sorted((moves for moves, _ in found if moves is not None), key=len)
        for transfers in ways:
            try:
                balanced = apply_transfers(party, transfers)
            except InputError:  # somebody would have too many lines of gear
                continue
            after = party_pace(balanced, house)
            limit, limited = _limit(balanced, after, house)
            return Balance(before, after, tuple(transfers), limit, limited, certain)
        # The last view, piece by piece, is the one that can prove a pace out of reach.
        certain = certain and not ways and found[-1][1]
    return Balance(before, before, (), *_limit(party, before, house), certain)
