"""The words beside a listed thing that may bear on its price, and that no rule has read.

A word is unread unless something here accounts for it. A spelling that nobody foresaw thus makes
a price inexact, and never wrong.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.inputs import names
from bot.inputs.gear.clauses import DETAILS, Clause
from bot.inputs.gear.naming import Identity, is_explained
from bot.inputs.gear.spells import read_spell_name, split_charges
from bot.inputs.gear.tokens import Token, Tokens, mentions, written
from bot.inputs.gear.variants import variant_spellings
from rules import Catalogue, Size
from rules.gear.charges import full_charges
from rules.gear.price_tables import SORTS
from rules.gear.spell_prices import SPELL_HOLDERS

# They say where a thing is, whose, or how it is counted.
_BESIDE_THE_POINT = (
    *("in", "left", "elsewhere", "pack-animal", "borne", "unworn", "capacity", "aside"),
    *("article", "of", "and", "with", "for", "filler", "each", "in-all", "pieces", "pair"),
)
_STATISTICS = (*DETAILS, "speed", "limit", "size", "ability", "load-word")


def _is_a_slot(words: Tokens) -> bool:
    return names.find(written(words), "label", among=("slot",)) is not None


class Reading:
    """What has been made of the words of one phrase."""

    def __init__(self, tokens: Tokens, identity: Identity, catalogue: Catalogue) -> None:
        self._text = written(tokens)
        self._identity = identity
        self._key = identity.key
        self._catalogue = catalogue
        self._row = catalogue.gear[identity.key]
        self._variant = variant_spellings(self._text, identity.key)
        full = full_charges(identity.key)
        self._without_charges = split_charges(self._text, full)[0] if full else self._text

    def _is_of_its_variant(self, word: Token) -> bool:
        is_in_its_name = any(word.folded in spelling for spelling in self._variant)
        return is_in_its_name or (bool(self._variant) and word.plays("detail", "aside"))

    def _is_beside_the_point(self, word: Token) -> bool:
        if word.plays(*_BESIDE_THE_POINT) or self._is_of_its_variant(word):
            return True
        if word.plays("nothing", "uses"):  # an empty sack, and the charges of a staff
            return word.plays("uses") == bool(full_charges(self._key))
        key = word.roles.get("item")
        is_its_filling = key == "water" and self._key == "waterskin"
        return (
            key == self._key
            or is_its_filling
            or bool(key and self._catalogue.gear[key].kind == "container")
        )

    def _is_a_statistic(self, word: Token, *, is_one_of_several: bool) -> bool:
        """A lone `50%` may be of its price, which a `type` or a `level` may also set."""
        if self._row.sizing != "arms":
            has_kinds = self._key in SPELL_HOLDERS or self._key[-1].isdecimal()
            return word.plays("detail") and not has_kinds
        if word.text.endswith("%"):
            return is_one_of_several
        is_a_letter = word.folded in {"b", "p", "s", "or"}  # its kinds of damage
        return word.kind in {"statistic", "bonus"} or is_a_letter or word.plays(*_STATISTICS)

    def tells_charges(self, note: Clause) -> bool:
        """Whether it is the note that the thing's charges are read from."""
        text = written(note.tokens)
        return text in self._text and text not in self._without_charges

    def in_name(self, words: Tokens) -> list[Token]:
        """`longsword for a giant` may be of any size, but `bolts for a crossbow` are bolts."""
        if self._key in SPELL_HOLDERS:
            return []
        name = list(takewhile(lambda word: not word.plays("for"), words))
        purpose = words[len(name) :]
        if self._key.endswith("holy-symbol"):
            name = list(takewhile(lambda word: not word.plays("of"), name))
        is_whole = not self._identity.unexplained and self._key not in names.keys_of("family")
        strays = [
            word
            for word in ([] if is_whole else name)
            if not (is_explained(word) or word.plays("family") or self._is_of_its_variant(word))
            and word.roles.get("item") != self._key
        ]
        if self._row.sizing == "arms" and self._row.bundle == 1:
            return [*strays, *purpose]
        known = (*_BESIDE_THE_POINT, "item")
        return [*strays, *(word for word in purpose if not word.plays(*known))]

    def unused_scores(self, words: Tokens) -> list[Token]:
        """The `Str` of `longbow (+2 Str)`, which only a composite bow has a use for."""
        takes_scores = self._row.modifiers or self._key.startswith("composite")
        return [] if takes_scores else [word for word in words if word.plays("ability")]

    def unpriced_sizes(self, words: Tokens) -> list[Token]:
        """Only ordinary arms have a price for every size."""
        is_priced = self._row.sizing == "arms" and self._key not in SORTS["magic"]
        if is_priced or self._identity.size in {None, Size.SMALL, Size.MEDIUM}:
            return []
        return [word for word in words if word.plays("size")]

    def further_bonuses(self, words: Tokens) -> list[Token]:
        """The `+2` of `+1 longsword (+2)`. A bow has its Strength besides."""
        identity = self._identity
        if self._key in SPELL_HOLDERS or identity.bonus is None:
            return []
        read = {f"+{identity.bonus}", f"+{identity.rating}"}
        bonuses = (word for word in words if word.kind == "bonus")
        return [
            word for word in bonuses if word.text.replace(" ", "").partition("/")[0] not in read
        ]

    def _notes_to_judge(self, notes: Sequence[Clause]) -> Iterator[Clause]:
        """A holy symbol's note is its god, and those of a wand have a reader of their own."""
        if self._key.endswith("holy-symbol"):
            return
        unknown = None
        if self._key in SPELL_HOLDERS:
            unknown = read_spell_name(self._without_charges).unknown
        for note in notes:
            text = names.simplified(written(note.words[:1]))
            is_read = unknown is not None and not any(text in other for other in unknown)
            if not (is_read or _is_a_slot(note.words) or self.tells_charges(note)):
                yield note

    def in_notes(self, notes: Sequence[Clause]) -> Iterator[Tokens]:
        """Each note that has such a word."""
        statistics = sum(note.has_statistics for note in notes)
        for note in self._notes_to_judge(notes):
            is_one_of_several = statistics > 1 or mentions(note.words, *DETAILS)
            strays = [
                word
                for word in note.words
                if not self._is_beside_the_point(word)
                and not (
                    note.has_statistics
                    and self._is_a_statistic(word, is_one_of_several=is_one_of_several)
                )
            ]
            if strays and not _is_a_slot(strays):
                yield note.tokens
