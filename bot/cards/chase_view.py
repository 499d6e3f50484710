"""An obstacle chase as its readers know it, and the wording of what happens in it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.cards.figures import target_name
from bot.locales.words import Words, plain, signed, tidy
from bot.ui.card import dotted
from bot.ui.embeds import clip
from bot.values.played import LogLine
from rules import ChaseEvent, Obstacle, ObstacleChase, RunnerFigures
from rules.chases.moves import obstacles_in
from rules.chases.record import ChaseStep
from rules.chases.track import Setting
from rules.chases.turns import Attempt

_LONGEST_NAME = 24


@dataclass(frozen=True)
class ChaseView:
    """A chase with each runner's figures, name and any mount's. Names need escaping."""

    chase: ObstacleChase
    figures: Sequence[RunnerFigures]
    names: Sequence[str]
    setting: Setting | None
    mounts: Mapping[int, str]

    def short_name(self, runner: int) -> str:
        """For a button or the picture."""
        return clip(tidy(self.names[runner]), _LONGEST_NAME)

    def name(self, runner: int) -> str:
        """For a card."""
        return plain(self.names[runner], _LONGEST_NAME)

    def carried_by(self, words: Words, runner: int) -> str | None:
        """Whose speed and body it has, unless they are its own."""
        mount = self.mounts.get(runner)
        return mount and words("track-is-carried", mount=plain(mount, _LONGEST_NAME))

    def some_names(self, words: Words, runners: Sequence[int], most: int = 3) -> str:
        """The first few, and a count of the rest."""
        shown = runners if len(runners) <= most else runners[: most - 1]
        listed = words.bare_list(map(self.name, shown))
        rest = len(runners) - len(shown)
        return words("track-and-more", names=listed, n=rest) if rest else listed


def chase_title(words: Words, setting: Setting | None) -> str:
    """Such as `Chase · Rooftops`."""
    return dotted(words("track-title"), setting and words(f"choice-setting-{setting}"))


def obstacle_name(words: Words, obstacle: Obstacle) -> str:
    """As typed, and empty if the GM gave it none."""
    return words.typed_name("obstacle", obstacle.key) if obstacle.key else obstacle.name


def check_and_dc(words: Words, obstacle: Obstacle) -> str:
    """Such as `Climb DC 15`."""
    return words("track-check", check=target_name(words, obstacle.check), dc=obstacle.dc)


def _roll(obstacle: Obstacle, attempt: Attempt) -> str:
    mark = "✓" if attempt.result == "passed" else "✗"
    return f"{attempt.die}{signed(attempt.bonus)}/{obstacle.dc}{mark}"


def _attempts(chase: ObstacleChase, event: ChaseEvent) -> list[tuple[Obstacle, Attempt]]:
    if event.kind not in ("first", "second", "both"):
        return []
    obstacles = obstacles_in(event.kind, chase.track[event.start])
    return list(zip(obstacles, event.attempts, strict=True))


def _what_happened(words: Words, chase: ObstacleChase, event: ChaseEvent) -> str:
    if event.mired:
        return words("track-event-mired")
    if event.end == chase.finish and chase.tokens[event.runner].flees:
        return words("track-event-finish")
    if event.attempts or event.kind == "cross":
        gained = event.end - event.start
        return words("track-event-gains", n=gained) if gained else words("track-event-stays")
    return words(f"track-event-{event.kind}", card=event.end + 1)


def event_line(words: Words, view: ChaseView, event: ChaseEvent) -> str:
    """Such as `Mira: 1 card on · 12+5/15✓`."""
    rolls = " ".join(_roll(obstacle, attempt) for obstacle, attempt in _attempts(view.chase, event))
    what = dotted(_what_happened(words, view.chase, event), rolls)
    return words("labelled", label=view.name(event.runner), text=what)


def log_opening(words: Words, view: ChaseView) -> list[str]:
    """The title and the cards that anyone has reached. Those further on stay a surprise."""
    furthest = max(token.card for token in view.chase.tokens)
    seen = view.chase.track[: min(furthest + 1, view.chase.finish)]
    lines = [chase_title(words, view.setting)]
    for number, card in enumerate(seen, 1):
        ways = " / ".join(
            dotted(obstacle_name(words, obstacle), check_and_dc(words, obstacle))
            for obstacle in card
        )
        lines.append(f"  {number}. {ways or words('track-clear')}")
    return [*lines, ""]


def _logged_event(words: Words, view: ChaseView, event: ChaseEvent) -> str:
    rolls = (
        f"{target_name(words, obstacle.check)} {_roll(obstacle, attempt)}"
        for obstacle, attempt in _attempts(view.chase, event)
    )
    return dotted(
        words("track-round", n=event.round),
        view.names[event.runner],
        words("track-card", n=event.start + 1),
        *rolls,
        _what_happened(words, view.chase, event),
    )


def log_entries(words: Words, view: ChaseView, entries: Iterable[LogLine[ChaseStep]]) -> list[str]:
    """Each step as plain text, with a line for each of its turns."""
    lines = []
    for entry in entries:
        if entry.undoes:
            texts = [words("track-undid", number=entry.undoes)]
        else:
            texts = [_logged_event(words, view, event) for event in entry.step.events]
        lines += [f"{entry.number}. {text}" for text in texts]
    return lines
