"""The journey as a live card."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, get_args

from discord import ButtonStyle

from bot.cards.journey import journey_card, summary_card
from bot.cards.journey_steps import believed_miles
from bot.flows.journey.route_advice import overload_note
from bot.flows.journey.wounds import offer_healing
from bot.flows.live_card import UNDO, LiveCardFlow
from bot.flows.secrets_of_time import tell_gm
from bot.flows.settling import settle_buttons
from bot.flows.undo import PARTY_KINDS
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store import journeys, maps, parties, piles
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change
from bot.store.journeys import JOURNEYS, SavedJourney, names_in
from bot.store.reads import Reads
from bot.ui.card import Card
from bot.ui.controls import Button
from rules import (
    InputError,
    Journey,
    Outlook,
    Party,
    Step,
    advance,
    outlook,
    travel_on,
)
from rules.gear.packing import Packing
from rules.overland.concerns import BEARABLE_WEATHER, SHELTERED_FROM
from rules.overland.first_days import first_days
from rules.overland.journey import after_step
from rules.overland.record import Action
from rules.overland.timeline import has_timed_effects
from rules.parties.wounds import with_bodies_well_borne

_ACTIONS: dict[str, Action] = {action: action for action in get_args(Action)}
_GO = "go"
END = "end"
SHOW = "show"
_BUTTONS = ("day", _GO, "walk", "hustle", "rest", "camp", UNDO)
_ON_ARRIVAL = (END, "rest", "camp", UNDO)
_BUTTONS_PER_ROW = 3
_ROW_OF_DUES = 3
# Steps that are answered without the card, and so must leave its buttons working.
_ASIDES = {"heal", "harm", "note"}
_MOST_ASIDES = 100


class Travellers(NamedTuple):
    """The party, and the names of all whom its card may mention.

    A step may have brought secrets `for_the_gm`, to follow the card. One that covered ground
    gives the pounds of loot that were left `unhauled`.
    """

    opened: OpenParty
    names: Mapping[int, str]
    for_the_gm: Reply | None = None
    unhauled: Fraction = Fraction(0)

    @property
    def party(self) -> Party:
        return self.opened.party


def travellers_of(reads: Reads, opened: OpenParty, live: SavedJourney) -> Travellers:
    """A party with the names for its card, those of former members in the last step too."""
    return Travellers(opened, names_in(reads, opened.party, [live.last.step] if live.last else []))


def pounds_unhauled(call: Call, reads: Reads, opened: OpenParty) -> Fraction:
    """The weight of the loot pile. Less than a pound is not worth a word, and counts as none."""
    gear = piles.load(reads, opened).gear
    weight = Packing(gear, call.house).held_by(None) if gear else 0
    return Fraction(weight if weight >= 1 else 0)


def record_step(
    call: Call, change: Change, live: SavedJourney, scene: Travellers, journey: Journey, step: Step
) -> tuple[SavedJourney, Travellers]:
    """Store a step with all that it does to the party, so that one *Undo* takes it all back."""
    journey, party = after_step(journey, scene.party, step)
    party = with_bodies_well_borne(scene.party, party, call.house)
    parties.save(change, scene.opened, party)
    if any(event.kind == "explored" for event in step.days[-1].events):
        maps.mark_explored(change, scene.opened, journey.way_come, journey.way_ahead)
    secrets = tell_gm(call, change, scene.opened, party)
    live = JOURNEYS.record(change, live, journey, step)
    opened = replace(scene.opened, party=party)
    miles_before, miles_after = believed_miles(step)
    if miles_after != miles_before:
        scene = scene._replace(unhauled=pounds_unhauled(call, change, opened))
    return live, scene._replace(opened=opened, for_the_gm=secrets)


def _first_days(call: Call, journey: Journey, party: Party) -> tuple[Fraction, Fraction] | None:
    """On a morning whose travel will be an ordinary day's."""
    is_ordinary = not (journey.at.used or journey.planned_today or journey.exploring)
    if not (is_ordinary and has_timed_effects(party)):
        return None
    return first_days(journey.way_ahead, party, call.house, journey.wilds, journey.at.as_a_start())


def _due_buttons(call: Call, live: SavedJourney, scene: Travellers) -> list[Button]:
    """For the first thing that the last step stopped at."""
    clock = scene.party.clock
    if not (clock.dues and live.last) or live.last.undoes:
        return []
    names = {name for day in live.last.step.days for name in day.due}
    dues = [due for _, due in clock.public.owed if due.name in names][:1]
    buttons = settle_buttons(call.words, scene.opened.id, clock, dues)
    return [replace(button, row=_ROW_OF_DUES) for button in buttons]


