"""Plays a recording's steps on its database, through commands and buttons alone.

A recording has the `rows` of a database, and `scenes`, each a list of steps in a server of its own.
A step is taken `by` someone, and is one of:

    command   typed as the docs write it. `file:` names a file that an earlier step was sent
    posted    the id of a button, menu or form that the release posted, on its `message`
    press     the label of a button under the last reply

The `lines` and `files` of a step are what the release answered.
"""

import io
import json
import re
from contextlib import asynccontextmanager
from zipfile import ZipFile

from tests.loopback.generated import BOOLEAN, FILE, INTEGER, leaves
from tests.support.databases import fill
from tests.support.process import BotProcess, until
from tests.support.stand_in import Reply, Upload, payloads

_BUTTON, _MENU = 2, 3


def person(discord, server, name):
    """The GM has Manage Server. `gm 2` is in channel 2, and `guest` in a server with no data."""
    name, _, channel = name.partition(" ")
    return discord.user(
        f"{name.title()} {server}",
        server=server + 1000 if name == "guest" else server,
        channel=int(channel or 0),
        manages=name in {"gm", "guest"},
    )


def type_command(user, line, files):
    name, *typed = re.split(r" ([a-z-]+):", line)
    kinds = {option["name"]: option["type"] for option in dict(leaves(user.discord.commands))[name]}
    readers = {INTEGER: int, BOOLEAN: json.loads, FILE: lambda file: _upload(file, files[file])}
    options = {
        option: readers.get(kinds[option], str)(text)
        for option, text in zip(typed[::2], typed[1::2], strict=True)
    }
    return user.command(name, **options)


def _upload(name, content):
    text = json.dumps(content) if name.endswith(".json") else "\n".join(content)
    return Upload(name, text.encode())


def _use_posted(user, step):
    message = Reply(payloads.message(user.channel_id) | step.get("message", {}))
    if "typed" in step:
        form = {"custom_id": step["posted"], "components": []}
        opened_from = message if "message" in step else None
        return user.submit(Reply(form=form, opened_from=opened_from), **step["typed"])
    values = step.get("values", ())
    control = {"custom_id": step["posted"], "type": _MENU if values else _BUTTON}
    return user.press(message, control, *values)


def _lines_of(reply):
    if reply.form:
        return [reply.form["title"], *(box["label"] for box in reply.form["components"])]
    return [line for line in reply.text.splitlines() if line]


def _files_of(sent):
    """JSON as its value and text as its lines, with archives opened and pictures left out."""
    files = {}
    for name, data in sent.items():
        if name.endswith(".zip"):
            with ZipFile(io.BytesIO(data)) as archive:
                files |= _files_of({member: archive.read(member) for member in archive.namelist()})
        elif name.endswith(".json"):
            files[name] = json.loads(data)
        elif not name.endswith(".png"):
            files[name] = [line for line in data.decode("utf-8-sig").splitlines() if line]
    return files


async def _details_of(user, reply):
    if any(control.get("label") == "Details" for control in reply.controls):
        return _lines_of(await user.press(reply, "Details"))
    return []


async def play(discord, server, steps):
    """Yields each step with its answer: the `lines` in view, the `details` and the `files`."""
    files = {}
    reply = None
    for step in steps:
        user = person(discord, server, step["by"])
        if "command" in step:
            reply = await type_command(user, step["command"], files)
        elif "posted" in step:
            reply = await _use_posted(user, step)
        else:
            reply = await user.press(reply, step["press"])
        answer = {
            "lines": _lines_of(reply),
            "details": await _details_of(user, reply),
            "files": _files_of(reply.files),
        }
        yield step, answer
        files |= step.get("files", {})


@asynccontextmanager
async def running(discord, folder, address, purpose):
    """The bot, started by one of the functions of `rigged`."""
    main = f"tests.released.rigged:{purpose}"
    async with BotProcess(discord, folder, DATABASE_URL=address, STAND_IN_MAIN=main) as bot:
        await until(lambda: discord.commands, "the commands to be synced")
        yield
    assert not bot.errors, bot.log


@asynccontextmanager
async def reopened(discord, folder, address, recording):
    """Today's bot, started on a recording's database."""
    await fill(address, recording["format"], recording["rows"])
    async with running(discord, folder, address, "to_replay"):
        yield
