import pytest

from rules import (
    BOOK,
    Armor,
    Character,
    CharacterClass,
    ClassLevels,
    Creature,
    GearRow,
    Label,
    Load,
    Modifier,
    Target,
    Term,
    Traits,
    add_item,
    catalogue_item,
    effective,
    movement,
    remove_effect,
)

ANT_HAUL = Term("effect", "ant-haul")
OURS = BOOK.including(
    classes={
        "outrider": CharacterClass(good_saves=["reflex"], moves_as="barbarian"),
        "bulwark": CharacterClass(moves_as="fighter", feats=[{"feat": "run", "at": 4}]),
        "monk": CharacterClass(good_saves=["will"]),
    }
)


def made(*gear, catalogue=BOOK, **fields):
    held = ()
    for item in gear:
        held = add_item(held, item)
    sheet = Character(name="Orla", gear=held).edited(catalogue=catalogue, **fields)
    return Character.model_validate_json(sheet.model_dump_json())


def saves(sheet):
    checks = (Target.FORTITUDE, Target.REFLEX, Target.WILL)
    return [sheet.bonus_on(check, sheet.own_load()).total for check in checks]


def test_a_class_of_another_catalogue_gives_its_own_saves_and_speed():
    outrider = made(catalogue=OURS, character_class="outrider", level=6)
    assert saves(outrider) == [2, 5, 2]
    assert outrider.own_load().speed == 40


def test_a_catalogue_that_rewrites_a_class_of_the_book_is_followed():
    ours = made(catalogue=OURS, character_class="monk", level=6)
    assert (saves(ours), ours.own_load().speed) == ([2, 2, 5], 30)
    printed = made(character_class="monk", level=6)
    assert (saves(printed), printed.own_load().speed) == ([5, 5, 5], 50)


@pytest.mark.parametrize(
    ("level", "speed", "check_penalty", "run"),
    [(2, 20, -6, 3), (3, 20, -5, 3), (4, 20, -5, 4), (7, 30, -4, 4), (15, 30, -2, 4)],
)
def test_a_carried_class_grows_with_its_level_without_its_catalogue(
    level, speed, check_penalty, run
):
    plate = catalogue_item("full-plate").but(worn=True)
    novice = made(plate, catalogue=OURS, character_class="bulwark", strength=18)
    hindered = novice.edited(level=level).own_load().encumbrance
    assert hindered.speed == speed
    assert hindered.penalties.check_penalty == check_penalty
    assert hindered.run == run


def test_levels_of_classes_that_move_alike_add_up_but_fast_movement_counts_once():
    def speed(main, other):
        others = (ClassLevels(character_class=other, levels=2),)
        return made(character_class=main, other_classes=others, level=4).own_load().speed

    assert speed("monk", "unchained-monk") == 40
    assert speed("barbarian", "bloodrager") == 40


def test_a_new_class_takes_the_old_ones_figures_away():
    changed = made(character_class="barbarian").edited(character_class=Label("Warlock"))
    assert changed.class_figures == ()
    assert (saves(changed), changed.own_load().speed) == ([0, 0, 0], 30)


def test_modifiers_alone_do_what_the_traits_do():
    targets = (Target.ARMOR_TRAINING, Target.RUN_MULTIPLE, Target.STEADY)
    modifiers = tuple(Modifier(target=target, amount=1) for target in targets)
    traits = Traits(fighter=3, run=True, slow_and_steady=True)
    armor = Armor.named("chainmail")
    for creature in (
        Creature(armor=armor, modifiers=modifiers),
        Creature(armor=armor, traits=traits),
    ):
        assert movement(creature).encumbrance.penalties.check_penalty == -4
        laden = movement(creature, Load.MEDIUM).encumbrance
        assert (laden.speed, laden.run) == (30, 5)


@pytest.mark.parametrize(
    "sheet",
    [
        Character(name="Orla", traits=Traits(ant_haul=True, fleet=1)),
        Character(name="Orla").edited(traits=Traits(ant_haul=True, fleet=1)),
        Character(name="Orla", traits=Traits(ant_haul=True)).but(
            traits=Traits(ant_haul=True, fleet=1)
        ),
    ],
)
def test_ant_haul_is_one_effect_however_it_came_in(sheet):
    assert [effect.source for effect in sheet.effects] == [ANT_HAUL]
    assert sheet.traits == Traits(fleet=1)
    assert sheet.own_load().capacity.heavy == 300
    assert remove_effect(sheet, ANT_HAUL).own_load().capacity.heavy == 100


@pytest.mark.parametrize(
    ("place", "bonus"),
    [({}, 2), ({"worn": True}, 2), ({"inside": 1}, 2), ({"carried": False}, 0)],
)
def test_a_compass_counts_wherever_it_is_at_hand(place, bonus):
    sheet = made(catalogue_item("backpack"), catalogue_item("compass").but(**place))
    assert sheet.derived.total(Target.NAVIGATION) == bonus


def test_what_lies_in_a_pack_that_is_left_behind_does_not_count():
    pack = catalogue_item("backpack").but(carried=False)
    assert made(pack, catalogue_item("compass").but(inside=1)).derived.total(Target.NAVIGATION) == 0


def test_an_item_that_is_only_carried_gives_only_what_it_gives_while_carried():
    modifiers = [
        Modifier(target="will", amount=1, while_carried=True),
        Modifier(target="strength", amount=2),
    ]
    ours = BOOK.including(gear={"charm": GearRow(weight=0, modifiers=modifiers)})
    charm = catalogue_item("charm", catalogue=ours)
    for item, strength in ((charm, 10), (charm.but(worn=True), 12)):
        sheet = made(item)
        assert saves(sheet) == [0, 0, 1]
        assert effective(sheet.creature(), Target.STRENGTH).total == strength


def test_furs_add_to_an_outfit_but_not_to_a_beasts_own_coat():
    furs = catalogue_item("furs")
    outfit = catalogue_item("cold-weather-outfit")
    assert made(furs, outfit).derived.total(Target.SAVES_AGAINST_COLD) == 7
    assert made(furs, animal="pony").derived.total(Target.SAVES_AGAINST_COLD) == 2
    assert made(animal="pony").derived.total(Target.SAVES_AGAINST_COLD) == 2
    assert not made(furs, animal="pony").derived.wears(Target.WARMLY_DRESSED)
    assert made(furs.but(worn=True)).derived.wears(Target.WARMLY_DRESSED)


def test_what_a_kind_of_animal_gives_goes_with_that_kind():
    camel = made(animal="camel")
    assert camel.derived.total(Target.ENDURES_HEAT) > 0
    assert camel.edited(animal="pony").derived.total(Target.ENDURES_HEAT) == 0
    assert camel.edited(race="human").derived.total(Target.ENDURES_HEAT) == 0
