"""Sheets in plain text or Markdown, of the many shapes that people write."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.formats.readers import read_drafts
from bot.formats.readers.text.description import Description
from rules import InputError, Target, assess_load, effective
from rules.gear.packing import weigh
from tests.bot.formats.drafts import draft
from tests.bot.formats.files import MARKDOWN

SCORES = "Str 14, Dex 12, Con 13, Int 10, Wis 10, Cha 8"


def gear(text):
    return [item.key or item.name for item in draft(text).character.gear]


SHAPES = {
    "labels": "Name: Oda\nRace: Elf    Class: Ranger    Level: 3\nStrength: 14 (+2)\n"
    "Dexterity: 12 (+1)\nMax HP: 25\nHer gear is always wet.\n\nEquipment:\nRope (10 lb)\n"
    "Dagger\nTotal weight: 11 lb\n\nBackground:\nBorn at sea, she hates it.",
    "forum": "[b]Oda[/b]\nFemale Elf Ranger 3\n[b]hp[/b] 25 (3d10+3)\n--------\n"
    f"[b]Abilities[/b] {SCORES}\n[b]Combat Gear[/b] dagger; [b]Normal Gear[/b] rope",
    "pdf": f"Oda CR 2 XP 600 Elf ranger 3 N Medium humanoid (elf)hp 25 (3d10+3)STATISTICS {SCORES} "
    "Languages ElvenGear rope, dagger",
    "narrow page": f"Oda CR 2\nElf ranger 3\nhp 25\n{SCORES}\nOther Gear hemp\nrope,\ndagger\n"
    "Oda grew up on the coast.",
    "broken label": f"OdaCR 2\nElf ranger 3\nhp 25\n{SCORES}\nCombat Gear dagger; Other Gear\n"
    "hemp\nrope\nRewards: give each\nplayer 129 gp.",
    "weights first": f"Character Sheet: Oda\nElf Ranger 3\nHP 25\n{SCORES}\nOda's Equipment:\n\n"
    "10 lb\tRope\n1 lb\tDagger\n_____\n11 lb\tTotal",
    "columns": "Oda\nLevel 3 Elf Ranger\nHP 25\nSTR DEX CON\n14 12 13\n\nINVENTORY\n"
    "Item        Qty   Weight\nHemp rope   1     10\nDagger      1     1\n\nNOTES\nOwes 5 gp",
    "a score a line": "Oda, elf ranger 3\n\nSTR 14 +2\nDEX 12 +1\n\nHit points 25\n\n"
    "== Gear ==\n\n* rope\n\n* dagger\n\n== Story ==\nShe left home.",
    "tables": "| Name | Race | Class | Level | HP |\n|-|-|-|-|-|\n"
    "| Oda | Elf | Ranger | 3 | 25 |\n\n"
    "| | Str | Dex |\n|-|-|-|\n| Mod | +2 | +1 |\n| Score | 14 | 12 |\n\n"
    "**Inventory**\n\n| Qty | Description | Cost |\n|-|-|-|\n| 1 | Rope | 1 gp |\n"
    "| 1 | Dagger | 2 gp |",
    "front matter": "---\nname: Oda\nrace: elf\nclass: ranger\nlevel: 3\nhp: 25\n"
    "str: 14\ndex: 12\n---\n"
    "## 🎒 Equipment\n1. [[Rope]]\n2. **Dagger** - her mother's",
    "weapons apart": f"Name: Oda\nElf Ranger 3\nHP: 25\n{SCORES}\nWeapons:\nDagger +5 (1d4+2)\n\n"
    "Gear:\nrope\ndagger\n\nFeats:\nDodge",
    "slots": f"# Oda\n3rd-level elf ranger\n\nHP 25\n{SCORES}\n## Items\nBelt: dagger\nBack: rope",
    "html": f"<b>Oda</b> CR 2<br>Elf ranger 3<br><b>hp</b> 25<br>{SCORES}<br>"
    "<b>Gear</b> rope, dagger",
    "japanese block": "Oda　脅威度2\nエルフのレンジャー3\nhp 25（3d10＋3）\n"
    "【筋】14、【敏】12、【耐】13\n戦闘用装備　ダガー；その他の装備　ロープ",
    "japanese sheet": "名前：Oda\n種族：エルフ\nクラス：レンジャー3レベル\nHP：25\n"
    "筋力：14\n敏捷力：12\n"
    "【所持品】\n・ロープ\n・ダガー\n【設定】\n海辺の生まれ。",
    "chinese block": "Oda CR2\n精灵 3级游侠\n生命值：25（3d10+3）\n"
    "属性：力量14，敏捷12，体质13\n装备：麻绳，匕首",
    "traditional": "姓名：Oda\n種族：精靈\n職業：遊俠\n等級：3\n生命值：25\n"
    "力量：14\n敏捷：12\n裝備：\n麻繩\n匕首",
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("shape", SHAPES)
def test_one_character_in_many_shapes(shape, line_end):
    text = SHAPES[shape].replace("\n", line_end)
    ours = draft(text).character
    assert (ours.name, ours.race, ours.class_levels) == ("Oda", "elf", {"ranger": 3})
    assert (ours.scores.strength, ours.scores.dexterity, ours.hit_points) == (14, 12, 25)
    assert (sorted(gear(text)), ours.body_weight) == (["dagger", "hemp-rope"], None)


def test_markdown_with_containers_and_a_companion():
    oda, companion = (one.character for one in read_drafts(MARKDOWN))
    assert (oda.class_levels, oda.scores.strength, oda.hit_points) == (
        {"ranger": 3, "rogue": 1},
        14,
        31,
    )
    assert [(item.key, item.inside) for item in oda.gear] == [
        *(("chain-shirt", None), ("backpack", None), ("hemp-rope", 2), ("torch", 2), ("gp", None))
    ]
    assert companion.scores.strength == 13


@pytest.mark.parametrize("joint", ["\n", " "])
@pytest.mark.parametrize(
    "name",
    [
        "boots of speed",
        "Boots of Speed",
        "belt of giant strength +2",
        "Climbing Gear",
        "Book of Feats",
    ],
)
def test_a_label_within_a_name_is_no_label(name, joint):
    assert gear(f"Oda{joint}{SCORES}{joint}Gear rope, {name}, tent")[::2] == ["hemp-rope", "tent"]


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("human cleric of the Sun 4/fighter 3", {"cleric": 4, "fighter": 3}),
        ("elf wizard 5/loremaster 2", {"wizard": 5, "loremaster": 2}),
        ("Fighter (Archer) 3, Rogue 2", {"Fighter": 3, "Rogue": 2}),
        ("White Mage Arcanist, lvl 8", {"Arcanist": 8}),
        ("Paladin (6)", {"Paladin": 6}),
        ("3级战士/2级游荡者", {"战士": 3, "游荡者": 2}),
    ],
)
def test_classes(text, levels):
    assert Description(text).levels == levels


def test_a_listed_item_may_start_like_a_label():
    listed = "- Spellbook\n- Notes on the cult\n- Treasure map\n- Rope"
    assert len(gear(f"Oda\n{SCORES}\nGear:\n{listed}")) == 4


def test_hit_dice_beyond_the_classes_count():
    ours = draft(f"Grub CR 5\nOgre fighter 2\nhp 50 (6 HD; 4d8+2d10+18)\n{SCORES}")
    assert (ours.character.level, ours.character.all_traits.fighter) == (6, 2)
    assert "assumed-hit-dice" in ours.remarks


@pytest.mark.parametrize("joint", ["\n", " "])
def test_a_raging_block_comes_in_calm(joint):
    lines = [
        "Ull CR 2\nHuman barbarian 3\nhp 37 (3d12+12)\nFort +7, Ref +2, Will +4\nSpeed 40 ft.",
        "Base Statistics When not raging, Ull's statistics are\nAC 17, touch 13; hp 31; Fort +5",
        "; Str 16, Con 14; Climb +6\nStatistics\nStr 20, Dex 13, Con 18, Int 8, Wis 12, Cha 10",
    ]
    ours = draft("\n".join(lines).replace("\n", joint))
    calm = ours.character
    assert (calm.scores.strength, calm.scores.dexterity, calm.scores.constitution) == (16, 13, 14)
    assert (calm.hit_points, calm.speed, calm.bonuses[0].total) == (31, 30, 5)
    assert "assumed-no-rage" in ours.remarks


@pytest.mark.parametrize(
    ("printed", "speeds"),
    [
        ("swim 40 ft.", (0, 0, 40)),
        ("fly 60 ft. (perfect)", (0, 60, 0)),
        ("20 ft., climb 10 ft., fly 50 ft.", (20, 50, 0)),
    ],
)
def test_ways_of_moving(printed, speeds):
    ours = draft(f"Thing\nSpeed {printed}\n{SCORES}").character
    assert (ours.speed, ours.fly_speed, ours.swim_speed) == speeds


def test_worn_items_count_once():
    items = "belt of giant strength +2, boots of striding and springing, cloak of resistance +2"
    ours = draft(
        f"Oda\nFort +6\nSpeed 40 ft.\n{SCORES}\nSkills Acrobatics +9\nGear {items}"
    ).character
    report = assess_load(ours.creature())
    assert (effective(ours.creature(), Target.STRENGTH).total, report.speed) == (14, 40)
    assert [ours.bonus_on(one, report).total for one in (Target.FORTITUDE, Target.ACROBATICS)] == [
        6,
        9,
    ]


def test_a_mount_takes_its_tack():
    ours = draft(f"Oda\n{SCORES}\nGear dagger, light horse, riding saddle, leather barding, wagon")
    (horse,) = (one.character for one in ours.animals)
    assert weigh(ours.character.gear).borne == 1
    assert (horse.animal, weigh(horse.gear).borne) == ("light-horse", 25 + 30)


def test_stated_totals_are_kept_to_set_beside_ours():
    loads = "Light load: 58 lb\nMedium load: 59-116 lb\nHeavy load: 117-175 lb"
    totals = draft(f"Oda\n{SCORES}\nGear:\nrope\nTotal: 12 lb\n{loads}").totals
    assert (totals.weight, totals.limits) == (12, (58, 116, 175))


def test_a_block_from_the_fifth_edition_is_refused():
    with pytest.raises(InputError, match="other-game"):
        draft("Orc\nSpeed 30 ft.\nSTR DEX CON\n16 (+3) 12 (+1) 16 (+3)\nChallenge 1/2 (100 XP)")


PIECES = st.tuples(
    st.sampled_from(["", "2 ", "0 ", "boots of ", "Fine ", "a long and rambling tale " * 3]),
    st.sampled_from(["", " speed", " Gear", " level", " (3 lb)", " (1,5 lb)", " x4", " weight"]),
)


@given(st.lists(PIECES, min_size=1, max_size=8), st.sampled_from([", ", "\n", "\n- ", "\n\n"]))
def test_each_piece_of_gear_is_an_item_or_is_named(pieces, joint):
    marks = [f"zq{letter}" for letter in "abcdefgh"[: len(pieces)]]
    texts = [f"{before}{mark}{after}" for mark, (before, after) in zip(marks, pieces, strict=True)]
    ours = draft(f"# Oda\n{SCORES}\n## Gear\n{joint.join(texts)}")
    said = [item.name for item in ours.character.gear]
    said += [text for key, one in ours.remarks.items() if "skipped" in key for text in one.first]
    assert all(mark in " ".join(said) for mark in marks)
