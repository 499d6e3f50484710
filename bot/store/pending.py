"""Actions that wait for a button and are too large for its id, which holds their key."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar, Generic, TypeVar

from sqlalchemy import delete, insert, or_, select, update

from bot.database.session import Session
from bot.store.documents import document_of, read_document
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


async def put(session: Session, action: Action, party_id: int | None = None) -> int:
    """Store an action and return its key. A user's oldest give way."""
    caller, key = session.caller, new_id()
    owner = {"guild_id": caller.guild_id, "user_id": caller.user_id, "kind": action.kind}
    surplus = (
        select(pending.c.id)
        .filter_by(**owner)
        .order_by(pending.c.expires_at.desc())
        .offset(_KEPT_PER_USER - 1)
    )
    await session.execute(delete(pending).where(pending.c.expires_at < int(time.time())))
    await session.execute(delete(pending).where(pending.c.id.in_(surplus)))
    await session.execute(insert(pending), id=key, party_id=party_id, **owner, **_columns(action))
    return key


async def get(session: Session, kind: type[A], key: int) -> Pending[A]:
    """An action of this server that has not expired."""
    own = select(pending).filter_by(id=key, guild_id=session.caller.guild_id, kind=kind.kind)
    row = await session.row(own.where(pending.c.expires_at >= int(time.time())))
    if row is None:
        raise InputError("expired")
    return Pending(key, row.user_id, row.party_id, read_document(kind, row.payload))


async def revise(session: Session, key: int, action: Action) -> None:
    """Replace an action, which starts its lifetime afresh."""
    await session.execute(update(pending).where(pending.c.id == key), **_columns(action))


async def drop(session: Session, key: int) -> None:
    await session.execute(delete(pending).where(pending.c.id == key))


async def drop_mentions(session: Session, guild_id: int, characters: Mapping[int, str]) -> None:
    """Delete whatever waits in a server and holds anything of some characters, by id and name."""
    payload = pending.c.payload
    by_id = [payload.contains(str(key)) for key in characters]
    # A chase holds the name alone of a runner from outside the party.
    names = (f'"name":{json.dumps(name, ensure_ascii=False)}' for name in characters.values())
    by_name = [
        (pending.c.kind == "chase") & payload.contains(one, autoescape=True) for one in names
    ]
    if characters:
        await session.execute(
            delete(pending).where(pending.c.guild_id == guild_id, or_(*by_id, *by_name))
        )
