"""Arms that a sheet names outside its gear: in a list of weapons, an attack, its AC or its saves.

What is plain is added, unless the gear has it. The rest is left for the `stocktake` to ask about.
"""

import re
from dataclasses import replace
from itertools import pairwise

from bot.formats.draft_builder import DraftBuilder
from bot.formats.readers.entries import add_entry, entries_of
from bot.formats.readers.text.gear.stock import Stock, is_unknown, mentions_in, words_in
from bot.formats.readers.text.labels import arms_key, cut_at, has_word, label_of, word
from bot.inputs import names
from bot.inputs.gear.entries import Entry
from bot.inputs.gear.lists import every_entry
from bot.inputs.gear.phrases import is_away, names_a_group
from bot.inputs.gear.tokens import SEPARATORS, mentions, split_at, tokenise, written
from rules.gear.packing import slot_of
from rules.gear.price_tables import SORTS

_DICE = re.compile(r"(?<![A-Za-z])[0-9]{0,3}d[0-9]++(?![a-wyz])")
# What an attack has before its first figure, and the roll to hit. `+1d6` is only more damage.
_ATTACK = re.compile(
    r"[\W\d]*+(?P<name>(?:(?!d[0-9])[^\d:()+=\[])*+)"
    r"(?P<roll>(?:(?!d[0-9])[^-+–])*?(?:d20|[-+–] ?[0-9]++(?!d)))?"
)
# No critical hit has so great a multiplier.
_COUNT_AT_THE_END = re.compile(r" [x×] ?(?:[5-9]|[1-9][0-9])$")
_IN_STOCK = word("label", "in-stock")
# As in `3 carried` and `qty 3`.
_STOCK = re.compile(
    rf"(?:^|[( ])[x×]?([1-9][0-9]?)[本个把支]? ?{_IN_STOCK}\W*$"
    rf"|(?:^|\()(?:{_IN_STOCK}|{word('column', 'quantity')}):? ?([1-9][0-9]?)[本个把支]?\W*$"
)
_NEXT_CELL = re.compile(r"(?<![:\s])(?:\t(?!\(x)|  \s*+(?![-+(0-9]))")
_TERM_OF_AC = re.compile(r"(?<!: )[,;+=、]|^[0-9]+ ?\(")
_PART_OF_A_TERM = re.compile(r"[^\s()\[\].]+")
_CLOAK = re.compile(rf"([1-5])\W{{0,2}}{word('label', 'cloak')}")
_LONGEST_LINE = 300


def has_dice(text: str) -> bool:
    return _DICE.search(text[:_LONGEST_LINE]) is not None


