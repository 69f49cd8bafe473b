"""The few operations that the store is built on. DynamoDB and SQLite each provide them."""

from __future__ import annotations

import base64
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from math import ceil
from typing import Any, Literal, NamedTuple

PARTITION_KEY = "pk"
SORT_KEY = "sk"
EXPIRY = "expires"

FORMAT = 2
"""Every item carries this, as `v`. Raise it when old code would misread a new item."""


class Has(NamedTuple):
    attribute: str


class Lacks(NamedTuple):
    attribute: str


class Equals(NamedTuple):
    attribute: str
    value: dict[str, Any]


class Below(NamedTuple):
    attribute: str
    number: float


class AtMost(NamedTuple):
    attribute: str
    number: float


class AnyOf:
    def __init__(self, *conditions: Condition) -> None:
        self.conditions = conditions


class AllOf:
    def __init__(self, *conditions: Condition) -> None:
        self.conditions = conditions


Condition = Has | Lacks | Equals | Below | AtMost | AnyOf | AllOf


def missing_or_below(attribute: str, number: float) -> Condition:
    """For a number that may only grow."""
    return AnyOf(Lacks(attribute), Below(attribute, number))


Item = dict[str, Any]
"""Attributes in DynamoDB's notation, whichever store holds them. Only stores handle it."""


class StoreBusyError(Exception):
    """The store would not take the work now. Trying again later is safe."""


class TooLargeError(Exception):
    """An item would pass 400 KB, so nothing of it was written."""


class Key(NamedTuple):
    partition: str
    sort: str

    @classmethod
    def of(cls, item: Item) -> Key:
        return cls(item[PARTITION_KEY]["S"], item[SORT_KEY]["S"])

    def attributes(self) -> Item:
        return {PARTITION_KEY: {"S": self.partition}, SORT_KEY: {"S": self.sort}}


def number(value: float) -> Item:
    return {"N": str(value)}


def text(value: str) -> Item:
    return {"S": value}


def with_base64(item: Item) -> Item:
    """Fit for JSON."""
    return item | {
        name: {"B": base64.b64encode(value["B"]).decode()} for name, value in item.items() if "B" in value
    }


def with_bytes(saved: Item) -> Item:
    binary = {name: value["B"] for name, value in saved.items() if "B" in value}
    return saved | {name: {"B": base64.b64decode(text, validate=True)} for name, text in binary.items()}


class Items(ABC):
    """A read sees every write that has returned. An item can be read until it is deleted, expired or not."""

    @abstractmethod
    def get(self, key: Key) -> Item | None: ...

    @abstractmethod
    def get_many(self, keys: Iterable[Key]) -> dict[Key, Item]: ...

    @abstractmethod
    def query(
        self,
        partition: str,
        *,
        prefix: str = "",
        after: str | None = None,
        descending: bool = False,
        limit: int | None = None,
        page_size: int | None = None,
    ) -> Iterator[Item]:
        """A partition's items in the order of their sort keys, beginning beyond the sort key `after`."""

    @abstractmethod
    def scan_page(self, after: Item | None) -> tuple[list[Item], Item | None]:
        """Some of all the items, in any order, and where to go on from; None at the end."""

    def scan(self) -> Iterator[Item]:
        """Only an operator does this. No function may."""
        after = None
        while True:
            page, after = self.scan_page(after)
            yield from page
            if after is None:
                return

    @abstractmethod
    def put(self, item: Item, when: Condition | None = None) -> bool:
        """False when the condition does not hold."""

    def put_new(self, item: Item) -> bool:
        """False when the key is taken, which may be by this very write if its first reply was lost."""
        return self.put(item, Lacks(PARTITION_KEY))

    @abstractmethod
    def put_many(self, items: Iterable[Item]) -> None:
        """Each must have a key of its own. If this fails, some may have been written."""

    @abstractmethod
    def update(
        self,
        key: Key,
        *,
        assign: Item,
        assign_once: Item | None = None,
        add: Item | None = None,
        when: Condition | None = None,
        returning: Literal["nothing", "old", "new"] = "nothing",
    ) -> Item | None:
        """Set some attributes, and `add` to numbers and sets. An item that is not there is made.

        An attribute in `assign_once` keeps any value that it has. None when the condition does not hold.
        """

    @abstractmethod
    def delete(self, key: Key, when: Condition | None = None) -> None: ...

    @abstractmethod
    def delete_many(self, keys: Iterable[Key]) -> None: ...


LARGEST_ITEM_BYTES = 400 * 1024


def item_size(item: Item) -> int:
    return sum(len(name.encode()) + _value_size(value) for name, value in item.items())


def _value_size(value: Item) -> int:
    match value:
        case {"S": str(text)}:
            return len(text.encode())
        case {"B": bytes(data)}:
            return len(data)
        case {"N": str(digits)}:
            return ceil(len(digits.replace(".", "").strip("-0")) / 2) + 1
        case {"BOOL": _}:
            return 1
        # AWS documents the overhead of a list and not that of a set, so a set is charged as a list.
        case {"SS": list(texts)}:
            return 3 + len("".join(texts).encode()) + len(texts)
        case {"L": list(values)}:
            return 3 + sum(map(_value_size, values)) + len(values)
    raise ValueError(f"The size of {value} is not known.")
