"""What a table calls its things. Ann owns Mira, and Bob owns Oswin and the pony Bramble."""

import re

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")


async def test_a_note_that_is_not_understood_stops_a_purchase_at_the_books_price(table):
    await table.ann.run("gear coins amount:+500 gp")
    await table.ann.refusal("gear buy", "part-not-bought", item="longsword (for a giant)")
    bought = await table.ann.run("gear buy price:60", item="longsword (for a giant)")
    assert "60 gp" in bought.answer
    await table.ann.refusal("gear sell item:longsword", "no-price")


async def test_an_identified_thing_answers_to_its_old_name(table):
    await table.gm.run("loot add", item="black blade", secret="+1 longsword")
    await table.gm.run("loot identify item:blade")
    assert "1,157.5 gp" in (await table.gm.run("loot sell item:black blade")).answer


@pytest.mark.parametrize("name", ["+1链甲衫", "+1チェイン・シャツ", "chain shirt +1"])
async def test_a_made_thing_is_found_in_any_language(table, name):
    await table.gm.run("loot add", item="+1 chain shirt, +2 chain shirt, mithral chain shirt")
    assert "625 gp" in (await table.gm.run("loot sell", item=name)).answer


async def test_the_very_name_in_a_stash_comes_before_its_like_on_the_pile(table):
    await table.gm.run("stash create name:Loft")
    await table.gm.run("loot add item:wand of fireball")
    await table.gm.run("loot take item:all character:Loft")
    await table.gm.run("loot add", item="火球术魔杖（施法者等级7）")
    assert "5,625 gp" in (await table.gm.run("loot sell item:wand of fireball")).answer


async def test_one_name_for_a_stack_of_potions_asks_how_many(table):
    await table.ann.run("gear add item:3 potions of fly")
    await table.gm.run("loot add item:2 chain shirt")
    for line in ("gear sell item:potion", "gear give item:potion to:Oswin", "loot take item:shirt"):
        await table.ann.refusal(line, "how-many")
    assert "375 gp" in (await table.ann.run("gear sell", item="potions of fly ×1")).answer
    assert "750 gp" in (await table.ann.run("gear sell item:potions")).answer


async def test_a_pearl_of_power_may_be_taken_as_a_pearl(table):
    await table.gm.run("loot add", item="pearl of power (1st)")
    assert "500 gp" in (await table.ann.run("loot take item:pearl")).shown


async def test_a_sum_may_be_called_mine_or_be_for_each(table):
    await table.gm.run("gear coins amount:+100 gp", character="Mira, Oswin")
    given = await table.gm.run("gear give to:fund", item="每人40金币", character="Mira, Oswin")
    assert "80 gp" in given.answer
    assert "50 gp" in (await table.ann.run("gear take from:fund", item="my 30 gp")).shown


async def test_a_purse_is_exchanged_to_gold(table):
    await table.ann.run("gear coins amount:+3 pp +205 sp")
    assert "→ 50 gp · 5 sp" in (await table.ann.run("gear coins amount:exchange to gold")).shown


async def test_a_list_is_packed_at_once_but_not_renamed(table):
    await table.ann.run("gear add item:handy haversack, crowbar, shovel")
    packed = await table.ann.run("gear edit container:haversack", item="crowbar, shovel")
    assert packed.shown.count("Handy haversack") == 2
    await table.ann.refusal("gear edit name:Digger", "edit-one", item="crowbar, shovel")


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ("potion of cure moderate wounds", "2d8+3"),
        ("wand of cure light wounds (CL 9)", "1d8+5"),
        ("scroll of mage armor (CL 4)", "effect:Mage armor level:4"),
    ],
)
async def test_using_a_spell_says_how_it_takes_effect(table, item, said):
    await table.ann.run("gear add", item=item)
    assert said in (await table.ann.run("gear use", item=item.split()[0])).shown


async def test_the_ledger_has_the_uses_of_an_unidentified_wand(table):
    await table.gm.run("loot add", item="bone rod", secret="wand of bless 9 charges")
    await table.ann.run("loot take item:bone rod")
    await table.ann.run("gear use item:bone rod quantity:2")
    assert "2 of its charges" in (await table.ann.run("party ledger")).shown
    await table.gm.run("loot identify item:bone rod")
    assert_books_balance(await contents(table.database))


async def test_every_line_of_the_loot_is_on_some_page(table):
    things = [f"jewelled idol of the sunken shrine {letter}" for letter in "abcdefghijkl"]
    await table.gm.run("loot add", item=", ".join(f"{thing} 9 lb 500 gp" for thing in things))
    first = await table.gm.run("loot show")
    second = await table.gm.press(first, "Next")
    assert all(thing in first.shown + second.shown for thing in things)


