"""Alignments."""

from bot.locales.words import Words
from bot.ui.card import Card, Tone, dotted
from rules import Catalogue
from rules.core.dice import Roll
from rules.core.enums import Alignment
from rules.creatures.alignment import alignment_offsets, cleric_alignments, restricted_classes


def _named(words: Words, alignment: Alignment) -> str:
    return words("alignment-name", name=words.name("alignment", alignment), code=alignment)


def _grid(*marked: Alignment) -> list[str]:
    cells = [f"[{cell:^2}]" if cell in marked else f" {cell:^2} " for cell in Alignment]
    rows = ["".join(cells[first : first + 3]) for first in (0, 3, 6)]
    return ["```", *rows, "```"]


def _class_lines(words: Words, alignment: Alignment, catalogue: Catalogue) -> list[str]:
    allowed: list[str] = []
    barred: list[str] = []
    for key, admits in restricted_classes(alignment, catalogue).items():
        names = allowed if admits else barred
        names.append(words.name("class", key))
    lines = []
    if allowed:
        lines.append(words("alignment-allows", classes=words.join(allowed)))
    if barred:
        lines.append(words("alignment-bars", classes=words.join(barred)))
    return [*lines, words("alignment-other-classes")]


def alignment_card(words: Words, alignment: Alignment, catalogue: Catalogue) -> Card:
    """What an alignment means, and the clerics and classes that it allows."""
    card = Card(_named(words, alignment), words(f"alignment-{alignment}"))
    card.add(words("alignment-grid"), *_grid(alignment))
    clerics = (_named(words, cleric) for cleric in cleric_alignments(alignment))
    card.add(words("alignment-clerics"), dotted(*clerics))
    return card.add_working(words("alignment-classes"), *_class_lines(words, alignment, catalogue))


def comparison_card(words: Words, first: Alignment, second: Alignment) -> Card:
    """How far apart two alignments are."""
    moral, ethical = alignment_offsets(first, second)
    serves = first in cleric_alignments(second)
    verdict = words("alignment-may-serve" if serves else "alignment-may-not-serve")
    card = Card(
        words("alignment-compare", first=_named(words, first), second=_named(words, second)),
        dotted(words("alignment-steps", steps=moral + ethical), verdict),
        Tone.GOOD if serves else Tone.WARNING,
    )
    card.add_working(words("working"), words("alignment-axes", moral=moral, ethical=ethical))
    return card.add_working(words("alignment-grid"), *_grid(first, second))


def rolled_alignment_card(words: Words, alignment: Alignment, roll: Roll) -> Card:
    """A random alignment, with the die that chose it."""
    card = Card(words("alignment-random"), f"**{_named(words, alignment)}**")
    card.note(words(f"alignment-{alignment}"))
    possible = list(Alignment)[: roll.dice.sides]
    faces = [f"{face} {code}" for face, code in enumerate(possible, 1)]
    return card.add_working(words("working"), f"{roll.dice} = {roll.total}", dotted(*faces))
