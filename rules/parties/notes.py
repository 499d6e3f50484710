"""A party's campaign log: lines of free text, each with when and where it was written."""

from typing import Annotated, Self

from rules.core import limits
from rules.core.bounds import Amount, Count, Name, Note, at_most
from rules.core.errors import InputError
from rules.core.frozen import Frozen
from rules.parties.clock import Clock

MOST_NOTES = 2_000
MOST_CHARACTERS = 150_000


class LogNote(Frozen):
    """One line of the log. Only GMs may read one that is `secret`."""

    number: Count
    text: Note
    moment: Amount
    place: Name | None = None
    secret: bool = False


class Log(Frozen):
    """`last_line` only grows, so that no number comes to mean another note."""

    notes: Annotated[tuple[LogNote, ...], at_most(MOST_NOTES)] = ()
    last_line: Count = 0

    @property
    def is_full(self) -> bool:
        """Whether it takes no more."""
        characters = sum(len(note.text) for note in self.notes)
        return len(self.notes) >= MOST_NOTES or characters >= MOST_CHARACTERS

    def with_note(
        self, text: str, clock: Clock, *, secret: bool = False, road: str | None = None
    ) -> Self:
        """With one more, written now and where the party is: at a place, or else on that `road`."""
        if len(text) > limits.NOTE_LENGTH:
            raise InputError("too-long", "text", limit=limits.NOTE_LENGTH)
        if self.is_full:
            raise InputError("log-full", notes=MOST_NOTES, characters=MOST_CHARACTERS)
        number = self.last_line + 1
        place = clock.place or (road and road[: limits.NAME_LENGTH])
        note = LogNote(number=number, text=text, moment=clock.hours, place=place, secret=secret)
        return self.but(notes=(*self.notes, note), last_line=number)

    def without(self, note: LogNote) -> Self:
        """With that one struck out."""
        return self.but(notes=tuple(other for other in self.notes if other.number != note.number))