async def test_a_name_that_fits_things_of_different_worth_asks_which(table):
    hoard = "2 rubies 50 gp each, 2 rubies 100 gp each, gold ring 5 gp, ring of protection +1"
    await table.gm.run("loot add", item=hoard)
    await table.gm.refusal("loot sell item:ring", "which-item")
    await table.gm.refusal("loot sell item:1 ruby", "which-of-them")
    for one in ("1 #2", "1 rubies #2", "#2×1"):
        assert "100 gp" in (await table.gm.run("loot sell", item=one)).answer
    assert "300 gp" in (await table.gm.run("loot sell item:rubies")).answer


async def test_a_stones_name_never_means_a_plain_gem(table):
    await table.gm.run("loot add", item="gem 10 gp, star ruby 1000 gp, 3 opals 80 gp each")
    assert "1,080 gp" in (await table.gm.run("loot sell item:ruby and 1 opal")).answer
    assert "**10 gp" in (await table.gm.run("loot sell item:gem")).answer
    await table.gm.refusal("loot sell item:diamond", "not-on-pile")


@pytest.mark.parametrize("name", ["necklace of pearls", "necklace of teeth", "ring of gold"])
async def test_jewelry_sells_at_its_full_worth_however_it_is_named(table, name):
    await table.gm.run("loot add", item=f"{name} 600 gp")
    assert "600 gp" in (await table.gm.run("loot sell")).answer


@pytest.mark.parametrize(
    ("name", "gold"),
    [
        ("bronze bell 180 lb", "600"),
        ("ornate mirror", "600"),
        ("青銅の鐘 180ポンド", "600"),
        ("stained spellbook", "300"),
        ("ring of protection", "300"),
        ("notched longsword", "300"),
    ],
)
async def test_a_work_of_art_is_not_the_cheap_gear_of_its_name(table, name, gold):
    await table.gm.run("loot add", item=f"{name} 600 gp")
    assert f"**{gold} gp" in (await table.gm.run("loot sell")).answer


@pytest.mark.parametrize("amount", ["got paid 50 gp", "was paid 50 gp", "给了我50金"])
async def test_being_paid_is_never_read_as_paying(table, amount):
    await table.ann.run("gear coins amount:+100 gp")
    await table.ann.refusal("gear coins", "coins-and-words", amount=amount)


async def test_one_spells_name_is_no_part_of_anothers(table):
    await table.gm.run("loot add item:scroll of delayed blast fireball")
    await table.gm.refusal("loot sell item:scroll of fireball", "not-on-pile")


async def test_a_bundle_of_what_is_held_is_the_books_bundle(table):
    await table.gm.run("loot add item:100 arrows")
    assert "**1 gp" in (await table.gm.run("loot sell item:2 bundles of arrows")).answer


@pytest.mark.parametrize("name", ["+1 zorb", "magic zorb"])
async def test_a_magic_thing_that_the_book_lacks_sells_at_half(table, name):
    await table.gm.run("loot add", item=f"{name} 2 lb 2000 gp")
    assert "1,000 gp" in (await table.gm.run("loot sell")).answer


@pytest.mark.parametrize(
    "item",
    [
        "the mayor's reward 800 gp",
        "镇长的赏金800金币",
        "村長の報酬 800gp",
        "報酬の金貨800枚",
        "盗贼的800金币",
    ],
)
async def test_a_reward_is_coins(table, item):
    assert "800 gp · 16 lb" in (await table.gm.run("loot add", item=item)).answer


@pytest.mark.parametrize(
    ("item", "left"),
    [
        ("wand 2 charges", 7),
        ("治疗轻伤魔杖 2发", 7),
        ("wand with 9 charges", 8),
        ("3 charges of the wand", 6),
    ],
)
async def test_charges_after_a_name_are_those_to_spend(table, item, left):
    await table.ann.run("gear add item:wand of cure light wounds with 9 charges")
    assert f"left: {left}" in (await table.ann.run("gear use", item=item)).answer


async def test_every_kind_of_coin_is_packed_at_once(table):
    await table.ann.run("gear add item:sack, 5 gp, 5 sp")
    packed = await table.ann.run("gear edit item:coins container:sack")
    assert packed.shown.count("in Sack") == 2


