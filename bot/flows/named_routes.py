"""From a typed route to its legs, by way of the party's map."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from bot.flows.routes.router import Router
from bot.flows.routes.whereabouts import Whereabouts
from bot.inputs.headings import may_have_headings, without_headings
from bot.inputs.itineraries import read_itinerary
from bot.inputs.places import Gazetteer
from bot.inputs.route_clauses import Stretch
from bot.inputs.route_marks import may_name_places
from bot.inputs.routes import overridden_defaults
from bot.interaction.call import Call
from bot.store.access import OpenParty
from bot.store.reads import Reads
from rules import InputError, Leg, Party, Road, Terrain
from rules.overland.leg_days import days_on
from rules.overland.route import check_route
from rules.parties.character import Character
from rules.places.atlas import Survey
from rules.places.trail import without_idle_stopovers
from rules.places.ways import DaysOn


def needs_map(text: str) -> bool:
    """False only for plain legs. A direction may turn out to be part of a place's name."""
    return may_name_places(text) or may_have_headings(text)


class NamedRoute(NamedTuple):
    """A route's `legs`, and in its `survey` what setting out on them would add to the map.

    `notes` are for its card.
    """

    legs: tuple[Leg, ...]
    survey: Survey
    notes: list[str]


def _days_for(call: Call, party: Party | None) -> DaysOn:
    """The first night lifts any fatigue, so that chooses no road."""
    return days_on(party.unfatigued if party and party.members else None, call.house)


def _follow(router: Router, stretches: Sequence[Stretch]) -> NamedRoute:
    """A wait at a place is put in last, since the route may come there before or after it."""
    stays = []
    for stretch in stretches:
        if stretch.stay_at:
            stays.append((stretch, len(router.legs)))
        else:
            router.go(stretch)
    for stretch, latest in reversed(stays):
        router.stay(stretch, latest)
    try:
        check_route(router.legs)
    except InputError as error:
        error.option = None  # the fault lies in the text, whichever figure it is
        raise
    legs = without_idle_stopovers(router.legs)
    return NamedRoute(tuple(legs), router.new.survey, list(dict.fromkeys(router.notes)))


def _unused_options(call: Call, stretches: Sequence[Stretch], given: dict[str, Any]) -> list[str]:
    """Those that no typed leg has taken."""
    unused = list(given)
    is_whole_route = len(stretches) == 1 and not stretches[0].is_a_way
    for stretch in stretches:
        for piece in stretch.pieces:
            own = overridden_defaults(
                piece.as_legs, catalogue=call.catalogue, is_whole_route=is_whole_route, **given
            )
            own += ["transport"] if stretch.means else []
            unused = [option for option in unused if option in own]
    return unused


def route_for(
    call: Call,
    reads: Reads,
    text: str,
    *,
    opened: OpenParty | None,
    party: Party | None = None,
    speed: int | None = None,
    terrain: Terrain | None = None,
    road: Road | None = None,
    transport: str | None = None,
    current: Fraction | None = None,
    drift: bool = False,
) -> NamedRoute:
    """Any route, by the map of the party that is `opened`.

    A way is the fastest for `party`, or for one walker of a typed `speed`. The other keywords are
    those of `read_route`, and the reply will name any that played no part.
    """
    if speed:
        party = Party({0: Character(name="?", speed=speed)})
    days = _days_for(call, party)
    options = {
        "terrain": terrain,
        "road": road,
        "transport": transport,
        "current": current,
        "drift": drift,
    }
    given = {option: value for option, value in options.items() if value}
    where = Whereabouts(reads, opened)
    known = where.atlas.gazetteer if needs_map(text) else Gazetteer()
    text, headings = without_headings(text, known)
    call.note_unused("heading", headings)
    stretches = read_itinerary(text, known, call.catalogue)
    router = Router(call, where, days, given)
    try:
        route = _follow(router, stretches)
    except InputError as error:
        if any(stretch.is_a_way or stretch.stay_at for stretch in stretches):
            error.values["example"] = ""  # the option's own is of plain legs, which is no help
        raise
    unused = _unused_options(call, stretches, given)
    if router.has_used_the_transport and "transport" in unused:
        unused.remove("transport")
    call.note_unused_options("own-leg", unused)
    return route


def way_to(
    call: Call, reads: Reads, opened: OpenParty, party: Party | None, place: str
) -> NamedRoute:
    """The fastest for `party`, from wherever it is."""
    router = Router(call, Whereabouts(reads, opened), _days_for(call, party), {})
    return _follow(router, [Stretch(stops=[place])])
