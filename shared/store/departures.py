"""Deleted accounts: those still being erased, and a mark for each, since its tokens go on working."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime

from shared.game.standings import Player
from shared.store.documents import Document
from shared.store.items import Item, Items, Key, number
from shared.store.queues import Unreadable, entries
from shared.store.schema import PARTITION_KEY, SORT_KEY

ERASURES, MARKS = "ERASURES", "DEPARTED"

NEVER_PLAYED = datetime.fromtimestamp(0, UTC)
"""The `counts_before` of an account of which an import has left nothing. No export holds such a mark."""

_COUNTS_BEFORE = "counts_before"


@dataclass(frozen=True)
class Erasure:
    player: Player
    due_at: datetime
    is_last: bool = False


ERASURE = Document(Erasure)
_MARK = Document(str)


class DeletedAccounts:
    def __init__(self, items: Items) -> None:
        self._items = items

    def queue(self, erasure: Erasure) -> None:
        self._items.put(ERASURE.pack(Key(ERASURES, erasure.player.id), erasure))

    def queue_new(self, erasure: Erasure) -> None:
        self._items.put_new(ERASURE.pack(Key(ERASURES, erasure.player.id), erasure))

    def due_by(self, moment: datetime, unreadable: Unreadable | None = None) -> list[Erasure]:
        queued = entries(ERASURE, self._items.query(ERASURES), unreadable)
        return [each for each in queued if each.due_at <= moment]

    def dequeue(self, player_id: str) -> None:
        self._items.delete(Key(ERASURES, player_id))

    def mark(self, player_id: str, until: datetime, counts_before: datetime | None = None) -> None:
        """The player counts in the public rounds that began before that time. None leaves it as it was."""
        key = Key(MARKS, player_id)
        item = _MARK.pack(key, player_id, until)
        if counts_before:
            item[_COUNTS_BEFORE] = number(round(counts_before.timestamp() * 1000))
        self._items.update(key, assign={name: item[name] for name in item.keys() - {PARTITION_KEY, SORT_KEY}})

    def unmark(self, player_id: str) -> None:
        self._items.delete(Key(MARKS, player_id))

    def has(self, player_id: str) -> bool:
        return self._items.get(Key(MARKS, player_id)) is not None

    def marked(self) -> dict[str, datetime | None]:
        """By id, each one's `counts_before`."""
        return {_MARK.unpack(item): _counts_before(item) for item in self._items.query(MARKS)}


def is_left_by_import(item: Item) -> bool:
    return Key.of(item).partition == MARKS and _counts_before(item) == NEVER_PLAYED


def _counts_before(item: Item) -> datetime | None:
    if _COUNTS_BEFORE not in item:
        return None
    return datetime.fromtimestamp(int(item[_COUNTS_BEFORE]["N"]) / 1000, UTC)
