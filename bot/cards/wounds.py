"""Healing and harm between journeys."""

from collections.abc import Sequence

from bot.cards.march import condition_line
from bot.locales.words import Words, plain
from bot.ui.card import Card
from rules import Party
from rules.parties.party import MemberId


def _state(words: Words, party: Party, member: MemberId) -> str:
    return condition_line(words, party.condition_of(member), party.status_of(member))


def _line(words: Words, member: MemberId, before: Party, after: Party) -> str:
    states = dict.fromkeys(_state(words, party, member) for party in (before, after))
    return words("labelled", label=plain(after.name_of(member), 40), text=" → ".join(states))


def wounds_card(
    words: Words, title: str, members: Sequence[MemberId], before: Party, after: Party
) -> Card:
    """How each of those members was, and is."""
    lines = [_line(words, member, before, after) for member in members]
    if len(lines) == 1:
        return Card(title, lines[0])
    card = Card(title, words("wounds-healed", n=len(lines)))
    return card.add_list(words("lifespans-members"), *lines)
