"""A route as one party would travel it, laden and tired as it is."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from rules.core.errors import InputError
from rules.core.modifiers import Target, stack
from rules.core.rulings import HouseRules
from rules.creatures.condition import RESTED, Condition, Marcher, status_of
from rules.overland.clock import Course, Move, Position
from rules.overland.party_leg import Convoy, convoy, halt_error, hired_legs, hired_marcher
from rules.overland.record import Journey
from rules.overland.route import Leg, Pace
from rules.parties.burdens import PartyPace, party_pace
from rules.parties.party import MemberId, Party

Paces: TypeAlias = Callable[[Party], Sequence[Pace]]

# What a journey without a route stands on.
_NOWHERE = Leg(miles=Fraction(0))


def travellers(
    party: Party, route: Sequence[Leg], conditions: Mapping[MemberId, Condition]
) -> dict[MemberId, Marcher]:
    """The members, and any hired mounts that have been put to work."""
    hired = {key: hired_marcher(leg) for key, leg in hired_legs(route).items() if key in conditions}
    return {member: party.marcher(member) for member in party.members} | hired


class RoadAhead:
    """The party's pace on each leg, and who bears the strain of it.

    Given `paces`, it keeps to those that it gives for the party, and follows nobody's strain.
    """

    def __init__(
        self,
        route: Sequence[Leg],
        party: Party,
        conditions: Mapping[MemberId, Condition],
        house: HouseRules,
        start: Fraction = Fraction(0),
        paces: Paces | None = None,
    ) -> None:
        self.party = party.with_conditions(conditions)
        self._conditions = dict(conditions)
        self._house = house
        self._bonuses: dict[tuple[MemberId, Target], int] = {}
        if paces:
            self.convoys = [
                Convoy(pace, {}, () if pace.miles_per_hour else self.pace.setters)
                for pace in paces(self.party)
            ]
        else:
            legs = route or [_NOWHERE]
            self.convoys = [convoy(self.party, self.pace, leg, conditions) for leg in legs]
        self.course = Course([on_leg.pace for on_leg in self.convoys], start)

    @cached_property
    def pace(self) -> PartyPace:
        """The party's own, and everyone's burden."""
        return party_pace(self.party, self._house)

    def bonus(self, member: MemberId, check: Target) -> int:
        """A member's bonus on a check that is made on the road."""
        if (member, check) not in self._bonuses:
            report = self.pace.burdens[member].report
            self._bonuses[member, check] = self.party.members[member].bonus_on(check, report).total
        return self._bonuses[member, check]

    @cached_property
    def best_at_survival(self) -> MemberId | None:
        """Of the people who are on their feet."""
        able = [
            member
            for member, character in self.party.members.items()
            if not character.is_beast and not self.pace.burdens[member].status.collapsed
        ]
        return max(able, key=lambda member: self.bonus(member, Target.SURVIVAL), default=None)

    @cached_property
    def navigation_aids(self) -> int:
        """The bonus from maps and the like, whoever carries them. Each kind counts once."""
        aids = [
            aid
            for character in self.party.members.values()
            for aid in character.derived.lasting.figure(Target.NAVIGATION).counted
        ]
        return int(sum(aid.amount for aid in stack(aids)))

    def halt_at(self, at: Position, *, exploring: bool = False) -> InputError | None:
        """Why the party cannot go on from there, if it cannot."""
        here = self.convoys[self.course.leg_at(at.miles)]
        if here.pace.miles_per_hour or (self.course.arrived(at) and not exploring):
            return None
        return halt_error(self.party, here, self._conditions)

    def require_passable(self) -> None:
        """Refuse a route with any leg on which the party could not move."""
        for on_leg in self.convoys:
            if not on_leg.pace.miles_per_hour:
                raise halt_error(self.party, on_leg, self._conditions)

    def marchers(self, move: Move) -> dict[MemberId, Marcher]:
        """Whoever goes by their own legs for any part of a move."""
        marchers: dict[MemberId, Marcher] = {}
        for leg in move.land_legs:
            marchers.update(self.convoys[leg].marchers)
        return marchers


def rested_road(route: Sequence[Leg], party: Party, house: HouseRules) -> RoadAhead:
    """The road as the party would find it once everyone had healed."""
    return RoadAhead(route, party, dict.fromkeys(party.members, RESTED), house)


class Roads:
    """A journey's road in each state that its party comes to, each worked out once.

    It lasts for one step, one estimate, or all the runs of one plan.
    """

    def __init__(
        self, journey: Journey, party: Party, house: HouseRules, paces: Paces | None = None
    ) -> None:
        self.party = party
        self.house = house
        self._journey = journey
        self._paces = paces
        self._parties: dict[Hashable, Party] = {}
        self._roads: dict[Hashable, RoadAhead] = {}

    @property
    def count(self) -> int:
        """How many have been worked out, which is what costs most."""
        return len(self._roads)

    def changed(self, changes: Hashable, work_out: Callable[[], Party]) -> Party:
        """The party once those changes have been made to it."""
        if changes not in self._parties:
            self._parties[changes] = work_out()
        return self._parties[changes]

    def road(
        self, changes: Hashable, party: Party, conditions: Mapping[MemberId, Condition]
    ) -> RoadAhead:
        """For the party that those changes made, as worn as that."""
        key = (changes, self._wear(party, conditions))
        if key not in self._roads:
            journey = self._journey
            self._roads[key] = RoadAhead(
                journey.route, party, conditions, self.house, journey.route_from, self._paces
            )
        return self._roads[key]

    def _wear(self, party: Party, conditions: Mapping[MemberId, Condition]) -> Hashable:
        """Who is worn, how tired, and whether down. The amount of damage slows nobody."""
        worn = {key: wear for key, wear in conditions.items() if wear.fatigue or wear.damage}
        marchers = travellers(party, self._journey.route, worn) if worn else {}
        return frozenset(
            (key, wear.fatigue, status_of(marchers[key], wear).collapsed)
            for key, wear in worn.items()
            if key in marchers
        )
