"""The order of a day. A new rule of the road is a function, listed in `DAY_STAGES`."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from rules.overland.day.encounters import check_for_an_encounter, meet_in_camp, meet_on_the_road
from rules.overland.day.exertion import bear_the_hour
from rules.overland.day.exploration import explore_the_hour, leave_the_hex
from rules.overland.day.exposure import bear_the_weather, reset_save_count
from rules.overland.day.meals import share_for_foraging, take_meals
from rules.overland.day.navigation import find_the_way, reset_hours_lost
from rules.overland.day.recovery import rest_the_hour, sleep_the_night, wake_up
from rules.overland.day.state import DayState
from rules.overland.day.weather import roll_the_weather, share_for_visibility

Stage: TypeAlias = Callable[[DayState], None]


@dataclass(frozen=True)
class Stages:
    """What happens after each `hour` of travel or rest, in `camp`, and at the `dawn` after it.

    Each of `shares` says what it leaves of the coming hour's pace.
    """

    dawn: tuple[Stage, ...]
    hour: tuple[Stage, ...]
    camp: tuple[Stage, ...]
    shares: tuple[Callable[[DayState], Fraction | int], ...] = ()


DAY_STAGES = Stages(
    dawn=(wake_up, leave_the_hex, roll_the_weather, check_for_an_encounter),
    hour=(
        find_the_way,
        bear_the_hour,
        bear_the_weather,
        rest_the_hour,
        explore_the_hour,
        meet_on_the_road,
    ),
    camp=(meet_in_camp, take_meals, reset_save_count, reset_hours_lost, sleep_the_night),
    shares=(share_for_visibility, share_for_foraging),
)
