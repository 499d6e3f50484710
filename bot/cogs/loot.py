"""`/loot`."""

import asyncio
from collections.abc import Sequence

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cards import loot as cards
from bot.cards.gear import change_card, counted, purse_line
from bot.database.session import Session
from bot.flows.gear.adding import list_unread
from bot.flows.party import haul_plan
from bot.flows.party.pile import keep_pile, open_pile
from bot.flows.undo import offer_undo
from bot.inputs.items import read_items
from bot.inputs.lists import split_names
from bot.inputs.owned_gear import OwnedGear
from bot.inputs.quantities import read_daily_miles
from bot.interaction import completions, saved_completions
from bot.interaction.call import Call, read
from bot.interaction.options import Quantity, group
from bot.interaction.presses import pressed
from bot.store import characters, loot
from bot.store.access import Need, OpenParty, open_party
from bot.store.rights import Listing, Right, choose, named, visible
from bot.ui.card import Card
from bot.ui.controls import Button
from bot.ui.paging import page_of
from rules import InputError, Size, catalogue_item, limits, party_pace
from rules.balancing.hauling import Haul, hauls
from rules.core.errors import blame
from rules.parties.loot import Pile, split_coins
from rules.parties.outfitting import give_pieces


def _member(opened: OpenParty, listing: Listing) -> int:
    if listing.id not in opened.party.members:
        raise InputError("not-in-this-party", name=listing.name)
    return listing.id


async def _sharers(session: Session, opened: OpenParty, among: str | None) -> list[int]:
    if among is None:
        return [key for key, one in opened.party.members.items() if not one.is_beast]
    listings = await visible(session)
    mates = [one for one in listings if one.id in opened.party.members]
    with blame("among"):
        names = split_names(among, lambda name: named(mates, name), most=limits.PARTY_MEMBERS)
        chosen = (choose(mates if named(mates, name) else listings, name) for name in names)
        return list(dict.fromkeys(_member(opened, one) for one in chosen))


def _now_on_pile(call: Call, pile: Pile) -> str:
    amount = cards.amount_of(call.words, pile.gear, call.house, call.catalogue)
    return call.words("loot-now", amount=amount)


async def _listing(
    call: Call, opened: OpenParty, pile: Pile, number: int
) -> tuple[Card, list[Button]]:
    found: Sequence[Haul] = ()
    if pile.gear and opened.party.members and party_pace(opened.party, call.house).speed:
        await call.begin_heavy_work(private=False)
        found = await call.in_worker(
            hauls, opened.party, pile, call.house, catalogue=call.catalogue
        )
    page = page_of(pile.gear, cards.LINES_PER_PAGE, number)
    card = cards.pile_card(call.words, pile.gear, page, found, call.house, call.catalogue)
    return card, page.buttons(call.words, "loot", opened.id)


