"""A typed value as an item: JSON in `doc`, or in `zipped` when it is large enough to be worth it."""

from __future__ import annotations

import random
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from shared.storage.items import (
    EXPIRY,
    FORMAT,
    PARTITION_KEY,
    AllOf,
    Condition,
    Equals,
    Has,
    Item,
    Items,
    Key,
    Lacks,
    StoreBusyError,
    number,
    text,
)

T = TypeVar("T")

_ONE_WRITE_UNIT = 900
_CONTENDED_ATTEMPTS = 30


class NewerFormatError(Exception):
    """The item was written by a later version of Goggle."""


@dataclass(frozen=True)
class Versioned(Generic[T]):
    """A value as it was read, for a write that must not land on anything newer."""

    value: T
    revision: int


class Document(Generic[T]):
    def __init__(self, kind: type[T], *, remembering: int = 0) -> None:
        """It can remember some values by their stored text, so that a large one is parsed once."""
        self._kind = kind
        self._parsed = lru_cache(remembering)(self._parse)

    # Built on first use, so that a function pays at start-up only for what it stores.
    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._kind)

    def prepare(self) -> None:
        """Do now what the first use would."""
        _ = self._adapter

    def pack(self, key: Key, value: T, expires: datetime | None = None) -> Item:
        data = self._adapter.dump_json(value)
        item = key.attributes() | (kept_until(expires) if expires else {"v": number(FORMAT)})
        if len(data) > _ONE_WRITE_UNIT:
            return item | {"zipped": {"B": zlib.compress(data, 4)}}
        return item | {"doc": text(data.decode())}

    def unpack(self, item: Item) -> T:
        check_format(item)
        return self._parsed(item["zipped"]["B"] if "zipped" in item else item["doc"]["S"])

    def _parse(self, stored: bytes | str) -> T:
        return self._adapter.validate_json(zlib.decompress(stored) if isinstance(stored, bytes) else stored)

    def read(self, items: Items, key: Key, unless_expired_by: datetime | None = None) -> T | None:
        item = items.get(key)
        has_gone = item and unless_expired_by and has_expired(item, unless_expired_by)
        return self.unpack(item) if item and not has_gone else None

    def unpack_versioned(self, item: Item) -> Versioned[T]:
        return Versioned(self.unpack(item), int(item["revision"]["N"]))

    def read_versioned(self, items: Items, key: Key, absent: T) -> Versioned[T]:
        item = items.get(key)
        return self.unpack_versioned(item) if item else Versioned(absent, 0)

    def change(self, items: Items, key: Key, absent: T, edit: Callable[[T], T]) -> T:
        """Apply `edit` to the newest value, or to `absent`. Nothing is written if it changes nothing."""

        def edited(item: Item | None) -> Item | None:
            before = self.unpack(item) if item else absent
            return None if (after := edit(before)) == before else self.pack(key, after)

        item = change_item(items, key, edited)
        return self.unpack(item) if item else absent

    def rewrite(self, items: Items, key: Key, edit: Callable[[T], T]) -> None:
        """Like `change`, for an item that has other attributes too. It is never created."""
        change_item(items, key, lambda item: item and self.replaced(item, edit(self.unpack(item))))

    def replaced(self, item: Item, value: T) -> Item:
        others = {name: each for name, each in item.items() if name != _body_of(item)}
        return others | self.pack(Key.of(item), value)


def change_item(
    items: Items, key: Key, edit: Callable[[Item | None], Item | None], also: Condition | None = None
) -> Item | None:
    """Read, change, and write if nobody else has meanwhile; or else start again. Returns what is stored.

    `edit` returns None to leave the item alone. It may be given one that already has its change.
    """
    attempts = contended()
    while next(attempts):
        old = items.get(key)
        if (new := edit(old)) is None:
            return old
        if written := put_if_unchanged(items, old, new, also):
            break
    return written


def put_if_unchanged(items: Items, old: Item | None, new: Item, also: Condition | None = None) -> Item | None:
    """An item that others write with no revision is compared by its document."""
    if old is None or "revision" in old:
        revision = int(old["revision"]["N"]) if old else 0
        new, as_read = new | {"revision": number(revision + 1)}, _at_revision(revision)
    else:
        as_read = Equals(_body_of(old), old[_body_of(old)])
    return new if items.put(new, AllOf(as_read, also) if also else as_read) else None


def contended() -> Iterator[bool]:
    """Turns at a write that others may be making too, spread out so that a crowd gets through."""
    for attempt in range(_CONTENDED_ATTEMPTS):
        yield True
        time.sleep(random.uniform(0, min(0.4, 0.02 * attempt)))
    raise StoreBusyError("An item kept changing.")


def put_over(items: Items, item: Item, revision: int) -> bool:
    """Write the item unless it has changed since `revision`. Revision 0 is an item not yet there."""
    return items.put(item | {"revision": number(revision + 1)}, _at_revision(revision))


def _at_revision(revision: int) -> Condition:
    return Equals("revision", number(revision)) if revision else Lacks(PARTITION_KEY)


def _body_of(item: Item) -> str:
    return "zipped" if "zipped" in item else "doc"


def kept_until(expires: datetime) -> Item:
    """The attributes of any item that expires."""
    return {"v": number(FORMAT), EXPIRY: number(int(expires.timestamp()))}


def expire(items: Items, key: Key, when: datetime) -> None:
    items.update(key, assign={EXPIRY: number(int(when.timestamp()))}, when=Has(PARTITION_KEY))


def has_expired(item: Item, now: datetime) -> bool:
    """DynamoDB can take days to delete an expired item."""
    return EXPIRY in item and int(item[EXPIRY]["N"]) <= now.timestamp()


def format_of(item: Item) -> int:
    return int(item["v"]["N"])


def check_format(item: Item) -> None:
    if format_of(item) > FORMAT:
        raise NewerFormatError(f"An item has format {item['v']['N']}, and this version reads up to {FORMAT}.")


def sortable(moment: datetime) -> str:
    """A time in UTC as part of a sort key."""
    return moment.strftime("%Y%m%dT%H%M%S%f")[:-3]
