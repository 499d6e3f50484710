"""The answer to `/travel`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.cards.journey_time import half_pace_note, moment_of_arrival
from bot.cards.thin_air import thin_air_lines
from bot.cards.times import moment_text
from bot.cards.travel import held_back_line, travel_card
from bot.flows.journey.route_advice import flight_note, own_mounts_note, reading_notes
from bot.flows.on_foot import OnFoot, has_walking, party_on_foot
from bot.interaction.call import Call
from bot.store.reads import Reads
from bot.ui.card import Card, Tone
from rules import (
    HouseRules,
    InputError,
    Leg,
    Trip,
    travel,
)
from rules.overland.party_leg import convoy
from rules.overland.route import OVERLAND_FLIGHT
from rules.overland.timeline import has_timed_effects


class Going(NamedTuple):
    """What `/travel` was asked, and any `notes` on how its route was read."""

    legs: Sequence[Leg]
    notes: Sequence[str] = ()
    cargo: Fraction | None = None
    hours: int | None = None
    hustle: int = 0


def _rests_on_the_party(legs: Sequence[Leg], cargo: Fraction | None) -> bool:
    """Whether its speeds or its weight bear on any pace."""
    if cargo is None and any(leg.hires_animals or leg.flies_with for leg in legs):
        return True
    return any(leg.transport in {None, OVERLAND_FLIGHT} and not leg.pause for leg in legs)


def _holding_it_back(call: Call, on_foot: OnFoot, legs: Sequence[Leg]) -> str | None:
    """Any of its own beasts that are slower than hired mounts, or whoever is slowest in snow."""
    party = on_foot.party
    if party is None or on_foot.pace is None or on_foot.is_for_an_outsider:
        return None
    is_steady = not has_timed_effects(party)  # or else others may be slowest by the snow
    telling = (leg for leg in legs if leg.hires_animals or (leg.snow and is_steady))
    convoys = (convoy(party, on_foot.pace, leg, {}) for leg in telling)
    line = held_back_line(call.words, party, convoys)
    is_of_the_snow_alone = not any(leg.hires_animals for leg in legs)
    return call.words("travel-in-snow", setters=line) if line and is_of_the_snow_alone else line


def _date_of_arrival(call: Call, on_foot: OnFoot, trip: Trip) -> str | None:
    """For a party that keeps a calendar."""
    if on_foot.party is None or on_foot.is_for_an_outsider or trip.breakdown:
        return None
    clock = on_foot.party.clock
    date = moment_text(call.words, clock, moment_of_arrival(clock, trip.arrival))
    return call.words("travel-arrives-on", date=date) if clock.calendar.months else None


def trip_of(going: Going, on_foot: OnFoot, house: HouseRules) -> Trip:
    outset = on_foot.outset
    return travel(
        going.legs,
        speed=on_foot.speed,
        cargo=going.cargo,
        hours=going.hours,
        hustle=going.hustle,
        wheeled=bool(on_foot.pace and on_foot.pace.wheeled),
        house=house,
        walkers=on_foot.walkers,
        conditions=on_foot.conditions,
        party=on_foot.party,
        start=outset.start,
        thin_air=outset.thin_air,
        wilds=outset.wilds,
    )


def _with_advice(call: Call, card: Card, going: Going, on_foot: OnFoot) -> Card:
    """On flying, the party's own mounts, thin air, and who holds it back."""
    legs = going.legs
    party = None if on_foot.is_for_an_outsider else on_foot.party
    card.note(flight_note(call, legs, party))
    card.note(own_mounts_note(call, legs, party) if going.cargo is None else None)
    if thin_air := thin_air_lines(call.words, legs, party, call.house):
        card.add(call.words("thin-air"), *thin_air)
        card.tone = Tone.WARNING if card.tone == Tone.NEUTRAL else card.tone
    return card.note(_holding_it_back(call, on_foot, legs) if going.cargo is None else None)


def estimate(call: Call, going: Going, on_foot: OnFoot) -> Card:
    """How long it takes those who are `on_foot`."""
    words = call.words
    legs = going.legs
    outset = on_foot.outset
    trip = trip_of(going, on_foot, call.house)
    by_own_speeds = on_foot.speed_varies or (on_foot.party and not has_walking(legs))
    card = travel_card(
        words,
        trip,
        None if by_own_speeds else on_foot.speed,
        going.cargo,
        on_foot.pace.rulings if on_foot.pace else (),
        [walker.ridden for walker in on_foot.walkers] or [False],
        tells_odds=not on_foot.is_for_an_outsider,
        starts_today=not outset.waits_for_dawn,
        starts_late=outset.wilds.night or bool(outset.start.clock),
    )
    card.note(*reading_notes(call, legs), *going.notes, _date_of_arrival(call, on_foot, trip))
    tells_of_speeds = on_foot.party is None or _rests_on_the_party(legs, going.cargo)
    card.note(on_foot.note if tells_of_speeds else None, on_foot.rest_note)
    card.note(half_pace_note(words, outset.wilds))
    if outset.under_way and outset.under_way.at.day > 1 and not on_foot.is_for_an_outsider:
        card.note(words("travel-own-days", day=outset.under_way.at.day))
    return _with_advice(call, card, going, on_foot)


def estimate_for_the_party(call: Call, reads: Reads, going: Going) -> Card:
    """An outsider is not told who has halted it."""
    on_foot = party_on_foot(call, reads, going.legs)
    try:
        return estimate(call, going, on_foot)
    except InputError as error:
        if on_foot.is_for_an_outsider and error.key.startswith("halted-"):
            raise InputError("party-halted") from None
        raise
