"""The real bot in simcord's in-memory Discord, with people around it. Only this file knows simcord.

    reply = await table.gm.run("load strength:10 weight:70 armor:full plate")
    assert reply.answer == "**Heavy load** · speed 20 ft"
    await table.ann.press(reply, "post")
    await table.ann.refusal("party show", "no-party")

An interaction that goes unanswered, or an error in the log, fails the test.
"""

import logging
import re
from dataclasses import dataclass
from functools import cache
from itertools import count

import discord
import pytest
import simcord
from discord import AppCommandOptionType

from bot import locales
from bot.app import Trailhand
from bot.interaction.allowance import Allowances
from bot.interaction.services import Services
from bot.interaction.turns import Turns
from bot.interaction.worker import _LONG_SECONDS, _SHORT_SECONDS, Worker
from bot.locales.words import words_in
from bot.ui.enclosure import enclosed_in, ticket_in
from tests.support.scripted import ScriptedDice

_CONVERTERS = {
    AppCommandOptionType.integer: int,
    AppCommandOptionType.boolean: {"true": True, "false": False}.__getitem__,
}


@cache
def _variables():
    files = (locales.FOLDER / locales.ENGLISH).glob("*.ftl")
    return {name for file in files for name in re.findall(r"\$(\w+)", file.read_text("utf-8"))}


@cache
def _pattern_of(key):
    """Matches a message in any language, whatever its variables hold."""
    blanks = dict.fromkeys(_variables(), "BLANK")
    wordings = (words_in(language)(key, **blanks) for language in locales.LANGUAGES)
    return re.compile("|".join(map(re.escape, wordings)).replace("BLANK", ".*"))


class Reply:
    """A message from the bot, as it stood when it arrived. `followups` are those after it.

    `shown` is what is in view, and `text` and `fields` hold what is behind *Details* too,
    unless that is so long as to be stored.
    """

    def __init__(self, message, followups=()):
        self.message, self.followups = message, [Reply(other) for other in followups]
        self.id, self.private, self.files = message.id, message.ephemeral, message.attachments
        self.embed = message.embeds[0] if message.embeds else None
        self.title = self.embed.title if self.embed else ""
        body = self.embed.description if self.embed else message.content
        self.answer = body.split("\n")[0]
        fields = [(field.name, field.value) for field in self.embed.fields] if self.embed else []
        footer = self.embed.footer.text if self.embed else None
        self.shown = "\n".join([self.title, body, *map("\n".join, fields), footer or ""]).strip()
        link = self.embed.url if self.embed else None
        enclosed = enclosed_in(link)["details"] if link and not ticket_in(link) else []
        details = [(name, "\n".join(lines)) for name, lines in enclosed]
        self.fields = dict(fields + details)
        self.text = "\n".join([self.shown, *map("\n".join, details)])
        self.controls = [one for row in message.components for one in row["components"]]

    @property
    def labels(self):
        """Of the buttons that can be pressed, but for *Details*."""
        buttons = (one for one in self.controls if "label" in one and one["custom_id"] != "details")
        return [one["label"] for one in buttons if not one.get("disabled")]

    @property
    def refused(self):
        """Whether this is any private error, even a crash. To expect one, use `refused_for`."""
        titles = map(_pattern_of, ("error-title", "error-option-title"))
        return self.private and any(title.fullmatch(self.title) for title in titles)

    def refused_for(self, cause):
        """Whether this is the refusal that the message `error-<cause>` words."""
        return self.refused and _pattern_of(f"error-{cause}").fullmatch(self.answer) is not None

    def has(self, action):
        return any(one["custom_id"].startswith(f"{action}:") for one in self.controls)

    def control(self, name):
        """The id of the control with this label, or else the first whose id has this part."""
        found = [one for one in self.controls if one.get("label") == name] or [
            one for one in self.controls if name in one["custom_id"].split(":")
        ]
        assert found, f"no {name} among {self.controls}"
        return found[0]["custom_id"]

    def __repr__(self):
        return f"<Reply {self.text!r}>"


@dataclass
class Form:
    """A modal. `values` is what its boxes hold, by name."""

    shown: object
    title: str
    values: dict


def _outcome(result):
    assert result.acknowledged, "the interaction was not answered"
    if modal := result.modal:
        boxes = [label["component"] for label in modal["components"]]
        return Form(result, modal["title"], {b["custom_id"]: b.get("value", "") for b in boxes})
    messages = {one.id: one for one in [result.response, *result.followups] if one}
    first, *rest = messages.values()
    return Reply(first, rest)


