"""One closer at a time. This only saves work: two closers at once would still write the same results."""

import secrets
from collections.abc import Callable
from datetime import datetime

from shared.store.closings import LEASE_TERM, Closing, Closings


class StoppedError(Exception):
    """Another closer has the round, or this one is out of time. Closing will go on from where it is."""


class Lease:
    def __init__(
        self, closings: Closings, round_id: str, clock: Callable[[], datetime], stop_by: datetime
    ) -> None:
        self._closings = closings
        self._round_id = round_id
        self._clock = clock
        self._stop_by = stop_by
        self._holder = secrets.token_hex(8)
        self._renew_at = clock()

    def take(self) -> Closing:
        now = self._clock()
        closing = self._closings.lease(self._round_id, self._holder, now, now + LEASE_TERM)
        if closing is None:
            raise StoppedError
        self._renew_at = now + LEASE_TERM / 2
        return closing

    def keep(self) -> None:
        """Call this between short pieces of work."""
        now = self._clock()
        if now >= self._stop_by:
            self.release()
            raise StoppedError
        if now >= self._renew_at:
            self.take()

    def release(self) -> None:
        now = self._clock()
        self._closings.lease(self._round_id, self._holder, now, now)
