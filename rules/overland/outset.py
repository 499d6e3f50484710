"""When a new journey begins: now, or at the next dawn."""

from fractions import Fraction

from rules.core.errors import InputError
from rules.core.units import HOURS_PER_DAY, WALKING_DAY
from rules.overland.clock import DUSK, Position
from rules.parties.clock import Clock
from rules.parties.party import Party
from rules.parties.passing_time import pass_time


def hours_to_setting_out(clock: Clock) -> Fraction:
    """A party rests until dawn if it has had its day's travel, or the daylight is gone."""
    is_too_late = clock.marched >= 1 or clock.hours % HOURS_PER_DAY >= DUSK
    return clock.hours_to_dawn if is_too_late else Fraction(0)


def require_nothing_due_before_setting_out(clock: Clock) -> None:
    """It would be passed by. The refusal may name a secret, so it is for a GM."""
    dawn = clock.hours + hours_to_setting_out(clock)
    for moment, due in clock.due_between(clock.hours, dawn):
        if moment < dawn:
            raise InputError("due-before-dawn", name=due.name)


def ready_to_set_out(party: Party) -> Party:
    """A journey counts hunger and thirst afresh, so everyone has eaten and drunk, and can heal."""
    return pass_time(party, hours_to_setting_out(party.clock)).cared_for


def first_position(clock: Clock) -> Position:
    """Of a party that is ready. It has what is left of the day's travel, and would end by dusk."""
    since_dawn = clock.hours % HOURS_PER_DAY
    used = min(clock.marched, since_dawn / WALKING_DAY)  # the GM may have set the hour back
    return Position(clock=since_dawn, used=used).with_daylight_lost(WALKING_DAY)
