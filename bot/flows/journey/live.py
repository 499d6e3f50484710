"""The journey as a live card."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, get_args

from discord import ButtonStyle

from bot.cards.journey import journey_card, summary_card
from bot.database.session import Session
from bot.flows.live_card import UNDO, LiveCardFlow
from bot.flows.party.members import save_changed
from bot.interaction.call import Call, without_stalling
from bot.store.access import Need, open_party
from bot.store.journeys import JOURNEYS, SavedJourney, names_in
from bot.ui.card import Card
from bot.ui.controls import Button
from rules import (
    InputError,
    Journey,
    Outlook,
    Party,
    Step,
    advance,
    after_eating,
    given_back,
    limits,
    outlook,
    travel_on,
)
from rules.overland.record import Action

_ACTIONS: dict[str, Action] = {action: action for action in get_args(Action)}
_GO = "go"
_BUTTONS = ("day", _GO, "walk", "hustle", "rest", "camp", UNDO)
_BUTTONS_PER_ROW = 3
_LINES_PER_MEMBER = 20


class Travellers(NamedTuple):
    """The party, and the names of all whom its card may mention."""

    party: Party
    names: Mapping[int, str]


async def travellers_of(session: Session, party: Party, live: SavedJourney) -> Travellers:
    """A party with the names for its card, those of former members in the last step too."""
    return Travellers(party, await names_in(session, party, [live.last.step] if live.last else []))


def _lines(party: Party) -> int:
    return party.gear_lines + _LINES_PER_MEMBER * len(party.members)


async def _with_sheets_saved(session: Session, scene: Travellers, party: Party) -> Travellers:
    await save_changed(session, scene.party, party)
    return scene._replace(party=party)


async def record_step(
    session: Session,
    live: SavedJourney,
    scene: Travellers,
    take: Callable[[], tuple[Journey, Step]],
    *,
    is_long: bool = False,
) -> tuple[SavedJourney, Travellers]:
    """Work a step out and store it, with the gear that it leaves. A long one runs off the loop."""

    def work() -> tuple[Journey, Step, Party]:
        journey, step = take()
        return journey, step, after_eating(scene.party, step.eaten)

    size = _lines(scene.party) * (limits.DAYS_AT_ONCE if is_long else 4)
    journey, step, party = await without_stalling(size, work)
    live = await JOURNEYS.record(session, live, journey, step)
    return live, await _with_sheets_saved(session, scene, party)


def _styles(ahead: Outlook | None) -> dict[str, ButtonStyle]:
    if ahead and ahead.dc:  # another hour would be a forced march
        danger = ButtonStyle.danger
        return {"walk": danger, "hustle": danger, "camp": ButtonStyle.primary}
    return {"day": ButtonStyle.primary}


class LiveJourney(LiveCardFlow[Journey, Step, Travellers]):
    """A journey's card. Only the party's GM presses its buttons."""

    store = JOURNEYS

    async def admit(self, session: Session, live: SavedJourney, action: str) -> Travellers:
        opened = await open_party(session, need=Need.GM, party_id=live.party_id)
        return await travellers_of(session, opened.party, live)

    def take(
        self, call: Call, state: Journey, scene: Travellers, action: str
    ) -> tuple[Journey, Step]:
        if action == _GO:
            return travel_on(state, scene.party, call.rng, call.house)
        if action not in _ACTIONS:
            raise InputError("outdated")
        return advance(state, scene.party, _ACTIONS[action], call.rng, call.house)

    async def act(
        self, call: Call, session: Session, live: SavedJourney, scene: Travellers, action: str
    ) -> tuple[SavedJourney, Travellers]:
        """The supplies that a step eats go from the sheets, and come back, in its transaction."""
        if action != UNDO:
            taking = partial(self.take, call, live.state, scene, action)
            return await record_step(session, live, scene, taking, is_long=action == _GO)
        live = await self.store.undo(session, live)
        eaten = live.last.step.eaten if live.last else ()
        party = await without_stalling(
            len(eaten) * _lines(scene.party) // 10, partial(given_back, scene.party, eaten)
        )
        return live, await _with_sheets_saved(session, scene, party)

    def draw(self, call: Call, live: SavedJourney, scene: Travellers) -> tuple[Card, list[Button]]:
        if live.ended:
            return summary_card(call.words, live, *scene), []
        ahead = outlook(live.state, scene.party, call.house) if scene.party.members else None
        possible: set[str] = set(ahead.actions) if ahead else set()
        if "day" in possible:
            possible.add(_GO)
        if live.undoable:
            possible.add(UNDO)
        buttons = [
            Button(
                call.words(f"button-{action}"),
                self.button_id(live, action),
                _styles(ahead).get(action, ButtonStyle.secondary),
                enabled=action in possible,
                row=place // _BUTTONS_PER_ROW,
            )
            for place, action in enumerate(_BUTTONS)
        ]
        return journey_card(call.words, live, *scene, ahead), buttons


LIVE_JOURNEY = LiveJourney()
