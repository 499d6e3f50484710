"""`/journey`."""

import gzip
from dataclasses import replace
from functools import partial
from typing import Literal

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cards.journey import truth_lines
from bot.cards.notes import note_card
from bot.cards.travel import mount_name
from bot.flows.examples import offering
from bot.flows.journey import patients, wounds
from bot.flows.journey.hexes import explore_here, explored_note
from bot.flows.journey.live import END, LIVE_JOURNEY, SHOW, pounds_unhauled, travellers_of
from bot.flows.journey.orders import (
    carried_over_note,
    chosen_wilds,
    give_order,
    hire_given_up,
    note_idle_navigation,
    open_journey,
    take_order,
    traveller_called,
    usual_wilds,
)
from bot.flows.journey.planning import PlanRequest, answer_with_a_plan
from bot.flows.journey.route_advice import fare_note, stranding_note
from bot.flows.journey.routes import typed_route
from bot.flows.journey.setting_out import setting_out
from bot.flows.journey.start import start_chosen, start_with
from bot.flows.journey.watches import example_of_watches, read_watches
from bot.flows.notes import write as write_note
from bot.flows.party.files import journey_log
from bot.flows.undo import offer_undo
from bot.inputs import names
from bot.inputs.quantities import read_temperature
from bot.inputs.sheets import read_name
from bot.interaction import completions, place_completions, saved_completions, time_completions
from bot.interaction.call import Call, read
from bot.interaction.handlers import changing, reading
from bot.interaction.options import HitPoints, Percent, group
from bot.interaction.presses import pressed
from bot.interaction.replies import Attachment, Reply
from bot.interaction.reply_buttons import details_card
from bot.locales.words import plain, tidy
from bot.store import journeys, maps, notes
from bot.store.access import Need, open_party
from bot.store.change import Change
from bot.store.documents import Unreadable
from bot.store.journeys import JOURNEYS
from bot.store.reads import Reads
from bot.store.rights import visible_members
from bot.ui.card import Card
from rules import (
    InputError,
    Journey,
    Season,
    Sky,
    Terrain,
    add_note,
    change_route,
    set_weather,
    set_wilds,
    travel_on,
)
from rules.core import limits
from rules.places.atlas import Survey

_route_completions = app_commands.autocomplete(
    route=place_completions.route, transport=completions.transport
)

_ClimateOrNone = Literal["cold", "temperate", "desert", "none"]

_renamed = app_commands.rename(night_encounters="night-encounters")


def _fitting(call: Call, file: Attachment) -> Attachment:
    if len(file.data) <= call.interaction.filesize_limit:
        return file
    return Attachment(f"{file.name}.gz", gzip.compress(file.data))


