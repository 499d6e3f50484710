"""Each reply says all that changed, and only what happened."""

import re
from fractions import Fraction

import pytest

from bot.locales.words import words_in


@pytest.mark.usefixtures("company")
class TestVehicles:
    async def test_a_cart_takes_in_the_rider_and_is_weighed_apart(self, table):
        await table.ann.run("party ride rider:Mira mount:Bramble")
        added = await table.bob.run("gear add item:cart character:Bramble")
        assert "133 lb → 0 lb" in added.answer
        assert "pulls 0 lb → 333 lb" in added.answer
        assert "Cart now carries Mira." in added.shown
        removed = await table.bob.run("gear remove item:cart character:Bramble")
        assert "Bramble now carries Mira." in removed.shown

    async def test_with_no_animals_it_is_left_standing(self, table):
        await table.bob.run("character create name:Thistle animal:pony")
        await table.bob.run("party add character:Thistle")
        await table.bob.run("gear add item:cart character:Bramble")
        await table.bob.run("party hitch vehicle:cart animals:Bramble, Thistle")
        await table.ann.run("party ride rider:Mira mount:cart")
        left = await table.bob.run("party hitch vehicle:cart animals:none")
        for line in ("left standing", "No longer carried: Mira", "No longer pulling: Thistle"):
            assert line in left.shown
        assert "pulls" not in left.text.lower()
        assert "not carried" in (await table.bob.run("gear list character:Bramble")).shown

    async def test_a_mount_that_leaves_puts_its_rider_down(self, table):
        await table.ann.run("party ride rider:Mira mount:Bramble")
        left = await table.bob.run("party remove character:Bramble")
        assert "No longer carried: Mira" in left.shown
        assert "24 miles → **16 miles**" in left.shown


@pytest.mark.usefixtures("company")
class TestGear:
    @pytest.mark.parametrize("holder", ["Bramble", "Spare"])
    async def test_a_disk_ends_wherever_it_is(self, table, holder):
        await table.ann.run("character create name:Spare animal:mule")
        await table.ann.run("effect add effect:floating disk 3")
        await table.ann.run("gear add item:idol 60 lb container:floating disk")
        await table.ann.run(f"gear give item:floating disk to:{holder}")
        ended = await table.ann.run("effect remove effect:floating disk")
        assert (
            f"{holder}: Floating disk is gone · set down, and no longer carried: idol"
            in ended.shown
        )
        gear = await table.ann.run(f"gear list character:{holder}")
        assert "disk" not in gear.shown
        assert "idol · 60 lb · not carried" in gear.shown
        await table.ann.press(ended, "undo")
        assert "disk" in (await table.ann.run(f"gear list character:{holder}")).shown

    async def test_what_is_given_or_taken_is_put_on_as_if_added(self, table):
        await table.ann.run("gear add item:belt of giant strength +2")
        given = await table.ann.run("gear give item:belt of giant strength to:Oswin")
        assert "Str 16 → **18**" in given.shown
        await table.gm.run(
            "loot add item:minotaur belt, cloak of resistance +1, horseshoes of speed"
        )
        second = await table.bob.run("loot take item:minotaur belt")
        assert "Not worn, so doing nothing: Minotaur belt" in second.shown
        packed = await table.bob.run("loot take item:cloak of resistance character:Bramble")
        assert "worn" not in packed.shown
        shod = await table.bob.run("loot take item:horseshoes of speed character:Bramble")
        assert "speed 70 ft" in shod.answer

    async def test_a_change_has_undo_and_what_changes_nothing_says_so(self, table):
        await table.ann.run("gear coins amount:+5 gp")
        emptied = await table.ann.run("gear coins amount:=0")
        assert emptied.labels == ["Undo"]
        for line in ("gear coins amount:=0", "character edit strength:8", "party ride rider:Mira"):
            again = await table.ann.run(line)
            assert (again.labels, "Nothing has changed" in again.shown) == ([], True), line
        elsewhere = table.gm.at(table.guild.create_text_channel("other"))
        assert (await elsewhere.run("party move party:Lanterns")).labels == ["Undo"]

    async def test_limits_are_shown_only_when_they_change(self, table):
        assert "26 / 53 / 80" not in (await table.ann.run("gear add item:rope")).shown
        assert "33 / 66 / 100" in (await table.ann.run("gear add item:minotaur belt")).shown

    async def test_gear_goes_to_the_character_in_this_channels_party(self, table):
        other = table.guild.create_text_channel("other")
        await table.bob.at(other).run("party create name:Others")
        await table.bob.run("character create name:Tam race:human")
        await table.bob.at(other).run("party add")
        assert (await table.bob.run("gear add item:rope")).answer.startswith("Oswin")
        assert (await table.bob.at(other).run("gear add item:rope")).answer.startswith("Tam")

    async def test_a_split_for_one(self, table):
        await table.gm.run("loot add item:4212 gp")
        split = await table.gm.run("loot split among:Oswin")
        assert (split.title, split.answer) == ("Coins all to one", "**4,212 gp · 84.2 lb**")


