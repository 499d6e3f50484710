"""Where on a route a party is, and the places that lie along it."""

from collections.abc import Sequence
from fractions import Fraction

from rules.overland.route import Leg, Route


def divided_at(route: Sequence[Leg], miles: Fraction, paused: Fraction) -> tuple[Route, Route]:
    """The legs behind one who is so far along, and those ahead. No place lies at a cut."""
    for index, leg in enumerate(route):
        measure = "hours" if leg.pause else "miles"
        gone = paused if leg.pause else miles
        length = getattr(leg, measure)
        if gone <= 0:
            return tuple(route[:index]), tuple(route[index:])
        if gone < length:
            behind = leg.but(**{measure: gone}, destination=None, hex=None, stopover=False)
            ahead = leg.but(**{measure: length - gone}, origin=None)
            return (*route[:index], behind), (ahead, *route[index + 1 :])
        miles -= leg.miles
        paused -= leg.hours
    return tuple(route), ()


def place_between(behind: Sequence[Leg], ahead: Sequence[Leg]) -> str | None:
    """The place or the labelled hex where those legs meet, if there is one."""
    for leg in reversed(behind):
        if leg.destination or leg.hex:
            return leg.destination or leg.hex
        if not leg.pause:
            break
        if leg.origin:
            return leg.origin
    return ahead[0].origin if ahead else None


def places_along(route: Sequence[Leg]) -> list[str]:
    """In order, from any at its start."""
    places: list[str] = []
    for leg in route:
        for place in (leg.origin, leg.destination or leg.hex):
            if place and place not in places[-1:]:
                places.append(place)
    return places


def stretch_between(behind: Sequence[Leg], ahead: Sequence[Leg]) -> str | None:
    """The last place passed and the next, as `Ashford → Wolf Hill`, as far as they are named."""
    last = places_along(behind)[-1:]
    following = places_along(ahead)[:1]
    if not (last or following):
        return None
    return " → ".join((*(last or ["…"]), *(following or ["…"])))


def places_reached(route: Sequence[Leg], before: Route, after: Route) -> tuple[str, ...]:
    """Those at the ends of the legs that lie behind `after`, and did not `before`."""
    whole_before = len(before) - (bool(before) and before[-1] is not route[len(before) - 1])
    places = (leg.destination or leg.hex for leg in after[whole_before:])
    return tuple(filter(None, places))
