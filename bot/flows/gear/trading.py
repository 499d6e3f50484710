"""Buying things and services, and the gold that a new character starts with."""

from collections.abc import Sequence
from fractions import Fraction

from bot.cards.gear import change_card, purse_change
from bot.cards.names import member_names
from bot.cards.prices import add_price_working, gold_text, money
from bot.cards.stashes import stash_line
from bot.cards.trade import add_service_working, dearest_lots, lot_lines, service_name
from bot.flows.change_reply import change_reply
from bot.flows.gear.adding import (
    Placing,
    follow_ups,
    list_for,
    list_unread,
    rolled_in,
    save_each,
    with_items,
)
from bot.inputs.gear.counts import split_count
from bot.inputs.gear.items import ItemList, Unread
from bot.inputs.gear.spells import spell_in, spells_like
from bot.inputs.gear.tokens import DICE
from bot.inputs.money import is_word, read_coppers
from bot.inputs.services import high_casting, split_services
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.locales.words import Words, plain
from bot.store import characters, stashes
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change
from bot.store.characters import Saved
from bot.store.depots import Depot
from bot.store.rights import Right
from bot.ui.card import Card
from bot.ui.embeds import clip
from rules import Character, InputError, Item, Term, limits
from rules.core.errors import blame
from rules.gear.coins import COPPERS, coppers_in, earning, gold_of, paying, purse_of
from rules.gear.holder import AnyHolder, Holder
from rules.gear.prices import has_full_price, price
from rules.gear.services import Service
from rules.gear.spell_prices import SPELL_HOLDERS
from rules.gear.trade import Deal, Lot, Terms, is_valuable, purchase
from rules.parties.wealth import starting_gold, wealth_at

_LONGEST_NOTE = 200


def _not_bought(unread: Unread) -> InputError:
    """A spell alone may be meant cast, or in a potion, a scroll or a wand."""
    name, _ = split_count(unread.text, spell_in)
    if spell := spell_in(name):
        return InputError("spell-how", spell=Term("spell", spell))
    suggestions = unread.error.values.get("suggestions", ())
    return InputError("not-bought", text=unread.text, suggestions=suggestions)


def _as_a_line(words: Words, service: Service) -> Item:
    """So that it is billed as a thing is."""
    fee = service.price
    name = service_name(words, service)[: limits.NAME_LENGTH]
    return Item(name=name, quantity=service.heads, worth=None if fee.is_floor else fee.gold)


def bill_for(call: Call, listed: ItemList, terms: Terms, services: Sequence[Item] = ()) -> Deal:
    """A list is bought whole or not at all, so each entry must be understood and have a price."""
    if listed.unread:
        raise _not_bought(listed.unread[0])
    for doubt in listed.doubts if terms.go_by_the_book else ():
        if doubt.key == "part-unpriced":
            raise InputError("part-not-bought", None, **doubt.values)
    for item in listed.items if terms.go_by_the_book else ():
        if item.key in SPELL_HOLDERS and not has_full_price(item, call.catalogue):
            raise InputError("no-price", item=item.label, suggestions=spells_like(item.name))
    lines = [*listed.items, *services]
    return purchase([(item, item.quantity) for item in lines], terms, call.catalogue)


def _coppers_of(holder: Holder) -> int:
    return coppers_in(purse_of(holder.gear))


def _require_enough(words: Words, held: int, bill: Deal, short: str) -> None:
    """`short` names the error, which says what would be most worth leaving out."""
    if held < bill.coppers:
        sums = {"cost": bill.coppers, "held": held, "missing": bill.coppers - held}
        gold = {name: gold_of(coppers) for name, coppers in sums.items()}
        raise InputError(short, None, dearest=dearest_lots(words, bill.lots), **gold)


def _after_paying(words: Words, payer: AnyHolder, bill: Deal, short: str) -> AnyHolder:
    _require_enough(words, _coppers_of(payer), bill, short)
    return paying(payer, bill.coppers)


def animals_of(opened: OpenParty, member: int) -> list[int]:
    """The other living beasts of that member's player, which may carry the member's coins."""
    beasts = (key for key, sheet in opened.party.living.items() if sheet.is_beast)
    return [key for key in beasts if key != member and opened.owners[key] == opened.owners[member]]


def _pay_from_purses(
    words: Words, change: Change, buyer: Saved, bill: Deal
) -> tuple[dict[int, Character], int]:
    """The buyer pays, and then a person's animals. Returns those who have, and all that is left."""
    payers = [buyer.id]
    if buyer.listing.party_id is not None and not buyer.character.is_beast:
        opened = open_party(change, need=Need.INSIDER, party_id=buyer.listing.party_id)
        payers += animals_of(opened, buyer.id)
    purses = {payer: _coppers_of(buyer.party.members[payer]) for payer in payers}
    _require_enough(words, sum(purses.values()), bill, "money-short")
    owed = bill.coppers
    poorer = {}
    for payer, held in purses.items():
        if part := min(owed, held):
            poorer[payer] = paying(buyer.party.members[payer], part)
            owed -= part
    return poorer, sum(purses.values()) - bill.coppers


