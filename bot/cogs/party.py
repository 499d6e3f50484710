"""`/party`."""

import asyncio
from dataclasses import replace

from discord import Interaction, User, app_commands
from discord.ext import commands

from bot.cards import party as cards
from bot.cards.wilds import supplies_card
from bot.database.session import Session
from bot.flows.party import balance_plan
from bot.flows.party.files import every_log, party_archive
from bot.flows.party.members import save_changed, visible_members
from bot.flows.party.overview import announce, overview
from bot.flows.party.vehicles import carrier_called, hitch_named
from bot.flows.undo import offer_undo
from bot.formats.export import export_gear
from bot.inputs.sheets import read_name
from bot.interaction import saved_completions
from bot.interaction.call import Call, read
from bot.interaction.options import group
from bot.interaction.presses import pressed
from bot.interaction.reply_buttons import answer
from bot.locales.words import plain
from bot.store import lifespans, loot, parties, undo
from bot.store.access import Need, OpenParty, open_party
from bot.store.journeys import JOURNEYS
from bot.store.rights import Listing, Right, choose, visible
from bot.ui.card import Card
from bot.ui.controls import Button
from bot.ui.paging import page_of
from rules import InputError, party_supplies
from rules.core import limits
from rules.core.errors import blame
from rules.gear.packing import carried_vehicles
from rules.overland.journey import supplies_on

_party_completions = app_commands.autocomplete(party=saved_completions.party_names)


async def _member(
    session: Session, option: str, name: str | None, right: Right
) -> tuple[Listing, OpenParty]:
    """A character that the caller has a right to, and its party, in whichever channel that is."""
    listings = await visible(session)
    with blame(option):
        listing = choose(listings, name, right)
        if listing.party_id is None:
            raise InputError("not-a-member", name=listing.name)
    return listing, await open_party(session, need=Need.INSIDER, party_id=listing.party_id)


def _is_carried_by_caller(call: Call, opened: OpenParty, rider: Listing) -> bool:
    """A carrier's owner may always put its rider off."""
    carrier = opened.party.mounts.get(rider.id)
    return carrier is not None and opened.owners[carrier] == call.caller.user_id


async def _managed(session: Session, name: str | None) -> OpenParty:
    """This channel's party, or one named from anywhere in the server, for its GM or a manager."""
    party_id = (await parties.named(session, name)).id if name else None
    return await open_party(session, need=Need.GM_OR_MANAGER, party_id=party_id)


async def _listing(call: Call, number: int) -> tuple[Card, list[Button]]:
    async with call.reading() as session:
        records = await parties.within_reach(session)
    if not records and not call.caller.manages_server:
        raise InputError("gm-or-manager-only")
    page = page_of(records, cards.PARTIES_PER_PAGE, number)
    card = cards.party_list_card(call.words, len(records), page)
    return card, page.buttons(call.words, "parties", 0)


