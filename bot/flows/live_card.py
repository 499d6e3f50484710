"""A card that is played with buttons. Each kind says what its buttons do and how it is drawn."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from bot.interaction.call import Call
from bot.store.change import Change
from bot.store.live_cards import LiveCard, LiveCards
from bot.store.reads import Reads
from bot.ui.card import Card
from bot.ui.controls import Button, control_id
from bot.values.played import State, Step

Scene = TypeVar("Scene")

UNDO = "undo"


class Pressed(NamedTuple, Generic[State, Step, Scene]):
    """How a press has left things. A `stale` one was on an older version, and did nothing."""

    live: LiveCard[State, Step]
    scene: Scene
    stale: bool


class LiveCardFlow(ABC, Generic[State, Step, Scene]):
    """Versions, *Undo* and the log, for any kind. A `Scene` is what else a kind needs loaded."""

    store: LiveCards[State, Step]

    @abstractmethod
    def admit(self, reads: Reads, live: LiveCard[State, Step], action: str) -> Scene:
        """Refuse a caller who may not take that action, and load the scene."""

    @abstractmethod
    def take(
        self, call: Call, change: Change, live: LiveCard[State, Step], scene: Scene, action: str
    ) -> tuple[LiveCard[State, Step], Scene]:
        """Record the step that an action makes."""

    def take_back(
        self, change: Change, live: LiveCard[State, Step], scene: Scene
    ) -> tuple[LiveCard[State, Step], Scene]:
        """Undo the last step. A kind whose steps change its scene too extends this."""
        return self.store.undo(change, live), scene

    @abstractmethod
    def draw(
        self, call: Call, live: LiveCard[State, Step], scene: Scene
    ) -> tuple[Card, list[Button]]:
        """The card as it stands, with buttons whose ids come from `button_id`."""

    def is_current(
        self, reads: Reads, live: LiveCard[State, Step], version: int, action: str
    ) -> bool:
        """Whether a button that was drawn for that version still means what it did."""
        return version == live.version

    def button_id(self, live: LiveCard[State, Step], action: str) -> str:
        """A button holds the version that it was drawn for."""
        return control_id(self.store.name, live.id, live.version, action)

    def press(
        self, call: Call, change: Change, card_id: int, version: int, action: str
    ) -> Pressed[State, Step, Scene]:
        """Do what a button asks, unless the card has moved on since it was drawn."""
        live = self.store.by_id(change, card_id)
        scene = self.admit(change, live, action)
        if live.ended or not self.is_current(change, live, version, action):
            return Pressed(live, scene, stale=True)
        if action == UNDO:
            return Pressed(*self.take_back(change, live, scene), stale=False)
        return Pressed(*self.take(call, change, live, scene, action), stale=False)
