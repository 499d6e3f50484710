"""Removing all that is stored about one user, in every server."""

from sqlalchemy import delete, select, union, update

from bot.database.session import Caller
from bot.database.transactions import Database
from bot.store.pending import deletion_of_mentions
from bot.store.schema import (
    assistants,
    characters,
    entries,
    live_cards,
    members,
    new_id,
    parties,
    pending,
)


async def forget(database: Database, caller: Caller) -> tuple[int, int]:
    """Delete it all, and count the characters deleted and the parties left without a GM.

    Journey logs hold only character ids, so the names go from them with the characters.
    """
    user_id = caller.user_id
    owned = characters.c.owner_id == user_id
    led = parties.c.gm_id == user_id
    joined = parties.c.id.in_(
        select(members.c.party_id).where(
            members.c.character_id.in_(select(characters.c.id).where(owned))
        )
    )
    async with database.reading(caller) as session:
        servers = await session.rows(
            union(select(characters.c.guild_id).where(owned), select(parties.c.guild_id).where(led))
        )
    guilds = [row.guild_id for row in servers]
    async with database.changing(caller, guilds) as session:
        own = await session.rows(select(*characters.c["id", "guild_id"]).where(owned))
        for guild_id in {row.guild_id for row in own}:
            ids = [row.id for row in own if row.guild_id == guild_id]
            await session.execute(deletion_of_mentions(guild_id, ids))
        for statement in (
            delete(pending).filter_by(user_id=user_id),
            delete(assistants).filter_by(user_id=user_id),
            update(parties).where(joined).values(revision=new_id()),
            delete(characters).where(owned),
            delete(parties).where(led, parties.c.purge_at.is_not(None)),
            delete(entries).filter_by(user_id=user_id).where(entries.c.expires_at.is_not(None)),
            update(entries).filter_by(user_id=user_id).values(user_id=None),
            update(live_cards).filter_by(gm_id=user_id).values(gm_id=None),
        ):
            await session.execute(statement)
        left = await session.execute(update(parties).where(led).values(gm_id=None))
    return len(own), left