class Parties(commands.Cog):
    """A channel's party: its members, pace and years."""

    party = group("party", servers_only=True)

    @party.command()
    async def create(self, interaction: Interaction, name: str) -> None:
        call = Call.of(interaction)
        name = read("name", read_name, name)
        async with call.changing() as session:
            record = await parties.create(session, name)
            call.services.channels.expect_party(record.channel_id)
        await call.share(cards.closed_party_card(call.words, record, call.words("party-created")))

    @party.command()
    @app_commands.autocomplete(character=saved_completions.own)
    async def add(self, interaction: Interaction, character: str | None = None) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened, listings = await open_party(session, need=Need.ANYONE), await visible(session)
            with blame("character"):
                listing = choose(listings, character, Right.OWN)
            await parties.join(session, opened, listing)
            opened = await open_party(session, need=Need.INSIDER, party_id=opened.id)
        await announce(call, opened, call.words("party-joined", name=plain(listing.name)))

    @party.command()
    @app_commands.autocomplete(character=saved_completions.changeable)
    async def remove(self, interaction: Interaction, character: str | None = None) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            listing, opened = await _member(session, "character", character, Right.CHANGE)
            watch = await undo.watch(session, undo.seat_rows(opened.id), undo.party_row(opened.id))
            await parties.leave(session, listing)
            undo_key = await watch.keep(session)
            opened = await open_party(session, need=Need.ANYONE, party_id=listing.party_id)
        await announce(call, opened, call.words("party-left", name=plain(listing.name)), undo_key)

    @party.command()
    @app_commands.autocomplete(rider=saved_completions.viewable, mount=saved_completions.carrier)
    async def ride(self, interaction: Interaction, rider: str, mount: str | None = None) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            listing, opened = await _member(session, "rider", rider, Right.VIEW)
            if mount or not _is_carried_by_caller(call, opened, listing):
                listing.requiring(Right.CHANGE)
            mates = await visible_members(session, opened.id)
            carrier = read("mount", carrier_called, mount, mates, opened.party)
            party = opened.party.riding(listing.id, carrier.id if carrier else None)
            await parties.set_mount(session, listing, party.mounts.get(listing.id))
        news = call.words("party-dismounted", name=plain(listing.name))
        if carrier:
            vehicles = carried_vehicles(party.members[carrier.id].gear)
            bearer = call.words.label(vehicles[0].label) if vehicles else plain(carrier.name)
            news = call.words("party-mounted", name=plain(listing.name), mount=bearer)
        await announce(call, replace(opened, party=party), news)

    @party.command(name="hitch")
    @app_commands.autocomplete(vehicle=saved_completions.vehicle, animals=saved_completions.members)
    async def hitch_team(self, interaction: Interaction, vehicle: str, animals: str) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened = await open_party(session, need=Need.INSIDER)
            party, news, undo_key = await hitch_named(call, session, opened, vehicle, animals)
        await announce(call, replace(opened, party=party), news, undo_key)

    @party.command()
    async def supplies(self, interaction: Interaction, private: bool = False) -> None:
        call = Call.of(interaction)
        async with call.reading() as session:
            opened = await open_party(session, need=Need.INSIDER)
            saved = await JOURNEYS.latest(session, opened)
        if saved and not saved.ended:
            supplies = supplies_on(saved.state, opened.party)
        else:
            supplies = party_supplies(opened.party)
        card = supplies_card(call.words, opened.record.name, opened.party, supplies)
        await answer(call, card, private)

    @party.command()
    async def show(self, interaction: Interaction, private: bool = False) -> None:
        call = Call.of(interaction)
        async with call.reading() as session:
            opened = await open_party(session, need=Need.ANYONE)
        card, buttons = overview(call, opened)
        await call.send(card, *buttons, private=private)

    @pressed("party")
    async def turn_page(self, call: Call, party_id: int, number: int) -> None:
        """*Previous* and *Next* under the members."""
        async with call.reading() as session:
            opened = await open_party(session, need=Need.INSIDER, party_id=party_id)
        card, buttons = overview(call, opened, number)
        await call.update(card, *buttons)

    @party.command()
    async def balance(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        async with call.reading() as session:
            opened = await open_party(session, need=Need.INSIDER)
        await balance_plan.propose(call, opened)

    @pressed("moves")
    async def turn_moves(self, call: Call, key: int, number: int) -> None:
        """*Previous* and *Next* under a balance's moves."""
        await balance_plan.turn_page(call, key, number)

    @pressed("apply")
    async def apply(self, call: Call, key: int) -> None:
        """*Apply* under a balance."""
        await balance_plan.apply(call, key)

    @party.command()
    async def age(
        self, interaction: Interaction, years: app_commands.Range[int, 1, limits.YEARS]
    ) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened = await open_party(session, need=Need.GM)
            before = opened.party
            sheets = map(undo.sheet_rows, before.members)
            watch = await undo.watch(session, *sheets, *undo.gm_rows(opened))
            after = before.including({k: one.aged(years) for k, one in before.members.items()})
            await save_changed(session, before, after)
            undo_key = await watch.keep(session)
            secrets = await lifespans.reveal(session, opened, call.rng)
        card = cards.aging_card(call.words, years, before, after)
        await call.send(card, *offer_undo(call, card, undo_key))
        await call.send(cards.lifespans_card(call.words, after, secrets), private=True)

    @party.command(name="lifespans")
    async def show_lifespans(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened = await open_party(session, need=Need.GM)
            secrets = await lifespans.reveal(session, opened, call.rng)
        await call.send(cards.lifespans_card(call.words, opened.party, secrets), private=True)

    @party.command()
    @_party_completions
    async def gm(self, interaction: Interaction, user: User, party: str | None = None) -> None:
        """Hand the party to another GM."""
        call = Call.of(interaction)
        async with call.changing() as session:
            opened = await _managed(session, party)
            if user.bot:
                raise InputError("gm-is-bot", "user")
            await parties.set_gm(session, opened, user.id)
        await call.send(Card(plain(opened.record.name), call.words("party-gm", user=user.mention)))

    @party.command()
    @_party_completions
    async def disband(self, interaction: Interaction, party: str | None = None) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened = await _managed(session, party)
            watch = await undo.watch(session, undo.party_row(opened.id), undo.seat_rows(opened.id))
            await parties.disband(session, opened)
            undo_key = await watch.keep(session)
        card = Card(plain(opened.record.name), call.words("party-disbanded"))
        await call.send(card, *offer_undo(call, card, undo_key))

    @party.command(name="list")
    async def list_parties(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        card, buttons = await _listing(call, 1)
        await call.send(card, *buttons, private=True)

    @pressed("parties")
    async def turn_list(self, call: Call, _key: int, number: int) -> None:
        """*Previous* and *Next* under the server's parties."""
        card, buttons = await _listing(call, number)
        await call.update(card, *buttons)

    @party.command()
    @_party_completions
    async def move(self, interaction: Interaction, party: str) -> None:
        """Bring a party to this channel, as when its own has been deleted."""
        call = Call.of(interaction)
        async with call.changing() as session:
            opened = await _managed(session, party)
            await parties.move_here(session, opened)
            call.services.channels.expect_party(call.caller.channel_id)
        await call.send(Card(plain(opened.record.name), call.words("party-moved")))

    @party.command()
    async def export(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened = await open_party(session, need=Need.GM)
            secrets = await lifespans.reveal(session, opened, call.rng)
        await call.begin_heavy_work(private=True)
        async with call.reading() as session:
            logs = await every_log(session, call.words, opened)
            pile = export_gear(call.words, (await loot.load(session, opened)).gear)
        file = await asyncio.to_thread(party_archive, opened, secrets, logs, pile)
        if len(file.data) > interaction.filesize_limit:
            raise InputError("export-too-large", limit=interaction.filesize_limit // 2**20)
        card = Card(plain(opened.record.name), call.words("party-exported"))
        await call.send(card, private=True, attachment=file)
