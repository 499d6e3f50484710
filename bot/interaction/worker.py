"""A second process for heavy work, so that drawing and parsing hold up no other command."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.interaction import worker_limits
from rules import InputError

log = logging.getLogger(__name__)

T = TypeVar("T")

# An idle worker exits, which gives a small machine its memory back.
_IDLE_SECONDS = 300
# For a worker that is stuck without using the processor, and for systems that cannot limit that.
_WAIT_SECONDS = 30
_FILES_IN_MEMORY = 2
# loky keeps a process for each thread that asks for one, so only this thread asks.
_STARTER = ThreadPoolExecutor(1, "worker-starter")


class Worker:
    """Runs one job at a time, so a job that breaks the process fails alone."""

    def __init__(self) -> None:
        self._executor: Any = None
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._files = asyncio.Semaphore(_FILES_IN_MEMORY)
        self._busy = asyncio.Lock()

    async def run(self, user_id: int, job: Callable[[], T]) -> T:
        """A user has one job in the queue at a time, so that nobody waits behind a flood."""
        async with self._turns.setdefault(user_id, asyncio.Lock()):
            return await self._run_alone(job)

    async def run_on_file(
        self, user_id: int, download: Callable[[], Awaitable[bytes]], job: Callable[[bytes], T]
    ) -> T:
        """Like `run`. The file is fetched only when its turn is near, to keep the bot small."""
        async with self._turns.setdefault(user_id, asyncio.Lock()), self._files:
            return await self._run_alone(partial(job, await download()))

    async def _run_alone(self, job: Callable[[], T]) -> T:
        async with self._busy:
            try:
                await self._start()
            except BrokenExecutor:  # it was killed while idle
                await self._start()
            try:
                async with asyncio.timeout(_WAIT_SECONDS):
                    limited = self._executor.submit(worker_limits.within_limits, job)
                    result: T = await asyncio.wrap_future(limited)
                    return result
            except (BrokenExecutor, MemoryError, TimeoutError) as error:
                log.warning("a job was stopped (%s)", type(error).__name__)
                await asyncio.wrap_future(_STARTER.submit(self.close))
                raise InputError(
                    "too-much-work",
                    seconds=worker_limits.PROCESSOR_SECONDS,
                    memory=worker_limits.MEMORY_MIB,
                ) from None

    async def _start(self) -> None:
        """See that a worker is there and answers. Starting one is slow, so a thread does it."""

        def ping() -> None:
            import loky  # most starts never need it

            self._executor = loky.get_reusable_executor(
                max_workers=1,
                timeout=_IDLE_SECONDS,
                initializer=worker_limits.set_up,
                initargs=(os.getpid(),),
            )
            self._executor.submit(os.getpid).result()

        await asyncio.wrap_future(_STARTER.submit(ping))

    def close(self) -> None:
        """Kill the process. The next job starts another."""
        if self._executor is not None:
            self._executor.shutdown(kill_workers=True)