def _styles(ahead: Outlook | None) -> dict[str, ButtonStyle]:
    if ahead is None:
        return {}
    is_forced = ahead.dc is not None
    if is_forced or not SHELTERED_FROM.isdisjoint(ahead.concerns):
        danger = ButtonStyle.danger
        return {"walk": danger, "hustle": danger, "camp": ButtonStyle.primary}
    return {_GO if ahead.question else "day": ButtonStyle.primary}


def _label_key(action: str, ahead: Outlook | None) -> str:
    """While the table is asked something, two buttons say what answer they give."""
    question = ahead.question if ahead else None
    if question and action == _GO:
        return "button-carry-on"
    if question in BEARABLE_WEATHER | SHELTERED_FROM and action == "camp":
        return "button-shelter"
    if action == "walk" and ahead and ahead.convoy.pace.leg.pause and action in ahead.actions:
        return "button-pause-an-hour"
    return "button-end-journey" if action == END else f"button-{action}"


class LiveJourney(LiveCardFlow[Journey, Step, Travellers]):
    """A journey's card. Only the party's GM plays it."""

    store = JOURNEYS

    def admit(self, reads: Reads, live: SavedJourney, action: str) -> Travellers:
        need = Need.INSIDER if action == SHOW else Need.GM
        return travellers_of(reads, open_party(reads, need=need, party_id=live.party_id), live)

    def is_current(self, reads: Reads, live: SavedJourney, version: int, action: str) -> bool:
        """*Undo* is for the step that its own message shows, and for no later one."""
        behind = live.version - version
        if action == UNDO or not 0 < behind <= _MOST_ASIDES:
            return behind == 0
        lines = (line for batch in JOURNEYS.log(reads, live, after=version) for line in batch)
        return all(line.step.action in _ASIDES for line in lines)

    def take(
        self, call: Call, change: Change, live: SavedJourney, scene: Travellers, action: str
    ) -> tuple[SavedJourney, Travellers]:
        if action == END:
            journeys.end(change, scene.opened)
            return replace(live, ended=True), scene
        if action == _GO:
            journey, step = travel_on(live.state, scene.party, call.rng, call.house)
        elif action in _ACTIONS:
            journey, step = advance(live.state, scene.party, _ACTIONS[action], call.rng, call.house)
        else:
            raise InputError("outdated")
        return record_step(call, change, live, scene, journey, step)

    def take_back(
        self, change: Change, live: SavedJourney, scene: Travellers
    ) -> tuple[SavedJourney, Travellers]:
        live = JOURNEYS.undo(change, live, PARTY_KINDS)
        opened = replace(scene.opened, party=parties.as_left_by(change, scene.opened))
        return live, travellers_of(change, opened, live)

    def posted(self, call: Call, live: SavedJourney, scene: Travellers) -> Reply:
        """The card as a new message."""
        return Reply(*self.draw(call, live, scene), shared=True, then=scene.for_the_gm)

    def aside(self, call: Call, live: SavedJourney, scene: Travellers, card: Card) -> Reply:
        """A brief answer to the last step, in place of the journey's card."""
        buttons = [
            Button(call.words("button-show-journey"), self.button_id(live, SHOW)),
            Button(call.words("button-undo"), self.button_id(live, UNDO)),
        ]
        return Reply(card, buttons, shared=True, then=scene.for_the_gm)

    def draw(self, call: Call, live: SavedJourney, scene: Travellers) -> tuple[Card, list[Button]]:
        if live.ended:
            card = summary_card(call.words, live, scene.party, scene.names)
            return card, offer_healing(call, live, scene.party)
        ahead = outlook(live.state, scene.party, call.house) if scene.party.members else None
        possible: set[str] = set(ahead.actions) if ahead else set()
        if "day" in possible:
            possible.add(_GO)
        if live.undoable:
            possible.add(UNDO)
        has_arrived = live.state.route and live.state.arrived and "day" not in possible
        buttons = [
            Button(
                call.words(_label_key(action, ahead)),
                self.button_id(live, action),
                _styles(ahead).get(action, ButtonStyle.secondary),
                enabled=action in possible or action == END,
                row=place // _BUTTONS_PER_ROW,
            )
            for place, action in enumerate(_ON_ARRIVAL if has_arrived else _BUTTONS)
        ]
        days = _first_days(call, live.state, scene.party) if ahead and ahead.share == 1 else None
        card = journey_card(call.words, live, scene.party, scene.names, ahead, days)
        card.note(overload_note(call, scene.party) if ahead and not has_arrived else None)
        if scene.unhauled:
            card.note(
                call.words("journey-pile-not-hauled", weight=call.words.pounds(scene.unhauled))
            )
        return card, [*buttons, *_due_buttons(call, live, scene)]


LIVE_JOURNEY = LiveJourney()
