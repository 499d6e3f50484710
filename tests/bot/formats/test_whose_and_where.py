"""A sheet's gear is counted for its owner, in its place, and as often as the sheet says."""

import pytest

from bot.inputs.gear.lists import read_entries
from rules import BOOK
from tests.bot.formats.drafts import borne, doubted, draft

HEAD = "Ansa\nElf bard 4\nStr 13, Dex 15, Con 12\n"


@pytest.mark.parametrize(
    ("gear", "pounds"),
    [
        # Fifty coins weigh a pound, as a dagger does. A pouch or a sack weighs half of one.
        ("Gear: dagger\nPurse: 50 gp", 2),
        ("Gear: dagger\nBag: 50 gp", 2),
        ("所持品：ダガー\n【財布】\n金貨50枚", 2),
        ("### Bag\n- Dagger\n- 50 gp", 2),
        ("### Bag\n- Dagger\n- Sack", 1.5),
        ("Gear: dagger, purse (50 gp)", 2.5),
        ("Gear: dagger\nBelt pouch: 50 gp", 2.5),
        ("Weapons\nDagger\nSP\t700", 15),
        ("Gear: dagger\n\nMoney\tGP\tSP\tCP\nCarried\t50\t700\t0", 16),
        ("Gear: dagger\n\nMoney\tGP\tSP\tCP\n\t50\t700\t0", 16),
        (
            "Gear: dagger\n\n"
            "|Coins|GP|SP|\n|-|-|-|\n|Carried|50|700|\n|Bank|900|0|\n|Total|950|700|",
            16,
        ),
        ("Weapons: throwing axe +4 (1d6), 3 carried", 6),
        ("Weapons: throwing axe +4 (1d6) (3 carried)", 6),
        ("Ranged: throwing axe +4 (1d6), qty: 3\nGear: dagger", 7),
        ("Ranged: throwing axe +4 (1d6), 3 carried\nGear: throwing axe", 6),
        ("Ranged: longbow +4 (1d8), 20 carried\nGear: 20 arrows", 6),
        ("weapons:\n  - longbow\nhandy haversack:\n  - crowbar\n  - tent", 8),
        ("装备:\n①鳞甲\n②长剑\n③撬棍\n④背包", 41),
        ("装备:①长剑②撬棍③火把", 10),
        ("装备:1、长剑 2、撬棍 3、火把", 10),
        ("装備:\n(1)ダガー\n(2)かなてこ\n(3)毛布", 9),
        ("装备:长剑 1、撬棍 2、火把", 15),
        ("Familiar: cat\nGear: dagger\n\nOther gear: tent", 21),
    ],
)
def test_the_load_is_what_the_sheet_lists(gear, pounds):
    assert (borne(HEAD + gear), doubted(HEAD + gear)) == (pounds, [])


def test_a_count_after_a_bow_is_asked_about():
    attack = "longbow +4 (1d8), 20 carried"
    sheet = f"{HEAD}Weapons: {attack}"
    assert (borne(sheet), doubted(sheet)) == (3, [attack])


@pytest.mark.parametrize("label", ["Gear", "Equipment"])
def test_gear_under_a_companion_is_asked_about_if_its_owners_follows(label):
    sheet = f"{HEAD}Companion: Ash (wolf)\nGear: tent\n\n{label}: dagger"
    assert (borne(sheet), doubted(sheet)) == (1, ["tent"])
    assert draft(sheet).character.scores.strength == 13


@pytest.mark.parametrize(
    "total",
    ["Total is 36 lbs I think", "That comes to 35 lbs", "全部で35ポンドくらい", "一共大概35磅"],
)
def test_a_total_in_words_is_asked_about_and_not_added(total):
    sheet = f"{HEAD}Gear:\nScale mail\nCrowbar\n{total}"
    assert (borne(sheet), doubted(sheet)) == (35, [total])


@pytest.mark.parametrize("typed", ["rope, crowbar, total is 15 lbs", "かなてこ、毛布、合計8ポンド"])
def test_a_typed_total_is_reported_as_unused(typed):
    first, last = read_entries(typed, BOOK)
    assert (len(first.unused), len(last.unused), last.weight) == (0, 1, None)


@pytest.mark.parametrize("typed", ["①ダガー、②かなてこ、③毛布", "(1)ダガー (2)かなてこ (3)毛布"])
def test_the_numbers_of_a_typed_list_are_no_counts(typed):
    assert [entry.count for entry in read_entries(typed, BOOK)] == [None] * 3


@pytest.mark.parametrize("opening", ["キャラ名 Gord", "my guy is Gord, he's an elf bard"])
def test_the_words_that_lead_to_a_name_are_no_part_of_it(opening):
    assert draft(f"{opening}\nStr 13, Dex 15").character.name == "Gord"


def test_the_numbers_in_a_file_of_gear_are_no_counts():
    assert borne("【持ち物】\n①松明 5本\n②油 2パイント\n③ピトン 4本\n④毛布") == 12
