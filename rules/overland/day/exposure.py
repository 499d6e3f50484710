"""Heat and cold."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod

from rules.core.dice import D20
from rules.core.modifiers import Target
from rules.creatures.abilities import ENDURANCE_BONUS
from rules.creatures.condition import Cause, Condition, Marcher, hurt, status_of
from rules.creatures.figures import has
from rules.gear.item import COLD_OUTFIT, FURS, HOT_OUTFIT
from rules.gear.packing import worn_items
from rules.overland.day.state import DayState
from rules.overland.kept import Kept
from rules.overland.wilderness.supplies import VERY_HOT, lines_of
from rules.parties.party import MemberId

FIRST_DC = 15
_SEVERE_HEAT, _COLD, _SEVERE_COLD = 110, 40, 0
_EACH_TEN_MINUTES = 6
_WARM_CLOTHES = {COLD_OUTFIT, FURS}
_CAMELS = {"camel", "camel-companion"}


class Saves(Kept):
    """How many each member has `made` today. Each makes the next one harder."""

    key = "saves"

    made: dict[MemberId, int]


def _saves_made(day: DayState) -> dict[MemberId, int]:
    saves = day.state(Saves)
    return saves.made if saves else {}


@dataclass(frozen=True)
class Exposure:
    """The `saves` that an hour asks of one traveller, the first of them at `dc`."""

    cause: Cause
    saves: int
    bonus: int
    dc: int

    @property
    def chance(self) -> Fraction:
        """Of passing them all. A save always fails on a 1 and succeeds on a 20."""
        faces = (min(max(21 + self.bonus - self.dc - n, 1), 19) for n in range(self.saves))
        return prod((Fraction(good, D20.sides) for good in faces), start=Fraction(1))


def _in_heat(day: DayState, member: MemberId, temperature: int) -> tuple[int, int]:
    """The saves an hour, and what dress adds to them. Whatever helps is put on."""
    character = day.party.members[member]
    creature = day.road.pace.burdens[member].report.creature
    if has(creature, Target.ENDURES_HEAT) or character.animal in _CAMELS:
        return 0, 0
    overdressed = creature.armor or any(
        one.key in _WARM_CLOTHES for one in worn_items(character.gear)
    )
    dress = (-4 if overdressed else 0) + (2 if lines_of(character, {HOT_OUTFIT}) else 0)
    saves = _EACH_TEN_MINUTES if temperature > _SEVERE_HEAT else 1
    return saves, dress


def _in_cold(day: DayState, member: MemberId, temperature: int) -> tuple[int, int]:
    """The saves an hour, and what dress adds to them. A beast has its own furs."""
    character = day.party.members[member]
    clothes = {item.key for item in lines_of(character, _WARM_CLOTHES)}
    if has(day.road.pace.burdens[member].report.creature, Target.ENDURES_COLD):
        return 0, 0
    if temperature >= _SEVERE_COLD:
        protected = clothes or character.is_beast
        return (0, 0) if protected else (1, 0)
    furs = 2 if FURS in clothes or character.is_beast else 0
    return (1, 5 + furs) if COLD_OUTFIT in clothes else (_EACH_TEN_MINUTES, furs)


def exposures(day: DayState) -> dict[MemberId, Exposure]:
    """What an hour's travel asks of each member who must save. A ship is shelter."""
    temperature = day.temperature
    if temperature is None or _COLD <= temperature <= VERY_HOT or day.ground.kind == "ship":
        return {}
    cause, asked = (Cause.HEAT, _in_heat) if temperature > VERY_HOT else (Cause.COLD, _in_cold)
    found, road = {}, day.road
    for member in day.party.members:
        marcher = day.party.marcher(member)
        saves, dress = asked(day, member, temperature)
        if saves and not marcher.tireless:
            bonus = road.bonus(member, Target.FORTITUDE) + dress
            bonus += ENDURANCE_BONUS if marcher.endurance else 0
            found[member] = Exposure(
                cause, saves, bonus, FIRST_DC + _saves_made(day).get(member, 0)
            )
    return found


def _is_news(marcher: Marcher, before: Condition, after: Condition, cause: Cause) -> bool:
    """The day stops for a traveller's first harm, at half their hit points, and as they worsen."""
    half = (marcher.hit_points or 0) // 2
    return (
        cause not in before.by_cause
        or before.damage < half <= after.damage
        or status_of(marcher, before) != status_of(marcher, after)
    )


def bear_the_weather(day: DayState) -> None:
    """Whoever is out in it saves, until they collapse."""
    if day.move is None:
        return
    made: dict[MemberId, int] = {}
    for member, exposure in exposures(day).items():
        marcher, is_hot = day.party.marcher(member), exposure.cause == Cause.HEAT
        for dc in range(exposure.dc, exposure.dc + exposure.saves):
            if not day.is_standing(member):
                break
            made[member] = dc - FIRST_DC + 1
            die = day.d20()
            if die == 1 or (die < D20.sides and die + exposure.bonus < dc):
                damage = day.rng.randint(1, 4 if is_hot else 6)
                before = day.condition_of(member)
                after = hurt(marcher, before, damage, day.house, exposure.cause)
                day.conditions[member] = after
                day.note_event(
                    "heat" if is_hot else "cold",
                    member,
                    die=die,
                    bonus=exposure.bonus,
                    dc=dc,
                    amount=damage,
                )
                day.interrupted |= _is_news(marcher, before, after, exposure.cause)
    if made:
        day.keep(Saves, Saves(made=_saves_made(day) | made))


def reset_save_count(day: DayState) -> None:
    """Camp starts the count of saves afresh."""
    day.keep(Saves, None)
