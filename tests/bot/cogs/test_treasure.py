"""Ann owns Mira, and Bob owns Oswin and the pony Bramble. Sums are worked by hand from the book."""

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents
from tests.support.treasure import gold, haul, holdings

pytestmark = pytest.mark.usefixtures("company")

HOARDS = {
    "en": (
        "3 chain shirt, ruby 500 gp, 2 potions of cure light wounds, 1000 gp",
        "glowing sword",
        "+1 longsword",
    ),
    "ja": (
        "チェイン・シャツ×3、ルビー 500金貨、キュア・ライト・ウーンズのポーション2本、金貨1000枚",
        "光る剣",
        "+1ロングソード",
    ),
    "zh-CN": ("链甲衫×3，红宝石 500金币，2瓶治疗轻伤药水，1000金币", "发光的剑", "+1长剑"),
}


async def test_a_hoard_goes_from_the_cave_to_the_fund_and_four_purses(table, words):
    for name in "CD":
        await table.gm.run("character create strength:18", name=name)
        await table.gm.run("party add")
    hoard, looks, secret = HOARDS[words.language]
    await table.gm.run("loot add", item=hoard)
    await table.gm.run("loot add", item=looks, secret=secret)
    await haul(table)
    sale = await table.ann.run("loot sell")
    assert "700 gp" in sale.answer  # 150 + 500 + 50
    assert looks in sale.shown
    await table.gm.press(sale, "sale")
    assert "2,315 gp" in (await table.gm.run("loot identify", item=looks)).answer
    await table.bob.run("loot take character:Oswin", item=secret)
    split = await table.ann.run("loot split fund:1 claims:true")
    # The sword sells for 1,157.5 gp, which is more than any share, so Oswin has none.
    sums = [await gold(table, holder) for holder in ("Mira", "Oswin", "C", "D", "fund", "pile")]
    assert sums == [425, 0, 425, 425, 425, 0]
    assert "732.5 gp" in split.shown
    assert_books_balance(await contents(table.database))


async def test_a_new_player_rolls_a_character_and_buys_its_gear(table, words):
    table.dice.script(1, 2, 3, 4)
    roll = words.typed_name("treasure-word", "roll")
    await table.ann.run("character create name:Pip class:rogue", gold=roll)
    assert await gold(table, "Pip") == 100
    rapier, torch = (words.typed_name("item", key) for key in ("rapier", "torch"))
    bought = await table.ann.run("gear buy", item=f"{rapier}, {torch}×3")
    assert "20.03 gp" in bought.answer
    assert await gold(table, "Pip") == 79.97


async def test_starting_gold_buys_the_gear_or_nothing_is_saved(table):
    await table.ann.run("character create name:A class:fighter gold:average gear:chainmail")
    assert await gold(table, "A") == 25
    before = await contents(table.database)
    await table.ann.refusal("character create name:B gold:9 gear:rapier", "starting-gold-short")
    await table.ann.refusal("character create name:B gold:roll", "no-starting-gold")
    assert await contents(table.database) == before


async def test_what_cannot_be_paid_for_changes_nothing(table):
    await table.ann.run("gear coins amount:10 gp")
    before = await contents(table.database)
    for line, cause in {
        "gear buy item:dagger, longsword": "money-short",
        "gear buy item:dagger, potion of zorbing": "no-price",
        "gear buy item:dagger, flaming longsword": "no-price",
        "gear buy item:dagger, zzyzx": "not-bought",
        "gear buy item:dagger, 5 gp": "coins-not-traded",
        "gear buy item:dagger price:0.001": "part-of-a-copper",
        "gear buy item:dagger from:Oswin": "only-the-fund",
    }.items():
        await table.ann.refusal(line, cause)
    await table.gm.refusal("gear buy item:dagger character:Mira from:fund", "fund-short")
    assert await contents(table.database) == before


async def test_prices_by_share_and_by_sum(table):
    await table.ann.run("gear coins amount:100 gp")
    await table.ann.run("gear buy item:rapier price:90%")
    await table.ann.run("gear buy item:flaming longsword, gold ring price:12 gp 5 sp")
    assert await gold(table, "Mira") == 69.5
    await table.ann.run("gear edit item:gold ring worth:40")
    sold = await table.ann.run("gear sell item:all")
    assert "58.25 gp" in sold.answer  # half of the rapier and 33 rations, and the whole ring
    assert "flaming longsword" in sold.shown
    await table.ann.press(sold, "undo")
    assert await gold(table, "Mira") == 69.5


