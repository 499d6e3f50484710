"""The real bot, started quickly by forking a process that has only imported its code."""

import multiprocessing
import os
import runpy
import sys
from contextlib import chdir

import pytest

from tests.support.process import LAUNCHER, WORKING_TREE, BotProcess, until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "alembic.command",
        "bot.host.cli",
        "bot.host.commands",
        "bot.host.serve",
        "bot.database.postgres",
        __name__,
    ]
)


def _run(arguments, environment, folder, output):
    os.setsid()
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), stream.fileno())
        stream.reconfigure(encoding="utf-8", line_buffering=True)
    sys.argv[1:] = map(str, arguments)
    runpy.run_path(str(LAUNCHER), run_name="__main__")


class _Fork(_FORKS.Process):
    """With what `BotProcess` asks of an asyncio process."""

    @property
    def returncode(self):
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        await until(lambda: self.exitcode is not None)
        return self.exitcode


class ForkedBot(BotProcess):
    """It always runs the working tree, in this Python."""

    async def _spawn(self, arguments, output):
        process = _Fork(target=_run, args=(arguments, self.environment, self.folder, output))
        with chdir(WORKING_TREE):  # where the first start finds the code to import
            process.start()
        return process


@pytest.fixture
async def bot(discord, tmp_path, database, database_url):
    """Running on the test's `database`. The test fails if it logs an error."""
    async with ForkedBot(discord, tmp_path, DATABASE_URL=database_url) as process:
        yield process
    assert not process.errors, process.log
