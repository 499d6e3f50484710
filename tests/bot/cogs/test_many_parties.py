"""Assistant GMs, moving between parties, and lists of riders."""

import pytest

from tests.support.books import assert_books_balance
from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")


@pytest.fixture
async def second(table):
    """The channel of the GM's other party."""
    channel = table.guild.create_text_channel("second")
    await table.gm.at(channel).run("party create name:Torches")
    return channel


async def test_an_assistant_does_all_but_hand_over_or_disband(table, assistant):
    await assistant.run("gear add item:rope character:Mira")
    await assistant.run("party lifespans")
    await assistant.run("settings set metric:false")
    assert "Lanterns" in (await assistant.run("party list")).shown
    assert await assistant.complete("party move", "party") == ["Lanterns"]
    assert "party" in await assistant.complete("effect add", "character")
    assert not (await assistant.press(await table.gm.run("journey start route:99"), "day")).refused
    await table.gm.run("chase start quarry:Rat +1 pursuer:+1")
    await assistant.run("chase adjust runner:Rat stall:true")
    await assistant.refusal("party disband", "first-gm-only")
    await assistant.refusal("party gm", "first-gm-only", user=assistant.actor)
    await table.ann.refusal("party gm assistant:true", "gm-or-manager-only", user=table.ann.actor)


async def test_the_same_command_takes_it_away(table, assistant):
    added = await assistant.run("gear add item:rope character:Mira")
    dismissed = await table.gm.run("party gm assistant:true", user=assistant.actor)
    assert (await assistant.press(dismissed, "Undo")).refused_for("gm-or-manager-only")
    assert (await assistant.press(added, "undo")).refused_for("gm-only")
    await assistant.refusal("character show character:Mira", "unknown-character")
    await table.gm.refusal("party gm assistant:false", "not-an-assistant", user=assistant.actor)
    await table.gm.refusal("party gm assistant:true", "already-gm", user=table.gm.actor)
    await table.gm.press(dismissed, "Undo")
    await assistant.run("party lifespans")


async def test_assistants_carry_on_for_a_gm_who_is_forgotten_until_they_are(table, assistant):
    await table.gm.press(await table.gm.run("forget-me"), "forget")
    newcomer = table.join("Newcomer")
    await newcomer.run("character create name:Tor")
    assert "Tor" in (await assistant.press(await newcomer.attempt("party add"), "admit")).shown
    await assistant.press(await assistant.run("forget-me"), "forget")
    assert str(assistant.actor.id) not in str(await contents(table.database))


async def test_a_gm_of_both_moves_a_rider_with_his_pony_and_the_loot_stays(table, second):
    gm = table.gm
    await table.bob.run("party ride rider:Oswin mount:Bramble")
    await gm.run("loot add item:idol 2 lb 900 gp")
    await gm.press(await gm.run("loot haul"), "Apply")
    pile = (await gm.run("loot show")).shown
    before = (await gm.run("party show")).text
    moved = await gm.at(second).press(
        await gm.at(second).run("party add character:Oswin"), "move-here"
    )
    assert "**Oswin** on **Bramble**" in moved.shown
    assert "Oswin" not in (await gm.run("party show")).text
    assert_books_balance(await contents(table.database))
    assert not (await gm.at(second).press(moved, "undo")).refused
    assert (await gm.run("party show")).text == before
    assert (await gm.run("loot show")).shown == pile
    assert_books_balance(await contents(table.database))


@pytest.mark.parametrize("line", ["party remove character:Mira", "party disband"])
async def test_undo_gives_back_the_loot_that_a_member_carried(table, line):
    gm = table.gm
    await gm.run("party remove character:Oswin")
    await gm.run("party remove character:Bramble")
    await gm.run("loot add item:idol 2 lb 900 gp")
    await gm.press(await gm.run("loot haul"), "Apply")
    carried = (await table.ann.run("gear list")).shown
    left = await gm.run(line)
    assert (await table.ann.run("gear list")).shown != carried
    assert not (await gm.press(left, "undo")).refused
    assert (await table.ann.run("gear list")).shown == carried
    assert_books_balance(await contents(table.database))


async def test_a_player_moves_only_by_the_other_gms_leave(table, second):
    bob = table.bob.at(second)
    await table.ann.run("party ride rider:Mira mount:Bramble")
    await table.ann.at(second).refusal("party add character:Oswin", "owner-only")
    assert "on foot: Mira" in (await bob.run("party add character:Bramble")).shown
    asked = await bob.press(await bob.run("party add character:Oswin"), "move-here")
    assert "Oswin" in (await table.gm.run("party show")).shown
    admitted = await table.gm.at(second).press(asked, "admit")
    assert "Oswin" in admitted.shown
    assert "Bramble" not in admitted.shown  # Mira rides it
    listed = (await bob.run("party list")).shown
    assert "Lanterns" in listed
    assert "Torches" in listed
    assert "Torches" not in (await table.ann.run("party list")).shown


async def test_a_gm_of_one_party_alone_moves_nobody(table):
    other = table.guild.create_text_channel("other")
    await table.ann.at(other).run("party create name:Rivals")
    await table.ann.at(other).refusal("party add character:Oswin", "owner-only")
    await table.gm.at(other).refusal("party add character:Oswin", "owner-only")


async def test_five_riders_mount_in_one_command_and_fit_one_page(table):
    bob = table.bob
    await table.ann.run("party remove")
    for number in range(4):
        await bob.run(f"character create name:Rider {number}")
        await bob.run("party add")
        await bob.run(f"character create name:Horse {number} animal:light horse")
    riders = "Oswin, Rider 0, Rider 1, Rider 2 and Rider 3"
    await bob.refusal(f"party ride rider:{riders} mount:Bramble, Horse 0", "unpaired-riders")
    mounted = await bob.run(
        f"party ride rider:{riders} mount:Bramble, Horse 0, Horse 1, Horse 2, Horse 3"
    )
    shown = await bob.run("party show")
    assert "**Rider 3** on **Horse 3**" in shown.shown
    assert not shown.has("party")
    await bob.press(mounted, "undo")
    assert "Horse" not in (await bob.run("party show")).text
    await table.ann.run("character create name:Ash animal:pony")
    await bob.refusal("party ride rider:Oswin mount:Ash", "unknown-character")


async def test_a_move_tells_the_gap_in_dates_and_keeps_a_birthday_and_a_death(table, second):
    there = table.gm.at(second)
    await table.gm.run("time set date:1 Pharast 4710")
    await there.run("time set date:20 Pharast 4710")
    await table.ann.run("time birthday date:12 Rova")
    await table.gm.run("journey harm character:Mira amount:99 lethal:true")
    await table.gm.run("time pass duration:3 days")
    offer = await there.run("party add character:Mira")
    assert "16 days behind, at 4 Pharast 4710" in offer.shown
    await there.press(offer, "Move here")
    assert "3 days ago" in (await there.run("time show")).text
    await there.press(await there.run("journey heal character:Mira amount:1"), "Raise unharmed")
    assert "12 Rova 4710: Mira" in (await there.run("time show")).text
