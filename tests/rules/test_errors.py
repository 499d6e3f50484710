"""A caller's mistake raises `InputError`, and never some other error or a wrong answer."""

import pytest

import rules
from rules import Chase, Creature, InputError, Leg, Party, Runner
from tests.support.people import party_of, someone
from tests.support.scripted import Always

ONE, DICE = (Runner(0),), Always(min)
PARTY = party_of(someone("backpack"))
GEAR, JOURNEY = PARTY.members[0].gear, rules.start_journey((Leg(miles=9),), PARTY)

MISTAKES = {
    "item-not-held": {
        "remove": lambda: rules.remove_item(GEAR, 9),
        "change": lambda: rules.change_item(GEAR, 9, worn=True),
        "pack": lambda: rules.change_item(GEAR, 1, inside=9),
    },
    "not-a-member": {
        "heal": lambda: rules.heal_traveller(JOURNEY, PARTY, 9, 1),
        "mount": lambda: Party(PARTY.members, {0: 9}),
        "rider": lambda: Party(PARTY.members, {9: 0}),
        "transfer": lambda: rules.apply_transfers(PARTY, [rules.Transfer(0, 9, GEAR[0], 1, 1)]),
    },
    "out-of-range": {
        "fugitive": lambda: rules.escape_chance(Chase("long", ONE, ONE), 1),
        "die": lambda: rules.run_chase(Chase("long", ONE, ONE), DICE, {0: 21}),
        "speed": lambda: Runner(0, speed=-5),
        "deadline": lambda: rules.plan_journey([Leg(miles=9)], deadline=0),
    },
    "unknown-name": {
        "action": lambda: rules.advance(JOURNEY, PARTY, "fly", DICE),
        "chase": lambda: Chase("obstacle", ONE, ONE),
        "older": lambda: rules.roll_vitals("elf", DICE, older="ancient"),
        "sex": lambda: rules.roll_physique("elf", "other", DICE),
        "load": lambda: rules.movement(Creature(), "crushing"),
        "size": lambda: Creature(size="vast"),
        "alignment": lambda: rules.alignment_steps("LG", "XX"),
    },
}


@pytest.mark.parametrize(
    ("cause", "mistake"), [(cause, name) for cause in MISTAKES for name in MISTAKES[cause]]
)
def test_it_is_refused(cause, mistake):
    with pytest.raises(InputError, match=cause):
        MISTAKES[cause][mistake]()
