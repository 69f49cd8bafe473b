"""A store whose conditions really hold or fail, with what DynamoDB would bill for each call."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from shared.storage.items import Condition, Item, Items, Key, item_size
from shared.storage.sqlite import SCHEMA, SqliteFile, SqliteItems
from tools.bench.rig.capacity import Meter

Call = Callable[[Key, Callable[[Meter], Any]], Any]
"""Makes a call about that key, and gives it a meter to fill in."""


class BilledItems(Items):
    def __init__(self, call: Call) -> None:
        file = SqliteFile(sqlite3.connect(":memory:", isolation_level=None))
        for statement in SCHEMA:
            file.run(statement)
        self.free, self._call = SqliteItems(file), call

    def get(self, key: Key) -> Item | None:
        return self.get_many([key]).get(key)

    def get_many(self, keys: Iterable[Key]) -> dict[Key, Item]:
        wanted = list(keys)

        def read(meter: Meter) -> dict[Key, Item]:
            found = self.free.get_many(wanted)
            for key in wanted:
                meter.read(item_size(found.get(key, {})))
            return found

        return self._call(wanted[0], read) if wanted else {}

    def query(self, partition: str, **narrowing: Any) -> Iterator[Item]:
        """Billed as one page of all that it could return."""

        def read(meter: Meter) -> list[Item]:
            found = list(self.free.query(partition, **narrowing))
            meter.read(sum(map(item_size, found)))
            return found

        found: list[Item] = self._call(Key(partition, ""), read)
        return iter(found)

    def scan_page(self, after: Item | None) -> tuple[list[Item], Item | None]:
        raise NotImplementedError("No function scans.")

    def put(self, item: Item, when: Condition | None = None) -> bool:
        return bool(self._write([Key.of(item)], lambda: self.free.put(item, when)))

    def put_many(self, items: Iterable[Item]) -> None:
        batch = list(items)
        self._write([Key.of(item) for item in batch], lambda: self.free.put_many(batch))

    def update(self, key: Key, **change: Any) -> Item | None:
        returned: Item | None = self._write([key], lambda: self.free.update(key, **change))
        return returned

    def delete(self, key: Key, when: Condition | None = None) -> None:
        self._write([key], lambda: self.free.delete(key, when))

    def delete_many(self, keys: Iterable[Key]) -> None:
        batch = list(keys)
        self._write(batch, lambda: self.free.delete_many(batch))

    def _write(self, keys: list[Key], write: Callable[[], Any]) -> Any:
        """Billed on the larger of the item before and after, even if its condition fails."""

        def metered(meter: Meter) -> Any:
            before, returned, after = self.free.get_many(keys), write(), self.free.get_many(keys)
            for key in keys:
                meter.write(max(item_size(before.get(key, {})), item_size(after.get(key, {}))))
            return returned

        return self._call(keys[0], metered) if keys else None
