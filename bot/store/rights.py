"""Which characters a caller can reach, and what they may do to each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from sqlalchemy import bindparam, select, union

from bot.database.session import Session
from bot.inputs.names import fold, nearest
from bot.store.schema import characters, members, parties
from rules import InputError


class Right(IntEnum):
    """Party-mates view, give to and ride; the party's GM also changes; the owner does all."""

    VIEW = 1
    CHANGE = 2
    OWN = 3


@dataclass(frozen=True)
class Listing:
    """A character as one caller sees it. `here` is in this channel's party.

    `number` tells it from others of its name, where there are any.
    """

    id: int
    name: str
    right: Right
    active: bool
    party_id: int | None
    here: bool
    number: int | None = None

    @property
    def label(self) -> str:
        """Its name as it is offered, such as `Horse (2)`."""
        return f"{self.name} ({self.number})" if self.number else self.name

    @property
    def handle(self) -> str:
        """Stands for the name where two characters share one."""
        return f"#{self.id}"

    def requiring(self, right: Right) -> "Listing":
        """Itself, if the caller has that right to it."""
        if self.right < right:
            key = "owner-only" if right == Right.OWN else "owner-or-gm-only"
            raise InputError(key, name=self.name)
        return self


_own = select(characters.c.id).where(
    characters.c.guild_id == bindparam("guild"), characters.c.owner_id == bindparam("user")
)
_their_parties = union(
    select(members.c.party_id).where(members.c.character_id.in_(_own)),
    select(parties.c.id).where(
        parties.c.guild_id == bindparam("guild"), parties.c.gm_id == bindparam("user")
    ),
)
_reachable = union(
    _own, select(members.c.character_id).where(members.c.party_id.in_(_their_parties))
)
_LISTINGS = (
    select(
        *characters.c["id", "name", "owner_id", "active"],
        *members.c["party_id", "seat"],
        *parties.c["gm_id", "channel_id"],
    )
    .outerjoin(members, members.c.character_id == characters.c.id)
    .outerjoin(parties, parties.c.id == members.c.party_id)
    .where(characters.c.id.in_(_reachable))
)


async def visible(session: Session) -> list[Listing]:
    """All that the caller may view in this server: their own first, then this channel's."""
    caller, listings = session.caller, []
    rows = await session.rows(_LISTINGS, guild=caller.guild_id, user=caller.user_id)
    namesakes, seen = Counter(fold(row.name) for row in rows), Counter[str]()
    # This channel's party comes first, by seat, so that its numbers are those on its cards.
    for row in sorted(
        rows,
        key=lambda row: (
            row.channel_id not in caller.channels,
            row.party_id or 0,
            row.seat or 0,
            row.id,
        ),
    ):
        seen[fold(row.name)] += 1
        number = seen[fold(row.name)] if namesakes[fold(row.name)] > 1 else None
        owns = row.owner_id == caller.user_id
        if owns:
            right = Right.OWN
        elif row.gm_id == caller.user_id:
            right = Right.CHANGE
        else:
            right = Right.VIEW
        here = row.channel_id in caller.channels
        listings.append(
            Listing(row.id, row.name, right, owns and row.active, row.party_id, here, number)
        )
    return sorted(listings, key=lambda one: (*_distance(one), fold(one.name), one.number or 0))


def _distance(listing: Listing) -> tuple[bool, bool]:
    return listing.right != Right.OWN, not listing.here


def named(listings: Sequence[Listing], text: str) -> list[Listing]:
    """The nearest characters of that name: more than one only if it is ambiguous."""
    folded = fold(text)
    found = [one for one in listings if folded in (fold(one.name), one.handle)]
    found = found or [one for one in listings if one.number and folded == fold(one.label)]
    return [one for one in found if _distance(one) == _distance(found[0])]


def own_named(listings: Sequence[Listing], name: str) -> Listing | None:
    """The caller's own character of that name, if any."""
    own = (one for one in listings if one.right == Right.OWN and fold(one.name) == fold(name))
    return next(own, None)


def choose(listings: Sequence[Listing], text: str | None, right: Right = Right.VIEW) -> Listing:
    """By name, or else the caller's active character. One out of reach does not exist."""
    if text is None:
        own = [one for one in listings if one.right == Right.OWN]
        found = [one for one in own if one.active] or own
        if len(found) != 1:
            raise InputError("no-active-character" if own else "no-character")
    else:
        found = named(listings, text)
        if len(found) > 1:
            labels = tuple(sorted(one.label for one in found))
            raise InputError("ambiguous-character", text=text, suggestions=labels)
        if not found:
            suggestions = nearest(text, {fold(one.name): one.name for one in listings})
            raise InputError("unknown-character", text=text, suggestions=suggestions)
    return found[0].requiring(right)


def by_id(listings: Sequence[Listing], character_id: int, right: Right) -> Listing:
    """The character that a button means, if the caller still has that right to it."""
    for listing in listings:
        if listing.id == character_id:
            return listing.requiring(right)
    raise InputError("character-gone")
