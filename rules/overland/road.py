"""A route as one party would travel it, laden and tired as it is."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rules.core.errors import InputError
from rules.core.modifiers import Target
from rules.core.rulings import HouseRules
from rules.creatures.condition import Condition, Marcher
from rules.overland.clock import Course, Move, Position
from rules.overland.party_leg import convoy, halt_error, hired_legs, hired_marcher
from rules.overland.route import Leg
from rules.parties.burdens import party_pace
from rules.parties.party import MemberId, Party

# What a journey without a route stands on.
_NOWHERE = Leg(miles=Fraction(0))


def travellers(
    party: Party, route: Sequence[Leg], conditions: Mapping[MemberId, Condition]
) -> dict[MemberId, Marcher]:
    """The members, and any hired mounts that have been put to work."""
    hired = {key: hired_marcher(leg) for key, leg in hired_legs(route).items() if key in conditions}
    return {member: party.marcher(member) for member in party.members} | hired


class RoadAhead:
    """The party's pace on each leg, and who bears the strain of it."""

    def __init__(
        self,
        route: Sequence[Leg],
        party: Party,
        conditions: Mapping[MemberId, Condition],
        house: HouseRules,
        start: Fraction = Fraction(0),
    ) -> None:
        self.party = party.with_conditions(conditions)
        self.pace = party_pace(self.party, house)
        self.convoys = [
            convoy(self.party, self.pace, leg, conditions) for leg in route or [_NOWHERE]
        ]
        self.course = Course([one.pace for one in self.convoys], start)
        self._bonuses: dict[tuple[MemberId, Target], int] = {}

    def bonus(self, member: MemberId, check: Target) -> int:
        """A member's bonus on a check that is made on the road."""
        if (member, check) not in self._bonuses:
            character, report = self.party.members[member], self.pace.burdens[member].report
            self._bonuses[member, check] = character.bonus_on(check, report).total
        return self._bonuses[member, check]

    def halt_at(self, at: Position, *, exploring: bool = False) -> InputError | None:
        """Why the party cannot go on from there, if it cannot."""
        here = self.convoys[self.course.leg_at(at.miles)]
        if here.pace.miles_per_hour or (self.course.arrived(at) and not exploring):
            return None
        return halt_error(self.party, self.pace, here)

    def require_passable(self) -> None:
        """Refuse a route with any leg on which the party could not move."""
        for one in self.convoys:
            if not one.pace.miles_per_hour:
                raise halt_error(self.party, self.pace, one)

    def marchers(self, move: Move) -> dict[MemberId, Marcher]:
        """Whoever goes by their own legs for any part of a move."""
        return {k: one for leg in move.land_legs for k, one in self.convoys[leg].marchers.items()}
