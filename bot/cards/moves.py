"""How a proposal lists its moves of gear: a balance's transfers, or a haul's shares."""

from collections.abc import Iterable
from typing import Any

from bot.cards.names import member_name
from bot.locales.words import Words
from bot.ui.card import Card
from bot.ui.paging import Page
from rules import Item, Party
from rules.parties.party import MemberId


def move_end(words: Words, party: Party, member: MemberId, container: Item | None = None) -> str:
    """Where a move starts or ends: a member, and any container of theirs."""
    name = member_name(party, member)
    if container is None:
        return name
    return words("balance-into", name=name, container=words.label(container.label))


def add_page_of_moves(
    words: Words, card: Card, heading: str, page: Page[Any], lines: Iterable[str]
) -> Card:
    """List one page's `lines` on a card, and say which page it is.

    One of several pages is never cut, since *Next* would skip what was.
    """
    card.footer = page.footer(words)
    return card.add(heading, *lines) if page.count > 1 else card.add_list(heading, *lines)