async def test_charges_and_pieces_are_used(table):
    await table.ann.run("gear add item:wand of cure light wounds (13 charges), 2 torch, dagger")
    assert "left: 12" in (await table.ann.run("gear use item:wand")).answer
    assert "(12 charges) · 0 lb · 180 gp" in (await table.ann.run("gear list")).text
    await table.ann.refusal("gear use item:wand quantity:13", "too-few-charges")
    assert "750 gp" in (await table.ann.run("gear edit item:wand charges:50")).text
    assert "1 left" in (await table.ann.run("gear use item:torch")).answer
    await table.ann.refusal("gear use item:dagger", "not-used-up")
    assert_books_balance(await contents(table.database))


async def test_a_new_name_keeps_the_price_unless_it_says_how_the_thing_is_made(table):
    await table.ann.run("gear add item:+1 longsword")
    assert "2,315 gp" in (await table.ann.run("gear edit item:longsword name:Biter")).text
    assert "8,315 gp" in (await table.ann.run("gear edit item:Biter name:+2 longsword")).text


async def test_just_one_puts_the_rest_back_once(table):
    removed = await table.ann.run("gear remove item:rations")
    button = removed.control("just-one")
    assert (await table.bob.press(removed, "just-one")).refused_for("not-your-button")
    kept = await table.ann.press(removed, "just-one")
    assert (await table.ann.press_id(kept, button)).refused_for("expired")
    assert [line["quantity"] for line in (await holdings(table))["Mira"]] == [32]
    assert not (await table.ann.run("gear remove item:32 rations")).has("just-one")


async def test_claims_are_evened_out(table):
    await table.gm.run("loot add item:1000 gp, ruby 200 gp")
    await table.ann.run("loot take item:ruby")
    await table.gm.run("loot split claims:true")
    assert [await gold(table, name) for name in ("Mira", "Oswin")] == [400, 600]
    await table.gm.run("loot add item:700 gp")
    await table.gm.run("loot split claims:true amount:600 gp")
    assert [await gold(table, name) for name in ("Mira", "Oswin", "pile")] == [700, 900, 100]


async def test_giving_a_thing_back_lowers_the_claim(table):
    await table.gm.run("loot add item:ruby 200 gp")
    await table.ann.run("gear take item:all from:pile")
    assert "Mira 200 gp" in (await table.gm.run("loot show")).shown
    await table.ann.run("gear give item:ruby to:pile")
    assert "Mira" not in (await table.gm.run("loot show")).shown


async def test_what_is_given_back_after_a_split_is_made_up_and_a_gift_is_not(table):
    await table.gm.run("loot add item:+1 longsword, 1000 gp")
    await table.ann.run("loot take item:+1 longsword")
    await table.gm.run("loot split claims:true")
    await table.ann.run("gear give item:+1 longsword, 33 rations to:pile")
    for sums in ([600, 1000], [1100, 1100]):
        await table.gm.run("loot add item:600 gp")
        await table.gm.run("loot split claims:true")
        assert [await gold(table, name) for name in ("Mira", "Oswin")] == sums


async def test_change_is_made_for_a_sum_that_is_handed_over(table):
    await table.gm.run("loot add item:5 pp")
    await table.ann.run("loot take item:20.25 gp")
    await table.ann.run("gear give item:10.5 gp to:fund")
    await table.bob.run("gear take item:3 cp from:fund character:Oswin")
    await table.ann.run("gear give item:9 sp to:Oswin")
    sums = [await gold(table, name) for name in ("pile", "Mira", "fund", "Oswin")]
    assert sums == [29.75, 8.85, 10.47, 0.93]
    assert_books_balance(await contents(table.database))


async def test_potions_are_found_by_their_spell(table):
    await table.ann.run("gear add item:2 potions of cure light wounds, 治疗轻伤药水")
    assert "2 left" in (await table.ann.run("gear use item:治疗轻伤药水")).answer
    assert "1 left" in (await table.ann.run("gear use item:potion of cure light wounds")).answer
    assert "0 left" in (await table.ann.run("gear use item:CLW potion")).answer


async def test_part_of_some_trade_goods_is_sold_at_full_price(table):
    await table.gm.run("loot add item:10 lb of saffron")
    assert "60 gp" in (await table.gm.run("loot sell item:4 lb of saffron")).answer
    assert "135 gp" in (await table.gm.run("loot sell price:9折")).answer


async def test_coins_go_onto_an_animal_before_they_slow_anyone(table):
    await table.gm.run("loot add item:6000 cp")
    split = await table.gm.run("loot split among:Oswin")
    assert "slow" not in split.shown
    # A light load at Strength 16 is 76 lb, which is 3,800 coins.
    assert [await gold(table, name) for name in ("Oswin", "Bramble")] == [38, 22]
    assert "10 gp left" in (await table.bob.run("gear buy item:greatsword character:Oswin")).answer
    assert [await gold(table, name) for name in ("Oswin", "Bramble")] == [0, 10]
    await table.gm.run("loot add item:6000 cp")
    assert "slow Mira" in (await table.gm.run("loot split among:Mira")).answer