def _pay_from_fund(words: Words, change: Change, buyer: Saved, bill: Deal) -> int:
    """Returns the coppers that are left in it."""
    if buyer.listing.party_id is None:
        raise InputError("needs-a-party", "from", name=buyer.listing.name)
    opened = open_party(change, need=Need.GM, party_id=buyer.listing.party_id)
    key = stashes.fund_key(opened.id)
    fund = stashes.held_in(change, key)
    poorer = _after_paying(words, fund, bill, "fund-short")
    stashes.save(change, opened, key, fund, poorer)
    return _coppers_of(poorer)


def _revalued_note(call: Call, items: Sequence[Item]) -> str | None:
    """A sum in the list is a worth, where the buyer may have meant a bargain."""
    for item in items:
        by_the_book = price(item.but(worth=None), call.catalogue) if item.worth else None
        if by_the_book and not by_the_book.is_floor and by_the_book.gold != item.worth:
            gold = gold_text(call.words, by_the_book.gold)
            return call.words("gear-revalued", item=call.words.label(item.label), gold=gold)
    return None


def _require_no_second_component(services: Sequence[Service], items: Sequence[Item]) -> None:
    """The diamond of `raise dead with a diamond` is in the fee, and does not outlast the spell."""
    gem = next(filter(is_valuable, items), None)
    if gem is None:
        return
    for service in services:
        causes = {part.cause for part in service.price.parts}
        if service.making and not causes.isdisjoint({"component", "least-component"}):
            spell = Term("spell", str(service.making.spell))
            raise InputError("component-twice", "item", spell=spell, item=gem.label)


def _order(
    call: Call, change: Change, buyer: Character, text: str, terms: Terms
) -> tuple[ItemList, list[Service], Deal]:
    """A list's things, its services that go by the book, and its bill. Services are noted."""
    words = call.words
    with blame("item"):
        services, things = split_services(text, call.catalogue)
        listed = list_for(call, buyer, things, is_bought=True) if things else ItemList()
    castings = [high_casting(entry.text) for entry in listed.unread]
    if castings and None not in castings:
        services += filter(None, castings)
        listed.unread.clear()
    _require_no_second_component(services, listed.items)
    hired = [_as_a_line(words, service) for service in services]
    bill = bill_for(call, listed, terms, hired)
    if not bill.lots:
        raise listed.doubts[0]
    notes = (f"{line.name} ×{line.quantity}".removesuffix(" ×1") for line in hired)
    change.reason = clip(words.join(notes), _LONGEST_NOTE) or None
    return listed, services if terms.go_by_the_book else [], bill


def buy(
    call: Call, change: Change, buyer: Saved, text: str, terms: Terms, *, from_fund: bool
) -> Reply:
    """Add a list to a character's gear, and pay for it."""
    words = call.words
    listed, services, bill = _order(call, change, buyer.character, text, terms)
    poorer: dict[int, Character] = {}
    if from_fund:
        left = _pay_from_fund(words, change, buyer, bill)
    else:
        poorer, left = _pay_from_purses(words, change, buyer, bill)
    owner, added = with_items(poorer.pop(buyer.id, buyer.character), listed, Placing())
    after = characters.save(change, buyer, owner)
    for animal, sheet in poorer.items():
        characters.save(change, characters.find_by_id(change, animal, Right.CHANGE), sheet)

    party = after.party.including(poorer) if poorer else after.party
    loads = [(member, buyer.party, party) for member in (buyer.id, *poorer)]
    paid = "fund-paid" if from_fund else "gear-paid"
    answer = words(paid, paid=money(words, bill.coppers), left=money(words, left))
    lots = lot_lines(words, bill.lots)
    card = change_card(words, words("gear-bought"), loads, call.house, lots, answer)
    card.note(_revalued_note(call, listed.items))
    if from_fund and added:
        card.note(words("fund-bought-for", name=plain(owner.name, 40)))
    if not from_fund and (on_animals := left - _coppers_of(owner)) > 0:
        card.note(words("gear-left-on-animals", gold=money(words, on_animals)))
    if poorer:
        card.note(words("gear-paid-from", names=member_names(words, party, poorer)))
    card.add_working(words("gear-purse"), purse_change(words, buyer.character.gear, owner.gear))
    add_price_working(words, card, listed.items, call.catalogue)
    add_service_working(words, card, services)
    return change_reply(call, change, card, follow_ups(call, card, after, added, listed, Placing()))


