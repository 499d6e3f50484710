"""A whole command line, in any language, as Discord's own client takes it when it is pasted."""

import re
from collections.abc import Sequence
from typing import Any

from discord import AppCommandOptionType

from bot import locales
from bot.inputs.names import fold
from bot.interaction.manifest import Payload
from rules import InputError

_LABEL = re.compile(r"\s+([^\s:：]+)[:：]\s*")
_BOOLEANS = {"true": True, "false": False}


def _called(name: str, nodes: Sequence[Payload], language: str) -> Payload | None:
    """`language` is tried first, since 旅程 is one command in Japanese and another in Chinese."""
    for code in (language, *locales.LANGUAGES):
        for node in nodes:
            known = (node["name_localizations"].get(code, node["name"]), str(node.get("value", "")))
            if fold(name) in map(fold, known):
                return node
    return None


def _value(option: Payload, text: str, language: str) -> object:
    if choice := _called(text, option.get("choices", ()), language):
        return choice["value"]
    kind = AppCommandOptionType(option["type"])
    if kind == AppCommandOptionType.boolean:
        return _BOOLEANS.get(fold(text), text)
    if kind == AppCommandOptionType.integer and re.fullmatch(r"-?\d{1,16}", text):
        return int(text)
    return text


def read_command_line(
    line: str, commands: Sequence[Payload], language: str
) -> tuple[str, dict[str, Any]]:
    """The command's English name, and its options. `commands` is the manifest."""
    head, *labelled = _LABEL.split(line.strip().removeprefix("/"))
    path = []
    within = commands
    for word in head.split():
        if (node := _called(word, within, language)) is None:
            raise InputError("unknown-name", text=word)
        path.append(node["name"])
        within = node["options"]
    typed: list[tuple[Payload, str]] = []
    for label, text in zip(labelled[::2], labelled[1::2], strict=True):
        if option := _called(label, within, language):
            typed.append((option, text))
        elif typed:  # the colon belongs to the value before
            option, start = typed.pop()
            typed.append((option, f"{start} {label}: {text}"))
        else:
            raise InputError("unknown-name", text=label)
    return " ".join(path), {
        option["name"]: _value(option, text, language) for option, text in typed
    }
