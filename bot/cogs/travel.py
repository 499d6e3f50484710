"""`/travel` and `/march`."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cards.march import march_card
from bot.cards.party import pace_answer
from bot.cards.travel import travel_card
from bot.database.transactions import StorageUnavailable
from bot.flows.participants import party_here, read_participants
from bot.inputs.quantities import read_current, read_speed, read_weight
from bot.inputs.routes import overridden_defaults, read_route, read_transport
from bot.interaction import completions, saved_completions
from bot.interaction.call import Call, read, without_stalling
from bot.interaction.options import HitPoints, Hours, HustleHours
from bot.interaction.reply_buttons import answer
from bot.locales.words import plain
from bot.ui.card import Card
from rules import (
    Creature,
    InputError,
    Marcher,
    Party,
    Road,
    Terrain,
    party_pace,
    roll_march,
    travel,
)
from rules.core.units import WALKING_DAY
from rules.overland.route import OVERLAND_FLIGHT
from rules.parties.burdens import PartyPace

_LINES_PER_HOUR = 10


class _OnFoot(NamedTuple):
    """Who walks the legs on foot, and a note on where their speed came from."""

    speed: int
    note: str | None = None
    walkers: Sequence[Marcher] = ()
    pace: PartyPace | None = None
    party: Party | None = None


async def _party_on_foot(call: Call, *, walks: bool) -> _OnFoot:
    """This channel's party, or else one traveller of the usual speed."""
    try:
        opened = await party_here(call)
    except StorageUnavailable:
        return _OnFoot(Creature.speed, call.words("travel-party-unavailable"))
    if not opened or not opened.party.members:
        return _OnFoot(Creature.speed)
    party, pace = opened.party, party_pace(opened.party, call.house)
    if walks and not pace.speed:
        raise InputError("party-halted")
    line = pace_answer(call.words, party, pace, naming=opened.insider)
    note = call.words("travel-party", party=plain(opened.record.name), pace=line)
    if not walks:
        note = call.words("travel-party-speeds", party=plain(opened.record.name))
    walkers = [party.marcher(one) for one in party.walkers]
    if not opened.insider:
        walkers = [replace(one, name="") for one in walkers]
        party = party.including({k: one.but(name="?") for k, one in party.members.items()})
    return _OnFoot(pace.speed or Creature.speed, note, walkers, pace, party)


class Travel(commands.Cog):
    """Time on the road, and one hard day of it."""

    @app_commands.command()
    @app_commands.autocomplete(distance=completions.route, transport=completions.transport)
    async def travel(
        self,
        interaction: Interaction,
        distance: str,
        terrain: Terrain | None = None,
        road: Road | None = None,
        speed: str | None = None,
        transport: str | None = None,
        cargo: str | None = None,
        hours: Hours | None = None,
        hustle: HustleHours = 0,
        current: str | None = None,
        drift: bool = False,
        private: bool = False,
    ) -> None:
        call = Call.of(interaction)
        defaults: dict[str, Any] = {
            "terrain": terrain,
            "road": road,
            "transport": read("transport", read_transport, transport, call.catalogue),
            "current": read("current", read_current, current),
            "drift": drift,
            "catalogue": call.catalogue,
        }
        legs = read("distance", read_route, distance, **defaults)
        call.note_unused_options("own-leg", overridden_defaults(distance, **defaults))
        feet, laden = read("speed", read_speed, speed), read("cargo", read_weight, cargo)
        on_foot = _OnFoot(Creature.speed if feet is None else feet)
        if feet is not None and all(leg.transport for leg in legs):
            on_foot = _OnFoot(Creature.speed, call.words("travel-speed-unused"))
        elif feet is None and any(leg.transport in {None, OVERLAND_FLIGHT} for leg in legs):
            walks = any(not leg.transport and not leg.way for leg in legs)
            on_foot = await _party_on_foot(call, walks=walks)
        pace = on_foot.pace
        estimate = partial(
            travel,
            legs,
            speed=on_foot.speed,
            cargo=laden or 0,
            hours=hours,
            hustle=hustle,
            wheeled=bool(pace and pace.wheeled),
            house=call.house,
            walkers=on_foot.walkers,
            party=on_foot.party,
        )
        # Following everyone's damage over a hard trip is too slow for the event loop.
        is_hard = hustle > 1 or (hours or 0) > WALKING_DAY
        trip = await asyncio.to_thread(estimate) if is_hard else estimate()
        ridden = [one.ridden for one in on_foot.walkers] or [False]
        rulings = pace.rulings if pace else ()
        by_own_speeds = on_foot.party and all(leg.transport or leg.way for leg in legs)
        shown_speed = None if by_own_speeds else on_foot.speed
        card = travel_card(call.words, trip, shown_speed, laden, rulings, ridden)
        await answer(call, card.note(on_foot.note), private)

    @app_commands.command()
    @app_commands.autocomplete(constitution=saved_completions.creatures)
    async def march(
        self,
        interaction: Interaction,
        hours: Hours,
        constitution: str,
        hustle: HustleHours = 0,
        endurance: bool = False,
        ridden: bool = False,
        hp: HitPoints | None = None,
        private: bool = False,
    ) -> None:
        call = Call.of(interaction)
        participants = await read_participants(call, constitution=constitution)
        actors = participants.sides["constitution"]
        marchers = [
            one.marcher(hit_points=hp, endurance=endurance, ridden=ridden) for one in actors
        ]
        call.note_unused(
            "march",
            (call.words.feet(one.entry.speed) for one in actors if one.entry.speed is not None),
        )
        if hp and all(
            one.marcher(hit_points=None, endurance=False, ridden=False).hit_points for one in actors
        ):
            call.note_unused_options("own-figures", ["hp"])
        carried = [name for actor in actors for name in actor.carried]

        def rolled() -> Card:
            march = roll_march(marchers, hours, call.rng, hustle=hustle, house=call.house)
            return march_card(call.words, march, hours, hustle, call.house, carried)

        card = await without_stalling(len(marchers) * hours * _LINES_PER_HOUR, rolled)
        card.note(call.words("cast-unsaved") if participants.unsaved else None)
        await answer(call, card, private, rolled=True)
