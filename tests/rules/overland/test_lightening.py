"""Many days as one step, which counts supplies down, against days that each weigh all the gear."""

from fractions import Fraction
from random import Random

from rules import (
    Condition,
    Effect,
    Fatigue,
    HouseRules,
    Item,
    Party,
    add_effect,
    advance,
    after_step,
    catalogue_item,
    outlook,
    travel_on,
)
from tests.support.people import someone
from tests.support.scripted import Always
from tests.support.wilds import on

CONTAINERS = [
    None,
    Item(name="Sack"),
    Item(name="Half bag", lightens=Fraction(1, 2)),
    Item(name="Magic bag", lightens=Fraction(1)),
    Item(name="Frame", lightens_by=Fraction(30)),
    Item(name="Handcart", weight=Fraction(150), pulled=True),
]


def laden(rng, **sheet):
    container = rng.choice(CONTAINERS)
    gear = [container.but(line=1)] if container else []
    gear.append(Item(line=9, name="Stone", weight=Fraction(rng.randint(0, 40))))
    for line, key in enumerate(("water", "trail-rations", "water", "feed"), 2):
        quantity = rng.randint(3, 6) if key == "water" else 8
        inside = rng.choice([1, 1, None]) if container else None
        gear.append(catalogue_item(key).but(line=line, quantity=quantity, inside=inside))
    character = someone(hit_points=400, **sheet).but(gear=tuple(gear))
    if rng.random() < 0.2:
        character = add_effect(character, Effect.named("ant-haul").but(hours_left=50))
    return character.with_condition(Condition(fatigue=rng.choice(list(Fatigue))))


def test_a_step_of_days_goes_as_far_as_days_that_each_hand_the_party_its_meals(full):
    paces_changed = 0
    for seed in range(600 if full else 40):
        rng = Random(seed)
        members = [laden(rng, strength=rng.randint(15, 21), body_weight=100) for _ in range(2)]
        members.append(laden(rng, animal="heavy-horse"))
        party = Party(dict(enumerate(members)), rng.choice([{}, {0: 2}]))
        house = HouseRules(exhaustion=rng.random() < 0.3)
        start = on(rng.choice(["900 desert", "900 desert light horse"]), supplies=True)
        if outlook(start, party, house).halt:
            continue
        gone, step = travel_on(start, party, Always(max), house)
        gone, fed = after_step(gone, party, step)
        pressed = start
        for _ in step.days:
            pressed, day = advance(pressed, party, "day", Always(max), house)
            pressed, party = after_step(pressed, party, day)
        assert (gone, fed.members) == (pressed, party.members), seed
        paces_changed += len({day.end.miles - day.start.miles for day in step.days[1:]}) > 1
    assert paces_changed > 5  # or the cases would prove little
