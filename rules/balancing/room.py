"""How much more a party can carry at each speed, in the whole numbers that a search works in."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor, lcm

from rules.balancing.places import Place
from rules.core import limits
from rules.core.enums import Load
from rules.gear.item import Item
from rules.parties.burdens import WAGON_SPEED, PartyPace
from rules.parties.party import MemberId, Party

_FINEST_UNIT = 10**12


class Scale:
    """Pounds as whole numbers of a unit that is common to some weights.

    Where that would be too fine, weights round up and room rounds down, so what is placed fits.
    """

    def __init__(self, weights: Iterable[Fraction]) -> None:
        self._per_pound = min(lcm(*{weight.denominator for weight in weights}), _FINEST_UNIT)

    def weight(self, pounds: Fraction) -> int:
        """Of a piece."""
        return -(-pounds.numerator * self._per_pound // pounds.denominator)

    def room(self, pounds: Fraction) -> int:
        """Of a bin."""
        return floor(pounds * self._per_pound)


def most_held_by(bag: Item) -> Fraction:
    """In pounds. One that states no limit takes as much as anything may weigh."""
    return Fraction(limits.POUNDS) if bag.holds is None else bag.holds


class Leeway:
    """What a party's walkers could bear, and at what speeds."""

    def __init__(self, party: Party, pace: PartyPace) -> None:
        self._pace = pace
        # For each walker, what each load would leave of its speed.
        self.speeds = {walker: self._speeds_by_load(party, walker) for walker in party.walkers}

    def _speeds_by_load(self, party: Party, walker: MemberId) -> dict[Load, int]:
        burden = self._pace.burdens[walker]
        if burden.status.collapsed:
            return dict.fromkeys(Load, 0)
        figures = party.members[walker].derived.lasting
        fatigue = party.condition_of(walker).fatigue
        speeds = {load: figures.encumbrance(fatigue, load).speed for load in Load}
        if burden.pulled is None:
            return speeds
        return {load: min(speed, WAGON_SPEED) for load, speed in speeds.items()}

    def _every_speed(self) -> list[int]:
        """Fastest first."""
        every = {speed for by_load in self.speeds.values() for speed in by_load.values()}
        return sorted(every, reverse=True)

    def faster_speeds(self) -> list[int]:
        """Those that lighter loads could give the party, fastest first."""
        ceiling = min(max(by_load.values()) for by_load in self.speeds.values())
        return [speed for speed in self._every_speed() if self._pace.speed < speed <= ceiling]

    def slower_speeds(self) -> list[int]:
        """The party's own, and each that more load would give it, fastest first."""
        return [speed for speed in self._every_speed() if 0 < speed <= self._pace.speed]

    def limit(self, place: Place, speed: int) -> Fraction | int:
        """The most that a place can bear at `speed`. A bag that is overfull need not be emptied."""
        burden = self._pace.burdens[place.member]
        if place.kind == "cart":
            return burden.pull_limit
        if place.container:
            return max(most_held_by(place.container), place.load)
        speeds = self.speeds[place.member]
        tops = burden.report.capacity.limits
        return max(top for load, top in tops.items() if speeds[load] >= speed)
