"""What time does to a party: on the road, in camp and between journeys."""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from math import floor

from rules.core import limits
from rules.core.errors import InputError, require_range
from rules.core.units import HOURS_PER_DAY
from rules.creatures.condition import RESTED, convalesce, rest
from rules.creatures.effects import GENTLE_REPOSE
from rules.parties.active_effects import (
    cast_again,
    effect_on,
    end_effect,
    run_out,
    will_be_cast_again,
)
from rules.parties.calendars import LONGEST_MONTH, MOST_MONTHS
from rules.parties.character import Character
from rules.parties.clock import Clock
from rules.parties.party import MemberId, Party

_LONGEST_YEAR = MOST_MONTHS * LONGEST_MONTH * HOURS_PER_DAY


def _marks_between(start: Fraction, end: Fraction, every: int) -> int:
    """Healing comes at fixed marks, so it is the same however the time is divided."""
    return end // every - start // every


@dataclass
class _Passage:
    """One stretch of time, as each member lives through it in turn.

    It changes `sheets`, and the hours for which each body has been `preserved`.
    """

    party: Party
    until: Fraction
    resting: bool
    bed_rest: bool
    sheets: dict[MemberId, Character]
    preserved: dict[MemberId, Fraction]

    @property
    def clock(self) -> Clock:
        return self.party.clock

    @cached_property
    def _mornings(self) -> set[Fraction]:
        """Daily effects make every day alike, so they are cast only at the first and last dawn."""
        first = self.clock.hours + (self.clock.hours_to_dawn or HOURS_PER_DAY)
        last = self.until - self.until % HOURS_PER_DAY
        return {first, last} if first <= last else set()

    def _next_stop(self, member: MemberId, now: Fraction) -> Fraction:
        sheet = self.sheets[member]
        stops = [self.until]
        if (hours := sheet.hours_to_an_ending) is not None:
            stops.append(now + hours)
        if sheet.daily:
            stops += [dawn for dawn in self._mornings if dawn > now]
        return min(stops)

    def _days_in_bed(self, start: Fraction, end: Fraction) -> int:
        if not self.bed_rest:
            return 0
        abed_since = self.clock.hours - self.clock.hours_in_bed
        return _marks_between(start - abed_since, end - abed_since, HOURS_PER_DAY)

    def _heal(self, member: MemberId, start: Fraction, end: Fraction) -> None:
        """A full day in bed heals as much again as a night does."""
        sheet = self.sheets[member]
        damage = [effect.source for effect in sheet.effects if effect.heals]
        if (sheet.condition == RESTED and not damage) or sheet.is_dead:
            return
        nights = _marks_between(start, end, HOURS_PER_DAY)
        days_in_bed = self._days_in_bed(start, end)
        is_a_night_lost = bool(nights) and sheet.condition.roused
        if sheet.condition != RESTED:
            marcher = self.party.marcher(member)
            condition = sheet.condition
            if days_in_bed and condition.lethal:
                condition = rest(marcher, condition, 0, days_in_bed)
            if self.resting and (hours := floor(end) - floor(start)):
                condition = convalesce(marcher, condition, hours, nights)
            if is_a_night_lost:
                condition = replace(condition, roused=False)
            self.sheets[member] = sheet.with_condition(condition)
        if points := nights - is_a_night_lost + days_in_bed:
            for source in damage:
                self.sheets |= end_effect(self.sheets, member, source, points)

    def _run_effects_down(self, member: MemberId, hours: Fraction) -> None:
        for effect in self.sheets[member].effects:
            if effect.hours_left is not None and effect.hours_left <= hours:
                self.sheets |= run_out(self.sheets, member, effect.source)
        self.sheets[member] = self.sheets[member].with_effects_run_down(hours)

    def _cast_again(self, member: MemberId, dawn: Fraction) -> None:
        """One that lasts a day never lapses, so it stands for the castings that are skipped."""
        skipped = max(self._mornings) - dawn
        for daily in self.sheets[member].daily:
            effect = daily
            if skipped and daily.hours_left and daily.hours_left >= HOURS_PER_DAY:
                effect = daily.model_copy(update={"hours_left": daily.hours_left + skipped})
            if will_be_cast_again(self.sheets[member], daily.source):
                with suppress(InputError):  # one sheet's want of room must not stop the clock
                    self.sheets |= cast_again(self.sheets, member, effect)

    def live(self, member: MemberId) -> Fraction:
        """Take a member to its end. Returns when they died, or else that end."""
        now = alive_until = self.clock.hours
        while now < self.until:
            stop = self._next_stop(member, now)
            if not self.sheets[member].is_dead:
                alive_until = stop
            elif effect_on(self.sheets[member], GENTLE_REPOSE):
                self.preserved[member] = self.preserved.get(member, 0) + stop - now
            self._heal(member, now, stop)
            self._run_effects_down(member, stop - now)
            if stop in self._mornings:
                self._cast_again(member, stop)
            now = stop
        return alive_until


def _is_untouched_by_time(sheet: Character) -> bool:
    return not (sheet.effects or sheet.daily) and sheet.condition == RESTED


def pass_time(
    party: Party, hours: Fraction | int, *, resting: bool = True, bed_rest: bool = False
) -> Party:
    """The party so many hours later: its clock moved, its effects run down, the living older.

    While `resting` it has food, water and shelter, and heals. On a journey the day's stages say
    who rests and who eats. Either way, each dawn brings the daily effects and heals ability damage,
    and `bed_rest` adds its healing. Nothing that falls due stops it.
    """
    require_range("hours", hours, 0, limits.YEARS * _LONGEST_YEAR)
    if not hours:
        return party
    clock = party.clock
    until = clock.hours + hours
    passage = _Passage(party, until, resting, bed_rest, dict(party.members), dict(clock.preserved))
    sheets = passage.sheets
    birthdays_by = cache(clock.birthdays_by)  # most members share theirs
    birthdays = {}
    deaths = {}
    for member, sheet in party.members.items():
        alive_until = until if _is_untouched_by_time(sheet) else passage.live(member)
        if sheets[member].is_dead:
            deaths[member] = clock.deaths.get(member, alive_until)
        birthday = birthdays[member] = clock.next_birthday(member)
        if birthday <= until:
            _, birthdays[member] = birthdays_by(birthday, until)
            if years := birthdays_by(birthday, alive_until)[0]:
                sheets[member] = sheets[member].aged(years)
    in_bed = (clock.hours_in_bed + hours) % HOURS_PER_DAY if bed_rest else Fraction(0)
    is_same_day = clock.marched and not _marks_between(clock.hours, until, HOURS_PER_DAY)
    later = clock.model_copy(
        update={
            "hours": until,
            "birthdays": birthdays,
            "hours_in_bed": in_bed,
            "deaths": deaths,
            "preserved": {key: kept for key, kept in passage.preserved.items() if key in deaths},
            "marched": clock.marched if is_same_day else Fraction(0),
        }
    )
    changed = {key: sheet for key, sheet in sheets.items() if sheet is not party.members[key]}
    return (party.including(changed) if changed else party).with_clock(later)


def without_effects_ending_by(party: Party, moment: Fraction) -> Party:
    """With those gone and its clock unmoved, which leaves every other sheet and effect as it is."""
    hours = moment - party.clock.hours
    sheets = dict(party.members)
    for member, sheet in party.members.items():
        for effect in sheet.effects:
            if effect.hours_left is not None and effect.hours_left <= hours:
                sheets |= run_out(sheets, member, effect.source)
    return party.including(sheets)
