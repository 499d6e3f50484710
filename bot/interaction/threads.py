"""Where commands work, so that the event loop is left to talk to Discord."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.database.session import Caller

T = TypeVar("T")

# Python shares the processor among busy threads, so a short job never waits for a long one to end.
_THREADS = ThreadPoolExecutor(8, "work")
# With two, a server's long job does not hold up its own autocomplete either.
_THREADS_PER_SERVER = 2


class Threads:
    """Servers take turns at the threads, so that no flood in one can fill them."""

    def __init__(self) -> None:
        self._shares: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, caller: Caller, job: Callable[[], T]) -> T:
        """Outside a server, the caller counts as one."""
        place = caller.guild_id or caller.user_id
        share = self._shares.setdefault(place, asyncio.Semaphore(_THREADS_PER_SERVER))
        await share.acquire()
        running = asyncio.wrap_future(_THREADS.submit(job))
        # A thread cannot be stopped, so it counts until it ends, even if nobody waits for it.
        running.add_done_callback(lambda _: share.release())
        return await asyncio.shield(running)
