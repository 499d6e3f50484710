"""Each day's weather, and what it and the dark do to the pace."""

from fractions import Fraction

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


def share_for_visibility(day: DayState) -> Fraction | int:
    """What the weather or the night leaves of the coming hour's pace. They halve it only once."""
    weather = day.state(Weather)
    by_weather = weather.pace_share if weather and day.at.clock < weather.hours else 1
    return min(by_weather, Fraction(1, 2)) if day.wilds.night else by_weather
