"""Getting one interaction its answer, in time and in front of the right people."""

import asyncio
import io
import re
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.locales.words import Words
from bot.ui.card import Card
from bot.ui.controls import Control, view_of
from bot.ui.enclosure import enclosed_in
from bot.ui.message import as_embed, as_text, first_embed
from rules.core.errors import InputError

# Discord gives three seconds, of which the network takes its share.
PATIENCE_SECONDS = 1.5
# Discord delivers nothing this late, so the fault would be in this machine's clock.
_WRONG_CLOCK_SECONDS = 86_400
_UNKNOWN_MESSAGE = 10008
# What a request to Discord raises when it is refused, cut off or too slow.
REQUEST_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Attachment(NamedTuple):
    """A file to send."""

    name: str
    data: bytes

    @classmethod
    def named(cls, title: str, extension: str, data: bytes) -> "Attachment":
        """One whose name is made safe from a user's title."""
        stem = re.sub(r"\W+", "-", title).strip("-") or "trailhand"
        return cls(f"{stem}.{extension}", data)

    def file(self) -> discord.File:
        """As discord.py sends it, which it can do only once."""
        return discord.File(io.BytesIO(self.data), self.name)


@dataclass(frozen=True)
class Reply:
    """A card that is ready to go, and any that follows it.

    One that `replaces` goes in place of the message that was pressed. A `shared` one is for others
    to see and press.
    """

    card: Card
    controls: Sequence[Control] = ()
    _: KW_ONLY
    private: bool = False
    attachment: Attachment | None = None
    replaces: bool = False
    shared: bool = False
    then: "Reply | None" = None


