"""The pile's coins, shared out."""

from collections.abc import Mapping, Sequence

from bot.cards.gear import change_card, purse_line
from bot.cards.loot import amount_of
from bot.locales.words import Words
from bot.ui.card import Card
from rules import Catalogue, HouseRules, Party, catalogue_item, party_pace
from rules.parties.party import MemberId


def split_card(
    words: Words,
    share: Mapping[str, int],
    sharers: Sequence[MemberId],
    change: tuple[Party, Party],
    remainder: str | None,
    house: HouseRules,
    catalogue: Catalogue,
) -> Card:
    """One `share` of each coin, what is left, and what the weight does to each sharer."""
    coins = tuple(catalogue_item(coin, quantity=count) for coin, count in share.items())
    each = amount_of(words, coins, house, catalogue)
    card = Card(words("split-title", n=len(sharers)), words("split-answer", amount=each))
    card.note(purse_line(words, coins), remainder)

    was, now = (party_pace(party, house).miles_per_day for party in change)
    slowed = words("gear-pace", before=words.miles(was), after=words.miles(now))
    card.note(slowed if was != now else None)
    loads = change_card(words, "", [(member, *change) for member in sharers], house)
    lines = (line for line in loads.notes if line != slowed)
    return card.add_list(words("lifespans-members"), loads.answer, *lines)
