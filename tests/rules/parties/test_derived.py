import copy
import gc
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from rules import (
    Character,
    Condition,
    Effect,
    Fatigue,
    HouseRules,
    Scores,
    Target,
    add_effect,
    add_item,
    catalogue_item,
)


def porter():
    gear = add_item((), catalogue_item("trail-rations", quantity=40))
    return Character(name="Oswin", gear=add_item(gear, catalogue_item("gp", quantity=500)))


def test_figures_are_worked_out_once_and_outlast_a_change_of_condition():
    sheet = porter()
    weight = sheet.derived.gear_weight()
    worn_out = sheet.with_condition(Condition(nonlethal=3, fatigue=Fatigue.FATIGUED))
    assert worn_out.condition.nonlethal == 3
    assert worn_out.derived.gear_weight() is weight


def test_each_house_rule_and_fatigue_has_its_own_figures():
    derived = porter().derived
    assert derived.gear_weight().borne == 50
    assert derived.gear_weight(HouseRules(coin_weight=False)).borne == 40
    assert derived.capacity(Fatigue.FRESH, HouseRules()).heavy == 100
    assert derived.capacity(Fatigue.FATIGUED, HouseRules()).heavy == 80
    assert derived.capacity(Fatigue.FATIGUED, HouseRules(fatigue_load=False)).heavy == 100


@pytest.mark.parametrize(
    "changed",
    [
        lambda sheet, **changes: sheet.but(**changes),
        lambda sheet, **changes: sheet.model_copy(update=changes),
        lambda sheet, **changes: sheet.model_copy(update=changes, deep=True),
    ],
)
def test_a_changed_sheet_gets_none_of_the_old_figures(changed):
    sheet = porter()
    assert (sheet.own_load().weight, sheet.own_load().capacity.heavy) == (50, 100)
    report = changed(sheet, gear=(), scores=Scores(strength=18)).own_load()
    assert (report.weight, report.capacity.heavy) == (0, 300)


def test_figures_are_no_part_of_the_value():
    used = porter()
    used.own_load()
    assert used == porter() == copy.deepcopy(used)
    assert hash(used) == hash(porter())
    assert used.model_dump_json() == porter().model_dump_json()
    assert b"Derived" not in pickle.dumps(used)
    assert pickle.loads(pickle.dumps(used)).own_load() == used.own_load()


def test_a_sheet_without_its_brief_effects_keeps_its_condition_and_is_not_weighed_again():
    sheet = add_effect(porter(), Effect.named("bulls-strength"))
    assert sheet.lasting.derived.total(Target.STRENGTH) == 10
    assert sheet.derived.total(Target.STRENGTH) == 14
    assert sheet.lasting.derived.gear_weight() is sheet.derived.gear_weight()
    assert sheet.with_condition(Condition(lethal=2)).lasting.condition.lethal == 2


def test_figures_are_freed_with_their_sheet_without_the_collector():
    sheet = porter()
    sheet.own_load()
    figures = weakref.ref(sheet.derived)
    gc.disable()
    try:
        del sheet
        assert figures() is None
    finally:
        gc.enable()


def test_threads_that_ask_at_once_get_the_same_answer():
    sheet = porter()
    with ThreadPoolExecutor(8) as threads:
        reports = list(threads.map(lambda _: sheet.own_load(), range(64)))
    assert {(report.weight, report.speed) for report in reports} == {(50, 20)}
