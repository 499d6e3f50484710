"""Removing all that is stored about one user, in every server."""

from sqlalchemy import delete, select, union, update

from bot.database.session import Caller
from bot.database.transactions import Database
from bot.store.pending import drop_mentions
from bot.store.schema import characters, live_cards, parties, pending


async def forget(database: Database, caller: Caller) -> tuple[int, int]:
    """Delete it all, and count the characters deleted and the parties left without a GM.

    Journey logs hold only character ids, so the names go from them with the characters.
    """
    user_id = caller.user_id
    owned, led = characters.c.owner_id == user_id, parties.c.gm_id == user_id
    async with database.reading(caller) as session:
        servers = await session.rows(
            union(select(characters.c.guild_id).where(owned), select(parties.c.guild_id).where(led))
        )
    guilds = [row.guild_id for row in servers]
    async with database.changing(caller, guilds) as session:
        own = await session.rows(select(*characters.c["id", "name", "guild_id"]).where(owned))
        for guild_id in guilds:
            names = {row.id: row.name for row in own if row.guild_id == guild_id}
            await drop_mentions(session, guild_id, names)
        await session.execute(delete(pending).where(pending.c.user_id == user_id))
        await session.execute(delete(characters).where(owned))
        await session.execute(delete(parties).where(led, parties.c.purge_at.is_not(None)))
        left = await session.execute(update(parties).where(led).values(gm_id=None))
        await session.execute(update(live_cards).filter_by(gm_id=user_id).values(gm_id=None))
    return len(own), left