@pytest.mark.usefixtures("company")
class TestSheets:
    async def test_inborn_traits_stay_and_any_that_go_are_named(self, table):
        fleet = await table.bob.run("character edit character:Bramble traits:fleet")
        assert "Now has: Fleet" in fleet.shown
        assert "No longer has" not in fleet.text
        assert "Fleet · Run · Endurance" in fleet.text
        wolf = await table.bob.run("character edit character:Bramble animal:wolf")
        assert "No longer has: Fleet, Run, Endurance" in wolf.shown
        assert "Cha 4 → **6**" in wolf.text

    async def test_an_edit_gives_before_and_after(self, table):
        edited = await table.ann.run("character edit strength:10 hp:15")
        for change in ("Str 8 → **10**", "hp 12 → **15**", "16 miles → **24 miles**"):
            assert change in edited.text

    async def test_move_is_for_the_active_character_unless_figures_are_typed(self, table):
        await table.ann.run("effect add effect:haste")
        own = await table.ann.run("move")
        assert "Mira" in own.title
        assert "Walk **40 ft**" in own.answer
        assert "16 miles a day" in own.text
        unladen = await table.bob.run("move character:Mira load:light")
        assert "Walk **60 ft**" in unladen.answer
        for anyone in (table.gm.run("move"), table.ann.run("move race:human")):
            assert "Walk **30 ft**" in (await anyone).answer
        await table.in_dm(table.ann).refusal("move character:Mira", "server-only")

    async def test_ability_damage(self, table):
        hurt = await table.bob.run("effect add effect:constitution damage 4")
        assert "most hp 20 → **18**" in hurt.answer
        assert "**18** (20) hp" in (await table.bob.run("character show")).shown
        felled = await table.bob.run("effect add effect:wisdom damage 10")
        assert "**unconscious**" in felled.answer
        halted = await table.gm.run("party show")
        assert halted.answer == "**Cannot move** · stopped by Oswin"
        assert "/effect remove" in halted.shown
        killed = await table.bob.run("effect add effect:constitution damage 10")
        assert "**dead**" in killed.answer
        assert "dead" in (await table.bob.run("effect remove effect:constitution damage")).answer

    async def test_a_cord_of_stubborn_resolve_turns_fatigue_into_damage(self, table):
        await table.bob.run("gear add item:cord of stubborn resolve")
        tired = await table.bob.run("effect add effect:fatigued")
        assert re.search(r"[1-6] nonlethal.* in place of being fatigued", tired.answer)
        assert "until removed" not in tired.shown
        assert "Fatigued" not in (await table.bob.run("effect list")).shown
        spent = await table.bob.run("effect add effect:exhausted")
        assert re.search(r"[1-6] nonlethal.* in place of being exhausted", spent.answer)
        assert "Oswin: Fatigued" in (await table.bob.run("effect list")).shown
        marched = await table.bob.run("march hours:16 constitution:Oswin")
        assert "**failed**: 2d6 =" in marched.text

    async def test_barding_that_grounds_a_mount_says_so(self, table):
        await table.bob.run("character create name:Sky animal:griffon")
        barded = await table.bob.run("gear add item:chainmail barding character:Sky")
        assert "Cannot fly in medium or heavy barding" in barded.shown


