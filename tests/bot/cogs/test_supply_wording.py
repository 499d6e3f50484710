"""What a journey's steps say of hunger, thirst and supplies."""

from bot.cards.journey_steps import step_summary
from bot.cards.wilds import amounts_line
from bot.locales.words import words_in
from rules import Condition, Journey, heal_traveller
from rules.creatures.condition import Cause, Harm
from tests.support.people import party_of, someone


async def test_healing_names_the_cure_that_it_cannot_replace(words):
    parched = Condition(nonlethal=13, untreated=(Harm(Cause.THIRST, 13),))
    party = party_of(someone(hit_points=20)).with_conditions({0: parched})
    _, step = heal_traveller(Journey(route=()), party, 0, 5)
    summary = step_summary(words, step)
    assert words("step-uncured-thirst", n=13) in summary
    assert words("step-nothing-healed") not in summary


def test_one_ration_is_singular():
    said = [amounts_line(words_in("en"), {"rations": count}) for count in (1, 2)]
    assert said == ["1 ration", "2 rations"]