class Person:
    """Someone in one channel or, with no channel, in a DM with the bot."""

    def __init__(self, table, actor, channel=None):
        self.table, self.actor, self.channel = table, actor, channel
        self._place = [channel] if channel else []

    def at(self, channel):
        return Person(self.table, self.actor, channel)

    async def attempt(self, line, **options):
        """Type a command as the docs write it. Keywords are for files, users and awkward text."""
        name, *typed = re.split(r" ([a-z-]+):", line)
        command = self.table.commands[name]
        kinds = {parameter.display_name: parameter.type for parameter in command.parameters}
        for option, value in zip(typed[::2], typed[1::2], strict=True):
            options[option] = _CONVERTERS.get(kinds[option], str)(value)
        return _outcome(await self.actor.slash(*self._place, name, **options))

    async def run(self, line, **options):
        """Like `attempt`, for a command that must be accepted. A party's founder admits anyone."""
        reply = await self.attempt(line, **options)
        if line.startswith("party create"):
            self.table.founders[self.channel.id] = self
        if line.startswith("party add") and reply.has("admit"):
            founder = self.table.founders.get(self.channel.id, self.table.gm)
            reply = await founder.at(self.channel).press(reply, "admit")
        assert isinstance(reply, Form) or not reply.refused, f"{line}: {reply}"
        return reply

    async def refusal(self, line, cause, /, **options):
        """Like `attempt`, for a command that must be refused in private, for that cause."""
        reply = await self.attempt(line, **options)
        assert reply.refused_for(cause), f"{line}: expected {cause}, got {reply}"
        return reply

    async def complete(self, command, option, typed="", **filled):
        """The values that autocomplete offers."""
        choices = await self.actor.autocomplete(*self._place, command, option, typed, **filled)
        assert len(choices) <= 25
        assert all(0 < len(choice[part]) <= 100 for choice in choices for part in ("name", "value"))
        return [choice["value"] for choice in choices]

    async def press(self, reply, control):
        return _outcome(await self.actor.click(reply.message, custom_id=reply.control(control)))

    async def press_id(self, reply, custom_id):
        """Press a button that the message has since lost, as a slow client still may."""
        message = self.table.env.backend.get_message(self.channel.id, reply.id)
        message.components[0]["components"][0]["custom_id"] = custom_id
        return _outcome(await self.actor.click(reply.message, custom_id=custom_id))

    async def pick(self, reply, control, value):
        picked = await self.actor.select(reply.message, [value], custom_id=reply.control(control))
        return _outcome(picked)

    async def submit(self, form, **values):
        return _outcome(await self.actor.submit_modal(form.shown, form.values | values))


@cache
def _first_worker():
    return Worker()


class _LastingWorker(Worker):
    """Its processes serve every table, since starting one takes longer than most tests."""

    def __init__(self):
        super().__init__()
        self._processes[:] = _first_worker()._processes
        self.turns = Turns(self._processes, short=_SHORT_SECONDS, long=_LONG_SECONDS)

    def close(self):
        pass


class Table:
    """A server with one channel. `gm` has no rights until founding a party; `manager` has Manage
    Server; `stranger` is in another server. `payload` is laid over each interaction that is sent.
    """

    def __init__(self, database):
        self.database, self.dice = database, ScriptedDice()
        self.payload = {}
        self.founders = {}
        self.bot = self._new_bot()

    def _new_bot(self):
        allowances = Allowances(clock=count(step=60).__next__)  # a leisurely table is never slowed
        services = Services(
            self.database, rng=self.dice, allowances=allowances, worker=_LastingWorker()
        )
        return Trailhand(services)

    def seat(self, env):
        self.env, self.guild = env, env.create_guild("Table")
        self.channel = self.guild.create_text_channel("play")
        self.gm, self.ann, self.bob = map(self.join, ("GM", "Ann", "Bob"))
        managers = self.guild.create_role(
            "staff", permissions=discord.Permissions(manage_guild=True)
        )
        self.manager = self.join("Manager", roles=[managers])
        self.other_guild = env.create_guild("Elsewhere")
        self.other_channel = self.other_guild.create_text_channel("play")
        stranger = self.other_guild.add_member(env.create_user("Stranger"))
        self.stranger = Person(self, stranger, self.other_channel)

    def join(self, name, **options):
        member = self.guild.add_member(self.env.create_user(name), **options)
        return Person(self, member, self.channel)

    def elsewhere(self, person):
        """The same user in the other server."""
        return Person(self, self.other_guild.add_member(person.actor.user), self.other_channel)

    def in_dm(self, person):
        return Person(self, person.actor.user)

    def speak(self, locale):
        """Set everyone's Discord language."""
        self.payload["locale"] = "en-US" if locale == "en" else locale

    @property
    def commands(self):
        walked = self.bot.tree.walk_commands()
        return {one.qualified_name: one for one in walked if hasattr(one, "parameters")}

    async def add_cog(self, cog):
        await self.bot.add_cog(cog)
        self.bot.presses.add_handlers_of(cog)
        await self.bot.tree.sync()

    async def restart(self):
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)


@pytest.fixture
async def table(database, monkeypatch, caplog):
    table, original = Table(database), simcord.interactions.base_payload

    def base_payload(*args, **kwargs):
        record, payload = original(*args, **kwargs)
        return record, payload | table.payload

    monkeypatch.setattr(simcord.interactions, "base_payload", base_payload)
    # Not `simcord.run`, which cannot be left from another task, as a fixture's teardown is.
    env = simcord.Env(table.bot, settle_timeout=60)
    await env.start()
    table.seat(env)
    yield table
    await env.shutdown()
    errors = [one for one in caplog.get_records("call") if one.levelno >= logging.ERROR]
    assert not errors, [logging.Formatter().format(one) for one in errors]


@pytest.fixture(params=locales.LANGUAGES)
def words(request, table):
    """Runs the test once in each language."""
    table.speak(request.param)
    return words_in(request.param)
