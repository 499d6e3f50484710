"""One interaction as a cog sees it: who asks, in what language, and under which house rules."""

import asyncio
import logging
import time
import traceback
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

import discord
from pydantic import ValidationError

from bot import locales
from bot.cards.errors import error_card, ignored_note
from bot.database.session import Caller
from bot.database.transactions import StorageUnavailable
from bot.interaction.allowance import CHANGE_SECONDS, Tab
from bot.interaction.replies import REQUEST_FAULTS, Attachment, Replies, Reply
from bot.interaction.threads import Job
from bot.locales.words import plain, words_in
from bot.store.access import has_large_party
from bot.store.change import Change
from bot.store.commit import Prepared, TooLate, commit, commit_if_idle, prepare
from bot.store.homebrew import catalogue_of
from bot.store.reads import Overtaken, Reads, TooLarge
from bot.ui.card import Card, Tone
from bot.ui.controls import Control
from rules import BOOK, Catalogue
from rules.core.errors import InputError
from rules.core.frozen import as_input_error, is_past_a_bound

P = ParamSpec("P")
T = TypeVar("T")
Store = TypeVar("Store", bound=Reads)

log = logging.getLogger(__name__)

# Unknown webhook, unknown interaction, already acknowledged, invalid webhook token.
_PAST_ANSWERING = {10015, 10062, 40060, 50027}
# In each round someone's change is saved, so this is how many may change one party at once.
_ATTEMPTS = 30
_RETRY_SECONDS = 0.002
_SLOW_DOOR_SECONDS = 0.02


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
        self.services = interaction.client.services
        self.rng = self.services.rng
        channel = interaction.channel
        self.caller = Caller(
            interaction.user.id,
            interaction.guild_id or 0,
            interaction.channel_id or 0,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
            manages_server=interaction.permissions.manage_guild,
        )
        self.tab = Tab(self.services.allowances, self.caller)
        self._has_saved = False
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

    async def begin(self) -> None:
        """Wait for the server's turn, and refuse a caller who has used their allowance."""
        await self._fetch_catalogue()
        if self.interaction.message is not None:
            await self.fetch_enclosed()
        await self._pass_the_door()
        self.tab.require_credit()
        self.tab.enter_loop()

    async def _pass_the_door(self) -> None:
        """One interaction of a server begins in each round of the loop, however many wait."""
        door = self.services.door_of(self.caller)
        is_crowded = door.locked()
        if is_crowded:
            self.expect_a_crowd()
            self.services.threads.make_way_for_arrival()
        async with self.patiently():
            await door.acquire()
            loop = asyncio.get_running_loop()
            if is_crowded and self.services.threads.turns.has_long_jobs(self.caller.server):
                loop.call_later(_SLOW_DOOR_SECONDS, door.release)  # the next would only queue
            else:
                loop.call_soon(door.release)

    async def _fetch_catalogue(self) -> None:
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
        return await self._in_thread(lambda _is_long: job())

    async def _in_thread(self, job: Job[T]) -> T:
        async with self.patiently():
            return await self.services.threads.run(self.tab, job)

    async def draw(self, job: Callable[[], T]) -> T:
        """Like `work`, for a live card's picture, once the reply is deferred."""
        return await self.services.easel.run(self.tab, lambda _is_long: job())

    async def read(self, job: Callable[[Reads], T]) -> T:
        """Like `work`, for a job that may read what is stored."""
        services = self.services
        if services.servers.is_leaving(self.caller.guild_id):
            with suppress(StorageUnavailable):  # the job may well do without the database
                async with self.patiently():
                    await self._note_use()
        return await self._until_not_overtaken(lambda: self._in_thread(partial(self._look, job)))

    @property
    def _is_use_news(self) -> bool:
        return self.services.servers.is_use_news(self.caller.guild_id, has_bot=self.server_has_bot)

    async def _note_use(self) -> None:
        if self._is_use_news:
            async with self.services.database.changing(self.caller) as session:
                await self.services.servers.note_use(session, has_bot=self.server_has_bot)

    def _look(self, job: Callable[[Reads], T], is_long: bool) -> T:
        return self._do(job, Reads(self.services.database, self.caller, is_long=is_long))

    def _do(self, job: Callable[[Store], T], store: Store) -> T:
        """A job that will be run again leaves no note behind."""
        notes_before = len(self._unused)
        try:
            with store.doubting_failure():
                result = job(store)
        except TooLarge:
            del self._unused[notes_before:]
            raise
        self._unused += (ignored_note(self.words, sheet) for sheet in store.past_bounds.values())
        return result

    async def _until_not_overtaken(self, attempt: Callable[[], Awaitable[T]]) -> T:
        notes_before = len(self._unused)
        for number in range(1, _ATTEMPTS + 1):
            with suppress(Overtaken):
                return await attempt()
            del self._unused[notes_before:]
            # Until the rival's change is on disk, another attempt would read the same old rows.
            await asyncio.sleep(number * _RETRY_SECONDS)
        raise InputError("overtaken")

    async def change(self, job: Callable[[Change], T]) -> T:
        """Work a change out and commit it, all or nothing. Returns what the job does.

        If another change overtakes it, the job is run again on what that one left.
        """
        if not self.caller.guild_id:
            raise InputError("server-only")
        async with self.patiently(), self.services.in_order_typed(self.caller):
            return await self._until_not_overtaken(partial(self._attempt, job))

    def _work_out(
        self, job: Callable[[Change], T], deadline: float, is_long: bool
    ) -> tuple[T, Prepared, bool]:
        """And whether it is saved already, which spares a quiet bot two changes of thread."""
        command = self.interaction.command
        action = command.qualified_name if command else self.data["custom_id"].partition(":")[0]
        change = Change(self.services.database, self.caller, self.house, action, is_long=is_long)
        result, prepared = self._do(lambda change: (job(change), prepare(change)), change)
        is_quiet = self.services.threads.turns.has_a_lone_job  # a crowd shares its writes to disk
        may_commit = is_quiet and not self._is_use_news and time.perf_counter() < deadline
        return result, prepared, may_commit and commit_if_idle(prepared, deadline=deadline)

    async def _commit_in_time(self, prepared: Prepared) -> None:
        """A change that could not be confirmed would be typed again, and so made twice."""
        await self._note_use()
        while True:
            await self.require_answerable()
            with suppress(TooLate):  # the reply will then be deferred, which leaves time enough
                return await commit(prepared, deadline=self.deadline)

    async def _attempt(self, job: Callable[[Change], T]) -> T:
        services = self.services
        work_out = partial(self._work_out, job, self.deadline)
        result, prepared, is_saved = await services.threads.run(self.tab, work_out)
        if not is_saved:
            await self._commit_in_time(prepared)
        services.recent.note_change(self.caller.guild_id)
        self._has_saved |= prepared.has_effect
        self.tab.charge(CHANGE_SECONDS)
        return result

    async def wait_for_other_searches(self) -> None:
        """Call this before opening a party for a search, which keeps it in memory to the end."""
        await self._hold_to_the_end(self.services.searches_of(self.caller))
        if await self.work(partial(has_large_party, self.services.database, self.caller)):
            await self._hold_to_the_end(self.services.searches_of_large_parties())

    async def _hold_to_the_end(self, queue: asyncio.Lock) -> None:
        task = asyncio.current_task()
        assert task is not None
        async with self.patiently():
            await queue.acquire()
            task.add_done_callback(lambda _task: queue.release())

    async def in_worker(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a pure function in a worker process. Defer first, once the input has been checked."""
        return await self.services.worker.run(self.tab, partial(job, *args, **kwargs))

    async def in_worker_on_file(
        self, job: Callable[[bytes], T], download: Callable[[], Awaitable[bytes]]
    ) -> T:
        """Like `in_worker`. The file is fetched only in its turn, to keep the bot small."""
        return await self.services.worker.run(self.tab, job, download)

    def note_unused(self, reason: str, figures: Iterable[str]) -> None:
        """Have the reply say that something typed played no part. `reason` names the message."""
        if listed := self.words.bare_list(dict.fromkeys(map(plain, figures))):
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
        card.notes[:0] = dict.fromkeys(self._unused)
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
        if isinstance(error, ValidationError) and is_past_a_bound(error):
            error = as_input_error(error)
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
        card = self._card_for(error, subject)
        # Its frames hold all that was read, in a cycle that would wait for the collector.
        traceback.clear_frames(error.__traceback__)
        if self._has_saved:  # told that it failed, they would make the change a second time
            cause = card.answer if isinstance(error, InputError) else None
            card = Card(self.words("saved-title"), self.words("saved-without-reply"), Tone.WARNING)
            card.note(cause)
        try:
            await self.send(card, private=True)
        except REQUEST_FAULTS as refusal:
            log.warning("could not report a fault in %s: %s", subject, refusal)
