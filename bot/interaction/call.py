"""One interaction as a cog sees it: who asks, in what language, and under which house rules."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

import discord

from bot import locales
from bot.cards.errors import error_card
from bot.database.session import Caller
from bot.database.transactions import StorageUnavailable
from bot.interaction.replies import REQUEST_FAULTS, Attachment, Replies, Reply
from bot.interaction.services import Services
from bot.interaction.throttle import HEAVY_COST
from bot.locales.words import plain, words_in
from bot.store.change import Change
from bot.store.commit import Prepared, commit, prepare
from bot.store.homebrew import catalogue_of
from bot.store.reads import Overtaken, Reads
from bot.ui.card import Card, Tone
from bot.ui.controls import Control
from rules import BOOK, Catalogue
from rules.core.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

# Unknown webhook, unknown interaction, already acknowledged, invalid webhook token.
_PAST_ANSWERING = {10015, 10062, 40060, 50027}
# In each round someone's change is saved, so this is how many may change one party at once.
_ATTEMPTS = 30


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
        guild_id = self.caller.guild_id
        try:
            self.catalogue = catalogues.at_hand(guild_id) or await catalogues.fetch(
                guild_id, partial(self.read, catalogue_of)
            )
        except StorageUnavailable:  # the rules commands go on with the book
            self._unused.append(self.words("homebrew-unavailable"))

    async def work(self, job: Callable[[], T]) -> T:
        """Run a job in a work thread. A slow one defers the reply."""
        async with self.patiently():
            return await self.services.threads.run(self.caller, job)

    async def read(self, job: Callable[[Reads], T]) -> T:
        """Like `work`, for a job that may read what is stored."""
        services = self.services
        if services.servers.is_leaving(self.caller.guild_id):
            with suppress(StorageUnavailable):  # the job may well do without the database
                async with self.patiently(), services.database.changing(self.caller) as session:
                    await services.servers.note_use(session, has_bot=self.server_has_bot)
        return await self._until_not_overtaken(lambda: self.work(partial(self._look, job)))

    def _look(self, job: Callable[[Reads], T]) -> T:
        reads = Reads(self.services.database, self.caller)
        with reads.doubting_failure():
            return job(reads)

    async def _until_not_overtaken(self, attempt: Callable[[], Awaitable[T]]) -> T:
        notes_before = len(self._unused)
        for _ in range(_ATTEMPTS):
            with suppress(Overtaken):
                return await attempt()
            del self._unused[notes_before:]
        raise InputError("overtaken")

    async def change(self, job: Callable[[Change], T]) -> T:
        """Work a change out and commit it, all or nothing. Returns what the job does.

        If another change overtakes it, the job is run again on what that one left.
        """
        if not self.caller.guild_id:
            raise InputError("server-only")
        self.services.throttle.charge(self.caller.user_id)
        async with self.patiently(), self.services.in_order_typed(self.caller):
            return await self._until_not_overtaken(partial(self._attempt, job))

    def _work_out(self, job: Callable[[Change], T]) -> tuple[T, Prepared]:
        command = self.interaction.command
        action = command.qualified_name if command else self.data["custom_id"].partition(":")[0]
        change = Change(self.services.database, self.caller, self.house, action)
        with change.doubting_failure():
            return job(change), prepare(change)

    async def _attempt(self, job: Callable[[Change], T]) -> T:
        services = self.services
        result, prepared = await services.threads.run(self.caller, partial(self._work_out, job))
        # A change that could not be confirmed would be typed again, and so made twice.
        await self.require_answerable()
        async with services.database.changing(self.caller) as session:
            await services.servers.note_use(session, has_bot=self.server_has_bot)
            await commit(session, prepared)
            await self.require_answerable()
        return result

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
        card.notes[:0] = self._unused
        self._unused = []
        await super().send(card, *controls, private=private, attachment=attachment)

    async def reply(self, reply: Reply) -> None:
        """Send a reply in the way that it asks for, and then any that follows it."""
        card = reply.card
        if reply.shared and self.every_reply_is_private:
            card.notes.insert(0, self.words("needs-server-install"))
        if reply.replaces:
            await self.update(card, *reply.controls, attachment=reply.attachment)
        else:
            await self.send(
                card, *reply.controls, private=reply.private, attachment=reply.attachment
            )
        if reply.then:
            await self.reply(reply.then)

    def _card_for(self, error: BaseException, subject: str) -> Card:
        command = self.interaction.command
        if isinstance(error, InputError):
            if isinstance(command, discord.app_commands.Command):
                options = {parameter.display_name for parameter in command.parameters}
                error.option = error.option if error.option in options else None
            return error_card(self.words, error, command.qualified_name if command else "")
        if isinstance(error, REQUEST_FAULTS):
            log.warning("Discord did not take the answer to %s: %s", subject, error)
            return Card(self.words("error-title"), self.words("error-undelivered"), Tone.DIRE)
        log.error("%s failed", subject, exc_info=error)
        return Card(self.words("error-title"), self.words("error-internal"), Tone.DIRE)

    async def fail(self, error: BaseException) -> None:
        """Answer whatever went wrong: bad input with its cause, anything else politely."""
        self._unused = []
        command = self.interaction.command
        subject = command.qualified_name if command else "a button"
        if isinstance(error, discord.HTTPException) and error.code in _PAST_ANSWERING:
            log.warning("too late to answer %s: %s", subject, error.text)
            return
        try:
            await self.send(self._card_for(error, subject), private=True)
        except REQUEST_FAULTS as refusal:
            log.warning("could not report a fault in %s: %s", subject, refusal)