async def test_nobody_sets_the_pace_of_a_party_of_one(table):
    await table.gm.run("party create name:Solo")
    await table.gm.run("character create name:Ada")
    assert (await table.gm.run("party add")).answer == "**24 miles a day**"


async def test_a_level_for_a_plain_animal_points_to_its_companion(table, words):
    plain = await table.gm.run("character create name:Fang animal:wolf level:7")
    (companion,) = re.findall("`.+?:(.+?)`", plain.shown)
    grown = await table.gm.run("character edit character:Fang level:7", animal=companion)
    assert words.name("size", "large") in grown.shown
    assert "⚠" not in grown.shown


async def test_a_bare_height_or_weight_from_one_who_reads_metric(table):
    await table.manager.run("settings set metric:true")
    tall = await table.gm.run("character create name:Ada race:human height:180 body-weight:70")
    assert "(180 cm)" in tall.shown
    assert "For kilograms, write 70 kg" in tall.shown
    asked = await table.gm.refusal("character edit height:90", "which-height")
    assert "90 cm or 90 in" in asked.answer
    await table.gm.refusal("character edit height:1.8", "which-height")


@pytest.mark.parametrize(
    ("like", "figures"),
    [
        ("belt of giant strength", ("Str +2", "4,000 gp")),
        ("belt of giant strength +4", ("Str +4", "16,000 gp")),
        ("belt of physical might +2 (Str, Con)", ("Str +2 enhancement · Con +2", "10,000 gp")),
        ("mithral breastplate", ("15 lb", "Light armor", "+5", "−1")),
    ],
)
async def test_homebrew_is_like_the_thing_as_it_was_typed(table, like, figures):
    entry = await table.manager.run("homebrew item name:Heirloom", like=like)
    assert [figure for figure in figures if figure not in entry.shown] == []
    await table.gm.run("character create name:Ada")
    added = await table.gm.run("gear add item:Heirloom")
    if "Str" in figures[0]:
        assert f"Str 10 → **1{figures[0][5]}**" in added.shown


async def test_an_ability_that_labels_a_score_is_no_name_and_namesakes_are_numbered(table):
    labelled = await table.gm.run("chase short quarry:Dex 16 pursuer:Guard Dex 12")
    assert labelled.title == "Short chase · +3 chased by Guard +1"
    alike = await table.gm.run("chase long quarry:Orc Con 14 pursuer:Orc +1")
    assert alike.title == "Long chase · Orc (1) +2 chased by Orc (2) +1"


@pytest.mark.usefixtures("company")
async def test_the_line_above_a_chases_buttons_names_the_runner(table, words):
    card = await table.gm.run("chase start quarry:Thief +3 pursuer:Oswin start:long")
    assert card.embed.footer.text.endswith(words("track-turn-buttons", name="Oswin"))
    assert words("track-positions", n=14) in card.fields


@pytest.mark.parametrize(
    ("pounds", "shown"),
    [("84.24", "84.2"), ("33.02", "33.02"), ("15.25", "15.25"), ("0.02", "0.02")],
)
def test_hundredths_of_a_pound_are_shown_only_where_they_matter(pounds, shown):
    assert words_in("en").pounds(Fraction(pounds)) == f"{shown} lb"


_STARTS_A_BLOCK = re.compile(r"^\s*(?:\d+\.|[-+*>]|#{1,3}|-#|>>>) ", re.MULTILINE)


@pytest.mark.parametrize("name", ["1. Tor", "- x", "# x", "> x", "-# x", "12.", "-"])
async def test_a_name_stays_text(table, name):
    await table.gm.run("party create", name=name)
    replies = [
        await table.gm.run("character create race:elf hp:9", name=name),
        await table.gm.run("party add"),
        await table.gm.run("gear add weight:3", item=f"{name} box"),
        await table.gm.run("effect add bonuses:str +2", effect=name),
    ]
    for line in (
        "party show",
        "party supplies",
        "party age years:1",
        "effect list",
        "character use",
        "march hours:12 constitution:party",
        "chase short quarry:party pursuer:+1",
        "chase start quarry:party pursuer:+1",
        "journey start route:30",
    ):
        replies.append(await table.gm.run(line))
    assert [reply for reply in replies if _STARTS_A_BLOCK.search(reply.text)] == []
