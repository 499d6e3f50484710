"""The quarry's chance in an obstacle chase, if all take their best move and every catch holds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache
from math import nextafter
from random import Random
from typing import NamedTuple, TypeAlias

from rules.chases.moves import LONGEST_MOVE, Outcome, RunnerFigures, best_move, ways_to
from rules.chases.obstacle_chase import ObstacleChase
from rules.chases.track import TrackCard
from rules.core.modifiers import Target

_FEWEST_RUNS = 20
_MOST_RUNS = 1_000
# Runs stop after this many turns in all, so that a crowd is answered as soon as a few are.
_MOST_TURNS = 50_000
_ESCAPED = "escaped"
_STOPPED = "stopped"

# For a runner, its card and its room: the chance of each outcome of its best move.
_Play: TypeAlias = Callable[[int, int, int], list[tuple[Outcome, float]]]
_Chances: TypeAlias = defaultdict[Hashable, float]


class EscapeOdds(NamedTuple):
    """The chance that all who still flee escape. It is exact unless it comes from `runs`."""

    chance: float
    runs: int = 0


# Kept between calls, since each press asks about nearly the same runners and cards.
@lru_cache(maxsize=4096)
def _best_outcomes(
    card: TrackCard, totals: tuple[tuple[Target, int], ...], room: int
) -> list[tuple[Outcome, float]]:
    bonuses = dict(totals)
    ways = ways_to(best_move(card, bonuses, room), card, bonuses)
    return [
        (Outcome(min(outcome.cards, room), outcome.mired), rolls / ways.total())
        for outcome, rolls in ways.items()
    ]


def _best_play(chase: ObstacleChase, figures: Sequence[RunnerFigures]) -> _Play:
    @cache
    def play(runner: int, card: int, room: int) -> list[tuple[Outcome, float]]:
        totals = tuple(chase.bonuses(runner, figures[runner], card).items())
        return _best_outcomes(chase.track[card], totals, room if figures[runner].speed else 0)

    return play


class _Duel(NamedTuple):
    """How one fugitive and one pursuer stand. Duels sort from the start of the track on."""

    quarry_card: int
    pursuer_card: int
    quarry_mired: bool
    pursuer_mired: bool
    quarry_next: bool
    safe: bool


# A duel's two cards. A property in its place would slow the odds by a twentieth.
_CARDS = slice(2)


def _turns_from(
    duel: _Duel, play: _Play, quarry: int, pursuer: int, finish: int
) -> Iterator[tuple[_Duel | str, float]]:
    """Where the next turn may lead, and how likely each is."""
    ahead, behind, quarry_mired, pursuer_mired, quarry_next, safe = duel
    loses_turn = quarry_mired if quarry_next else pursuer_mired
    if loses_turn:
        outcomes = [(Outcome(0), 1.0)]
    elif quarry_next:
        outcomes = play(quarry, ahead, min(finish - ahead, LONGEST_MOVE))
    else:
        outcomes = play(pursuer, behind, min(max(ahead - behind, 0), LONGEST_MOVE))
    for (cards, mired), chance in outcomes:
        if quarry_next:
            after = _Duel(
                ahead + cards, behind, mired, pursuer_mired, quarry_next=False, safe=False
            )
        else:
            after = _Duel(ahead, behind + cards, quarry_mired, mired, quarry_next=True, safe=safe)
        if after.quarry_card == finish:
            yield _ESCAPED, chance
        elif after.quarry_card == after.pursuer_card and not after.safe:
            yield _STOPPED, chance
        else:
            yield after, chance


def _pass_on(leads_to: dict[_Duel, _Chances], reached: _Chances) -> None:
    """Hand the chance of being in some duels, which may lead to each other, on to what follows."""
    for duel in list(leads_to):
        exits = leads_to.pop(duel)
        exits.pop(duel, None)  # to come back here is only to try again
        if not exits:  # neither can ever move
            exits[_STOPPED] = 1.0
        total = sum(exits.values())
        for source in (reached, *leads_to.values()):
            if share := source.pop(duel, 0.0) / total:
                for after, chance in exits.items():
                    source[after] += share * chance


def _turns_on_same_cards(
    duels: list[_Duel], play: _Play, quarry: int, pursuer: int, finish: int
) -> dict[_Duel, _Chances]:
    """Where each leads, of these duels and of all that can follow them while nobody moves."""
    cards = duels[0][_CARDS]
    leads_to: dict[_Duel, _Chances] = {}
    for duel in duels:  # which grows as more are found
        chances: _Chances = defaultdict(float)
        for after, chance in _turns_from(duel, play, quarry, pursuer, finish):
            chances[after] += chance
            if isinstance(after, _Duel) and after[_CARDS] == cards and after not in duels:
                duels.append(after)
        leads_to[duel] = chances
    return leads_to


def _one_against_one(chase: ObstacleChase, play: _Play, quarry: int, pursuer: int) -> float:
    """Nobody moves back, so each pair of cards is solved once, from the start of the track on."""
    start = _Duel(
        quarry_card=chase.tokens[quarry].card,
        pursuer_card=chase.tokens[pursuer].card,
        quarry_mired=chase.tokens[quarry].mired,
        pursuer_mired=chase.tokens[pursuer].mired,
        quarry_next=chase.waiting[0] == quarry,
        safe=chase.tokens[quarry].safe,
    )
    reached: _Chances = defaultdict(float, {start: 1.0})
    while unsolved := [state for state in reached if isinstance(state, _Duel)]:
        earliest_cards = min(unsolved)[_CARDS]
        duels = [duel for duel in unsolved if duel[_CARDS] == earliest_cards]
        _pass_on(_turns_on_same_cards(duels, play, quarry, pursuer, chase.finish), reached)
    # Rounding must neither make a certainty nor spoil one.
    return min(reached[_ESCAPED], nextafter(1, 0)) if reached[_STOPPED] else 1.0


def _drawn(outcomes: list[tuple[Outcome, float]], rng: Random) -> Outcome:
    left = rng.random()
    for outcome, chance in outcomes:
        left -= chance
        if left < 0:
            return outcome
    return outcomes[-1][0]


class _Run:
    """One playing out of the chase, on plain lists, since thousands of turns must be quick."""

    def __init__(self, chase: ObstacleChase, play: _Play, rng: Random) -> None:
        self.turns = 0
        self._chase = chase
        self._play = play
        self._rng = rng
        self._finish = chase.finish
        self._cards = [token.card for token in chase.tokens]
        self._mired = [token.mired for token in chase.tokens]
        self._fugitives = set(chase.running(flees=True))
        self._pursuers = set(chase.running(flees=False))
        self._safe = {runner for runner in self._fugitives if chase.tokens[runner].safe}
        self._fugitive_cards = {self._cards[runner] for runner in self._fugitives}

    def all_escape(self) -> bool:
        """Play until every fugitive has finished, or one is stopped."""
        waiting = self._chase.waiting
        while self._fugitives:
            for runner in waiting:
                self.turns += 1
                stopped = self._flee(runner) if runner in self._fugitives else self._pursue(runner)
                if stopped:
                    return False
            running = self._fugitives | self._pursuers
            waiting = [runner for runner in self._chase.sequence if runner in running]
        return True

    def _flee(self, fugitive: int) -> bool:
        """A fugitive's turn, and whether it is stopped."""
        cards = self._cards
        card = cards[fugitive]
        if self._mired[fugitive]:
            self._mired[fugitive] = False
        else:
            outcomes = self._play(fugitive, card, self._finish - card)
            can_never_pass = len(outcomes) == 1 and not outcomes[0][0].cards
            if can_never_pass:
                return True
            card = self._move(fugitive, outcomes)
        self._safe.discard(fugitive)
        if card == self._finish:
            self._fugitives.remove(fugitive)
        elif card in [cards[pursuer] for pursuer in self._pursuers]:
            return True
        self._fugitive_cards = {cards[runner] for runner in self._fugitives}
        return False

    def _pursue(self, pursuer: int) -> bool:
        """A pursuer's turn, and whether it stops a fugitive."""
        cards = self._cards
        card = cards[pursuer]
        fugitive_cards = self._fugitive_cards
        if self._mired[pursuer]:
            self._mired[pursuer] = False
        elif fugitive_cards and card < max(fugitive_cards):
            room = 0
            while room < LONGEST_MOVE and card + room not in fugitive_cards:
                room += 1
            card = self._move(pursuer, self._play(pursuer, card, room))
        if card not in fugitive_cards:
            return False
        return card in [cards[fugitive] for fugitive in self._fugitives - self._safe]

    def _move(self, runner: int, outcomes: list[tuple[Outcome, float]]) -> int:
        """Move by one of the outcomes, and give the card that is reached."""
        gained, self._mired[runner] = _drawn(outcomes, self._rng)
        self._cards[runner] += gained
        return self._cards[runner]


def _from_runs(chase: ObstacleChase, play: _Play) -> EscapeOdds:
    rng = Random(0)
    runs = escapes = turns = 0
    while runs < _FEWEST_RUNS or (runs < _MOST_RUNS and turns < _MOST_TURNS):
        run = _Run(chase, play, rng)
        if run.all_escape():
            escapes += 1
        runs += 1
        turns += run.turns
    return EscapeOdds(escapes / runs, runs)


def escape_odds(chase: ObstacleChase, figures: Sequence[RunnerFigures]) -> EscapeOdds:
    """The chance, from here on, that all who still flee escape.

    A fugitive who waits for the GM's word is supposed to be let run on.
    """
    if chase.over:
        all_escaped = all(token.ending == "escaped" for token in chase.tokens if token.flees)
        return EscapeOdds(float(all_escaped))
    for runner in chase.caught_up:
        chase = chase.changing(runner, safe=True)
    play = _best_play(chase, figures)
    fugitives = chase.running(flees=True)
    pursuers = chase.running(flees=False)
    if len(fugitives) == len(pursuers) == 1:
        return EscapeOdds(_one_against_one(chase, play, fugitives[0], pursuers[0]))
    return _from_runs(chase, play)
