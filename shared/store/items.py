"""The few operations that the store is built on. DynamoDB and SQLite each provide them."""

from __future__ import annotations

import base64
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from shared.store.conditions import Condition, Lacks
from shared.store.schema import PARTITION_KEY, SORT_KEY

Item = dict[str, Any]
"""Attributes in DynamoDB's notation, whichever store holds them. It never leaves this package."""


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
