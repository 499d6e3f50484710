"""Time on the road."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from operator import attrgetter

from bot.cards.journey_time import arrival_hour, first_days_line
from bot.cards.names import member_names
from bot.cards.times import hour_text
from bot.locales.words import Words, plain
from bot.ui.card import Card, Tone, dotted
from rules import Breakdown, Convoy, Party
from rules.core.enums import Terrain
from rules.core.rulings import Ruling, applying
from rules.core.tables import TRANSPORT
from rules.core.units import HOURS_PER_DAY, WALKING_DAY
from rules.overland.clock import Arrival
from rules.overland.estimate import DayCost, Trip
from rules.overland.hexes import MILES_PER_HEX
from rules.overland.route import OVERLAND_FLIGHT, Leg, Pace, cargo_limits
from rules.overland.snow import Snow
from rules.overland.steady_days import LegTime
from rules.overland.waypoints import place_between, places_along

_MOST_PLACES_NAMED = 6
_LEGS_ALWAYS_SHOWN = 3


def mount_name(words: Words, key: str) -> str:
    """Of a row of the table of mounts and vehicles, or else of a creature."""
    return words.name("transport" if key in TRANSPORT else "animal", key)


def leg_length(words: Words, leg: Leg) -> str:
    """In miles, in hexes or in time, as it was given."""
    if leg.overnight:
        return words("until-dawn")
    if leg.until:
        return words("until-hour", hour=hour_text(leg.until))
    if leg.pause:
        days, hours = divmod(leg.hours, HOURS_PER_DAY)
        return words.duration(hours, days)
    if leg.hexes:
        hexes = leg.miles / MILES_PER_HEX
        return words("hexes", n=1 if hexes == 1 else words.number(hexes))
    return words.miles(leg.miles)


def _ground_name(words: Words, leg: Leg, transport: str | None, multiplier: str | None) -> str:
    has_road = leg.on_the_ground and not leg.hexes and leg.multiplier is None
    is_bare_ice = leg.snow == Snow.GLACIER and leg.terrain == Terrain.PLAINS
    return dotted(
        None if is_bare_ice else words.name("terrain", leg.terrain),
        words.name("road", leg.road) if has_road and not is_bare_ice else None,
        words.name("altitude", leg.altitude) if leg.altitude else None,
        words.name("snow", leg.snow) if leg.snow else None,
        transport,
        words.name("way", leg.way) if leg.way else None,
        multiplier,
        words.name("ground", "dry") if leg.dry else None,
    )


def places_line(route: Sequence[Leg]) -> str | None:
    """The places along a route, or on a long one the first, the last and where it turns back."""
    places = [plain(place, 40) for place in places_along(route)]
    if len(places) > _MOST_PLACES_NAMED + 1:  # an ellipsis is worth two names or more
        hidden = range(_MOST_PLACES_NAMED // 2, len(places) - 2)
        turn = next((index for index in hidden if places[index + 1] in places[:index]), None)
        shown = ("…" if at in hidden and at != turn else name for at, name in enumerate(places))
        places = [name for name, _ in groupby(shown)]
    if places and not place_between(route, ()):
        places.append("…")
    if places and not route[0].origin and places != [route[0].hex]:
        return " ".join(f"→ {place}" for place in places)
    return " → ".join(places) or None


def leg_line(words: Words, leg: Leg) -> str:
    """Its length, its ground, and any places at its ends."""
    return dotted(leg_length(words, leg), leg_name(words, leg), places_line([leg]))


def leg_name(words: Words, leg: Leg) -> str:
    """The ground or the water, and the way of crossing it."""
    if leg.pause:
        altitude = words.name("altitude", leg.altitude) if leg.altitude else None
        return dotted(words.name("pause", leg.pause), altitude)
    transport = mount_name(words, leg.transport) if leg.transport else None
    transport = f"{transport} {leg.level}" if leg.level else transport
    multiplier = None if leg.multiplier is None else f"×{leg.multiplier}"
    if not leg.afloat:
        return _ground_name(words, leg, transport, multiplier)
    heading = "downstream" if leg.current > 0 else "upstream"
    return dotted(
        transport,
        words.name("river", heading) if leg.current else None,
        words.name("river", "drift") if leg.drift else None,
        words.name("ground", "unprovisioned") if leg.unprovisioned else None,
        multiplier,
    )


def effort_name(words: Words, hustled: int, forced: int, *, is_hard: bool = True) -> str:
    """What a day does beyond walking, as in `hustle 1 h, push on 2 h`.

    After a wait or a ship, its extra hours may be no forced march.
    """
    parts = [
        words("effort-hustle", hours=hustled) if hustled else None,
        words("effort-push" if is_hard else "effort-go-late", hours=forced) if forced else None,
    ]
    return words.bare_list(filter(None, parts))


def arrival_line(words: Words, arrival: Arrival) -> str:
    """The time on the road, and the day on which it ends."""
    time = words.duration(arrival.hours, arrival.days)
    return words("travel-arrival", time=time, day=arrival.day)


def pace_line(words: Words, pace: Pace) -> str | None:
    """From the base rate to miles an hour. A pause has none."""
    if pace.leg.pause:
        return None
    rate = words("per-hour", miles=words.miles(pace.miles_per_hour))
    if pace.towed:
        return words("travel-towed", rate=rate)
    if pace.leg.hexes and pace.miles_per_hour:
        return words("travel-hex", time=words.duration(MILES_PER_HEX / pace.miles_per_hour))
    if pace.leg.current and pace.multiplier == 1:
        sign = "+" if pace.leg.current > 0 else "−"
        current = f"{sign} {words.number(abs(pace.leg.current))}"
        return words("travel-current", base=words.number(pace.base), current=current, rate=rate)
    if pace.multiplier == 1 or pace.leg.current:
        return rate
    return words(
        "travel-terrain", base=words.number(pace.base), times=str(pace.multiplier), rate=rate
    )


def held_back_line(words: Words, party: Party, convoys: Iterable[Convoy]) -> str | None:
    """Who sets the pace on the slowest leg on which others could go faster."""
    held_back = [
        convoy
        for convoy in convoys
        if len(convoy.setters) < len(convoy.marchers) and party.members.keys() >= {*convoy.setters}
    ]
    if not held_back:
        return None
    setters = min(held_back, key=lambda convoy: convoy.pace.base).setters
    speed = min(convoy.speeds[convoy.setters[0]] for convoy in held_back)
    who = words("party-setters", names=member_names(words, party, setters), n=len(setters))
    return dotted(who, words.feet(int(speed)))


def _pace_lines(words: Words, leg: LegTime) -> list[str]:
    """That of now, and any other that the effects of a later morning give."""
    later = dotted(pace_line(words, leg.pace), words("travel-pace-varies") if leg.varies else None)
    if leg.now is None:
        return [later]
    now = pace_line(words, leg.now) or ""
    return [words("travel-pace-now", pace=now), words("travel-pace-later", pace=later)]


def _leg_lines(words: Words, leg: LegTime, cargo: Fraction | None) -> list[str | None]:
    if leg.pace.leg.pause:
        return [words("travel-waiting" if leg.pace.leg.pause == "wait" else "travel-crossing")]
    row = leg.pace.leg.row
    miles = words.miles(leg.miles_per_day)
    key = "travel-day-drifting" if leg.drifting_hours else "travel-day"
    return [
        *_pace_lines(words, leg),
        words(key, miles=miles, hours=leg.hours_per_day, drifting=leg.drifting_hours),
        words("travel-one-casting") if leg.pace.leg.hours_conjured < WALKING_DAY else None,
        words("travel-flies-at-most", hours=row.hours) if row and row.hours else None,
        words("travel-flies-laden")
        if row and row.flies_with and leg.pace.laden and not cargo
        else None,
        words("travel-cast-daily") if leg.pace.leg.transport == OVERLAND_FLIGHT else None,
        words("travel-laden", cargo=words.pounds(cargo)) if cargo and leg.pace.laden else None,
    ]


def _cost_lines(words: Words, cost: DayCost, *, walkers: bool, tells_odds: bool) -> list[str]:
    lines = []
    dcs = ", ".join(map(str, cost.dcs))
    if cost.hustled:
        harm = "travel-hustle-cost" if walkers else "travel-hustle-ridden"
        key = harm if cost.hustle_damage else "travel-hustle-free"
        lines.append(words(key, hours=cost.hustled, damage=cost.hustle_damage))
    if dcs and walkers:
        lines.append(words("travel-forced", dcs=dcs))
        if tells_odds:
            key = "travel-forced-odds" if cost.for_anyone else "travel-forced-odds-party"
            lines.append(words(key, chance=words.percent(cost.chance_to_pass)))
    elif dcs:
        lines.append(words("travel-forced-ridden", hours=len(cost.dcs)))
    if walkers and cost.strains_mounts and cost.may_harm:
        lines.append(words("travel-mount-cost"))
    return lines


def _breakdown_line(words: Words, breakdown: Breakdown) -> str:
    name = plain(breakdown.name, 40) or words("travel-someone")
    if breakdown.mount:
        name = words("hired-mount", mount=mount_name(words, breakdown.mount))
    return words(f"travel-{breakdown.fate}", name=name, day=breakdown.day)


def _keeps_odd_hours(route: Sequence[Leg]) -> bool:
    """Whether its days are other than so many hours of travel from dawn."""
    return any(leg.pause or leg.drift or leg.kind == "ship" for leg in route)


def _verdict(words: Words, trip: Trip, title: str, *, starts_today: bool, tells_hour: bool) -> Card:
    hour = arrival_hour(words, trip.arrival) if tells_hour else None
    arrival = dotted(arrival_line(words, trip.arrival), hour)
    if trip.breakdown:
        card = Card(title, _breakdown_line(words, trip.breakdown), Tone.DIRE)
        return card.note(words("travel-if-it-lasted", arrival=arrival.replace("**", "")))
    arrival = dotted(arrival, first_days_line(words, trip.first_days, is_today=starts_today))
    if trip.cost.hustle_damage:
        arrival = dotted(arrival, words("travel-daily-damage", damage=trip.cost.hustle_damage))
    return Card(title, arrival, Tone.WARNING if trip.cost.may_harm else Tone.NEUTRAL)


def _rate(words: Words, leg: LegTime) -> str:
    if leg.pace.leg.pause:
        return leg_length(words, leg.pace.leg)
    return words("per-day", miles=words.miles(leg.miles_per_day))


def _named_ground(words: Words, leg: Leg) -> str:
    return leg_name(words, leg) if leg.pause else leg_line(words, leg)


def _hard_legs(words: Words, legs: Sequence[LegTime]) -> list[str]:
    """The slowest and the first in thin air, where a list that is cut to fit may hide them."""
    moving = [leg for leg in legs if not leg.pace.leg.pause]
    if not moving:
        return []
    slowest = min(moving, key=attrgetter("miles_per_day"))
    high = next((leg for leg in moving if leg.pace.leg.altitude), slowest)
    is_even = all(leg.miles_per_day == slowest.miles_per_day for leg in moving)
    return [
        words("travel-hard-leg", leg=_named_ground(words, leg.pace.leg), rate=_rate(words, leg))
        for leg in legs[_LEGS_ALWAYS_SHOWN - 1 :]
        if (leg is slowest and not is_even) or (leg is high and leg.pace.leg.altitude)
    ]


def _add_legs(words: Words, card: Card, legs: Sequence[LegTime], cargo: Fraction | None) -> None:
    grounds = [leg_name(words, leg.pace.leg) for leg in legs]
    if len(legs) == 1:
        heading = dotted(leg_length(words, legs[0].pace.leg), grounds[0])
        card.add(heading, *_leg_lines(words, legs[0], cargo))
        return
    has_like_legs = len(set(grounds)) < len(grounds)
    if has_like_legs or places_along([leg.pace.leg for leg in legs]):
        grounds = [_named_ground(words, leg.pace.leg) for leg in legs]
    daily = [
        words("labelled", label=ground, text=_rate(words, leg))
        for ground, leg in zip(grounds, legs, strict=True)
    ]
    card.add_list(words("plan-route"), *daily)
    if len(legs) > _LEGS_ALWAYS_SHOWN:
        card.note(*_hard_legs(words, legs))
    for number, leg in enumerate(legs, 1):
        heading = leg_line(words, leg.pace.leg)
        card.add_details(f"{number}. {heading}", *_leg_lines(words, leg, cargo))


def travel_card(
    words: Words,
    trip: Trip,
    speed: int | None,
    cargo: Fraction | None,
    party_rulings: Sequence[Ruling] = (),
    ridden: Collection[bool] = (False,),
    *,
    tells_odds: bool = True,
    starts_today: bool = True,
    starts_late: bool = False,
) -> Card:
    """The reply to `/travel`.

    `ridden` says, for each who sets foot on the ground, whether it is a mount with a rider. A
    party's odds give away its Constitution, so the card for an outsider never `tells_odds`.
    """
    route = [leg.pace.leg for leg in trip.legs]
    kinds = {leg.kind for leg in route if not leg.pause}
    on_foot = words("speed", speed=words.feet(speed)) if speed and "foot" in kinds else None
    title = dotted(words("travel-title"), words.miles(trip.miles), on_foot)
    tells_hour = starts_late or _keeps_odd_hours(route)
    card = _verdict(words, trip, title, starts_today=starts_today, tells_hour=tells_hour)
    card.note(places_line(route))
    if trip.slowed_by_strain:
        card.note(words("travel-strained"))
    if cargo and not any(map(cargo_limits, route)):
        card.note(words("travel-cargo-unused"))
    _add_legs(words, card, trip.legs, cargo)
    walkers = bool(kinds & {"foot", "spell"}) and not all(ridden)
    costs = _cost_lines(words, trip.cost, walkers=walkers, tells_odds=tells_odds)
    card.add_list(words("travel-cost"), *costs)
    spared = applying((Ruling.RIDER_SPARED, trip.cost.may_harm and any(ridden)))
    return card.add_rulings(words, (*trip.rulings, *party_rulings, *spared))
