"""A big round's players are spread over several partitions, since one takes only 1,000 writes a second."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from shared.storage.items import Item, Items, Key


@dataclass(frozen=True)
class Cursor:
    """How far a walk over the shards has come."""

    shard: int = 0
    after: str | None = None


@dataclass(frozen=True)
class Shards:
    prefix: str
    count: int

    def partition_for(self, spread_by: str) -> str:
        return f"{self.prefix}#{zlib.crc32(spread_by.encode()) % self.count}"

    def all(self, items: Items) -> Iterator[Item]:
        for shard in range(self.count):
            yield from items.query(f"{self.prefix}#{shard}")

    def walk(self, items: Items, start: Cursor) -> Iterator[tuple[Cursor, Item]]:
        """Every item beyond `start`, each with the place from which to go on after it."""
        for shard in range(start.shard, self.count):
            after = start.after if shard == start.shard else None
            for item in items.query(f"{self.prefix}#{shard}", after=after):
                yield Cursor(shard, Key.of(item).sort), item
