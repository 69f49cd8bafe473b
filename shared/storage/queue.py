"""Work that is due later: a partition of entries, each removed once its work is done."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Generic, Protocol, TypeVar

from shared.storage.documents import Document
from shared.storage.items import Item, Items, Key


class Entry(Protocol):
    @property
    def due_at(self) -> datetime: ...

    @property
    def sort_key(self) -> str: ...


T = TypeVar("T", bound=Entry)


class Queue(Generic[T]):
    """A feature extends this with a partition and a document."""

    partition: str
    document: Document[T]
    is_in_order = True
    """Whether sort keys begin with the time, so that reading can stop at the first entry that is not due."""

    def __init__(self, items: Items) -> None:
        self._items = items

    def add(self, entry: T) -> None:
        self._items.put(self._packed(entry))

    def add_new(self, entry: T) -> None:
        """Unless there is one with its key."""
        self._items.put_new(self._packed(entry))

    def has(self, entry: T) -> bool:
        return self._items.get(self._key(entry)) is not None

    def remove(self, entry: T) -> None:
        self._items.delete(self._key(entry))

    def due_by(self, moment: datetime, unreadable: Callable[[Exception], None] | None = None) -> Iterator[T]:
        """An entry that cannot be read stays where it is, and hides none of those behind it."""
        for item in self._items.query(self.partition, page_size=10 if self.is_in_order else None):
            try:
                entry = self.document.unpack(item)
            except Exception as error:
                if unreadable:
                    unreadable(error)
                continue
            if entry.due_at <= moment:
                yield entry
            elif self.is_in_order:
                return

    def _key(self, entry: T) -> Key:
        return Key(self.partition, entry.sort_key)

    def _packed(self, entry: T) -> Item:
        return self.document.pack(self._key(entry), entry)
