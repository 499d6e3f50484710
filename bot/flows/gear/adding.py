"""Adding a typed list of gear, and the buttons that may follow: weights, armor and kits."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import Any
from zlib import crc32

from bot.cards.errors import error_card, explain, explain_with_advice
from bot.cards.gear import change_card, changed_loads, counted, item_line, misfit_line, place_of
from bot.cards.names import some_names
from bot.cards.party_changes import pace_change
from bot.flows.undo import offer_undo
from bot.inputs import names
from bot.inputs.gear.items import ItemList, Unread, read_items
from bot.inputs.gear.numbering import unnumbered
from bot.inputs.gear.tokens import mentions, tokenise
from bot.inputs.quantities import normalise
from bot.inputs.rolled_counts import with_counts_rolled
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.locales.words import Words
from bot.store import characters
from bot.store.change import Change
from bot.store.characters import Saved
from bot.ui.card import Card, dotted
from bot.ui.controls import Button, Field, control_id, form_of
from bot.ui.embeds import clip
from rules import Character, InputError, Item, Size
from rules.core.errors import blame
from rules.gear.kits import is_kit
from rules.gear.packing import Packing, worn_items
from rules.parties.outfitting import is_misfit, outfit

_LIKE_ARMOR = re.compile(f"(?:{names.pattern_of('gear-word', 'like-armor')})(?![a-z])", re.I)
_KIT_BUTTONS = 3
_DOUBTS_SHOWN = 3
_FORM_LENGTH = 3000


@dataclass(frozen=True)
class Placing:
    """Where a list goes. `changes` are to every item of it."""

    worn: bool | None = None
    into: Item | None = None
    changes: dict[str, Any] = field(default_factory=dict)


def size_of_gear(owner: Character) -> Size:
    """What a beast carries is made for people."""
    return Size.MEDIUM if owner.is_beast else owner.size


def rolled_in(call: Call, text: str) -> str:
    """With counts that are dice rolled. The reply will give each roll."""
    rolled, rolls = with_counts_rolled(text, call.rng, call.catalogue)
    call.note_unused("dice", rolls)
    return rolled


def list_for(
    call: Call,
    owner: Character,
    text: str,
    quantity: int | None = None,
    weight: Fraction | None = None,
    *,
    is_bought: bool = False,
) -> ItemList:
    """A typed list, sized for its owner. Barding is for a beast, and other arms for a person."""
    beast_size = owner.size if owner.is_beast else Size.LARGE
    return read_items(
        text,
        size_of_gear(owner),
        quantity,
        weight,
        call.catalogue,
        beast_size=beast_size,
        held=owner.gear,
        is_bought=is_bought,
    )


def with_items(
    owner: Character, listed: ItemList, placing: Placing
) -> tuple[Character, list[Item]]:
    """The owner with a list added, and the items as they went in."""
    into = placing.into.line if placing.into else None
    added: list[Item] = []
    # Things that go to one place are added together, after the container that they are in.
    for (container, held, unworn), run in groupby(range(len(listed.items)), key=listed.placing_of):
        places = list(run)
        inside = (held or into) if container is None else added[container].line
        items = [listed.items[place].but(inside=inside, **placing.changes) for place in places]
        for_beasts = {place - places[0] for place in listed.for_beasts}
        worn = False if unworn or container is not None else placing.worn
        owner, placed = outfit(owner, items, worn, for_beasts)
        added += placed
    return owner, added


def _slowing_armor(call: Call, character: Character, added: Sequence[Item]) -> Item | None:
    """The line of the armor that was just put on, if that is what slows its wearer."""
    suit = character.creature().armor
    if suit is None or not any(item.worn and item.armor == suit for item in added):
        return None
    if not character.own_load(call.house).encumbrance.slowed_by_armor:
        return None
    return next(item for item in worn_items(character.gear) if item.armor == suit)


def _unworn_note(
    words: Words, owner: Character, added: Sequence[Item], listed: ItemList
) -> str | None:
    """Names what would have changed a figure, had there been room to wear it."""
    unworn = []
    for place, item in enumerate(added):
        is_armor_to_wear = item.armor and listed.placing_of(place) == (None, None, False)
        would_count = is_armor_to_wear or (item.modifiers and item.slot)
        could_be_worn = place not in listed.for_beasts and not is_misfit(item, owner)
        if would_count and could_be_worn and not item.worn:
            unworn.append(item)
    if not unworn:
        return None
    return words("gear-not-worn", item=words.label(unworn[0].label), n=len(unworn) - 1)


def checksum_of(item: Item) -> int:
    """For a button to tell its item from another that has since been given the same line."""
    return crc32(repr((item.key, item.name)).encode())


def _line_button(label: str, action: str, owner_id: int, item: Item) -> Button:
    return Button(label, control_id(action, owner_id, item.line, checksum_of(item)))


def _offer_weights(
    call: Call, card: Card, unread: Sequence[Unread], owner: Saved, into: Item | None
) -> list[Button]:
    """The button for entries that were not understood. The card carries them, and the last line."""
    if not unread:
        return []
    card.enclosure = [*(entry.text for entry in unread), owner.character.last_line]
    return [
        Button(call.words("button-weigh"), control_id("weigh", owner.id, into.line if into else 0))
    ]


def list_unread(words: Words, card: Card, listed: ItemList) -> None:
    """Have a card count and explain whatever of a list was not understood, or not used."""
    doubts = [f"⚠ {explain(words, doubt)}" for doubt in listed.doubts]
    card.note(*doubts[:_DOUBTS_SHOWN])
    card.add_list(words("gear-more-doubts"), *doubts[_DOUBTS_SHOWN:])
    if unread := listed.unread:
        card.note(words("gear-unread-count", n=len(unread)))
        explained = (explain_with_advice(words, entry.error) for entry in unread)
        card.add_list(words("gear-unread"), *explained)


def _may_be_armor(item: Item) -> bool:
    """Whether a thing of the player's own is worn and named like armor, but has no category."""
    return item.worn and not item.armor and not item.key and bool(_LIKE_ARMOR.search(item.name))


