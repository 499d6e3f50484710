"""Things that players know only by their looks, and revealing what they are."""

from collections import Counter
from collections.abc import Iterable

from bot.cards.errors import explain
from bot.cards.gear import changed_loads, counted
from bot.cards.names import member_name
from bot.cards.party_changes import pace_change
from bot.cards.prices import add_price_working, worth_text
from bot.cards.stashes import stash_name
from bot.flows.change_reply import change_reply
from bot.flows.gear.editing import drawn_from
from bot.flows.loot import claiming
from bot.inputs.gear.counts import split_count
from bot.inputs.gear.items import read_items
from bot.inputs.gear.lists import every_entry, read_entries
from bot.inputs.portions import means_everything
from bot.inputs.sheets import read_name
from bot.interaction.call import Call, read
from bot.interaction.replies import Reply
from bot.locales.words import tidy
from bot.store import parties, piles, unidentified
from bot.store.access import OpenParty
from bot.store.change import Change
from bot.store.depots import Keeper, keepers, unidentified_among
from bot.store.reads import Reads
from bot.ui.card import Card, dotted
from rules import Catalogue, InputError, Item, Size
from rules.core.errors import blame
from rules.gear.charges import after_uses
from rules.gear.holder import AnyHolder
from rules.gear.item import COINS
from rules.parties.claims import marked

_NUMBERS_OFFERED = 10
_OF_THE_LINE = ("line", "quantity", "worn", "carried", "inside", "loot")


def add_unidentified(
    call: Call, change: Change, opened: OpenParty, text: str, secret: str
) -> Reply:
    """Put a thing on the pile under another name. The reply is for the GM alone."""
    words = call.words
    name, count = read("item", split_count, text, lambda part: part != tidy(text))
    entries = read("item", read_entries, text, call.catalogue)
    if any(entry.worth or entry.key in COINS for entry in every_entry(entries)):
        raise InputError("looks-only", "item")
    with blame("secret"):
        listed = read_items(secret, Size.MEDIUM, count, catalogue=call.catalogue)
        if listed.unread:
            raise listed.unread[0].error
        if len(listed.items) != 1 or listed.items[0].is_coin:
            raise InputError("one-secret")
    (real,) = listed.items
    for entry in every_entry(entries):
        if entry.weight and (len(entries) > 1 or entry.weight.amount != real.weight):
            raise InputError("looks-only", "item")
        name = entry.name if entry.weight else name
    line = unidentified.hide(change, opened, real, read("item", read_name, name))
    before = piles.load(change, opened)
    piles.save(change, opened, before, before.adding([line]))

    seen = dotted(counted(words, line), words.pounds(line.weight * line.quantity))
    card = Card(words("loot-title"), words("secret-added", item=seen))
    truth = dotted(counted(words, real), worth_text(words, [real], call.catalogue))
    card.note(words("secret-really", item=truth))
    for doubt in listed.doubts:
        is_unweighed = doubt.key == "not-weighed"
        said = InputError("loot-unweighed", text=line.name) if is_unweighed else doubt
        card.note(f"⚠ {explain(words, said)}")
    return Reply(card, change_reply(call, change, card).controls, private=True)


def _name_of(call: Call, opened: OpenParty, keeper: Keeper) -> str:
    if keeper.depot is None:
        return member_name(opened.party, keeper.key)
    if keeper.depot.is_pile:
        return call.words("loot-pile")
    return stash_name(call.words, keeper.depot.stash)


def _as_known(item: Item, truth: Item, catalogue: Catalogue) -> Item:
    """The line as it really is. Its claim can now have a sum."""
    kept = {name: getattr(item, name) for name in _OF_THE_LINE}
    kept["weight"] = truth.weight or item.weight  # the GM may have weighed it since
    known = after_uses(truth, item.uses).but(found_as=item.name, **kept)
    mark = item.claim
    return marked(known, mark.party, mark.member, catalogue) if mark else known


def _revealed(holder: AnyHolder, known: Iterable[Item]) -> AnyHolder:
    inventory = holder.inventory()
    for item in known:
        inventory.change(item.line, **vars(item))
    return holder.keeping(inventory)


def _secrets_named(reads: Reads, lines: tuple[Item, ...], text: str) -> dict[int, Item]:
    if not lines:
        raise InputError("nothing-unidentified")
    drawn = drawn_from(lines, text, None, or_all=True, absent="not-unidentified")
    shared = Counter(item.name for item, _ in drawn)
    namesakes = tuple(f"#{item.line}" for item, _ in drawn if shared[item.name] > 1)
    if namesakes and "#" not in text and not means_everything(lines, text):  # it cannot be unsaid
        raise InputError(
            "which-secret", "item", text=text, suggestions=namesakes[:_NUMBERS_OFFERED]
        )
    truths = unidentified.known_to_gm(reads, [item.secret or 0 for item, _ in drawn])
    foreign = [item for item, _ in drawn if item.secret not in truths]
    if foreign and not (truths and means_everything(lines, text)):
        raise InputError("secret-elsewhere", item=foreign[0].label)
    return truths


def _finding(call: Call, was: Item, real: Item, where: str) -> str:
    words = call.words
    said = words("secret-is", was=words.label(was.label), item=counted(words, real))
    return dotted(said, worth_text(words, [real], call.catalogue), where)


def identify(call: Call, change: Change, opened: OpenParty, text: str) -> Reply:
    """Reveal it wherever it is. Whoever took it has now claimed it, even if it is gone."""
    words = call.words
    held = keepers(change, opened)
    secrets = unidentified_among(change, opened, held)
    truths = _secrets_named(change, secrets, text)
    change.require(opened.need, opened.id)
    lines = []
    gone = {item.secret: item for item in secrets if item.secret in truths}
    for keeper in held:
        known = []
        for item in keeper.holder.gear:
            if item.secret in truths:
                known.append(_as_known(item, truths[item.secret], call.catalogue))
                lines.append(_finding(call, item, known[-1], _name_of(call, opened, keeper)))
                gone.pop(item.secret, None)
        if known:
            revealed = _revealed(keeper.holder, known)
            change.edit(keeper.kind, keeper.key, keeper.holder, revealed, party_id=opened.id)
    for secret, item in gone.items():
        real = truths[secret or 0].but(quantity=1)
        lines.append(_finding(call, item, real, words("secret-gone")))

    was_used = any(
        item.claim and item.uses
        for keeper in held
        for item in keeper.holder.gear
        if item.secret in truths
    )
    card = Card(words("secret-identified"), lines[0])
    card.note(
        claiming.revise(call, change, opened, lambda old: old.knowing(truths, call.catalogue))
    )
    card.note(words("secret-claimed-as-taken") if was_used else None)
    card.note(words("secret-if-carried-off") if gone else None)
    card.add_list(words("secret-also"), *lines[1:])
    after = parties.as_left_by(change, opened)
    card.add_list(
        words("lifespans-members"), *changed_loads(words, opened.party, after, call.house)
    )
    card.note(pace_change(words, opened.party, after, call.house))
    add_price_working(words, card, truths.values(), call.catalogue)
    return change_reply(call, change, card)
