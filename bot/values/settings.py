"""The language, units and house rules of one place."""

from dataclasses import dataclass

from rules import HouseRules

AUTOMATIC = "auto"


@dataclass(frozen=True)
class Settings:
    """What is in force in one place.

    None leaves `language` to each caller's Discord, and `metric` to the language.
    """

    language: str | None
    metric: bool | None
    house: HouseRules