async def test_a_list_may_have_articles_and_a_joint(table):
    hoard = "ruby 50 gp, opal 20 gp, silver ewer 2 lb 100 gp, idol 1 lb 7 gp"
    await table.gm.run("loot add", item=hoard)
    assert "170 gp" in (await table.gm.run("loot sell item:the gems and the ewer")).answer
    kept = await table.gm.run("loot sell item:all except gems and the ewer")
    assert "**7 gp" in kept.answer


async def test_passing_on_a_claimed_thing_says_whose_the_claim_is(table):
    await table.gm.run("loot add item:longsword")
    assert "stays with" not in (await table.ann.run("loot take item:longsword")).shown
    assert "stays with" in (await table.ann.run("gear give item:longsword to:Oswin")).shown


async def test_a_stash_may_be_named_with_an_article(table):
    await table.gm.run("stash create name:Net Loft")
    assert "Net Loft" in (await table.ann.run("gear give item:2 rations to:the loft")).shown


@pytest.mark.parametrize("name", ["healing potion", "mutagen", "回復薬"])
async def test_a_thing_answers_to_the_name_that_it_was_added_by(table, name):
    await table.ann.run("gear add", item=name)
    assert "0 left" in (await table.ann.run("gear use", item=name)).answer


async def test_a_fare_for_several_is_not_bought_by_each_of_several(table):
    await table.gm.run("gear coins amount:+20 gp character:fund")
    line = "gear buy character:party from:fund"
    await table.gm.refusal(line, "heads-twice", item="passage 240 miles for 5")
    short = await table.gm.refusal(line, "fund-short", item="passage 240 miles")
    assert "miles 48 gp" in short.shown


async def test_a_container_that_is_given_names_its_contents(table):
    await table.ann.run("gear add item:sack with crowbar")
    assert "Crowbar" in (await table.ann.run("gear give item:sack to:fund")).shown


async def test_a_balance_keeps_coins_off_another_players_animal(table):
    await table.ann.run("gear remove item:rations")
    await table.ann.run("gear coins amount:+2000 gp")  # 40 lb, over a light load of 33
    proposal = await table.gm.run("party balance")
    assert "Bramble" not in proposal.answer
    assert "coins stay with their own" in proposal.shown
    await table.ann.run("gear give item:2000 gp to:Oswin")
    await table.bob.run("gear coins amount:+2000 gp")
    assert "Bramble" in (await table.gm.run("party balance")).answer


async def test_coins_given_to_another_players_animal_are_said_to_be_theirs(table):
    await table.gm.run("gear coins amount:+10 gp", character="Mira, Oswin")
    assert "now theirs" in (await table.ann.run("gear give item:5 gp to:Bramble")).shown
    assert "now theirs" not in (await table.bob.run("gear give item:5 gp to:Bramble")).shown


@pytest.mark.parametrize(
    ("held", "typed", "moved"),
    [
        ("sling; 10 sling bullets", "sling, bullets", ["Sling", "Sling bullet"]),
        ("sling; 10 sling bullets", "bullets, sling", ["Sling", "Sling bullet"]),
        ("blowgun; 10 blowgun darts", "blowgun, darts", ["Blowgun", "Blowgun dart"]),
        ("light crossbow; 10 bolts", "crossbow, bolts", ["Light crossbow", "Crossbow bolt"]),
        ("10 bolts", "bolts, crossbow", ["Crossbow bolt"]),
        ("silk rope; hemp rope", "rope, silk", ["Silk rope"]),
        ("heavy mace; heavy steel shield", "mace, heavy", ["Heavy mace"]),
    ],
)
async def test_two_things_that_spell_the_name_of_one_are_two(table, held, typed, moved):
    await table.ann.run("gear add", item=held)
    await table.gm.run("stash create name:Loft")
    await table.ann.run("gear give to:Loft", item=typed)
    stashed = (await table.ann.run("stash show name:Loft")).text
    kinds = ["Sling bullet", "Blowgun dart", "Crossbow bolt", "Light crossbow", "Sling", "Blowgun"]
    kinds += ["Silk rope", "Hemp rope", "Heavy mace", "Heavy steel shield"]
    assert set(re.findall("|".join(kinds), stashed)) == set(moved)


async def test_the_figures_after_a_description_are_the_things_own(table):
    added = await table.gm.run("loot add", item="idol with jade eyes 12 lb 500 gp")
    assert "500 gp" in added.answer
    assert "12 lb" in added.answer
    assert "13 lb" in (await table.gm.run("loot add", item="letter with a seal 1 lb")).answer
    await table.gm.refusal("loot add", "item-needs-weight", item="letter with a debt of 500 gp")
