"""The party's coins, shared out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.cards.claims import claims_line, sums_line
from bot.cards.gear import changed_loads, counted, purse_line
from bot.cards.loot import amount_of, other_load_lines, slowed_members
from bot.cards.moves import move_end
from bot.cards.names import member_name, member_names
from bot.cards.party_changes import pace_change
from bot.cards.prices import money
from bot.locales.words import Words
from bot.ui.card import Card, Tone
from rules import BOOK, HouseRules, Party
from rules.gear.coins import coins_of, coppers_in
from rules.parties.pocketing import Stowed
from rules.parties.sharing import Division


def _answer(words: Words, division: Division, party: Party, house: HouseRules) -> list[str]:
    """What each gets, and in which coins where those are the same for all."""
    first, *others = division.shares.values()
    if all(share == first for share in others):
        each = amount_of(words, coins_of(first), house, BOOK)
        answer = words("split-answer", amount=each) if others else f"**{each}**"
        is_all_gold = {coin for coin, count in first.items() if count} == {"gp"}
        return [answer] if is_all_gold else [answer, purse_line(words, coins_of(first))]
    sums = {member: coppers_in(share) for member, share in division.shares.items()}
    if len(set(sums.values())) == 1:
        return [words("split-answer", amount=money(words, coppers_in(first)))]
    return [f"**{sums_line(words, party, sums)}**"]


def _stowed_lines(words: Words, party: Party, stowed: Sequence[Stowed]) -> Iterator[str]:
    """One for each sharer and place."""
    coins = defaultdict(list)
    for part in stowed:
        place = move_end(words, party, part.carrier, part.bag)
        coins[part.sharer, place].append(counted(words, part.coins))
    for (sharer, place), kinds in coins.items():
        name = member_name(party, sharer)
        yield words("split-stowed", name=name, coins=words.bare_list(kinds), place=place)


def split_card(
    words: Words,
    division: Division,
    stowed: Sequence[Stowed],
    change: tuple[Party, Party],
    notes: Sequence[str | None],
    house: HouseRules,
) -> Card:
    """The shares, where they went, and what the weight does. Whoever is slowed is told first."""
    old, new = change
    slowed = slowed_members(old, new, house)
    warning = words("split-slows", names=member_names(words, new, slowed)) if slowed else None
    answer, *rest = filter(None, [warning, *_answer(words, division, new, house)])
    ways = len(division.shares)
    title = words("split-title-fund" if any(division.fund.values()) else "split-title", n=ways)
    card = Card(title, answer, Tone.WARNING if slowed else Tone.NEUTRAL)
    card.note(*rest, *notes)
    card.note(claims_line(words, new, division.owing, "split-owing"))
    card.note(pace_change(words, old, new, house), words("split-exchange") if slowed else None)
    card.add_list(words("split-put-away"), *_stowed_lines(words, new, stowed))
    in_view = other_load_lines(words, old, new, house)
    others = (line for line in changed_loads(words, old, new, house) if line not in in_view)
    card.add_list(words("lifespans-members"), *in_view)
    return card.add_working(words("split-other-loads"), *others)
