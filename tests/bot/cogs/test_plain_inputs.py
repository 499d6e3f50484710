"""What a table really types, in every language."""

import pytest
from sqlalchemy import update

from bot.store import schema


async def test_the_rules_commands(table, words):
    def unused(reason, figures):
        return words(f"unused-{reason}", figures=figures)

    run = table.gm.run
    trip = await run("travel distance:90 keelboat downstream current:5")
    assert words.duration(5, days=1) in trip.answer
    for four in ("4 goblins +2", "goblin x4 +2", "ゴブリン4体 +2", "4只哥布林 +2"):
        assert "20%" in (await run("chase short quarry:+2", pursuer=four)).text
    assert "25%" in (await run("chase short quarry:+1 pursuer:衛兵3人 +1")).text

    zombie = await run("chase long quarry:Zombie 10 20ft pursuer:Rider 10 50ft")
    assert (
        unused("long-chase", words("list-separator").join(map(words.feet, (20, 50)))) in zombie.text
    )
    lead = await run("chase short quarry:+0 pursuer:+0 lead:500")
    assert unused("lead", words.feet(500)) in lead.text
    assert (
        unused("march", words.feet(50))
        in (await run("march hours:9 constitution:Wolf 15 50ft")).text
    )
    assert unused("label", "20") in (await run("roll dice:d20 (from 20 ft)")).text
    assert unused("level", "5") in (await run("move speed:30 traits:barbarian 5")).text
    overridden = await run("travel distance:9 raft current 2 current:5")
    assert unused("own-leg", words("option-current")) in overridden.text

    armored = await run("load strength:10 coins:500 armor:chainmail")
    assert words.name("load", "medium") in armored.answer
    assert words.pounds(50) in armored.title
    too_light = await run("load strength:10 weight:10 armor:chainmail")
    assert words("load-below-armor", weight=words.pounds(40)) in too_light.text

    horse = words("hired-mount", mount=words.name("transport", "light-horse"))
    for options, fate, day in (
        ("hustle:8", "dies", 1),
        ("hustle:4", "collapses", 3),
        ("hours:10", "likely", 3),
    ):
        driven = await run(f"travel distance:500 transport:light horse {options}")
        assert driven.answer == words(f"travel-{fate}", name=horse, day=day)


@pytest.mark.parametrize(
    ("creatures", "cause"),
    [
        ("Orc 12 Ogre 14", "two-abilities"),
        ("Wolf 15 50", "two-abilities"),
        ("Guard 1, Guard 2", "label-or-score"),
        ("Guard 5, Guard 6", "label-or-score"),
        ("3 bandits", "count-or-score"),
        ("Wolf 15 +3", "two-abilities"),
        ("Orc 12 hp5 hp9", "figure-twice"),
    ],
)
async def test_a_list_with_two_readings_gets_a_question(table, creatures, cause):
    await table.gm.refusal("march hours:9", cause, constitution=creatures)


async def test_saved_things(table, company, words):
    run = table.bob.run
    await table.bob.refusal("character edit speed:+10", "signed-figure")

    await run("gear coins amount:1000 gp")
    await run("gear add item:backpack")
    await run("gear edit item:gp container:backpack")
    await run("gear coins amount:1500 gp")
    await run("gear edit item:1500 gp container:backpack")
    assert "2,500" in (await run("gear list")).text
    assert "2,000" in (await run("gear edit item:2000 gp container:none")).text
    await run("gear edit item:2300 gp carried:false")  # more than either line holds

    await run("gear edit item:backpack carried:false")
    await run("gear add item:backpack")
    _, new_pack = await table.bob.complete("gear add", "container", "backpack")
    number = new_pack.partition("#")[2]
    tent = await run("gear add item:tent container:backpack")
    assert (
        words("gear-inside", container=f"{words.name('item', 'backpack')} `#{number}`") in tent.text
    )
    assert words("gear-left") not in tent.text

    await run("gear add item:chain shirt")
    await run("gear add item:chain shirt")
    await run("gear give item:chain shirt to:Bramble")
    assert words.name("item", "chain-shirt") in (await run("character show")).text
    for typed in ("arrows", "アロー", "箭"):
        added = await run("gear add character:Bramble", item=typed)
        assert "×20" in added.text

    assert words.feet(20) in (await run("gear add item:cart character:Bramble")).answer
    assert words.feet(20) in (await run("character show character:Bramble")).answer
    assert words.feet(40) not in (await run("party show")).text
    stuck = await run("gear add item:anvil weight:5000 container:cart character:Bramble")
    assert words("party-halted") in stuck.answer


