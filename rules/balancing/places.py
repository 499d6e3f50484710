"""A party's gear as places that bear weight, and pieces that could move between them."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.core.catalogue import BOOK, Catalogue
from rules.core.rulings import HouseRules
from rules.gear.compartments import is_too_large
from rules.gear.item import Item, is_magic_bag, is_tack
from rules.gear.packing import Packing, carried_vehicles, total_of
from rules.parties.burdens import Burden, PartyPace
from rules.parties.character import Character
from rules.parties.party import MemberId, Party

_TAKES_ONLY_ARMS = "efficient-quiver"


@dataclass(frozen=True)
class Place:
    """A walker's back, the carts that it pulls, or a bag whose contents weigh nothing.

    What a rider carries lies in its mount's place. `load` is all that it bears now.
    """

    kind: Literal["back", "cart", "bag"]
    member: MemberId
    load: Fraction
    container: Item | None = None


class Piece(NamedTuple):
    """One movable line. An `emptied` container would leave its contents behind."""

    owner: MemberId
    item: Item
    weight: Fraction
    place: int
    emptied: bool


def is_bag(item: Item) -> bool:
    """Whether it is one magic bag that takes anything."""
    return is_magic_bag(item) and item.quantity == 1 and item.key != _TAKES_ONLY_ARMS


def barred_bags(
    pounds: Fraction, bags: Mapping[int, Item | None], *, brings_a_magic_bag: bool
) -> frozenset[int]:
    """Of some magic bags by their places, those that a piece cannot go into."""
    if brings_a_magic_bag:
        return frozenset(bags)
    return frozenset(place for place, bag in bags.items() if is_too_large(pounds, bag))


def _lightens(item: Item) -> bool:
    return bool(item.lightens or item.lightens_by)


class Holdings:
    """Every place and movable piece of a party.

    With `whole_packs`, a container that is not worn moves with all that is in it. Whatever
    `stays` does not move, nor does a pack that holds it. Nor does an animal's own tack. With
    `only`, the gear of other walkers and their riders is passed over, bags and all.
    """

    def __init__(
        self,
        party: Party,
        pace: PartyPace,
        house: HouseRules,
        *,
        whole_packs: bool = False,
        stays: Callable[[Item], bool] = lambda item: False,
        only: Container[MemberId] | None = None,
        catalogue: Catalogue = BOOK,
    ) -> None:
        self.places: list[Place] = []
        self.pieces: list[Piece] = []
        self.packings: dict[MemberId, Packing] = {}
        for member, sheet in party.members.items():
            looked_at = only is None or party.bearer_of(member) in only
            self.packings[member] = Packing(sheet.gear if looked_at else (), house)
        self._whole_packs = whole_packs
        self._stays = stays
        self._catalogue = catalogue
        self._beasts = {member for member, sheet in party.members.items() if sheet.is_beast}
        for walker in party.walkers:
            under_riders = self._add_walker(walker, party.members[walker], pace.burdens[walker])
            for rider in party.seats:
                if party.bearer_of(rider) == walker:
                    self._gather(rider, None, under_riders)

    @property
    def bags(self) -> dict[int, Item | None]:
        """The magic bags, by their places."""
        places = enumerate(self.places)
        return {index: place.container for index, place in places if place.kind == "bag"}

    def fixed_weights(self) -> list[Fraction]:
        """For each place, the weight that cannot move."""
        movable: list[list[tuple[Fraction, int]]] = [[] for _ in self.places]
        for piece in self.pieces:
            movable[piece.place].append((piece.weight, piece.item.quantity))
        return [place.load - total_of(movable[index]) for index, place in enumerate(self.places)]

    def _add(self, place: Place) -> int:
        self.places.append(place)
        return len(self.places) - 1

    def _add_walker(self, walker: MemberId, sheet: Character, burden: Burden) -> int:
        """Gather what it carries and pulls. Returns the place that its riders weigh on."""
        back = self._add(Place("back", walker, burden.report.weight))
        under_riders = back
        if burden.pulled is not None:
            carts = [cart for cart in carried_vehicles(sheet.gear) if cart.inside is None]
            under_riders = self._add(Place("cart", walker, burden.pulled, carts[0]))
            for cart in carts:
                if not _lightens(cart):
                    self._gather(walker, cart.line, under_riders)
        self._gather(walker, None, back)
        return under_riders

    def _is_on_the_body(self, owner: MemberId, item: Item) -> bool:
        """Few think to mark a saddle as worn. One that is packed, or one of several, is cargo."""
        may_be_in_use = owner in self._beasts and item.inside is None and item.quantity == 1
        return item.worn or (may_be_in_use and is_tack(item, self._catalogue))

    def _gather(self, owner: MemberId, container: int | None, place: int) -> None:
        for item in self.packings[owner].contents(container):
            if not item.carried or item.pulled:
                continue
            moves_alone = not _lightens(item) and (
                not self._whole_packs or self._is_on_the_body(owner, item)
            )
            if moves_alone:
                self._gather_opened(owner, item, place)
            else:
                self._gather_closed(owner, item, place)

    def _gather_opened(self, owner: MemberId, item: Item, place: int) -> None:
        """What it holds moves apart from it."""
        packing = self.packings[owner]
        emptied = bool(packing.contents(item.line))
        if emptied:
            self._gather(owner, item.line, place)
        weight = packing.weight_each(item)
        if weight and not self._is_on_the_body(owner, item) and not self._stays(item):
            self.pieces.append(Piece(owner, item, weight, place, emptied))

    def _gather_closed(self, owner: MemberId, item: Item, place: int) -> None:
        """What it holds moves with it. A magic bag is also a place of its own."""
        packing = self.packings[owner]
        if is_bag(item) and self.places[place].kind != "bag":
            bag = self._add(Place("bag", owner, packing.held_by(item.line), item))
            self._gather(owner, item.line, bag)
        weight = packing.weight_of(item) / item.quantity
        moved = (item, *packing.carried(item.line))
        if weight and not self._is_on_the_body(owner, item) and not any(map(self._stays, moved)):
            self.pieces.append(Piece(owner, item, weight, place, emptied=False))
