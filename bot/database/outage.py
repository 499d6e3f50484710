"""Failing fast while a server is down, so that the threads that would wait for it stay free."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

# Long enough for a server that is back to be found by the first read that wants it.
_PROBE_SECONDS = 1


class Outage:
    """Whether a server is known to be down. While it is, one `probe` at a time looks for it."""

    def __init__(self, probe: Callable[[], object]) -> None:
        self._probe = probe
        self._reason: str | None = None
        self._prober: threading.Thread | None = None
        self._awaited_until = 0.0
        self._lock = threading.Lock()

    def begin(self, reason: str) -> None:
        self._reason = reason

    def require_none(self) -> None:
        """Raise `ConnectionError` if the server was down and is not seen to be back."""
        if self._reason:
            self._running_prober().join(self._awaited_until - time.monotonic())
        if reason := self._reason:
            raise ConnectionError(reason)

    def _running_prober(self) -> threading.Thread:
        with self._lock:
            if not (self._prober and self._prober.is_alive()):
                self._awaited_until = time.monotonic() + _PROBE_SECONDS
                self._prober = threading.Thread(target=self._end_if_back, daemon=True)
                self._prober.start()
            return self._prober

    def _end_if_back(self) -> None:
        with suppress(SQLAlchemyError, OSError):
            self._probe()
            self._reason = None
