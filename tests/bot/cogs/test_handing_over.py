"""Naming the right thing, where names and sums could mean another."""

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")


async def test_a_plain_sword_is_not_taken_for_an_unidentified_one_of_its_name(table):
    await table.ann.run("gear add item:longsword")
    await table.gm.run("loot add item:longsword secret:+3 longsword")
    await table.ann.run("loot take item:longsword")
    await table.ann.refusal("gear sell item:Longsword price:7.5", "which-line")
    assert "7.5 gp" in (await table.ann.run("gear sell item:#2")).answer


@pytest.mark.parametrize("listed", ["10.55 gp, 2 rations", "2 rations、10.5gp、5 cp"])
async def test_change_is_made_for_a_sum_in_a_list(table, listed):
    await table.ann.run("gear coins amount:2 pp")
    await table.ann.run("gear give to:fund", item=listed)
    assert "10.55 gp" in (await table.ann.run("party ledger")).shown.splitlines()[2]
    assert "Trail rations ×2" in (await table.ann.run("stash show name:fund")).text
    await table.ann.run("gear remove item:2.5 gp")
    assert "**6.95 gp**" in (await table.ann.run("party ledger character:Mira")).answer


async def test_an_identification_that_is_undone_leaves_no_trace_in_the_ledger(table):
    await table.gm.run("loot add item:glowing sword secret:+1 flaming longsword")
    told = await table.gm.run("loot identify item:glowing sword")
    assert "flaming" in (await table.ann.run("party ledger")).text
    await table.gm.press(told, "undo")
    assert "flaming" not in (await table.ann.run("party ledger")).text
    assert_books_balance(await contents(table.database))


async def test_the_claim_of_one_who_has_left_is_still_listed(table):
    await table.gm.run("loot add item:ruby 300 gp")
    await table.ann.run("loot take item:ruby")
    await table.ann.run("party remove")
    listed = await table.gm.run("loot claims")
    assert listed.fields["No longer in the party"] == "Mira owes the party **300 gp**"


async def test_a_potion_of_a_personal_spell_is_warned_of(table):
    assert "personal" in (await table.ann.run("gear add item:potion of true strike")).shown
    assert "personal" not in (await table.ann.run("gear add item:scroll of true strike")).shown


async def test_a_split_of_too_much_offers_no_sum_that_is_too_much(table):
    await table.gm.run("loot add item:2 cp")
    assert "`" not in (await table.gm.refusal("loot split amount:1 gp", "split-short")).text


async def test_a_material_or_an_ability_that_does_not_suit_a_thing_is_warned_of(table):
    unsuited = (
        "darkwood full plate",
        "dragonhide longsword",
        "+1 keen warhammer",
        "+1 vorpal rapier",
    )
    for item in (*unsuited, "+1 returning longbow"):
        assert "not for this kind" in (await table.bob.run("gear add", item=item)).text, item
    assert "darkwood full plate · 50 lb" in (await table.bob.run("gear list")).text
    for item in ("darkwood club", "+1 keen rapier", "+1 throwing returning longsword"):
        assert "not for this kind" not in (await table.bob.run("gear add", item=item)).text, item


async def test_each_dust_keeps_its_name(table):
    await table.gm.run("loot add item:diamond dust 500 gp, ruby dust 50 gp")
    await table.gm.run("loot remove item:diamond dust")
    assert "ruby dust · 50 gp" in (await table.gm.run("loot show")).text


async def test_part_of_a_name_will_do_where_it_fits_one_thing(table):
    gear = "+1 keen longsword, cloak of resistance +1, wand of magic missile, oil of magic weapon"
    await table.bob.run("gear add", item=gear)
    await table.bob.refusal("gear use item:magic", "which-item")
    await table.bob.refusal("gear use item:oil", "item-not-held")
    await table.bob.refusal("gear sell item:+2 sword", "item-not-held")
    await table.bob.run("gear add item:belt pouch")
    for item in ("oak", "coins"):
        await table.bob.refusal("gear remove", "item-not-held", item=item)
    assert "left: 49" in (await table.bob.run("gear use item:魔法飞弹")).answer
    assert "500 gp" in (await table.bob.run("gear sell item:cloak")).answer
    assert "4,157.5 gp" in (await table.bob.run("gear sell item:keen sword")).answer


async def test_charges_in_a_name_pick_out_the_wand_that_has_them(table):
    await table.bob.run("gear add item:wand of bless, wand of bless (10 charges)")
    await table.bob.refusal("gear use item:wand of bless (4 charges)", "other-charges")
    assert "75 gp" in (await table.bob.run("gear sell item:wand of bless (10 charges)")).answer


async def test_one_thing_of_a_kind_is_not_taken_for_another(table):
    await table.bob.run("gear add item:3 rubies 50 gp each, harp, potion of fly, +1 longsword")
    for item in ("diamond", "lute", "healing potion", "potion of fly (CL 9)"):
        await table.bob.refusal("gear sell", "item-not-held", item=item)
    for item, gold in (("1 ruby", 50), ("gems", 100), ("药水", 375), ("ロングソード", "1,157.5")):
        assert f"for {gold} gp" in (await table.bob.run("gear sell", item=item)).answer


async def test_a_length_of_rope_is_that_length_or_is_refused(table):
    await table.bob.run("gear add item:4 hemp rope, 100 ft of silk rope")
    assert "for 0.5 gp" in (await table.bob.run("gear sell item:50 ft of rope")).answer
    assert "for 1 gp" in (await table.bob.run("gear sell item:ロープ100フィート")).answer
    for item in ("100 ft of rope", "10 ft of rope", "50 ft of silk rope"):
        await table.bob.refusal("gear sell", "other-lengths", item=item)
    await table.bob.run("gear edit item:silk rope name:50 ft of silk rope quantity:2")
    assert "for 5 gp" in (await table.bob.run("gear sell item:50 ft of silk rope")).answer


async def test_two_things_joined_by_and_and_a_healing_potion_are_found(table):
    await table.ann.run("gear add item:bedroll, potion of fly, 2 potions of cure light wounds")
    given = await table.ann.run("gear give item:铺盖和干粮 to:Oswin")
    assert "Bedroll\nTrail rations ×33" in given.text
    assert "cure light wounds: 1 used" in (await table.ann.run("gear use item:治疗药水")).answer


async def test_what_is_left_counts_the_same_potion_under_every_spelling(table):
    await table.bob.run("gear add item:2 potions of cure light wounds, potion of CLW")
    assert "2 left" in (await table.bob.run("gear use item:potion of cure light wounds")).answer


async def test_what_is_in_a_kit_is_not_said_to_be_missing(table):
    await table.ann.run("gear add item:wizard's kit")
    await table.ann.refusal("gear use item:torches", "in-a-kit")
    await table.ann.refusal("gear use item:sunrod", "item-not-held")
