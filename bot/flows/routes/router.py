"""Builds one route, a stretch at a time."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from operator import attrgetter
from typing import Any

from bot.flows.routes import map_ways
from bot.flows.routes.new_ground import NewGround
from bot.flows.routes.whereabouts import Whereabouts
from bot.inputs.manners import manner_of
from bot.inputs.roads import legs_of
from bot.inputs.route_clauses import Stretch
from bot.interaction.call import Call
from bot.locales.words import plain
from rules import InputError, Leg, limits
from rules.overland.hexes import MILES_PER_HEX
from rules.overland.route import MOST_LEGS, Altitude, Pause
from rules.places.atlas import SavedRoad, between
from rules.places.manner import Manner, is_on_water, on_foot
from rules.places.trail import last_with_miles, moves, stop_at, stopping_in_port, without_stays
from rules.places.ways import DaysOn

_HEIGHTS = (None, *Altitude)


class Router:
    """Gathers `legs`, `notes` for their card, and the `new` ground that they cover.

    A way is the fastest by `days`. `defaults` are the keywords of `read_route`.
    """

    def __init__(
        self, call: Call, where: Whereabouts, days: DaysOn, defaults: dict[str, Any]
    ) -> None:
        self._call = call
        self._where = where
        self._days = days
        self._defaults = defaults
        self.legs: list[Leg] = []
        self.notes: list[str] = []
        self.new = NewGround(call.words, where, self.notes)
        self.has_used_the_transport = False

    def _note(self, key: str, **names: str) -> None:
        escaped = {field: plain(name) for field, name in names.items()}
        self.notes.append(self._call.words(key, **escaped))

    @property
    def _standing_at(self) -> str | None:
        """The place at the end of the route so far."""
        gone = without_stays(self.legs)
        return gone[-1].destination if gone else self._where.here

    @property
    def _crossing_at(self) -> str | None:
        """The place from which the route has only crossed water or waited, and gone no miles."""
        pauses = takewhile(attrgetter("pause"), reversed(self.legs))
        return next((leg.origin for leg in pauses if leg.origin), None)

    def _set_out_from(self, origin: str | None) -> str | None:
        """Where the next stretch begins, which is where the last one ended."""
        standing_at = self._standing_at
        if origin and standing_at and origin != standing_at:
            if without_stays(self.legs):
                raise InputError("route-has-gap", reached=standing_at, origin=origin)
            self._note("route-starts-elsewhere", here=standing_at, origin=origin)
        elif origin and not (standing_at or self.legs) and self._where.is_in_the_wilds:
            if label := self._where.hex:
                self._note("route-starts-elsewhere", here=label, origin=origin)
            else:
                self._note("route-starts-off-the-road", origin=origin)
        return origin or standing_at

    def _means(self, stretch: Stretch) -> str | None:
        return stretch.means or self._defaults.get("transport")

    def _manner(self, stretch: Stretch) -> Manner:
        asked = replace(stretch, means=self._means(stretch))
        return manner_of(asked, self.new.require, self._call.catalogue)

    def _read(self, stretch: Stretch, after: Sequence[Leg], **overrides: object) -> list[Leg]:
        """Its typed legs."""
        defaults = self._defaults | {"transport": self._means(stretch)} | overrides
        hexes = self.new.hexes if any(piece.hex for piece in stretch.pieces) else {}
        return legs_of(stretch.pieces, hexes, self._call.catalogue, after, **defaults)

    def _ground_of_a_wait(self, gone: Sequence[Leg], place: str | None) -> list[Leg]:
        """Legs that end on it. A place is as low as the lowest of the roads that meet there."""
        come = [*self._where.come, *gone] if self._where.is_on_the_road else list(gone)
        roads = self._where.atlas.roads_at(place) if place else []
        meeting = (last_with_miles(road.legs_from(str(place))[::-1]) for road in roads)
        grounds = list(filter(None, [last_with_miles(come), *meeting]))
        return sorted(grounds, key=lambda leg: _HEIGHTS.index(leg.altitude))[:1]

    def _add(self, legs: Sequence[Leg]) -> None:
        self.legs += legs
        if len(self.legs) > MOST_LEGS:
            raise InputError("way-too-long", limit=MOST_LEGS)

    def _stop_over(self) -> None:
        """A journey halts at each place that was named, so that the table can play there."""
        if moving := moves(self.legs):
            self.legs[moving[-1]] = self.legs[moving[-1]].but(stopover=True)

    def _go_over(self, legs: Sequence[Leg], manner: Manner) -> None:
        """Add legs that come from the map, or from the way that the party came."""
        if not all(map(manner.allows, legs)):
            raise InputError("route-crosses-avoided")
        self._add(stopping_in_port(manner.applied(list(map(self._into_its_place, legs)))))

    def _into_its_place(self, leg: Leg) -> Leg:
        """A step back into a place is one into the hex where that lies."""
        if leg.hex or not (leg.destination and leg.hexes and leg.miles == MILES_PER_HEX):
            return leg
        if lying_in := self._where.atlas.hex_of(leg.destination):
            return leg.but(hex=lying_in.name, terrain=lying_in.terrain)
        terrain = self._call.words.name("terrain", leg.terrain)
        self._note("place-has-no-hex", place=leg.destination, terrain=terrain)
        return leg

    def _into_its_hex(self, leg: Leg) -> Leg:
        """A step into a hex reaches the place that lies there."""
        place = self._where.atlas.place_in(leg.hex) if leg.hex else None
        return leg.but(destination=place) if place else leg

    def _account_for_the_means(self, stretch: Stretch, manner: Manner, legs: Sequence[Leg]) -> None:
        """Of a stretch that has gone over those legs of the map."""
        means = self._means(stretch)
        if means is None:
            return
        if manner.by_water and not any(map(is_on_water, legs)):
            raise InputError("boat-on-saved-road", text=means)
        if not all(leg.pause or manner.takes(leg) for leg in legs):
            self._note("route-keeps-its-transport", text=means)
        self.has_used_the_transport |= not stretch.means

    def _fastest(
        self, origin: str | None, goal: str, manner: Manner, *, goes_on: bool
    ) -> list[Leg]:
        ways_in = map_ways.approaches(self._where, self.legs, origin, goal)
        start, legs = map_ways.fastest_way(
            self.new.atlas, self.legs, ways_in, goal, self._days, manner, goes_on=goes_on
        )
        if not origin and moves(self.legs) and start != goal:
            self._note("route-rejoins-the-map", place=start)
        return legs

    def _way_between(self, origin: str | None, goal: str, manner: Manner) -> list[Leg]:
        """One to be weighed against others, so nothing is noted."""
        ways_in = map_ways.approaches(self._where, self.legs, origin, goal)
        _, legs = map_ways.fastest_way(
            self.new.atlas, self.legs, ways_in, goal, self._days, manner, goes_on=True
        )
        return legs

    def _without_nameless_passes(self, names: Sequence[str]) -> tuple[list[str], set[int]]:
        """The other stops, and which of them, counted from 1, lie beyond one."""
        stops: list[str] = []
        beyond = set()
        for name in names[:-1]:
            if self.new.is_a_nameless_pass(name):
                beyond.add(len(stops) + 1)
            else:
                stops.append(name)
        return [*stops, names[-1]], beyond

    def _over_the_heights(self, origin: str | None, goal: str, manner: Manner) -> list[Leg]:
        """For `over the pass`, where no place is called so."""
        way_to = partial(self._way_between, origin, manner=manner)
        ways = []
        for legs in map_ways.over_any_road_with(self.new.atlas, attrgetter("altitude"), way_to):
            with suppress(InputError):
                ways.append([*legs, *self._way_between(legs[-1].destination, goal, manner)])
        if best := map_ways.quickest(ways, self._days, manner):
            return best
        raise InputError("no-pass-on-the-way", goal=goal)

    def _go_to_a_hex(self, stretch: Stretch, label: str) -> None:
        """The map does not know which hexes touch, but the party's trail and its roads do."""
        if len(stretch.stops) > 1 or stretch.vias:
            self._go_by_map(replace(stretch, stops=[*stretch.stops[:-1], *stretch.vias], vias=[]))
        elif label == self._where.hex and not (self.legs or stretch.origin):
            raise InputError("already-there", place=label)
        manner = self._manner(stretch)
        has_origin = stretch.origin and len(stretch.stops) == 1 and not stretch.vias
        place = self._set_out_from(self.new.require(str(stretch.origin)) if has_origin else None)
        way_to = partial(self._way_between, place, manner=manner)
        ways = [*map_ways.over_any_road_with(self.new.atlas, lambda leg: leg.hex == label, way_to)]
        if place == self._standing_at:
            ways += map_ways.trails_from_here(self._where, self.legs)
        legs = map_ways.quickest(map_ways.into_the_hex(ways, label), self._days, manner)
        if legs is None:
            raise InputError("hex-is-no-goal", label=label)
        self._go_over(legs, manner)
        self._account_for_the_means(stretch, manner, legs)

    def _go_by_map(self, stretch: Stretch) -> None:
        self._where.require_a_map()
        if label := self.new.empty_hex(stretch.stops[-1]):
            self._go_to_a_hex(stretch, label)
            return
        atlas = self._where.atlas
        in_turn = [*stretch.stops[:-1], *stretch.vias, stretch.stops[-1]]
        if len(in_turn) > limits.ROUTE_LEGS:
            raise InputError("leg-count", limit=limits.ROUTE_LEGS)
        origin = self.new.require(stretch.origin) if stretch.origin else None
        named, beyond_a_pass = self._without_nameless_passes(in_turn)
        numbered = map(atlas.without_road_number, named)
        stops = [(self.new.require(name), number) for name, number in numbered]
        manner = self._manner(stretch)
        place = self._set_out_from(origin) or self._crossing_at
        if all(stop == place for stop, _ in stops):
            raise InputError("already-there", place=str(place))
        gone_over: list[Leg] = []
        for count, (stop, road_number) in enumerate(stops, 1):
            if count in beyond_a_pass:
                legs = self._over_the_heights(place, stop, manner)
            elif road_number is None:
                legs = self._fastest(place, stop, manner, goes_on=count < len(stops))
            else:
                legs = map_ways.numbered_road(atlas, place, stop, road_number)
            self._go_over(legs, manner)
            self._stop_over()
            gone_over += legs
            place = stop
        self._account_for_the_means(stretch, manner, gone_over)

    def _go_back(self, stretch: Stretch) -> None:
        """The same way, unless the stretch asks for what that cannot give."""
        if stretch.origin and self.new.require(stretch.origin) != self._standing_at:
            raise InputError("no-way-come")
        back = map_ways.retraced(self._where, self.legs)
        if stretch.stops:
            back = map_ways.as_far_as(back, self.new.require(stretch.stops[-1]))
        back[0] = back[0].but(origin=back[0].origin or self._standing_at)
        manner = self._manner(stretch)
        home = back[-1].destination
        is_by_an_old_trail = not (stretch.stops or moves(self.legs))
        if stretch.says_home and is_by_an_old_trail and not self._where.may_be_home(home):
            raise InputError("home-unknown", suggestions=self._where.places_with_stashes[:3])
        barred = map_ways.barred_road(self._where, back)
        will_do = all(manner.allows(leg) and manner.suits(leg) for leg in back)
        if any(leg.altitude for leg in back):  # it goes over the pass already
            vias = [name for name in stretch.vias if not self.new.is_a_nameless_pass(name)]
            stretch = replace(stretch, vias=vias)
        if stretch.vias and not home:
            raise InputError("place-missing")
        if barred and not home:
            raise InputError("road-is-barred", start=barred[0], end=barred[1])
        if barred:
            self._note("back-goes-round", start=barred[0], end=barred[1])
        if home and (stretch.vias or barred or (self._standing_at and not will_do)):
            self._go_by_map(replace(stretch, stops=[home]))
            return
        if home and map_ways.has_another_way(self._where.atlas, back, self._days, manner):
            self._note("back-retraces", way=self._call.words("route-to", place=home))
        if self._means(stretch):  # whatever was hired on the way out is not kept
            back = list(map(on_foot, back))
        self._go_over(back, manner)
        self._account_for_the_means(stretch, manner, back)

    def _as_a_new_road(self, stretch: Stretch, legs: list[Leg]) -> list[Leg]:
        """Waits at either end are no part of the road, nor is a mount that is hired this once."""
        if stretch.vias or len(stretch.stops) > 1:
            raise InputError("via-with-legs")
        origin = self._set_out_from(
            self.new.place_called(stretch.origin) if stretch.origin else None
        )
        destination = self.new.place_called(stretch.stops[0])
        moving = moves(legs)
        road = slice(moving[0], moving[-1] + 1)
        if origin and origin != destination:
            needs_its_boat = any(leg.afloat for leg in legs)
            own = legs if needs_its_boat else self._read(stretch, self.legs, transport=None)
            self.new.add_road(
                SavedRoad(origin=origin, destination=destination, legs=tuple(own[road]))
            )
        return [*legs[: road.start], *between(origin, destination, legs[road]), *legs[road.stop :]]

    def _go_by_typed_legs(self, stretch: Stretch) -> None:
        legs = self._read(stretch, self.legs)
        if legs and legs[0].pause == Pause.WAIT:
            legs = self._read(stretch, self._ground_of_a_wait(self.legs, self._standing_at))
        self.new.add_hexes(legs)
        if moving := moves(legs):
            if stretch.stops:
                legs = self._as_a_new_road(stretch, legs)
            else:
                legs = list(map(self._into_its_hex, legs))
                legs[moving[0]] = legs[moving[0]].but(origin=self._standing_at)
        manner = self._manner(replace(stretch, means=None))
        if not all(map(manner.allows, legs)):
            raise InputError("route-crosses-avoided")
        self._add(list(map(manner.in_its_snow, legs)))
        if stretch.stops:
            self._stop_over()

    def go(self, stretch: Stretch) -> None:
        """Add the legs of one more stretch."""
        if place := stretch.namesake:
            way = self._call.words("route-to", place=plain(place))
            self.notes.append(self._call.words("route-leg-or-place", place=plain(place), way=way))
        if stretch.back:
            self._go_back(stretch)
        elif stretch.stops and not moves(self._read(stretch, self.legs)):
            self._go_by_map(stretch)
        self._go_by_typed_legs(stretch)

    def stay(self, stretch: Stretch, latest: int) -> None:
        """Put a wait where the route is at its place: by the `latest` leg, or else after that."""
        place = self.new.require(str(stretch.stay_at))
        index = stop_at(self.legs, place, latest, self._where.here)
        if index is None:
            raise InputError("wait-is-off-the-way", place=place)
        ground = self._ground_of_a_wait(self.legs[:index], place)
        self.legs[index:index] = self._read(stretch, ground)
