"""Parts of what is held, counts in dice, and dealings with what lies in a stash."""

import re

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")

HOARD = "ruby 100 gp, 3 gems 50 gp each, 4 longsword, wand of shield, potion of fly, potion of blur"


@pytest.mark.parametrize(
    ("item", "gold"),
    [
        ("everything except the potions, wand", "280"),
        ("all but 2 longswords", "1,165"),
        ("除了魔杖都卖", "805"),
        ("除了魔杖以外全部", "805"),
        ("ワンド以外", "805"),
        ("魔杖以外的全部", "805"),
        ("all gems", "250"),
        ("all potions", "525"),
        ("half the longswords", "15"),
    ],
)
async def test_a_part_of_the_loot_is_sold(table, item, gold):
    await table.gm.run("loot add", item=HOARD)
    assert f"**{gold} gp**" in (await table.gm.run("loot sell", item=item)).answer


async def test_what_is_excepted_stays_though_its_container_goes(table):
    await table.bob.run("gear add item:backpack (rope, 5 torch), dagger, 3 pp")
    await table.bob.run("gear give item:all except 2 torches, 10.5 gp to:fund")
    left = (await table.bob.run("gear list")).text
    assert "Worth 10.52 gp" in left
    assert "Torch ×2" in left
    assert "19.5 gp in coins" in (await table.bob.run("stash show name:fund")).answer


@pytest.mark.parametrize("half", ["half the gold", "一半金币", "金貨半分", "half my money"])
async def test_half_is_rounded_down(table, half):
    await table.bob.run("gear coins amount:+101 gp")
    assert "**50 gp**" in (await table.bob.run("gear give to:fund", item=half)).shown


async def test_half_plate_is_no_half_of_the_plate(table):
    await table.gm.run("loot add item:2 full plate")
    await table.gm.refusal("loot sell item:half plate", "not-on-pile")


async def test_a_stack_that_goes_whole_for_want_of_a_count_is_pointed_out(table):
    for item, is_said in [("torch", True), ("torches", False), ("5 torch", False)]:
        await table.bob.run("gear add item:5 torch")
        assert (
            "all of: Torch ×5" in (await table.bob.run("gear sell", item=item)).shown
        ) == is_said


async def test_counts_in_dice_are_rolled_and_damage_is_not(table):
    hoard = "dagger, 2d6x10 gp, 1d4+1 torches, 銀貨1d4×100枚, brand (1d6 fire) 4 lb"
    added = (await table.gm.run("loot add", item=hoard)).text.replace("\\", "")
    gold, torches, silver = map(int, re.findall(r" = (\d+)", added))
    assert gold in range(20, 121, 10)
    assert torches in range(2, 6)
    assert silver in range(100, 401, 100)
    for line in (f"{gold} gp", f"Torch ×{torches}", f"{silver} sp", "Dagger · 2 gp", "1d6 fire"):
        assert line in added


async def test_loot_in_a_stash_is_sold_or_taken_by_name(table):
    await table.gm.run("stash create name:Cellar")
    await table.gm.run("loot add item:ruby 100 gp, 2 longsword")
    await table.gm.run("loot take item:all character:Cellar")
    assert "Cellar 130 gp" in (await table.ann.run("loot show")).shown
    await table.ann.refusal("gear sell item:ruby character:Cellar", "the-partys")
    sale = await table.ann.run("loot sell item:ruby")
    stale = await table.ann.run("loot sell item:2 longsword")
    assert "Mira 7.5 gp" in (await table.ann.run("loot take item:1 longsword")).shown
    assert (await table.gm.press(stale, "sale")).refused_for("sale-stale")
    assert "On the pile: **100 gp" in (await table.gm.press(sale, "sale")).shown
    assert "115 gp" in (await table.ann.run("gear give item:all to:pile character:Cellar")).answer
    assert_books_balance(await contents(table.database))


async def test_a_stash_sells_its_own_things_and_says_whose_coins_it_holds(table):
    await table.gm.run("stash create name:Cellar")
    await table.gm.run("stash create name:Loft")
    await table.bob.run("gear add item:longsword, 100 gp")
    await table.bob.run("gear give item:all to:Cellar")
    sold = await table.bob.run("gear sell item:longsword character:Cellar")
    assert "now has 107.5 gp" in sold.answer
    await table.bob.run("gear take item:30 gp from:Cellar")
    await table.ann.press(await table.ann.run("gear take item:9 gp from:Cellar"), "undo")
    await table.ann.run("gear take item:5 gp from:Cellar")
    await table.ann.run("gear give item:all to:Loft character:Cellar")
    shown = (await table.ann.run("stash show name:Loft")).shown
    assert "took out: Oswin 70 gp" in shown
    assert "put in: Mira 5 gp" in shown
    assert_books_balance(await contents(table.database))


async def test_coins_in_the_fund_pay_off_a_claim_once_and_only_when_asked(table):
    await table.gm.run("loot add item:ruby 100 gp")
    await table.ann.run("loot take item:ruby")
    await table.gm.run("gear coins amount:+50 gp character:fund")
    await table.ann.run("gear take item:50 gp from:fund")
    assert not (await table.ann.run("gear give item:40 gp to:fund")).has("pay-off")
    await table.ann.run("gear coins amount:+30 gp")
    given = await table.ann.run("gear give item:40 gp to:fund")
    assert "100 gp" in (await table.ann.run("loot claims")).shown
    assert (await table.bob.press(given, "pay-off")).refused_for("owner-or-gm-only")
    paid = await table.ann.press(given, "pay-off")
    assert "70 gp" in paid.answer
    assert (await table.gm.press(given, "pay-off")).refused_for("pay-off-stale")
    await table.ann.press(paid, "undo")
    assert "100 gp" in (await table.ann.run("loot claims")).shown


