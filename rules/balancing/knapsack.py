"""The search behind a haul: the most worth that fits into several bins, in whole numbers.

All the room is first taken as one bin. No answer can beat that one, and its pieces can usually be
shared out, which proves them best. Only otherwise is every placing searched.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from rules.balancing.search import Direction, Search, Split, Verdict, splits

# Pieces, by lot and bin.
Placed: TypeAlias = Counter[tuple[int, int]]


@dataclass(frozen=True)
class Lot:
    """Like pieces, which may go to any bin that is not `barred`."""

    weight: int
    worth: int
    count: int
    barred: frozenset[int] = frozenset()


class Filling(NamedTuple):
    """What goes where. Unless it is `certain`, more worth may fit."""

    placed: Placed
    worth: int
    certain: bool


def _worth(lots: Sequence[Lot], placed: Placed) -> int:
    return sum(lots[lot].worth * pieces for (lot, _), pieces in placed.items())


def _densest_first(lots: Sequence[Lot]) -> list[int]:
    """Those that have both a worth and a weight, by their worth to the pound."""

    def rank(index: int) -> tuple[Fraction, int]:
        lot = lots[index]
        return -Fraction(lot.worth, lot.weight), -lot.weight

    return sorted((index for index, lot in enumerate(lots) if lot.worth and lot.weight), key=rank)


def _best_bin(lot: Lot, count: int, free: Sequence[int]) -> tuple[int, int] | None:
    """The tightest bin that takes them all, or else the roomiest, and how many it takes."""
    allowed = [bin_ for bin_ in range(len(free)) if bin_ not in lot.barred]
    if roomy := [bin_ for bin_ in allowed if free[bin_] >= lot.weight * count]:
        return min(roomy, key=free.__getitem__), count
    roomiest = max(allowed, key=free.__getitem__, default=None)
    if roomiest is None or free[roomiest] < lot.weight:
        return None
    return roomiest, free[roomiest] // lot.weight


def _top_up(lots: Sequence[Lot], room: Sequence[int], placed: Placed, order: Sequence[int]) -> None:
    """Add to `placed` what is left of each lot in turn, as far as it fits."""
    free = list(room)
    left = [lot.count for lot in lots]
    for (index, bin_), pieces in placed.items():
        free[bin_] -= lots[index].weight * pieces
        left[index] -= pieces
    for index in order:
        lot = lots[index]
        while left[index] and (found := _best_bin(lot, left[index], free)):
            bin_, pieces = found
            placed[index, bin_] += pieces
            free[bin_] -= lot.weight * pieces
            left[index] -= pieces


class _MostWorth(Search):
    """Places the lots with most worth to the pound first.

    `found` is the best placing that is worth more than `to_beat`. One worth `enough` ends it.
    """

    def __init__(
        self, lots: Sequence[Lot], room: Sequence[int], to_beat: int, enough: int | None = None
    ) -> None:
        self.found: Placed | None = None
        self._order = _densest_first(lots)
        self._lots = [lots[index] for index in self._order]
        self._weight_before = [0, *accumulate(lot.weight * lot.count for lot in self._lots)]
        self._worth_before = [0, *accumulate(lot.worth * lot.count for lot in self._lots)]
        self._room = list(room)
        self._worth = 0
        self._to_beat = to_beat
        self._enough = enough

    def _bound(self, depth: int, room: int) -> int:
        """The worth of the lots from `depth` on, if pieces could be cut and bins joined."""
        reach = self._weight_before[depth] + room
        whole = bisect_right(self._weight_before, reach) - 1
        worth = self._worth_before[whole] - self._worth_before[depth]
        if whole < len(self._lots):
            cut = self._lots[whole]
            worth += (reach - self._weight_before[whole]) * cut.worth // cut.weight
        return worth

    def choices(self, depth: int) -> Iterator[Split]:
        if not self._lots:
            return
        lot = self._lots[depth]
        worth = self._worth
        room = sum(self._room)
        tightest_first = sorted(range(len(self._room)), key=self._room.__getitem__)
        fits = [
            (bin_, self._room[bin_] // lot.weight)
            for bin_ in tightest_first
            if self._room[bin_] >= lot.weight and bin_ not in lot.barred
        ]
        most = min(lot.count, sum(pieces for _, pieces in fits))
        for count in range(most, -1, -1):
            hope = worth + count * lot.worth + self._bound(depth + 1, room - count * lot.weight)
            for split in splits(count, fits):
                if hope <= self._to_beat:  # and fewer of the densest lot can only do worse
                    return
                yield split

    def place(self, depth: int, split: Split, direction: Direction) -> None:
        lot = self._lots[depth]
        for bin_, pieces in split:
            self._room[bin_] -= direction * pieces * lot.weight
            self._worth += direction * pieces * lot.worth

    def judge(self, path: Sequence[Split]) -> Verdict:
        if self._worth > self._to_beat:
            self._to_beat = self._worth
            self.found = Placed()
            for index, split in zip(self._order, path, strict=False):
                for bin_, pieces in split:
                    self.found[index, bin_] = pieces
        if self._to_beat == self._enough:
            return "finished"
        return "go-deeper" if len(path) < len(self._lots) else "turn-back"


def _in_one_bin(lots: Sequence[Lot], room: Sequence[int], steps: int) -> Filling:
    """The most worth if all the room were bin 0. No lot has more pieces than could really fit."""
    pooled = []
    for lot in lots:
        allowed = (space for bin_, space in enumerate(room) if bin_ not in lot.barred)
        most = sum(space // (lot.weight or 1) for space in allowed)
        pooled.append(Lot(lot.weight, lot.worth, min(lot.count, most)))
    search = _MostWorth(pooled, [sum(room)], to_beat=0)
    finished = search.run(steps)
    placed = search.found or Placed()
    return Filling(placed, _worth(lots, placed), finished)


def _first_guess(lots: Sequence[Lot], room: Sequence[int], ideal: Placed) -> Placed:
    """The pieces of the `ideal` shared out, or the densest first if that is worth more."""
    densest = _densest_first(lots)
    hardest = sorted(densest, key=lambda index: (not lots[index].barred, -lots[index].weight))
    chosen = [replace(lot, count=ideal[index, 0]) for index, lot in enumerate(lots)]
    shared = Placed()
    _top_up(chosen, room, shared, hardest)
    _top_up(lots, room, shared, densest)
    greedy = Placed()
    _top_up(lots, room, greedy, densest)
    return max(shared, greedy, key=lambda placed: _worth(lots, placed))


def fill(lots: Sequence[Lot], room: Sequence[int], steps: int, to_beat: int = -1) -> Filling:
    """The most worth that fits, with what is worthless in any room that is left over.

    Where nothing can beat `to_beat`, the search ends early with something that does not.
    """
    ideal = _in_one_bin(lots, room, steps)
    ceiling = ideal.worth if ideal.certain else None
    placed = _first_guess(lots, room, ideal.placed)
    weightless_worth = sum(lot.worth * lot.count for lot in lots if not lot.weight)
    least = max(_worth(lots, placed), to_beat - weightless_worth)
    certain = True
    if ceiling is None or least < ceiling:
        search = _MostWorth(lots, room, least, enough=ceiling)
        certain = search.run(steps)
        placed = search.found or placed
    lightest_first = sorted(range(len(lots)), key=lambda index: lots[index].weight)
    _top_up(lots, room, placed, lightest_first)
    return Filling(placed, _worth(lots, placed), certain)
