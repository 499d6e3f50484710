"""Slowing one user who floods the bot with changes or heavy work."""

import time
from collections.abc import Callable
from math import ceil
from threading import Lock

from rules.core.errors import InputError

BURST = 150
REFILL_PER_SECOND = 1
HEAVY_COST = 5
_SWEEP_AT = 10_000


class Throttle:
    """A token bucket for each user, kept as the moment at which it will be full again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._full_at: dict[int, float] = {}
        self._guard = Lock()  # work threads charge too

    def charge(self, user_id: int, cost: int = 1) -> None:
        """Take `cost` from a user's bucket, or refuse with the seconds to wait."""
        with self._guard:
            now = self._clock()
            full_at = max(self._full_at.get(user_id, now), now) + cost / REFILL_PER_SECOND
            wait = full_at - now - BURST / REFILL_PER_SECOND
            if wait > 0:
                raise InputError("slow-down", seconds=ceil(wait))
            if len(self._full_at) >= _SWEEP_AT:
                self._full_at = {user: at for user, at in self._full_at.items() if at > now}
            self._full_at[user_id] = full_at
