"""Taking a change back, whatever it was: the rows as they stood are kept for a while.

A command names the rows that it may change, and those that its right to do so rests on. *Undo*
works only while all of them are still as the command left them, so it overwrites no later change.
"""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.database.session import Session
from bot.store import pending
from bot.store.access import OpenParty
from bot.store.rights import Listing, Right
from bot.store.schema import metadata
from rules import InputError
from rules.core.frozen import Frozen

UNDO_LIFETIME = timedelta(days=7)

Values = dict[str, Any]


class Rows(Frozen):
    """The rows of a table that match `where`: some `columns` of them, or else all."""

    table: str
    where: dict[str, int]
    columns: tuple[str, ...] = ()


class _Reversal(Frozen):
    table: str
    key: Values
    before: Values | None
    deleted: bool


class Undo(pending.Action):
    """How to put rows back, and a digest of how the change left all that it watched."""

    kind = "undo"
    lifetime = UNDO_LIFETIME

    watched: tuple[Rows, ...]
    digest: str
    reversals: tuple[_Reversal, ...]


# By table and primary key.
_Snapshot = dict[tuple[str, tuple[tuple[str, Any], ...]], Values]


def sheet_rows(character_id: int) -> Rows:
    """A character's name and sheet."""
    return Rows(table="characters", where={"id": character_id}, columns=("name", "sheet"))


def party_row(party_id: int) -> Rows:
    """Who a party's GM is, and whether it stands."""
    return Rows(table="parties", where={"id": party_id}, columns=("gm_id", "purge_at"))


def seat_rows(party_id: int) -> Rows:
    """A party's members, and who rides whom."""
    return Rows(table="members", where={"party_id": party_id})


def gm_rows(opened: OpenParty) -> list[Rows]:
    """What a GM's right to change the members rests on: who they are, and who the GM is."""
    return [
        party_row(opened.id),
        Rows(table="members", where={"party_id": opened.id}, columns=("party_id",)),
    ]


def character_rows(listing: Listing) -> list[Rows]:
    """A sheet and, unless it is the caller's own, what gives the caller the right to change it."""
    if listing.right == Right.OWN or listing.party_id is None:
        return [sheet_rows(listing.id)]
    seat = Rows(table="members", where={"character_id": listing.id}, columns=("party_id",))
    return [sheet_rows(listing.id), seat, party_row(listing.party_id)]


async def _snapshot(session: Session, watched: Sequence[Rows]) -> _Snapshot:
    snapshot: _Snapshot = {}
    for rows in watched:
        table = metadata.tables[rows.table]
        keys = [column.name for column in table.primary_key]
        columns = table.c[*dict.fromkeys([*keys, *rows.columns])] if rows.columns else table.c
        for row in await session.rows(select(*columns).filter_by(**rows.where)):
            values = {str(name): value for name, value in row._asdict().items()}
            snapshot[rows.table, tuple((key, values[key]) for key in keys)] = values
    return snapshot


async def _digest(snapshot: _Snapshot) -> str:
    digest = sha256()
    for row in sorted(snapshot.items()):
        digest.update(json.dumps(row, sort_keys=True).encode())
        await asyncio.sleep(0)  # a party's sheets come to megabytes
    return digest.hexdigest()


@dataclass(frozen=True)
class Watch:
    """Some rows as they stood before a change."""

    rows: tuple[Rows, ...]
    before: _Snapshot

    async def keep(self, session: Session) -> int:
        """Call once the change is made. Returns the key for its *Undo* button."""
        after = await _snapshot(session, self.rows)
        reversals = tuple(
            _Reversal(
                table=row[0],
                key=dict(row[1]),
                before=self.before.get(row),
                deleted=row not in after,
            )
            for row in self.before | after
            if self.before.get(row) != after.get(row)
        )
        undo = Undo(watched=self.rows, digest=await _digest(after), reversals=reversals)
        return await pending.put(session, undo)


async def watch(session: Session, *rows: Rows) -> Watch:
    """Call before making a change, in its transaction."""
    return Watch(rows, await _snapshot(session, rows))


async def _reverse(session: Session, reversal: _Reversal) -> None:
    table = metadata.tables[reversal.table]
    if reversal.before is None:
        await session.execute(delete(table).filter_by(**reversal.key))
    elif reversal.deleted:
        await session.execute(insert(table).values(reversal.before))
    else:
        changed = {name: one for name, one in reversal.before.items() if name not in reversal.key}
        await session.execute(update(table).filter_by(**reversal.key).values(changed))


async def take_back(session: Session, key: int) -> None:
    """Undo a change, for the user who made it."""
    found = await pending.get(session, Undo, key)
    if found.user_id != session.caller.user_id:
        raise InputError("not-your-button")
    if await _digest(await _snapshot(session, found.action.watched)) != found.action.digest:
        raise InputError("changed-since")
    try:
        for reversal in found.action.reversals:
            await _reverse(session, reversal)
    except IntegrityError:  # the channel has a new party, or a member has joined another
        raise InputError("changed-since") from None
    await pending.drop(session, key)