def buy_for_each(
    call: Call, change: Change, buyers: Sequence[Saved], text: str, terms: Terms, *, from_fund: bool
) -> Reply:
    """Each gets the list in their own size, and pays with their own coins unless the fund does."""
    words = call.words
    text = text.removeprefix("每人")  # which they do anyway
    with blame("item"):
        for service in split_services(text, call.catalogue)[0]:
            if service.heads > 1 and not service.making:
                raise InputError("heads-twice", n=service.heads)
    sheets = []
    lots: list[Lot] = []
    total = 0
    for buyer in buyers:
        sheet = buyer.character
        listed, services, bill = _order(call, change, sheet, text, terms)
        if not from_fund:
            if _coppers_of(sheet) < bill.coppers:
                sums = {"cost": gold_of(bill.coppers), "held": gold_of(_coppers_of(sheet))}
                raise InputError("one-purse-short", None, name=sheet.name, **sums)
            sheet = paying(sheet, bill.coppers)
        sheets.append((buyer, with_items(sheet, listed, Placing())[0]))
        total += bill.coppers
        lots += bill.lots

    answer = words("each-paid", paid=money(words, total), n=len(buyers))
    if from_fund:
        left = _pay_from_fund(words, change, buyers[0], Deal(lots, total))
        answer = words("fund-paid", paid=money(words, total), left=money(words, left))
    card = Card(words("gear-bought"), answer)
    list_unread(words, card, listed)
    card.add_list(words("bought-for-each", n=len(buyers)), *lot_lines(words, bill.lots))
    add_service_working(words, card, services)
    return change_reply(call, change, save_each(call, change, card, sheets))


def buy_for_stash(
    call: Call, change: Change, depot: Depot, text: str, terms: Terms, *, from_fund: bool
) -> Reply:
    """Things for the party in common. The stash pays, unless the fund does."""
    words = call.words
    if depot.is_pile:
        raise InputError("coins-of-the-pile")
    stashes.require_reach(depot.opened, depot.stash)
    listed, services, bill = _order(call, change, Character(name="?"), text, terms)
    if from_fund or depot.stash is None:
        change.require(open_party(change, need=Need.GM).need, depot.opened.id)
    payer = stashes.fund_key(depot.opened.id) if from_fund else depot.key
    before = {key: stashes.held_in(change, key) for key in (payer, depot.key)}
    after = before | {payer: _after_paying(words, before[payer], bill, "money-short")}
    inventory = after[depot.key].inventory()
    for item in listed.items:
        inventory.add(item)
    after[depot.key] = after[depot.key].keeping(inventory)
    for key, stashed in after.items():
        stashes.save(change, depot.opened, key, before[key], stashed)

    sums = {"paid": money(words, bill.coppers), "left": money(words, _coppers_of(after[payer]))}
    card = Card(words("gear-bought"), words("fund-paid" if from_fund else "gear-paid", **sums))
    card.note(stash_line(words, depot.stash, after[depot.key].gear, call.catalogue))
    list_unread(words, card, listed)
    card.add_list(words("gear-changed"), *lot_lines(words, bill.lots))
    add_price_working(words, card, listed.items, call.catalogue)
    return change_reply(call, change, add_service_working(words, card, services))


def read_starting_gold(text: str, call: Call, character: Character) -> int:
    """In copper, from `roll`, `average` or a sum."""
    is_rolled = is_word(text, "roll")
    if not (is_rolled or is_word(text, "average")):
        is_bare_dice = DICE.search(text) and text[-1].isdecimal()
        return read_coppers(rolled_in(call, f"{text} gp" if is_bare_dice else text))
    gold = starting_gold(character, call.rng if is_rolled else None, call.catalogue)
    if gold is None:
        raise InputError("no-starting-gold")
    return gold * COPPERS["gp"]


def gold_level_note(words: Words, character: Character) -> str | None:
    """For gold that went by its class, which is that of 1st level."""
    if character.level <= 1:
        return None
    return words(
        "character-gold-level", gold=gold_text(words, Fraction(wealth_at(character.level)))
    )


def outfitted_from(
    call: Call, character: Character, listed: ItemList, coppers: int
) -> tuple[Character, str]:
    """A new character with its starting gold, less what its gear costs, and a line on that."""
    words = call.words
    bill = bill_for(call, listed, Terms())
    poorer = _after_paying(words, earning(character, coppers), bill, "starting-gold-short")
    sums = {"gold": coppers, "paid": bill.coppers, "left": coppers - bill.coppers}
    key = "character-gold-spent" if listed.items else "character-gold"
    return poorer, words(key, **{name: money(words, amount) for name, amount in sums.items()})
