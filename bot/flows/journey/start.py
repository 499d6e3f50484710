"""From a plan to a live journey, in one press. The plan's message carries the routes."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from discord import ButtonStyle

from bot.cards.passing import effect_lines
from bot.cards.times import due_lines
from bot.flows.journey.live import LIVE_JOURNEY, pounds_unhauled, travellers_of
from bot.flows.journey.orders import give_order, weather_met_today
from bot.flows.journey.route_advice import (
    fare_note,
    flight_note,
    own_mounts_note,
    stranding_note,
)
from bot.flows.secrets_of_time import tell_gm
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store import journeys, maps, parties
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change
from bot.ui.card import Card
from bot.ui.controls import Button, control_id
from rules import (
    InputError,
    Journey,
    Party,
    Plan,
    PlannedDays,
    Position,
    Step,
    Weather,
    Wilds,
    change_route,
    set_wilds,
    start_journey,
)
from rules.core import limits
from rules.core.bounds import Name, at_most
from rules.core.frozen import Frozen
from rules.overland.journey import after_step
from rules.overland.outset import (
    first_position,
    ready_to_set_out,
    require_nothing_due_before_setting_out,
)
from rules.overland.planning.plan import riding
from rules.overland.route import Route
from rules.overland.wilderness.supplies import RATIONS
from rules.overland.wilderness.wilds import NO_WILDS
from rules.places.atlas import Survey


class _Choice(Frozen):
    mount: Name | None
    plan: Annotated[tuple[PlannedDays, ...], at_most(limits.LISTED)]


class _Choices(Frozen):
    """A plan that was made on a journey is `taken_up_at` the position that it counted from."""

    route: Route
    ways: Annotated[tuple[_Choice, ...], at_most(limits.LISTED)]
    wilds: Wilds = NO_WILDS
    survey: Survey = Survey()
    taken_up_at: Position | None = None


def start_buttons(
    call: Call, card: Card, plan: Plan, survey: Survey, party_id: int, under_way: Journey | None
) -> list[Button]:
    """A button for each way on the card, which is given what they need."""
    ways = tuple(_Choice(mount=way.mount, plan=plan.journey_by(way).plan) for way in plan.choices)
    choices = _Choices(
        route=plan.route,
        ways=ways,
        wilds=plan.wilds,
        survey=survey,
        taken_up_at=under_way.at if under_way else None,
    )
    card.enclosure = choices.model_dump(mode="json")
    return [
        Button(
            call.words("button-take-way" if under_way else "button-start", number=index + 1),
            control_id("start", party_id, index),
            ButtonStyle.secondary if index else ButtonStyle.primary,
        )
        for index in range(len(ways))
    ]


def _has_rations(party: Party) -> bool:
    return any(item.key in RATIONS for sheet in party.members.values() for item in sheet.gear)


def start_with(
    call: Call, change: Change, opened: OpenParty, journey: Journey, survey: Survey, name: str = ""
) -> Reply:
    """Set out a party that its GM has `opened`, add to its map, and post the live card."""
    require_nothing_due_before_setting_out(opened.party.clock)
    party = ready_to_set_out(opened.party)
    checked = start_journey(journey.route, party, call.house, journey.plan)
    checked = checked.but(at=first_position(party.clock))
    checked, step = set_wilds(checked, party, journey.wilds, call.rng)
    checked, party = after_step(checked, party, step)
    if weather := weather_met_today(change, opened, journey.wilds, party.clock.hours):
        checked = checked.keeping(Weather, weather)
    is_the_first = not journeys.history(change, opened)
    saved = journeys.start(change, opened, name, checked)
    parties.save(change, opened, party)
    maps.add(change, opened, survey)
    scene = travellers_of(change, replace(opened, party=party), saved)
    card, buttons = LIVE_JOURNEY.draw(call, saved, scene)
    card.note(flight_note(call, journey.route, party), stranding_note(call, journey.route, party))
    card.note(own_mounts_note(call, journey.route, party))
    card.add_details(call.words("route-passage"), fare_note(call, journey.route, party))
    if pounds_unhauled(call, change, opened):
        card.note(call.words("journey-pile-uncarried"))
    if is_the_first and not journey.wilds.supplies and _has_rations(party):
        card.note(call.words("journey-supplies-off"))
    if party.clock.hours > opened.party.clock.hours:
        card.note(call.words("journey-next-dawn"))
        card.note(*due_lines(call.words, party.clock, opened.party.clock.hours, party.clock.hours))
        card.add_list(call.words("sheet-effects"), *effect_lines(call.words, opened.party, party))
    return Reply(card, buttons, shared=True, then=tell_gm(call, change, opened, party))


def _take_up(
    call: Call, at: Position, planned: Journey, journey: Journey, party: Party
) -> tuple[Journey, Step]:
    if journey.at != at:
        raise InputError("plan-overtaken")
    if planned.wilds != journey.wilds:
        raise InputError("plan-has-other-wilds")
    return change_route(journey, party, planned.route, call.house, planned.plan)


def start_chosen(call: Call, change: Change, party_id: int, index: int) -> Reply:
    """Answer one of `start_buttons`."""
    choices = _Choices.model_validate(call.enclosed["more"])
    way = choices.ways[index]
    journey = Journey(route=riding(choices.route, way.mount), plan=way.plan, wilds=choices.wilds)
    opened = open_party(change, need=Need.GM, party_id=party_id)
    if choices.taken_up_at and journeys.under_way(change, opened):
        maps.add(change, opened, choices.survey)
        order = partial(_take_up, call, choices.taken_up_at, journey)
        return give_order(call, change, order, party_id)
    return start_with(call, change, opened, journey, choices.survey)
