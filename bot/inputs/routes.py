"""Routes such as `40 hills trail; 90 keelboat downstream drift`."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from bot.inputs import names
from bot.inputs.legs import HEADINGS, SPACES, read_leg, tidied
from bot.inputs.lists import split_list
from rules import BOOK, Catalogue
from rules.core import limits
from rules.core.enums import Road, Terrain
from rules.core.errors import InputError, Term
from rules.core.frozen import rounded
from rules.core.tables import TRANSPORT
from rules.overland.leg_days import days_on
from rules.overland.route import TYPICAL_CURRENT, Leg, check_route, leg_pace
from rules.overland.snow import Snow
from rules.parties.calendars import Span

_THEN = re.compile(
    r"\b(?:and )?then\b|[-=]>|[→⇒。]|その後|そのあと|それから|然[后後]|再(?=走)", re.IGNORECASE
)
LONGEST_ROUTE = 1_000
_DEFAULTS = ("terrain", "road", "transport", "current")
_OF_TRANSPORT = {"transport", "creature", "level", "way"}
_OF_THE_GROUND = ("terrain", "dry", "altitude", "snow")
_MOUNTAIN_ROADS = {"low-pass": Road.TRAIL, "high-pass": Road.TRAIL, "high-peak": Road.TRACKLESS}


def _usual_ground(stated: dict[str, Any]) -> dict[str, Any]:
    """For a leg to which neither its words nor an option give any. A pass is in the mountains."""
    if "altitude" not in stated:
        return {"terrain": Terrain.PLAINS, "road": Road.ROAD}
    road = Road.ROAD if "pause" in stated else _MOUNTAIN_ROADS[stated["altitude"]]
    return {"terrain": Terrain.MOUNTAINS, "road": road}


def _with_its_current(stated: dict[str, Any], current: Fraction | None) -> dict[str, Any]:
    """With any heading as the sign of a current. `current` is for a leg that gives no speed."""
    if "heading" not in stated:
        return stated
    flow = stated.get("current", TYPICAL_CURRENT if current is None else current)
    others = {field: value for field, value in stated.items() if field != "heading"}
    return others | {"current": stated["heading"] * abs(flow)}


def read_manner(text: str, catalogue: Catalogue) -> dict[str, Any]:
    """What `by wagon in snow` or `by river` states of any leg, by the name of the field."""
    try:
        stated = read_leg(f"1 mile {text}", catalogue)
    except InputError as error:
        if error.key not in {"leg-twice", "leg-needs-distance"}:
            raise
        stated = {}
    manner = {field: stated[field] for field in stated.keys() - {"miles", "hexes"}}
    if not manner or manner.keys() - {"snow", "water", *_OF_TRANSPORT}:
        raise names.unknown(text, "transport")
    return manner


def _read_going(text: str, catalogue: Catalogue) -> dict[str, Any]:
    """The fields that a transport gives to a leg."""
    return {
        field: value for field, value in read_manner(text, catalogue).items() if field != "snow"
    }


def read_transport(text: str, catalogue: Catalogue = BOOK) -> str:
    """The text, once it is known to name a mount, a vehicle, a spell or a way of going."""
    manner = read_manner(text, catalogue)
    if "snow" in manner or manner.keys().isdisjoint(_OF_TRANSPORT):
        raise names.unknown(text, "transport")
    return text


def is_written_as_legs(text: str, catalogue: Catalogue) -> bool:
    """Whether each of its words has a place in a leg, though that leg may yet be refused."""
    try:
        for entry in _entries(text):
            read_leg(entry, catalogue)
    except InputError:
        return False
    return True


def _leg(stated: dict[str, Any]) -> Leg:
    """A hired creature or a phantom steed goes whichever way is fastest, unless the leg says."""
    creature = stated.get("creature")
    way = stated.get("way")
    if creature and not way:
        on_a_surface = "land" if creature.speed else "swim"
        way = "fly" if creature.fly > creature.speed else on_a_surface
    transport = None if stated.get("transport") == "foot" else stated.get("transport")
    way_gone = None if way == "land" else way
    altitude = None if stated.get("altitude") == "low-pass" else stated.get("altitude")
    fields = {field: value for field, value in stated.items() if field not in {"water", "time"}}
    leg = Leg(**fields | {"transport": transport, "way": way_gone, "altitude": altitude})
    if leg.row and leg.row.on_runners and not leg.snow:
        return leg.but(snow=Snow.SNOW)
    return leg.but(way="fly") if leg.is_on_a_flying_steed and not way else leg


def _ends_in_a_name(text: str) -> bool:
    """Whether a separator is only the one within a printed cell, such as ツンドラ、凍土."""
    cells = (cell for key in Terrain for cell in names.spellings("terrain", key) if "、" in cell)
    return len(split_list(text)) == 2 and any(cell in text for cell in cells)


def _completes(entry: str, leg: str, *, is_the_only_leg: bool) -> bool:
    """Whether it gives the road that a leg lacks. A transport after several could be for all."""
    if any(map(str.isdigit, entry)):
        return False
    try:
        more = read_leg(f"1 mile {entry}", BOOK).keys() - {"miles", "hexes"}
        stated = read_leg(leg, BOOK)
    except InputError:
        return False
    is_meant_for_it = more == {"road"} or (is_the_only_leg and more == {"transport"})
    return is_meant_for_it and stated.keys().isdisjoint({*more, "pause"})


def _with_legs_completed(entries: Sequence[str]) -> list[str]:
    """The `trail` of `12 miles hills, trail` is no leg of its own."""
    joined: list[str] = []
    for entry in entries:
        if joined and _completes(entry, joined[-1], is_the_only_leg=len(entries) == 2):
            joined[-1] += f" {entry}"
        else:
            joined.append(entry)
    return joined


def _entries(text: str) -> list[str]:
    tidied(text, LONGEST_ROUTE)  # the entries are cut from it as typed, for any error to quote
    text = _THEN.sub(";", SPACES.sub(" ", text))
    if len(split_list(text, decimals=True)) > 2 * limits.ROUTE_LEGS:  # a name has at most 2 parts
        raise InputError("leg-count", limit=limits.ROUTE_LEGS)
    entries = split_list(text, _ends_in_a_name if "、" in text else None, decimals=True)
    if len(entries) > limits.ROUTE_LEGS:
        raise InputError("leg-count", limit=limits.ROUTE_LEGS)
    return _with_legs_completed(entries)


def _on_the_river(leg: Leg, flow: Fraction | int, *, drift: bool) -> Leg:
    return leg.but(current=flow, drift=leg.drift or (drift and flow > 0))


def _lasting(mile: Leg, time: Span) -> Leg:
    """As far as an unladen traveller with a speed of 30 ft goes in that time, or its transport."""
    check_route([mile])
    days_a_mile = days_on(None)(mile)
    assert days_a_mile is not None
    miles = time.days / days_a_mile + time.hours * leg_pace(mile).miles_per_hour
    return mile.but(miles=rounded(miles))


def _pausing_there(legs: Sequence[Leg], number: int, stated: dict[str, Any]) -> Leg:
    """A pause is on the ground of the leg before it, or else after, unless it names its own."""
    around = (*reversed(legs[:number]), *legs[number:])
    beside = next((leg for leg in around if not leg.pause), None)
    if beside is None or "terrain" in stated:
        return legs[number]
    ground = {field: getattr(beside, field) for field in _OF_THE_GROUND if field not in stated}
    if "altitude" in stated:
        del ground["terrain"]
    if stated["pause"] != "wait":
        ground["dry"] = False
    return legs[number].but(**ground)


def _check(legs: list[Leg], current: Fraction | None, *, drift: bool) -> None:
    if current and not any(leg.kind == "boat" for leg in legs):
        raise InputError("current-needs-boat", "current")
    if drift and not any(leg.drift for leg in legs):
        raise InputError("drift-needs-current", "drift")
    try:
        check_route(legs)
    except InputError as error:
        error.option = None  # the fault lies in the text, whichever figure it is
        raise


def read_route(
    text: str,
    *,
    terrain: Terrain | None = None,
    road: Road | None = None,
    transport: str | None = None,
    current: Fraction | None = None,
    drift: bool = False,
    catalogue: Catalogue = BOOK,
    after: Sequence[Leg] = (),
    is_for_the_map: bool = False,
) -> tuple[Leg, ...]:
    """The keywords are defaults for legs that state none; the river ones go to boats only.

    It may come `after` other legs, whose ground a pause at its start shares. Only a boat's leg,
    or a road that `is_for_the_map`, may be given as a time: any other's depends on who goes.
    """
    typed = _entries(text)
    entries = [read_leg(entry, catalogue) for entry in typed]
    going = _read_going(transport, catalogue) if transport else {}
    given = {field: value for field, value in (("terrain", terrain), ("road", road)) if value}
    legs: list[Leg] = []
    for as_typed, entry in zip(typed, entries, strict=True):
        own = _with_its_current(entry, current)
        stated = _usual_ground(own) | given | ({} if "transport" in own else going) | own
        leg = _leg(stated)
        if "water" in stated and leg.on_the_ground:
            raise InputError("water-needs-boat", text=as_typed)
        if leg.kind == "boat":
            leg = _on_the_river(leg, own.get("current", current or 0), drift=drift)
        if "time" in own:
            if not (is_for_the_map or leg.afloat):
                raise InputError("leg-is-a-time", text=as_typed)
            if legs and entry.keys() == {"time", "miles", "hexes"}:  # as in `60 miles, 3 days`
                raise InputError("time-after-a-leg", text=as_typed)
            leg = _lasting(leg, own["time"])
        legs.append(leg)
    for number, entry in enumerate(entries):
        if "pause" in entry:
            legs[number] = _pausing_there([*after, *legs], len(after) + number, entry)
    _check(legs, current, drift=drift)
    return tuple(legs)


def _takes_the_default(stated: dict[str, Any], option: str, going: dict[str, Any]) -> bool:
    if option == "current":
        transport = stated.get("transport", going.get("transport", ""))
        is_a_boat = transport in TRANSPORT and TRANSPORT[transport].kind == "boat"
        return is_a_boat and "current" not in stated
    return option not in stated


def overridden_defaults(
    text: str, *, catalogue: Catalogue = BOOK, is_whole_route: bool = True, **defaults: Any
) -> list[str]:
    """Which of `read_route`'s keywords were given and changed nothing, as each leg has its own."""
    given = [option for option in _DEFAULTS if defaults.get(option) is not None]
    if not given:
        return []
    entries = [read_leg(entry, catalogue) for entry in _entries(text)]
    transport = defaults.get("transport")
    going = _read_going(transport, catalogue) if transport else {}
    if not is_whole_route or any("pause" not in stated for stated in entries):
        entries = [stated for stated in entries if "pause" not in stated]  # it shares their ground
    return [
        option
        for option in given
        if not any(_takes_the_default(stated, option, going) for stated in entries)
    ]


