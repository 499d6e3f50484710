"""A card that is played with buttons. Each kind says what its buttons do and how it is drawn."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from bot.database.session import Session
from bot.interaction.call import Call
from bot.store.live_cards import LiveCard, LiveCards, State, Step
from bot.ui.card import Card
from bot.ui.controls import Button, control_id

Scene = TypeVar("Scene")

UNDO = "undo"


class LiveCardFlow(ABC, Generic[State, Step, Scene]):
    """Versions, *Undo* and the log, for any kind. A `Scene` is what else a kind needs loaded."""

    store: LiveCards[State, Step]

    @abstractmethod
    async def admit(self, session: Session, live: LiveCard[State, Step], action: str) -> Scene:
        """Refuse a caller who may not take that action, and load the scene."""

    @abstractmethod
    def take(self, call: Call, state: State, scene: Scene, action: str) -> tuple[State, Step]:
        """The state after an action, and the step to log."""

    @abstractmethod
    def draw(
        self, call: Call, live: LiveCard[State, Step], scene: Scene
    ) -> tuple[Card, list[Button]]:
        """The card as it stands, with buttons whose ids come from `button_id`."""

    def button_id(self, live: LiveCard[State, Step], action: str) -> str:
        """A button holds the version that it was drawn for, and acts on no other."""
        return control_id(self.store.kind, live.id, live.version, action)

    async def post(self, call: Call, live: LiveCard[State, Step], scene: Scene) -> None:
        """Send the card as a new message."""
        card, buttons = self.draw(call, live, scene)
        await call.share(card, *buttons)

    async def act(
        self, call: Call, session: Session, live: LiveCard[State, Step], scene: Scene, action: str
    ) -> tuple[LiveCard[State, Step], Scene]:
        """Take an action or undo one. A kind whose steps change other things too extends this."""
        if action == UNDO:
            return await self.store.undo(session, live), scene
        state, step = self.take(call, live.state, scene, action)
        return await self.store.record(session, live, state, step), scene

    async def press(self, call: Call, card_id: int, version: int, action: str) -> None:
        """Answer a button. One from an older version only refreshes its message."""
        async with call.changing() as session:
            live = await self.store.by_id(session, card_id)
            scene = await self.admit(session, live, action)
            current = live.version == version and not live.ended
            if current:
                live, scene = await self.act(call, session, live, scene, action)
        await self.redraw(call, live, scene, stale=not current)

    async def redraw(
        self, call: Call, live: LiveCard[State, Step], scene: Scene, *, stale: bool = False
    ) -> None:
        """Put the card in place of the message that was pressed."""
        card, buttons = self.draw(call, live, scene)
        if stale:
            card.footer = call.words("journey-refreshed")
        await call.update(card, *buttons)
