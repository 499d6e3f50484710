"""The one way to a party: finding it, loading it, and checking what the caller may do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from sqlalchemy import Row, bindparam, select

from bot.database.session import Caller, Session
from bot.store.documents import Unreadable, read_state
from bot.store.party_cache import StoredParty, party_from
from bot.store.schema import JOURNEY_KIND, characters, live_cards, members, parties
from rules import Condition, InputError, Journey, Party

_UNDER_WAY = (
    (live_cards.c.party_id == parties.c.id)
    & (live_cards.c.kind == JOURNEY_KIND)
    & ~live_cards.c.ended
)
_IN_SERVER = (
    select(
        *parties.c["id", "name", "gm_id", "channel_id"],
        *members.c["character_id", "mount_id", "lead_id"],
        *characters.c["owner_id", "sheet"],
        characters.c.name.label("member_name"),
        live_cards.c.state,
    )
    .select_from(parties)
    .outerjoin(members, members.c.party_id == parties.c.id)
    .outerjoin(characters, characters.c.id == members.c.character_id)
    .outerjoin(live_cards, _UNDER_WAY)
    .where(parties.c.guild_id == bindparam("guild"), parties.c.purge_at.is_(None))
    .order_by(members.c.seat)
)
_IN_CHANNEL = _IN_SERVER.where(parties.c.channel_id == bindparam("channel"))
_BY_ID = _IN_SERVER.where(parties.c.id == bindparam("party"))


class Need(Enum):
    """Who may go on. An insider is the GM, or the owner of a member."""

    ANYONE = auto()
    INSIDER = auto()
    GM = auto()
    GM_OR_MANAGER = auto()


@dataclass(frozen=True)
class PartyRecord:
    """A party apart from its members. `gm_id` is None once its GM has asked to be forgotten."""

    id: int
    name: str
    gm_id: int | None
    channel_id: int


@dataclass(frozen=True)
class OpenParty:
    """A party that the caller has been let into. What changes one takes this as its proof.

    `party` is the members as any journey under way has left them, and `owners` their players.
    Without `insider`, a reply may give the party's pace but no member. A member whose sheet is
    damaged is left out, and named in `unreadable`.
    """

    record: PartyRecord
    party: Party
    owners: Mapping[int, int]
    insider: bool
    unreadable: tuple[str, ...] = ()

    @property
    def id(self) -> int:
        """The party's own."""
        return self.record.id


async def _rows_here(session: Session) -> Sequence[Row[*tuple[Any, ...]]]:
    """A thread without a party uses its parent's."""
    for channel in session.caller.channels:
        if rows := await session.rows(_IN_CHANNEL, guild=session.caller.guild_id, channel=channel):
            return rows
    return ()


def _check(need: Need, caller: Caller, *, is_gm: bool, insider: bool) -> None:
    if need == Need.INSIDER and not insider:
        raise InputError("party-only")
    if need == Need.GM and not is_gm:
        raise InputError("gm-only")
    if need == Need.GM_OR_MANAGER and not (is_gm or caller.manages_server):
        raise InputError("gm-or-manager-only")


def _conditions(state: str | None) -> Mapping[int, Condition]:
    try:
        return read_state(Journey, state).conditions if state else {}
    except Unreadable:
        return {}


async def _opened(rows: Sequence[Row[*tuple[Any, ...]]], need: Need, caller: Caller) -> OpenParty:
    first, seated = rows[0], [row for row in rows if row.character_id]
    owners = {row.character_id: row.owner_id for row in seated}
    is_gm = caller.user_id == first.gm_id
    insider = is_gm or caller.user_id in owners.values()
    _check(need, caller, is_gm=is_gm, insider=insider)
    stored = StoredParty(
        seats=tuple(owners),
        sheets={row.character_id: row.sheet for row in seated},
        mounts={row.character_id: row.mount_id for row in seated if row.mount_id},
        teams={row.character_id: row.lead_id for row in seated if row.lead_id},
        conditions=_conditions(first.state),
    )
    party = await party_from(first.id, stored)
    unreadable = tuple(row.member_name for row in seated if row.character_id not in party.members)
    record = PartyRecord(first.id, first.name, first.gm_id, first.channel_id)
    return OpenParty(record, party, {k: owners[k] for k in party.members}, insider, unreadable)


async def open_party(session: Session, *, need: Need, party_id: int | None = None) -> OpenParty:
    """This channel's party or, for a button or a member, the one with `party_id`."""
    if party_id is None:
        rows = await _rows_here(session)
    else:
        rows = await session.rows(_BY_ID, guild=session.caller.guild_id, party=party_id)
    if not rows:
        raise InputError("no-party" if party_id is None else "expired")
    return await _opened(rows, need, session.caller)


async def party_if_any(session: Session) -> OpenParty | None:
    """This channel's party, opened for anyone, where a command can do without one."""
    rows = await _rows_here(session)
    return await _opened(rows, Need.ANYONE, session.caller) if rows else None
