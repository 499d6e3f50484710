"""Getting lost, noticing it, and finding the way. All of these rolls are secret."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules.core.enums import Road, Terrain
from rules.core.modifiers import Target
from rules.overland.clock import Move
from rules.overland.day.stage import Stage
from rules.overland.day.state import DayState
from rules.overland.day.weather import share_for_visibility
from rules.overland.route import Leg
from rules.overland.wilderness.wilds import Exploring, Lost
from rules.parties.party import MemberId

_DCS = {
    **dict.fromkeys((Terrain.MOOR, Terrain.HILLS), 10),
    Terrain.MOUNTAINS: 12,
    **dict.fromkeys((Terrain.DESERT, Terrain.PLAINS, Terrain.TUNDRA), 14),
    **dict.fromkeys((Terrain.FOREST, Terrain.JUNGLE, Terrain.SWAMP), 16),
}
_DC_AT_SEA = 18
_DC_TO_NOTICE = 20
_DC_TO_FIND = 15
_TAKING_TEN = 10
_POOR_VISIBILITY = -4


@dataclass(frozen=True)
class Guidance:
    """Who guides the coming hour, with what bonus, against what DC."""

    guide: MemberId | None
    bonus: int
    dc: int

    @property
    def is_sure(self) -> bool:
        """Whether taking 10 is enough."""
        return _TAKING_TEN + self.bonus >= self.dc


def _dc_on(leg: Leg) -> int | None:
    if leg.kind == "ship":
        return _DC_AT_SEA
    return _DCS[leg.terrain] if leg.road == Road.TRACKLESS and not leg.afloat else None


def guidance(day: DayState) -> Guidance | None:
    """The check for keeping to the way in the coming hour. None where it cannot be lost."""
    if not day.wilds.navigation or day.state(Exploring):
        return None
    dc = _dc_on(day.road.course.pace_at(day.at.miles).leg)
    if dc is None:
        return None
    guide = day.wilds.guide
    if guide is None or guide not in day.party.members or not day.is_standing(guide):
        guide = day.road.best_at_survival
    bonus = day.road.navigation_aids
    bonus += 0 if guide is None else day.road.bonus(guide, Target.SURVIVAL)
    return Guidance(guide, bonus + (_POOR_VISIBILITY if share_for_visibility(day) < 1 else 0), dc)


def _keeps_the_way(day: DayState, guiding: Guidance) -> bool:
    """The guide's check for this hour, if one is due."""
    lost = day.state(Lost)
    if lost and not lost.noticed:
        return False
    dc = _DC_TO_FIND + 2 * lost.hours if lost else guiding.dc
    die = _TAKING_TEN if replace(guiding, dc=dc).is_sure else day.d20()
    passes = die + guiding.bonus >= dc
    if passes and lost:
        day.note_event("found", guiding.guide, die=die, bonus=guiding.bonus, dc=dc)
    elif not passes and not lost:
        day.note_event("strayed", guiding.guide, die=die, bonus=guiding.bonus, dc=dc)
    return passes


def _anyone_notices(day: DayState, hours_lost: int) -> bool:
    dc = _DC_TO_NOTICE - hours_lost
    for member, character in day.party.members.items():
        if not character.is_beast and day.is_standing(member):
            die = day.d20()
            bonus = day.road.bonus(member, Target.SURVIVAL)
            if die + bonus >= dc:
                day.note_event("noticed", member, die=die, bonus=bonus, dc=dc)
                return True
    return False


def _lose_the_hour(day: DayState, move: Move) -> None:
    lost = day.state(Lost) or Lost()
    course = day.road.course
    hours = lost.hours + 1
    astray = lost.astray + move.end.miles - move.start.miles
    noticed = lost.noticed or _anyone_notices(day, hours)
    # They cannot go on believing once the end of the leg should have come.
    if not noticed and move.start.miles + astray >= course.ends[course.leg_at(move.start.miles)]:
        day.note_event("noticed")
        noticed = True
    day.interrupted = day.interrupted or noticed != lost.noticed
    day.keep(Lost, Lost(hours=hours, astray=Fraction(0) if noticed else astray, noticed=noticed))


def find_the_way(day: DayState) -> None:
    """Make the guide's check for the hour just gone. One that is spent lost covers no road."""
    move = day.move
    if move is None or not day.wilds.navigation:
        return
    day.at = move.start  # the check is for the ground and the weather in which the hour began
    guiding = guidance(day)
    day.at = move.end
    if guiding is None or _keeps_the_way(day, guiding):
        if not day.state(Exploring):
            day.keep(Lost, None)
    else:
        day.at = replace(move.end, miles=move.start.miles)
        _lose_the_hour(day, move)


def reset_hours_lost(day: DayState) -> None:
    """Camp starts afresh the count of hours that make the way harder to find."""
    lost = day.state(Lost)
    if lost and lost.noticed:
        day.keep(Lost, Lost(noticed=True))


NAVIGATION = Stage(
    hour=find_the_way,
    camp=reset_hours_lost,
    rolls=True,
    by_the_hour=lambda day: day.wilds.navigation,
)
