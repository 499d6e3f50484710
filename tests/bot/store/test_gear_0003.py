import json

import pytest

from bot.database.migrate import migrate
from bot.database.transactions import Database
from bot.store.migrations.documents_0003 import gear
from bot.store.migrations.old_names import with_names_read
from rules import Item, Pile, catalogue_item
from rules.gear.making import Making
from rules.gear.prices import price
from tests.support.books import assert_books_balance
from tests.support.databases import contents, fill
from tests.support.stored import read_whole, released_rows

ROWS = released_rows("0002")
PILES = [json.loads(row["pile"]) for row in ROWS["loot"]]
ITEMS = [item for row in ROWS["characters"] for item in json.loads(row["sheet"])["gear"]]


def test_every_released_item_opens_whole():
    assert any(old["modifiers"] for old in ITEMS)
    for old in ITEMS:
        new = gear.item(old)
        item = read_whole(Item, new)
        assert {field: new[field] for field in old} | {"modifiers": old["modifiers"]} == old
        while_worn = [str(worn.amount) for worn in item.modifiers if not worn.while_carried]
        assert while_worn == [modifier["amount"] for modifier in old["modifiers"]]


def test_a_released_pile_numbers_on_from_its_highest_line():
    (old,) = PILES
    pile = read_whole(Pile, gear.pile(old))
    assert [item.label for item in pile.gear] == ["idol", catalogue_item("sp").label]
    assert pile.with_gear(()).adding([catalogue_item("torch")]).gear[0].line == 3
    assert read_whole(Pile, gear.pile({"gear": []})) == Pile()


@pytest.mark.parametrize(
    "key", ["cold-weather-outfit", "furs", "hot-weather-outfit", "compass", "area-map", "torch"]
)
def test_what_worked_by_its_key_stacks_with_one_that_is_made_today(key):
    made = catalogue_item(key)
    old = made.model_dump(mode="json") | {"modifiers": []}
    assert read_whole(Item, gear.item(old)).stacks_with(made)


@pytest.mark.parametrize(
    ("key", "name", "renamed", "charges", "gold"),
    [
        ("wand", "wand of cure light wounds (12 charges)", "wand of cure light wounds", 12, 180),
        ("wand", "治疗轻伤魔杖(12发)", "治疗轻伤魔杖", 12, 180),
        ("wand", "wand of summon monster 2", "wand of summon monster 2", None, 4500),
        ("full-plate", "mithral full plate", "mithral full plate", None, 10500),
        (None, "rod of sparks (3 charges)", "rod of sparks", 3, None),
    ],
)
def test_charges_and_making_are_read_out_of_a_name(key, name, renamed, charges, gold):
    item = read_whole(
        Item, with_names_read(gear.item(ITEMS[0] | {"key": key, "name": name, "worth": None}))
    )
    assert (item.name, item.charges) == (renamed, charges)
    assert (price(item) and price(item).gold) == gold


@pytest.mark.parametrize(
    ("key", "name", "stored", "gold"),
    [
        ("pearl-of-power", "pearl of power (2nd)", "1000", 4000),
        ("pearl-of-power", "pearl of power (2nd)", "1500", 1500),
        ("composite-longbow", "composite longbow (+2 Str)", "100", 300),
        ("healers-kit", "healer's kit (3 uses)", "50", 15),
    ],
)
def test_a_price_that_the_release_got_wrong_is_not_a_stated_worth(key, name, stored, gold):
    item = read_whole(
        Item, with_names_read(gear.item(ITEMS[0] | {"key": key, "name": name, "worth": stored}))
    )
    assert price(item).gold == gold


@pytest.mark.parametrize(
    ("key", "name", "making"),
    [
        ("longsword", "+1 flaming longsword", {"bonus": 1, "marks": ["flaming"], "size": "medium"}),
        ("dagger", "mwk silver dagger", {"marks": ["masterwork", "silver"], "size": "medium"}),
        ("greataxe", "Large greataxe", {"size": "large"}),
        ("quarterstaff", "+2/+1 quarterstaff", {"bonus": 2, "other_end": 1, "size": "medium"}),
        ("composite-longbow", "composite longbow (+3 Str)", {"rating": 3, "size": "medium"}),
        ("chain-shirt", "chain shirt barding", {"marks": ["barding"], "size": "large"}),
        ("longsword", "+1 zorbic longsword", {"bonus": 1, "size": "medium", "unexplained": True}),
        ("silk-rope", "silk rope (100 ft)", {"feet": "100"}),
        ("cloak-of-resistance", "cloak of resistance +2", {"bonus": 2}),
        ("potion", "potion of fly (CL 7)", {"spell": "fly", "caster_level": 7}),
        ("scroll", "scroll of fly and haste", {"spell": "fly", "other_spells": ["haste"]}),
        ("scroll", "divine scroll of hold person", {"spell": "hold-person", "maker": "divine"}),
        ("scroll", "ファイアーボールの巻物", {"spell": "fireball"}),
        ("longsword", "Biter", None),
    ],
)
def test_each_kind_of_old_name_is_read(key, name, making):
    new = with_names_read(gear.item(ITEMS[0] | {"key": key, "name": name, "worth": None}))
    assert (new["name"], read_whole(Item, new).making) == (name, making and Making(**making))


def test_the_migration_itself_reads_no_name():
    name = "wand of cure light wounds (12 charges)"
    new = gear.item(ITEMS[0] | {"key": "wand", "name": name})
    assert (new["name"], new["making"], new["charges"]) == (name, None, None)


async def test_an_upgrade_reads_the_names_and_opens_the_ledger_with_them(database_url):
    (loot,) = ROWS["loot"]
    wands = {"key": "wand", "name": "wand of shield (12 charges)", "quantity": 2, "worth": None}
    pile = json.dumps({"gear": [PILES[0]["gear"][0] | wands]})
    await fill(database_url, "0002", ROWS | {"loot": [loot | {"pile": pile}]})
    async with Database(database_url) as database:
        await migrate(database)
        rows = await contents(database)
    (stored,) = (row.document for row in rows["party_documents"])
    (wand,) = Pile.model_validate_json(stored).gear
    assert (wand.name, wand.charges, price(wand).gold) == ("wand of shield", 12, 180)
    assert_books_balance(rows)
