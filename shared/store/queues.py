"""Reading a queue: a partition of entries, each due at some time."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from shared.store.documents import Document
from shared.store.items import Item

T = TypeVar("T")

Unreadable = Callable[[Exception], None]
"""Is told of each entry that is damaged, or of a later format."""


def entries(document: Document[T], stored: Iterable[Item], unreadable: Unreadable | None) -> Iterator[T]:
    """An entry that cannot be read stays where it is, and hides none of those behind it."""
    for item in stored:
        try:
            entry = document.unpack(item)
        except Exception as error:
            if unreadable:
                unreadable(error)
        else:
            yield entry
