"""Using things up, and removing them."""

from bot.cards.gear import counted, removed_lines
from bot.flows.gear.editing import change_made, drawn_from, save_gear
from bot.inputs.gear.spells import with_uses_as_a_count
from bot.inputs.owned_gear import OwnedGear
from bot.interaction.call import Call, read
from bot.interaction.replies import Reply
from bot.store import unidentified
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.retracting import retract
from bot.ui.controls import Button, control_id
from rules import InputError, Item
from rules.creatures.durations import DURATIONS
from rules.gear.charges import can_be_used, charges_in, tally_uses, use
from rules.gear.coins import with_purse
from rules.gear.pieces import remove_pieces
from rules.gear.spell_prices import SPELL_HOLDERS, caster_level_of

_CURE_DICE = {
    "cure-light-wounds": 1,
    "cure-moderate-wounds": 2,
    "cure-serious-wounds": 3,
    "cure-critical-wounds": 4,
}
# Of the caster's levels, which are added to the roll.
_MOST_FOR_A_DIE = 5


def _use_unidentified(
    call: Call, change: Change, saved: Saved, item: Item, count: int
) -> Reply | None:
    """Its user sees whether it is used up, and no more. None if it goes as any piece does."""
    words = call.words
    truth = unidentified.truth_of(change, item.secret or 0)
    if truth and not can_be_used(truth, call.catalogue):
        raise InputError("not-used-up", "item", item=item.label)
    if truth is None or charges_in(truth) is None:
        return None
    owner = tally_uses(saved.character, item, count)
    tally = words("gear-used-unknown", item=words.label(item.label), n=count, all=item.uses + count)
    return save_gear(call, change, saved, owner, words("gear-used"), answer=tally)


def _what_follows(call: Call, item: Item, count: int) -> str | None:
    """The command that gives its spell effect. Using it only spends it."""
    making = item.making
    if making is None or making.spell is None or item.key not in SPELL_HOLDERS:
        return None
    level = caster_level_of(item.key, making)
    if dice := _CURE_DICE.get(making.spell):
        points = min(level, dice * _MOST_FOR_A_DIE)
        return call.words("gear-used-cure", dice=f"{dice * count}d8+{points * count}")
    if making.spell in DURATIONS or making.spell in call.catalogue.effects:
        spell = call.words.typed_name("spell", making.spell)
        return call.words("gear-used-spell", spell=spell, level=level)
    return None


def use_item(call: Call, change: Change, saved: Saved, text: str, quantity: int | None) -> Reply:
    """Spend pieces or charges, and say how many are left."""
    words = call.words
    gear = saved.character.gear
    named, stated = read("item", OwnedGear(gear).counted, with_uses_as_a_count(text))
    if stated and quantity and stated != quantity:
        raise InputError("quantity-twice", "quantity")
    count = stated or quantity or 1
    # What could still be given back is kept for last.
    lines = sorted(named, key=lambda item: (item.loot, item.claim is not None))
    first = lines[0]
    if first.secret and (tallied := _use_unidentified(call, change, saved, first, count)):
        return tallied
    owner, left = use(saved.character, lines, count, call.catalogue)
    key = "gear-used-pieces" if charges_in(first) is None else "gear-used-charges"
    answer = words(key, item=words.label(first.label), n=count, left=left)
    reply = save_gear(call, change, saved, owner, words("gear-used"), answer=answer)
    reply.card.note(words("gear-used-loot") if first.loot else None)
    reply.card.note(_what_follows(call, first, count))
    return reply


def remove_items(
    call: Call, change: Change, saved: Saved, text: str, quantity: int | None
) -> Reply:
    """A whole stack that went without a count being given offers *Just one*."""
    purse, text = change_made(saved.character.gear, text, quantity)
    ready = with_purse(saved.character, purse)
    gear = ready.gear
    drawn = drawn_from(gear, text, quantity)
    owner = remove_pieces(ready, drawn)
    details = removed_lines(call.words, gear, drawn)
    (stack, count), *others = drawn
    is_whole_stack = count == stack.quantity > 1 and not (others or stack.is_coin)
    is_counted = quantity or OwnedGear(gear).states_a_count(text)
    reply = save_gear(call, change, saved, owner, call.words("gear-removed"), details)
    if is_counted or not is_whole_stack:
        return reply
    button = Button(call.words("button-just-one"), control_id("just-one", change.id, stack.line))
    return Reply(reply.card, [button, *reply.controls])


def remove_just_one(call: Call, change: Change, entry_id: int, line: int) -> Reply:
    """In the place of the removal of a whole stack."""
    words = call.words
    saved, earlier = retract(change, entry_id)
    stack = earlier.inventory().line(line)
    owner = remove_pieces(earlier, [(stack, 1)])
    kept = words("gear-kept", item=counted(words, stack, stack.quantity - 1))
    reply = save_gear(call, change, saved, owner, words("gear-removed-one"), [kept])
    return Reply(reply.card, reply.controls, replaces=True)
