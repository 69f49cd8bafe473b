"""Every match that a table has begun. They outlive the table, as their rounds do."""

from collections.abc import Callable, Iterator
from datetime import datetime

from shared.storage.documents import Document, change_item, sortable
from shared.storage.items import Item, Items, Key
from shared.tables.model import MatchRecord

_RECORD = Document(MatchRecord)


class Matches:
    def __init__(self, items: Items) -> None:
        self._items = items

    def save(self, copy: MatchRecord) -> MatchRecord:
        """Keep the copy, unless a newer one is there. Returns the one that is kept."""
        return self.change(copy, lambda kept: kept.updated_by(copy))

    def change(self, record: MatchRecord, edit: Callable[[MatchRecord], MatchRecord]) -> MatchRecord:
        """Apply `edit` to the newest record of this match, or to `record` itself if there is none yet."""
        key = _match_key(record)

        def edited(item: Item | None) -> Item | None:
            before = _RECORD.unpack(item) if item else record
            return None if (after := edit(before)) == before and item else _RECORD.pack(key, after)

        stored = change_item(self._items, key, edited)
        return _RECORD.unpack(stored) if stored else record

    def with_round(self, code: str, round_id: str, ends_at: datetime) -> MatchRecord | None:
        """It is nearly always the last that had begun by then."""
        likeliest = self._items.query(
            _partition(code), after=f"{sortable(ends_at)}~", descending=True, limit=1
        )
        for records in (map(_RECORD.unpack, likeliest), self.of_table(code)):
            if record := next((each for each in records if each.match.find(round_id)), None):
                return record
        return None

    def delete(self, record: MatchRecord) -> None:
        self._items.delete(_match_key(record))

    def of_table(self, code: str) -> Iterator[MatchRecord]:
        return map(_RECORD.unpack, self._items.query(_partition(code)))


def match_record_in(item: Item) -> MatchRecord | None:
    return _RECORD.unpack(item) if Key.of(item).partition.startswith(_partition("")) else None


def _partition(code: str) -> str:
    return f"MATCH#{code}"


def _match_key(record: MatchRecord) -> Key:
    first = record.match.rounds[0]
    return Key(_partition(record.code), f"{sortable(first.ends_at)}-{first.round_id}")
