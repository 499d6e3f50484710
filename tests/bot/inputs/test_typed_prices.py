"""What typed things are worth. The figures are the books', or summed from their tables."""

from fractions import Fraction

import pytest

from bot import locales
from bot.inputs.gear.items import read_items
from bot.inputs.gear.spells import spell_in
from rules import BOOK, Size
from rules.gear.price_tables import ABILITIES, MATERIALS, SORTS, SPELLS, VARIANTS
from rules.gear.prices import price

PRICES = """
potion of cure moderate wounds = 300
potion of lesser restoration = 300
potion of lesser restoration (CL 1) = 50
potion of cure light wounds (CL 5) = 250
potion of resist energy (fire) = 300
oil of bless weapon = 50
potion of good hope = 1050
scroll of light = 12.5
scroll of fireball = 375
scroll of cure light wounds and bless = 50
scroll of purify food and drink and raise dead = 6137.5
scroll (fireball, haste, shield) = 775
scroll of fireball & haste (CL 7) = 1050
火球术和加速术卷轴 = 750
ファイアーボールとヘイストの巻物 = 750
scroll of raise dead = 6125
scroll of cure light wounds, mass = 1125
scroll of true resurrection = 28825
wand of hold monster = 30000
2.5 lb of saffron = 37.5
potion of barkskin +2 = 300
potion of barkskin +3 = 600
potion of shield of faith +4 = 600
scroll of hold person = 150
arcane scroll of hold person = 375
scroll of hold person (bard) = 200
wizard scroll of animate dead = 725
scroll of fireball (sorcerer) = 450
arcane lock scroll = 175
divine scroll of divine favor = 25
wand of magic missile (5th) = 3750
秘術のホールド・パースンの巻物 = 375
wand of stoneskin = 33500
wand of cure light wounds with 12 charges = 180
wand of CLW (12) = 180
wand of cure light wounds 12 = 180
wand of magic missile (CL 5th; 3 charges left) = 225
mithral full plate = 10500
mithral heavy shield = 1020
adamantine greatsword = 3050
+1 adamantine battleaxe = 5010
darkwood heavy shield = 257
full plate (dragonhide) = 3300
silver dagger = 22
silver longsword = 105
1 silver arrow = 2.05
1 +1 arrow = 46.05
+1 cold iron longsword = 4330
+1 flaming longsword = 8315
+1 ghost touch longsword = 8315
+1 ghost touch full plate = 17650
+1 glamered chain shirt = 3950
mwk quarterstaff = 600
+1/+1 quarterstaff = 4600
spiked full plate = 1550
broken longsword = 11.25
large greatsword = 100
chain shirt barding = 400
composite longbow (+2 Str) = 300
+1 composite shortbow (Str +2) = 2525
belt of giant strength +4 = 16000
silk rope (100 ft.) = 20
extend metamagic rod = 11000
lesser extend metamagic rod = 3000
pearl of power (2nd) = 4000
necklace of fireballs (type IV) = 5400
drow poison = 75
キュア・ライト・ウーンズのワンド（残り12チャージ） = 180
スクロール・オヴ・ファイアーボール = 375
+1冷たい鉄製ロングソード = 4330
コンポジット・ロングボウ（筋力+2） = 300
治疗轻伤魔杖（剩余12次） = 180
治疗轻伤药水（施法者等级5） = 250
护盾术卷轴 = 25
秘银全身甲 = 10500
"""


def price_of(typed):
    listed = read_items(typed, Size.MEDIUM)
    assert not listed.unread
    (item,) = listed.items
    assert item.worth is None
    return price(item)


@pytest.mark.parametrize("line", PRICES.strip().splitlines())
def test_full_prices(line):
    typed, gold = line.split(" = ")
    each = price_of(typed)
    assert (each.gold, each.is_floor) == (Fraction(gold), False)


@pytest.mark.parametrize(
    ("typed", "gold"),
    [
        ("+1 ironwood breastplate", 1350),
        ("+1 zorbing longsword", 2315),
        ("flaming longsword", 15),
        ("pearl of power", 1000),
        ("scroll of fireball (empowered)", 375),
        ("potion of aid +4", 300),
    ],
)
def test_what_is_partly_unknown_is_worth_at_least_the_rest(typed, gold):
    each = price_of(typed)
    assert (each.gold, each.is_floor) == (gold, True)


@pytest.mark.parametrize(
    ("typed", "breach"),
    [
        ("wand of fireball (CL 3)", "caster-level"),
        ("potion of raise dead", "spell-level"),
        ("+5 vorpal speed longsword", "bonus"),
        ("wand of fly (60 charges)", "charges"),
        ("mithral leather armor", "material"),
    ],
)
def test_what_the_book_would_not_make_is_priced_with_a_warning(typed, breach):
    assert [doubt.key for doubt in read_items(typed, Size.MEDIUM).doubts] == [f"breach-{breach}"]


