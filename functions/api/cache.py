"""What a warm function remembers between requests."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from typing import Any, Generic, ParamSpec, TypeVar

from functions.wiring import clock

P = ParamSpec("P")
T = TypeVar("T")

IsGood = Callable[[T, datetime], bool]
"""Whether a value that was asked for at that time can still be used."""


class Cache(Generic[P, T]):
    def __init__(self, read: Callable[P, T], most: int, is_good: IsGood[T] | None) -> None:
        self._read, self._most, self._is_good = read, most, is_good
        self._kept: OrderedDict[Hashable, tuple[T, datetime]] = OrderedDict()

    def __call__(self, *key: P.args, **_: P.kwargs) -> T:
        entry = self._kept.pop(key, None)
        if entry is None or (self._is_good and not self._is_good(*entry)):
            asked_at = clock()
            entry = self._read(*key, **_), asked_at
        self._kept[key] = entry
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
        return entry[0]

    def cache_clear(self) -> None:
        self._kept = OrderedDict()


def cached(most: int, is_good: IsGood[Any] | None = None) -> Callable[[Callable[P, T]], Cache[P, T]]:
    """Keep the answers for the `most` recently used arguments, which go by position."""
    return lambda read: Cache(read, most, is_good)


def for_at_most(seconds: float) -> IsGood[object]:
    return lambda _, asked_at: clock() - asked_at < timedelta(seconds=seconds)


def until_the_next_minute(_: object, asked_at: datetime) -> bool:
    """Every function turns to a new value at the same moment, so a page does not see it come and go."""
    return clock().timestamp() // 60 == asked_at.timestamp() // 60
