"""Items in SQLite: a row each, with its attributes as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice
from typing import Literal

from pydantic_core import from_json, to_json

from shared.store.conditions import AllOf, AnyOf, AtMost, Below, Condition, Equals, Has, Lacks
from shared.store.items import Item, Items, Key, TooLargeError, with_base64, with_bytes
from shared.store.schema import EXPIRY
from shared.store.sizes import LARGEST_ITEM_BYTES, item_size
from shared.store.sqlite_file import SqliteFile

SCHEMA = (
    "CREATE TABLE items"
    " (pk TEXT NOT NULL, sk TEXT NOT NULL, expires REAL, attributes TEXT NOT NULL, PRIMARY KEY (pk, sk))",
    "CREATE INDEX items_by_expiry ON items (expires) WHERE expires IS NOT NULL",
)

_ROWS_A_PAGE = 500


class SqliteItems(Items):
    def __init__(self, file: SqliteFile) -> None:
        self._file = file

    def get(self, key: Key) -> Item | None:
        rows = self._file.run("SELECT attributes FROM items WHERE pk = ? AND sk = ?", *key)
        return from_text(rows[0][0]) if rows else None

    def get_many(self, keys: Iterable[Key]) -> dict[Key, Item]:
        rows = self._file.run(
            "SELECT attributes FROM json_each(?)"
            " CROSS JOIN items ON pk = json_extract(value, '$[0]') AND sk = json_extract(value, '$[1]')",
            to_json(list(keys)).decode(),
        )
        return {Key.of(item): item for item in (from_text(attributes) for (attributes,) in rows)}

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
        size = min(limit or page_size or _ROWS_A_PAGE, _ROWS_A_PAGE)
        return islice(self._pages(partition, prefix, after, descending, size), limit)

    def _pages(
        self, partition: str, prefix: str, after: str | None, descending: bool, size: int
    ) -> Iterator[Item]:
        while True:
            bounds = [("pk = ?", partition)]
            if after:
                bounds.append(("sk < ?" if descending else "sk > ?", after))
            if prefix:
                bounds += [("sk >= ?", prefix), ("sk < ?", prefix[:-1] + chr(ord(prefix[-1]) + 1))]
            where, order = " AND ".join(test for test, _ in bounds), "DESC" if descending else "ASC"
            rows = self._file.run(
                f"SELECT sk, attributes FROM items WHERE {where} ORDER BY sk {order} LIMIT ?",
                *(value for _, value in bounds),
                size,
            )
            yield from (from_text(attributes) for _, attributes in rows)
            if len(rows) < size:
                return
            after = rows[-1][0]

    def scan_page(self, after: Item | None) -> tuple[list[Item], Item | None]:
        rows = self._file.run(
            "SELECT attributes FROM items WHERE (pk, sk) > (?, ?) ORDER BY pk, sk LIMIT ?",
            *(Key.of(after) if after else ("", "")),
            _ROWS_A_PAGE,
        )
        found = [from_text(attributes) for (attributes,) in rows]
        return found, Key.of(found[-1]).attributes() if len(found) == _ROWS_A_PAGE else None

    def put(self, item: Item, when: Condition | None = None) -> bool:
        _check_size(item)
        with self._file.transaction():
            if when and not _holds(when, self.get(Key.of(item)) or {}):
                return False
            self._write(item)
        return True

    def put_many(self, items: Iterable[Item]) -> None:
        # Whatever makes the items runs first, so that it does not hold up other threads.
        made = list(items)
        with self._file.transaction():
            for item in made:
                self.put(item)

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
        with self._file.transaction():
            old = self.get(key) or {}
            if when and not _holds(when, old):
                return None
            sums = {name: _sum(old.get(name), value) for name, value in (add or {}).items()}
            new = (assign_once or {}) | old | key.attributes() | assign | sums
            _check_size(new)
            self._write(new)
        return {"nothing": {}, "old": old, "new": new}[returning]

    def delete(self, key: Key, when: Condition | None = None) -> None:
        with self._file.transaction():
            if not when or _holds(when, self.get(key) or {}):
                self._file.run("DELETE FROM items WHERE pk = ? AND sk = ?", *key)

    def delete_many(self, keys: Iterable[Key]) -> None:
        doomed = list(keys)
        with self._file.transaction():
            for key in doomed:
                self.delete(key)

    def delete_expired(self, now: float) -> None:
        """What DynamoDB does by itself. A page at a time, so that play goes on in between."""
        select = "SELECT pk, sk FROM items WHERE expires <= ? LIMIT ?"
        while True:
            with self._file.transaction():
                rows = self._file.run(select, now, _ROWS_A_PAGE)
                self.delete_many(Key(*row) for row in rows)
            if len(rows) < _ROWS_A_PAGE:
                return

    def _write(self, item: Item) -> None:
        self._file.run(
            "INSERT INTO items VALUES (?, ?, ?, ?) ON CONFLICT (pk, sk)"
            " DO UPDATE SET expires = excluded.expires, attributes = excluded.attributes",
            *Key.of(item),
            float(item[EXPIRY]["N"]) if EXPIRY in item else None,
            to_json(with_base64(item)).decode(),
        )


def from_text(attributes: str) -> Item:
    item: Item = from_json(attributes)
    return with_bytes(item) if '"B":' in attributes else item


def _check_size(item: Item) -> None:
    if item_size(item) > LARGEST_ITEM_BYTES:
        raise TooLargeError(Key.of(item))


def _holds(condition: Condition, item: Item) -> bool:
    match condition:
        case Has(attribute):
            return attribute in item
        case Lacks(attribute):
            return attribute not in item
        case Equals(attribute, {"N": digits}):
            return _number(item, attribute) == Decimal(digits)
        case Equals(attribute, value):
            return bool(item.get(attribute) == value)
        case Below(attribute, bound):
            return (found := _number(item, attribute)) is not None and found < Decimal(str(bound))
        case AtMost(attribute, bound):
            return (found := _number(item, attribute)) is not None and found <= Decimal(str(bound))
        case AnyOf():
            return any(_holds(each, item) for each in condition.conditions)
        case AllOf():
            return all(_holds(each, item) for each in condition.conditions)


def _number(item: Item, attribute: str) -> Decimal | None:
    digits = item.get(attribute, {}).get("N")
    return None if digits is None else Decimal(digits)


def _sum(old: Item | None, more: Item) -> Item:
    if old is None:
        return more
    if "N" in more:
        return {"N": str(Decimal(old["N"]) + Decimal(more["N"]))}
    return {"SS": sorted({*old["SS"], *more["SS"]})}