@pytest.mark.parametrize(
    ("typed", "prices"),
    [
        ("+1 longsword, +1 bane (undead) longbow", [2315, 8375]),
        ("buckler, +1 fortification (heavy) full plate", [5, 37650]),
        ("shortbow, +1 spell resistance (13) chain shirt", [30, 9250]),
        ("匕首，+1破敌（不死生物）长弓", [2, 8375]),
    ],
)
def test_a_bracket_within_a_name_parts_no_list(typed, prices):
    assert [price(item).gold for item in read_items(typed, Size.MEDIUM).items] == prices


def test_an_unknown_spell_has_no_price():
    assert price_of("potion of zorbing") is None


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_spell_is_found_by_its_name(language):
    for key in SPELLS:
        assert spell_in(f"scroll of {locales.names_of(language, 'spell', key)[0]}") == key


def test_the_tables_speak_only_of_what_has_a_row_and_a_name():
    assert {*VARIANTS}.union(*SORTS.values()) <= BOOK.gear.keys()
    english = locales.names(locales.ENGLISH)
    assert {*ABILITIES, *MATERIALS} <= {*english["special"], *english["material"], "mithral"}


@pytest.mark.parametrize(
    "thing",
    [
        "longsword",
        "full plate",
        "20 arrows",
        "backpack",
        "10 lb of saffron",
        "potion of fly",
        "wand of fly (12 charges)",
        "pearl of power (2nd)",
        "dusty rose prism ioun stone",
        "bag of holding (type II)",
        "ring of protection +2",
        "spellbook",
    ],
)
@pytest.mark.parametrize(
    "form", ["{} (zorbed)", "{} (in zorb)", "{} (1d6 zorb)", "{} (50%)", "zorbed {}", "{}（呪い）"]
)
def test_a_word_that_is_not_understood_leaves_no_exact_price(thing, form):
    listed = read_items(form.format(thing), Size.MEDIUM)
    prices = [price(item) for item in listed.items]
    assert all(each is None or each.is_floor for each in prices)
    assert listed.unread or listed.doubts or prices == [None]


@pytest.mark.parametrize(
    ("text", "count", "gold"),
    [
        ("longsword (spare, in backpack)", 1, 15),
        ("breastplate (+6 AC, +3 max Dex, 25%)", 1, 200),
        ("potion of fly (in backpack)", 1, 750),
        ("wand of fireball, 12 charges used", 1, 8550),
        ("wand of fireball (empty)", 1, 0),
        ("healer's kit (3 used)", 1, 35),
        ("ring of the ram (10 charges)", 1, 1720),
        ("pearl of power (2nd) broken", 1, 3000),
        ("+2 composite longbow Str +4", 1, 8800),
        ("composite longbow +2 Str", 1, 300),
        ("composite longbow str 16", 1, 400),
        ("精制品复合长弓 +2力量", 1, 600),
        ("施法者等级5的治疗轻伤药水", 1, 250),
        ("残り7回のスリープのワンド", 1, 105),
        ("还剩10次的治疗轻伤魔杖", 1, 150),
        ("7-charge wand of sleep", 1, 105),
        ("50gpの翡翠が3個", 3, 150),
        ("ポーション（キュア・ライト）3本", 3, 150),
        ("2 wands of fly (5 charges used)", 2, 20250),
        ("黑珍珠两颗各值500金", 2, 1000),
        ("两捆箭", 40, 2),
        ("a bundle of 20 arrows", 20, 1),
        ("2 opals, 250 gp each", 2, 500),
        ("100gpのガーネット5個", 5, 500),
        ("贡茶两箱 每箱20磅 每箱5金", 2, 10),
    ],
)
def test_words_that_are_understood_leave_an_exact_price(text, count, gold):
    listed = read_items(text, Size.MEDIUM)
    (item,) = listed.items
    each = price(item)
    assert (item.quantity, each.gold * count, each.is_floor) == (count, gold, False)
    assert not (listed.doubts or listed.unread)


@pytest.mark.parametrize(
    "note",
    [
        "half charged",
        "2d10 charges",
        "12 charges) (5 used",
        "60 used",
        "seven charges left",
        "剩七发",
    ],
)
def test_a_wand_whose_charges_are_in_doubt_is_refused(note):
    listed = read_items(f"wand of fly ({note})", Size.MEDIUM)
    assert [entry.error.key for entry in listed.unread] == ["charges-unread"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("+1 longsword (+2)", "part-unpriced"),
        ("huge tent", "part-unpriced"),
        ("三袋金币", "part-unused"),
        ("3x (longsword, chain shirt)", "part-unused"),
        ("rope 100", "part-unused"),
        ("三袋盐", "part-unused"),
        ("长剑和匕首各两把", "count-for-one"),
        ("2 each of torch, dagger", "count-for-one"),
        ("an emerald, 1000 gp", "coins-not-worth"),
    ],
)
def test_what_has_another_reading_is_remarked_on(text, doubt):
    assert [error.key for error in read_items(text, Size.MEDIUM).doubts] == [doubt]


def test_a_making_that_only_some_have_is_refused():
    listed = read_items("3 longswords (1 masterwork)", Size.MEDIUM)
    assert [entry.error.key for entry in listed.unread] == ["two-kinds"]
