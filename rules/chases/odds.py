"""Exact odds of opposed d20 checks between two sides."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

_SIDES = 20


class _Mark(NamedTuple):
    """A total that the quarry may have to beat, and the modifier that made it.

    `ways` counts the pursuers' rolls by how many of them made just that, and `all_ways` is their
    sum.
    """

    total: int
    modifier: int
    ways: dict[int, int]
    all_ways: int


def _faces_above(modifier: int, total: int, rival: int | None) -> int:
    """Faces that outrank a `total`. A higher modifier than a `rival`'s also wins on a tie."""
    best_losing_face = total - modifier
    if rival is not None and modifier > rival:
        best_losing_face -= 1
    if best_losing_face <= 0:
        return _SIDES
    return _SIDES - best_losing_face if best_losing_face < _SIDES else 0


@lru_cache(maxsize=64)
def _marks(pursuers: tuple[int, ...], against_lowest: bool) -> list[_Mark]:
    """Every best check that the pursuers can make between them, or every worst."""
    by_modifier = Counter(pursuers)
    extreme = min(by_modifier) if against_lowest else max(by_modifier)
    marks = []
    for rival, alike in by_modifier.items():
        for total in range(max(rival, extreme) + 1, min(rival, extreme) + _SIDES + 1):
            # The rolls of the rest must leave this total as the mark.
            other_ways = 1
            for modifier, count in by_modifier.items():
                if modifier != rival:
                    above = _faces_above(modifier, total, rival)
                    other_ways *= (above if against_lowest else _SIDES - above) ** count
            harmless_faces = rival + _SIDES - total if against_lowest else total - rival - 1
            ways = {
                level: other_ways * comb(alike, level) * harmless_faces ** (alike - level)
                for level in range(1, alike + 1)
            }
            marks.append(_Mark(total, rival, ways, sum(ways.values())))
    return marks


def _ways_with_rerolls(mark: _Mark, alike: int, against_lowest: bool) -> Fraction:
    """For `alike` fugitives with the mark's own modifier, who can be dead level with it."""
    faces_above = mark.modifier + _SIDES - mark.total
    wins = Fraction(0)
    for tied_fugitives in range(alike + 1):
        fugitive_ways = comb(alike, tied_fugitives) * faces_above ** (alike - tied_fugitives)
        for tied_pursuers, pursuer_ways in mark.ways.items():
            tied = tied_pursuers + tied_fugitives
            ways = pursuer_ways * fugitive_ways
            if against_lowest:  # a pursuer must come last
                wins += Fraction(ways * tied_pursuers, tied)
            else:  # every fugitive must come before every pursuer
                wins += Fraction(ways, comb(tied, tied_pursuers))
    return wins


@lru_cache(maxsize=1024)
def chance_all_win(
    quarry: tuple[int, ...], pursuers: tuple[int, ...], *, ties: bool, against_lowest: bool = False
) -> Fraction:
    """The chance that every quarry beats the best pursuer, or with `against_lowest` the worst.

    With `ties`, equal totals go to the higher modifier and then are rolled again, which puts those
    who are level in a random order. Without, they go to the pursuer.
    """
    fugitives = Counter(quarry)
    outright = 0
    after_rerolls = Fraction(0)
    for mark in _marks(pursuers, against_lowest):
        rival = mark.modifier if ties else None
        clear_ways = 1
        for modifier, count in fugitives.items():
            if modifier != rival:
                clear_ways *= _faces_above(modifier, mark.total, rival) ** count
        may_be_level = ties and mark.modifier in fugitives
        if clear_ways and may_be_level:
            alike = fugitives[mark.modifier]
            after_rerolls += clear_ways * _ways_with_rerolls(mark, alike, against_lowest)
        else:
            outright += clear_ways * mark.all_ways
    rolls: int = _SIDES ** (len(quarry) + len(pursuers))
    return (outright + after_rerolls) / rolls
