"""Bargains, payments, uses and sales, and what their replies must point out."""

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ("potion of fireball", "targets creatures"),
        ("oil of mending", "a minute or more"),
        ("potion of long arm", "personal"),
        ("scroll of animate dead", "only the least"),
    ],
)
async def test_what_a_price_takes_for_granted_is_said(table, item, said):
    assert said in (await table.ann.run("gear add", item=item)).shown
    usual = "wand of fireball, oil of arcane mark, potion of protection from law"
    assert "⚠" not in (await table.ann.run("gear add", item=usual)).shown


async def test_only_what_is_gone_after_use_is_used_up(table):
    lasting = ["pearl of power", "spellbook", "thieves' tools", "silk rope", "everburning torch"]
    await table.bob.run("gear add", item=", ".join([*lasting, "sunrod, acid, elixir of love"]))
    for item in lasting:
        await table.bob.refusal("gear use", "not-used-up", item=item)
    for item in ("sunrod", "acid", "elixir of love"):
        assert "0 left" in (await table.bob.run("gear use", item=item)).answer


@pytest.mark.parametrize(
    ("price", "paid"),
    [
        ("10% off", 90),
        ("2割引き", 80),
        ("打九折", 90),
        ("45 each", 90),
        ("1/2", 50),
        ("定価", 100),
        ("1本40gp", 80),
    ],
)
async def test_a_discount_or_a_price_for_each(table, price, paid):
    await table.bob.run("gear coins amount:100")
    bought = await table.bob.run("gear buy item:2 potions of cure light wounds", price=price)
    assert f"Paid {paid} gp" in bought.answer


async def test_a_bill_that_cannot_be_paid_says_what_is_dearest(table):
    refusal = await table.bob.refusal("gear buy item:2 torch, rapier", "money-short")
    assert "(Rapier 20 gp, Torch 0.02 gp)" in refusal.answer


async def test_armor_of_another_size_is_not_put_on_unasked(table):
    await table.ann.run("character create name:Pip race:halfling gear:chain shirt")
    await table.ann.run("party add character:Pip")
    given = await table.ann.run("gear give item:chain shirt to:Oswin character:Pip")
    assert "made for size Small, and does not fit Oswin" in given.shown
    assert "worn" not in (await table.bob.run("gear list")).text
    assert "does not fit" in (await table.bob.run("gear edit item:chain shirt worn:true")).shown
    back = await table.bob.run("gear give item:chain shirt to:Pip")
    assert "Chain shirt · worn" in back.text


async def test_a_sale_holds_until_what_it_lists_changes(table):
    await table.gm.run("loot add item:2 longsword, ruby 100 gp, torch")
    swords = await table.ann.run("loot sell item:longsword")
    both = await table.ann.run("loot sell item:ruby, longsword")
    await table.ann.run("gear use item:rations")
    await table.gm.run("loot add item:longsword")
    await table.gm.press(await table.gm.run("loot haul"), "haul")
    assert "**15 gp**" in (await table.gm.press(swords, "sale")).answer
    assert (await table.gm.press(both, "sale")).refused_for("sale-stale")
    assert_books_balance(await contents(table.database))


async def test_a_gm_undoes_a_players_split_but_not_what_is_the_players_own(table):
    await table.gm.run("loot add item:30 gp")
    split = await table.ann.run("loot split")
    assert (await table.bob.press(split, "undo")).refused_for("not-your-button")
    await table.gm.press(split, "undo")
    assert "30 gp" in (await table.gm.run("loot show")).answer
    for line in ("gear add item:rope", "party remove character:Bramble"):
        assert (await table.gm.press(await table.bob.run(line), "undo")).refused_for(
            "not-your-button"
        )


async def test_one_who_leaves_is_told_so_first(table):
    left = await table.ann.run("party remove")
    assert left.answer == "Mira has left."
    assert "/character create" not in left.text


async def test_coins_are_exchanged_for_the_fewest_and_given_by_kind(table):
    await table.bob.run("gear coins amount:690 sp, 1505 cp")
    assert "→ 8 pp · 4 gp · 5 cp" in (await table.bob.run("gear coins amount:exchange")).text
    await table.bob.run("stash create name:Oleg's storeroom")
    await table.bob.run("gear give item:all cp, 白金貨すべて to:storeroom")
    assert "80.05 gp" in (await table.bob.run("stash show name:storeroom")).answer


@pytest.mark.parametrize(("level", "gold"), [(2, "1,000"), (5, "10,500"), (20, "880,000")])
async def test_gold_by_class_past_first_level_names_the_books_wealth(table, level, gold):
    made = await table.ann.run("character create name:Ash class:rogue gold:average", level=level)
    assert f"{gold} gp in all" in made.shown


async def test_a_stash_pays_with_the_loot_that_was_put_into_it(table):
    await table.gm.run("stash create name:Cellar")
    await table.gm.run("loot add item:25 gp")
    await table.gm.run("loot take item:all character:Cellar")
    assert "20 gp" in (await table.gm.run("gear coins amount:-5 gp character:Cellar")).answer
    assert_books_balance(await contents(table.database))


async def test_several_pay_alike_or_nobody_does(table):
    await table.gm.run("gear coins amount:+40 gp character:party")
    await table.ann.run("gear coins amount:-15 gp")
    short = await table.gm.refusal("gear coins amount:-30 gp character:party", "one-purse-short")
    assert "Mira has only 25 gp" in short.answer
    await table.ann.refusal("gear coins amount:-1 gp character:Mira, Oswin", "owner-or-gm-only")
    paid = await table.gm.run("gear coins amount:-20 gp board character:Mira, Oswin")
    assert "Mira: 25 gp → 5 gp\nOswin: 40 gp → 20 gp" in paid.shown
    assert_books_balance(await contents(table.database))


async def test_things_go_from_the_pile_to_a_stash_and_on_to_one_that_is_placed_later(table):
    await table.gm.run("loot add item:ring of protection +1, 20 gp")
    for name in ("Cellar", "Loft"):
        await table.ann.run("stash create", name=name)
    await table.ann.run("gear give item:all to:Cellar character:pile")
    await table.ann.run("gear give item:指輪 to:Loft character:Cellar")
    await table.ann.refusal("gear give item:all to:Cellar character:Cellar", "not-to-there")
    assert "2,000 gp" in (await table.ann.run("stash create name:Loft place:Mill")).answer
    await table.ann.refusal("stash create name:Loft place:Ashford", "stash-exists")
    await table.ann.refusal("gear give item:all to:Loft character:Cellar", "stash-elsewhere")
    await table.ann.refusal("gear give item:all to:Mira character:Loft", "stash-elsewhere")
    await table.gm.run("gear give item:all to:Mira character:Loft")
    assert_books_balance(await contents(table.database))


async def test_a_worth_in_a_purchase_that_is_not_the_books_is_pointed_out(table):
    await table.bob.run("gear coins amount:100")
    assert "the book's 15 gp" in (await table.bob.run("gear buy item:longsword 5 gp")).shown
