"""A party's journey, which is a live card."""

from collections.abc import Iterable
from typing import TypeAlias

from sqlalchemy import select, update

from bot.database.session import Session
from bot.inputs.names import fold, nearest
from bot.store import characters
from bot.store.access import OpenParty
from bot.store.live_cards import Entry, LiveCard, LiveCards
from bot.store.schema import JOURNEY_KIND, live_cards
from bot.store.undo import Rows
from rules import InputError, Journey, Party, Step

SavedJourney: TypeAlias = LiveCard[Journey, Step]
JourneyEntry: TypeAlias = Entry[Step]

JOURNEYS = LiveCards(JOURNEY_KIND, Journey, Step)


async def of_party(session: Session, opened: OpenParty, *, or_ended: bool = False) -> SavedJourney:
    """The journey under way or, with `or_ended`, the last one."""
    saved = await JOURNEYS.latest(session, opened)
    if saved is None or (saved.ended and not or_ended):
        raise InputError("no-journey")
    return saved


async def history(session: Session, opened: OpenParty) -> list[tuple[int, str]]:
    """The id and name of each of the party's journeys, earliest first."""
    own = select(*live_cards.c["id", "name"]).filter_by(party_id=opened.id, kind=JOURNEY_KIND)
    return [(row.id, row.name) for row in await session.rows(own.order_by(live_cards.c.started_at))]


async def named(session: Session, opened: OpenParty, text: str) -> SavedJourney:
    """What a `journey` option means: a name, or a number in the party's history."""
    past, folded = list(enumerate(await history(session, opened), 1)), fold(text)
    by_name = [key for _, (key, name) in past if fold(name) == folded]
    by_number = [key for number, (key, _) in past if str(number) == folded.partition(".")[0]]
    if found := by_name or by_number:
        return await JOURNEYS.by_id(session, found[-1])
    suggestions = nearest(text, {fold(name): name for _, (_, name) in past if name})
    raise InputError("unknown-journey", "journey", text=text, suggestions=suggestions)


def _under_way(opened: OpenParty) -> dict[str, object]:
    return {"party_id": opened.id, "kind": JOURNEY_KIND, "ended": False}


async def start(session: Session, opened: OpenParty, name: str, journey: Journey) -> SavedJourney:
    """Set out. Earlier journeys are kept, for their logs."""
    if await session.row(select(live_cards.c.id).filter_by(**_under_way(opened))):
        raise InputError("journey-under-way")
    return await JOURNEYS.start(session, opened, name, journey)


async def end(session: Session, opened: OpenParty) -> None:
    """Close the journey under way. It is not read, so a damaged one can be ended too."""
    if not await session.execute(
        update(live_cards).filter_by(**_under_way(opened)).values(ended=True)
    ):
        raise InputError("no-journey")


def progress_rows(opened: OpenParty) -> Rows:
    """For *Undo*: which of the party's journeys there are, and how far each has got."""
    where = {"party_id": opened.id}
    return Rows(table="live_cards", where=where, columns=("version", "ended"))


async def names_in(session: Session, party: Party, steps: Iterable[Step]) -> dict[int, str]:
    """The names of the members, and of any former ones whom the steps are about."""
    days = [day for step in steps for day in step.days]
    named = {member for day in days for member in (*day.strain, *day.changes)}
    named |= {event.member or 0 for day in days for event in day.events}
    concerned = {member for member in named if member > 0}
    former = await characters.names_of(session, concerned - party.members.keys())
    return former | {member: party.name_of(member) for member in party.members}
