"""`/gear`."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cards import gear as cards
from bot.database.session import Session
from bot.flows import import_preview
from bot.flows.gear.adding import (
    Placing,
    ask_for_weights,
    checksum_of,
    list_for,
    report_added,
    weighed_list,
    with_items,
)
from bot.flows.gear.editing import hand_over, keep_gear, keep_with_undo, report_change, unpack_kit
from bot.formats.export import export_gear
from bot.inputs.bonuses import own_figures
from bot.inputs.coins import CoinChange, read_coins
from bot.inputs.owned_gear import OwnedGear
from bot.inputs.quantities import read_weight
from bot.interaction import completions, saved_completions
from bot.interaction.call import Call, read, without_stalling
from bot.interaction.options import Percent, Quantity, group
from bot.interaction.presses import pressed
from bot.interaction.replies import Attachment
from bot.store import characters
from bot.store.characters import Saved
from bot.store.rights import Right, by_id, choose, visible
from bot.ui.card import Card, dotted
from bot.ui.controls import Button, submitted
from bot.ui.paging import page_of
from rules import ArmorCategory, InputError, Item, change_item
from rules.core.errors import blame
from rules.gear.coins import adjust_coins
from rules.gear.item import can_hold_things
from rules.gear.packing import Gear, Packing
from rules.parties import outfitting

# A change to one of these loses the old figure, and so offers *Undo*.
_FIGURES = {"quantity", "weight", "lightens", "armor", "modifiers"}


def _with_coins(gear: Gear, changes: Sequence[CoinChange]) -> Gear:
    for sign, count, coin in changes:
        gear = adjust_coins(gear, coin, -count if sign == "-" else count, total=sign == "=")
    return gear


async def _character_of_button(session: Session, character_id: int) -> Saved:
    return await characters.load(session, by_id(await visible(session), character_id, Right.CHANGE))


def _item_of_button(saved: Saved, line: int, is_as_it_was: Callable[[Item], bool]) -> Item:
    """The line that a button means. Its number may have gone to something else since."""
    for item in saved.character.gear:
        if item.line == line and is_as_it_was(item):
            return item
    raise InputError("expired")


def _listing(call: Call, saved: Saved, number: int) -> tuple[Card, list[Button]]:
    page = page_of(list(Packing(saved.character.gear).walk()), cards.LINES_PER_PAGE, number)
    card = cards.gear_list_card(call.words, saved.party, saved.id, call.house, page)
    return card, page.buttons(call.words, "gear", saved.id)


class Gears(commands.Cog):
    """One character's gear and coins."""

    gear = group("gear", servers_only=True)

    @gear.command()
    @app_commands.autocomplete(
        item=completions.items,
        container=saved_completions.container,
        character=saved_completions.changeable,
    )
    async def add(
        self,
        interaction: Interaction,
        item: str,
        quantity: Quantity | None = None,
        weight: str | None = None,
        worn: bool | None = None,
        container: str | None = None,
        character: str | None = None,
        lightens: Percent | None = None,
        armor: ArmorCategory | None = None,
        bonuses: str | None = None,
    ) -> None:
        call, each = Call.of(interaction), read("weight", read_weight, weight)
        async with call.changing() as session:
            saved = await characters.find(session, character, Right.CHANGE)
            owner = saved.character
            into = OwnedGear(owner.gear, call.catalogue).container(container) if container else None
            with blame("item"):
                listed = list_for(call, owner, item, quantity, each)
            changes = own_figures(listed.items, armor, bonuses)
            if lightens is not None:
                changes["lightens"] = Fraction(lightens, 100)
            placing = Placing(worn, into, changes)
            gear, added = await with_items(owner, listed, placing)
            after = await keep_gear(call, session, saved, gear) if added else saved
        await report_added(call, saved, after, added, listed, placing)

    @gear.command()
    @app_commands.autocomplete(
        item=saved_completions.held_item,
        container=saved_completions.container,
        character=saved_completions.changeable,
    )
    async def edit(
        self,
        interaction: Interaction,
        item: str,
        quantity: Quantity | None = None,
        weight: str | None = None,
        worn: bool | None = None,
        carried: bool | None = None,
        container: str | None = None,
        character: str | None = None,
        lightens: Percent | None = None,
        armor: ArmorCategory | None = None,
        bonuses: str | None = None,
    ) -> None:
        call = Call.of(interaction)
        given = {
            "quantity": quantity,
            "weight": read("weight", read_weight, weight),
            "worn": worn,
            "carried": carried,
            "lightens": None if lightens is None else Fraction(lightens, 100),
        }
        changes: dict[str, Any] = {
            name: value for name, value in given.items() if value is not None
        }
        if not (changes or container or armor or bonuses):
            raise InputError("nothing-to-change")
        async with call.changing() as session:
            saved = await characters.find(session, character, Right.CHANGE)
            owned = OwnedGear(saved.character.gear, call.catalogue)
            lines, part = read("item", owned.counted, item)
            changes |= own_figures(lines[:1], armor, bonuses)
            into = owned.container(container, other_than=lines) if container else None
            if container:
                changes["inside"] = into.line if into else None
            if part is None and (container or carried is not None):
                part = changes.pop("quantity", None)  # how many to pack or drop, not to own
            changing = partial(outfitting.edit_pieces, saved.character.gear, lines, part, changes)
            gear, changed = await without_stalling(
                len(saved.character.gear) * len(lines) * 5, changing
            )
            if changes.keys() & _FIGURES:
                after, undo_key = await keep_with_undo(call, session, saved, gear)
            else:
                after, undo_key = await keep_gear(call, session, saved, gear), None
        packing, place = Packing(gear, call.house), cards.place_of(call.words, gear, into)
        details = [dotted(cards.item_line(call.words, packing, one), place) for one in changed]
        await report_change(call, "gear-edited", saved, after, details, undo_key)

    @gear.command()
    @app_commands.autocomplete(
        item=saved_completions.held_items, character=saved_completions.changeable
    )
    async def remove(
        self,
        interaction: Interaction,
        item: str,
        quantity: Quantity | None = None,
        character: str | None = None,
    ) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            saved = await characters.find(session, character, Right.CHANGE)
            before = saved.character.gear
            drawn = OwnedGear(before).drawn(item, quantity)
            removing = partial(outfitting.remove_pieces, before, drawn)
            gear = await without_stalling(len(before) * len(drawn) * 2, removing)
            after, undo_key = await keep_with_undo(call, session, saved, gear)
        details = cards.removed_lines(call.words, before, drawn)
        await report_change(call, "gear-removed", saved, after, details, undo_key)

    @gear.command()
    @app_commands.autocomplete(
        item=saved_completions.held_items,
        to=saved_completions.viewable,
        character=saved_completions.changeable,
    )
    async def give(
        self,
        interaction: Interaction,
        item: str,
        to: str,
        quantity: Quantity | None = None,
        character: str | None = None,
    ) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            giver = await characters.find(session, character, Right.CHANGE)
            listing = read("to", partial(choose, await visible(session)), to)
            if listing.id == giver.id:
                raise InputError("give-to-self", "to")
            card, buttons = await hand_over(call, session, giver, listing, item, quantity)
        await call.send(card, *buttons)

    @gear.command()
    @app_commands.rename(from_="from")
    @app_commands.autocomplete(
        item=saved_completions.items_to_take,
        from_=saved_completions.viewable,
        character=saved_completions.changeable,
    )
    async def take(
        self,
        interaction: Interaction,
        item: str,
        from_: str,
        quantity: Quantity | None = None,
        character: str | None = None,
    ) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            taker = await characters.listed(session, character, Right.CHANGE)
            with blame("from"):
                giver = await characters.find(session, from_, Right.VIEW)
            if taker.id == giver.id:
                raise InputError("give-to-self", "from")
            offered = giver.character.shared and taker.id in giver.party.members
            if giver.listing.right < Right.CHANGE and not offered:
                raise InputError("not-shared", "from", name=giver.listing.name)
            card, buttons = await hand_over(call, session, giver, taker, item, quantity)
        await call.send(card, *buttons)

    @gear.command()
    @app_commands.autocomplete(character=saved_completions.changeable)
    async def coins(
        self, interaction: Interaction, amount: str, character: str | None = None
    ) -> None:
        call, changes = Call.of(interaction), read("amount", read_coins, amount)
        async with call.changing() as session:
            saved = await characters.find(session, character, Right.CHANGE)
            gear = saved.character.gear
            with blame("amount"):
                adjusting = partial(_with_coins, gear, changes)
                gear = await without_stalling(len(gear) * len(changes), adjusting)
            after = await keep_gear(call, session, saved, gear)
        purses = (cards.purse_line(call.words, one.character.gear) for one in (saved, after))
        await report_change(call, "gear-purse", saved, after, [" → ".join(purses)])

    @gear.command(name="list")
    @app_commands.autocomplete(character=saved_completions.viewable)
    async def list_gear(
        self,
        interaction: Interaction,
        character: str | None = None,
        private: bool = False,
        csv: bool = False,
    ) -> None:
        call = Call.of(interaction)
        async with call.reading() as session:
            saved = await characters.find(session, character, Right.VIEW)
        card, buttons = _listing(call, saved, 1)
        sheet = saved.character
        file = None
        if csv:
            file = Attachment.named(sheet.name, "csv", export_gear(call.words, sheet.gear))
        await call.send(card, *buttons, private=private, attachment=file)

    @gear.command(name="import")
    @app_commands.autocomplete(character=saved_completions.changeable)
    async def import_gear(
        self, interaction: Interaction, file: discord.Attachment, character: str | None = None
    ) -> None:
        call = Call.of(interaction)
        async with call.reading() as session:
            receiver = await characters.find(session, character, Right.CHANGE)
        await import_preview.begin(call, file, receiver)

    @gear.command()
    @app_commands.autocomplete(item=saved_completions.kit, character=saved_completions.changeable)
    async def unpack(
        self, interaction: Interaction, item: str, character: str | None = None
    ) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            saved = await characters.find(session, character, Right.CHANGE)
            kit, *_ = read("item", OwnedGear(saved.character.gear).lines, item)
            card, buttons = await unpack_kit(call, session, saved, kit)
        await call.send(card, *buttons)

    @pressed("unpack")
    async def unpack_added(self, call: Call, character_id: int, line: int, checksum: int) -> None:
        """*Unpack* under a kit that was added."""
        async with call.changing() as session:
            saved = await _character_of_button(session, character_id)
            kit = _item_of_button(saved, line, lambda item: checksum_of(item) == checksum)
            card, buttons = await unpack_kit(call, session, saved, kit)
        await call.send(card, *buttons)

    @pressed("doff")
    async def take_off(self, call: Call, character_id: int, line: int, checksum: int) -> None:
        """*Take it off* under armor that went on by itself."""
        async with call.changing() as session:
            saved = await _character_of_button(session, character_id)
            suit = _item_of_button(
                saved, line, lambda item: item.worn and checksum_of(item) == checksum
            )
            gear = change_item(saved.character.gear, line, worn=False)
            after = await keep_gear(call, session, saved, gear)
        taken_off = call.words("gear-taken-off", item=call.words.label(suit.label))
        await report_change(call, "gear-edited", saved, after, [taken_off])

    @pressed("weigh")
    async def ask_weights(self, call: Call, character_id: int, container: int) -> None:
        """*Give weights* under a list with entries that were not understood."""
        async with call.reading() as session:
            by_id(await visible(session), character_id, Right.CHANGE)
        await ask_for_weights(call, character_id, container)

    @pressed("weighed")
    async def take_weights(self, call: Call, character_id: int, container: int) -> None:
        """The form that it opens."""
        async with call.changing() as session:
            saved = await _character_of_button(session, character_id)
            holds = partial(can_hold_things, catalogue=call.catalogue)
            placing = Placing(into=_item_of_button(saved, container, holds) if container else None)
            listed = list_for(call, saved.character, weighed_list(submitted(call.data)["weights"]))
            gear, added = await with_items(saved.character, listed, placing)
            after = await keep_gear(call, session, saved, gear)
        await report_added(call, saved, after, added, listed, placing)

    @pressed("gear")
    async def turn_page(self, call: Call, character_id: int, number: int) -> None:
        """*Previous* and *Next* under a list of gear."""
        async with call.reading() as session:
            listing = by_id(await visible(session), character_id, Right.VIEW)
            saved = await characters.load(session, listing)
        card, buttons = _listing(call, saved, number)
        await call.update(card, *buttons)
