import pickle

import pytest

from rules import BOOK, Character, InputError, Item, age_category, new_character, party_pace
from rules.parties.creation import require_known_keys
from tests.support.people import party_of
from tests.support.scripted import Always

OURS = BOOK.including(races={"stonekin": BOOK.races["dwarf"].but(middle=200, old=220)})


def test_a_row_belongs_to_its_catalogue_alone():
    assert age_category("stonekin", 199, OURS) == "adult"
    with pytest.raises(InputError, match="unknown-name"):
        age_category("stonekin", 199)


def test_a_saved_character_needs_no_catalogue():
    made = new_character("Orla", Always(min), catalogue=OURS, race="stonekin", age=199)
    saved = Character.model_validate_json(made.model_dump_json())
    laden = saved.but(gear=(Item(key="millstone", weight=90),))
    assert party_pace(party_of(laden)).speed == 20  # Slow and Steady, under a heavy load
    assert (saved.aged(1).age_category, saved.aged(1).scores.strength) == ("middle", 9)


@pytest.mark.parametrize("field", ["race", "animal", "character_class"])
def test_keys_are_checked_on_input(field):
    with pytest.raises(InputError, match="unknown-name"):
        Character(name="Orla").edited(**{field: "nonesuch"})
    with pytest.raises(InputError, match="unknown-name"):
        require_known_keys(Character(name="Orla", **{field: "nonesuch"}), BOOK)


def test_a_key_brings_its_figures_only_where_a_sheet_is_edited():
    assert Character(name="Orla", race="dwarf").ancestry is None
    elf = Character(name="Orla").edited(race="elf")
    assert not elf.all_traits.slow_and_steady
    assert elf.edited(race="dwarf").all_traits.slow_and_steady


def test_a_catalogue_reaches_the_worker():
    assert pickle.loads(pickle.dumps(BOOK)) is BOOK
    assert pickle.loads(pickle.dumps(OURS)).races["stonekin"].middle == 200
