"""Something played over many presses: its state, its version and its log.

A press reads one row of each table, however long the log is.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic

from sqlalchemy import Connection, Executable, Row, bindparam, insert, select, update

from bot.database.session import Session
from bot.store.access import OpenParty
from bot.store.documents import Unreadable, document_of, read_document, read_state
from bot.store.schema import live_cards, live_entries, new_id
from bot.values.played import LogLine, Played
from bot.values.played import State as State
from bot.values.played import Step as Step
from rules import InputError

_LOG_BATCH = 100

_cards, _entries = live_cards.c, live_entries.c
_NEWEST = (
    select(live_cards, *_entries["number", "step", "undoes"])
    .outerjoin(live_entries, (_entries.card_id == _cards.id) & (_entries.number == _cards.version))
    .where(_cards.kind == bindparam("kind"), _cards.guild_id == bindparam("guild"))
    .order_by(_cards.ended, _cards.started_at.desc())
    .limit(1)
)
_BY_ID = _NEWEST.where(_cards.id == bindparam("key"))
_OF_PARTY = _NEWEST.where(_cards.party_id == bindparam("key"))
_OF_CHANNEL = _NEWEST.where(_cards.channel_id == bindparam("key"))
_ADD_ENTRY = insert(live_entries)
_SAVE = update(live_cards).where(_cards.id == bindparam("key"))


Entry = LogLine


@dataclass(frozen=True, kw_only=True)
class LiveCard(Played[State, Step]):
    """A card as it stands. It has a `party_id`, or else a `gm_id` of its own."""

    party_id: int | None
    gm_id: int | None
    undoable: int | None = None


def _progress(card: LiveCard[State, Step]) -> dict[str, object]:
    return {
        "state": document_of(card.state),
        "version": card.version,
        "undoable": card.undoable,
        "ended": card.ended,
    }


@dataclass(frozen=True)
class LiveCards(Generic[State, Step]):
    """The stored cards of one `kind`, which is also the name in their buttons' ids."""

    kind: str
    state_type: type[State]
    step_type: type[Step]

    def read_entry(self, row: Row[*tuple[Any, ...]]) -> Entry[Step]:
        """One row of a log."""
        return Entry(row.number, read_document(self.step_type, row.step), row.undoes)

    async def _newest(
        self, session: Session, query: Executable, key: int
    ) -> LiveCard[State, Step] | None:
        row = await session.row(query, key=key, kind=self.kind, guild=session.caller.guild_id)
        if row is None:
            return None
        state = read_state(self.state_type, row.state)
        last = None
        with suppress(Unreadable):
            last = self.read_entry(row) if row.step else None
        return LiveCard(
            id=row.id,
            party_id=row.party_id,
            gm_id=row.gm_id,
            name=row.name,
            state=state,
            version=row.version,
            undoable=row.undoable,
            ended=row.ended,
            last=last,
        )

    async def by_id(self, session: Session, card_id: int) -> LiveCard[State, Step]:
        """The card that a button belongs to."""
        if card := await self._newest(session, _BY_ID, card_id):
            return card
        raise InputError("expired")

    async def latest(
        self, session: Session, opened: OpenParty | None
    ) -> LiveCard[State, Step] | None:
        """A party's card, or with no party this channel's: the open one, or else the last."""
        if opened:
            return await self._newest(session, _OF_PARTY, opened.id)
        return await self._newest(session, _OF_CHANNEL, session.caller.channel_id)

    async def start(
        self, session: Session, opened: OpenParty | None, name: str, state: State
    ) -> LiveCard[State, Step]:
        """A new card for a party, or with no party for this channel, with the caller as its GM."""
        caller = session.caller
        card: LiveCard[State, Step]
        if opened:
            card, channel_id = (
                LiveCard(id=new_id(), party_id=opened.id, gm_id=None, name=name, state=state),
                None,
            )
        else:
            card = LiveCard(
                id=new_id(), party_id=None, gm_id=caller.user_id, name=name, state=state
            )
            channel_id = caller.channel_id
        await session.execute(
            insert(live_cards),
            id=card.id,
            kind=self.kind,
            guild_id=caller.guild_id,
            channel_id=channel_id,
            gm_id=card.gm_id,
            party_id=card.party_id,
            started_at=time.time_ns() // 1000,
            name=name,
            **_progress(card),
        )
        return card

    async def _append(
        self,
        session: Session,
        card: LiveCard[State, Step],
        entry: Entry[Step],
        state: State,
        undoable: int | None,
    ) -> LiveCard[State, Step]:
        after = replace(card, state=state, version=entry.number, undoable=undoable, last=entry)
        logged = {
            "card_id": card.id,
            "number": entry.number,
            "step": document_of(entry.step),
            "undoes": entry.undoes,
            "state_before": document_of(card.state),
            "undoable_before": card.undoable,
        }
        progress = {"key": card.id, **_progress(after)}

        def write(connection: Connection) -> None:
            connection.execute(_ADD_ENTRY, logged)
            connection.execute(_SAVE, progress)

        await session.run(write)
        return after

    async def record(
        self, session: Session, card: LiveCard[State, Step], state: State, step: Step
    ) -> LiveCard[State, Step]:
        """Log a step, and keep the state that it led to."""
        entry = Entry(card.version + 1, step)
        return await self._append(session, card, entry, state, undoable=entry.number)

    async def undo(self, session: Session, card: LiveCard[State, Step]) -> LiveCard[State, Step]:
        """Take back the last step that still stands. That is logged too."""
        taken = select(live_entries).filter_by(card_id=card.id, number=card.undoable)
        if (row := await session.row(taken)) is None:
            raise InputError("nothing-to-undo")
        entry = Entry(card.version + 1, self.read_entry(row).step, undoes=row.number)
        earlier = read_document(self.state_type, row.state_before)
        return await self._append(session, card, entry, earlier, row.undoable_before)

    async def log(
        self, session: Session, card: LiveCard[State, Step]
    ) -> AsyncIterator[list[Entry[Step]]]:
        """Its log, a batch at a time and read off the event loop. A damaged entry is left out."""

        def read_batch(rows: Sequence[Row[*tuple[Any, ...]]]) -> list[Entry[Step]]:
            batch = []
            for row in rows:
                with suppress(Unreadable):
                    batch.append(self.read_entry(row))
            return batch

        own = select(*_entries["number", "step", "undoes"]).where(_entries.card_id == card.id)
        for first in range(1, card.version + 1, _LOG_BATCH):
            some = own.where(_entries.number.between(first, first + _LOG_BATCH - 1))
            rows = await session.rows(some.order_by(_entries.number))
            yield await asyncio.to_thread(read_batch, rows)
