"""Pathfinder 1st edition between fights: pure functions over frozen values.

The names here are the public API, which docs/rules-api.md describes. Submodules may change.
"""

from rules.abilities import Ability, Scores
from rules.age import age_category, age_effects, roll_lifespan, roll_starting_age
from rules.alignment import alignment_steps, cleric_alignments, restricted_classes, roll_alignment
from rules.balancing import apply_transfers, balance
from rules.capacity import carrying_capacity
from rules.character import Character, new_character
from rules.chase import Chase, Runner, escape_chance, run_chase
from rules.condition import Condition, Marcher, Status
from rules.creature import Armor, Creature, Fatigue, Traits
from rules.dice import Roller, roll_formula
from rules.errors import InputError
from rules.gaits import movement
from rules.gear_changes import add_item, change_item, remove_item
from rules.item import Item, catalogue_item
from rules.journey import Journey, advance, heal_traveller, outlook, start_journey
from rules.load import assess_load, coin_weight, reduced_speed
from rules.march import day_odds, day_of, roll_march
from rules.party import Party, party_pace
from rules.planning import plan_journey
from rules.route import Leg
from rules.rulings import HouseRules, Ruling
from rules.terms import (
    AgeCategory,
    AgeGroup,
    Alignment,
    ArmorCategory,
    Load,
    Road,
    Sex,
    Size,
    Terrain,
)
from rules.trip import travel
from rules.vitals import roll_physique, roll_vitals

__all__ = [
    "Ability",
    "AgeCategory",
    "AgeGroup",
    "Alignment",
    "Armor",
    "ArmorCategory",
    "Character",
    "Chase",
    "Condition",
    "Creature",
    "Fatigue",
    "HouseRules",
    "InputError",
    "Item",
    "Journey",
    "Leg",
    "Load",
    "Marcher",
    "Party",
    "Road",
    "Roller",
    "Ruling",
    "Runner",
    "Scores",
    "Sex",
    "Size",
    "Status",
    "Terrain",
    "Traits",
    "add_item",
    "advance",
    "age_category",
    "age_effects",
    "alignment_steps",
    "apply_transfers",
    "assess_load",
    "balance",
    "carrying_capacity",
    "catalogue_item",
    "change_item",
    "cleric_alignments",
    "coin_weight",
    "day_odds",
    "day_of",
    "escape_chance",
    "heal_traveller",
    "movement",
    "new_character",
    "outlook",
    "party_pace",
    "plan_journey",
    "reduced_speed",
    "remove_item",
    "restricted_classes",
    "roll_alignment",
    "roll_formula",
    "roll_lifespan",
    "roll_march",
    "roll_physique",
    "roll_starting_age",
    "roll_vitals",
    "run_chase",
    "start_journey",
    "travel",
]
