"""Foraging, and the day's food and water, which go at camp from the party's own gear."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from math import ceil

from rules.core.modifiers import Target
from rules.gear.item import Item
from rules.overland.day.hunger_and_thirst import feed_everyone, go_hungry, go_thirsty, larder_of
from rules.overland.day.stage import Stage, for_good
from rules.overland.day.state import DayState
from rules.overland.wilderness.supplies import (
    FEED,
    RATIONS,
    WATER,
    Needs,
    after_eating,
    conjured,
    has_grazing,
    is_dry,
    is_very_hot,
    lines_of,
    needs_of,
    party_supplies,
    water_in_skins,
)
from rules.overland.wilderness.wilds import Eaten, Larder
from rules.parties.party import MemberId, Party

FORAGING_DC = 10


def share_for_foraging(day: DayState) -> Fraction | int:
    """What foraging leaves of the pace: half, wherever it can be done."""
    if day.wilds.forage and day.road.course.pace_at(day.at.miles).leg.on_the_ground:
        return Fraction(1, 2)
    return 1


def _forage(day: DayState, needs: dict[MemberId, Needs]) -> None:
    """What is found goes to the forager first, and meets their needs."""
    forager = day.road.best_at_survival if day.wilds.forage and day.ground.on_the_ground else None
    if forager is None:
        return
    die = day.d20()
    bonus = day.road.bonus(forager, Target.SURVIVAL)
    portions = max(1 + (die + bonus - FORAGING_DC) // 2, 0)
    day.note_event("foraged", forager, die=die, bonus=bonus, dc=FORAGING_DC, amount=portions)
    for member in dict.fromkeys([forager, *needs]):
        if 0 < needs[member].rations <= portions:
            portions -= needs[member].rations
            needs[member] = Needs()


class _Stock:
    """One kind of supply, as it is drawn on."""

    def __init__(self, party: Party, keys: Collection[str]) -> None:
        self._beasts = [member for member, character in party.members.items() if character.is_beast]
        self._lines = {
            member: lines_of(character, keys) for member, character in party.members.items()
        }
        self._left = {
            (holder, item.line): item.quantity
            for holder, own in self._lines.items()
            for item in own
        }
        self.eaten: list[Eaten] = []

    def _draw(self, holder: MemberId, item: Item, wanted: int) -> int:
        count = min(wanted, self._left[holder, item.line])
        if count:
            self._left[holder, item.line] -= count
            meal = Eaten(
                member=holder,
                key=str(item.key),
                count=count,
                weight=item.weight,
                inside=item.inside,
            )
            self.eaten.append(meal)
        return count

    def take(self, member: MemberId, count: int) -> bool:
        """All of it or none: from their own, then the animals' and vehicles', then a mate's."""
        if count > sum(self._left.values()):
            return False
        for holder in dict.fromkeys([member, *self._beasts, *self._lines]):
            for item in self._lines[holder]:
                count -= self._draw(holder, item, count)
        return True

    def has_own(self, member: MemberId) -> bool:
        """Whether they carry any."""
        return bool(self._lines[member])


def _eat(
    day: DayState, needs: dict[MemberId, Needs], spell_rations: int
) -> tuple[list[Eaten], set[MemberId]]:
    """What is eaten, and who goes without."""
    rations = _Stock(day.party, RATIONS)
    feed = _Stock(day.party, FEED)
    unfed = set()
    grazing = has_grazing(day.ground)

    def must_borrow(member: MemberId) -> bool:
        stock = rations if needs[member].rations else feed
        return not stock.has_own(member)

    # Those with their own eat first, so that a mate never takes someone's last.
    for member in sorted(needs, key=must_borrow):
        need = needs[member]
        conjured_part = min(spell_rations, need.rations)
        spell_rations -= conjured_part
        if not (
            rations.take(member, need.rations - conjured_part)
            and (grazing or feed.take(member, need.feed))
        ):
            unfed.add(member)
    return rations.eaten + feed.eaten, unfed


def _drink(day: DayState, needs: dict[MemberId, Needs]) -> tuple[list[Eaten], set[MemberId]]:
    """People before animals, and from the waterskins first, since those fill again for nothing."""
    gallons = _Stock(day.party, WATER)
    unwatered = set()
    skins = water_in_skins(day.party, larder_of(day).skins_drunk)
    drunk = larder_of(day).skins_drunk
    opened = larder_of(day).opened
    for member in sorted(needs, key=lambda member: day.party.members[member].is_beast):
        need = needs[member].water
        from_skins = min(need, skins)
        to_open = max(ceil(need - from_skins - opened), 0)
        if gallons.take(member, to_open):
            skins -= from_skins
            drunk += from_skins
            opened += to_open - (need - from_skins)
        else:
            unwatered.add(member)
    day.keep(Larder, larder_of(day).but(skins_drunk=drunk, opened=opened))
    return gallons.eaten, unwatered


def _use_up(day: DayState, eaten: list[Eaten]) -> None:
    day.eaten += eaten
    tally = Counter[object]()
    for meal in eaten:
        tally[meal.member, meal.key, meal.inside, float(meal.weight)] += meal.count
    day.change_party(tally, lambda party: after_eating(party, eaten))


def _warn_of_the_last_day(day: DayState, food: list[Eaten], *, has_drunk: bool) -> None:
    very_hot = is_very_hot(day.temperature)
    days = party_supplies(day.party_with_its_dead, larder_of(day), very_hot=very_hot).days
    kinds = {"feed" if meal.key in FEED else "rations" for meal in food}
    if any(days.get(kind) == 1 for kind in kinds):
        day.note_event("last-food")
    if has_drunk and "water" in days and days["water"] <= 1:
        day.note_event("last-water")


def take_meals(day: DayState) -> None:
    """Everyone alive eats and drinks, or goes without. The table is told of the last day's."""
    if not day.wilds.supplies:
        feed_everyone(day)
        return
    very_hot = is_very_hot(day.temperature)
    needs = {
        member: needs_of(character, very_hot=very_hot)
        for member, character in day.party.members.items()
        if day.is_alive(member)
    }
    _forage(day, needs)
    spell_rations, spell_water = conjured(day.party_with_its_dead)
    food, unfed = _eat(day, needs, spell_rations)
    water: list[Eaten] = []
    unwatered: set[MemberId] = set()
    larder = larder_of(day)
    if is_dry(day.ground) and not spell_water:
        water, unwatered = _drink(day, needs)
        has_drunk = bool(water) or larder_of(day) != larder
    else:
        day.keep(Larder, larder.but(skins_drunk=0))
        has_drunk = False
    go_hungry(day, unfed)
    go_thirsty(day, unwatered)
    _use_up(day, food + water)
    if food or has_drunk:
        _warn_of_the_last_day(day, food, has_drunk=has_drunk)


MEALS = Stage(
    share=share_for_foraging,
    camp=take_meals,
    rolls=True,
    by_the_hour=lambda day: day.wilds.forage,
    days_alike=for_good,
)
