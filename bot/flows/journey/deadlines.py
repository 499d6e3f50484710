"""A plan's deadline, from a date or from something that is due."""

from fractions import Fraction
from typing import NamedTuple

from bot.inputs.dues import due_called, due_meant, dues_like
from bot.inputs.times import names_an_hour, read_deadline
from rules import InputError
from rules.core.units import HOURS_PER_DAY
from rules.overland.clock import MIDNIGHT
from rules.parties.clock import Clock

_A_MINUTE = Fraction(1, 60)


class Deadline(NamedTuple):
    """A `day` of a plan, if it has any deadline, and the hours from that day's dawn."""

    day: int | None
    hour: Fraction | int = HOURS_PER_DAY


def _moment_meant(text: str, clock: Clock) -> Fraction:
    """Today's date will do though its dawn has gone, since a date counts whole."""
    try:
        return read_deadline(text, clock)
    except InputError as error:
        if error.key == "not-a-date":
            raise InputError("by-not-read", text=text, suggestions=dues_like(text, clock)) from None
        if error.key not in {"time-is-past", "past-or-next-year"}:
            raise
        dawn = clock.hours - clock.hours % HOURS_PER_DAY
        if read_deadline(text, clock.but(hours=dawn - _A_MINUTE)) != dawn:
            raise
        return dawn


def _names_a_due(text: str, moment: Fraction, clock: Clock) -> bool:
    """A journey stops at its very moment, even if that is a dawn."""
    meant = due_meant(text, clock)
    return meant is not None and meant.moment == moment


def read_by(text: str, clock: Clock, start: Fraction, *, is_gm: bool, private: bool) -> Deadline:
    """For a party that sets out at the moment `start`. A secret is no deadline in public."""
    called = due_called(text, clock)
    if is_gm and not private and called and called.due.secret:
        raise InputError("by-is-secret")
    known = clock if is_gm and private else clock.public
    moment = _moment_meant(text, known)
    is_exact = (
        moment % HOURS_PER_DAY or _names_a_due(text, moment, known) or names_an_hour(text, known)
    )
    days_before, hour = divmod(moment - (start - start % HOURS_PER_DAY), HOURS_PER_DAY)
    if days_before < 0 or (is_exact and moment <= start):
        raise InputError("by-too-soon")
    return Deadline(days_before + 1, hour if is_exact else MIDNIGHT)
