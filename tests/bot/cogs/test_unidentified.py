"""Things whose nature only a GM knows."""

import pytest

from tests.support.databases import contents
from tests.support.treasure import haul

pytestmark = pytest.mark.usefixtures("company")


async def test_unidentified_armor_is_not_used_up_and_stays_worn(table):
    await table.gm.run("loot add item:dark plate secret:+1 full plate")
    await table.bob.run("loot take item:dark plate character:Oswin")
    await table.bob.refusal("gear use item:dark plate character:Oswin", "not-used-up")
    await table.bob.run("gear edit item:dark plate worn:true character:Oswin")
    assert "speed 20 ft" in (await table.gm.run("loot identify item:dark plate")).shown


async def test_an_unidentified_thing_is_claimed_by_whoever_took_it(table):
    await table.gm.run("loot add item:murky potion secret:4 potions of fly")
    await table.ann.run("loot take item:all")
    for line in ("give to:Oswin", "give to:pile", "remove"):
        await table.ann.run(f"gear {line} item:1 murky potion")
    revealed = await table.gm.run("loot identify item:murky potion")
    assert "Claimed in all and not yet evened out, at sale value: Mira 1,125 gp\n" in revealed.shown


async def test_selling_a_thing_unidentified_or_leaving_does_not_shed_its_claim(table):
    for secret in ("ring of protection +2", "gold ring 5 gp"):
        await table.gm.run("loot add item:red ring", secret=secret)
    await table.gm.refusal("loot identify item:red ring", "which-secret")
    await table.ann.run("loot take item:#1")
    await table.ann.run("gear sell item:red ring price:4000")
    await table.ann.run("party remove character:Mira")
    await table.gm.run("loot add item:10 gp")
    await table.bob.run("loot take item:10 gp character:Oswin")
    await table.ann.run("party add")
    assert "Mira 4,000 gp" in (await table.gm.run("loot show")).shown


async def test_a_secret_is_stored_apart_and_reaches_no_player(table):
    added = await table.gm.run("loot add item:shiny belt secret:belt of giant strength +4")
    assert added.private
    replies = [await haul(table)]
    for line in (
        "loot show",
        "loot take item:shiny belt",
        "gear edit item:shiny belt worn:true",
        "gear list",
        "character show",
        "party ledger",
    ):
        replies.append(await table.ann.run(line))
    replies.append(await table.ann.refusal("gear sell item:shiny belt", "no-price"))
    assert await table.ann.complete("loot identify", "item") == []
    assert await table.ann.complete("gear give", "item", "giant") == []
    rows = await contents(table.database)
    del rows["secret_items"]
    for seen in (*(reply.text for reply in replies), str(rows)):
        assert not any(part in seen.lower() for part in ("giant", "16,000", "8,000", "enhancement"))

    (offer,) = await table.gm.complete("loot identify", "item")
    revealed = await table.gm.run("loot identify", item=offer)
    assert "16,000 gp" in revealed.answer
    assert "Mira 8,000 gp" in revealed.shown
    await table.gm.press(revealed, "undo")
    assert "giant" not in (await table.ann.run("gear list")).text


async def test_another_partys_gm_cannot_identify(table):
    await table.gm.run("loot add item:stick secret:wand of fly")
    await table.ann.run("loot take item:stick")
    await table.ann.run("party remove character:Mira")
    own = table.ann.at(table.guild.create_text_channel("other"))
    await own.run("party create name:Mine")
    await own.run("party add character:Mira")
    await own.refusal("loot identify item:stick", "secret-elsewhere")
    assert await own.complete("loot identify", "item") == []


async def test_the_looks_of_a_secret_have_no_worth(table):
    await table.gm.refusal("loot add item:stick 5 gp secret:wand of fly", "looks-only")
