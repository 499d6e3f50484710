"""Telling apart the words between two marks of a route: a name, a manner of going, and legs."""

import re
from collections.abc import Callable

from bot.inputs import names
from bot.inputs import route_marks as marks
from bot.inputs.leg_phrases import is_a_pause, is_a_wait_until
from bot.inputs.legs import is_one_word_of_ground
from bot.inputs.lists import split_names
from bot.inputs.places import Gazetteer
from bot.inputs.route_marks import Phrase, Role, Text
from bot.inputs.routes import is_written_as_legs, read_manner, read_transport
from bot.inputs.sheets import read_name
from rules import Catalogue, InputError, limits

_A_COUNT = re.compile("(?=with |1 |.*s$)(?:with )?[0-9]{1,2} (?P<things>[a-z ]+)", re.IGNORECASE)
_PROPER_NAME = re.compile("the [A-Z]")


def without_article(name: str) -> str:
    return re.sub("^the ", "", name, flags=re.IGNORECASE)


def _can(reader: Callable[..., object], *arguments: object) -> bool:
    try:
        reader(*arguments)
    except InputError:
        return False
    return True


class PhraseReader:
    """By the names of one map."""

    def __init__(self, known: Gazetteer, catalogue: Catalogue) -> None:
        self._known = known
        self._catalogue = catalogue

    def counts_mounts(self, text: str) -> bool:
        """As `3 wagons` does, which would be read as three miles."""
        counted = _A_COUNT.fullmatch(text)
        return counted is not None and _can(read_transport, counted["things"], self._catalogue)

    def is_legs(self, text: Text) -> bool:
        """`Ford` is the place if it is spelt as on the map."""
        return self._known.find(text.typed) != text.typed and self.reads_as_legs(text)

    def reads_as_legs(self, text: Text) -> bool:
        return is_written_as_legs(text.typed, self._catalogue)

    def is_manner(self, text: Text) -> bool:
        """With no such word as `by`, a capital or a creature makes it a name."""
        typed = text.typed
        is_a_name = self._known.find(typed) == typed or _PROPER_NAME.search(typed)
        if is_a_name or not _can(read_manner, typed, self._catalogue):
            return False
        is_a_creature = not names.find(typed, "transport") and names.find_animal(typed)
        return bool(marks.MANNER_WORD.search(typed)) or not (typed[0].isupper() or is_a_creature)

    def is_way_of_going(self, text: Text) -> bool:
        """As `by wagon` and `by ferry` are."""
        return self.is_manner(text) or self.reads_as_legs(text)

    def is_wait(self, text: Text) -> bool:
        """Its words may look like marks, as in 休息到天亮."""
        typed = text.typed
        is_a_time = is_a_pause(typed) and not re.search(r"\bto\b", typed)
        return is_a_wait_until(typed) or (is_a_time and self.reads_as_legs(text))

    def _tells_of_a_leg(self, text: Text) -> bool:
        """As `through forest` does too."""
        as_a_leg = f"1 mile {text.typed}"
        is_no_name = text.typed.islower() or not text.typed.isascii()
        is_its_ground = is_no_name and is_written_as_legs(as_a_leg, self._catalogue)
        return is_its_ground or self.is_way_of_going(text)

    def _split_after_name(self, text: Text) -> tuple[Text, Text]:
        """A name that begins the text, and the rest."""
        linked = marks.LINKING_WORD.search(text.masked)
        limit = linked.start() if linked else len(text.masked)
        for end in marks.NAME_END.finditer(text.masked, 1):
            if end.start() > min(limit, limits.NAME_LENGTH + 1):
                break
            rest = text[end.start() :]
            distance = marks.DISTANCE.search(rest.masked)
            before_any_distance = rest[: distance.start() if distance else None].stripped()
            if end["sure"] or self.is_wait(rest) or self._tells_of_a_leg(before_any_distance):
                return text[: end.start()].stripped(), rest
        return text[:limit], text[limit:].stripped()

    def _split_before_name(self, text: Text) -> tuple[Text, Text]:
        """A name that ends the text, and the rest."""
        cuts = list(marks.NAME_START.finditer(text.masked, 1, len(text.masked) - 1))
        for cut in reversed(cuts[: limits.ROUTE_LEGS]):
            rest = text[: cut.end()].stripped()
            is_manner = not cut["space"] and self.is_manner(rest)
            if is_manner or self.reads_as_legs(text[: cut.start()]):
                return text[cut.end() :].stripped(), rest if is_manner else text[: cut.start()]
            if cut["sure"]:  # what comes before it is refused as a leg
                return text[cut.end() :].stripped(), rest
        return text, text[:0]

    def split(self, phrase: Phrase) -> tuple[str, Text]:
        """Its name, and the rest of it."""
        if not phrase.text:
            raise InputError("place-missing")
        if labelled := marks.LABELLED_HEX.match(phrase.text.masked):
            if phrase.role != Role.TO or labelled.end() < len(phrase.text.masked):
                raise InputError("hex-is-no-goal", label=labelled["label"].upper())
            return phrase.text.typed, phrase.text[:0]
        split = self._split_before_name if phrase.is_marked_after else self._split_after_name
        name, rest = split(phrase.text)
        return name.typed, rest

    def names_in(self, text: str) -> list[str]:
        """One, or a list of known ones. `the Ford` is `Ford`, unless the map has both."""

        def spelt(name: str) -> str:
            bare = without_article(name)
            return bare if self._known.find(bare) and not self._known.find(name) else name

        listed = split_names(text, lambda name: self._known.find(spelt(name)), limits.ROUTE_LEGS)
        return [read_name(spelt(name)) for name in listed]

    def is_scenery(self, phrase: Phrase) -> bool:
        """Whether it only tells of some legs' ground, as in `40 miles to the river`."""
        if phrase.role not in {Role.TO, Role.VIA}:
            return phrase.role is None
        name, _ = self.split(phrase)
        name = without_article(name)
        if self._known.find(name):
            return False
        return phrase.role == Role.VIA or (not name[0].isupper() and is_one_word_of_ground(name))
