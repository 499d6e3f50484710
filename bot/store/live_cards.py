"""Something played over many presses: its state, its version and its log.

A press reads one row of each table, however long the log is.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic

from sqlalchemy import Executable, bindparam, insert, select, update

from bot.database.reused import reused
from bot.store import undo
from bot.store.access import OpenParty
from bot.store.change import Change, Kind
from bot.store.documents import Unreadable, document_of, read_document
from bot.store.reads import AnyRow, Reads
from bot.store.schema import live_cards, live_log, new_id
from bot.values.played import LogLine, Played, State, Step
from rules import InputError
from rules.core.frozen import Frozen

# One step can be sixty days of a large party.
_LOG_BATCH = 10

_cards = live_cards.c
_log = live_log.c
_NEWEST = (
    select(live_cards, *_log["number", "step", "undoes"])
    .outerjoin(live_log, (_log.card_id == _cards.id) & (_log.number == _cards.version))
    .where(_cards.kind == bindparam("kind"), _cards.guild_id == bindparam("guild"))
    .order_by(_cards.ended, _cards.started_at.desc())
    .limit(1)
)
_BY_ID = reused(_NEWEST.where(_cards.id == bindparam("key")))
_OF_PARTY = reused(_NEWEST.where(_cards.party_id == bindparam("key")))
_PLACE = select(*_cards["kind", "party_id", "channel_id", "ended"]).where(
    _cards.id == bindparam("key"), _cards.guild_id == bindparam("guild")
)
_ADD_LINE = reused(insert(live_log))
_SAVE = reused(update(live_cards).where(_cards.id == bindparam("key")))


@dataclass(frozen=True, kw_only=True)
class LiveCard(Played[State, Step]):
    """A card as it stands. It has a `party_id`, or else a `gm_id` of its own.

    `undoable` is the line of its log that *Undo* would take back.
    """

    party_id: int | None
    gm_id: int | None
    undoable: int | None = None


class Ending(Frozen):
    """Whether a card is closed. It is apart from the state, so that a damaged one can be."""

    ended: bool


def open_row(
    reads: Reads, kind: str, party_id: int | None, channel_id: int | None
) -> AnyRow | None:
    """The `id` and `gm_id` of the card of that kind that a party, or a channel, has under way."""
    own = select(*_cards["id", "gm_id"]).filter_by(
        guild_id=reads.caller.guild_id,
        kind=kind,
        party_id=party_id,
        channel_id=channel_id,
        ended=False,
    )
    return reads.row(own)


def _place_of(reads: Reads, card_id: int) -> AnyRow:
    if row := reads.row(_PLACE, key=card_id, guild=reads.caller.guild_id):
        return row
    raise InputError("expired")


class _Endings(Kind[Ending]):
    name = "ending"

    def read(self, reads: Reads, key: int) -> tuple[Ending, int | None]:
        place = _place_of(reads, key)
        return Ending(ended=place.ended), place.party_id

    def write(self, change: Change, key: int, before: Ending, after: Ending) -> None:
        place = _place_of(change, key)
        if not after.ended and open_row(change, place.kind, place.party_id, place.channel_id):
            raise InputError("changed-since")
        change.write(_SAVE, key=key, ended=after.ended)


ENDINGS = _Endings()


def close(change: Change, card_id: int) -> None:
    """End a card, of any kind."""
    before, party_id = ENDINGS.read(change, card_id)
    change.edit(ENDINGS, card_id, before, Ending(ended=True), party_id=party_id)


def close_for_good(change: Change, card_id: int) -> None:
    """End a card with no entry, so that undoing the rest of the change leaves it ended."""
    change.write(_SAVE, key=card_id, ended=True)


class LiveCards(Kind[State], Generic[State, Step]):
    """The stored cards of one kind, whose `name` is also that in their buttons' ids."""

    def __init__(self, name: str, state_type: type[State], step_type: type[Step]) -> None:
        self.name = name
        self._state_type = state_type
        self._step_type = step_type

    def _lines_in(self, rows: Sequence[AnyRow]) -> list[LogLine[Step]]:
        """A damaged line is left out."""
        lines = []
        for row in rows:
            with suppress(Unreadable):
                lines.append(
                    LogLine(row.number, read_document(self._step_type, row.step), row.undoes)
                )
        return lines

    def _newest(self, reads: Reads, query: Executable, key: int) -> LiveCard[State, Step] | None:
        row = reads.row(query, key=key, kind=self.name, guild=reads.caller.guild_id)
        if row is None:
            return None
        last = self._lines_in([row]) if row.step else []
        return LiveCard(
            id=row.id,
            party_id=row.party_id,
            gm_id=row.gm_id,
            name=row.name,
            state=read_document(self._state_type, row.state),
            version=row.version,
            undoable=row.undoable,
            ended=row.ended,
            last=last[0] if last else None,
        )

    def by_id(self, reads: Reads, card_id: int) -> LiveCard[State, Step]:
        """The card that a button belongs to."""
        if card := self._newest(reads, _BY_ID, card_id):
            return card
        raise InputError("expired")

    def latest(self, reads: Reads, opened: OpenParty) -> LiveCard[State, Step] | None:
        """A party's card: the open one, or else the last."""
        return self._newest(reads, _OF_PARTY, opened.id)

    def read(self, reads: Reads, key: int) -> tuple[State, int | None]:
        card = self.by_id(reads, key)
        return card.state, card.party_id

    def write(self, change: Change, key: int, before: State, after: State) -> None:
        change.write(_SAVE, key=key, state=document_of(after))

    def start(
        self, change: Change, opened: OpenParty | None, name: str, state: State
    ) -> LiveCard[State, Step]:
        """A new card for a party, or with no party for this channel, with the caller as its GM."""
        caller = change.caller
        card: LiveCard[State, Step] = LiveCard(
            id=new_id(),
            party_id=opened.id if opened else None,
            gm_id=None if opened else caller.user_id,
            name=name,
            state=state,
        )
        change.write(
            insert(live_cards),
            id=card.id,
            kind=self.name,
            guild_id=caller.guild_id,
            channel_id=None if opened else caller.channel_id,
            gm_id=card.gm_id,
            party_id=card.party_id,
            started_at=time.time_ns() // 1000,
            name=name,
            state=document_of(state),
            version=0,
            ended=False,
        )
        return card

    def _append(
        self, change: Change, card: LiveCard[State, Step], line: LogLine[Step], undoable: int | None
    ) -> LiveCard[State, Step]:
        change.write(
            _ADD_LINE,
            card_id=card.id,
            number=line.number,
            step=document_of(line.step),
            undoes=line.undoes,
            entry_id=change.id if change.parts else None,
            undoable_before=card.undoable,
        )
        change.write(_SAVE, key=card.id, version=line.number, undoable=undoable)
        state = change.leaves(self, card.id, card.state)
        return replace(card, state=state, version=line.number, undoable=undoable, last=line)

    def record(
        self, change: Change, card: LiveCard[State, Step], state: State, step: Step
    ) -> LiveCard[State, Step]:
        """Log a step, and keep the state that it led to. Call it once all else is in the change."""
        change.is_step = True
        change.edit(self, card.id, card.state, state, party_id=card.party_id)
        line = LogLine(card.version + 1, step)
        return self._append(change, card, line, undoable=line.number)

    def undo(
        self, change: Change, card: LiveCard[State, Step], others: Iterable[Kind[Any]] = ()
    ) -> LiveCard[State, Step]:
        """Take back the last step that still stands, with all that it did to values of `others`."""
        row = change.row(select(live_log).filter_by(card_id=card.id, number=card.undoable))
        if row is None:
            raise InputError("nothing-to-undo")
        if row.entry_id is not None:  # a note changes nothing, and so has no entry
            undo.take_back_step(change, row.entry_id, [self, *others])
        step = read_document(self._step_type, row.step)
        line = LogLine(card.version + 1, step, undoes=row.number)
        return self._append(change, card, line, undoable=row.undoable_before)

    def log(
        self, reads: Reads, card: LiveCard[State, Step], *, after: int = 0
    ) -> Iterator[list[LogLine[Step]]]:
        """Its log, a batch at a time, so that a long one is never in memory whole."""
        own = select(*_log["number", "step", "undoes"]).where(_log.card_id == card.id)
        for first in range(after + 1, card.version + 1, _LOG_BATCH):
            batch = own.where(_log.number.between(first, first + _LOG_BATCH - 1))
            yield self._lines_in(reads.fresh_rows(batch.order_by(_log.number)))
