"""Where simcord's page differs from Discord in ways that a newcomer would trip on."""

from functools import partial
from typing import Any

import discord
import simcord
from simcord.preview import _markdown

from bot.app import Trailhand, Tree
from bot.cards.errors import explain
from bot.host.pasted_commands import read_command_line
from bot.interaction.manifest import manifest
from bot.locales.words import Words, plain
from rules import InputError


class Visitor(simcord.MemberActor):
    """A member whose pasted command lines run. The page would only post them as chat."""

    def __init__(
        self, env: simcord.Env, member: simcord.MemberActor, bot: Trailhand, words: Words
    ) -> None:
        super().__init__(env, member.guild, member.user)
        self._bot = bot
        self._words = words

    async def send(
        self, channel: simcord.ChannelHandle, content: str = "", **options: Any
    ) -> discord.Message:
        message = await super().send(channel, content, **options)
        if content.lstrip().startswith("/"):
            try:
                commands = manifest(self._bot.tree, user_install=False)
                name, typed = read_command_line(content, commands, self._words.language)
                await self.slash(channel, name, **typed)
            except InputError as error:
                await message.reply(explain(self._words, error))
            except simcord.SetupError as error:  # what Discord's client would not let be sent
                await message.reply(plain(str(error)))
        return message


def show_errors_once(bot: Trailhand) -> None:
    """simcord hooks the tree, and reports as a failure each error that the bot has answered."""
    bot.tree.on_error = partial(Tree.on_error, bot.tree)  # type: ignore[method-assign,arg-type]


def show_mentions_in_embeds() -> None:
    """Discord shows them as names. simcord, whose version is pinned, has no public switch."""
    for part in ("embed_description", "embed_field_value"):
        _markdown._FIELD_POLICIES[part]["mentions"] = True