class Arms:
    """Sets arms beside the gear that the builder had at the start."""

    def __init__(self, builder: DraftBuilder) -> None:
        self._builder = builder
        self._catalogue = builder.catalogue
        self._held = list(builder.gear)
        self._stock = Stock(builder)
        self.added: dict[object, str] = {}  # each name, by how the thing is made
        self._unknown: dict[str, str] = {}  # each text, by the words for what it may be
        self._in_ac: dict[str, str] = {}  # each term that the gear lacks, by its slot

    @property
    def doubted(self) -> list[str]:
        """`Crossbow` and `shield bash` are whichever the gear has, and so are in no doubt."""
        held = " ".join(f"{item.key or ''} {item.name} " for item in self._builder.gear).lower()
        lacking = (
            text
            for kind, text in self._unknown.items()
            if not any(f"{own} " in held for own in words_in(kind) - {"of", "the"})
        )
        return [*lacking, *self._in_ac.values()]

    def _lacking(self, entry: Entry) -> int | None:
        """How many more the gear needs, if it says. Its crossbow may be of another sort."""
        if held := sum(item.quantity for item in self._held if item.key == entry.key):
            return max((entry.count or 1) - held, 0)
        kind = entry.key.rpartition("-")[2]
        has_its_like = any((item.key or "").endswith(kind) for item in self._held)
        return 0 if has_its_like or self._stock.has("", entry.key) else entry.count

    def _take(self, text: str) -> None:
        """Two mentions are of one thing, unless they say that it is made differently."""
        for entry in every_entry(entries_of(self._builder, text)):
            if not entry.identity or names.is_called(entry.key, "gear-word", "nothing"):
                continue
            making = (entry.key, entry.identity.marks, entry.identity.bonus)
            if making not in self.added and (count := self._lacking(entry)) != 0:
                self.added[making] = entry.name
                add_entry(self._builder, replace(entry, count=count, contents=[]), {})

    def _doubt(self, name: str) -> None:
        if any(map(is_unknown, tokenise(name))) and not _is_no_weapon(name):
            self._unknown[name] = name

    def read_list(self, text: str) -> None:
        """A line under `Weapons` or `Armor`. What is unknown after a label is a detail."""
        if has_dice(text):
            self.read_attacks(text, is_listed=True)
            return
        listed = _NEXT_CELL.split(text[:500])[0]
        self._take(listed)
        for entry in every_entry(entries_of(self._builder, listed)):
            if not (entry.identity or entry.is_label or ":" in entry.text):
                self._doubt(entry.text)

    def read_attacks(self, text: str, *, is_listed: bool = False) -> None:
        """A line of them. Each names a weapon, and may name others or its shots beside it."""
        line = ";".join(cut_at(text[:_LONGEST_LINE], "between-attacks"))
        line = re.sub(r"\t(?!\(x)", ":", ":".join(cut_at(line, "attacks")))
        tokens = tokenise(line, self._catalogue)
        for place, (part, after) in enumerate(pairwise([*split_at(tokens, *SEPARATORS), ()])):
            attack = _ATTACK.match(written(part))
            assert attack is not None
            if (
                names.find(attack["name"].strip(), "spell")
                or is_away(part)
                or mentions(part, "gone")
            ):
                continue  # `Spiritual weapon (warhammer)`, `lance (on the horse)`
            arms = [own for own in mentions_in(part, self._catalogue) if own.is_arms]
            count = "".join(_COUNT_AT_THE_END.findall(attack.string))
            stock = _STOCK.search(attack.string) or _STOCK.match(written(after[1:]))
            if stock and any(own.key in SORTS["launchers"] for own in arms):
                self._unknown.setdefault("arrow bolt bullet", text)  # it may count the shots
            elif stock:
                count = f" x{stock[1] or stock[2]}"
            name = words_in(attack["name"] if attack["roll"] or not place else "")
            for own in arms:
                is_uncounted_shot = own.row.bundle > 1 and not re.search("[0-9]", own.text)
                if (own.stands_alone or name & words_in(own.text)) and not is_uncounted_shot:
                    self._take(own.text + count)
            is_rolled = (attack["roll"] or (is_listed and not place)) and has_dice(text)
            if is_rolled and not (arms or has_word(attack[0], "no-weapon") or "/day" in text):
                self._doubt(attack["name"].strip())
        if has_word(text, "ammunition"):
            self._unknown.setdefault("arrow bolt bullet", text)

    def read_ac(self, text: str) -> None:
        """Its terms may count armor or a shield, by name or as `+4 armor`."""
        for term in _TERM_OF_AC.split(text[:_LONGEST_LINE]):
            is_counted = any(digit in term for digit in "123456789")
            if ("0" in term and not is_counted) or has_word(term, "not-worn"):
                continue
            name = term.strip(" \t0123456789()[].:+")
            key = "" if label_of(name) else arms_key(name, self._catalogue)
            slot = "shield" if has_word(term, "shield-part") else "armor"
            is_filled = any(slot_of(item) == slot for item in self._builder.gear)
            has_bracers = slot == "armor" and self._stock.has("", "bracers-of-armor")
            named = (own.is_arms for own in mentions_in(tokenise(name), self._catalogue))
            is_armor = is_counted and (has_word(term, f"{slot}-part") or any(named))
            if key and not is_filled:
                self._take(name)
            elif key and not (self._stock.has("", key) or name in self.added.values()):
                self._in_ac.setdefault(slot, f"AC: {name}")
            elif is_armor and not (is_filled or has_bracers):
                self._in_ac.setdefault(slot, f"AC: {' '.join(_PART_OF_A_TERM.findall(term))}")

    def read_save(self, text: str) -> None:
        """Its total counts the cloak that it names, which would count again if added later."""
        found = _CLOAK.search(names.simplified(text[:_LONGEST_LINE]))
        if found and not self._stock.has("cloak"):
            self._take(f"cloak of resistance +{found[1]}")


def _is_no_weapon(name: str) -> bool:
    """As a bite, a spell and `Power Attack` are not."""
    bare = name.partition("(")[0]
    is_nothing = names.is_called(bare, "gear-word", "nothing") or names.find(bare, "spell")
    is_a_heading = names_a_group(name) or names.find(name, "column")
    return bool(is_nothing or is_a_heading or has_word(name, "no-weapon"))