async def test_the_fund_is_named_wherever_a_receiver_is(table):
    await table.gm.run("loot add item:100 gp")
    assert "**10 gp**" in (await table.gm.run("loot split amount:20 among:Mira and fund")).shown
    await table.gm.run("loot split amount:0.5 among:fund")
    await table.gm.run("gear take item:4 gp from:pile character:fund")
    await table.ann.run("gear take item:1 gp from:Mira character:fund")
    await table.bob.refusal("gear take item:1 gp from:Mira character:fund", "owner-or-gm-only")
    assert "**15.5 gp**" in (await table.gm.run("stash show")).answer
    assert "**91 gp**" in (await table.gm.run("loot split among:fund")).answer


@pytest.mark.parametrize(("pounds", "fits"), [(80, True), (81, False)])
async def test_no_piece_outgrows_a_haversacks_middle_compartment(table, pounds, fits):
    await table.ann.run("gear add item:handy haversack")
    await table.gm.run(f"loot add item:bell {pounds} lb 9 gp")
    assert ("haversack" in (await table.gm.run("loot haul")).text) == fits
    await table.ann.run(f"gear add item:drum {pounds} lb")
    for line in (f"gear add item:gong {pounds} lb", "gear edit item:drum"):
        packed = await table.ann.attempt(f"{line} container:haversack")
        assert packed.refused_for("piece-too-large") != fits


async def test_everyone_chips_in_or_nobody_does(table):
    await table.ann.run("gear coins amount:+2 pp")
    await table.gm.refusal("gear give item:10 gp to:fund character:party", "one-lacks-it")
    await table.gm.run("loot add item:100 gp")
    assert "**15 gp" in (await table.gm.run("loot split amount:15 each")).answer
    await table.ann.refusal("gear give item:10 gp to:fund character:party", "gm-only")
    await table.gm.run("gear give item:10 gp to:fund character:party")
    assert "Mira 10 gp · Oswin 10 gp" in (await table.ann.run("stash show name:fund")).shown
    assert_books_balance(await contents(table.database))


@pytest.mark.parametrize(
    ("item", "results"),
    [
        ("1d2 +1 arrows", ["+1 arrows"]),
        ("1d2+1000 gp", ["1,001 gp", "1,002 gp"]),
        ("d2×10×2 gp", ["20 gp", "40 gp"]),
    ],
)
async def test_a_formula_is_read_whole(table, item, results):
    added = (await table.gm.run("loot add", item=item)).shown.partition("Added")[2]
    assert any(result in added for result in results)


async def test_no_total_passes_for_more_than_it_is(table):
    await table.gm.run("loot add item:stick secret:wand of shield")
    await table.ann.run("loot edit item:stick worth:10")
    assert "at least 10 gp" in (await table.ann.run("loot show")).answer
    await table.gm.run("loot add item:ruby 100 gp")
    stored = await table.gm.run("loot take item:ruby character:fund")
    assert "things worth 100 gp" in stored.answer


async def test_each_of_several_gets_the_sum_that_says_so(table):
    paid = await table.gm.run("gear coins character:party", amount="+100 gp each reward")
    assert paid.shown.count("→ 100 gp") == 2


async def test_a_sale_says_what_falls_out_of_a_hauled_bag(table):
    await table.ann.run("party remove character:Mira")
    await table.bob.run("party remove character:Bramble")
    await table.gm.run("loot add item:bag of holding, 3000 gp")
    await table.gm.press(await table.gm.run("loot haul"), "haul")
    sale = await table.gm.run("loot sell")
    assert "15 lb → 60 lb" in sale.shown
    assert "15 lb → 60 lb" in (await table.gm.press(sale, "sale")).shown


async def test_typed_totals_do_not_count_the_starting_gold(table):
    await table.ann.run("character create name:Pip strength:10 gold:4000", bonuses="climb +8")
    await table.ann.run("gear coins amount:exchange character:Pip")
    assert "Climb +8" in (await table.ann.run("character show character:Pip")).text


async def test_coins_that_were_changed_or_lie_on_an_animal_are_named(table):
    await table.bob.run("gear coins amount:+60 pp")
    assert "that sum: 50 pp" in (await table.bob.run("gear give item:500 gp to:Bramble")).shown
    assert "500 gp is on" in (await table.bob.run("gear buy item:crowbar")).shown


async def test_a_gems_name_finds_a_kind_of_that_gem_and_nothing_else(table):
    await table.gm.run("loot add item:2 star sapphires 900 gp each, pearl of power, 红玛瑙 50金")
    assert "1,850 gp" in (await table.gm.run("loot sell item:sapphires, 玛瑙")).answer
    await table.gm.refusal("loot sell item:pearl", "not-on-pile")


@pytest.mark.parametrize(
    ("item", "gold"),
    [
        ("wand of haste (5 charges used)", "10,125"),
        ("wand of fireball (12 used)", "8,550"),
        ("ファイアーボールのワンド（12回使用済み）", "8,550"),
        ("火球术魔杖（已用12发）", "8,550"),
        ("healer's kit (3 uses spent)", "35"),
    ],
)
async def test_spent_charges_come_off_a_full_one(table, item, gold):
    assert f"**{gold} gp" in (await table.gm.run("loot add", item=item)).answer