class Journeys(commands.Cog):
    """Planning a journey, and playing it. The options of the wilderness are read all at once."""

    journey = group("journey")

    @journey.command()
    @_route_completions
    @app_commands.autocomplete(by=time_completions.deadline)
    @_renamed
    async def plan(
        self,
        interaction: Interaction,
        route: str,
        transport: str | None = None,
        deadline: app_commands.Range[int, 1, limits.YEARS] | None = None,
        private: bool = False,
        supplies: bool | None = None,
        climate: _ClimateOrNone | None = None,
        season: Season | None = None,
        navigation: bool | None = None,
        encounters: Percent | None = None,
        by: str | None = None,
        night_encounters: Percent | None = None,
    ) -> None:
        request = PlanRequest(route, transport, deadline, by, private)
        await answer_with_a_plan(Call.of(interaction), request)

    @pressed("start")
    @changing
    def start_planned(self, call: Call, change: Change, party_id: int, index: int) -> Reply:
        """*Start* under a plan."""
        return start_chosen(call, change, party_id, index)

    @journey.command()
    @_route_completions
    @_renamed
    @changing
    def start(
        self,
        call: Call,
        change: Change,
        route: str | None = None,
        name: str | None = None,
        transport: str | None = None,
        supplies: bool | None = None,
        climate: _ClimateOrNone | None = None,
        season: Season | None = None,
        navigation: bool | None = None,
        encounters: Percent | None = None,
        night_encounters: Percent | None = None,
    ) -> Reply:
        if transport and not route:
            raise InputError("transport-needs-route", "transport")
        opened = open_party(change, need=Need.GM)
        party = setting_out(change, opened).party
        way = typed_route(call, change, route, transport, opened, party) if route else None
        usual = usual_wilds(change, opened)
        journey = Journey(route=way.legs if way else (), wilds=chosen_wilds(call, usual))
        note_idle_navigation(call, journey.route, journey.wilds)
        title = read("name", read_name, name) or ""
        reply = start_with(call, change, opened, journey, way.survey if way else Survey(), title)
        reply.card.note(*way.notes if way else (), carried_over_note(call, usual))
        return reply

    @journey.command()
    @reading
    def status(self, call: Call, reads: Reads) -> Reply:
        return LIVE_JOURNEY.posted(call, *open_journey(reads, Need.INSIDER))

    @pressed("journey")
    @changing
    def press(self, call: Call, change: Change, card_id: int, version: int, action: str) -> Reply:
        """Any button of the live card. One from an older version only refreshes its message."""
        if action == SHOW:
            live = JOURNEYS.by_id(change, card_id)
            return LIVE_JOURNEY.posted(call, live, LIVE_JOURNEY.admit(change, live, action))
        live, scene, stale = LIVE_JOURNEY.press(call, change, card_id, version, action)
        card, buttons = LIVE_JOURNEY.draw(call, live, scene)
        if stale:
            card.footer = call.words("journey-refreshed")
        elif action == END:
            buttons = [*offer_undo(call, card, change), *buttons]
        return Reply(card, buttons, replaces=True, then=scene.for_the_gm)

    @journey.command()
    @app_commands.autocomplete(character=saved_completions.list_or_party)
    @changing
    def heal(
        self,
        call: Call,
        change: Change,
        character: str,
        amount: HitPoints | None = None,
        dice: str | None = None,
    ) -> Reply:
        points, roll = patients.points(call, amount, dice)
        reply = patients.heal(call, change, character, points)
        reply.card.note(roll)
        return reply

    @journey.command()
    @app_commands.autocomplete(character=saved_completions.changeable_list_or_party)
    @changing
    def harm(
        self,
        call: Call,
        change: Change,
        character: str,
        amount: HitPoints | None = None,
        lethal: bool = False,
        dice: str | None = None,
    ) -> Reply:
        points, roll = patients.points(call, amount, dice)
        reply = patients.harm(call, change, character, points, lethal=lethal)
        reply.card.note(roll)
        return reply

    @pressed("healed")
    @changing
    def heal_all(self, call: Call, change: Change, card_id: int) -> Reply:
        """*All healed* under an ended journey."""
        return wounds.heal_all(call, change, card_id)

    @pressed("raise")
    @changing
    def raise_dead(
        self, call: Call, change: Change, party_id: int, member: int, spell: str
    ) -> Reply:
        """*Raise* under an attempt to heal the dead."""
        return replace(wounds.raise_dead(call, change, party_id, member, spell), replaces=True)

    @journey.command()
    @changing
    def go(
        self,
        call: Call,
        change: Change,
        days: app_commands.Range[int, 1, limits.DAYS_AT_ONCE] = limits.DAYS_AT_ONCE,
    ) -> Reply:
        return give_order(
            call, change, partial(travel_on, rng=call.rng, house=call.house, days=days)
        )

    @journey.command(name="route")
    @_route_completions
    @changing
    def new_route(
        self, call: Call, change: Change, route: str, transport: str | None = None
    ) -> Reply:
        saved, scene = open_journey(change, Need.GM)
        way = typed_route(call, change, route, transport, scene.opened, scene.party)
        maps.add(change, scene.opened, way.survey)
        order = partial(change_route, route=way.legs, house=call.house)
        reply = give_order(call, change, order)
        reply.card.note(*way.notes, explored_note(call, change, scene.opened, way.legs[-1]))
        reply.card.note(stranding_note(call, way.legs, scene.party))
        if pounds_unhauled(call, change, scene.opened):
            reply.card.note(call.words("journey-pile-uncarried"))
        reply.card.add_details(call.words("route-passage"), fare_note(call, way.legs, scene.party))
        if hired := hire_given_up(saved.state, way.legs):
            reply.card.note(call.words("journey-hire-ends", mount=mount_name(call.words, hired)))
        return reply

    @journey.command(name="explore")
    @changing
    def explore_hex(self, call: Call, change: Change, terrain: Terrain | None = None) -> Reply:
        return explore_here(call, change, terrain)

    @journey.command()
    @changing
    def note(self, call: Call, change: Change, text: str) -> Reply:
        """It goes into the campaign's log, and a GM's on the road into the journey's as well."""
        opened = open_party(change, need=Need.INSIDER)
        if not (opened.is_gm and journeys.under_way(change, opened) and tidy(text)):
            return write_note(call, change, text)
        if not notes.has_room(change, opened):
            return give_order(call, change, partial(add_note, text=tidy(text)))
        written = notes.add(change, opened, tidy(text))
        live, scene = take_order(call, change, partial(add_note, text=tidy(text)))
        card = note_card(call.words, "notes-written", opened.party.clock, written)
        return LIVE_JOURNEY.aside(call, live, scene, card)

    @journey.command()
    @changing
    def weather(
        self, call: Call, change: Change, kind: Sky | None = None, temperature: str | None = None
    ) -> Reply:
        degrees = read("temperature", read_temperature, temperature, needs_unit=call.words.metric)
        if kind is None and degrees is None:
            raise InputError("nothing-to-change")
        return give_order(
            call, change, partial(set_weather, rng=call.rng, sky=kind, temperature=degrees)
        )

    @journey.command(name="set")
    @app_commands.autocomplete(
        guide=saved_completions.changeable, watches=saved_completions.changeable_members
    )
    @_renamed
    @changing
    def set_parts(
        self,
        call: Call,
        change: Change,
        supplies: bool | None = None,
        climate: _ClimateOrNone | None = None,
        season: Season | None = None,
        navigation: bool | None = None,
        encounters: Percent | None = None,
        forage: bool | None = None,
        night: bool | None = None,
        guide: str | None = None,
        careful: bool | None = None,
        night_encounters: Percent | None = None,
        watches: str | None = None,
    ) -> Reply:
        if not list(call.interaction.namespace):
            raise InputError("nothing-to-change")
        saved, scene = open_journey(change, Need.GM)
        wilds = chosen_wilds(call, saved.state.wilds)
        if guide and names.find(guide, "word", among=("none",)):
            wilds = wilds.but(guide=None)
        elif guide:
            wilds = wilds.but(
                guide=traveller_called(change, scene.opened.id, saved, "guide", guide)
            )
        if guide and not (wilds.navigation or wilds.climate or saved.state.weather):
            call.note_unused_options("guide", ["guide"])
        if watches:
            mates = visible_members(change, scene.opened.id)
            with offering("watches", example_of_watches(scene.party)):
                order = read("watches", read_watches, watches, mates, scene.party)
            wilds = wilds.but(watches=order)
        note_idle_navigation(call, saved.state.route, wilds)
        return give_order(call, change, partial(set_wilds, wilds=wilds, rng=call.rng))

    @pressed("truth")
    @reading
    def details(self, call: Call, reads: Reads, card_id: int) -> Reply:
        """*Details* on a journey that has secrets, which it tells the GM as they now stand."""
        card = details_card(call)
        saved = JOURNEYS.by_id(reads, card_id)
        opened = open_party(reads, need=Need.ANYONE, party_id=saved.party_id)
        if opened.is_gm:
            known = travellers_of(reads, opened, saved).names
            last = saved.last.step if saved.last and not saved.last.undoes else None
            card.note(
                f"**{call.words('truth-title')}**",
                *truth_lines(call.words, saved.state, last, known),
            )
        return Reply(card, private=True)

    @journey.command()
    @app_commands.autocomplete(journey=saved_completions.journey_names)
    @reading
    def log(self, call: Call, reads: Reads, journey: str | None = None) -> Reply:
        words = call.words
        opened = open_party(reads, need=Need.INSIDER)
        if journey is None:
            saved = journeys.of_party(reads, opened, or_ended=True)
        else:
            saved = journeys.named(reads, opened, journey)
        title = plain(saved.name) or words("journey-title")
        file = journey_log(reads, words, opened, saved)
        for_the_gm = None
        if opened.is_gm:
            truth = journey_log(reads, words, opened, saved, secrets=True)
            if truth != file:
                card = Card(title, words("log-for-the-gm"))
                for_the_gm = Reply(card, private=True, attachment=_fitting(call, truth))
        card = Card(title, words("log-attached", n=saved.version))
        return Reply(card, attachment=_fitting(call, file), then=for_the_gm)

    @journey.command()
    @changing
    def end(self, call: Call, change: Change) -> Reply:
        opened = open_party(change, need=Need.GM)
        journeys.end(change, opened)
        try:
            saved = replace(journeys.of_party(change, opened), ended=True)
        except Unreadable:
            card = Card(call.words("journey-title"), call.words("journey-ended-unread"))
            return Reply(card, offer_undo(call, card, change))
        card, buttons = LIVE_JOURNEY.draw(call, saved, travellers_of(change, opened, saved))
        return Reply(card, [*offer_undo(call, card, change), *buttons])
