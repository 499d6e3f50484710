"""Storing a change to a character's gear, and the card that reports it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.cards import gear as cards
from bot.flows.change_reply import change_reply
from bot.flows.gear.adding import Placing, follow_ups, size_of_gear
from bot.inputs.gear.items import ItemList
from bot.inputs.gear.making import is_for_beasts
from bot.inputs.money import coins_named
from bot.inputs.owned_gear import OwnedGear
from bot.inputs.portions import excepted_from_all, means_everything
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.locales.words import plain
from bot.store import characters
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.rights import Listing
from bot.ui.card import Card
from rules import Character, InputError, Item
from rules.core.errors import blame
from rules.gear.coins import (
    Purse,
    changed_for,
    coins_of,
    coppers_among,
    coppers_in,
    gold_of,
    purse_of,
    with_purse,
)
from rules.gear.drawing import Drawn
from rules.gear.holder import AnyHolder
from rules.gear.kits import open_kit
from rules.gear.packing import Gear, Packing
from rules.gear.pieces import with_unpacked
from rules.gear.spell_prices import SPELL_HOLDERS
from rules.parties.outfitting import receive

_CONTENTS_SHOWN = 6


def all_but(gear: Gear, excepted: str, absent: str = "item-not-held") -> list[Item]:
    """The lines, less the pieces that a list names."""
    kept = OwnedGear(gear, absent=absent).kept_back(excepted)
    left = ((item, item.quantity - kept[item.line]) for item in gear)
    return [
        item.but(quantity=count) if kept[item.line] else item for item, count in left if count > 0
    ]


def _everything(gear: Gear, excepted: str, quantity: int | None, absent: str) -> Drawn:
    """What is packed goes with its container."""
    if quantity is not None:
        raise InputError("quantity-twice", "quantity")
    lines = [item for item in all_but(gear, excepted, absent) if item.inside is None]
    if not lines:
        raise InputError("nothing-held", "item")
    return [(item, item.quantity) for item in lines]


def drawn_from(
    gear: Gear,
    text: str,
    quantity: int | None,
    *,
    or_all: bool = False,
    absent: str = "item-not-held",
) -> Drawn:
    """The lines and counts that the options `item` and `quantity` ask for.

    `absent` names the error for a thing that is not there.
    """
    if or_all and (excepted := excepted_from_all(gear, text)) is not None:
        return _everything(gear, excepted, quantity, absent)
    return OwnedGear(gear, absent=absent).drawn(text, quantity)


def note_whole_stacks(call: Call, gear: Gear, text: str, quantity: int | None) -> None:
    """Have the reply point out each stack that goes whole, where one piece may have been meant."""
    if quantity is None and not means_everything(gear, text):
        stacks = OwnedGear(gear).whole_stacks(text)
        call.note_unused("count", (cards.counted(call.words, stack) for stack in stacks))


def require_counts(call: Call, gear: Gear, text: str, quantity: int | None) -> None:
    """Ask how many of a stack of potions, scrolls or arms, where one is as likely meant as all."""
    if quantity is not None or means_everything(gear, text):
        return
    _, things = _sum_and_things(gear, text)
    for stack in OwnedGear(gear).whole_stacks("; ".join(things)) if things else ():
        row = call.catalogue.gear.get(stack.key or "")
        if stack.key in SPELL_HOLDERS or (row and row.sizing == "arms" and row.bundle == 1):
            raise InputError("how-many", "item", item=stack.label, n=stack.quantity)


def _sum_and_things(gear: Gear, text: str) -> tuple[Purse | None, list[str]]:
    """What the sums in a list come to, and its other entries."""
    if whole := coins_named(text):
        return whole, []
    wanted = Counter[str]()
    things = []
    for entry in OwnedGear(gear).entries(text):
        if coins := coins_named(entry):
            wanted.update(coins)
        else:
            things.append(entry)
    return dict(wanted) or None, things


def change_made(gear: Gear, text: str, quantity: int | None) -> tuple[Purse, str]:
    """A holder's coins with change made for any sums in `text`, and `text` in whole coins."""
    if excepted := excepted_from_all(gear, text):
        purse, excepted = change_made(gear, excepted, quantity)
        return purse, f"all except {excepted}"
    purse = purse_of(gear)
    with blame("item"):
        wanted, things = (None, []) if quantity else _sum_and_things(gear, text)
    if wanted is None:
        return purse, text
    held = coppers_among(gear)
    if coppers_in(wanted) > held:
        raise InputError("coins-short", held=gold_of(held))
    coins = (f"{count} {coin}" for coin, count in wanted.items() if count)
    return changed_for(purse, wanted), "; ".join([*coins, *things])


def _note_contents(call: Call, gear: Gear, drawn: Drawn) -> None:
    """Have the reply name what goes along in a container."""
    packing = Packing(gear)
    named = dict.fromkeys(item.line for item, _ in drawn)
    within = (item for line in named for item, _ in packing.walk(line) if item.line not in named)
    contents = [cards.counted(call.words, item) for item in within]
    if more := contents[_CONTENTS_SHOWN:]:
        contents[_CONTENTS_SHOWN:] = [call.words.more(len(more))]
    call.note_unused("contents", contents)


