"""Where a party is on its map, and how it came there. Each is read only if a route asks."""

from functools import cached_property

from bot.inputs.places import place_key
from bot.store import maps
from bot.store.access import OpenParty
from bot.store.journeys import JOURNEYS, SavedJourney, history
from bot.store.reads import Reads
from bot.store.stashes import STASH_LISTS
from bot.values.atlas import Atlas
from rules import InputError
from rules.overland.route import Route
from rules.overland.waypoints import place_between, places_along
from rules.places.trail import without_stays


class Whereabouts:
    """One who is not in the party sees an empty map, and a party that is nowhere."""

    def __init__(self, reads: Reads, opened: OpenParty | None) -> None:
        self._reads = reads
        self._has_a_party = opened is not None
        self._opened = opened if opened and opened.insider else None

    @property
    def has_a_map(self) -> bool:
        return self._opened is not None

    def require_a_map(self) -> None:
        if not self.has_a_map:
            raise InputError("party-only" if self._has_a_party else "places-need-party")

    @cached_property
    def atlas(self) -> Atlas:
        return maps.atlas(self._reads, self._opened) if self._opened else Atlas()

    @property
    def _spot(self) -> str | None:
        """A place, a hex, or a place that has been taken off the map."""
        return self._opened.party.clock.place if self._opened else None

    @cached_property
    def here(self) -> str | None:
        """The place that the party is at. A hex is none, unless a place lies in it."""
        spot = self._spot
        return (self.atlas.find(spot) or self.atlas.place_in(spot)) if spot else None

    @property
    def hex(self) -> str | None:
        """The label of the one that the party has come into."""
        return self._spot if self._spot in self.atlas.hexes else None

    def place_of_stash(self, name: str) -> str | None:
        """Where the party's stash of that name lies, if that is a place on the map."""
        stashes = STASH_LISTS.load(self._reads, self._opened.id).stashes if self._opened else ()
        places = (stash.place for stash in stashes if place_key(stash.name) == place_key(name))
        return self.atlas.find(next(places, None) or "")

    def may_be_home(self, place: str | None) -> bool:
        """The map names no home. A party keeps a stash at it, or first set out from it."""
        if self._opened is None or len(history(self._reads, self._opened)) == 1:
            return True
        return place in self.places_with_stashes

    @property
    def places_with_stashes(self) -> tuple[str, ...]:
        stashes = STASH_LISTS.load(self._reads, self._opened.id).stashes if self._opened else ()
        places = (self.atlas.find(stash.place or "") for stash in stashes)
        return tuple(dict.fromkeys(filter(None, places)))

    def _latest_that_counts(self) -> SavedJourney | None:
        """One that was ended before its first step was a slip, and the one before it stands."""
        if self._opened is None:
            return None
        saved = JOURNEYS.latest(self._reads, self._opened)
        was_a_slip = saved and saved.ended and not saved.state.way_come
        earlier = history(self._reads, self._opened)[:-1] if was_a_slip else []
        if not earlier:
            return saved
        key, _ = earlier[-1]
        return JOURNEYS.by_id(self._reads, key)

    @cached_property
    def _journey(self) -> SavedJourney | None:
        """The party's last, unless the GM has since put the party somewhere else."""
        saved = self._latest_that_counts()
        if saved is None:
            return None
        state = saved.state
        if self.here:
            come = without_stays(state.way_come)
            is_elsewhere = bool(come) and come[-1].destination not in {None, self.here}
        else:
            left_at = place_between(state.way_come, state.way_ahead)
            is_elsewhere = bool(places_along(state.route)) and self._spot not in {None, left_at}
        return None if is_elsewhere else saved

    @property
    def come(self) -> Route:
        """The legs of that journey which lie behind."""
        return self._journey.state.way_come if self._journey else ()

    @property
    def ahead(self) -> Route:
        return self._journey.state.way_ahead if self._journey else ()

    @property
    def is_same_journey(self) -> bool:
        """Whether a new route would be part of the journey that it follows."""
        return not (self._journey and self._journey.ended)

    @property
    def is_on_the_road(self) -> bool:
        """Whether it is some way into a journey, and at no named place."""
        return not self.here and bool(self.come) and self.is_same_journey

    @property
    def is_in_the_wilds(self) -> bool:
        """Whether a party that is at no named place is in a hex, or on a journey."""
        return bool(self._spot) or self.is_on_the_road