def _unpack_buttons(call: Call, saved: Saved, added: Sequence[Item]) -> Iterator[Button]:
    new_kits = {item.key for item in added if is_kit(item, call.catalogue) and item.weight}
    kits = {item.key: item for item in saved.character.gear if item.key in new_kits}
    for key, kit in list(kits.items())[:_KIT_BUTTONS]:
        label = call.words("button-unpack", item=call.words.typed_name("item", str(key)))
        yield _line_button(label, "unpack", saved.id, kit)


def follow_ups(
    call: Call, card: Card, saved: Saved, added: Sequence[Item], listed: ItemList, placing: Placing
) -> list[Button]:
    """Have the card list what was not understood, and return the buttons for what may come next."""
    words = call.words
    character = saved.character
    list_unread(words, card, listed)
    for item in filter(_may_be_armor, added):
        card.note(words("gear-no-category", item=words.label(item.label)))
    for_its_owner = [item for place, item in enumerate(added) if place not in listed.for_beasts]
    card.note(misfit_line(words, character, added if character.is_beast else for_its_owner))
    buttons = _offer_weights(call, card, listed.unread, saved, placing.into)
    was_worn_unasked = placing.worn is None
    if was_worn_unasked and placing.into is None and not character.is_beast:
        card.note(_unworn_note(words, character, added, listed))
    if was_worn_unasked and (suit := _slowing_armor(call, character, added)):
        buttons.append(_line_button(words("button-take-off"), "doff", saved.id, suit))
    return [*buttons, *_unpack_buttons(call, saved, added)]


def _nothing_understood(call: Call, owner: Saved, listed: ItemList, placing: Placing) -> Reply:
    words = call.words
    first, *others = [*(entry.error for entry in listed.unread), *listed.doubts]
    first.option = first.option or "item"
    card = error_card(words, first, "gear add")
    card.add_list(words("gear-unread"), *(explain_with_advice(words, error) for error in others))
    return Reply(card, _offer_weights(call, card, listed.unread, owner, placing.into), private=True)


