"""Secret maximum ages. Each belongs to a character's place in one party, and is rolled once."""

from sqlalchemy import insert, select

from bot.database.session import Session
from bot.store.access import OpenParty
from bot.store.schema import lifespans
from rules import Roller
from rules.creatures.age import roll_maximum_age


async def reveal(session: Session, opened: OpenParty, rng: Roller) -> dict[int, int]:
    """The lifespan of each member of a known race. The party must have been opened for its GM."""
    rows = await session.rows(select(lifespans).where(lifespans.c.party_id == opened.id))
    rolled = {(row.character_id, row.race): row.years for row in rows}
    found = {}
    for member, character in opened.party.members.items():
        race = character.race
        if (member, race) not in rolled and character.ancestry:
            rolled[member, race] = years = roll_maximum_age(character.ancestry, rng).years
            place = {"party_id": opened.id, "character_id": member}
            await session.execute(insert(lifespans), **place, race=race, years=years)
        if (member, race) in rolled:
            found[member] = rolled[member, race]
    return found
