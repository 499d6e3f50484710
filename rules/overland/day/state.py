"""What the stages of a day read and change."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import Any, Self, cast

from rules.core.dice import D20, Roller
from rules.core.enums import Road
from rules.creatures.condition import RESTED, Condition, Marcher, Status, status_of, wake
from rules.overland.clock import Move
from rules.overland.day.stage import Stage
from rules.overland.kept import KeptT
from rules.overland.march import HourResult
from rules.overland.record import Journey, unsaved
from rules.overland.road import RoadAhead, Roads, travellers
from rules.overland.route import Leg
from rules.overland.wilderness.weather import Weather
from rules.overland.wilderness.wilds import Eaten, Event, EventKind, Exploring, travel_temperature
from rules.parties.party import MemberId, Party


def _may_change_the_pace(before: Condition, after: Condition) -> bool:
    return before.fatigue != after.fatigue or before.damage != after.damage


class DayState:
    """A journey while it is being played or foreseen. It is a copy, so a stage changes it in place.

    `move` is the travel just done, and None after an hour of rest or waiting. A stage that needs
    the table's attention sets `interrupted`, which stops a day's travel there, short of camp.
    `began` is the hours on the party's clock when the day's travel did.
    """

    def __init__(
        self, journey: Journey, roads: Roads, rng: Roller, stages: Sequence[Stage] = ()
    ) -> None:
        self.route = journey.route
        self.wilds = journey.wilds
        self.roads = roads
        self.party = roads.party
        self.house = roads.house
        self.rng = rng
        self.stages = stages
        self.at = journey.at
        self.began = self.party.clock.hours
        self.move: Move | None = None
        self.interrupted = False
        self.start_a_step()
        self._kept = dict(journey.kept)
        self._conditions = journey.conditions_with(self.party)
        self._party_changes: frozenset[tuple[Hashable, int]] = frozenset()
        self._road: RoadAhead | None = None
        if journey.at.clock:
            self.began -= journey.at.clock
        else:  # a sheet may still have the counts of another journey's last day
            self.change_conditions(wake)

    def start_a_step(self) -> None:
        """Begin afresh the record of what has happened."""
        self.strain: dict[MemberId, HourResult] = {}
        self.events: list[Event] = []
        self.eaten: list[Eaten] = []

    def branch(self) -> Self:
        """A copy that can be played on, with a record of its own, leaving this as it is."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _kept=dict(self._kept), _conditions=dict(self._conditions))
        other.start_a_step()
        return other

    def journey_fields(self) -> dict[str, Any]:
        """What the stages may have changed, by the names of a journey's fields."""
        return {
            "at": self.at,
            "conditions": unsaved(self._conditions, self.party),
            "kept": dict(self._kept),
        }

    @property
    def circumstances(self) -> Hashable:
        """All that the stages have changed, but for the place and the time."""
        kept = tuple(state.model_dump_json() for state in self._kept.values())
        return frozenset(self._conditions.items()), self._party_changes, kept

    def state(self, kind: type[KeptT]) -> KeptT | None:
        """What a stage has kept of that kind, if anything."""
        return cast("KeptT | None", self._kept.get(kind.key)) if self._kept else None

    def keep(self, kind: type[KeptT], state: KeptT | None) -> None:
        """Put that in place of what was kept of the kind."""
        if state is None:
            self._kept.pop(kind.key, None)
        else:
            self._kept[kind.key] = state

    @property
    def now(self) -> Fraction:
        """The hours on the party's clock."""
        return self.began + self.at.clock

    @property
    def road(self) -> RoadAhead:
        """At the party's present pace, which changes with its loads, its fatigue and a collapse."""
        if self._road is None:
            self._road = self.roads.road(self._party_changes, self.party, self._conditions)
        return self._road

    def change_party(self, changes: Counter[Any], change: Callable[[Party], Party]) -> None:
        """Change the sheets. `changes` tallies what is done, and like tallies give like parties."""
        in_all = Counter(dict(self._party_changes)) + changes
        self._party_changes = frozenset(in_all.items())
        self.party = self.roads.changed(self._party_changes, lambda: change(self.party))
        self._road = None

    @property
    def conditions(self) -> Mapping[MemberId, Condition]:
        """How worn the travellers are by now. One who has no entry is rested."""
        return self._conditions

    def condition_of(self, traveller: MemberId) -> Condition:
        """How worn a traveller is by now."""
        return self._conditions.get(traveller, RESTED)

    def set_condition(self, traveller: MemberId, condition: Condition) -> None:
        """Wear a traveller down, or mend it."""
        if _may_change_the_pace(self.condition_of(traveller), condition):
            self._road = None
        if condition == RESTED and not self._is_worn_on_its_sheet(traveller):
            self._conditions.pop(traveller, None)
        else:
            self._conditions[traveller] = condition

    def _is_worn_on_its_sheet(self, traveller: MemberId) -> bool:
        return traveller in self.party.members and self.party.condition_of(traveller) != RESTED

    def change_conditions(self, change: Callable[[Condition], Condition]) -> None:
        """Do the same to everyone who is not rested."""
        for traveller, condition in list(self._conditions.items()):
            self.set_condition(traveller, change(condition))

    @property
    def travellers(self) -> dict[MemberId, Marcher]:
        """The members, and any hired mounts that have been put to work."""
        return travellers(self.party, self.route, self._conditions)

    def status_of(self, member: MemberId) -> Status:
        """The worst that can be said of a member by now."""
        return status_of(self.party.marcher(member), self.condition_of(member))

    def is_standing(self, member: MemberId) -> bool:
        """Whether a member has not collapsed."""
        return not self.status_of(member).collapsed

    def is_alive(self, member: MemberId) -> bool:
        """Whether a member has not died."""
        return self.status_of(member) != Status.DEAD

    @property
    def party_with_its_dead(self) -> Party:
        """The party, with those who have died since the step began marked on their sheets."""
        dead = {
            member: condition for member, condition in self._conditions.items() if condition.dead
        }
        return self.party.with_conditions(dead) if dead else self.party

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
