"""What is done to an obstacle chase besides its turns: starting, adjusting, its log and its end."""

import asyncio
from dataclasses import dataclass

from bot.cards.chase_view import chase_title, log_entries, log_opening
from bot.database.session import Session
from bot.flows.chase.live import LiveChase
from bot.flows.chase.roster import Roster, roster_of, runner_named
from bot.flows.chase.start import ChaseOptions, set_up, sides_of
from bot.flows.participants import Participants
from bot.flows.undo import offer_undo
from bot.interaction.call import Call
from bot.interaction.replies import Attachment
from bot.interaction.throttle import HEAVY_COST
from bot.store import chases, undo
from bot.store.chases import CHASES, ChaseState, ChaseStep, SavedChase
from bot.store.documents import Unreadable
from bot.ui.card import Card
from rules import ChaseEvent, InputError, Target, adjust_runner, play_on
from rules.chases.turns import event_at, has_players


@dataclass(frozen=True)
class Adjustment:
    """What `/chase adjust` asks for. `bonus` is on every check, and `totals` are on some."""

    move: int
    stall: bool | None
    remove: bool
    bonus: int | None
    totals: dict[Target, int]


async def _record(
    call: Call, session: Session, live: SavedChase, state: ChaseState, events: list[ChaseEvent]
) -> tuple[SavedChase, Roster]:
    """Keep a change, with the turns that then come before a player's."""
    roster = await roster_of(session, state, call.house)
    if has_players(state.chase, roster.figures):
        chase, unprompted = play_on(state.chase, roster.figures, call.rng)
        state, events = state.but(chase=chase), events + unprompted
    if events:
        live = await CHASES.record(session, live, state, ChaseStep(events=tuple(events)))
    return live, roster


async def start(call: Call, participants: Participants, options: ChaseOptions) -> None:
    """Set a chase up, and post its card."""
    call.services.throttle.charge(call.caller.user_id, HEAVY_COST)
    async with call.patiently():
        state = await asyncio.to_thread(
            set_up, *sides_of(participants), options, call.house, call.rng
        )
    async with call.changing() as session:
        live, roster = await _record(call, session, await chases.start(session, state), state, [])
    await LiveChase(call.house).post(call, live, roster)


async def post_afresh(call: Call) -> None:
    """Post this channel's chase again."""
    call.services.throttle.charge(call.caller.user_id, HEAVY_COST)
    async with call.reading() as session:
        live = await chases.under_way(session)
        roster = await roster_of(session, live.state, call.house)
    await LiveChase(call.house).post(call, live, roster)


async def turn_page(call: Call, card_id: int, page: int) -> None:
    """Show the buttons of the next few players who are due."""
    call.services.throttle.charge(call.caller.user_id)
    async with call.reading() as session:
        live = await CHASES.by_id(session, card_id)
        roster = await roster_of(session, live.state, call.house)
    runs = any(roster.is_played_by(n, call.caller.user_id) for n in range(len(roster.entrants)))
    if not (runs or chases.is_gm(call.caller, live)):
        raise InputError("chase-not-your-runner")
    await LiveChase(call.house, page).redraw(call, live, roster)


async def adjust(call: Call, name: str, change: Adjustment) -> None:
    """Make the GM's change to a runner, and post the card."""
    async with call.changing() as session:
        live = await chases.under_way(session)
        if not chases.is_gm(call.caller, live):
            raise InputError("chase-gm-only")
        view = (await roster_of(session, live.state, call.house)).view(call.words, live.state)
        runner, entrants = runner_named(view, name), list(live.state.entrants)
        chase, events = adjust_runner(
            view.chase,
            runner,
            move=change.move,
            stall=change.stall,
            bonus=change.bonus,
            remove=change.remove,
        )
        if change.totals:
            entrants[runner] = entrants[runner].but(totals=entrants[runner].totals | change.totals)
            events.append(event_at(view.chase, runner, "bonus"))
        if not events:
            raise InputError("chase-nothing-to-adjust")
        state = live.state.but(chase=chase, entrants=tuple(entrants))
        live, roster = await _record(call, session, live, state, events)
    await LiveChase(call.house).post(call, live, roster)


async def send_log(call: Call, card_id: int) -> None:
    """Give the caller every roll so far, as a file."""
    call.services.throttle.charge(call.caller.user_id, HEAVY_COST)
    words = call.words
    async with call.reading() as session:
        live = await CHASES.by_id(session, card_id)
        view = (await roster_of(session, live.state, call.house)).view(words, live.state)
        lines = log_opening(words, view)
        async for entries in CHASES.log(session, live):
            lines += await asyncio.to_thread(log_entries, words, view, entries)
    title = chase_title(words, view.setting)
    file = Attachment.named(title, "txt", "\n".join([*lines, ""]).encode())
    card = Card(title, words("log-attached", n=live.version))
    await call.send(card, private=True, attachment=file)


async def end(call: Call) -> None:
    """Close this channel's chase, and say how it stood."""
    words = call.words
    async with call.changing() as session:
        watch = await undo.watch(session, chases.progress_rows(call.caller))
        card_id = await chases.end(session)
        undo_key = await watch.keep(session)
        try:
            live = await CHASES.by_id(session, card_id)
            roster = await roster_of(session, live.state, call.house)
            card, buttons = LiveChase(call.house).draw(call, live, roster)
        except Unreadable:
            card, buttons = Card(chase_title(words, None), words("track-called-off")), []
    await call.send(card, *offer_undo(call, card, undo_key), *buttons)
