"""A sheet's ability scores, among the others that it quotes."""

import re
from collections.abc import Mapping, Sequence

from bot.formats.base_figures import worn_bonus
from bot.formats.draft_builder import DraftBuilder
from bot.formats.readers.text.labels import Field, total_in
from rules.core.modifiers import SCORES

# A modifier may come first, as in `+3 (16)`.
_SCORE = re.compile(r"(?:[-+][0-9]+ ?\()?([-+]?[0-9]{1,4}|[-–—―ー])")
# As in `16/18`, `16 (18 with belt)`, `16 (+3) 18 (+4)` and `16+2`, but not `16 (10 pts)`.
_SECOND = re.compile(
    r"(?<![-+–0-9])([0-9]{1,2})(?![0-9]| ?(?:pts|points|base|[-+–][0-9] ?[a-z]))|^\+([0-9])\b"
)
_WITH_MODIFIER = re.compile(r"(?<![-+0-9])([0-9]{1,2})\t+([-+][0-9]|0)(?![0-9])")


def scores_of(fields: Sequence[Field]) -> dict[str, str]:
    """The text of each score, from its figure on.

    They are the longest run, and the last of equals: tactics and magic items quote a few.
    """
    runs: list[dict[str, str]] = [{}]
    gap = 0
    for key, text in fields:
        found = _SCORE.match(text := total_in(text)) if key in SCORES else None
        if not found:
            gap += 1
            continue
        if key in runs[-1] or gap > 2:
            runs.append({})
        runs[-1][key], gap = text[found.start(1) :], 0
    unsigned = [run for run in runs if not are_modifiers(run)]
    best = max(reversed(unsigned), key=len, default={})
    for run in unsigned:  # other figures may stand between them, as on a page of two columns
        best = run | best if best.keys().isdisjoint(run) else best
    return best if len(best) > 1 else max(reversed(runs), key=len)


def are_modifiers(scores: Mapping[str, str]) -> bool:
    """Whether any has a sign, as in games that have no scores."""
    return any(re.match("[-+][0-9]", text) for text in scores.values())


def _figures(text: str) -> tuple[str, int | None]:
    """A score, and a higher one that stands beside it."""
    # In a row such as `10 -2 8 -1`, the score is the first figure that its modifier follows.
    pairs = _WITH_MODIFIER.finditer(text.replace("–", "-")) if "\t" in text else ()
    start = next((p.start() for p in pairs if (int(p[1]) - 10) // 2 == int(p[2])), 0)
    text = text[start:]
    first = _SCORE.match(text)
    assert first is not None
    second = _SECOND.search(text[first.end() :][:24])
    if not (second and first[0].isdecimal()):
        return first[0], None
    score = int(first[0])
    if second[2] and int(second[2]) == (score - 10) // 2:  # its modifier
        return first[0], None
    other = int(second[1]) if second[1] else score + int(second[2])
    return first[0], other if score < other <= score + 12 else None


def state_scores(builder: DraftBuilder, scores: Mapping[str, str]) -> None:
    """State the first figure of each."""
    for ability, text in scores.items():
        builder.state(ability, _figures(text)[0])


def settle_scores(builder: DraftBuilder, scores: Mapping[str, str]) -> None:
    """Call once the gear is in. Of two figures, the second may be the one that counts a belt."""
    for ability, text in scores.items():
        first, other = _figures(text)
        if other and other - int(first) == worn_bonus(builder.character(), ability):
            builder.state(ability, other)
        elif other:
            builder.remark("assumed-first-score", f"{ability[:3].title()} {text[:24]}")
    builder.take_out_worn_bonuses()