def to_hand_over(
    call: Call, giver: AnyHolder, text: str, quantity: int | None, absent: str = "item-not-held"
) -> tuple[AnyHolder, Drawn]:
    """The giver with change made and any exceptions unpacked, and what the options ask for."""
    purse, text = change_made(giver.gear, text, quantity)
    held = purse_of(giver.gear)
    changed = coins_of({coin: held[coin] - count for coin, count in purse.items()})
    call.note_unused("changed", (cards.counted(call.words, coins) for coins in changed))
    giver = with_purse(giver, purse)
    if excepted := excepted_from_all(giver.gear, text):
        giver = with_unpacked(giver, OwnedGear(giver.gear, absent=absent).kept_back(excepted))
    # Of like things, what was claimed is the likelier to be passed on or given back.
    claimed_first = tuple(sorted(giver.gear, key=lambda item: item.claim is None))
    drawn = drawn_from(claimed_first, text, quantity, or_all=True, absent=absent)
    note_whole_stacks(call, claimed_first, text, quantity)
    if excepted is None:
        _note_contents(call, giver.gear, drawn)
    return giver, drawn


def given(**fields: object) -> dict[str, Any]:
    """The options that were not left out."""
    return {name: value for name, value in fields.items() if value is not None}


def save_gear(
    call: Call,
    change: Change,
    before: Saved,
    owner: Character,
    title: str,
    details: Sequence[str] = (),
    answer: str | None = None,
) -> Reply:
    """Have a sheet become `owner`, and give the load before and after."""
    after = characters.save(change, before, owner)
    loads = (before.id, before.party, after.party)
    card = cards.change_card(call.words, title, [loads], call.house, details, answer)
    return change_reply(call, change, card)


def unpack_kits(call: Call, change: Change, saved: Saved, kits: Sequence[Item]) -> Reply:
    """Turn one kit of each of those lines into its contents."""
    words = call.words
    owner = saved.character
    contents: list[Item] = []
    for kit in kits:
        owner, unpacked = open_kit(owner, kit.line, size_of_gear(owner), call.catalogue)
        contents += unpacked
    details = [cards.item_line(words, Packing(()), item) for item in contents]
    names = dict.fromkeys(words.label(kit.label) for kit in kits)
    title = words("gear-unpacked", item=words.join(names))
    reply = save_gear(call, change, saved, owner, title, details)
    loose = sum(item.weight * item.quantity for item in contents)
    packed = sum(kit.weight for kit in kits)
    if loose != packed:
        reply.card.note(
            words("gear-kit-differs", parts=words.pounds(loose), kit=words.pounds(packed))
        )
    return reply


def arriving(
    call: Call, giver: AnyHolder, receiver: Character, drawn: Drawn
) -> tuple[AnyHolder, Character, list[Item]]:
    """Both holders once the pieces have changed hands, and those as they arrived."""

    def suits_a_beast(item: Item) -> bool:
        return is_for_beasts(item.name or str(item.key), call.catalogue)

    return receive(giver, receiver, drawn, suits_a_beast)


def arrival_reply(
    call: Call, change: Change, card: Card, receiver: Saved, arrived: Sequence[Item]
) -> Reply:
    """With the notes and buttons that `/gear add` gives for the same things."""
    if any(item.claim and item.claim.member != receiver.id for item in arrived):
        card.note(call.words("claim-stays"))
    buttons = follow_ups(call, card, receiver, arrived, ItemList(), Placing())
    return change_reply(call, change, card, buttons)


def _are_of_two_players(change: Change, *members: int) -> bool:
    return len({characters.place_of(change, member)[0] for member in members}) > 1


def hand_over(
    call: Call, change: Change, giver: Saved, to: Listing, item: str, quantity: int | None
) -> Reply:
    """Move the gear that `item` names from one character to another."""
    receiver = characters.load(change, to)
    sheet, drawn = to_hand_over(call, giver.character, item, quantity)
    require_counts(call, giver.character.gear, item, quantity)
    lighter, heavier, arrived = arriving(call, sheet, receiver.character, drawn)
    if receiver.id not in giver.party.members:
        for line in giver.character.gear:
            if line.loot and line not in lighter.gear:
                raise InputError("the-partys", "item", item=line.label)
    giver_party = characters.save(change, giver, lighter).party
    receiver_party = characters.save(change, receiver, heavier).party
    if receiver.id in giver.party.members:
        giver_party = receiver_party = giver_party.including({receiver.id: heavier})
    loads = [(giver.id, giver.party, giver_party), (receiver.id, receiver.party, receiver_party)]
    details = cards.arrived_lines(call.words, arrived)
    title = call.words("gear-given", name=plain(to.label))
    card = cards.change_card(call.words, title, loads, call.house, details)
    gives_own_coins = coppers_among(heavier.gear) > coppers_among(receiver.character.gear)
    if gives_own_coins and heavier.is_beast and _are_of_two_players(change, giver.id, to.id):
        card.note(call.words("coins-to-anothers-animal", name=plain(to.name, 40)))
    return arrival_reply(call, change, card, Saved(to, receiver_party), arrived)
