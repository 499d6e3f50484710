"""One interaction as a cog sees it: who asks, in what language, and under which house rules."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

import discord

from bot import locales
from bot.cards.errors import error_card
from bot.database.session import Caller, Session
from bot.database.transactions import StorageUnavailable
from bot.interaction.replies import REQUEST_FAULTS, Attachment, Replies
from bot.interaction.services import Services
from bot.interaction.throttle import HEAVY_COST
from bot.locales.words import plain, words_in
from bot.ui.card import Card, Tone
from bot.ui.controls import Control
from rules import BOOK, Catalogue
from rules.core.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

# Unknown webhook, unknown interaction, already acknowledged, invalid webhook token.
_PAST_ANSWERING = {10015, 10062, 40060, 50027}
_LINES_ON_THE_LOOP = 1_000


@overload
def read(
    option: str,
    reader: Callable[Concatenate[str, P], T],
    text: str,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T: ...
@overload
def read(
    option: str,
    reader: Callable[Concatenate[str, P], T],
    text: str | None,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T | None: ...
def read(
    option: str,
    reader: Callable[Concatenate[str, P], T],
    text: str | None,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T | None:
    """Parse an option if it was given, naming it in any error that names no other."""
    try:
        return None if text is None else reader(text, *args, **kwargs)
    except InputError as error:
        error.option = error.option or option
        raise


class Call(Replies):
    """One interaction, with its caller, its settings and the way to the database."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        super().__init__(interaction)
        self.services: Services = interaction.client.services
        self.rng = self.services.rng
        channel = interaction.channel
        self.caller = Caller(
            interaction.user.id,
            interaction.guild_id or 0,
            interaction.channel_id or 0,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
            manages_server=interaction.permissions.manage_guild,
        )
        self._unused: list[str] = []
        self.catalogue: Catalogue = BOOK
        self.refresh_settings()

    @classmethod
    def of(cls, interaction: discord.Interaction[Any]) -> "Call":
        """The one call of an interaction, made when first asked for."""
        if "call" not in interaction.extras:
            interaction.extras["call"] = cls(interaction)
        call: Call = interaction.extras["call"]
        return call

    def refresh_settings(self) -> None:
        """Take up the language, units and rules that are now in force here."""
        settings = self.services.channels.settings_for(self.caller)
        own = self.services.language or locales.language_for(self.interaction.locale.value)
        self.words = words_in(settings.language or own, settings.metric)
        self.house = settings.house

    async def fetch_catalogue(self) -> None:
        """Take up the server's homebrew. Most calls find it in memory."""
        catalogues = self.services.catalogues
        if catalogue := catalogues.at_hand(self.caller.guild_id):
            self.catalogue = catalogue
        elif self.interaction.type == discord.InteractionType.autocomplete:  # it cannot be deferred
            self.catalogue = await catalogues.fetch(self.services.database, self.caller)
        else:
            try:
                async with self.patiently():
                    self.catalogue = await catalogues.fetch(self.services.database, self.caller)
            except StorageUnavailable:  # the rules commands go on with the book
                self._unused.append(self.words("homebrew-unavailable"))

    def _require_server(self) -> None:
        if not self.caller.guild_id:
            raise InputError("server-only")

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Session]:
        """A consistent view of the database. A slow wait for it defers the reply."""
        self._require_server()
        if self.services.servers.is_leaving(self.caller.guild_id):
            async with self.changing():  # which notes that the data is still in use
                pass
        async with self.patiently(), self.services.database.reading(self.caller) as session:
            yield session

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Session]:
        """A transaction. All or nothing, and committed on leaving: reply after it, never inside."""
        self._require_server()
        self.services.throttle.charge(self.caller.user_id)
        # A change that could not be confirmed would be typed again, and so made twice.
        await self.require_answerable()
        async with self.patiently(), self.services.database.changing(self.caller) as session:
            await self.services.servers.note_use(session, has_bot=self.server_has_bot)
            yield session
            await self.require_answerable()

    async def begin_heavy_work(self, *, private: bool) -> None:
        """Charge for a job, and defer.

        Call this once the input has been checked, and before `in_worker`.
        """
        self.services.throttle.charge(self.caller.user_id, HEAVY_COST)
        await self.defer(private=private)

    async def in_worker(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a pure function in the worker process."""
        return await self.services.worker.run(self.caller.user_id, partial(job, *args, **kwargs))

    def note_unused(self, reason: str, figures: Iterable[str]) -> None:
        """Have the reply say that something typed played no part. `reason` names the message."""
        if listed := self.words("list-separator").join(dict.fromkeys(map(plain, figures))):
            self._unused.append(self.words(f"unused-{reason}", figures=listed))

    def note_unused_options(self, reason: str, options: Iterable[str]) -> None:
        """Like `note_unused`, for whole options."""
        self.note_unused(reason, (self.words(f"option-{option}") for option in options))

    async def send(
        self,
        card: Card,
        *controls: Control,
        private: bool = False,
        attachment: Attachment | None = None,
    ) -> None:
        """Send a card as a new message, with a warning of whatever was typed and not used."""
        card.notes[:0], self._unused = self._unused, []
        await super().send(card, *controls, private=private, attachment=attachment)

    async def share(
        self, card: Card, *controls: Control, attachment: Attachment | None = None
    ) -> None:
        """Send a card that others are meant to see and press."""
        if self.every_reply_is_private:
            card.notes.insert(0, self.words("needs-server-install"))
        await self.send(card, *controls, attachment=attachment)

    async def fail(self, error: BaseException) -> None:
        """Answer whatever went wrong: bad input with its cause, anything else politely."""
        command, self._unused = self.interaction.command, []
        name = command.qualified_name if command else ""
        if isinstance(error, discord.HTTPException) and error.code in _PAST_ANSWERING:
            log.warning("too late to answer %s: %s", name or "a button", error.text)
            return
        if isinstance(error, InputError):
            if isinstance(command, discord.app_commands.Command):
                options = {parameter.display_name for parameter in command.parameters}
                error.option = error.option if error.option in options else None
            card = error_card(self.words, error, name)
        elif isinstance(error, REQUEST_FAULTS):
            log.warning("Discord did not take the answer to %s: %s", name or "a button", error)
            card = Card(self.words("error-title"), self.words("error-undelivered"), Tone.DIRE)
        else:
            log.error("%s failed", name or "a button", exc_info=error)
            card = Card(self.words("error-title"), self.words("error-internal"), Tone.DIRE)
        try:
            await self.send(card, private=True)
        except REQUEST_FAULTS as refusal:
            log.warning("could not report a fault in %s: %s", name or "a button", refusal)


async def without_stalling(size: int, work: Callable[[], T]) -> T:
    """Do some work, in a thread if its `size`, counted as lines of gear, would hold up others."""
    return work() if size < _LINES_ON_THE_LOOP else await asyncio.to_thread(work)
