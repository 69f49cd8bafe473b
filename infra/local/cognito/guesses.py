"""Wrong passwords and codes: first slowed, and then locked out for a while.

A count is for one name from one address, so whoever guesses locks out only themselves. A second, higher count
for the name stops somebody with many addresses, and spares those at which the name's owner has got in.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil

from cachetools import LRUCache

from infra.local import clock
from infra.local.cognito.errors import CognitoError, WrongGuessError
from infra.local.network import caller_at

_QUICK_TRIES = 3
_LONGEST_PAUSE = 4
_FIRST_LOCK, _LONGEST_LOCK = 15 * 60, 24 * 60 * 60
_FORGOTTEN_AFTER = 7 * 24 * 60 * 60
_TIMES_MORE_FOR_A_NAME = 3
_MOST_COUNTS = 50_000
_LONGEST_NAME = 128
_ANYWHERE = "anywhere"


@dataclass
class _Count:
    tries: int
    wrong: int = 0
    last_at: float = 0

    def locked_for(self, now: float) -> float:
        """Each time the tries run out, the lock is twice as long."""
        times_run_out, since = divmod(self.wrong, self.tries)
        if since or not times_run_out:
            return 0
        lock: int = min(_FIRST_LOCK * 2 ** (times_run_out - 1), _LONGEST_LOCK)
        return max(0, self.last_at + lock - now)


class Guesses:
    def __init__(self, tries: int, kind: str, message: str) -> None:
        """`kind` and `message` are Cognito's for a lock."""
        self._tries, self._kind, self._message = tries, kind, message
        self._counts: LRUCache[tuple[str, str], _Count] = LRUCache(_MOST_COUNTS)
        self._got_in: LRUCache[tuple[str, str], bool] = LRUCache(_MOST_COUNTS)
        self._lock = threading.Lock()

    @contextmanager
    def counting(self, name: str, address: str) -> Iterator[None]:
        """A guess is counted as wrong before it is checked, so that many at once get no more tries."""
        counts = self._begin(_key(name, address))
        try:
            yield
        except WrongGuessError as error:
            late = counts[0].wrong - _QUICK_TRIES
            error.pause = min(0.5 * late, _LONGEST_PAUSE) if late > 0 else 0
            raise
        except Exception:
            self._take_back(counts)
            raise
        self._take_back(counts)
        self.forgive(name, address)

    def forgive(self, name: str, address: str) -> None:
        with self._lock:
            self._counts.pop(_key(name, address), None)
            self._got_in[_key(name, address)] = True

    def forgive_everywhere(self, name: str) -> None:
        with self._lock:
            for key in [each for each in self._counts if each[0] == name.lower()]:
                del self._counts[key]

    def _begin(self, key: tuple[str, str]) -> list[_Count]:
        now = clock.steady()
        with self._lock:
            counts = [self._count(key, self._tries, now)]
            if key not in self._got_in:
                counts.append(self._count((key[0], _ANYWHERE), self._tries * _TIMES_MORE_FOR_A_NAME, now))
            if seconds := max(count.locked_for(now) for count in counts):
                minutes = ceil(seconds / 60)
                wait = "a minute" if minutes == 1 else f"{minutes} minutes"
                raise CognitoError(self._kind, f"{self._message} Try again in {wait}.")
            for count in counts:
                count.wrong += 1
                count.last_at = now
            return counts

    def _count(self, key: tuple[str, str], tries: int, now: float) -> _Count:
        count = self._counts.get(key)
        if count is None or now - count.last_at > _FORGOTTEN_AFTER:
            count = self._counts[key] = _Count(tries, last_at=now)
        return count

    def _take_back(self, counts: list[_Count]) -> None:
        with self._lock:
            for count in counts:
                count.wrong -= 1


def _key(name: str, address: str) -> tuple[str, str]:
    return name[:_LONGEST_NAME].lower(), caller_at(address)
