"""An obstacle chase's card: who leads, whose turn it is, and where everyone stands."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from bot.cards.chase_view import (
    ChaseView,
    chase_title,
    check_and_dc,
    check_name,
    event_line,
    obstacle_name,
)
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

_LONGEST_OBSTACLE = 24
_MOST_WITH_BONUSES, _MOST_ON_A_LINE = 2, 5


def _gap(chase: ObstacleChase, runner: int) -> int:
    """In cards, to the nearest of the other side. It is negative where the pursuer is in front."""
    token = chase.tokens[runner]
    others = (chase.tokens[n].card - token.card for n in chase.running(flees=not token.flees))
    nearest = min(others, key=abs, default=0)
    return -nearest if token.flees else nearest


def _lead(words: Words, view: ChaseView) -> str:
    chase = view.chase
    fleeing, hunting = chase.running(flees=True), chase.running(flees=False)
    gap = min((_gap(chase, runner) for runner in fleeing), key=abs)
    if not gap:
        return words("track-level")
    leaders, side = (fleeing, "track-quarry") if gap > 0 else (hunting, "track-pursuit")
    name = view.name(leaders[0]) if len(leaders) == 1 else words(side)
    return words("track-leads", name=name, n=abs(gap))


def _endings(words: Words, view: ChaseView) -> str:
    by_ending = defaultdict(list)
    for runner, token in enumerate(view.chase.tokens):
        if token.flees:
            by_ending[token.ending].append(runner)
    return dotted(
        *(
            words(f"track-verdict-{ending}", names=view.some_names(words, runners))
            for ending, runners in by_ending.items()
        )
    )


def _answer(words: Words, view: ChaseView, *, ended: bool) -> str:
    chase = view.chase
    if chase.over:
        return _endings(words, view)
    if ended:
        return dotted(words("track-called-off"), _lead(words, view))
    if chase.caught_up:
        fugitive = chase.caught_up[0]
        card = chase.tokens[fugitive].card
        level = [n for n in chase.running(flees=False) if chase.tokens[n].card == card]
        return words("track-caught-up", pursuer=view.name(level[0]), quarry=view.name(fugitive))
    if due := choosers(chase, view.figures):
        return dotted(_lead(words, view), words("track-turn", names=view.some_names(words, due)))
    return dotted(_lead(words, view), words("track-turn", names=words("track-gm")))


def _standing(words: Words, view: ChaseView, runner: int) -> str:
    chase, token = view.chase, view.chase.tokens[runner]
    if token.ending:
        return words(f"track-is-{token.ending}")
    gap = _gap(chase, runner)
    # The ranges are the pursuers' to give. A lone fugitive's would only say them again.
    ranged = gap and (not token.flees or len(chase.running(flees=True)) > 1)
    ahead = (gap > 0) == token.flees
    range_key = "track-ahead" if ahead else "track-behind"
    return dotted(
        words(range_key, feet=words.feet(abs(gap) * chase.baseline)) if ranged else None,
        words("track-is-mired") if token.mired else None,
        words("track-has-bonus", bonus=signed(token.bonus)) if token.bonus else None,
    )


def _positions(words: Words, view: ChaseView) -> Iterator[str]:
    """Front to back. Those who stand alike share a line."""
    alike = defaultdict(list)
    for runner, token in enumerate(view.chase.tokens):
        alike[-token.card, not token.flees, _standing(words, view, runner)].append(runner)
    for (card, hunts, standing), runners in sorted(alike.items()):
        names = view.some_names(words, runners, _MOST_ON_A_LINE)
        yield dotted(f"`{1 - card}` {'▲' if hunts else '●'} {names}", standing)


def _bonuses(words: Words, view: ChaseView, runner: int) -> str | None:
    own = view.figures[runner]
    bonuses = view.chase.bonuses(runner, own, view.chase.tokens[runner].card)
    if not bonuses or not view.chase.room(runner):
        return None
    listed = words("list-separator").join(
        f"{check_name(words, check)} {signed(bonus)}{'†' if check in own.guessed else ''}"
        for check, bonus in bonuses.items()
    )
    return words("labelled", label=view.name(runner), text=listed)


def _order(words: Words, view: ChaseView) -> Iterator[str]:
    for runner in view.chase.sequence:
        own, initiative = view.figures[runner], view.chase.tokens[runner].initiative
        if not view.chase.tokens[runner].ending:
            yield dotted(
                view.name(runner),
                words("track-card", n=view.chase.tokens[runner].card + 1),
                None if initiative is None else words("track-initiative", n=initiative),
                words.feet(own.speed),
                words("chase-flying") if own.flying else None,
                words("track-has-bonus", bonus=signed(own.edge(view.chase.baseline))),
            )


def _rulings(view: ChaseView) -> tuple[Ruling, ...]:
    return applying(
        (Ruling.TRACK_JUMPED, True),
        (Ruling.TRACK_BASELINE, len({one.speed for one in view.figures}) > 1),
        (Ruling.TRACK_CATCH, True),
        (Ruling.TRACK_RUN_ON, view.chase.caught_up),
        (Ruling.TRACK_FLIGHT, any(one.flying for one in view.figures)),
        (Ruling.TRACK_SHORT, view.chase.finish <= HEAD_START),
        (Ruling.TRACK_MODIFIER, any(not one.bonuses for one in view.figures)),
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
    percent = Fraction(min(max(round(odds.chance * 100), 1), 99), 100)
    return words(key, chance=words("track-from-runs", chance=words.percent(percent), n=odds.runs))


def obstacle_chase_card(words: Words, live: Played[ChaseState, ChaseStep], view: ChaseView) -> Card:
    """As it stands, with the turns that led there."""
    chase = view.chase
    title = dotted(chase_title(words, view.setting), words("track-round", n=chase.round))
    tone = Tone.GOOD if chase.over else Tone.WARNING if chase.caught_up else Tone.NEUTRAL
    card = Card(title, _answer(words, view, ended=live.ended), tone)
    due = [] if live.ended else choosers(chase, view.figures)
    bonuses = [line for runner in due if (line := _bonuses(words, view, runner))]
    if len(bonuses) <= _MOST_WITH_BONUSES:
        card.note(*bonuses)
        card.footer = words("track-guessed") if any("†" in line for line in bonuses) else ""
    else:
        card.add_details(words("track-bonuses"), *bonuses)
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
    chase, place = view.chase, view.chase.tokens[runner].card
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
