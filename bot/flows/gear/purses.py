"""Coins that come or go with no thing in return: wages, rent, a spell cast for a fee."""

from collections.abc import Sequence

from bot.cards.gear import member_lines, purse_line
from bot.cards.loot import slowed_members
from bot.cards.prices import money
from bot.cards.stashes import stash_name
from bot.flows.change_reply import change_reply
from bot.flows.gear.editing import save_gear
from bot.inputs.money import is_word
from bot.inputs.payments import read_coins_and_reason, without_direction
from bot.inputs.portions import for_one_of_several, split_share
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.locales.words import Words, plain
from bot.store import characters, stashes
from bot.store.access import Need, open_party
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.depots import Depot, depot_in
from bot.store.rights import named, visible
from bot.ui.card import Card, dotted
from rules import InputError
from rules.core.errors import blame
from rules.gear.coins import change_coins, coppers_in, in_fewest, in_gold, purse_of, with_purse
from rules.gear.holder import AnyHolder, Holder
from rules.parties.loot import with_loot_coins_as_own


def _as_asked(change: Change, holder: AnyHolder, amount: str) -> AnyHolder:
    """Any reason goes on the change, for the ledger."""
    name, share = split_share(amount)
    for word, counted_out in (("exchange", in_fewest), ("exchange-gold", in_gold)):
        if is_word(name if share == 1 else amount, word):
            return with_purse(holder, counted_out(coppers_in(purse_of(holder.gear))))
    with blame("amount"):
        sums, change.reason = read_coins_and_reason(amount)
    return change_coins(holder, sums)


def _require_no_transfer(change: Change, party_id: int | None) -> None:
    """`-5 gp to Mira` is no reason to have the coins vanish."""
    name = without_direction(change.reason or "")
    if name and party_id is not None:
        opened = open_party(change, need=Need.INSIDER, party_id=party_id)
        if named(visible(change), name) or depot_in(change, opened, name):
            raise InputError("coins-transfer", name=name)


def _before_and_after(words: Words, before: Holder, after: Holder) -> str:
    purses = (purse_line(words, holder.gear) for holder in (before, after))
    return " → ".join(dict.fromkeys(purses))


def _held(words: Words, holder: Holder) -> str:
    return money(words, coppers_in(purse_of(holder.gear)))


def _total(words: Words, holder: Holder) -> str:
    return words("gear-coins-in-all", gold=_held(words, holder))


def _sum_moved(words: Words, before: Holder, after: Holder) -> str | None:
    gained = coppers_in(purse_of(after.gear)) - coppers_in(purse_of(before.gear))
    key = "coins-gained" if gained > 0 else "coins-spent"
    return words(key, gold=money(words, abs(gained))) if gained else None


def _reason(words: Words, change: Change) -> str | None:
    return change.reason and words("coins-reason", reason=plain(change.reason))


def change_purse(call: Call, change: Change, saved: Saved, amount: str) -> Reply:
    """Change a character's own coins."""
    words = call.words
    owner = _as_asked(change, saved.character, amount)
    _require_no_transfer(change, saved.listing.party_id)
    details = [_before_and_after(words, saved.character, owner)]
    reply = save_gear(call, change, saved, owner, words("gear-purse"), details)
    moved = _sum_moved(words, saved.character, owner)
    reply.card.note(dotted(moved, _total(words, owner)), _reason(words, change))
    if slowed_members(saved.party, saved.becoming(owner).party, call.house):
        reply.card.note(words("split-exchange"))
    return reply


def change_purses(call: Call, change: Change, owners: Sequence[Saved], amount: str) -> Reply:
    """Change each one's coins by the same, or nobody's."""
    words = call.words
    amount = for_one_of_several(amount)
    changed = []
    for saved in owners:
        try:
            owner = _as_asked(change, saved.character, amount)
        except InputError as error:
            if error.key == "purse-short":
                raise InputError(
                    "one-purse-short", None, name=saved.character.name, **error.values
                ) from None
            raise
        _require_no_transfer(change, saved.listing.party_id)
        changed.append((saved, characters.save(change, saved, owner)))
    loads = [(before.id, before.party, after.party) for before, after in changed]
    sums = [
        words(
            "labelled",
            label=plain(after.character.name, 40),
            text=_before_and_after(words, before.character, after.character),
        )
        for before, after in changed
    ]
    card = Card(words("gear-purse"), words("coins-for-each", n=len(owners)))
    moved = {_sum_moved(words, before.character, after.character) for before, after in changed}
    card.note(*moved if len(moved) == 1 else ())
    card.note(_reason(words, change)).add_list(words("gear-changed"), *sums)
    felt = (line for load in loads for line in member_lines(words, load, call.house))
    return change_reply(call, change, card.add_working(words("lifespans-members"), *felt))


def change_stored(call: Call, change: Change, depot: Depot, amount: str) -> Reply:
    """Change those of the fund or a stash."""
    words = call.words
    if depot.is_pile:
        raise InputError("coins-of-the-pile")
    stashes.require_reach(depot.opened, depot.stash)
    before = stashes.held_in(change, depot.key)
    spendable = with_loot_coins_as_own(before)
    after = _as_asked(change, spendable, amount)
    _require_no_transfer(change, depot.opened.id)
    stashes.save(change, depot.opened, depot.key, before, after)
    card = Card(stash_name(words, depot.stash), _total(words, after))
    card.note(_sum_moved(words, spendable, after), _reason(words, change))
    card.note(None if spendable is before else words("stash-coins-freed"))
    card.add(words("gear-changed"), _before_and_after(words, spendable, after))
    return change_reply(call, change, card)