async def test_hauled_loot_is_not_its_carriers_to_spend(table):
    await table.ann.run("party remove character:Mira")
    await table.bob.run("party remove character:Bramble")
    await table.gm.run("loot add item:100 gp, longsword")
    await haul(table)
    assert "the party's" in (await table.gm.run("gear list character:Oswin")).shown
    await table.bob.refusal("gear buy item:dagger", "money-short")
    await table.bob.refusal("gear sell item:longsword", "the-partys")
    await table.bob.refusal("gear give item:all to:Bramble", "the-partys")


@pytest.mark.parametrize("leaving", ["party remove", "character delete", "forget-me"])
async def test_hauled_loot_stays_when_its_carrier_goes(table, leaving):
    await table.gm.run("loot add item:100 gp, longsword")
    await table.bob.run("party remove character:Bramble")
    await haul(table)
    asked = await table.bob.run(leaving if leaving == "forget-me" else f"{leaving} character:Oswin")
    if leaving != "party remove":
        await table.bob.press(asked, asked.labels[0])
    assert "115 gp" in (await table.gm.run("loot show")).answer
    assert not (await holdings(table)).get("Oswin")
    assert_books_balance(await contents(table.database))


async def test_a_stale_sale_changes_nothing(table):
    await table.gm.run("loot add item:2 longsword")
    sale = await table.ann.run("loot sell")
    assert (await table.ann.press(sale, "sale")).refused_for("gm-only")
    await table.ann.run("loot edit item:longsword quantity:1")
    before = await contents(table.database)
    assert (await table.gm.press(sale, "sale")).refused_for("sale-stale")
    assert await contents(table.database) == before


async def test_a_horse_is_bought_though_it_has_no_weight(table):
    await table.ann.run("gear coins amount:100 gp")
    assert "not carried" in (await table.ann.run("gear buy item:light horse")).shown
    assert await gold(table, "Mira") == 25


async def test_an_import_neither_takes_nor_makes_the_partys_loot(table):
    await table.bob.run("party remove character:Bramble")
    await table.gm.run("loot add item:longsword")
    await haul(table)
    sheet = "Name: Oswin\nRace: human\nClass: fighter 1\nStr 16 Dex 10 Con 10\nGear: dagger"
    preview = await table.bob.run("character import", text=sheet)
    await table.bob.press(preview, preview.labels[0])
    lines = (await holdings(table))["Oswin"]
    assert [(line["key"], line["loot"]) for line in lines] == [
        ("dagger", False),
        ("longsword", True),
    ]


async def test_each_person_of_the_party_gets_the_list_in_their_size(table):
    await table.gm.run("character edit character:Oswin size:small")
    await table.gm.run("gear add item:longsword character:party")
    held = await holdings(table)
    assert [held[name][-1]["weight"] for name in ("Mira", "Oswin")] == ["4", "2"]
    assert not held["Bramble"]


@pytest.mark.parametrize(
    "name",
    ["mithral chain shirt", "+1 chain shirt (mithral)", "ミスラル製チェイン・シャツ", "秘银链甲衫"],
)
async def test_a_chain_shirt_of_mithral_weighs_what_the_book_prints(table, name):
    assert "· 10 lb" in (await table.gm.run("loot add", item=name)).answer


async def test_a_scroll_of_several_spells_loses_one_by_its_name(table):
    await table.ann.run("gear add item:scroll of fireball and bless")
    await table.ann.refusal("gear use item:scroll", "several-spells")
    assert "25 gp" in (await table.ann.run("gear edit item:scroll name:scroll of bless")).text


async def test_a_worth_that_is_the_books_follows_a_remaking(table):
    await table.ann.run("gear add item:+1 longsword")
    await table.ann.run("gear edit item:longsword worth:2315")
    assert "8,315 gp" in (await table.ann.run("gear edit item:longsword name:+2 longsword")).text


async def test_charges_may_be_given_for_each(table):
    added = await table.gm.run("loot add item:2 wands of cure light wounds (12 charges each)")
    assert "**360 gp" in added.answer


async def test_a_shortfall_gives_all_the_money_and_suggests_no_other_thing(table, words):
    await table.gm.run("loot add item:10 pp, 5 gp")
    await table.gm.run("loot take item:all character:fund")
    short = await table.ann.refusal("gear take item:200 gp from:fund", "coins-short")
    assert "105 gp" in short.answer
    few = await table.ann.refusal("gear give item:34 rations to:fund", "not-enough")
    assert words("error-example") not in short.text + few.text


async def test_all_the_coins_are_split_with_change_made(table):
    await table.gm.run("loot add item:1 pp, 1 gp")
    await table.gm.run("loot split amount:全部")
    assert [await gold(table, name) for name in ("Mira", "Oswin")] == [5.5, 5.5]
