"""The pages of `/place list`."""

from bot.cards import places as cards
from bot.cards.errors import explain
from bot.cards.names import some_names
from bot.cards.notes import note_lines
from bot.cards.travel import places_line
from bot.flows.estimates import Going, trip_of
from bot.flows.journey.route_advice import overload_note
from bot.flows.journey.setting_out import setting_out
from bot.flows.named_routes import way_to
from bot.flows.on_foot import party_on_foot
from bot.flows.routes.whereabouts import Whereabouts
from bot.interaction.call import Call
from bot.locales.words import plain
from bot.store import maps, notes
from bot.store.access import OpenParty
from bot.store.journeys import JOURNEYS
from bot.store.reads import Reads
from bot.ui.card import Card
from bot.ui.controls import Button
from bot.ui.paging import page_of
from rules import InputError
from rules.overland.waypoints import places_along
from rules.places.atlas import Place

MAP_PAGE = "places"
ROADS_PAGE = "roads"
_NOTES_SHOWN = 3


def _whereabouts(call: Call, reads: Reads, opened: OpenParty) -> str:
    here = opened.party.clock.place
    journey = None if here else JOURNEYS.latest(reads, opened)
    if journey:
        state = journey.state
        if crossed := maps.hex_stood_in(reads, opened, state.way_come, state.way_ahead):
            return call.words("party-is-crossing", place=cards.place_name(call.words, crossed))
        behind = places_along(state.way_come)[-1:]
        ahead = places_along(state.way_ahead)[:1]
        if behind and ahead and behind != ahead:
            return call.words("party-is-between", behind=plain(behind[0]), ahead=plain(ahead[0]))
    return cards.whereabouts(call.words, here)


def map_page(
    call: Call, reads: Reads, opened: OpenParty, number: int = 1
) -> tuple[Card, list[Button]]:
    """Some of the party's places and hexes."""
    atlas = maps.atlas(reads, opened)
    page = page_of(atlas.places, cards.PLACES_PER_PAGE, number)
    card = cards.map_card(call.words, atlas, _whereabouts(call, reads, opened), page)
    return card, page.buttons(call.words, MAP_PAGE, opened.id)


def _time_to_reach(call: Call, reads: Reads, opened: OpenParty, name: str) -> list[str | None]:
    """An answer, and any places on the way."""
    words = call.words
    if Whereabouts(reads, opened).here == name:
        return [words("party-is-here")]
    outset = setting_out(reads, opened) if opened.party.members else None
    try:
        legs, _, remarks = way_to(call, reads, opened, outset.party if outset else None, name)
        arrival = trip_of(Going(legs), party_on_foot(call, reads, legs), call.house).arrival
    except InputError as error:
        return [explain(words, error)]
    time = words.duration(arrival.hours, arrival.days)
    miles = words.miles(sum(leg.miles for leg in legs))
    return [
        words("place-away", time=time, miles=miles, day=arrival.day),
        places_line(legs),
        *remarks,
        overload_note(call, outset.party if outset else None),
        words("place-is-over-heights") if any(leg.altitude for leg in legs) else None,
    ]


def _stashes_note(call: Call, reads: Reads, opened: OpenParty, place: Place) -> str | None:
    kept = [plain(name, 40) for name in maps.stashes_at(reads, opened.id, place)]
    return call.words("place-stashes", names=some_names(call.words, kept)) if kept else None


def _with_notes(call: Call, reads: Reads, opened: OpenParty, place: Place, card: Card) -> Card:
    """The log's latest that were written there, or name it."""
    found = notes.latest(reads, opened, place.name)[:_NOTES_SHOWN]
    lines = note_lines(call.words, opened.party.clock, found)
    return card.add_working(call.words("notes-title"), *lines)


def place_page(
    call: Call, reads: Reads, opened: OpenParty, place: Place, number: int = 1
) -> tuple[Card, list[Button]]:
    """How far off a place is, what lies there, and some of its roads."""
    words = call.words
    title = cards.place_name(words, place)
    atlas = maps.atlas(reads, opened)
    if place.terrain:
        card = Card(title, cards.hex_state(words, place))
        if within := atlas.places_in(place.name):
            card.note(words("hex-holds-places", names=some_names(words, map(plain, within))))
        card.note(_stashes_note(call, reads, opened, place))
        return _with_notes(call, reads, opened, place, card), []
    answer, *remarks = _time_to_reach(call, reads, opened, place.name)
    card = Card(title, str(answer), enclosure=place.name).note(*remarks)
    card.note(_stashes_note(call, reads, opened, place))
    roads = sorted(atlas.roads_at(place.name), key=lambda road: road.other_end(place.name))
    page = page_of(roads, cards.ROADS_PER_PAGE, number)
    cards.add_roads(words, card, atlas, place.name, page)
    return _with_notes(call, reads, opened, place, card), page.buttons(words, ROADS_PAGE, opened.id)


def roads_page(
    call: Call, reads: Reads, opened: OpenParty, number: int
) -> tuple[Card, list[Button]]:
    """Another page for the place whose name the pressed message carries."""
    name = maps.atlas(reads, opened).gazetteer.require(call.enclosed["more"])
    return place_page(call, reads, opened, Place(name=name), number)
