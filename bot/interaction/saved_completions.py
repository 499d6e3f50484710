"""Autocomplete over saved characters and their gear. It lists only what the caller may view."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from bot.database.session import Session
from bot.inputs import names
from bot.inputs.lists import split_last
from bot.interaction.call import Call
from bot.interaction.completions import Completer, Offer, completer
from bot.store import characters, journeys, loot, parties
from bot.store.access import Need, open_party, party_if_any
from bot.store.rights import Listing, Right, named, visible
from rules import Catalogue, InputError, Item
from rules.gear.item import can_hold_things
from rules.gear.kits import is_kit
from rules.gear.packing import Gear


async def _visible(call: Call) -> list[Listing]:
    if not call.caller.guild_id:
        return []
    async with call.services.database.reading(call.caller) as session:
        return await visible(session)


def _offers(listings: Sequence[Listing], typed: str, right: Right) -> list[tuple[str, str]]:
    candidates = ((names.fold(one.label), one) for one in listings if one.right >= right)
    return [
        (one.label, one.name if named(listings, one.name) == [one] else one.handle)
        for one in names.ranked(names.fold(typed), candidates)[:25]
    ]


def _characters(right: Right) -> Completer:
    async def suggest(call: Call, typed: str) -> Sequence[Offer]:
        return _offers(await _visible(call), typed, right)

    return completer(suggest)


viewable = _characters(Right.VIEW)
changeable = _characters(Right.CHANGE)
own = _characters(Right.OWN)


async def _with_party(call: Call, typed: str, right: Right) -> list[tuple[str, str]]:
    offers = _offers(await _visible(call), typed, right)
    word = call.words.typed_name("word", "party")
    if call.services.channels.may_have_party(call.caller) and names.fold(typed) in names.fold(word):
        async with call.services.database.reading(call.caller) as session:
            opened = await party_if_any(session)
        if opened and (right == Right.VIEW or opened.record.gm_id == call.caller.user_id):
            offers.insert(0, (word, word))
    return offers


@completer
async def changeable_or_party(call: Call, typed: str) -> Sequence[Offer]:
    """The GM is offered the whole party too."""
    return await _with_party(call, typed, Right.CHANGE)


@completer
async def held_effect(call: Call, typed: str) -> list[Offer]:
    """Those on the character, or for `party` on anyone in it."""
    name = call.interaction.namespace.character
    async with call.services.database.reading(call.caller) as session:
        if name and names.find(name, "word", among=("party",)):
            held = list((await open_party(session, need=Need.INSIDER)).party.members.values())
        else:
            held = [(await characters.find(session, name, Right.VIEW)).character]
    shown = (call.words.typed_name(*effect.source) for one in held for effect in one.effects)
    return [*names.ranked(names.fold(typed), ((names.fold(one), one) for one in shown))]


@completer
async def creatures(call: Call, typed: str) -> list[Offer]:
    """What was typed stands first, so that Enter keeps `+2` and does not pick a name."""
    settled, last = split_last(typed)
    offers = await _with_party(call, last, Right.VIEW)
    name = re.sub("^[0-9]+ ", "", last)
    count = last.removesuffix(name)
    if name and not re.search(r"\d", name):
        kinds = names.complete(name, "animal", catalogue=call.catalogue)
        offers += [(one, one) for one in (count + call.words.typed_name(*kind) for kind in kinds)]
    completed: list[Offer] = [(settled + label, settled + value) for label, value in offers]
    return [typed, *completed] if any(letter.isdigit() for letter in last) else completed


async def _own_gear(call: Call, session: Session) -> Gear:
    name = call.interaction.namespace.character
    return (await characters.find(session, name, Right.VIEW)).character.gear


async def _gear_to_take(call: Call, session: Session) -> Gear:
    name = getattr(call.interaction.namespace, "from")
    return (await characters.find(session, name, Right.VIEW)).character.gear if name else ()


async def _pile(call: Call, session: Session) -> Gear:
    return (await loot.load(session, await open_party(session, need=Need.INSIDER))).gear


def _gear(
    wanted: Callable[[Item, Catalogue], bool],
    *,
    listed: bool = False,
    or_none: bool = False,
    source: Callable[[Call, Session], Awaitable[Gear]] = _own_gear,
) -> Completer:
    async def suggest(call: Call, typed: str) -> list[Offer]:
        async with call.services.database.reading(call.caller) as session:
            gear = await source(call, session)
        settled, last = split_last(typed) if listed else ("", typed)
        items = [item for item in gear if wanted(item, call.catalogue)]
        shown = [item.name or call.words.typed_name("item", str(item.key)) for item in items]
        repeated = Counter(shown)
        candidates = [
            (names.fold(spelling), f"{name} #{item.line}" if repeated[name] > 1 else name)
            for item, name in zip(items, shown, strict=True)
            for spelling in (name, *(names.spellings("item", item.key) if item.key else ()))
        ]
        if or_none:
            none = call.words.typed_name("word", "none")
            candidates.insert(0, (names.fold(none), none))
        return [settled + name for name in names.ranked(names.fold(last), candidates)]

    return completer(suggest)


held_item = _gear(lambda *_: True)
held_items = _gear(lambda *_: True, listed=True)
container = _gear(can_hold_things, or_none=True)
kit = _gear(is_kit)
items_to_take = _gear(lambda *_: True, listed=True, source=_gear_to_take)
loot_items = _gear(lambda *_: True, listed=True, source=_pile)


@completer
async def member_list(call: Call, typed: str) -> list[Offer]:
    """Completes the last name in a list of this channel's party."""
    settled, last = split_last(typed)
    offers = _offers([one for one in await _visible(call) if one.here], last, Right.VIEW)
    return [(settled + label, settled + value) for label, value in offers]


