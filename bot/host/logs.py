"""One line an event, with no token, password or stored value in it."""

import logging
import re
import sys
import time
import traceback
from collections.abc import Iterator
from pathlib import Path

import aiohttp
import discord

# An interaction's token lets anyone answer in the bot's name for 15 minutes.
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"?]+")
_CREDENTIALS_IN_URL = re.compile(r"(?<=://)[^/\s]+(?=@)")
_HIDDEN = "[hidden]"
_FRAMES = 12

_OUTSIDE_FAULTS = (OSError, aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed)
# These name code. Any other error may quote the value it failed on, such as a lifespan.
_QUOTABLE = (*_OUTSIDE_FAULTS, AttributeError, ImportError, NameError, TypeError)

# Logging belongs to the whole process, and so does what it must not print.
_secrets: list[str] = []


def hide(*secrets: str) -> None:
    """Keep these out of all that is printed from now on."""
    _secrets.extend(secrets)


def redact(text: str) -> str:
    """The text without any secret."""
    for secret in _secrets:
        text = text.replace(secret, _HIDDEN)
    text = _CREDENTIALS_IN_URL.sub(_HIDDEN, text)
    return _INTERACTION_TOKEN.sub(rf"\1{_HIDDEN}", text)


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = []
    while error is not None and error not in seen:
        yield error
        seen.append(error)
        error = error.__cause__


def _describe(error: BaseException) -> str:
    """What it was and, if the fault may be ours, where: the innermost call first."""
    text = type(error).__name__
    if isinstance(error, _QUOTABLE) and str(error):
        text += f": {error}"
    if isinstance(error, _OUTSIDE_FAULTS):
        return text
    places = [
        f"{'/'.join(Path(frame.f_code.co_filename).parts[-2:])}:{line} {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return f"{text} at {' < '.join(reversed(places[-_FRAMES:]))}" if places else text


class OneLine(logging.Formatter):
    """Formats a record and its causes as one redacted line."""

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.name == "asyncio":  # its further lines quote a task's arguments and result
            message = message.partition("\n")[0]
        if record.exc_info:
            message += ": " + "; from ".join(map(_describe, _with_causes(record.exc_info[1])))
        moment = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        message = " ".join(redact(message).split())
        return f"{moment} {record.levelname} {record.name}: {message}"


def _warn_of_late_suggestions(record: logging.LogRecord) -> bool:
    """Discord drops an autocomplete as the user types on, which discord.py logs as an error."""
    if record.exc_info and isinstance(record.exc_info[1], _OUTSIDE_FAULTS):
        record.levelno = logging.WARNING
        record.levelname = "WARNING"
    return True


def start_logging(level: str) -> None:
    """Send the log to standard error."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(OneLine())
    # Below WARNING the libraries print whole payloads and SQL parameters, so `level` is ours alone.
    libraries = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=libraries, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.app_commands.tree").addFilter(_warn_of_late_suggestions)
    logging.captureWarnings(True)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
