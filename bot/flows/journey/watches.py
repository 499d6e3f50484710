"""The order of the night's watches, as in `Mira, Tor and Ysa, Oswin`."""

import re
from collections.abc import Sequence

from bot.inputs import names
from bot.inputs.lists import split_list
from bot.store.rights import Listing, choose, named
from rules import InputError, Party
from rules.core import limits
from rules.overland.wilderness.wilds import MOST_WATCHES, Watch

_AND = re.compile(r"\s+(?:and|with)\s+|[&+＆＋]", re.IGNORECASE)
_THEN = re.compile(r"(?:, ?|\b)(?:and )?then\b|→|->", re.IGNORECASE)
_ORDINAL = re.compile(" (?:first|second|third|last)$", re.IGNORECASE)
# Each half of the night, in its order.
_HALVES = re.compile("(?:[守值]|が|は)?(?:(?P<first>[上前]半夜?)|[下后後]半夜?)$")
_HAN_AND = re.compile("[と和与與跟]")


def _names_in(entry: str, mates: Sequence[Listing]) -> list[str]:
    """A name that holds such a word is taken whole."""
    if named(mates, entry):
        return [entry]
    found = []
    for part in _AND.split(entry, limits.PARTY_MEMBERS):
        found += [part] if named(mates, part) else _HAN_AND.split(part, limits.PARTY_MEMBERS)
    return [name.strip() for name in found if name.strip()] or [entry]


def read_watches(text: str, mates: Sequence[Listing], party: Party) -> tuple[Watch, ...]:
    """`none` leaves the people to take turns by seat."""
    if names.find(text, "word", among=("none",)) and not named(mates, text):
        return ()
    entries = split_list(text if named(mates, text) else _THEN.sub(",", text))
    entries = [entry if named(mates, entry) else _ORDINAL.sub("", entry) for entry in entries]
    halves = [_HALVES.search(entry) for entry in entries if not named(mates, entry)]
    if len(entries) == 2 and [half and bool(half["first"]) for half in halves] == [True, False]:
        entries = [_HALVES.sub("", entry) for entry in entries]
    if len(entries) > MOST_WATCHES:
        raise InputError("too-many-watches", limit=MOST_WATCHES)
    watches = []
    for entry in entries:
        watch = tuple(dict.fromkeys(choose(mates, name).id for name in _names_in(entry, mates)))
        for member in watch:
            party.require_alive(member)
        watches.append(watch)
    return tuple(watches)


def example_of_watches(party: Party) -> str | None:
    """Two of its own people, in turn."""
    return ", ".join(map(party.name_of, party.people[:2])) or None