class Replies:
    """The ways to answer an interaction, whatever has been sent so far."""

    words: Words

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        # Set while a "thinking" placeholder stands: whether only the caller sees it.
        self._placeholder_private: bool | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._arrived_at = asyncio.get_running_loop().time()

    @property
    def data(self) -> dict[str, Any]:
        """What Discord sent with a press: its `custom_id`, and any `values` or form boxes."""
        return dict(self.interaction.data or {})

    @property
    def _permissions(self) -> discord.Permissions:
        """No permissions at all means that Discord has not said, as in a DM."""
        granted = self.interaction.app_permissions
        return granted if granted.value else discord.Permissions.all()

    @property
    def may_attach(self) -> bool:
        """Whether the bot may send files here."""
        return self._permissions.attach_files

    @property
    def server_has_bot(self) -> bool:
        """False where the caller has only installed it for themselves."""
        interaction = self.interaction
        return interaction.is_guild_integration() or not interaction.is_user_integration()

    @property
    def every_reply_is_private(self) -> bool:
        """Discord hides the replies of a user's own app where the server does not allow those."""
        return not self.server_has_bot and not self.interaction.permissions.use_external_apps

    @property
    def may_embed(self) -> bool:
        """Whether the bot may send embeds here."""
        return self._permissions.embed_links

    @property
    def channel_link(self) -> str:
        """The address of this channel."""
        place = f"{self.interaction.guild_id or '@me'}/{self.interaction.channel_id}"
        return f"https://discord.com/channels/{place}"

    @property
    def enclosed(self) -> dict[str, Any]:
        """What the message that was pressed carries for its buttons."""
        return enclosed_in(first_embed(self.interaction.message).url)

    def _message(
        self, card: Card, controls: Sequence[Control]
    ) -> tuple[dict[str, Any], Sequence[Control]]:
        if not self.may_embed:
            return as_text(card), controls
        return as_embed(card, controls, self.channel_link, self.words("button-details"))

    async def defer(self, *, private: bool) -> None:
        """Buy time. A press on a message shows nothing meanwhile, and may go on to update it."""
        response = self.interaction.response
        if response.is_done():
            return
        if self.interaction.message is not None:
            await response.defer()
        else:
            await response.defer(ephemeral=private, thinking=True)
            self._placeholder_private = private

    @property
    def _seconds_to_spare(self) -> float:
        """Until a reply must be deferred. An interaction may have been old when it arrived."""
        age = (discord.utils.utcnow() - self.interaction.created_at).total_seconds()
        waited = asyncio.get_running_loop().time() - self._arrived_at
        return PATIENCE_SECONDS - (max(age, waited) if age < _WRONG_CLOCK_SECONDS else waited)

    def _defer_soon(self) -> asyncio.Task[None]:
        """Privately, as nobody knows yet what the reply will say."""
        self._deferring = self._deferring or asyncio.create_task(self.defer(private=True))
        return self._deferring

    async def require_answerable(self) -> None:
        """Where time has run short, go on only once Discord has taken a deferral."""
        if self._deferring or (
            not self.interaction.response.is_done() and self._seconds_to_spare <= 0
        ):
            try:
                await asyncio.wait_for(asyncio.shield(self._defer_soon()), PATIENCE_SECONDS)
            except (OSError, aiohttp.ClientError):
                raise InputError("unacknowledged") from None

    @asynccontextmanager
    async def patiently(self) -> AsyncIterator[None]:
        """Defer if the work inside is slow. Autocomplete cannot be deferred."""
        if self.interaction.type == discord.InteractionType.autocomplete:
            yield
            return
        loop = asyncio.get_running_loop()
        timer: asyncio.Handle

        def set_timer() -> None:
            nonlocal timer
            timer = loop.call_later(self._seconds_to_spare, self._defer_soon)

        # Short work is over before the loop turns, and is spared the timer.
        timer = loop.call_soon(set_timer)
        try:
            yield
        finally:
            timer.cancel()
            if self._deferring:
                await self._deferring

    async def deliver(self, *, private: bool, **message: Any) -> None:
        """Send a message, as the first response or after it."""
        interaction = self.interaction
        placeholder = self._placeholder_private
        if not interaction.response.is_done():
            await interaction.response.send_message(ephemeral=private, **message)
        elif placeholder is None:
            await interaction.followup.send(ephemeral=private, **message)
        elif placeholder == private:
            await self._fill_placeholder(message, private=private)
        else:  # a placeholder keeps its visibility, so it is used up and a new message sent
            await self._quietly(interaction.edit_original_response(content="…"))
            await interaction.followup.send(ephemeral=private, **message)
            await self._quietly(interaction.delete_original_response())
        self._placeholder_private = None

    async def _fill_placeholder(self, message: dict[str, Any], *, private: bool) -> None:
        parts = {name: part for name, part in message.items() if name != "file"}
        files = [message["file"]] if "file" in message else []
        try:
            await self.interaction.edit_original_response(attachments=files, **parts)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            for file in files:
                file.reset()
            await self.interaction.followup.send(ephemeral=private, **message)

    @staticmethod
    async def _quietly(request: Awaitable[object]) -> None:
        with suppress(discord.NotFound):  # somebody has deleted it already
            await request

    async def send(
        self,
        card: Card,
        *controls: Control,
        private: bool = False,
        attachment: Attachment | None = None,
    ) -> None:
        """Send a card as a new message."""
        message, all_controls = self._message(card, controls)
        if all_controls:
            message["view"] = view_of(*all_controls)
        if attachment:
            if not self.may_attach:
                raise InputError("cannot-attach")
            message["file"] = attachment.file()
        await self.deliver(private=private, **message)

    async def update(
        self, card: Card, *controls: Control, attachment: Attachment | None = None
    ) -> None:
        """Replace the message that was pressed, or send a new one if that is gone."""
        interaction = self.interaction
        content, all_controls = self._message(card, controls)
        message = {"content": None, "embed": None, "view": view_of(*all_controls), **content}
        if attachment:
            message["attachments"] = [attachment.file()]
        elif first_embed(interaction.message).image and not card.image:
            message["attachments"] = []  # or the old picture would stay, under the new card
        try:
            if interaction.response.is_done():
                await interaction.edit_original_response(**message)
            else:
                await interaction.response.edit_message(**message)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            await self.send(card, *controls, private=self.pressed_privately, attachment=attachment)

    @property
    def pressed_privately(self) -> bool:
        """Whether the message that was pressed is one that only the caller sees."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def open_form(self, form: discord.ui.Modal) -> None:
        if self.interaction.response.is_done():  # a form can only be the first response
            raise InputError("too-slow")
        await self.interaction.response.send_modal(form)
