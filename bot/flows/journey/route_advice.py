"""What a party should hear about a route that it can set out on, but might regret."""

from collections.abc import Sequence
from fractions import Fraction

from bot.cards.errors import explain
from bot.cards.names import member_names
from bot.cards.prices import gold_text
from bot.inputs.leg_phrases import says_li, says_on_foot
from bot.interaction.call import Call
from rules import InputError, Leg, Load, Party, party_pace, travel
from rules.gear.services import Service
from rules.overland.timeline import has_timed_effects
from rules.overland.waypoints import places_along

_ROUTE_OPTIONS = {"distance", "route", "transport"}


def flight_note(call: Call, route: Sequence[Leg], party: Party | None) -> str | None:
    """For a party that would walk all of it, though it could fly."""
    if party is None or any(leg.way for leg in route) or not any(leg.is_walked for leg in route):
        return None
    burdens = party_pace(party, call.house).burdens
    can_fly = all(burdens[walker].fly_speed for walker in party.walkers)
    return call.words("route-could-fly") if can_fly else None


def _typed(call: Call) -> list[str]:
    return [text for option, text in call.interaction.namespace if option in _ROUTE_OPTIONS]


def reading_notes(call: Call, route: Sequence[Leg]) -> list[str]:
    """For words that may have been meant otherwise. Those in a name, as in 十里坡, were not."""
    text = ";".join(_typed(call))
    for place in places_along(route):
        text = text.replace(place, ";")
    return [call.words("route-li-is-a-mile")] if says_li(text) else []


def own_mounts_note(call: Call, route: Sequence[Leg], party: Party | None) -> str | None:
    """For a route that hires animals or says to walk, which leaves no mount or wagon behind."""
    if party is None:
        return None
    has_riders = any(party.members[mount].is_beast for mount in party.seats.values())
    if any(leg.is_walked for leg in route) and any(map(says_on_foot, _typed(call))):
        if party_pace(party, call.house).wheeled:
            return call.words("route-wagon-stays")
        if has_riders:
            return call.words("route-riders-stay")
    if not any(leg.hires_animals for leg in route):
        return None
    all_ride = all(party.members[walker].is_beast for walker in party.walkers)
    return call.words("route-hires-nothing") if all_ride else None


def stranding_note(call: Call, route: Sequence[Leg], party: Party) -> str | None:
    """An estimate refuses a route that outlasts a spell which it needs. A GM may cast another."""
    if not route or not has_timed_effects(party):
        return None
    try:
        travel(route, party=party, house=call.house)
    except InputError as error:
        is_stranded = error.key == "halted-once-effects-end"
        return f"⚠ {explain(call.words, error)}" if is_stranded else None
    return None


def overload_note(call: Call, party: Party | None) -> str | None:
    """For a party that someone holds to a stagger."""
    if party is None:
        return None
    burdens = party_pace(party, call.house).burdens
    laden = [key for key in party.walkers if burdens[key].report.load == Load.OVERLOADED]
    names = member_names(call.words, party, laden)
    return call.words("route-overloaded", names=names) if laden else None


def fare_note(call: Call, route: Sequence[Leg], party: Party | None) -> str | None:
    """What its people's passage would cost. Nothing is charged, as the ship may be theirs."""
    miles = sum((leg.miles for leg in route if leg.kind == "ship"), Fraction(0))
    heads = sum(not sheet.is_beast for sheet in party.living.values()) if party and miles else 0
    if not heads:
        return None
    gold = Service("passage", heads, extent=miles).price.gold * heads
    fare = call.words("route-fare", gold=gold_text(call.words, gold), n=heads)
    has_animals = party is not None and len(party.living) > heads
    return f"{fare}\n{call.words('route-fare-animals')}" if has_animals else fare
