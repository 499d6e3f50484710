"""Actions that wait for a button and are too large for its id, which holds their key."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar, Generic, TypeVar

from sqlalchemy import Delete, delete, insert, or_, select, update

from bot.store.change import Change
from bot.store.documents import document_of, read_document
from bot.store.reads import Reads
from bot.store.schema import new_id, pending
from rules import InputError
from rules.core.frozen import Frozen

_KEPT_PER_USER = 50


class Action(Frozen):
    """Something that waits for a button.

    `kind` is stored, so it stays as it is when a class is renamed.
    """

    kind: ClassVar[str]
    lifetime: ClassVar[timedelta]


A = TypeVar("A", bound=Action)


@dataclass(frozen=True)
class Pending(Generic[A]):
    """A stored action, with who asked for it."""

    key: int
    user_id: int
    party_id: int | None
    action: A


def _columns(action: Action) -> dict[str, object]:
    return {
        "payload": document_of(action),
        "expires_at": int(time.time() + action.lifetime.total_seconds()),
    }


def put(change: Change, action: Action, party_id: int | None = None) -> int:
    """Store an action and return its key. A user's oldest give way."""
    caller = change.caller
    key = new_id()
    owner = {"guild_id": caller.guild_id, "user_id": caller.user_id, "kind": action.kind}
    surplus = (
        select(pending.c.id)
        .filter_by(**owner)
        .order_by(pending.c.expires_at.desc())
        .offset(_KEPT_PER_USER - 1)
    )
    change.write(delete(pending).where(pending.c.id.in_(surplus)))
    change.write(insert(pending), id=key, party_id=party_id, **owner, **_columns(action))
    return key


def get(reads: Reads, kind: type[A], key: int) -> Pending[A]:
    """An action of this server that has not expired."""
    own = select(pending).filter_by(id=key, guild_id=reads.caller.guild_id, kind=kind.kind)
    row = reads.row(own.where(pending.c.expires_at >= int(time.time())))
    if row is None:
        raise InputError("expired")
    return Pending(key, row.user_id, row.party_id, read_document(kind, row.payload))


def revise(change: Change, key: int, action: Action) -> None:
    """Replace an action, which starts its lifetime afresh."""
    change.write(update(pending).where(pending.c.id == key), **_columns(action))


def drop(change: Change, key: int) -> None:
    change.write(delete(pending).where(pending.c.id == key))


def deletion_of_mentions(guild_id: int, character_ids: Sequence[int]) -> Delete:
    """The statement that deletes whatever waits in a server and holds any of those characters."""
    mentions = (pending.c.payload.contains(str(key)) for key in character_ids)
    return delete(pending).where(pending.c.guild_id == guild_id, or_(*mentions))
