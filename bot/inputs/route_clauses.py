"""What one clause of a route says: `A to B via C by wagon`, `back`, `wait 2 days at B`, or legs.

Every phrase of it becomes a name, a manner of going or a leg. What is neither of the first two is
left to the reader of legs, which refuses any word that it does not know. So none is dropped.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.inputs import route_marks as marks
from bot.inputs.leg_phrases import is_a_pause
from bot.inputs.places import Gazetteer
from bot.inputs.route_marks import Phrase, Role, Text
from bot.inputs.route_phrases import PhraseReader, without_article
from bot.inputs.routes import is_written_as_legs, read_manner
from bot.inputs.sheets import read_name
from rules import Catalogue, InputError
from rules.overland.snow import Snow

_BEFORE_LEGS = re.compile("^(?:[:–—~〜]|- )")


class Piece(NamedTuple):
    """Plain legs as they were typed or, after the label of a `hex`, what was said of that."""

    text: str
    hex: str | None = None

    @property
    def as_legs(self) -> str:
        """In the grammar of plain legs, which has no labels."""
        return f"1 hex {self.text}" if self.hex else self.text


@dataclass
class Stretch:
    """One part of a route: `stops` to go to in turn, the way `back`, or neither, and any legs.

    With both, it goes back only as far as its stop.
    `vias` come before the last stop, or on the way back. `means` is a transport, `snow` covers all
    of it, and its legs are a wait if it is a `stay_at` some place. Names are as typed, and may be
    unknown. `namesake` is a known place that some of its other words could also have meant.
    """

    origin: str | None = None
    stops: list[str] = field(default_factory=list)
    vias: list[str] = field(default_factory=list)
    back: bool = False
    means: str | None = None
    snow: Snow | None = None
    avoided: list[str] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    stay_at: str | None = None
    namesake: str | None = field(default=None, compare=False)
    # As in `40 miles to B`, after which no more legs belong to that road.
    ends_in_its_place: bool = field(default=False, compare=False)
    # As in `go home`, which is the way back only if that leads home.
    says_home: bool = field(default=False, compare=False)

    @property
    def is_a_way(self) -> bool:
        """Whether it says where to go."""
        return bool(self.stops or self.back)


class ClauseReader:
    """Reads the clauses of one route, by the names of one map."""

    def __init__(self, known: Gazetteer, catalogue: Catalogue) -> None:
        self._known = known
        self._catalogue = catalogue
        self._phrases = PhraseReader(known, catalogue)

    def _stay(self, clause: Text) -> Stretch | None:
        """A wait at a known place."""
        found = marks.WAIT_AT.search(clause.masked)
        if found is None or found.lastgroup is None:
            return None
        wait = f"{clause.typed[: found.start()]} {clause.typed[found.end() :]}".strip()
        if not (marks.WAIT.search(wait) and self._phrases.is_wait(Text(wait, wait))):
            return None
        place = clause.typed[slice(*found.span(found.lastgroup))]
        return Stretch(pieces=[Piece(wait)], stay_at=place)

    def _take_loose(self, stretch: Stretch, text: Text) -> str | None:
        """Words that name no place. Those that are no manner of going are legs, and returned."""
        typed = _BEFORE_LEGS.sub("", text.typed).strip()
        if self._phrases.counts_mounts(typed):
            raise InputError("count-is-no-distance", text=typed)
        if not (typed and self._phrases.is_manner(Text(typed, typed))):
            return typed
        manner = read_manner(typed, self._catalogue)
        says_transport = bool(manner.keys() - {"snow"})
        if (says_transport and stretch.means) or ("snow" in manner and stretch.snow):
            raise InputError("route-says-twice", text=typed)
        stretch.means = typed if says_transport else stretch.means
        stretch.snow = manner.get("snow", stretch.snow)
        return None

    def _take_name(self, stretch: Stretch, role: Role, name: str) -> None:
        listed = self._phrases.names_in(name)
        if role == Role.TO:
            stretch.stops += [*stretch.vias, *listed]
            stretch.vias = []
        elif role == Role.VIA:
            stretch.vias += listed
        elif role == Role.AVOID:
            stretch.avoided += listed
        elif stretch.origin or len(listed) > 1:
            raise InputError("route-says-twice", text=name)
        else:
            stretch.origin = listed[0]

    def _role_of_unmarked(
        self, text: Text, stretch: Stretch, later: Sequence[Phrase]
    ) -> Role | None:
        """A name with no mark is the origin if a destination follows, and else where to go."""
        leads_on = any(phrase.role == Role.TO for phrase in later)
        if self._known.find(text.typed) and (leads_on or not self._phrases.is_way_of_going(text)):
            return Role.FROM if leads_on and not stretch.origin else Role.TO
        begins_with_a_distance = marks.DISTANCE.match(text.masked)
        if stretch.is_a_way or begins_with_a_distance or self._phrases.is_way_of_going(text):
            return None
        if leads_on and not stretch.origin:
            return None if marks.NO_ORIGIN.search(text.masked) else Role.FROM
        is_a_name = text.masked.startswith(marks.MASK) or stretch.origin or later
        return Role.TO if is_a_name else None

    def _require_a_length(self, stretch: Stretch, legs: str) -> None:
        """Words after a known place that make no leg were meant for the saved way there."""
        place = self._known.find(stretch.stops[-1]) if stretch.stops else None
        is_a_leg = (
            marks.DISTANCE.search(legs)
            or is_a_pause(legs)
            or is_written_as_legs(legs, self._catalogue)
        )
        if place and not is_a_leg:
            near = self._known.near(without_article(legs.partition(" ")[2]))
            raise InputError("unread-after-place", place=place, text=legs, suggestions=near)

    def _way(self, phrases: Sequence[Phrase]) -> list[Stretch]:
        stretch = Stretch()
        legs: list[str | None] = []
        returns = None
        for number, phrase in enumerate(phrases, 1):
            role = phrase.role or self._role_of_unmarked(phrase.text, stretch, phrases[number:])
            if role in {Role.BACK, Role.ROUND_TRIP}:
                returns = role
                stretch.back = role == Role.BACK and not stretch.stops
            elif role is None or (
                any(legs) and role == Role.VIA and self._phrases.is_scenery(phrase)
            ):
                legs.append(self._take_loose(stretch, phrase.text))
            else:
                name, rest = self._phrases.split(phrase)
                self._take_name(stretch, role, name)
                has_legs_before = any(legs)
                legs.append(self._take_loose(stretch, rest))
                if role == Role.TO:
                    stretch.ends_in_its_place = (
                        any(legs) if phrase.is_marked_after else has_legs_before
                    )
        if text := " ".join(filter(None, legs)):
            self._require_a_length(stretch, text)
            stretch.pieces = [Piece(text)]
        if returns and stretch.pieces:  # they could be one way's, or both ways'
            raise InputError("back-with-legs")
        if returns and stretch.stops and not stretch.back:
            return [stretch, Stretch(back=True)]
        stretch.back = returns is not None
        return [stretch]

    def read(self, clause: Text, *, follows_legs: bool) -> list[Stretch]:
        """One stretch, or two for a round trip. It may say too little to stand alone."""
        if labelled := marks.LABELLED_HEX.match(clause.typed):
            label = read_name(labelled["label"].upper())
            return [Stretch(pieces=[Piece(clause.typed[labelled.end() :].strip(), label)])]
        if stay := self._stay(clause):
            return [stay]
        namesake = self._known.find(clause.typed)
        if namesake == clause.typed and not (follows_legs and self._phrases.reads_as_legs(clause)):
            return [Stretch(stops=[namesake])]
        if self._phrases.is_wait(clause):
            return [Stretch(pieces=[Piece(clause.typed)], namesake=namesake)]
        phrases = marks.phrases_of(clause)
        has_marks = any(phrase.role for phrase in phrases)
        if (
            has_marks
            and self._phrases.is_legs(clause)
            and all(map(self._phrases.is_scenery, phrases))
        ):
            return [Stretch(pieces=[Piece(clause.typed)])]
        is_one_name = not (has_marks or follows_legs or marks.DISTANCE.search(clause.masked))
        if (
            is_one_name
            and not self._phrases.is_way_of_going(clause)
            and self._known.near(clause.typed)
        ):
            phrases = [Phrase(Role.TO, clause)]  # if it is a slip, the place will be suggested
        stretches = self._way(phrases)
        stretches[-1].says_home = bool(marks.HOME.search(clause.masked))
        if not stretches[0].stops:
            stretches[0].namesake = namesake
        return stretches