async def test_camping_at_the_end_does_not_move_the_arrival(table, company, words):
    card = await table.gm.run("journey start route:40")
    for action in ("day", "day", "day", "camp", "camp"):
        card = await table.gm.press(card, action)
    assert words("journey-arrived-on", day=3) in card.answer


async def test_namesakes_are_told_apart_by_label_and_by_value(table, company):
    for owner, animal in ((table.ann, "pony"), (table.bob, "light horse")):
        await owner.run("character create name:Horse", animal=animal)
        await owner.run("party add character:Horse")
    assert "Horse (2)" in (await table.gm.run("party show")).text
    assert (
        "Horse (1), Horse (2)"
        in (await table.gm.refusal("character show character:Horse", "ambiguous-character")).text
    )
    _, value = await table.gm.complete("character show", "character", "hor")
    for typed in (value, "Horse (2)"):
        assert "50 ft" in (await table.gm.run("character show", character=typed)).answer
        assert "Horse (2)" in (await table.gm.run("chase short pursuer:+0", quarry=typed)).text


async def test_one_damaged_row_takes_no_other_down(table, company):
    await table.gm.run("journey start route:100")
    await table.gm.run("settings set metric:true")
    async with table.database.changing() as session:
        await session.execute(update(schema.characters).filter_by(name="Mira").values(sheet="{"))
        await session.execute(update(schema.live_cards).values(state="[]"))
        await session.execute(update(schema.settings).values(choices="7"))
    await table.restart()
    party = await table.gm.run("party show")
    assert ("24 miles" in party.answer, "damaged: Mira" in party.text) == (True, True)
    await table.bob.run("gear add item:rope")
    await table.gm.refusal("journey status", "unreadable")
    await table.gm.run("journey end")
    await table.gm.run("journey start route:5")
    assert not (await table.ann.press(await table.ann.run("character delete"), "delete")).refused


async def test_a_route_of_awkward_fractions_is_read_back(table, company):
    route = ", ".join(f"1/{10**21 + odd}" for odd in range(1, 40, 2))
    await table.gm.refusal("journey start", "no-distance", route=route)
    route = ", ".join(f"{10**10 + 7}/{10**10 + odd}" for odd in range(1, 40, 2))
    await table.gm.press(await table.gm.run("journey start", route=route), "day")
    assert "16 of 20" in (await table.gm.run("journey status")).answer


@pytest.mark.parametrize(
    "both", ["Mira and Oswin", "Mira, and Oswin", "Mira & Oswin", "MiraとOswin", "Mira和Oswin"]
)
async def test_and_parts_saved_names(table, company, both):
    chase = await table.gm.run("chase short quarry:Sword and Board +2", pursuer=both)
    assert all(name in chase.text for name in ("Sword and Board", "Mira", "Oswin"))
    await table.gm.run("loot add item:10 gp")
    assert "5 gp" in (await table.gm.run("loot split", among=both)).text


@pytest.mark.parametrize(
    "pace",
    ["16 miles a day", "16 mi/day", "16 per day", "1日16マイル", "1日に16マイル", "每天16英里"],
)
async def test_a_pace_as_the_cards_word_it(table, company, pace):
    await table.gm.run("loot add item:idol 12 lb 500 gp")
    assert "16 miles a day" in (await table.gm.run("loot haul", pace=pace)).text


async def test_a_stat_blocks_speeds(table, words):
    speeds = "50 ft., climb 25 ft., fly 20 ft. (clumsy)"
    sheet = await table.gm.run("character create name:Drake", speed=speeds)
    assert words("unused-speed", figures="climb 25 ft.") in sheet.text
    assert all(words.feet(feet) in sheet.text for feet in (50, 20))


@pytest.mark.parametrize("both", ["haste, longstrider", "haste and longstrider"])
async def test_two_effects_at_once_are_explained(table, company, words, both):
    refusal = await table.ann.refusal("effect add", "one-effect", effect=both)
    assert words("error-one-effect", name="haste") in refusal.text
