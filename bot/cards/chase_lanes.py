"""Sharing the picture of a chase out among its runners."""

from collections import defaultdict
from collections.abc import Sequence

from bot.cards.chase_board import Board, Lane
from bot.cards.chase_view import ChaseView
from bot.locales.words import Words
from bot.ui.card import dotted
from rules.chases.turns import choosers

PICTURE = "chase.png"
# More would make the picture so tall that Discord shrinks it.
_MOST_LANES = 8


def _by_side(view: ChaseView, runners: Sequence[int]) -> list[list[int]]:
    sides = defaultdict(list)
    for runner in runners:
        sides[view.chase.tokens[runner].flees].append(runner)
    return list(sides.values())


def _groups(view: ChaseView) -> list[list[int]]:
    """In a crowd, the first players keep their lanes, and the rest of each side share one."""
    runners = range(len(view.chase.tokens))
    if len(runners) <= _MOST_LANES:
        return [[runner] for runner in runners]
    players = [runner for runner in runners if view.figures[runner].played]
    with_own_lane = players[: _MOST_LANES - 2]
    groups = [[runner] for runner in with_own_lane]
    rest = [runner for runner in runners if runner not in with_own_lane]
    return sorted(groups + _by_side(view, rest))


def _label(words: Words, view: ChaseView, group: Sequence[int]) -> str:
    name = view.short_name(group[0])
    if len(group) > 1:
        return words("track-and-more", names=name, n=len(group) - 1)
    token = view.chase.tokens[group[0]]
    if token.ending:
        return dotted(name, words(f"track-is-{token.ending}"))
    return dotted(name, words("track-is-mired") if token.mired else None)


def board_of(words: Words, view: ChaseView) -> Board:
    """The picture's content."""
    due = set(choosers(view.chase, view.figures))
    lanes = []
    for group in _groups(view):
        tokens = [view.chase.tokens[runner] for runner in group]
        lane = Lane(
            label=_label(words, view, group),
            flees=tokens[0].flees,
            cards=tuple(token.card for token in tokens if token.ending in (None, "escaped")),
            out=tuple(token.card for token in tokens if token.ending in ("caught", "removed")),
            due=not due.isdisjoint(group),
        )
        lanes.append(lane)
    return Board(len(view.chase.track), tuple(lanes), words.language)
