"""What a table's holders have, from the stored JSON."""

import json

from tests.support.databases import contents
from tests.support.people import COPPERS


async def holdings(table):
    """By the name of a character, or the kind of a party's document."""
    rows = await contents(table.database)
    held = {row.name: json.loads(row.sheet)["gear"] for row in rows["characters"]}
    return held | {
        "fund" if row.id < 0 else row.kind: json.loads(row.document).get("gear", [])
        for row in rows["party_documents"]
    }


async def gold(table, holder):
    lines = (await holdings(table)).get(holder, [])
    return sum(COPPERS.get(line["key"], 0) * line["quantity"] for line in lines) / 100


async def haul(table):
    return await table.gm.press(await table.gm.run("loot haul"), "haul")
