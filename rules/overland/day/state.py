"""What the stages of a day read and change."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil
from typing import Any, Self, cast

from rules.core.dice import D20, Roller
from rules.core.enums import Road
from rules.core.rulings import HouseRules
from rules.creatures.condition import RESTED, Condition, Marcher, Status, status_of, wake
from rules.overland.clock import Move, Position
from rules.overland.kept import Kept, KeptT
from rules.overland.march import HourResult
from rules.overland.record import Journey, unsaved
from rules.overland.road import RoadAhead, travellers
from rules.overland.route import Leg
from rules.overland.wilderness.supplies import after_eating
from rules.overland.wilderness.weather import Weather
from rules.overland.wilderness.wilds import (
    Eaten,
    Event,
    EventKind,
    Exploring,
    Wilds,
    travel_temperature,
)
from rules.parties.party import MemberId, Party


@dataclass
class DayState:
    """The journey while one press is worked out. It is a copy, so a stage changes it in place.

    `move` is the hour just travelled, and None for one of rest or waiting. A stage that needs the
    table's attention sets `interrupted`, which stops a day's travel there, short of camp.
    """

    route: tuple[Leg, ...]
    party: Party
    house: HouseRules
    rng: Roller
    at: Position
    conditions: dict[MemberId, Condition]
    route_from: Fraction
    wilds: Wilds
    kept: dict[str, Kept]

    move: Move | None = None
    strain: dict[MemberId, HourResult] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    eaten: list[Eaten] = field(default_factory=list)
    interrupted: bool = False
    # Runs of one journey that share these are spared working the same paces and gear out again.
    roads: dict[object, RoadAhead] = field(default_factory=dict)
    fed_parties: dict[object, Party] = field(default_factory=dict)
    _eaten_in_all: Counter[object] = field(default_factory=Counter)
    _meals: frozenset[object] = frozenset()
    _last_road: tuple[dict[MemberId, Condition], RoadAhead] | None = None

    @classmethod
    def of(cls, journey: Journey, party: Party, house: HouseRules, rng: Roller) -> Self:
        """The state from which a journey's next press is worked out."""
        conditions = journey.conditions_with(party)
        if not journey.at.clock:  # a sheet may still have the counts of another journey's last day
            conditions = {member: wake(condition) for member, condition in conditions.items()}
        return cls(
            journey.route,
            party,
            house,
            rng,
            at=journey.at,
            conditions=conditions,
            route_from=journey.route_from,
            wilds=journey.wilds,
            kept=dict(journey.kept),
        )

    def journey_fields(self) -> dict[str, Any]:
        """What the stages may have changed, by the names of a journey's fields."""
        return {
            "at": self.at,
            "conditions": unsaved(self.conditions, self.party),
            "wilds": self.wilds,
            "kept": dict(self.kept),
        }

    def state(self, kind: type[KeptT]) -> KeptT | None:
        """What a stage has kept of that kind, if anything."""
        return cast("KeptT | None", self.kept.get(kind.key))

    def keep(self, kind: type[KeptT], state: KeptT | None) -> None:
        """Put that in place of what was kept of the kind."""
        if state is None:
            self.kept.pop(kind.key, None)
        else:
            self.kept[kind.key] = state

    @property
    def road(self) -> RoadAhead:
        """At the party's present pace, which changes with its loads, its fatigue and a collapse."""
        if self._last_road is None or self._last_road[0] != self.conditions:
            self._last_road = dict(self.conditions), self._road_now()
        return self._last_road[1]

    def _road_now(self) -> RoadAhead:
        worn = [(k, one) for k, one in self.conditions.items() if one.fatigue or one.damage]
        marchers = self.travellers if worn else {}
        wear = [
            (k, one.fatigue, status_of(marchers[k], one).collapsed)
            for k, one in worn
            if k in marchers
        ]
        key = (self._meals, frozenset(wear))
        if key not in self.roads:
            self.roads[key] = RoadAhead(
                self.route, self.party, self.conditions, self.house, self.route_from
            )
        return self.roads[key]

    def eat(self, eaten: list[Eaten]) -> None:
        """Note the supplies that have gone, and take them from the party."""
        self.eaten += eaten
        for meal in eaten:
            self._eaten_in_all[meal.member, meal.key, meal.inside, float(meal.weight)] += meal.count
        self._meals = frozenset(self._eaten_in_all.items())
        if self._meals not in self.fed_parties:
            self.fed_parties[self._meals] = after_eating(self.party, eaten)
        self.party, self._last_road = self.fed_parties[self._meals], None

    @property
    def travellers(self) -> dict[MemberId, Marcher]:
        """The members, and any hired mounts that have been put to work."""
        return travellers(self.party, self.route, self.conditions)

    def condition_of(self, member: MemberId) -> Condition:
        """How worn a traveller is by now."""
        return self.conditions.get(member, RESTED)

    def is_standing(self, member: MemberId) -> bool:
        """Whether a member has not collapsed."""
        return not status_of(self.party.marcher(member), self.condition_of(member)).collapsed

    def is_alive(self, member: MemberId) -> bool:
        """Whether a member has not died."""
        return status_of(self.party.marcher(member), self.condition_of(member)) != Status.DEAD

    @property
    def ground(self) -> Leg:
        """Where the party is: the hex that it explores, or else the leg that it has come by."""
        if exploring := self.state(Exploring):
            return Leg(miles=Fraction(0), terrain=exploring.terrain, road=Road.TRACKLESS)
        return self.road.course.pace_behind(self.at.miles).leg

    @property
    def temperature(self) -> int | None:
        """While the party travels, on a journey that has weather."""
        return travel_temperature(self.state(Weather), self.wilds)

    def d20(self) -> int:
        """Roll the die of a check or a save."""
        return self.rng.randint(1, D20.sides)

    def note_event(self, kind: EventKind, member: MemberId | None = None, **roll: Any) -> None:
        """Add an event at this hour to those of the step."""
        self.events.append(Event(kind=kind, hour=ceil(self.at.clock), member=member, **roll))
