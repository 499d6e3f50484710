"""The words that tables use, the advice that a slip gets, and the wording of replies."""

import pytest

from bot.inputs import names
from rules import Term


@pytest.mark.parametrize(
    ("typed", "kind", "key"),
    [
        *(("馬", "transport", "light-horse"), ("马", "animal", "light-horse")),
        *(("骑马", "transport", "light-horse"), ("馬車", "transport", "wagon")),
        *(("ラバ", "animal", "mule"), ("らば", "transport", "mule"), ("駱駝", "animal", "camel")),
        *(("ヒューマン", "race", "human"), ("哥布林", "race", "goblin")),
        *(("盗贼", "class", "rogue"), ("盜賊", "class", "rogue"), ("戦士", "class", "fighter")),
        *(("锁子甲", "item", "chainmail"), ("鏈甲", "item", "chainmail")),
        *(("精靈", "race", "elf"), ("人類", "race", "human"), ("半獸人", "race", "half-orc")),
        *(("法師", "class", "wizard"), ("長劍", "item", "longsword"), ("縄", "item", "hemp-rope")),
    ],
)
def test_everyday_and_traditional_words(typed, kind, key):
    assert names.find(typed, kind) == Term(kind, key)


@pytest.mark.parametrize(
    ("line", "suggested"),
    [
        ("travel distance:30 mlies forest", "miles"),
        ("vitals race:精零", "Elf"),
        ("vitals race:elf class:法帅", "Wizard"),
        ("vitals race:dwraf", "Dwarf"),
        ("travel distance:30 spaceship", None),
        ("vitals race:wizard", None),
    ],
)
async def test_only_a_near_name_of_the_right_kind_is_suggested(table, line, suggested):
    advice = (
        (await table.gm.refusal(line, "unknown-name"))
        .shown.partition("Did you mean")[2]
        .partition("\n")[0]
    )
    assert advice.strip(":? ") == (suggested or "")


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("travel distance:90 river keelboat", "9 days"),
        ("travel distance:40 keelboat downriver", "1 day"),
        ("travel distance:12 道のない丘陵", "1 day"),
        ("march hours:9 constitution:Mira 14 (+2)", "55%"),
        ("march hours:9 constitution:12 Mira", "50%"),
        ("move traits:bloodrager", "40 ft"),
        ("move race:dwarf", "20 ft"),
    ],
)
async def test_what_is_plain_enough_is_taken(table, line, shown):
    assert shown in (await table.gm.run(line)).answer


@pytest.mark.parametrize(
    ("typed", "offered", "not_offered"),
    [
        ("90 keelboat ", "90 keelboat Downstream", "Forest"),
        ("90 keelboat downstream ", "90 keelboat downstream Drift", "Upstream"),
        ("30 forest ", "30 forest Trail", "Hills"),
        ("30 forest trail ", "30 forest trail Light horse", "Keelboat"),
    ],
)
async def test_autocomplete_offers_what_can_come_next(table, typed, offered, not_offered):
    offers = [one.lower() for one in await table.gm.complete("travel", "distance", typed)]
    assert offered.lower() in offers
    assert not_offered.lower() not in str(offers)


async def test_wording_in_japanese_and_chinese(table):
    table.speak("ja")
    assert "速歩2時間" in (await table.gm.run("march hours:9 hustle:2 constitution:10")).title
    table.speak("zh-CN")
    assert (await table.gm.run("chase short quarry:+2 pursuer:+0")).title.count("追赶") <= 1
    assert "人" not in (await table.gm.run("march hours:12 constitution:狼 15, 马 17")).answer


async def test_replies_say_what_a_table_would_ask(table, company):
    chase = await table.gm.run("chase short quarry:Thieves +0 20ft pursuer:+0")
    assert chase.answer == "**Thieves: caught**"

    await table.gm.run("settings set scope:channel metric:true")
    await table.bob.run("gear add item:handy haversack")
    full = await table.bob.refusal(
        "gear add item:anvil weight:500 container:handy haversack", "container-full"
    )
    assert "54 kg" in full.answer

    await table.gm.run("journey start route:100")
    healed = await table.gm.run("journey heal character:Mira amount:3")
    assert "nothing to heal" in healed.shown

    assert "/party balance" in (await table.gm.run("party show")).shown
    await table.ann.run("character edit strength:14")
    await table.ann.run("gear add item:full plate")  # a medium load, but it is the armor that slows
    assert "/party balance" not in (await table.gm.run("party show")).shown
    assert "height" in (await table.bob.run("character edit race:halfling")).shown
