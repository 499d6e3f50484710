"""A party that is kept in memory never outlives what is stored."""

from sqlalchemy import func, update

from bot.database.transactions import Database
from bot.store import party_cache, schema
from bot.store.documents import document_of
from bot.store.party_cache import StoredParty, party_from
from rules import Character


def stored(**sheets):
    texts = {ord(name): document_of(Character(name=name, level=n)) for name, n in sheets.items()}
    return StoredParty(tuple(texts), texts, {}, {}, None)


def test_only_what_has_changed_is_parsed_again():
    first = party_from(1, stored(a=1, b=1))
    assert party_from(1, stored(a=1, b=1)) is first
    changed = party_from(1, stored(a=1, b=2))
    assert changed.members[ord("a")] is first.members[ord("a")]
    assert changed.members[ord("b")].level == 2
    assert list((party_from(1, stored(b=2, a=1))).members) == [ord("b"), ord("a")]


def test_the_parties_that_played_longest_ago_give_way():
    one = stored(a=1)
    first = party_from(0, one)
    for party_id in range(1, party_cache.CAPACITY // len(one.sheets[ord("a")])):
        last = party_from(party_id, one)
    assert party_from(party_id, one) is last
    assert party_from(0, one) is not first


async def test_a_write_from_elsewhere_shows_at_once(table, company, database_url):
    assert "16 miles" in (await table.gm.run("party show")).answer
    stronger = func.replace(schema.characters.c.sheet, '"strength":8', '"strength":18')
    async with Database(database_url) as other, other.changing() as session:
        await session.execute(update(schema.characters).values(sheet=stronger))
    assert "24 miles" in (await table.gm.run("party show")).answer


def test_a_written_sheet_stands_in_only_for_its_own_text():
    written = Character(name="a", level=7)
    party_cache.note_written(ord("a"), document_of(written), written)
    assert party_from(2, stored(a=7)).members[ord("a")] is written
    never_saved = written.but(level=8)
    party_cache.note_written(ord("a"), document_of(never_saved), never_saved)
    assert party_from(2, stored(a=9)).members[ord("a")].level == 9