@completer
async def party_names(call: Call, typed: str) -> list[Offer]:
    """The parties that the caller runs or manages. Namesakes show the `#id` that parts them."""
    async with call.services.database.reading(call.caller) as session:
        records = await parties.within_reach(session)
    repeated = Counter(names.fold(one.name) for one in records)
    found = names.ranked(names.fold(typed), ((names.fold(one.name), one) for one in records))
    return [
        (f"{one.name} #{one.id}", f"#{one.id}") if repeated[names.fold(one.name)] > 1 else one.name
        for one in found
    ]


@completer
async def journey_names(call: Call, typed: str) -> list[Offer]:
    """The journeys of this channel's party, latest first."""
    async with call.services.database.reading(call.caller) as session:
        past = await journeys.history(session, await open_party(session, need=Need.INSIDER))
    labels = (
        (f"{number}. {name or call.words('journey-title')}", str(number))
        for number, (_, name) in reversed(list(enumerate(past, 1)))
    )
    return [offer for offer in labels if names.fold(typed) in names.fold(offer[0])]


async def _vehicles(call: Call, typed: str) -> list[str]:
    async with call.services.database.reading(call.caller) as session:
        party = (await open_party(session, need=Need.INSIDER)).party
    held = [
        (item.name or call.words.typed_name("item", str(item.key)), party.name_of(member))
        for member, character in party.members.items()
        for item in character.gear
        if item.pulled
    ]
    repeated = Counter(name for name, _ in held)
    labels = (f"{name} ({holder})" if repeated[name] > 1 else name for name, holder in held)
    return names.ranked(names.fold(typed), ((names.fold(label), label) for label in labels))


vehicle = completer(_vehicles)


@completer
async def carrier(call: Call, typed: str) -> list[Offer]:
    """Characters, and then the party's vehicles."""
    offers: list[Offer] = [*_offers(await _visible(call), typed, Right.VIEW)]
    with suppress(InputError):  # this channel has no party of theirs
        offers += await _vehicles(call, typed)
    return offers


@completer
async def members(call: Call, typed: str) -> list[Offer]:
    """Completes the last of a list of this party's members."""
    settled, last = split_last(typed)
    mates = [one for one in await _visible(call) if one.here]
    return [
        (settled + label, settled + value) for label, value in _offers(mates, last, Right.CHANGE)
    ]
