"""What a GM must not have to dig for: a halt, a death, a wagon's load, whose effects."""

import pytest

pytestmark = pytest.mark.usefixtures("company")


async def test_the_first_line_tells_of_a_collapse_and_the_fallen_are_listed_first(table):
    await table.gm.run("journey start route:500")
    await table.gm.run("journey harm character:Mira amount:1")
    card = await table.gm.run("journey harm character:Bramble amount:14")  # a pony has 13 hp
    assert card.answer.startswith("Bramble: fresh → 13 nonlethal, 1 lethal, unconscious")
    assert "stops the party" in card.shown
    card = await table.gm.press(card, "show")
    assert "**Halted**" in card.answer
    assert card.fields["Travellers"].startswith("Bramble")


async def test_the_dead_are_named_and_not_told_to_rest(table):
    await table.gm.run("journey start route:500")
    card = await table.gm.run("journey harm character:Bramble amount:27 lethal:true")  # 13 + Con 14
    assert card.answer == "Bramble: fresh → 27 lethal, dead"
    assert card.shown.count("stops the party") == 1
    card = await table.gm.press(card, "show")
    assert "**Dead: Bramble**" in card.answer
    assert "rested" not in card.shown
    await table.gm.run("party remove character:Bramble")
    assert "Travel a day" in (await table.gm.run("journey status")).labels


async def test_a_wagon_of_any_weight_is_loaded_as_a_wagon_and_its_load_shows(table):
    await table.gm.run("gear add item:light wagon character:Bramble")
    await table.gm.run("gear add item:20 water character:Bramble container:wagon")
    assert "pulls 560 lb" in (await table.gm.run("party show")).shown  # 400 + 20 × 8
    assert "twice as fast" in (await table.gm.run("party supplies")).shown
    await table.gm.run("gear add item:heavy wagon character:Bramble")
    await table.gm.refusal("gear add item:rope character:Bramble container:wagon", "which-item")


async def test_a_list_of_effects_says_whose_they_are(table):
    assert (await table.gm.run("effect list character:Mira")).title == "Effects · Mira"


async def test_gold_on_the_pile_is_not_priced_in_itself(table):
    await table.gm.run("loot add item:100 gp, 100 sp")
    pile = (await table.gm.run("loot show")).fields["On the pile"]
    assert pile.splitlines() == ["100 gp · 2 lb", "100 sp · 10 gp · 2 lb"]


async def test_a_homebrew_items_card_gives_the_type_of_its_bonus(table):
    card = await table.manager.run("homebrew item name:Hare boots weight:1 bonuses:speed +10 luck")
    assert "Speed +10 ft luck" in card.shown
