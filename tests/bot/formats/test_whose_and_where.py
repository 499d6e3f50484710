"""A sheet's gear is counted for its owner, in its place, and as often as the sheet says."""

import pytest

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
