"""Replies say whose figures they use, and why a total is not the sum of its lines."""

import pytest

pytestmark = pytest.mark.usefixtures("company")


async def chase(table, track, pursuer="Mira"):
    table.dice.script(1)
    return await table.gm.run(
        "chase start order:any quarry:Thief +0 20ft",
        pursuer=pursuer,
        obstacles=f"{track};-;-;{track};-",
    )


async def test_a_passenger_keeps_her_own_mind_and_voice(table, words):
    await table.ann.run("character edit bonuses:intimidate +12, perception +10")
    await table.bob.run("gear add item:cart character:Bramble")
    seated = await table.ann.run("party ride rider:Mira mount:Bramble")
    cart = words.name("item", "cart")
    assert words("party-boarded", vehicle=cart, team="Bramble", name="Mira") in seated.text
    card = await chase(table, "intimidate 12 / perception 12")
    assert f"{words.name('target', 'intimidate')} +12" in card.text
    assert f"{words.name('target', 'perception')} +10" in card.text
    assert "†" not in card.text
    assert words("track-is-carried", mount="Bramble") in card.text
    assert words("ruling-track-rider") in (await table.ann.press(card, "details")).text


async def test_typed_totals_count_for_mount_and_rider(table):
    await table.ann.run("party ride rider:Mira mount:Bramble")
    card = await chase(table, "bluff 12 / climb 12", "Mira bluff +7 climb +9 20ft")
    assert "Bluff +7, Climb +6" in card.text  # she is a medium load for the pony: −3


async def test_the_form_saves_each_total_to_its_own_sheet(table):
    await table.ann.run("party ride rider:Mira mount:Bramble")
    card = await chase(table, "bluff 12 / climb 12", "Mira 20ft")
    form = await table.gm.press(card, "track-bonus")
    await table.gm.submit(form, bluff="+7", climb="+9")
    for name, own, other in (("Mira", "Bluff +7", "Climb"), ("Bramble", "Climb +6", "Bluff")):
        sheet = await table.gm.run("character show", character=name)
        details = (await table.gm.press(sheet, "details")).text
        assert own in details
        assert other not in details


@pytest.mark.parametrize(("spell", "times"), [("enlarge person", "2"), ("reduce person", "0.5")])
async def test_gear_cards_say_that_size_changes_weight(table, words, spell, times):
    note = words("gear-resized", name="Mira", times=times)
    assert note not in (await table.ann.run("gear list")).text
    await table.ann.run("effect add", effect=spell)
    assert note in (await table.ann.run("gear add item:rock 10 lb")).text
    assert note in (await table.ann.run("gear list")).text


async def test_forget_me_says_what_stays(table):
    assert "What others typed" in (await table.ann.run("forget-me")).text


async def test_a_list_of_kits_is_unpacked(table):
    await table.bob.run("gear add item:2 fighter's kit, wizard's kit")
    reply = await table.bob.run("gear unpack item:fighter's kit, wizard's kit")
    assert "Fighter's kit" in reply.title
    await table.bob.refusal("gear unpack item:wizard's kit", "item-not-held")
    await table.bob.run("gear unpack item:fighter's kit")
    await table.bob.refusal("gear unpack item:fighter's kit", "item-not-held")


@pytest.mark.parametrize("typed", ["2个月神像", "两尊月神像"])
async def test_a_counter_before_a_homebrew_name(table, typed):
    await table.manager.run("homebrew item name:月神像 weight:3")
    assert "月神像 ×2 · 6 lb" in (await table.ann.run("gear add", item=typed)).text
    assert "月神像 ×2" in (await table.ann.run("gear remove", item=typed)).text
