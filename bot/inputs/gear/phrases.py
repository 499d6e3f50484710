"""A phrase with the thing that it names, and what can be asked of one."""

import re
from collections.abc import Container
from dataclasses import replace
from functools import cached_property, lru_cache

from bot.inputs import names
from bot.inputs.gear.clauses import Clause, clauses_of
from bot.inputs.gear.naming import Identity, named
from bot.inputs.gear.tokens import Token, Tokens, mentions, tidied, tokenise
from bot.inputs.gear.unread import Reading
from bot.inputs.quantities import normalise
from rules import BOOK, Catalogue
from rules.core.rows import GearRow
from rules.gear.charges import full_charges
from rules.gear.item import COINS
from rules.gear.spell_prices import SPELL_HOLDERS

# What is counted by the flask or vial that it comes in.
LIQUIDS = ("oil", "acid", "holy-water", "alchemists-fire", "antitoxin", "ink", "potion")

_KINDS = ("slot", "gear", "arms")
_BETWEEN_GROUPS = re.compile(r"(?:[ /,&]|\band\b)+")
_OWN_ROW = GearRow()
_LONGEST_NAME = 160


def holds_things(row: GearRow) -> bool:
    """Whether it is a container or a vehicle."""
    return row.kind == "container" or row.holds is not None or row.pulled


def names_a_group(text: str) -> bool:
    """Whether it is a kind of gear or a part of the body: `Ring 2`, `Worn Magic Items`."""
    name = text[:60].rstrip("12 ")
    words = _BETWEEN_GROUPS.split(name)
    is_collective = name.lower().endswith(("s", "gear", "equipment", "loot"))
    is_of_groups = is_collective and all(names.find(w, "label", among=_KINDS) for w in words)
    return is_of_groups or names.find(name, "label", among=(*_KINDS, "money")) is not None


def is_a_place(tokens: Tokens) -> bool:
    """`on the mule`, `left at home`, `背包里`."""
    words = [token for token in tokens if token.folded]
    if not words:
        return False
    ends_so = not words[-1].text.isascii() and words[-1].plays("in", "elsewhere")
    is_on_a_beast = words[0].plays("pack-animal") and mentions(words[1:2], "borne")
    return ends_so or is_on_a_beast or words[0].plays("in", "left", "elsewhere")


def is_away(tokens: Tokens) -> bool:
    """Whether it speaks of a place off the person, as `Left at the inn` and `On the mule` do."""
    return mentions(tokens, "elsewhere", "pack-animal")


def is_gone(note: Clause) -> bool:
    """`sold`, `sold for 5 gp` and `already sold` say so. `sold 2` and `lost city` do not."""
    if not note.words or any(figure.measure != "worth" for figure in note.figures):
        return False
    first, *others = note.words
    says_how = all(word.plays("in", "for") for word in others[:1])
    return note.words[-1].plays("gone") or (first.plays("gone") and says_how)


def _counting_words(words: Tokens) -> Tokens:
    """Those around the name in `flask of oil`, `oil flasks`, `pair of axes` or `axes left`."""
    if len(words) < 2:
        return []
    first = words[0]
    if first.plays("pair", "each") or (first.plays("pieces", "pint") and first.text.isascii()):
        return words[:2] if words[1].plays("of") else words[:1]
    holds_a_liquid = words[-1].plays("pieces") and words[-2].roles.get("item") in LIQUIDS
    return words[-1:] if holds_a_liquid or words[-1].plays("each", "in-all", "left") else []


