"""What hustling and a forced march cost."""

from dataclasses import replace

from rules.overland.day.stage import Stage, for_good, never
from rules.overland.day.state import DayState
from rules.overland.march import travel_hour


def bear_the_hour(day: DayState) -> None:
    """Each who went by their own legs takes the hour's check and damage, if it has any."""
    if day.move is None:
        return
    hour = day.move.hour
    # All that an ordinary hour does is to break a rest.
    if not hour.is_hard and not any(condition.rested for condition in day.conditions.values()):
        return
    for member, marcher in day.road.marchers(day.move).items():
        result = travel_hour(marcher, day.condition_of(member), hour, day.rng, day.house)
        day.set_condition(member, result.after)
        if result.dc is not None or result.hustle_damage:
            day.strain[member] = result


def tire_the_walkers(day: DayState) -> None:
    """The hour's fatigue without its damage, so that an estimate goes on past any collapse."""
    move = day.move
    if move is None or not move.hour.is_hard:
        return
    if all(day.route[leg].transport for leg in move.land_legs):
        return
    for member in day.party.walkers:
        before = day.condition_of(member)
        after = travel_hour(day.party.marcher(member), before, move.hour, day.rng, day.house).after
        day.set_condition(member, replace(before, hustled=after.hustled, fatigue=after.fatigue))


# For estimates, whose dice are the best.
SURE_FATIGUE = Stage(hour=tire_the_walkers, by_the_hour=never, days_alike=for_good)
# Plans run it too, with the best dice, since fatigue that no roll avoids slows the party.
EXERTION = Stage(hour=bear_the_hour, by_the_hour=never, days_alike=for_good)
