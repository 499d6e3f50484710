"""Each day's weather, and what it and the dark do to the pace."""

from fractions import Fraction

from rules.overland.day.stage import Stage, for_good
from rules.overland.day.state import DayState
from rules.overland.wilderness.weather import Weather, weather_after


def roll_the_weather(day: DayState) -> None:
    """Roll the new day's weather, and note a storm that is to halt the party."""
    yesterday = day.state(Weather)
    lasting = yesterday.next_day if yesterday else None
    today = lasting
    if day.wilds.climate:
        today = weather_after(yesterday, day.wilds.climate, day.wilds.season, day.rng)
    day.keep(Weather, today)
    if today and not today.pace_share and not lasting:
        day.note_event("storm")


def _share_for_weather(day: DayState) -> Fraction | int:
    weather = day.state(Weather)
    return weather.pace_share if weather and day.at.clock < weather.hours else 1


def share_for_visibility(day: DayState) -> Fraction | int:
    """What the weather or the night leaves of the coming hour's pace. They halve it only once."""
    by_weather = _share_for_weather(day)
    return min(by_weather, Fraction(1, 2)) if day.wilds.night else by_weather


WEATHER = Stage(
    share=share_for_visibility,
    dawn=roll_the_weather,
    rolls=True,
    by_the_hour=lambda day: _share_for_weather(day) != 1,
    days_alike=for_good,
)