def add_list(
    call: Call, change: Change, before: Saved, listed: ItemList, placing: Placing
) -> Reply:
    """Add a list to a character's gear. Where nothing in it was understood, that is an error."""
    owner, added = with_items(before.character, listed, placing)
    if not added:
        return _nothing_understood(call, before, listed, placing)
    after = characters.save(change, before, owner)
    words = call.words
    unpacked = Packing((), call.house)
    place = place_of(words, before.character.gear, placing.into)
    details = [dotted(item_line(words, unpacked, item), place) for item in added]
    loads = (before.id, before.party, after.party)
    card = change_card(words, words("gear-added"), [loads], call.house, details)
    buttons = follow_ups(call, card, after, added, listed, placing)
    return Reply(card, [*buttons, *offer_undo(call, card, change)])


def save_each(
    call: Call, change: Change, card: Card, sheets: Sequence[tuple[Saved, Character]]
) -> Card:
    """Have some members of one party become those sheets, and the card give their loads."""
    words = call.words
    before = sheets[0][0].party
    for saved, sheet in sheets:
        if saved.id not in before.members:
            raise InputError("not-one-party", "character")
        characters.save(change, saved, sheet)
    after = before.including({saved.id: sheet for saved, sheet in sheets})
    card.note(pace_change(words, before, after, call.house))
    loads = changed_loads(words, before, after, call.house)
    return card.add_list(words("lifespans-members"), *loads)


def add_for_each(
    call: Call,
    change: Change,
    owners: Sequence[Saved],
    meant_for: Callable[[Character], tuple[ItemList, Placing]],
) -> Reply:
    """Give each of them the list that is `meant_for` them, in their own size."""
    words = call.words
    lists = [meant_for(saved.character) for saved in owners]
    listed, _ = lists[0]
    if not listed.items:
        with blame("item"):
            raise listed.unread[0].error if listed.unread else listed.doubts[0]
    sheets = [
        (saved, with_items(saved.character, *meant)[0])
        for saved, meant in zip(owners, lists, strict=True)
    ]
    things = some_names(words, (counted(words, item) for item in listed.items))
    card = Card(words("gear-added"), words("gear-added-each", n=len(sheets), items=things))
    list_unread(words, card, listed)
    return Reply(card, offer_undo(call, save_each(call, change, card, sheets), change))


async def ask_for_weights(call: Call, owner_id: int, container: int) -> None:
    """Open the form that lists the entries not understood, a line each."""
    texts = (text for text in call.enclosed["more"] if isinstance(text, str))
    lines = clip("\n".join(f"{text}: " for text in texts), _FORM_LENGTH)
    box = Field("weights", call.words("gear-weights-box"), lines, long=True, required=True)
    form_id = control_id("weighed", owner_id, container)
    await call.open_form(form_of(call.words("button-weigh"), form_id, [box]))


def _with_weight(line: str) -> str:
    """A line of that form as an entry. A bare number is the pounds of each."""
    name, colon, weight = (part.strip() for part in line.rpartition(":"))
    if not (colon and weight):
        return name or weight
    unit = " lb" if weight[-1].isdigit() else ""
    says_which = mentions(tokenise(weight), "each", "in-all")
    return f"{name} ({weight}{unit}{'' if says_which else ' each'})"


def weighed_list(call: Call, owner: Character, text: str) -> ItemList:
    """What that form adds. It is refused if any of that has gone in since it was offered."""
    lines = normalise(unnumbered(text)).splitlines()
    listed = list_for(call, owner, "\n".join(map(_with_weight, lines)))
    offered_at = call.enclosed.get("more", [None])[-1]
    if isinstance(offered_at, int):
        since = {(item.key, item.name) for item in owner.gear if item.line > offered_at}
        if any((item.key, item.name) in since for item in listed.items):
            raise InputError("weighed-already")
    return listed
