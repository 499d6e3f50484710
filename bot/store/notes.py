"""Each party's campaign log. A note names no author, so it is the party's and not a user's."""

from bot.inputs.names import fold
from bot.store import journeys
from bot.store.access import Need, OpenParty
from bot.store.change import Change
from bot.store.documents import Unreadable
from bot.store.edits import Lines
from bot.store.party_documents import PartyDocument
from bot.store.reads import Reads
from rules.overland.waypoints import stretch_between
from rules.parties.notes import Log, LogNote


class _Logs(PartyDocument[Log]):
    name = "log"
    model = Log
    lines = Lines("notes", LogNote, lambda note: note.number)


LOGS = _Logs()


def _mentions(note: LogNote, words: list[str]) -> bool:
    folded = fold(f"{note.text} {note.place or ''}")
    return all(word in folded for word in words)


def latest(
    reads: Reads, opened: OpenParty, about: str = "", *, secrets: bool = False
) -> list[LogNote]:
    """Those that have each word of `about` in their text or their place, the newest first."""
    notes = reversed(LOGS.load(reads, opened.id).notes)
    readable = [note for note in notes if not note.secret or (secrets and opened.is_gm)]
    words = [fold(word) for word in about.split()]
    return [note for note in readable if _mentions(note, words)] if words else readable


def has_room(reads: Reads, opened: OpenParty) -> bool:
    return not LOGS.load(reads, opened.id).is_full


def _road(reads: Reads, opened: OpenParty) -> str | None:
    """Where a journey has brought the party, or else what that journey is called."""
    try:
        saved = journeys.under_way(reads, opened)
    except Unreadable:
        return None
    if saved is None:
        return None
    return stretch_between(saved.state.way_come, saved.state.way_ahead) or saved.name or None


def add(change: Change, opened: OpenParty, text: str, *, secret: bool = False) -> LogNote:
    """Call it once in a change."""
    change.require(Need.GM if secret else opened.need, opened.id)
    clock = opened.party.clock
    road = None if clock.place else _road(change, opened)
    log = LOGS.load(change, opened.id).with_note(text, clock, secret=secret, road=road)
    LOGS.save(change, opened.id, log)
    return log.notes[-1]


def remove(change: Change, opened: OpenParty, note: LogNote) -> None:
    change.require(opened.need, opened.id)
    LOGS.save(change, opened.id, LOGS.load(change, opened.id).without(note))