def _water_words(stated: dict[str, Any], kind: str) -> list[Term]:
    if kind == "ship":
        return [] if "unprovisioned" in stated else [Term("ground", "unprovisioned")]
    if "current" not in stated:
        return [Term("river", heading) for heading in HEADINGS]
    may_drift = stated.get("current", 0) > 0 and "drift" not in stated
    return [Term("river", "drift")] if may_drift else []


def _ground_words(stated: dict[str, Any]) -> list[Term]:
    if "current" in stated:
        return []
    unsaid = [kind for kind in ("terrain", "road", "snow", "altitude") if kind not in stated]
    return [Term(kind, key) for kind in unsaid for key in names.keys_of(kind)]


def _transport_words(stated: dict[str, Any]) -> list[Term]:
    kinds = {"mount", "wagon", "spell"}
    if "current" in stated:
        kinds = {"boat"}
    elif "terrain" not in stated and "road" not in stated:
        kinds |= {"boat", "ship"}
    return [Term("transport", key) for key, row in TRANSPORT.items() if row.kind in kinds]


def words_that_can_follow(start: str, catalogue: Catalogue = BOOK) -> list[Term]:
    """What a leg that begins so has yet to say, likeliest first. A wrong leg has nothing."""
    try:
        stated = _with_its_current(read_leg(start, catalogue), None)
    except InputError:
        return []
    if "pause" in stated:
        return []
    transport = stated.get("transport", "")
    kind = TRANSPORT[transport].kind if transport in TRANSPORT else "foot"
    if kind in {"boat", "ship"}:
        return _water_words(stated, kind)
    ground = _ground_words(stated)
    if transport:
        return ground
    ways = [Term("way", "fly"), Term("way", "swim")] if ground and "way" not in stated else []
    return ground + _transport_words(stated) + ways
