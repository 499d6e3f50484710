"""The search behind balancing: move pieces between bins until all fit, in few moves.

Weights are whole numbers. This is bin packing, so the work is bounded by steps and a search that
runs out of them says so.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import gcd
from typing import NamedTuple

from rules.balancing.search import Direction, Search, Split, Verdict, splits

# A step of the greedy search is about this many times cheaper than one of the full search.
_GREEDY_STEPS = 10


class Stack(NamedTuple):
    """Like pieces that lie in the bin `home`, and may go to any that is not `barred`."""

    weight: int
    pieces: int
    home: int
    barred: frozenset[int] = frozenset()


class Shift(NamedTuple):
    """Some pieces of one stack, moved to another bin."""

    stack: int
    to: int
    pieces: int


class Repacking(NamedTuple):
    """The result of a search.

    `shifts` is None if no way was found, and `certain` if that means that there is none.
    """

    shifts: list[Shift] | None
    certain: bool


class _Relief(NamedTuple):
    """A move out of an overfull bin. The least of them is the best."""

    excess_left: int
    shed: int
    pieces: int
    stack: int
    to: int


def _slack(stacks: Sequence[Stack], room: Sequence[int]) -> list[int]:
    slack = list(room)
    for stack in stacks:
        slack[stack.home] -= stack.weight * stack.pieces
    return slack


def _overfull(slack: Sequence[int]) -> int:
    return sum(space < 0 for space in slack)


def _reliefs(
    stacks: Sequence[Stack], left: dict[int, int], source: int, slack: Sequence[int]
) -> Iterator[_Relief]:
    """The move of each stack that is `left` in `source` to the roomiest bin that it may go to."""
    excess = -slack[source]
    roomiest = sorted(range(len(slack)), key=lambda bin_: -slack[bin_])
    for index, held in left.items():
        stack = stacks[index]
        to = next((bin_ for bin_ in roomiest if bin_ not in stack.barred), source)
        enough = -(-excess // stack.weight)
        pieces = min(held, enough, slack[to] // stack.weight)
        if pieces > 0:
            shed = pieces * stack.weight
            yield _Relief(max(excess - shed, 0), shed, pieces, index, to)


def _greedy(stacks: Sequence[Stack], room: Sequence[int], steps: int) -> list[Shift] | None:
    """Relieve the fullest bin by the lightest move that is enough, or else by the heaviest."""
    slack = _slack(stacks, room)
    left_in: list[dict[int, int]] = [{} for _ in room]
    for index, stack in enumerate(stacks):
        left_in[stack.home][index] = stack.pieces
    shifts = []
    while min(slack) < 0:
        source = slack.index(min(slack))
        relief = min(_reliefs(stacks, left_in[source], source, slack), default=None)
        steps -= len(left_in[source])
        if relief is None or steps < 0:
            return None
        shifts.append(Shift(relief.stack, relief.to, relief.pieces))
        left_in[source][relief.stack] -= relief.pieces
        slack[source] += relief.shed
        slack[relief.to] -= relief.shed
    return shifts


class _FewestMoves(Search):
    """Places the heaviest pieces first. `best` is the shortest way that is known."""

    def __init__(
        self, stacks: Sequence[Stack], room: Sequence[int], best: list[Shift] | None
    ) -> None:
        self.best = best
        self._order = sorted(range(len(stacks)), key=lambda index: -stacks[index].weight)
        self._stacks = [stacks[index] for index in self._order]
        lightest_first = self._stacks[::-1]
        weights = (stack.weight * stack.pieces for stack in lightest_first)
        self._weight_left = list(accumulate(weights))[::-1]
        self._grain_left = list(accumulate((stack.weight for stack in lightest_first), gcd))[::-1]
        self._room = list(room)
        self._slack = _slack(stacks, room)
        self._moves = 0
        self._fewest_moves_to: dict[tuple[int, ...], int] = {}

    def choices(self, depth: int) -> Iterator[Split]:
        stack = self._stacks[depth]
        grain = self._grain_left[depth]
        usable_room = sum(space - space % grain for space in self._room)
        if usable_room < self._weight_left[depth]:
            return iter(())
        roomiest = sorted(range(len(self._room)), key=lambda bin_: -self._slack[bin_])
        others = [bin_ for bin_ in roomiest if bin_ != stack.home and bin_ not in stack.barred]
        fits = []
        for bin_ in (stack.home, *others):
            if most := self._room[bin_] // stack.weight:
                fits.append((bin_, most))
        return splits(stack.pieces, fits)

    def place(self, depth: int, split: Split, direction: Direction) -> None:
        stack = self._stacks[depth]
        weight = direction * stack.weight
        self._slack[stack.home] += weight * stack.pieces
        for bin_, pieces in split:
            self._room[bin_] -= weight * pieces
            self._slack[bin_] -= weight * pieces
            if bin_ != stack.home:
                self._moves += direction

    def judge(self, path: Sequence[Split]) -> Verdict:
        overfull = _overfull(self._slack)  # each needs one more move at least
        if self.best is not None and self._moves + overfull >= len(self.best):
            return "turn-back"
        if not overfull:
            self.best = self._shifts(path)
            return "turn-back"
        state = (len(path), *self._room)
        if state in self._fewest_moves_to and self._fewest_moves_to[state] <= self._moves:
            return "turn-back"
        self._fewest_moves_to[state] = self._moves
        return "go-deeper"

    def _shifts(self, path: Sequence[Split]) -> list[Shift]:
        return [
            Shift(self._order[depth], bin_, pieces)
            for depth, split in enumerate(path)
            for bin_, pieces in split
            if bin_ != self._stacks[depth].home
        ]


def fits_easily(stacks: Sequence[Stack], room: Sequence[int]) -> bool:
    """Whether one pass, in however many moves, leaves no bin overfull. If not, a search may."""
    slack = _slack(stacks, room)
    for stack in stacks:
        if slack[stack.home] >= 0:
            continue
        to = slack.index(max(slack))
        enough = -(slack[stack.home] // stack.weight)
        pieces = min(stack.pieces, enough, slack[to] // stack.weight)
        if pieces > 0 and to not in stack.barred:
            slack[stack.home] += pieces * stack.weight
            slack[to] -= pieces * stack.weight
    return min(slack) >= 0


def repack(stacks: Sequence[Stack], room: Sequence[int], steps: int) -> Repacking:
    """Few shifts after which no bin holds more than its `room`."""
    slack = _slack(stacks, room)
    if min(room) < 0 or sum(slack) < 0:
        return Repacking(None, certain=True)
    quick = _greedy(stacks, room, steps * _GREEDY_STEPS)
    if quick is not None and len(quick) == _overfull(slack):
        return Repacking(quick, certain=True)
    search = _FewestMoves(stacks, room, quick)
    finished = search.run(steps)
    return Repacking(search.best, certain=finished or search.best is not None)
