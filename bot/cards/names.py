"""Members' names, and several names in a line."""

from collections.abc import Iterable, Sequence

from bot.locales.words import Words, plain
from rules import Party
from rules.parties.party import MemberId

_NAMES_LISTED = 4
_NAME_SHOWN = 40


def told_apart(names: Sequence[str]) -> list[str]:
    """With namesakes numbered, as in `Guard (2)`."""
    return [
        f"{name} ({names[: place + 1].count(name)})" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]


def some_names(words: Words, escaped: Iterable[str]) -> str:
    """A few names, and a count of the rest."""
    names = list(escaped)
    if len(names) > _NAMES_LISTED:
        names[_NAMES_LISTED - 1 :] = [words("party-others", n=len(names) - _NAMES_LISTED + 1)]
    return words.join(names)


def member_name(party: Party, member: MemberId) -> str:
    """As a card shows it."""
    return plain(party.name_of(member), _NAME_SHOWN)


def member_names(words: Words, party: Party, members: Iterable[MemberId]) -> str:
    """Those of some members."""
    return some_names(words, (member_name(party, member) for member in members))
