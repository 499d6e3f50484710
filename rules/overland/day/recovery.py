"""Resting, sleeping and waking."""

from rules.creatures.condition import RESTED, Cure, rest, sleep, treat, wake
from rules.overland.day.stage import Stage, for_good, never
from rules.overland.day.state import DayState


def rest_the_hour(day: DayState) -> None:
    """An hour without travel heals a little."""
    if day.move is not None:
        return
    for traveller, marcher in day.travellers.items():
        if day.condition_of(traveller) != RESTED:
            day.set_condition(traveller, rest(marcher, day.condition_of(traveller)))


def sleep_the_night(day: DayState) -> None:
    """Camp is shelter and a night's rest. Whoever has left the party is no longer followed."""
    if not day.conditions:
        return
    marchers = day.travellers
    for traveller, condition in list(day.conditions.items()):
        if traveller in marchers:
            day.set_condition(traveller, sleep(marchers[traveller], treat(condition, Cure.SHELTER)))
        else:
            day.set_condition(traveller, RESTED)


def wake_up(day: DayState) -> None:
    """Everyone has the free hour of hustling again."""
    day.change_conditions(wake)


RECOVERY = Stage(
    hour=rest_the_hour,
    camp=sleep_the_night,
    dawn=wake_up,
    by_the_hour=never,
    days_alike=for_good,
)
