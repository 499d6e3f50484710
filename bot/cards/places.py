"""A party's map: its places, and the roads out of each."""

from collections.abc import Sequence

from bot.cards.travel import leg_length, leg_name
from bot.locales.words import Words, plain
from bot.ui.card import Card, dotted
from bot.ui.paging import Page
from bot.values.atlas import Atlas
from rules import Leg
from rules.places.atlas import Place, SavedRoad, reversed_leg

PLACES_PER_PAGE = 12
ROADS_PER_PAGE = 4
_NAME_SHOWN = 40
_LEGS_SHOWN = 3


def place_name(words: Words, place: Place) -> str:
    """Its own, or for a hex its label after the word for one."""
    name = plain(place.name, _NAME_SHOWN)
    return words("hex-labelled", label=name) if place.terrain else name


def new_place_note(words: Words, name: str, near: Sequence[str]) -> str:
    """For a new place whose name may be a slip for that of an old one."""
    suggested = words("did-you-mean", names=words.bare_list(map(plain, near)))
    return f"{words('place-is-new', place=plain(name))} {suggested}"


def map_size(words: Words, atlas: Atlas) -> str:
    return dotted(
        words("places-count", n=len(atlas.gazetteer.names)),
        words("roads-count", n=len(atlas.saved.roads)),
        words("hexes-count", n=len(atlas.hexes)) if atlas.hexes else None,
    )


def hex_state(words: Words, place: Place) -> str:
    """Its terrain, and whether it has been explored."""
    explored = words("hex-explored" if place.explored else "hex-unexplored")
    return dotted(words.name("terrain", str(place.terrain)), explored)


def _place_line(words: Words, atlas: Atlas, place: Place) -> str:
    if place.terrain:
        text = hex_state(words, place)
    else:
        text = words("roads-count", n=len(atlas.roads_at(place.name)))
    return words("labelled", label=f"**{place_name(words, place)}**", text=text)


def whereabouts(words: Words, here: str | None) -> str:
    return words("party-is-at", place=plain(here)) if here else words("party-is-nowhere")


def map_card(words: Words, atlas: Atlas, where: str, page: Page[Place]) -> Card:
    """One page of the places and hexes, under a line on `where` the party is."""
    card = Card(words("map-title"), map_size(words, atlas), footer=page.footer(words))
    if not page.entries:
        return card.note(words("map-how"))
    card.note(where)
    return card.note(*(_place_line(words, atlas, place) for place in page.entries))


def _arrow(road: SavedRoad, start: str) -> str:
    """The ways that it runs, as seen from one end."""
    if not road.one_way:
        return "⇄"
    return "→" if start == road.origin else "←"


def road_title(road: SavedRoad) -> str:
    return f"**{plain(road.origin)} {_arrow(road, road.origin)} {plain(road.destination)}**"


def _length(words: Words, leg: Leg) -> str:
    return words("hex-labelled", label=plain(leg.hex)) if leg.hex else leg_length(words, leg)


def leg_lines(words: Words, road: SavedRoad, start: str) -> list[str]:
    """From that end, or on a one-way road from its beginning. Each hex keeps its own ground."""
    is_as_saved = road.one_way or start == road.origin
    legs = road.legs if is_as_saved else map(reversed_leg, reversed(road.legs))
    return [dotted(_length(words, leg), leg_name(words, leg)) for leg in legs]


def road_summary(words: Words, handle: str, road: SavedRoad, start: str) -> str:
    """Enough to tell it from others between the same places, as plain text."""
    longest = max(road.legs_from(start), key=lambda leg: leg.miles)
    miles = words.miles(sum(leg.miles for leg in road.legs))
    return dotted(handle, miles, leg_name(words, longest))


def add_roads(words: Words, card: Card, atlas: Atlas, place: str, page: Page[SavedRoad]) -> Card:
    """List one page of a place's roads."""
    lines = []
    for road in page.entries:
        heading = f"{_arrow(road, place)} {plain(atlas.road_handle(road, place))}"
        legs = leg_lines(words, road, place)
        if len(legs) > _LEGS_SHOWN:
            card.add_details(heading, *legs)
            legs = [words.miles(sum(leg.miles for leg in road.legs)), "…"]
        lines.append(words("labelled", label=f"**{heading}**", text="; ".join(legs)))
    card.footer = page.footer(words)
    return card.add_list(words("roads-heading"), *lines)
