"""Hunger and thirst. Their checks are made at camp, for the day that has gone."""

from collections.abc import Collection

from rules.core.dice import D6
from rules.core.units import HOURS_PER_DAY
from rules.creatures.condition import Cause, Cure, hurt, treat
from rules.overland.day.state import DayState
from rules.overland.march import march_bonus
from rules.overland.wilderness.wilds import EventKind, Larder
from rules.parties.party import MemberId

FIRST_DC = 10
DAYS_WITHOUT_FOOD = 3


def larder_of(day: DayState) -> Larder:
    """What the gear does not show of the party's supplies."""
    return day.state(Larder) or Larder()


def _check(day: DayState, member: MemberId, cause: Cause, earlier_checks: int) -> None:
    marcher = day.party.marcher(member)
    dc = FIRST_DC + earlier_checks
    die = day.d20()
    bonus = march_bonus(marcher)
    if die + bonus < dc:
        damage = day.rng.randint(1, D6.sides)
        day.set_condition(member, hurt(marcher, day.condition_of(member), damage, day.house, cause))
        kind: EventKind = "hunger" if cause == Cause.HUNGER else "thirst"
        day.note_event(kind, member, die=die, bonus=bonus, dc=dc, amount=damage)


def _days_without(
    day: DayState, before: dict[MemberId, int], without: Collection[MemberId], cure: Cure
) -> dict[MemberId, int]:
    """One more for those who went without. The others have had their cure."""
    for member in day.conditions.keys() - without:
        if day.conditions[member].untreated:
            day.set_condition(member, treat(day.conditions[member], cure))
    return {member: before.get(member, 0) + 1 for member in day.party.members if member in without}


def feed_everyone(day: DayState) -> None:
    """Where supplies are not counted, nobody lacks them."""
    day.change_conditions(lambda condition: treat(treat(condition, Cure.FOOD), Cure.WATER))


def go_hungry(day: DayState, unfed: Collection[MemberId]) -> None:
    """Count a day without food. After three, each brings a check."""
    days = _days_without(day, larder_of(day).without_food, unfed, Cure.FOOD)
    for member, count in days.items():
        if count == 1:
            day.note_event("unfed", member)
        if count > DAYS_WITHOUT_FOOD:
            _check(day, member, Cause.HUNGER, count - DAYS_WITHOUT_FOOD - 1)
    day.keep(Larder, larder_of(day).model_copy(update={"without_food": days}))


def go_thirsty(day: DayState, unwatered: Collection[MemberId]) -> None:
    """After a day and its Constitution in hours, a check each hour, conscious or not."""
    days = _days_without(day, larder_of(day).without_water, unwatered, Cure.WATER)
    for member, count in days.items():
        if count == 1:
            day.note_event("unwatered", member)
        spared = HOURS_PER_DAY + (day.party.marcher(member).constitution.score or 0)
        checks_due = count * HOURS_PER_DAY - spared
        for earlier in range(max(checks_due - HOURS_PER_DAY, 0), checks_due):
            _check(day, member, Cause.THIRST, earlier)
            if not day.is_alive(member):
                break
    day.keep(Larder, larder_of(day).model_copy(update={"without_water": days}))
