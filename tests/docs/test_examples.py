"""A page's example commands are pasted in order at the demo's table."""

import re
from random import Random

import pytest

from bot.host.demo import demo_table
from bot.host.pasted_commands import read_command_line
from bot.interaction.manifest import manifest
from tests.docs.pages import page
from tests.support.table import Reply

IN_A_TABLE = r"(?m)`(/[^`]+)`(?=.*\|$)"
WITH_OPTIONS = r"`(/[^`]+:[^`]+)`"
IN_A_BLOCK = r"(?m)^/.+"


@pytest.mark.parametrize(
    ("name", "language", "pattern"),
    [
        ("../README.md", "en", WITH_OPTIONS),
        ("homebrew.md", "en", IN_A_BLOCK),
        ("quickstart.ja.md", "ja", IN_A_TABLE),
        ("quickstart.zh-CN.md", "zh-CN", IN_A_TABLE),
    ],
)
async def test_every_example_is_taken_whole(name, language, pattern):
    lines = re.findall(pattern, page(name))
    assert lines
    async with demo_table(language) as (env, channel, (gm, *_)):
        env.bot.services.rng = Random(1)
        commands = manifest(env.bot.tree, user_install=False)
        for line in lines:
            command, options = read_command_line(line, commands, language)
            reply = Reply((await gm.slash(channel, command, **options)).response)
            assert not reply.refused, f"{line}: {reply}"
            assert "⚠" not in reply.shown, f"{line}: {reply}"
