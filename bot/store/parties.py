"""Changes to parties, their members and who rides whom."""

import time

from sqlalchemy import delete, func, insert, select, update

from bot.database.session import Session
from bot.inputs.names import fold, nearest
from bot.store.access import OpenParty, PartyRecord
from bot.store.rights import Listing
from bot.store.schema import members, new_id, parties
from bot.store.undo import UNDO_LIFETIME
from rules import InputError, Party
from rules.core import limits


async def _require_no_party_here(session: Session) -> None:
    caller = session.caller
    place = {"guild_id": caller.guild_id, "channel_id": caller.channel_id, "purge_at": None}
    if existing := await session.row(select(parties.c.name).filter_by(**place)):
        raise InputError("party-exists", name=existing.name)


async def within_reach(session: Session) -> list[PartyRecord]:
    """All of the server's parties for a manager, and for anyone else those that they run."""
    caller = session.caller
    standing = select(*parties.c["id", "name", "gm_id", "channel_id"]).filter_by(
        guild_id=caller.guild_id, purge_at=None
    )
    if not caller.manages_server:
        standing = standing.filter_by(gm_id=caller.user_id)
    rows = await session.rows(standing.order_by(parties.c.name, parties.c.id))
    return [PartyRecord(*row) for row in rows]


async def named(session: Session, text: str) -> PartyRecord:
    """What a `party` option means: a name, or the `#id` that autocomplete gives."""
    records = await within_reach(session)
    found = [
        one
        for one in records
        if fold(text) in (fold(one.name), f"#{one.id}", fold(f"{one.name}#{one.id}"))
    ]
    if len(found) > 1:
        raise InputError("ambiguous-party", "party", text=text)
    if not found:
        suggestions = nearest(text, {fold(one.name): one.name for one in records})
        raise InputError("unknown-party", "party", text=text, suggestions=suggestions)
    return found[0]


async def create(session: Session, name: str) -> PartyRecord:
    """Found a party in the caller's channel, with the caller as its GM."""
    await _require_no_party_here(session)
    caller = session.caller
    record = PartyRecord(new_id(), name, caller.user_id, caller.channel_id)
    await session.execute(insert(parties), guild_id=caller.guild_id, **vars(record))
    return record


async def set_gm(session: Session, opened: OpenParty, user_id: int) -> None:
    """Hand the party over."""
    await session.execute(update(parties).where(parties.c.id == opened.id), gm_id=user_id)


async def move_here(session: Session, opened: OpenParty) -> None:
    """Make the caller's channel the party's."""
    await _require_no_party_here(session)
    moved = update(parties).where(parties.c.id == opened.id)
    await session.execute(moved, channel_id=session.caller.channel_id)


async def disband(session: Session, opened: OpenParty) -> None:
    """Its members leave now. Its journeys and lifespans go when that can no longer be undone."""
    purge_at = int(time.time() + UNDO_LIFETIME.total_seconds())
    await session.execute(update(parties).where(parties.c.id == opened.id), purge_at=purge_at)
    await session.execute(delete(members).where(members.c.party_id == opened.id))


async def join(session: Session, opened: OpenParty, listing: Listing) -> None:
    """Give a character the next seat."""
    if listing.party_id is not None:
        key = "already-member" if listing.party_id == opened.id else "in-another-party"
        raise InputError(key, "character", name=listing.name)
    seats = select(func.count(), func.max(members.c.seat)).where(members.c.party_id == opened.id)
    ((taken, last),) = await session.rows(seats)
    if taken >= limits.PARTY_MEMBERS:
        raise InputError("party-full", limit=limits.PARTY_MEMBERS)
    seat = {"party_id": opened.id, "seat": (last or 0) + 1}
    await session.execute(insert(members), character_id=listing.id, **seat)


async def leave(session: Session, listing: Listing) -> None:
    """Take a character out of its party. Its riders dismount, and its team is loosed."""
    await session.execute(update(members).where(members.c.mount_id == listing.id), mount_id=None)
    await session.execute(update(members).where(members.c.lead_id == listing.id), lead_id=None)
    await session.execute(delete(members).where(members.c.character_id == listing.id))


async def set_mount(session: Session, rider: Listing, mount_id: int | None) -> None:
    """Say who carries a rider. None is nobody."""
    await session.execute(
        update(members).where(members.c.character_id == rider.id), mount_id=mount_id
    )


async def set_places(session: Session, before: Party, after: Party) -> None:
    """Store who rides whom and who pulls with whom, wherever that has changed."""
    for member in after.members:
        places = {"mount_id": after.mounts.get(member), "lead_id": after.teams.get(member)}
        if places != {"mount_id": before.mounts.get(member), "lead_id": before.teams.get(member)}:
            await session.execute(update(members).filter_by(character_id=member), **places)
