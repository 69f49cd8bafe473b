"""What outlives a deleted account: its tombstone, and the work of erasing it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime

from shared.game.standings import Player
from shared.storage.documents import Document
from shared.storage.items import (
    PARTITION_KEY,
    SORT_KEY,
    Item,
    Items,
    Key,
    number,
)
from shared.storage.queue import Queue

TOMBSTONES = "DEPARTED"

NEVER_PLAYED = datetime.fromtimestamp(0, UTC)
"""The `counts_before` of an account of which an import has left nothing. No export holds such a tombstone."""

_COUNTS_BEFORE = "counts_before"


@dataclass(frozen=True)
class Erasure:
    player: Player
    due_at: datetime
    is_last: bool = False

    @property
    def sort_key(self) -> str:
        return self.player.id


class Erasures(Queue[Erasure]):
    partition, document, is_in_order = "ERASURES", Document(Erasure), False


_TOMBSTONE = Document(str)


class DeletedAccounts:
    """A tombstone for each, since its tokens go on working."""

    def __init__(self, items: Items) -> None:
        self._items = items

    def add(self, player_id: str, until: datetime, counts_before: datetime | None = None) -> None:
        """The player counts in the public rounds that began before that time. None leaves it as it was."""
        key = Key(TOMBSTONES, player_id)
        item = _TOMBSTONE.pack(key, player_id, until)
        if counts_before:
            item[_COUNTS_BEFORE] = number(round(counts_before.timestamp() * 1000))
        self._items.update(key, assign={name: item[name] for name in item.keys() - {PARTITION_KEY, SORT_KEY}})

    def remove(self, player_id: str) -> None:
        self._items.delete(Key(TOMBSTONES, player_id))

    def has(self, player_id: str) -> bool:
        return self._items.get(Key(TOMBSTONES, player_id)) is not None

    def all(self) -> dict[str, datetime | None]:
        """By id, each one's `counts_before`."""
        return {_TOMBSTONE.unpack(item): _counts_before(item) for item in self._items.query(TOMBSTONES)}


def is_left_by_import(item: Item) -> bool:
    return Key.of(item).partition == TOMBSTONES and _counts_before(item) == NEVER_PLAYED


def _counts_before(item: Item) -> datetime | None:
    if _COUNTS_BEFORE not in item:
        return None
    return datetime.fromtimestamp(int(item[_COUNTS_BEFORE]["N"]) / 1000, UTC)
