"""A large database, made by giving many servers what server 0 has."""

from sqlalchemy import insert, select

from bot.database.copying import tables_in
from bot.database.transactions import Database
from tests.support.company import people
from tests.support.stand_in import StandIn

_IDS = {
    "id",
    "character_id",
    "party_id",
    "mount_id",
    "lead_id",
    "journey_id",
    "card_id",
    "key",
    "entry_id",
}
_USERS = {"owner_id", "gm_id", "user_id"}
_AT_ONCE = 1_000


def _copied(row, first, own, server):
    users = {old.id: new.id for old, new in zip(first, own, strict=True)}
    moved = own.gm.guild_id - first.gm.guild_id
    row = row | {key: row[key] + (server << 40) for key in _IDS & row.keys() if row[key]}
    row |= {key: users.get(row[key], row[key]) for key in _USERS & row.keys()}
    return row | {
        key: row[key] + moved for key in {"guild_id", "channel_id"} & row.keys() if row[key]
    }


async def copy_to_servers(address, servers):
    """Whatever its format. Ids within the stored documents are left as they are."""
    discord = StandIn()
    first = people(discord)
    async with Database(address, maintenance=True) as database, database.changing() as session:
        tables = await tables_in(session)
        rows = {one: [row._asdict() for row in await session.rows(select(one))] for one in tables}
        for start in range(1, servers, _AT_ONCE):
            companies = {
                n: people(discord, n) for n in range(start, min(start + _AT_ONCE, servers))
            }
            for table in tables:
                copies = [
                    _copied(row, first, company, server)
                    for server, company in companies.items()
                    for row in rows[table]
                ]
                await session.execute_each(insert(table), copies)