class Phrase:
    """The tokens of one thing. Its `notes` are those that are no part of its name."""

    def __init__(self, tokens: Tokens, catalogue: Catalogue) -> None:
        self.tokens = tokens
        self._catalogue = catalogue
        self.body, notes = clauses_of(tokens)
        self.counting_words = _counting_words(self.body.words)
        words = self.body.words
        self.body.words = [word for word in words if word not in self.counting_words]
        self.identity, self.making_notes, self.notes = named(self.body, notes, catalogue)
        if self.counting_words and self.identity is None:  # a bag of flour keeps its name
            self.body.words = words
            self.counting_words = []
            self.identity, self.making_notes, self.notes = named(self.body, notes, catalogue)
        if any(mentions(figure.tokens, "crate") for figure in self.body.figures):
            self.identity = None  # nothing says how many torches a crate has
        self.key = self.identity.key if self.identity else ""
        self.row = catalogue.gear[self.key] if self.key else _OWN_ROW
        self.is_known = self.identity is not None and not self.identity.guessed
        self.figures = [figure for clause in (self.body, *self.notes) for figure in clause.figures]
        self.measures = {figure.measure for figure in self.figures}

    @property
    def has_statistics(self) -> bool:
        return any(note.has_statistics for note in self.notes)

    @property
    def is_plural(self) -> bool:
        nouns = [word.text.lower() for word in self.body.words if word.plays("item", "family")]
        return bool(nouns) and nouns[0].partition(" of ")[0].endswith("s")

    @cached_property
    def _charge_reading(self) -> Reading | None:
        if self.identity is None or full_charges(self.key) is None:
            return None
        return Reading(self.tokens, self.identity, self._catalogue)

    def tells_charges(self, note: Clause) -> bool:
        """Whether it is the `5 charges used` of a wand."""
        return self._charge_reading is not None and self._charge_reading.tells_charges(note)

    def unread(self, taken: Container[Token] = ()) -> list[Tokens]:
        """What may bear on its price and is not understood, but for what is `taken` out."""
        says_more = self.notes or self.making_notes or len(self.body.words) > 1
        if self.identity is None or not says_more:
            return []
        name = tidied([token for token in self.tokens if token not in taken])
        reading = Reading(name, self.identity, self._catalogue)
        judged = [*self.notes, *(self.making_notes if self.key in SPELL_HOLDERS else ())]
        notes = [note for note in judged if note.words and note.words[0] not in taken]
        parts = [reading.in_name(self.body.words), *reading.in_notes(notes)]
        for clause in (self.body, *self.making_notes):
            parts += [reading.unused_scores(clause.words), reading.unpriced_sizes(clause.words)]
            parts.append([] if self.has_statistics else reading.further_bonuses(clause.words))
        return list(filter(None, parts))

    def identity_with(self, kept: Container[int]) -> Identity | None:
        """It is plain only if the catalogue's name says all that the tokens at those places do."""
        identity = self.identity
        if identity is None or not identity.plain:
            return identity
        says_more = any(word.start in kept for note in self.notes for word in note.words)
        for figure in self.figures:
            is_its_length = figure.measure == "length" and figure.amount == identity.feet
            is_kept = figure.start in kept or figure.tokens[-1].start in kept
            says_more = says_more or (is_kept and not is_its_length)
        return replace(identity, plain=False) if says_more else identity


@lru_cache(maxsize=1024)
def identify(text: str, catalogue: Catalogue = BOOK, *, loosely: bool = False) -> Identity | None:
    """What one name without a count stands for. `loosely` also takes a guess, or part of a list."""
    tokens = tokenise(normalise(text)[:_LONGEST_NAME], catalogue)
    phrase = Phrase(tokens, catalogue)
    leading = {figure.measure for figure in phrase.body.figures if figure.tokens[0] is tokens[0]}
    if leading - {"length"} or mentions(phrase.counting_words, "pair"):
        return None
    is_a_list = any(note.opener.kind == "comma" for note in phrase.notes)
    if not loosely and (is_a_list or not phrase.is_known):
        return None
    identity = phrase.identity_with({token.start for token in tokens})
    if identity and phrase.unread():
        identity = replace(identity, plain=False, has_unread_words=True)
    return None if identity and identity.key in COINS and not identity.plain else identity


def catalogue_key(name: str, catalogue: Catalogue = BOOK) -> str | None:
    """The catalogue entry that a name stands for."""
    identity = identify(name, catalogue)
    return identity.key if identity else None
