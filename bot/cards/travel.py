"""Time on the road."""

from collections.abc import Sequence
from fractions import Fraction

from bot.cards.card import Card, Tone, dotted
from bot.words import Words
from rules.course import Arrival
from rules.route import Leg, Pace
from rules.rulings import Ruling
from rules.trip import LegTime, Trip


def leg_name(words: Words, leg: Leg) -> str:
    """The ground or the water, and the way of crossing it."""
    transport = words.name("transport", leg.transport) if leg.transport else None
    if not leg.afloat:
        return dotted(words.name("terrain", leg.terrain), words.name("road", leg.road), transport)
    heading = "downstream" if leg.current > 0 else "upstream"
    return dotted(
        transport,
        words.name("river", heading) if leg.current else None,
        words.name("river", "drift") if leg.drift else None,
    )


def arrival_line(words: Words, arrival: Arrival) -> str:
    time = words.duration(arrival.hours, arrival.days)
    return words("travel-arrival", time=time, day=arrival.day)


def pace_line(words: Words, pace: Pace) -> str:
    """From the base rate to miles an hour."""
    rate = words("per-hour", miles=words.miles(pace.miles_per_hour))
    if pace.towed:
        return words("travel-towed", rate=rate)
    if pace.leg.current:
        sign = "+" if pace.leg.current > 0 else "−"
        current = f"{sign} {words.number(abs(pace.leg.current))}"
        return words("travel-current", base=words.number(pace.base), current=current, rate=rate)
    if pace.multiplier == 1:
        return rate
    return words(
        "travel-terrain", base=words.number(pace.base), times=str(pace.multiplier), rate=rate
    )


def _leg_lines(words: Words, leg: LegTime, cargo: Fraction | None) -> list[str | None]:
    miles = words.miles(leg.miles_per_day)
    key = "travel-day-drifting" if leg.drifting_hours else "travel-day"
    return [
        pace_line(words, leg.pace),
        words(key, miles=miles, hours=leg.hours_per_day, drifting=leg.drifting_hours),
        words("travel-laden", cargo=words.pounds(cargo)) if cargo and leg.pace.laden else None,
    ]


def _cost_lines(words: Words, trip: Trip) -> list[str]:
    cost, lines = trip.cost, []
    kinds = {leg.pace.leg.kind for leg in trip.legs}
    if cost.hustled:
        key = "travel-hustle-cost" if cost.hustle_damage else "travel-hustle-free"
        lines.append(words(key, hours=cost.hustled, damage=cost.hustle_damage))
    if cost.dcs:
        lines.append(words("travel-forced", dcs=", ".join(map(str, cost.dcs))))
        if "foot" in kinds:
            lines.append(words("travel-forced-odds", chance=words.percent(cost.chance_to_pass)))
    if (cost.dcs or cost.hustle_damage) and kinds & {"mount", "wagon"}:
        lines.append(words("travel-mount-cost"))
    return lines


def travel_card(
    words: Words,
    trip: Trip,
    speed: int,
    cargo: Fraction | None,
    party_rulings: Sequence[Ruling] = (),
) -> Card:
    kinds = {leg.pace.leg.kind for leg in trip.legs}
    on_foot = words("speed", speed=words.feet(speed)) if "foot" in kinds else None
    card = Card(
        dotted(words("travel-title"), words.miles(trip.miles), on_foot),
        arrival_line(words, trip.arrival),
        Tone.WARNING if trip.cost.dcs or trip.cost.hustle_damage else Tone.NEUTRAL,
    )
    if cargo and "mount" not in kinds:
        card.note(words("travel-cargo-unused"))
    for number, leg in enumerate(trip.legs, 1):
        name = dotted(words.miles(leg.pace.leg.miles), leg_name(words, leg.pace.leg))
        card.add(
            f"{number}. {name}" if len(trip.legs) > 1 else name, *_leg_lines(words, leg, cargo)
        )
    card.add(words("travel-cost"), *_cost_lines(words, trip))
    return card.add_rulings(words, (*trip.rulings, *party_rulings))
