"""However loot is taken, stashed, given back or paid for, a split with claims leaves all level."""

import json
from collections import Counter
from random import Random

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")

# What each piece would sell for, in copper, by the book. A `vial` is a potion of fly.
FETCHES = {"longsword": 750, "ruby": 10_000, "potion": 37_500, "pp": 1000, "gp": 100, "sp": 10}
MOVES = [
    "loot take item:1 {thing}",
    "loot take item:half the gold",
    "loot take item:1 {thing} character:Cellar",
    "gear give item:1 {thing} to:pile",
    "gear give item:{gold} gp to:fund -> pay-off",
    "gear give item:{gold} gp to:Cellar -> pay-off",
    "gear take item:{gold} gp from:fund",
    "loot split amount:{gold} claims:true",
]


def wealth(rows):
    """By name, what each has of those things and in deposits."""
    coppers = Counter()
    names = {row.id: row.name for row in rows["characters"]}
    for row in rows["characters"]:
        owner = "Mira" if row.name == "Mira" else "Oswin"  # the pony is his
        for item in json.loads(row.sheet)["gear"]:
            kind = "ruby" if item["name"] == "ruby" else item["key"]
            coppers[owner] += (FETCHES | {"cp": 1}).get(kind, 0) * item["quantity"]
    for row in rows["party_documents"]:
        for member, deposit in json.loads(row.document).get("deposits", ()):
            coppers[names[member]] += deposit
    return coppers


@pytest.mark.parametrize("seed", range(3))
async def test_nobody_ends_up_ahead(table, seed):
    rng = Random(seed)
    await table.gm.run("stash create name:Cellar")
    await table.gm.run("gear coins amount:+300 gp character:party")
    await table.gm.run("gear coins amount:+300 gp character:fund")
    await table.gm.run("loot add item:9 longsword, 9 ruby 100 gp each, 800 gp")
    await table.gm.run("loot add item:4 vial secret:potion of fly")
    done = Counter()
    for _ in range(60):
        user = rng.choice([table.ann, table.bob])
        move = rng.choice(MOVES)
        thing = rng.choice(["longsword", "ruby", "vial"])
        line, _, button = move.format(thing=thing, gold=rng.randint(1, 90)).partition(" -> ")
        reply = await user.attempt(line)
        if button and reply.has(button):
            reply = await user.press(reply, button)
            done[button] += 1
        if reply.has("undo") and rng.random() < 0.2:
            done["undo"] += not (await user.press(reply, "undo")).refused
    await table.gm.run("loot identify item:all")
    await table.gm.run("loot add item:9000 pp")
    await table.gm.run("loot split claims:true")
    rows = await contents(table.database)
    held = wealth(rows)
    assert held["Mira"] == held["Oswin"]
    assert done["pay-off"]
    assert done["undo"]
    assert_books_balance(rows)
