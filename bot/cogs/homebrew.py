"""`/homebrew`."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cards import homebrew as cards
from bot.cards.errors import error_card
from bot.database.session import Session
from bot.flows.import_preview import download
from bot.flows.undo import offer_undo
from bot.formats.homebrew import Fault, export_homebrew, read_homebrew
from bot.formats.limits import require_small
from bot.inputs import homebrew as typed
from bot.inputs import names
from bot.interaction import completions
from bot.interaction.call import Call
from bot.interaction.options import HitPoints, Legs, Level, Score, group
from bot.interaction.presses import pressed
from bot.interaction.replies import Attachment
from bot.locales.words import plain
from bot.store import homebrew as stored
from bot.store import undo
from bot.ui.card import Card, Tone
from bot.ui.controls import Button
from bot.ui.paging import page_of
from rules import ArmorCategory, Catalogue, InputError, Size
from rules.parties.homebrew import Entry, Homebrew


def _managing(interaction: Interaction) -> Call:
    call = Call.of(interaction)
    if not call.caller.manages_server:
        raise InputError("manager-only")
    return call


async def _keep(call: Call, session: Session, own: Homebrew) -> int:
    rows = undo.Rows(table="homebrew", where={"guild_id": call.caller.guild_id})
    watch = await undo.watch(session, rows)
    await call.services.catalogues.save(session, own)
    return await watch.keep(session)


async def _save_typed(call: Call, reader: Callable[[Mapping[str, Any], Catalogue], Entry]) -> None:
    async with call.changing() as session:
        old = await stored.load(session)
        entry = reader(dict(iter(call.interaction.namespace)), old.catalogue())
        new = typed.merged(old, [entry])
        undo_key = await _keep(call, session, new)
    card = cards.entry_card(call.words, entry, replaced=len(new.entries) == len(old.entries))
    await call.send(card, *offer_undo(call, card, undo_key))


async def _listing(call: Call, number: int) -> tuple[Card, list[Button]]:
    async with call.reading() as session:
        entries = (await stored.load(session)).entries
    page = page_of(entries, cards.ENTRIES_PER_PAGE, number)
    return cards.list_card(call.words, len(entries), page), page.buttons(call.words, "homebrew", 0)


class HomebrewCog(commands.Cog):
    """A server's own rows. The commands that add one read their many options all at once."""

    homebrew = group("homebrew", servers_only=True)

    @homebrew.command()
    @app_commands.rename(starting_age="starting-age", slow_and_steady="slow-and-steady")
    @app_commands.autocomplete(like=completions.race)
    async def race(
        self,
        interaction: Interaction,
        name: str,
        like: str | None = None,
        size: Size | None = None,
        speed: str | None = None,
        ages: str | None = None,
        starting_age: str | None = None,
        lifespan: str | None = None,
        male: str | None = None,
        female: str | None = None,
        slow_and_steady: bool | None = None,
    ) -> None:
        await _save_typed(_managing(interaction), typed.read_race)

    @homebrew.command()
    @app_commands.autocomplete(like=completions.item)
    async def item(
        self,
        interaction: Interaction,
        name: str,
        like: str | None = None,
        weight: str | None = None,
        worth: str | None = None,
        holds: str | None = None,
        weightless: bool | None = None,
        armor: ArmorCategory | None = None,
        bonuses: str | None = None,
    ) -> None:
        await _save_typed(_managing(interaction), typed.read_item)

    @homebrew.command()
    @app_commands.autocomplete(like=completions.animal)
    async def creature(
        self,
        interaction: Interaction,
        name: str,
        like: str | None = None,
        size: Size | None = None,
        speed: str | None = None,
        legs: Legs | None = None,
        strength: Score | None = None,
        dexterity: Score | None = None,
        constitution: Score | None = None,
        hp: HitPoints | None = None,
        level: Level | None = None,
        endurance: bool | None = None,
    ) -> None:
        await _save_typed(_managing(interaction), typed.read_creature)

    @homebrew.command(name="list")
    async def list_entries(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        card, buttons = await _listing(call, 1)
        await call.send(card, *buttons)

    @homebrew.command()
    @app_commands.autocomplete(name=completions.homebrew)
    async def remove(self, interaction: Interaction, name: str) -> None:
        call, form = _managing(interaction), names.listed_form(name)
        async with call.changing() as session:
            entries = (await stored.load(session)).entries
            gone = [one for one in entries if names.listed_form(one.name) == form]
            if not gone:
                near = names.nearest(name, {names.fold(one.name): one.name for one in entries})
                raise InputError("unknown-name", "name", text=name, suggestions=near)
            kept = Homebrew(entries=tuple(one for one in entries if one not in gone))
            undo_key = await _keep(call, session, kept)
        first, *others = (cards.entry_line(call.words, one) for one in gone)
        card = Card(call.words("homebrew-removed"), first)
        card.note(*others, call.words("homebrew-sheets-stay"))
        await call.send(card, *offer_undo(call, card, undo_key))

    @homebrew.command()
    async def export(self, interaction: Interaction) -> None:
        call = _managing(interaction)
        async with call.reading() as session:
            own = await stored.load(session)
        file = Attachment.named("homebrew", "json", await asyncio.to_thread(export_homebrew, own))
        count = call.words("homebrew-count", n=len(own.entries))
        card = Card(call.words("choice-topic-homebrew"), count)
        await call.send(card, private=True, attachment=file)

    @homebrew.command(name="import")
    async def import_entries(self, interaction: Interaction, file: discord.Attachment) -> None:
        call = _managing(interaction)
        require_small(file.size)
        await call.begin_heavy_work(private=True)
        words, worker = call.words, call.services.worker
        read = await worker.run_on_file(call.caller.user_id, partial(download, file), read_homebrew)
        if isinstance(read, Fault):
            card = error_card(words, read.cause)
            card.note(words("homebrew-refused", entry=plain(read.entry)))
            await call.send(card, private=True)
            return
        async with call.changing() as session:
            old = await stored.load(session)
            new = typed.merged(old, read)
            undo_key = await _keep(call, session, new)
        added = len(new.entries) - len(old.entries)
        answer = words("homebrew-imported", added=added, replaced=len(read) - added)
        card = Card(words("choice-topic-homebrew"), answer, Tone.GOOD)
        await call.send(card, *offer_undo(call, card, undo_key), private=True)

    @pressed("homebrew")
    async def turn_page(self, call: Call, _key: int, number: int) -> None:
        """*Previous* and *Next* under the list."""
        card, buttons = await _listing(call, number)
        await call.update(card, *buttons)
