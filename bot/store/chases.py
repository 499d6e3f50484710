"""A channel's obstacle chase, which is a live card. It holds saved characters by id alone."""

from collections.abc import Collection
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Row, select, update

from bot.database.session import Caller, Session
from bot.store.access import Need, open_party
from bot.store.documents import characters_in
from bot.store.live_cards import LiveCard, LiveCards
from bot.store.schema import characters, live_cards, members
from bot.store.undo import Rows
from rules import InputError, Party
from rules.chases.record import ChaseState as ChaseState
from rules.chases.record import ChaseStep as ChaseStep
from rules.chases.record import Entrant as Entrant

SavedChase: TypeAlias = LiveCard[ChaseState, ChaseStep]

CHASES = LiveCards("track", ChaseState, ChaseStep)


class SavedRunner(NamedTuple):
    """A character's player, and its party or else a party of one."""

    owner_id: int
    party: Party


async def saved_runners(session: Session, ids: Collection[int]) -> dict[int, SavedRunner]:
    """Those that still exist. Whoever put them in the chase had the right to view them."""
    rows = await session.rows(
        select(*characters.c["id", "owner_id"], members.c.party_id)
        .outerjoin(members, members.c.character_id == characters.c.id)
        .where(characters.c.guild_id == session.caller.guild_id, characters.c.id.in_(ids))
    )
    parties: dict[int, Party] = {}
    for party_id in {row.party_id for row in rows} - {None}:
        party = (await open_party(session, need=Need.ANYONE, party_id=party_id)).party
        parties |= dict.fromkeys(party.members, party)
    if alone := [row.id for row in rows if row.party_id is None]:
        sheets = select(*characters.c["id", "sheet"]).where(characters.c.id.in_(alone))
        found = await characters_in({row.id: row.sheet for row in await session.rows(sheets)})
        parties |= {key: Party({key: one}) for key, one in found.items()}
    return {row.id: SavedRunner(row.owner_id, parties[row.id]) for row in rows if row.id in parties}


def is_gm(caller: Caller, live: SavedChase) -> bool:
    """Once its GM has asked to be forgotten, those who manage the server stand in."""
    return caller.manages_server if live.gm_id is None else caller.user_id == live.gm_id


def _here(caller: Caller) -> dict[str, int]:
    return {"guild_id": caller.guild_id, "channel_id": caller.channel_id}


async def _open_row(session: Session) -> Row[*tuple[Any, ...]] | None:
    """Its state is not read, so a damaged chase can be ended, and is then in nobody's way."""
    open_here = _here(session.caller) | {"kind": CHASES.kind, "ended": False}
    return await session.row(select(*live_cards.c["id", "gm_id"]).filter_by(**open_here))


async def _close(session: Session, card_id: int) -> None:
    await session.execute(update(live_cards).filter_by(id=card_id), ended=True)


async def under_way(session: Session) -> SavedChase:
    """This channel's chase."""
    if row := await _open_row(session):
        return await CHASES.by_id(session, row.id)
    raise InputError("no-chase")


async def start(session: Session, state: ChaseState) -> SavedChase:
    """Begin one, with the caller as its GM. One that has been played out gives way."""
    if row := await _open_row(session):
        if not (await CHASES.by_id(session, row.id)).state.chase.over:
            raise InputError("chase-under-way")
        await _close(session, row.id)
    return await CHASES.start(session, None, "", state)


async def end(session: Session) -> int:
    """Close this channel's chase, and give its id."""
    caller, row = session.caller, await _open_row(session)
    if row is None:
        raise InputError("no-chase")
    if row.gm_id not in (caller.user_id, None) and not caller.manages_server:
        raise InputError("chase-gm-only")
    await _close(session, row.id)
    return int(row.id)


def progress_rows(caller: Caller) -> Rows:
    """For *Undo*: which chases this channel has, and how far each has got."""
    return Rows(table="live_cards", where=_here(caller), columns=("version", "ended"))
