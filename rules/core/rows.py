"""The shapes of the catalogue's rows."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.core import limits
from rules.core.dice import Dice
from rules.core.enums import AgeCategory, AgeGroup, Alignment, ArmorCategory, Sex, Size
from rules.core.frozen import Exact, Frozen
from rules.core.modifiers import SAVES, Modifier, Target

_PEOPLE_TYPES = {"humanoid", "monstrous humanoid", "fey", "outsider", "undead"}


class Build(Frozen):
    """One sex's base height and weight, and the dice that add to them."""

    inches: int
    pounds: int
    dice: Dice
    pounds_per_point: int


class Ancestry(Frozen):
    """The figures of a race that go on mattering once a character is made, and so are saved."""

    slow_and_steady: bool = False
    adulthood: int
    middle: int
    old: int
    venerable: int
    lifespan_dice: Dice

    @property
    def age_thresholds(self) -> dict[AgeCategory, int]:
        """The first year of each category from adulthood on."""
        return {
            AgeCategory.ADULT: self.adulthood,
            AgeCategory.MIDDLE: self.middle,
            AgeCategory.OLD: self.old,
            AgeCategory.VENERABLE: self.venerable,
        }

    def category_at(self, years: int) -> AgeCategory:
        """The category of someone that old."""
        reached = [category for category, first in self.age_thresholds.items() if years >= first]
        return reached[-1] if reached else AgeCategory.YOUNG


class Race(Ancestry):
    """A race's whole row. `ages_revised` marks one whose ages a later printing changed."""

    size: Size
    speed: int
    ages_revised: bool = False
    starting_dice: dict[AgeGroup, Dice] = Field(min_length=len(AgeGroup))
    builds: dict[Sex, Build] = Field(min_length=1)

    @property
    def ancestry(self) -> Ancestry:
        """The part that a saved character carries."""
        return Ancestry(**self.model_dump(include=set(Ancestry.model_fields)))


class BonusFeat(Frozen):
    """A feat that a class gives `at` some level."""

    feat: Literal["endurance", "run"]
    at: int


class ClassFeatures(Frozen):
    """What a class does for a character.

    It has the fast movement or the armor training of the class that it `moves_as`.
    """

    good_saves: tuple[Target, ...] = Field(default=(), max_length=len(SAVES))
    moves_as: Literal["barbarian", "monk", "fighter"] | None = None
    feats: tuple[BonusFeat, ...] = Field(default=(), max_length=limits.LEVEL)


class ClassFigures(ClassFeatures):
    """The features of one class, as a saved character carries them."""

    character_class: str = Field(max_length=limits.NAME_LENGTH)


class CharacterClass(ClassFeatures):
    """A class's row. A hybrid has `parents` in place of an age group, and some have neither."""

    age_group: AgeGroup | None = None
    parents: tuple[str, ...] = ()
    npc: bool = False
    alignments: tuple[Alignment, ...] = tuple(Alignment)

    def figures(self, key: str) -> ClassFigures:
        """The part that a saved character carries."""
        features = {field: getattr(self, field) for field in ClassFeatures.model_fields}
        return ClassFigures(character_class=key, **features)


class ArmorRow(Frozen):
    """What armor or a shield has besides its row of gear.

    The figures of `finished` armor already count its material and workmanship.
    """

    category: ArmorCategory
    max_dex: int | None = None
    check_penalty: int
    finished: bool = False


class GearRow(Frozen):
    """An item's row. The heads of `items.csv` and `gear.toml` explain the fields."""

    kind: Literal["weapon", "container"] | None = None
    slot: str | None = None
    weight: Exact | None = None
    cost: Exact | None = None
    bundle: int = 1
    sizing: Literal["arms", "quarter"] | None = None
    feet: int | None = None
    pulled: bool = False
    team: int = 0
    holds: Exact | None = None
    weightless_inside: bool | None = None
    contents: dict[str, int] = Field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    grades: tuple[int, ...] = ()
    chosen: int = 0


class Growth(Frozen):
    """What an animal companion gains once, when its master reaches the level `at`."""

    at: int
    size: Size | None = None
    strength: int = 0
    dexterity: int = 0
    constitution: int = 0


def _bonuses_in(cell: object) -> object:
    """A table's cell has them as `fortitude+4 will-1`."""
    return dict(re.findall(r"([a-z-]+)([-+][0-9]+)", cell)) if isinstance(cell, str) else cell


def _score_in(cell: object) -> object:
    """A table's cell says `none` for a score that is lacking."""
    return None if cell == "none" else cell


class Animal(Frozen):
    """Any creature's row. `bonuses` are its printed totals, and a companion has a `growth`."""

    type: str = "animal"
    size: Size
    legs: int = 4
    speed: int
    fly: int = 0
    swim: int = 0
    strength: int
    dexterity: int
    constitution: Annotated[int | None, BeforeValidator(_score_in)]
    wisdom: int = 10
    hit_points: int = 1
    hit_dice: int = 1
    endurance: bool = False
    run: bool = False
    bonuses: Annotated[dict[Target, int], BeforeValidator(_bonuses_in)] = Field(
        default_factory=dict
    )
    growth: Growth | None = None
    modifiers: tuple[Modifier, ...] = ()

    @property
    def is_humanoid(self) -> bool:
        """Whether it goes about as people do: it wears armor, takes a seat, and is no mount."""
        return self.legs == 2 and self.type in _PEOPLE_TYPES


class EffectRow(Frozen):
    """A spell's or a condition's row. The head of `effects.toml` explains the fields."""

    brief: bool = False
    per: Literal["level", "point"] | None = None
    modifiers: tuple[Modifier, ...] = ()
    fatigue: int = 0
    holds: int = 0
