"""The ways to travel a route, when each arrives and what it risks, and which of them to advise.

A way arrives when it says if the dice are kind. Fatigue that cannot be avoided slows it as it would
the live journey; `Plan.slowed` warns of what a failed check could do besides.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.core import limits
from rules.core.rulings import Ruling
from rules.overland.clock import Arrival, Day
from rules.overland.party_leg import Convoy
from rules.overland.planning.forecast import Forecast, Provisions
from rules.overland.record import Journey, PlannedDays
from rules.overland.risk import Risk
from rules.overland.route import Leg
from rules.overland.wilderness.wilds import NO_WILDS, Wilds
from rules.parties.party import MemberId

_MOST_CHOICES = 3
_CLEAR_MARGIN = Fraction(1, 10)


@dataclass(frozen=True)
class Way:
    """One way to travel a route.

    `hustle` and `extra` are the most hours hustled and forced in any of its `days`. `mount` is the
    one hired for the legs on foot, if any. `provisions` and `forecast` are for a way that is
    offered in a plan with the wilderness on.
    """

    hustle: int
    extra: int
    mount: str | None
    arrival: Arrival
    days: tuple[Day, ...]
    chance_fresh: float
    chance_collapse: float
    risks: Mapping[MemberId, Risk]
    most_at_risk: MemberId | None
    wounds_mounts: bool
    provisions: Provisions | None = None
    forecast: Forecast | None = None

    @property
    def danger(self) -> tuple[float, float, float]:
        """For comparing: a collapse counts before fatigue, and that before damage."""
        damage = sum(risk.damage for risk in self.risks.values())
        return self.chance_collapse, -self.chance_fresh, damage

    @property
    def planned_days(self) -> tuple[PlannedDays, ...]:
        """Its days that do more than walk, for `start_journey`. Like days running are one."""
        planned: list[PlannedDays] = []
        for day in self.days:
            days = PlannedDays(
                first=day.start.day,
                last=day.start.day + day.repeats - 1,
                hustled_at=tuple(move.start.clock for move in day.moves if move.hour.hustling),
                forced=day.forced,
            )
            if planned and planned[-1] == days.but(first=planned[-1].first, last=days.first - 1):
                planned[-1] = planned[-1].but(last=days.last)
            elif days.hustled_at or days.forced:
                planned.append(days)
        return tuple(planned)


def _arrival_time(way: Way) -> tuple[int, Fraction]:
    return way.arrival.day, way.days[-1].end.clock


@dataclass(frozen=True)
class Plan:
    """The ways worth comparing.

    `slowed` maps those whom fatigue would slow to the party's speed once it has. Unless `certain`,
    the search for the deadline was cut short, and a better way may exist.
    """

    route: tuple[Leg, ...]
    convoys: tuple[Convoy, ...]
    ways: tuple[Way, ...]
    deadline: int | None
    slowed: Mapping[MemberId, int]
    rulings: tuple[Ruling, ...]
    certain: bool = True
    wilds: Wilds = NO_WILDS

    def journey_by(self, way: Way) -> Journey:
        """The journey that keeps to a way, on its first morning.

        The wilderness may delay it, so a harmless last effort goes on for as long as it takes.
        """
        days = way.planned_days
        if self.wilds != NO_WILDS and days and way.chance_fresh == 1:
            days = (*days[:-1], days[-1].but(last=limits.YEARS))
        return Journey(route=riding(self.route, way.mount), plan=days)

    def in_time(self, way: Way) -> bool:
        """Whether it meets the deadline, if there is one."""
        return self.deadline is None or way.arrival.day <= self.deadline

    def safest_of(self, ways: Iterable[Way]) -> Way | None:
        """Of the ways that meet the deadline, the least risky; of equals, the least trouble."""
        return min(filter(self.in_time, ways), key=lambda way: way.danger, default=None)

    @property
    def safest(self) -> Way | None:
        """The least risky way that is in time, if any is."""
        return self.safest_of(self.ways)

    @property
    def fastest(self) -> Way:
        """The first to arrive."""
        return min(self.ways, key=_arrival_time)

    def _best_of(self, ways: Sequence[Way]) -> Way | None:
        """The safest in time or, failing that or any deadline, the quickest that tires nobody."""
        harmless = (way for way in ways if way.chance_fresh == 1)
        quickest = min(harmless, key=_arrival_time, default=None)
        return (self.safest_of(ways) if self.deadline else None) or quickest

    def _best_on_foot_and_mounted(self) -> list[Way | None]:
        on_foot = [way for way in self.ways if not way.mount]
        mounted = [way for way in self.ways if way.mount]
        return [self._best_of(on_foot), self._best_of(mounted)]

    @property
    def choices(self) -> tuple[Way, ...]:
        """The two or three ways worth choosing between, with the advised one first."""
        steady = self.ways[0]
        advised = steady if self.deadline is None else self._best_of(self.ways)
        if advised is steady:  # it is in time, so what is left to gain is speed
            others = replace(self, deadline=None)._best_on_foot_and_mounted()
        else:
            others = [*self._best_on_foot_and_mounted(), steady]
        offered: list[Way] = []
        for way in (advised, *others):
            if way and way not in offered:
                offered.append(way)
        del offered[_MOST_CHOICES:]
        if self.deadline and all(way.forecast for way in offered):
            offered.sort(key=self._is_outdone)
        return tuple(offered)

    def _is_outdone(self, way: Way) -> bool:
        """Whether another is clearly likelier to be in time, with no more risk of a collapse."""
        chance = way.forecast.chance if way.forecast else 0
        return any(
            other.forecast
            and other.forecast.chance > chance + _CLEAR_MARGIN
            and other.chance_collapse <= way.chance_collapse
            for other in self.ways
        )


def riding(route: Sequence[Leg], mount: str | None) -> tuple[Leg, ...]:
    """The route with a mount hired for each leg on foot."""
    return tuple(leg if leg.transport or leg.way else leg.but(transport=mount) for leg in route)
