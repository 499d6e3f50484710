"""A GM's command to the journey under way: each is one step."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from bot.flows.journey.live import LIVE_JOURNEY, Travellers, record_step, travellers_of
from bot.inputs import names
from bot.interaction.call import Call, read
from bot.interaction.replies import Reply
from bot.store import journeys
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change
from bot.store.documents import Unreadable
from bot.store.journeys import SavedJourney
from bot.store.reads import Reads
from bot.store.rights import choose, named, visible_members
from rules import Climate, Journey, Leg, Party, Step, Weather, Wilds
from rules.core.units import HOURS_PER_DAY
from rules.overland.day.navigation import dc_to_keep_the_way
from rules.overland.party_leg import hired_legs
from rules.overland.wilderness.wilds import NO_WILDS
from rules.parties.party import MemberId

Order = Callable[[Journey, Party], tuple[Journey, Step]]
# By the option that turns each on.
_PARTS = {
    option: option.replace("-", "_")
    for option in ("supplies", "climate", "navigation", "encounters", "night-encounters")
}


def open_journey(
    reads: Reads, need: Need, party_id: int | None = None
) -> tuple[SavedJourney, Travellers]:
    """The journey that a party is on, by default this channel's, and its travellers."""
    opened = open_party(reads, need=need, party_id=party_id)
    saved = journeys.of_party(reads, opened)
    return saved, travellers_of(reads, opened, saved)


def _hired_called(journey: Journey, text: str) -> MemberId | None:
    """The hired mounts of that kind, if they are on the route or have been put to work."""
    on_route = {leg.transport for leg in journey.route}
    for key, leg in hired_legs(journey.route).items():
        kind = "animal" if leg.creature else "transport"
        at_work = key in journey.conditions or leg.transport in on_route
        if at_work and names.is_called(text, kind, str(leg.transport)):
            return key
    return None


def traveller_called(
    reads: Reads, party_id: int, saved: SavedJourney | None, option: str, text: str
) -> MemberId:
    """A member, or else a journey's hired mounts."""
    mates = visible_members(reads, party_id)
    hired = _hired_called(saved.state, text) if saved and not named(mates, text) else None
    return hired or read(option, partial(choose, mates), text).id


def take_order(
    call: Call, change: Change, order: Order, party_id: int | None = None, *, need: Need = Need.GM
) -> tuple[SavedJourney, Travellers]:
    """Take the step that `order` makes of the journey and the party."""
    saved, scene = open_journey(change, need, party_id)
    journey, step = order(saved.state, scene.party)
    return record_step(call, change, saved, scene, journey, step)


def give_order(call: Call, change: Change, order: Order, party_id: int | None = None) -> Reply:
    """Take that step, and post the card afresh."""
    return LIVE_JOURNEY.posted(call, *take_order(call, change, order, party_id))


def chosen_wilds(call: Call, wilds: Wilds) -> Wilds:
    """`wilds` with the command's options laid over it. Members are left to the caller."""
    options = {option.replace("-", "_"): value for option, value in call.interaction.namespace}
    fields = Wilds.model_fields.keys() - {"guide", "watches"}
    given = {option: value for option, value in options.items() if option in fields}
    if given.get("climate") == "none":
        given["climate"] = None
    if given.get("supplies") is False:
        given.setdefault("forage", False)
    wilds = wilds.but(**given)
    if "season" in given and wilds.climate != Climate.TEMPERATE:
        call.note_unused_options("season", ["season"])
    return wilds


def _last_journey(reads: Reads, opened: OpenParty) -> SavedJourney | None:
    try:
        return journeys.JOURNEYS.latest(reads, opened)
    except Unreadable:
        return None


def weather_met_today(
    reads: Reads, opened: OpenParty, wilds: Wilds, now: Fraction
) -> Weather | None:
    """That of the last journey, if it ended on the same day and in the same climate."""
    last = _last_journey(reads, opened)
    if last is None or last.last is None or (began := last.last.step.began) is None:
        return None
    ended = began if last.last.undoes else last.last.step.moment_after(began)
    journey = last.state
    is_today = (ended - journey.at.clock) // HOURS_PER_DAY == now // HOURS_PER_DAY
    is_alike = (journey.wilds.climate, journey.wilds.season) == (wilds.climate, wilds.season)
    return journey.weather if is_today and is_alike else None


def usual_wilds(reads: Reads, opened: OpenParty) -> Wilds:
    """The parts that the party's last journey ended with, which the next begins with."""
    last = _last_journey(reads, opened)
    if last is None:
        return NO_WILDS
    wilds = last.state.wilds
    season = None if opened.party.clock.season else wilds.season
    return Wilds(season=season, **{field: getattr(wilds, field) for field in _PARTS.values()})


def carried_over_note(call: Call, usual: Wilds) -> str | None:
    """Those of the `usual_wilds` that the command has not mentioned."""
    words = call.words
    named = {option for option, _ in call.interaction.namespace}
    parts = []
    for option, field in _PARTS.items():
        if (setting := getattr(usual, field)) and option not in named:
            figure = "" if setting is True else f"{setting}%"
            detail = words.name("climate", setting) if option == "climate" else figure
            parts.append(f"{words(f'option-{option}')} {detail}".strip())
    return words("journey-parts-kept", parts=words.join(parts)) if parts else None


def note_idle_navigation(call: Call, route: Sequence[Leg], wilds: Wilds) -> None:
    """Say so if the command turns `navigation` on for a route on which nobody can be lost."""
    if not route or not call.interaction.namespace.navigation:
        return
    may_be_blind = wilds.night or wilds.climate is not None
    if any(dc_to_keep_the_way(leg, blind=may_be_blind) for leg in route):
        return
    reason = "on-a-track"
    if any(leg.kind == "ship" for leg in route):
        reason = "with-a-crew"
    elif any(dc_to_keep_the_way(leg, blind=True) for leg in route):
        reason = "in-the-open"
    call.note_unused_options(reason, ["navigation"])


def hire_given_up(journey: Journey, route: Sequence[Leg]) -> str | None:
    """The mounts or wagon that the party has come by, if the new route begins on foot."""
    first = next((leg for leg in route if not leg.pause), None)
    if not journey.route or first is None or first.transport:
        return None
    around = (*reversed(journey.way_come), *journey.way_ahead)
    last = next((leg for leg in around if not leg.pause), None)
    return last.transport if last and last.hires_animals else None
