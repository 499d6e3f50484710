"""A command at a terminal, where a user reads and types."""

import asyncio
import os
import re
import signal
from contextlib import asynccontextmanager, suppress

from tests.support.process import until

_WAIT_SECONDS = 600  # it may be downloading
_STOP_SECONDS = 60


class Terminal:
    def __init__(self, descriptor, process):
        self._descriptor = descriptor
        self._process = process
        self._output = b""

    @property
    def shown(self):
        with suppress(OSError):  # there is no more for now, or the command has ended
            while more := os.read(self._descriptor, 4096):
                self._output += more
        return self._output.decode(errors="replace")

    async def shows(self, pattern):
        def is_shown():
            return re.search(pattern, self.shown)

        await until(
            lambda: is_shown() or self._process.returncode is not None, seconds=_WAIT_SECONDS
        )
        assert is_shown(), self.shown

    def type(self, line):
        os.write(self._descriptor, f"{line}\n".encode())

    async def interrupt(self):
        """As Ctrl+C does. Gives the exit code."""
        os.killpg(self._process.pid, signal.SIGINT)
        return await asyncio.wait_for(self._process.wait(), _STOP_SECONDS)


def _heed_interrupts():
    """Tests that run as a background job ignore them, and a child would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@asynccontextmanager
async def terminal(command, folder, environment=None):
    ours, theirs = os.openpty()
    os.set_blocking(ours, False)
    process = await asyncio.create_subprocess_exec(
        *command,
        cwd=folder,
        env=environment,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,
        preexec_fn=_heed_interrupts,
    )
    os.close(theirs)
    try:
        yield Terminal(ours, process)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
        os.close(ours)
