"""An obstacle chase's card: who leads, whose turn it is, and where everyone stands."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from bot.cards.chase_view import (
    ChaseView,
    chase_title,
    check_and_dc,
    event_line,
    obstacle_name,
)
from bot.cards.figures import target_name
from bot.locales.words import Words, signed
from bot.ui.card import Card, Tone, dotted
from bot.ui.embeds import clip
from bot.values.played import Played
from rules import EscapeOdds, ObstacleChase, Ruling, move_odds
from rules.chases.moves import LONGEST_MOVE, Move, Outcome, obstacles_in
from rules.chases.obstacle_chase import HEAD_START
from rules.chases.record import ChaseState, ChaseStep
from rules.chases.turns import choosers
from rules.core.rulings import applying
from rules.creatures.checks import TRAINED_ONLY

_LONGEST_OBSTACLE = 24
_MOST_WITH_BONUSES = 2
_MOST_ON_A_LINE = 5
_GUESSED = "†"


def _gap(chase: ObstacleChase, runner: int) -> int:
    """In cards, to the nearest of the other side. It is negative where the pursuer is in front."""
    token = chase.tokens[runner]
    rivals = chase.running(flees=not token.flees)
    nearest = min((chase.tokens[rival].card - token.card for rival in rivals), key=abs, default=0)
    return -nearest if token.flees else nearest


def _lead(words: Words, view: ChaseView) -> str:
    chase = view.chase
    gap = min((_gap(chase, fugitive) for fugitive in chase.running(flees=True)), key=abs)
    if not gap:
        return words("track-level")
    quarry_leads = gap > 0
    leaders = chase.running(flees=quarry_leads)
    if len(leaders) == 1:
        name = view.name(leaders[0])
    else:
        name = words("track-quarry" if quarry_leads else "track-pursuit")
    return words("track-leads", name=name, n=abs(gap))


def _endings(words: Words, view: ChaseView) -> str:
    by_ending = defaultdict(list)
    for runner, token in enumerate(view.chase.tokens):
        if token.flees:
            by_ending[token.ending].append(runner)
    verdicts = [
        words(f"track-verdict-{ending}", names=view.some_names(words, runners))
        for ending, runners in by_ending.items()
    ]
    return dotted(*verdicts)


def _catch(words: Words, view: ChaseView, fugitive: int) -> str:
    tokens = view.chase.tokens
    pursuers = view.chase.running(flees=False)
    catcher = next(runner for runner in pursuers if tokens[runner].card == tokens[fugitive].card)
    return words("track-caught-up", pursuer=view.name(catcher), quarry=view.name(fugitive))


def _answer(words: Words, view: ChaseView, *, ended: bool) -> str:
    chase = view.chase
    if chase.over:
        return _endings(words, view)
    if ended:
        return dotted(words("track-called-off"), _lead(words, view))
    if chase.caught_up:
        return _catch(words, view, chase.caught_up[0])
    due = choosers(chase, view.figures)
    names = view.some_names(words, due) if due else words("track-gm")
    return dotted(_lead(words, view), words("track-turn", names=names))


def _tone(chase: ObstacleChase) -> Tone:
    if chase.over:
        return Tone.GOOD
    return Tone.WARNING if chase.caught_up else Tone.NEUTRAL


def _range(words: Words, chase: ObstacleChase, runner: int) -> str | None:
    """The ranges are the pursuers' to give. A lone fugitive's would only say them again."""
    flees = chase.tokens[runner].flees
    flees_alone = flees and len(chase.running(flees=True)) == 1
    gap = _gap(chase, runner)
    if flees_alone or not gap:
        return None
    is_ahead = gap > 0 if flees else gap < 0
    feet = words.feet(abs(gap) * chase.baseline)
    return words("track-ahead" if is_ahead else "track-behind", feet=feet)


def _standing(words: Words, chase: ObstacleChase, runner: int) -> str:
    token = chase.tokens[runner]
    if token.ending:
        return words(f"track-is-{token.ending}")
    return dotted(
        _range(words, chase, runner),
        words("track-is-mired") if token.mired else None,
        words("track-has-bonus", bonus=signed(token.bonus)) if token.bonus else None,
    )


class _Position(NamedTuple):
    """What runners who share a line have in common. Positions sort front to back."""

    cards_to_go: int
    pursues: bool
    standing: str


def _positions(words: Words, view: ChaseView) -> Iterator[str]:
    """Front to back. Those who stand alike share a line."""
    chase = view.chase
    runners_at = defaultdict(list)
    for runner, token in enumerate(chase.tokens):
        standing = dotted(_standing(words, chase, runner), view.carried_by(words, runner))
        runners_at[_Position(chase.finish - token.card, not token.flees, standing)].append(runner)
    for position, runners in sorted(runners_at.items()):
        card_number = len(chase.track) - position.cards_to_go
        mark = "▲" if position.pursues else "●"
        names = view.some_names(words, runners, _MOST_ON_A_LINE)
        yield dotted(f"`{card_number}` {mark} {names}", position.standing)


def _bonuses(words: Words, view: ChaseView, runner: int) -> str | None:
    own = view.figures[runner]
    bonuses = view.chase.bonuses(runner, own, view.chase.tokens[runner].card)
    if not bonuses or not view.chase.room(runner):
        return None
    listed = words.bare_list(
        f"{target_name(words, check)} {signed(bonus)}{_GUESSED if check in own.guessed else ''}"
        for check, bonus in bonuses.items()
    )
    return words("labelled", label=view.name(runner), text=listed)


def _add_bonuses(words: Words, card: Card, view: ChaseView) -> None:
    """Those of the players whose move it is. Many wait behind *Details*."""
    due = choosers(view.chase, view.figures)
    lines = [line for runner in due if (line := _bonuses(words, view, runner))]
    if len(lines) > _MOST_WITH_BONUSES:
        card.add_details(words("track-bonuses"), *lines)
        return
    card.note(*lines)
    if any(_GUESSED in line for line in lines):
        card.footer = words("track-guessed")


def _whose_buttons(words: Words, view: ChaseView) -> str | None:
    """For the footer, which alone stands between the picture and the buttons.

    Where several players are due, each button bears a name instead.
    """
    chase = view.chase
    if chase.caught_up:
        return words("track-catch-buttons", name=view.short_name(chase.caught_up[0]))
    due = choosers(chase, view.figures)
    return words("track-turn-buttons", name=view.short_name(due[0])) if len(due) == 1 else None


def _order(words: Words, view: ChaseView) -> Iterator[str]:
    for runner in view.chase.sequence:
        token = view.chase.tokens[runner]
        if token.ending:
            continue
        own = view.figures[runner]
        yield dotted(
            view.name(runner),
            words("track-card", n=token.card + 1),
            None if token.initiative is None else words("track-initiative", n=token.initiative),
            words.feet(own.speed),
            words("chase-flying") if own.flying else None,
            words("track-speed-bonus", bonus=signed(own.edge(view.chase.baseline))),
        )


def _rulings(view: ChaseView) -> tuple[Ruling, ...]:
    guessed = {check for runner in view.figures for check in runner.guessed}
    return applying(
        (Ruling.TRACK_BASELINE, any(own.speed != view.chase.baseline for own in view.figures)),
        (Ruling.TRACK_CATCH, True),
        (Ruling.TRACK_RUN_ON, view.chase.caught_up),
        (Ruling.TRACK_FLIGHT, any(runner.flying for runner in view.figures)),
        (Ruling.TRACK_RIDER, view.mounts),
        (Ruling.TRACK_SHORT, view.chase.finish <= HEAD_START),
        (Ruling.TRACK_MODIFIER, any(typed.modifier or not typed.bonuses for typed in view.figures)),
        (Ruling.TRACK_UNTRAINED, guessed & TRAINED_ONLY),
        (Ruling.TRACK_BEST_MOVE, True),
    )


def odds_line(words: Words, chase: ObstacleChase, odds: EscapeOdds) -> str:
    """The chance of escape. Runs give a whole percent, and never a certainty."""
    if chase.caught_up:
        key = "track-odds-if-run"
    else:
        key = "track-odds-all" if len(chase.running(flees=True)) > 1 else "track-odds"
    if not odds.runs:
        return words(key, chance=words.percent(odds.chance))
    whole_percent = min(max(round(odds.chance * 100), 1), 99)
    estimate = words.percent(Fraction(whole_percent, 100))
    return words(key, chance=words("track-from-runs", chance=estimate, n=odds.runs))


def obstacle_chase_card(words: Words, live: Played[ChaseState, ChaseStep], view: ChaseView) -> Card:
    """As it stands, with the turns that led there."""
    chase = view.chase
    title = dotted(chase_title(words, view.setting), words("track-round", n=chase.round))
    card = Card(title, _answer(words, view, ended=live.ended), _tone(chase))
    if not live.ended:
        _add_bonuses(words, card, view)
        card.footer = dotted(card.footer, _whose_buttons(words, view))
    card.add_list(words("track-positions", n=len(chase.track)), *_positions(words, view))
    if live.last and live.last.undoes:
        card.note(words("track-undid", number=live.last.undoes))
    elif live.last:
        events = (event_line(words, view, event) for event in live.last.step.events)
        card.add_list(words("track-last"), *events)
    card.add_details(words("track-order", feet=words.feet(chase.baseline)), *_order(words, view))
    return card.add_rulings(words, _rulings(view))


def move_label(words: Words, view: ChaseView, runner: int, move: Move) -> str:
    """What a button says: its obstacle, skill and DC, and the runner's chance."""
    if move in ("cross", "other"):
        return words(f"button-track-{move}")
    chase = view.chase
    place = chase.tokens[runner].card
    card = chase.track[place]
    odds = move_odds(move, card, chase.bonuses(runner, view.figures[runner], place))
    if move == "both":
        return words(
            "button-track-both",
            n=min(LONGEST_MOVE, chase.room(runner)),
            chance=words.percent(odds.get(Outcome(LONGEST_MOVE), 0)),
            mired=words.percent(odds.get(Outcome(0, mired=True), 0)),
        )
    (obstacle,) = obstacles_in(move, card)
    return dotted(
        clip(obstacle_name(words, obstacle), _LONGEST_OBSTACLE),
        check_and_dc(words, obstacle),
        words.percent(odds.get(Outcome(1), 0)),
    )
