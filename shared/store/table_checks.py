"""When to see whether each table has closed, and has left anything that nobody played."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile

from shared.store.documents import Document, sortable
from shared.store.items import Items, Key
from shared.store.queues import Unreadable, entries

_PARTITION = "TABLE-CHECKS"


@dataclass(frozen=True)
class TableCheck:
    code: str
    due_at: datetime
    player_ids: tuple[str, ...]
    """Its members when it was last seen, since a closed table cannot say who they were."""


_CHECK = Document(TableCheck)


class TableChecks:
    def __init__(self, items: Items) -> None:
        self._items = items

    def queue(self, check: TableCheck) -> None:
        self._items.put(_CHECK.pack(_key(check), check))

    def due_by(self, moment: datetime, unreadable: Unreadable | None = None) -> Iterator[TableCheck]:
        earliest = entries(_CHECK, self._items.query(_PARTITION, page_size=10), unreadable)
        return takewhile(lambda check: check.due_at <= moment, earliest)

    def dequeue(self, check: TableCheck) -> None:
        self._items.delete(_key(check))


def _key(check: TableCheck) -> Key:
    return Key(_PARTITION, f"{sortable(check.due_at)}#{check.code}")
