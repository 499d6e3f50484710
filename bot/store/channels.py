"""Each channel's settings, and whether it has a party. Held in memory for the rules commands.

A server's interactions all reach one process, so no other can make this stale.
"""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sqlalchemy import delete, insert, select

from bot.database.session import Caller, Session
from bot.database.transactions import Database
from bot.store import schema
from bot.values.settings import AUTOMATIC as AUTOMATIC
from bot.values.settings import Settings as Settings
from rules import HouseRules

SERVER = 0


@lru_cache(maxsize=256)
def _settings(choices: tuple[tuple[str, Any], ...]) -> Settings:
    rules = dict(choices)
    language, metric = rules.pop("language", AUTOMATIC), rules.pop("metric", None)
    return Settings(None if language == AUTOMATIC else language, metric, HouseRules(**rules))


def _read(text: str) -> dict[str, Any]:
    """A damaged row counts as no choices, so that it stops no start and no command."""
    try:
        choices: dict[str, Any] = json.loads(text)
        _settings(tuple(choices.items()))
    except (ValueError, TypeError, AttributeError):
        return {}
    return choices


class Channels:
    """The settings of every server and channel that has any."""

    def __init__(self) -> None:
        self._choices: dict[tuple[int, int], Mapping[str, Any]] = {}
        self._with_party: set[int] = set()

    async def load(self, database: Database) -> None:
        """Read them all, once, at the start."""
        async with database.reading() as session:
            chosen = await session.rows(select(schema.settings))
            parties = await session.rows(select(schema.parties.c.channel_id))
        self._choices = {(row.guild_id, row.channel_id): _read(row.choices) for row in chosen}
        self._with_party = {row.channel_id for row in parties}

    async def reload(self, session: Session) -> None:
        """Take up the caller's server's settings as this transaction leaves them."""
        guild_id = session.caller.guild_id
        rows = await session.rows(select(schema.settings).filter_by(guild_id=guild_id))

        def take_up() -> None:
            self.forget_server(guild_id)
            self._choices |= {(guild_id, row.channel_id): _read(row.choices) for row in rows}

        session.on_commit.append(take_up)

    def forget_server(self, guild_id: int) -> None:
        """Drop from memory what a server has set."""
        for place in [place for place in self._choices if place[0] == guild_id]:
            del self._choices[place]

    def choices(self, guild_id: int, *channels: int) -> dict[str, Any]:
        """What has been set in some channels, the first of which wins."""
        layers = (self._choices.get((guild_id, channel), {}) for channel in reversed(channels))
        return {name: value for layer in layers for name, value in layer.items()}

    def settings_in(self, guild_id: int, *channels: int) -> Settings:
        """The defaults, under the server's choices, under those of some channels."""
        return _settings(tuple(self.choices(guild_id, *channels, SERVER).items()))

    def settings_for(self, caller: Caller) -> Settings:
        return self.settings_in(caller.guild_id, *caller.channels)

    async def choose(
        self, session: Session, channel_id: int, changes: Mapping[str, Any], *, reset: bool = False
    ) -> None:
        """Store some choices. Memory follows once they are committed."""
        table, guild_id = schema.settings, session.caller.guild_id
        own = (table.c.guild_id == guild_id) & (table.c.channel_id == channel_id)
        old = await session.row(select(table.c.choices).where(own))
        await session.execute(delete(table).where(own))
        choices = {**(_read(old.choices) if old and not reset else {}), **changes}
        if choices:
            row = {"guild_id": guild_id, "channel_id": channel_id, "choices": json.dumps(choices)}
            await session.execute(insert(table), **row)
        session.on_commit.append(lambda: self._choices.update({(guild_id, channel_id): choices}))

    def may_have_party(self, caller: Caller) -> bool:
        """Whether to look for a party here.

        Never wrongly false. After a disbanding it is wrongly true, which costs only a read.
        """
        return not self._with_party.isdisjoint(caller.channels)

    def expect_party(self, channel_id: int) -> None:
        """Note that a channel is about to have one."""
        self._with_party.add(channel_id)
