"""Whether each party's ledger adds up to what its holders have, from the stored JSON alone."""

import json
from collections import Counter

from bot.database.transactions import Database
from rules import Item
from rules.gear.charges import charges_in
from tests.support.databases import contents


def _without_zeros(counts):
    return {thing: count for thing, count in counts.items() if count}


def by_the_ledger(rows):
    """By party, account and thing, its pieces and its charges."""
    counts = Counter()
    for row in rows["ledger"]:
        for key, name, pieces, charges in json.loads(row.goods):
            thing = (row.party_id, row.holder_kind, row.holder_id, key, name)
            counts[*thing, "pieces"] += pieces
            counts[*thing, "charges"] += charges
    return _without_zeros(counts)


def by_the_holders(rows):
    """The same, from the members' sheets, the piles, the stashes and the funds."""
    sheets = {row.id: row.sheet for row in rows["characters"]}
    holders = [
        *(
            (row.party_id, "sheet", row.character_id, sheets[row.character_id])
            for row in rows["members"]
        ),
        *((row.party_id, row.kind, row.id, row.document) for row in rows["party_documents"]),
    ]
    counts = Counter()
    for party, kind, holder, document in holders:
        for item in json.loads(document)["gear"] if kind in {"sheet", "pile", "stash"} else ():
            account = "hauled" if kind == "sheet" and item["loot"] else kind
            thing = (party, account, holder, item["key"], item["name"])
            counts[*thing, "pieces"] += item["quantity"]
            counts[*thing, "charges"] += item["quantity"] * (
                charges_in(Item.model_validate(item)) or -item["uses"]
            )
    return _without_zeros(counts)


def assert_books_balance(rows):
    assert by_the_ledger(rows) == by_the_holders(rows)


async def assert_books_balance_at(address):
    async with Database(address, maintenance=True) as database:
        assert_books_balance(await contents(database))
