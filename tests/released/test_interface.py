"""All that `interface.txt` lists has been released, so it may be added to but never taken away."""

import inspect
from enum import Enum
from pathlib import Path

import rules
from tests.docs.reference import leaves, synced_commands


def command_lines(commands):
    for path in leaves(commands):
        name = "/" + " ".join(node["name"] for node in path)
        options = path[-1]["options"]
        yield f"{name} needs {[option['name'] for option in options if option['required']]}"
        for option in options:
            yield f"{name} {option['name']} is of type {option['type']}"
            yield from (f"{name} {option['name']}:{c['value']}" for c in option.get("choices", ()))


def rules_lines():
    for name in rules.__all__:
        thing = getattr(rules, name)
        if isinstance(thing, type) and issubclass(thing, Enum):
            yield from (f"{name}.{member.name} = {member.value}" for member in thing)
            continue
        yield name
        for place, one in enumerate(inspect.signature(thing).parameters.values()):
            if one.kind is one.POSITIONAL_OR_KEYWORD:
                yield f"{name} takes {one.name} at {place}"
            elif one.kind is one.KEYWORD_ONLY:
                yield f"{name} takes {one.name}"


async def test_nothing_released_has_gone():
    released = Path(__file__).with_name("interface.txt").read_text(encoding="utf-8").splitlines()
    assert set(released) - {*command_lines(await synced_commands()), *rules_lines()} == set()
