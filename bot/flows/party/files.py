"""The files that a table takes away: a journey's log, and the whole party."""

import asyncio
import io
import json
import zipfile
from collections.abc import Mapping
from contextlib import suppress

from bot.cards.journey_log import log_closing, log_entries, log_opening
from bot.cards.journey_steps import traveller_names
from bot.database.session import Session
from bot.formats.export import export_character
from bot.interaction.replies import Attachment
from bot.locales.words import Words
from bot.store import journeys
from bot.store.access import OpenParty
from bot.store.documents import Unreadable
from bot.store.journeys import JOURNEYS, SavedJourney

# docs/export-format.md describes it.
_FORMAT, _VERSION = "trailhand-party", 1


async def journey_log(
    session: Session, words: Words, opened: OpenParty, saved: SavedJourney, *, secrets: bool = False
) -> Attachment:
    """A whole log as a text file, with `secrets` for the GM. Other commands go on meanwhile."""
    parts = ["\n".join(log_opening(words, saved))]
    async for entries in JOURNEYS.log(session, saved):
        names = await journeys.names_in(session, opened.party, [one.step for one in entries])
        names = traveller_names(words, saved.state.route, names)
        lines = await asyncio.to_thread(log_entries, words, entries, names, secrets=secrets)
        parts.append("\n".join(lines))
    text = "\n".join([*parts, *log_closing(words, saved)])
    return Attachment.named(saved.name or words("journey-title"), "txt", text.encode("utf-8-sig"))


async def every_log(session: Session, words: Words, opened: OpenParty) -> list[Attachment]:
    """Of all the party's journeys that can be read, earliest first."""
    logs = []
    for key, _ in await journeys.history(session, opened):
        with suppress(Unreadable):
            logs.append(
                await journey_log(session, words, opened, await JOURNEYS.by_id(session, key))
            )
    return logs


def party_archive(
    opened: OpenParty, lifespans: Mapping[int, int], logs: list[Attachment], loot: bytes
) -> Attachment:
    """A zip file of the roster, each member's own export, the logs, and the loot as CSV."""
    party, packed, members = opened.party, io.BytesIO(), []
    seats = {member: seat for seat, member in enumerate(party.members, 1)}
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, character in party.members.items():
            sheet = Attachment.named(character.name, "json", export_character(character))
            file = f"characters/{seats[member]}-{sheet.name}"
            archive.writestr(file, sheet.data)
            members.append(
                {
                    "seat": seats[member],
                    "name": character.name,
                    "file": file,
                    "rides": seats[party.mounts[member]] if member in party.mounts else None,
                    "pulls_with": seats[party.teams[member]] if member in party.teams else None,
                    "lifespan": lifespans.get(member),
                }
            )
        for number, log in enumerate(logs, 1):
            archive.writestr(f"journeys/{number}-{log.name}", log.data)
        archive.writestr("loot.csv", loot)
        roster = {
            "format": _FORMAT,
            "version": _VERSION,
            "name": opened.record.name,
            "members": members,
        }
        archive.writestr("party.json", json.dumps(roster, ensure_ascii=False, indent=2))
    return Attachment.named(opened.record.name, "zip", packed.getvalue())
