"""A GM's command to the journey under way: each is one step, and posts the card afresh."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.database.session import Session
from bot.flows.journey.live import LIVE_JOURNEY, Travellers, record_step, travellers_of
from bot.flows.party.members import visible_members
from bot.inputs import names
from bot.interaction.call import Call, read
from bot.store import journeys
from bot.store.access import Need, open_party
from bot.store.journeys import SavedJourney
from bot.store.rights import choose, named
from rules import Climate, Journey, Step, Wilds
from rules.overland.party_leg import hired_legs
from rules.parties.party import MemberId

Order = Callable[..., tuple[Journey, Step]]


async def open_journey(session: Session, need: Need) -> tuple[SavedJourney, Travellers]:
    """The journey that this channel's party is on, and its travellers."""
    opened = await open_party(session, need=need)
    saved = await journeys.of_party(session, opened)
    return saved, await travellers_of(session, opened.party, saved)


async def traveller_called(
    session: Session, saved: SavedJourney, option: str, text: str
) -> MemberId:
    """A member, or else the hired mounts of that kind, once they have been put to work."""
    mates = await visible_members(session, saved.party_id)
    for key, leg in hired_legs(saved.state.route).items():
        kind = "animal" if leg.creature else "transport"
        at_work = key in saved.state.conditions or any(
            one.transport == leg.transport for one in saved.state.route
        )
        if at_work and names.is_called(text, kind, str(leg.transport)) and not named(mates, text):
            return key
    return read(option, partial(choose, mates), text).id


async def give_order(
    call: Call, order: Order, *, traveller: str | None = None, is_long: bool = False, **figures: Any
) -> None:
    """Call `order` with the journey, the party, `figures`, and any traveller as `member`."""
    async with call.changing() as session:
        saved, scene = await open_journey(session, Need.GM)
        if traveller is not None:
            figures["member"] = await traveller_called(session, saved, "character", traveller)
        taking = partial(order, saved.state, scene.party, **figures)
        saved, scene = await record_step(session, saved, scene, taking, is_long=is_long)
    await LIVE_JOURNEY.post(call, saved, scene)


def chosen_wilds(call: Call, wilds: Wilds) -> Wilds:
    """`wilds` with the command's options laid over it. Its `guide` is left to the caller."""
    given = {
        k: one for k, one in call.interaction.namespace if k in Wilds.model_fields and k != "guide"
    }
    if given.get("climate") == "none":
        given["climate"] = None
    if given.get("supplies") is False:
        given.setdefault("forage", False)
    wilds = wilds.but(**given)
    if "season" in given and wilds.climate != Climate.TEMPERATE:
        call.note_unused_options("season", ["season"])
    return wilds
