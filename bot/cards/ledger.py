"""A page of the ledger."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.cards.prices import gold_text
from bot.cards.times import date_text
from bot.locales.command_names import command_key, command_name
from bot.locales.words import Words, plain
from bot.ui.card import Card, dotted
from bot.values.ledger import HAULED, Account, LedgerEntry
from rules.gear.goods import Goods, gold_in
from rules.parties.clock import Clock

ENTRIES_PER_PAGE = 4
_THINGS_IN_VIEW = 3
_THINGS_IN_DETAILS = 40


def action_text(words: Words, action: str) -> str:
    """What was done: a word for it where there is one, or else the command."""
    if words.has(key := f"ledger-did-{action.replace(' ', '-')}"):
        return words(key)
    if words.has(command_key(action)):
        return f"/{command_name(words, action)}"
    return words("ledger-did-other")


def name_of(words: Words, goods: Goods) -> str:
    """Not escaped. A thing has neither name nor key once its player has been forgotten."""
    if goods.name:
        return goods.name
    return words.typed_name("item", goods.key) if goods.key else words("ledger-unnamed")


def _thing(words: Words, goods: Goods, sign: int) -> str | None:
    """What of it came or, with a `sign` of -1, went."""
    name = plain(name_of(words, goods), 80)
    pieces = goods.pieces * sign
    charges = goods.charges * sign
    if pieces < 0 or (pieces == 0 and charges <= 0):
        return None
    if pieces == 0:
        return words("ledger-charges", n=charges, item=name)
    if pieces > 1:
        name = words("gear-count", n=pieces, item=name)
        return words("ledger-charged", n=charges, item=name) if charges > 0 else name
    return words("gear-charges", n=charges, item=name) if charges > 0 else name


def _things(words: Words, goods: Sequence[Goods], sign: int, most: int) -> str:
    """Coins are given as their sum, since change is neither gain nor loss."""
    things = list(filter(None, (_thing(words, line, sign) for line in goods if not line.is_coin)))
    if len(things) > most:
        things[most - 1 :] = [words("ledger-more", n=len(things) - most + 1)]
    gold = gold_in(goods) * sign
    if gold > 0:
        things.insert(0, gold_text(words, gold))
    return words.bare_list(things)


def _sole_giver(entry: LedgerEntry) -> Account | None:
    """Where one holder's loss is all that the others gained, so that things only moved."""
    givers = []
    balance = Counter[tuple[str | None, str]]()
    for holder, goods in entry.goods.items():
        if any(line.pieces <= 0 for line in goods):
            givers.append(holder)
        for line in goods:
            balance[line.key, line.name] += line.pieces
    have_only_moved = len(entry.goods) > 1 and not any(balance.values())
    return givers[0] if have_only_moved and len(givers) == 1 else None


def _clauses(words: Words, goods: Sequence[Goods], most: int) -> list[tuple[str, str]]:
    """Each is a message, and the things that it lists."""
    both_ways = (
        ("ledger-came", _things(words, goods, 1, most)),
        ("ledger-went", _things(words, goods, -1, most)),
    )
    return [(key, things) for key, things in both_ways if things] or [("ledger-changed-coins", "")]


def _shared_out(words: Words, entry: LedgerEntry, names: Mapping[Account, str]) -> str | None:
    """One line for coins that only changed hands, whatever change was made."""
    sums = {account: gold_in(goods) for account, goods in entry.goods.items()}
    are_coins = all(line.is_coin for goods in entry.goods.values() for line in goods)
    if not are_coins or sum(sums.values(), Fraction(0)) or not any(sums.values()):
        return None
    givers = []
    takers = defaultdict(list)
    for account in sorted(sums, key=names.__getitem__):
        if sums[account] < 0 and account.kind == HAULED:
            givers.append(words("ledger-pile"))  # the CSV says who carried it
        elif sums[account] < 0:
            givers.append(plain(names[account], 60))
        elif sums[account]:
            takers[sums[account]].append(plain(names[account], 60))
    shares = []
    for gold, alike in sorted(takers.items(), reverse=True):
        share = gold_text(words, gold)
        text = words("ledger-each", things=share) if len(alike) > 1 else share
        shares.append(words("labelled", label=words.bare_list(alike), text=text))
    return f"{words.bare_list(dict.fromkeys(givers))} → {dotted(*shares)}"


def _lines(
    words: Words, entry: LedgerEntry, names: Mapping[Account, str], member: int | None, most: int
) -> list[str]:
    """That member's first, and then the largest sums. Those who fared alike share a line."""

    def precedence(account: Account) -> tuple[bool, Fraction, str]:
        gold = gold_in(entry.goods[account])
        return not _is_purse_of(member, account), -abs(gold), names[account]

    if shared_out := _shared_out(words, entry, names):
        return [shared_out]
    giver = _sole_giver(entry)
    alike = defaultdict(list)
    others = (account for account in entry.goods if account != giver)
    for account in sorted(others, key=precedence):
        for clause in _clauses(words, entry.goods[account], most):
            alike[clause].append(account)
    lines = []
    for (key, listed), accounts in alike.items():
        name = words.bare_list(plain(names[account], 60) for account in accounts)
        things = words("ledger-each", things=listed) if len(accounts) > 1 else listed
        if giver:
            lines.append(
                words("ledger-moved", giver=plain(names[giver], 60), name=name, things=things)
            )
        else:
            lines.append(words(key, name=name, things=things))
    return lines


def _is_purse_of(member: int | None, account: Account) -> bool:
    return account.key == member and account.kind != HAULED


def _heading(words: Words, clock: Clock, entry: LedgerEntry, member: int | None) -> str:
    """With what the party, or else that member's own purse, gained or lost in coins."""
    counted = (
        goods
        for account, goods in entry.goods.items()
        if member is None or _is_purse_of(member, account)
    )
    gold = sum(map(gold_in, counted), Fraction(0))
    total = f"{'+' if gold > 0 else ''}{gold_text(words, gold)}" if gold else None
    return dotted(date_text(words, clock, entry.hours), action_text(words, entry.action), total)


def holdings_card(words: Words, name: str, coins: Mapping[str, Fraction]) -> Card:
    """The head of a page. `coins` are the gp that are now in each kind of place."""
    total = sum(coins.values(), Fraction(0))
    answer = words("ledger-holds", name=plain(name, 60), gold=gold_text(words, total))
    card = Card(dotted(words("ledger-title"), plain(name, 60)), answer)
    places = [
        words(f"ledger-in-{place}", gold=gold_text(words, gold))
        for place, gold in coins.items()
        if gold
    ]
    return card.note(dotted(*places) if total != coins["purses"] else None)


def add_entries(
    words: Words,
    card: Card,
    clock: Clock,
    entries: Sequence[LedgerEntry],
    names: Mapping[Account, str],
    member: int | None,
) -> None:
    """Each in brief, and behind *Details* at length, with who made it."""
    if not entries:
        card.note(words("ledger-empty"))
    for entry in entries:
        heading = _heading(words, clock, entry, member)
        brief = _lines(words, entry, names, member, _THINGS_IN_VIEW)
        if len(brief) > _THINGS_IN_VIEW:
            brief[_THINGS_IN_VIEW - 1 :] = [words.more(len(brief) - _THINGS_IN_VIEW + 1)]
        reason = entry.reason and words("coins-reason", reason=plain(entry.reason))
        card.add(heading, *brief, reason)
        author = words("ledger-by", user=f"<@{entry.user_id}>") if entry.user_id else None
        card.add_details(heading, *_lines(words, entry, names, member, _THINGS_IN_DETAILS), author)
