"""The bot's commands, buttons and settings as lines of text. `interface.txt` has those released."""

import argparse
import ast
import re
from pathlib import Path

from bot.app import Trailhand
from bot.host.cli import _parser
from bot.host.config import Config
from bot.interaction.manifest import manifest
from bot.interaction.reply_buttons import repeated_parameters
from bot.interaction.services import Services
from tests.docs.reference import leaves

PIN = Path(__file__).with_name("interface.txt")

_NEEDS = re.compile(r"(.+) needs (\[.*\])")
_ACCEPTS = re.compile(r"(.+) accepts (-?\d+) to (-?\d+)")


def command_lines(commands):
    for path in leaves(commands):
        name = "/" + " ".join(node["name"] for node in path)
        options = path[-1]["options"]
        yield f"{name} needs {[option['name'] for option in options if option['required']]}"
        for option in options:
            subject = f"{name} {option['name']}"
            yield f"{subject} is of type {option['type']}"
            yield from (f"{subject}:{choice['value']}" for choice in option.get("choices", ()))
            if "max_value" in option:
                yield f"{subject} accepts {option['min_value']} to {option['max_value']}"


def button_lines(bot):
    yield from (f"button {action}" for action in bot.presses.actions)
    # A posted *Roll again* holds its command's values by position.
    for command in bot.tree.walk_commands():
        if hasattr(command, "parameters"):
            for place, option in enumerate(repeated_parameters(command)):
                yield f"/{command.qualified_name} repeats {option.display_name} at {place}"


def command_line_lines(parser, name="trailhand"):
    yield name
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, subcommand in action.choices.items():
                yield from command_line_lines(subcommand, f"{name} {word}")
            continue
        for flag in action.option_strings or [action.dest.upper()]:
            yield f"{name} {flag}"
            yield from (f"{name} {flag} {choice}" for choice in action.choices or ())
    yield f"{name} needs {[action.dest for action in parser._actions if action.required]}"


def environment_lines():
    return [f"${name.upper()}" for name in Config.model_fields]


async def bot_lines():
    bot = Trailhand(Services(database=None))
    await bot.add_cogs()
    return [
        *command_lines(manifest(bot.tree, user_install=True)),
        *button_lines(bot),
        *command_line_lines(_parser()),
        *environment_lines(),
    ]


def broken(released, current):
    """The released lines that no longer hold. Needing less or accepting more breaks nothing."""
    needs = {m[1]: set(ast.literal_eval(m[2])) for m in map(_NEEDS.fullmatch, current) if m}
    ranges = {m[1]: (int(m[2]), int(m[3])) for m in map(_ACCEPTS.fullmatch, current) if m}
    offered = set(current)

    def holds(line):
        if (found := _NEEDS.fullmatch(line)) and found[1] in needs:
            return needs[found[1]] <= set(ast.literal_eval(found[2]))
        if (found := _ACCEPTS.fullmatch(line)) and found[1] in ranges:
            low, high = ranges[found[1]]
            return low <= int(found[2]) and int(found[3]) <= high
        return line in offered

    return [line for line in released if not holds(line)]