class Loot(commands.Cog):
    """What the party has found, and nobody carries yet."""

    loot = group("loot", servers_only=True)

    @loot.command()
    @app_commands.autocomplete(item=completions.items)
    async def add(self, interaction: Interaction, item: str) -> None:
        call = Call.of(interaction)
        words = call.words
        async with call.changing() as session:
            opened = await open_party(session, need=Need.INSIDER)
            with blame("item"):
                listed = await asyncio.to_thread(
                    read_items, item, Size.MEDIUM, catalogue=call.catalogue
                )
                if not listed.items and len(listed.unread) == 1:
                    raise listed.unread[0].error
            pile = await asyncio.to_thread((await loot.load(session, opened)).adding, listed.items)
            undo_key = None
            if listed.items:
                undo_key = await keep_pile(session, opened, opened.party, pile)
        card = Card(words("loot-title"), _now_on_pile(call, pile))
        list_unread(words, card, listed.unread)
        added = cards.loot_lines(words, listed.items, call.house, call.catalogue)
        card.add_list(words("gear-added"), *added)
        await call.send(card, *offer_undo(call, card, undo_key), private=not added)

    @loot.command()
    async def show(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        async with call.reading() as session:
            opened = await open_party(session, need=Need.INSIDER)
            pile = await loot.load(session, opened)
        card, buttons = await _listing(call, opened, pile, 1)
        await call.send(card, *buttons)

    @loot.command()
    async def haul(self, interaction: Interaction, pace: str | None = None) -> None:
        call = Call.of(interaction)
        miles = read("pace", read_daily_miles, pace)
        async with call.reading() as session:
            opened, pile = await open_pile(session)
        await haul_plan.propose(call, opened, pile, miles)

    @loot.command()
    @app_commands.autocomplete(among=saved_completions.member_list)
    async def split(self, interaction: Interaction, among: str | None = None) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened, pile = await open_pile(session)
            sharers = await _sharers(session, opened, among)
            party, pile, share = await asyncio.to_thread(split_coins, opened.party, pile, sharers)
            undo_key = await keep_pile(session, opened, party, pile)
        words = call.words
        coins = tuple(catalogue_item(coin, quantity=count) for coin, count in share.items())
        changes = [(member, opened.party, party) for member in sharers]
        loads = await asyncio.to_thread(change_card, words, "", changes, call.house)
        each = cards.amount_of(words, coins, call.house, call.catalogue)
        card = Card(words("split-title", n=len(sharers)), words("split-answer", amount=each))
        card.note(purse_line(words, coins), _now_on_pile(call, pile) if pile.gear else None)
        paces = [await asyncio.to_thread(party_pace, k, call.house) for k in (opened.party, party)]
        was, now = (pace.miles_per_day for pace in paces)
        slowed = words("gear-pace", before=words.miles(was), after=words.miles(now))
        card.note(slowed if was != now else None)
        lines = (line for line in loads.notes if line != slowed)
        card.add_list(words("lifespans-members"), loads.answer, *lines)
        await call.send(card, *offer_undo(call, card, undo_key))

    @loot.command()
    @app_commands.autocomplete(
        item=saved_completions.loot_items, character=saved_completions.changeable
    )
    async def take(
        self,
        interaction: Interaction,
        item: str,
        quantity: Quantity | None = None,
        character: str | None = None,
    ) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened, pile = await open_pile(session)
            member = _member(opened, await characters.listed(session, character, Right.CHANGE))
            try:
                drawn = OwnedGear(pile.gear).drawn(item, quantity)
            except InputError as error:
                if error.key == "item-not-held":
                    raise InputError("not-on-pile", "item", **error.values) from None
                raise
            held = opened.party.members[member].gear
            left, gear = await asyncio.to_thread(give_pieces, pile.gear, held, drawn)
            party, pile = opened.party.with_gear({member: gear}), Pile(gear=left)
            undo_key = await keep_pile(session, opened, party, pile)
        taken = [counted(call.words, old, count) for old, count in drawn]
        change = (member, opened.party, party)
        card = change_card(call.words, call.words("loot-taken"), [change], call.house, taken)
        card.note(_now_on_pile(call, pile))
        await call.send(card, *offer_undo(call, card, undo_key))

    @loot.command()
    async def clear(self, interaction: Interaction) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            opened, pile = await open_pile(session, Need.GM)
            undo_key = await keep_pile(session, opened, opened.party, Pile())
        amount = cards.amount_of(call.words, pile.gear, call.house, call.catalogue)
        card = Card(call.words("loot-title"), call.words("loot-cleared", amount=amount))
        await call.send(card, *offer_undo(call, card, undo_key))

    @pressed("loot")
    async def turn_page(self, call: Call, party_id: int, number: int) -> None:
        """*Previous* and *Next* under the pile."""
        async with call.reading() as session:
            opened = await open_party(session, need=Need.INSIDER, party_id=party_id)
            pile = await loot.load(session, opened)
        card, buttons = await _listing(call, opened, pile, number)
        await call.update(card, *buttons)

    @pressed("shares")
    async def turn_shares(self, call: Call, key: int, number: int) -> None:
        """*Previous* and *Next* under a haul."""
        await haul_plan.turn_page(call, key, number)

    @pressed("haul")
    async def apply_haul(self, call: Call, key: int) -> None:
        """*Apply* under a haul."""
        await haul_plan.apply(call, key)
