"""A stat block or a character sheet in plain text or Markdown, in any of the languages."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.formats import limits
from bot.formats.animals import kind_in
from bot.formats.draft import Draft
from bot.formats.draft_builder import DraftBuilder
from bot.formats.readers.rows import as_text, scored_rows
from bot.formats.readers.source import Source
from bot.formats.readers.text import settling
from bot.formats.readers.text.base_statistics import mark_base_statistics, note_rage
from bot.formats.readers.text.claims import Claim, Found, resolve
from bot.formats.readers.text.description import Description
from bot.formats.readers.text.figures import feats_in, figure_claims, limits_in, load_in
from bot.formats.readers.text.gear.belongings import add_belongings
from bot.formats.readers.text.identity import identity_claims
from bot.formats.readers.text.labels import (
    FIGURES,
    GEAR_KEYS,
    has_word,
    holds_scores,
    label_of,
    word,
)
from bot.formats.readers.text.layout import laid_out
from bot.formats.readers.text.outline import Outline, outline_of
from bot.formats.readers.text.parting import sheets_of
from bot.formats.readers.text.scores import FEWEST_SCORES, has_only_modifiers, score_claims
from bot.formats.readers.text.shorthand import with_initials_in_full
from bot.formats.readers.text.speeds import settle_speeds
from bot.formats.readers.whole_list import settle_gear
from bot.inputs import names
from bot.inputs.quantities import normalise
from rules import Catalogue, InputError

_OTHER_GAME = re.compile(rf"{word('label', 'other-game')}|Challenge\W{{1,4}}[0-9/]+ \([0-9,]+ XP")
_FRONT_MATTER = re.compile(r"\A---\r?\n.*?\n---\r?\n(?=\s*# )", re.DOTALL)
_SURELY_A_SHEET = re.compile(rf"\A[.。]st|{word('label', 'race', 'class')}\W{{0,2}}:")
_ANY_ABILITY = re.compile(rf"{word('ability')}|(?=[^a-z]){word('short-ability')}")
_OPENING = 8


def _state_body(builder: DraftBuilder, outline: Outline) -> None:
    """A companion has the body of its kind, and any other beast most likely four legs."""
    catalogue = builder.catalogue
    opening = outline.statements[:_OPENING]
    companion = opening[0].text if opening[0].key == "companion" else ""
    if "name" not in builder.fields or not label_of(companion):
        builder.state("name", companion.partition("(")[0])
    is_a_beast = companion or any(
        Description(said.text).pair(("size", "beast")) for said in opening
    )
    if kind := kind_in(companion, catalogue):
        row = catalogue.animals[kind]
        builder.fields = {"size": row.size, "legs": row.legs, "speed": row.speed} | builder.fields
    elif is_a_beast and builder.fields.keys().isdisjoint({"race", "character_class"}):
        kind = names.find_animal(builder.fields.get("name", ""), catalogue)
        builder.state("legs", catalogue.animals[kind].legs if kind else 4)
        if not kind:
            builder.remark("assumed-four-legs")


def _note_archetypes(builder: DraftBuilder, outline: Outline, claims: Sequence[Claim]) -> None:
    """One may give up what its class does for speed."""
    taken = resolve(claims).taken
    text = outline.statements[taken.place].text if taken else ""
    words = (own for own in Description(text).words if own.role != "number")
    for name, note in pairwise(words):
        is_noted = (name.role, note.role) == ("class", "note")
        moves = is_noted and builder.catalogue.classes[names.require(name.text, "class")].moves_as
        if moves and Description(note.text).notes.texts("other"):
            builder.remark("assumed-no-archetype", f"{name.text} {note.text}")


def _draft(outline: Outline, catalogue: Catalogue) -> Draft:
    builder = DraftBuilder("stat-block", catalogue)
    occasion = mark_base_statistics(outline)
    every = [*identity_claims(outline, catalogue), *score_claims(outline), *figure_claims(outline)]
    # A published block gives every figure, and a monster in one needs no race or class.
    has_a_size = any(claim.field == "size" for claim in every)
    is_published = bool(outline.first("rating") and has_a_size and outline.first("speed"))
    if is_published:
        every = [claim._replace(is_sure=True) for claim in every if claim.found >= Found.QUOTED]
    claims = settling.by_field(every)
    for field in ("name", "race", "sex", "alignment", "hp", "age", "height", "body-weight"):
        settling.settle(builder, field, claims[field])
    usual_size = [] if is_published else settling.usual(builder, "size")
    settling.settle(builder, "size", claims["size"] + usual_size)
    settling.settle_classes(builder, claims)
    settling.settle_hit_dice(builder, outline)
    _state_body(builder, outline)
    for feat in feats_in(outline):
        builder.state_feat(feat)
    add_belongings(builder, outline, is_published=is_published)
    settle_gear(builder)
    settling.settle_scores(builder, claims, outline)
    if not outline.first("rating"):
        settling.check_level(builder, outline)
        _note_archetypes(builder, outline, claims["class"])
    settling.settle_checks(builder, claims, raging=has_word(occasion, "not-raging"))
    settle_speeds(builder, outline, is_published=is_published)
    note_rage(builder, outline, occasion)
    builder.totals = builder.totals.but(load=load_in(outline))
    if tops := limits_in(outline):
        builder.state_limits(*tops)
    if not (is_published or "legs" in builder.fields):
        builder.require("race", "class")
    return builder.finish()


def _says_nothing_more(properties: str, page: str) -> bool:
    """A note's properties may be repeated by its page, or be only its tags."""
    if holds_scores(properties):
        return holds_scores(page.replace("*", ""))
    keys = {label_of(line.partition(":")[0]) for line in properties.splitlines()}
    return keys.isdisjoint({"name", *FIGURES, *GEAR_KEYS})


def read(source: Source) -> Iterator[Draft]:
    """A draft for each sheet in the text."""
    rows = scored_rows(source.text)
    yield from read_text(as_text(rows) if rows else source.text, source.catalogue)


def read_text(text: str, catalogue: Catalogue) -> Iterator[Draft]:
    """The same, for text that came out of another format."""
    text = with_initials_in_full(text) if len(text) <= limits.SHEET_LENGTH else text
    opening = names.simplified(normalise(text[: limits.SHEET_LENGTH])[: limits.SHEET_LENGTH])
    fewest = 1 if _SURELY_A_SHEET.search(opening) else FEWEST_SCORES
    if len({name.lower() for name in _ANY_ABILITY.findall(opening)}) < fewest:
        return
    if len(text) > limits.SHEET_LENGTH and not holds_scores(opening):
        return  # a long list of gear, with belts and headbands in it
    front = _FRONT_MATTER.match(text)
    if front and _says_nothing_more(front[0], text[front.end() :]):
        text = text[front.end() :]
    is_of_another_game = _OTHER_GAME.search(opening)
    for lines in sheets_of(laid_out(text), catalogue):
        outline = outline_of(lines, catalogue)
        is_a_sheet = len({claim.field for claim in score_claims(outline)}) >= fewest
        is_a_creature = is_a_sheet or outline.first("speed")
        if is_of_another_game and is_a_creature:
            raise InputError("other-game")
        if has_only_modifiers(outline):
            raise InputError("only-modifiers")
        if is_a_sheet:
            yield _draft(outline, catalogue)
