"""Where commands work, so that the event loop is left to talk to Discord."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.database.session import Caller

T = TypeVar("T")

# Python shares the processor among busy threads, so a short job never waits for a long one to end.
_THREADS = 8
# With two, a server's long job does not hold up its own autocomplete either.
_THREADS_PER_SERVER = 2
# Most jobs are done by then. The loop stands by, as sharing the processor would only slow both.
_STAND_BY_SECONDS = 0.005


class Threads:
    """Servers take turns at the threads, so that no flood in one can fill them."""

    def __init__(self) -> None:
        self._shares: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        # The thread that worked last is the quickest, and a pool would wake the longest idle.
        self._idle = asyncio.LifoQueue[ThreadPoolExecutor]()
        for _ in range(_THREADS):
            self._idle.put_nowait(ThreadPoolExecutor(1, "work"))

    async def _take_turn(self, share: asyncio.Semaphore) -> ThreadPoolExecutor:
        await share.acquire()
        try:
            return await self._idle.get()
        except asyncio.CancelledError:
            share.release()
            raise

    async def run(self, caller: Caller, job: Callable[[], T]) -> T:
        """Outside a server, the caller counts as one."""
        place = caller.guild_id or caller.user_id
        share = self._shares.setdefault(place, asyncio.Semaphore(_THREADS_PER_SERVER))
        thread = await self._take_turn(share)

        def end_turn(_job: object) -> None:
            self._idle.put_nowait(thread)
            share.release()

        running = thread.submit(job)
        with suppress(TimeoutError):
            running.exception(_STAND_BY_SECONDS)
        if running.done():
            end_turn(running)
            return running.result()
        # A thread cannot be stopped, so it counts until it ends, even if nobody waits for it.
        waiting = asyncio.wrap_future(running)
        waiting.add_done_callback(end_turn)
        return await asyncio.shield(waiting)
