"""Saved characters. A `Listing` is proof that the caller passed a check in `rights`."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from sqlalchemy import bindparam, delete, insert, select, update

from bot.database.session import Session
from bot.inputs.names import fold
from bot.store import pending
from bot.store.access import Need, open_party
from bot.store.documents import Unreadable, characters_in, document_of
from bot.store.rights import Listing, Right, choose, visible
from bot.store.schema import characters, new_id
from rules import Character, InputError, Party
from rules.core.errors import blame

CHARACTERS_PER_USER = 50

_by_id = characters.c.id == bindparam("character")
_SHEET = select(characters.c.sheet).where(_by_id)
_SAVE = update(characters).where(_by_id)


@dataclass(frozen=True)
class Saved:
    """A character within its party, whose riders and journey bear on its load, or else alone."""

    listing: Listing
    party: Party

    @property
    def id(self) -> int:
        return self.listing.id

    @property
    def character(self) -> Character:
        return self.party.members[self.id]

    def becoming(self, character: Character) -> "Saved":
        """As it would be with a changed sheet. Nothing is stored."""
        return replace(self, party=self.party.including({self.id: character}))


async def load(session: Session, listing: Listing) -> Saved:
    """The sheet behind a listing, with its party."""
    if listing.party_id is not None:
        party = (await open_party(session, need=Need.INSIDER, party_id=listing.party_id)).party
    else:
        ((sheet,),) = await session.rows(_SHEET, character=listing.id)
        party = Party(await characters_in({listing.id: sheet}))
    if listing.id not in party.members:
        raise Unreadable
    return Saved(listing, party)


async def listed(session: Session, name: str | None, right: Right) -> Listing:
    """What a `character` option means."""
    listings = await visible(session)
    with blame("character"):
        return choose(listings, name, right)


async def find(session: Session, name: str | None, right: Right) -> Saved:
    """The sheet that a `character` option means."""
    return await load(session, await listed(session, name, right))


async def names_of(session: Session, ids: Collection[int]) -> dict[int, str]:
    """The present names of former members. One that has been deleted has none."""
    if not ids:
        return {}
    here = characters.c.guild_id == session.caller.guild_id
    query = select(*characters.c["id", "name"]).where(here, characters.c.id.in_(ids))
    return {row.id: row.name for row in await session.rows(query)}


def _columns(character: Character) -> dict[str, str]:
    return {"name": character.name, "sheet": document_of(character)}


async def save(session: Session, character_id: int, character: Character) -> None:
    """Store a sheet whose name has not changed."""
    await session.execute(_SAVE, character=character_id, **_columns(character))


async def _require_free_name(session: Session, owner: object, name: str, own_id: int = 0) -> int:
    """Returns how many other characters the owner has."""
    others = await session.rows(
        select(characters.c.name).where(
            characters.c.guild_id == session.caller.guild_id,
            characters.c.owner_id == owner,
            characters.c.id != own_id,
        )
    )
    if any(fold(row.name) == fold(name) for row in others):
        raise InputError("name-taken", "name", name=name)
    return len(others)


async def edit(session: Session, saved: Saved, character: Character) -> Saved:
    """Like `save`, where the name may have changed."""
    if character.name != saved.character.name:
        owner = select(characters.c.owner_id).where(characters.c.id == saved.id).correlate(None)
        await _require_free_name(session, owner.scalar_subquery(), character.name, saved.id)
    await save(session, saved.id, character)
    return saved.becoming(character)


async def create(session: Session, character: Character) -> Saved:
    """The caller's. It becomes their active one unless it is a beast."""
    caller, key = session.caller, new_id()
    if await _require_free_name(session, caller.user_id, character.name) >= CHARACTERS_PER_USER:
        raise InputError("too-many-characters", limit=CHARACTERS_PER_USER)
    owner = {"guild_id": caller.guild_id, "owner_id": caller.user_id}
    await session.execute(insert(characters), id=key, active=False, **owner, **_columns(character))
    listing = Listing(key, character.name, Right.OWN, not character.is_beast, None, here=False)
    if listing.active:
        await activate(session, listing)
    return Saved(listing, Party({key: character}))


async def activate(session: Session, listing: Listing) -> None:
    """Make it the one that the caller's commands mean by default."""
    caller = session.caller
    await session.execute(
        update(characters)
        .where(characters.c.guild_id == caller.guild_id, characters.c.owner_id == caller.user_id)
        .values(active=characters.c.id == listing.id)
    )


async def remove(session: Session, listing: Listing) -> None:
    """Delete a character.

    Its seat, its lifespans and its riders' place on it go by the foreign keys.
    """
    await pending.drop_mentions(session, session.caller.guild_id, {listing.id: listing.name})
    await session.execute(delete(characters).where(_by_id), character=listing.id)
