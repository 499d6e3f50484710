import json

import pytest

from bot.formats.draft import Draft
from bot.store.migrations import documents_0002
from bot.store.migrations.documents_0003 import sheets
from rules import BOOK, Character, Condition, Effect, GearRow, Modifier, Target, Term, remove_effect
from rules.parties.homebrew import Homebrew
from tests.support.stored import read_whole, released_rows


def stored_sheets():
    first = [
        documents_0002.character(json.loads(row["sheet"]))
        for row in released_rows("0001")["characters"]
    ]
    return first + [json.loads(row["sheet"]) for row in released_rows("0002")["characters"]]


def converted(**fields):
    return read_whole(Character, sheets.character(documents_0002.character({"name": "A"}) | fields))


@pytest.mark.parametrize("old", stored_sheets(), ids=lambda old: old["name"])
def test_a_released_sheet_keeps_all_that_it_had(old):
    new = sheets.character(old)
    sheet = read_whole(Character, new)
    assert sheet.condition == Condition()
    assert sheet.last_line == max([0, *(line["line"] for line in old["gear"])])
    assert [item.line for item in sheet.gear] == [line["line"] for line in old["gear"]]
    sources = [effect["source"] for effect in old["effects"]]
    if old["traits"]["ant_haul"]:
        sources.append(["effect", "ant-haul"])
    assert [list(effect.source) for effect in sheet.effects] == sources
    assert new["traits"] == old["traits"] | {"ant_haul": False, "acclimated": False}
    assert all(new[field] == old[field] for field in old.keys() - {"gear", "effects", "traits"})


def test_every_class_gets_the_figures_that_a_new_sheet_would():
    for key in BOOK.classes:
        made = Character(name="A").edited(character_class=key)
        assert converted(character_class=key).class_figures == made.class_figures, key


def test_each_of_several_classes_counts_and_one_of_the_tables_own_gives_nothing():
    others = [
        {"character_class": "ranger", "levels": 3},
        {"character_class": "bloodrager", "levels": 1},
    ]
    sheet = converted(character_class="Warlock", other_classes=others, level=7)
    report = sheet.own_load()
    assert report.speed == 40
    assert sheet.marcher().endurance
    assert sheet.bonus_on(Target.FORTITUDE, report).total == 1 + 3 + 2


def test_every_animal_gets_the_modifiers_that_a_new_one_would():
    for key in BOOK.animals:
        assert converted(animal=key).modifiers == BOOK.modifiers_of(Term("animal", key)), key


@pytest.mark.parametrize("others", [0, 20])
def test_the_trait_of_ant_haul_becomes_the_effect(others):
    traits = documents_0002.character({"traits": {"ant_haul": True}})["traits"]
    plain = {"number": None, "brief": False, "modifiers": [], "fatigue": 0}
    effects = [{"source": ["custom", str(number)], **plain} for number in range(others)]
    sheet = converted(traits=traits, effects=effects)
    assert sheet.effects[others:] == (Effect.named("ant-haul"),)
    assert sheet.own_load().capacity.heavy == 300
    assert remove_effect(sheet, Term("effect", "ant-haul")).own_load().capacity.heavy == 100


def test_released_homebrew_keeps_every_entry():
    (row,) = released_rows("0002")["homebrew"]
    old = json.loads(row["entries"])
    new = read_whole(Homebrew, sheets.homebrew(old))
    assert [entry.name for entry in new.entries] == [entry["name"] for entry in old["entries"]]


def test_a_tables_own_item_and_creature_keep_their_figures():
    bonus = {"amount": "2", "bonus_type": "luck", "source": None, "target": "strength"}
    modifier = bonus | {"lost_to": None, "grants": False, "at_most_doubles": False}
    item = GearRow(weight=1).model_dump(mode="json") | {"modifiers": [modifier]}
    pony = BOOK.animals["pony"].but(intelligence=None, charisma=10)
    creature = pony.model_dump(mode="json", exclude={"modifiers", "intelligence", "charisma"})
    empty = dict.fromkeys(("race", "item", "armor", "creature"))
    entries = [
        empty | {"name": "Charm", "item": item},
        empty | {"name": "Nag", "creature": creature},
    ]
    ours = read_whole(Homebrew, sheets.homebrew({"entries": entries})).catalogue()
    assert ours.gear["Charm"].modifiers == (
        Modifier(target="strength", amount=2, bonus_type="luck"),
    )
    assert ours.animals["Nag"] == pony


@pytest.mark.parametrize("version", ["0001", "0002"])
def test_a_released_draft_opens(version):
    actions = [json.loads(row["payload"]) for row in released_rows(version)["pending"]]
    waiting = [action for action in actions if "draft" in action]
    assert waiting
    for action in waiting:
        old = (documents_0002.waiting_action(action) if version == "0001" else action)["draft"]
        draft = Draft.model_validate(sheets.draft(old | {"animals": [old]}))
        assert draft.character.name == old["character"]["name"]
        assert draft.animals[0].character == draft.character
        assert len(draft.character.gear) == len(old["character"]["gear"]) > 0
        assert not draft.has_condition
