"""A stored sum of other items, kept so that a request need not add them up again.

It holds nothing that cannot be worked out afresh. Each names the generation in which it was made, and counts
for nothing in any other. So read the generation first, and then what goes into the summary.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from shared.storage.documents import Document, change_item, put_if_unchanged
from shared.storage.items import FORMAT, Item, Items, Key, number, text

T = TypeVar("T")

_PREFIX = "DIGEST#"
SITE_WIDE = "RECORDS"
_GENERATION = Key(SITE_WIDE, f"{_PREFIX}GENERATION")


@dataclass(frozen=True)
class Sum(Generic[T]):
    value: T
    through: str = ""
    """The cursor of the last thing in it."""


Update = Callable[[Sum[T] | None], Sum[T]]
"""From the stored sum, or None if there is none of this generation, to one that is up to date."""


def current_generation(items: Items) -> str:
    item = items.get(_GENERATION)
    return f"{item['drops']['N']}-{item['token']['S']}" if item else "first"


def outdate_summaries(items: Items) -> None:
    """This follows any change to the past: a rescore, a late round or an import."""
    # No generation may come back. A write that lands twice repeats its token, and an import its count.
    assign = {"v": number(FORMAT), "token": text(secrets.token_hex(8))}
    items.update(_GENERATION, assign=assign, add={"drops": number(1)})


def is_summary(key: Key) -> bool:
    return key.sort.startswith(_PREFIX) and key.partition.partition("#")[0] in (SITE_WIDE, "PLAYER")


class Summary(Generic[T]):
    def __init__(self, items: Items, partition: str, name: str, document: Document[T]) -> None:
        self._items, self._key, self._document = items, Key(partition, _PREFIX + name), document

    def read(self, generation: str, update: Update[T], *, may_write: bool = True) -> T:
        """For a reader, who saves what they have added up unless somebody else was quicker."""
        item = self._items.get(self._key)
        stored = self._sum_in(item, generation)
        newer = update(stored)
        if may_write and newer != stored:
            put_if_unchanged(self._items, item, self._packed(newer, generation))
        return newer.value

    def change(self, generation: str, update: Update[T]) -> None:
        """For whoever has just changed what it sums."""
        change_item(
            self._items,
            self._key,
            lambda item: self._packed(update(self._sum_in(item, generation)), generation),
        )

    def amend(self, edit: Callable[[T], T], empty: T) -> None:
        """It writes even if nothing changes, so that a sum being made from older items cannot be saved."""

        def amended(item: Item | None) -> Item:
            generation = item["generation"]["S"] if item and "through" in item else ""
            stored = self._sum_in(item, generation) or Sum(empty)
            return self._packed(Sum(edit(stored.value), stored.through), generation)

        change_item(self._items, self._key, amended)

    def _sum_in(self, item: Item | None, generation: str) -> Sum[T] | None:
        if item and "through" in item and item["generation"] == text(generation):
            return Sum(self._document.unpack(item), item["through"]["S"])
        return None

    def _packed(self, sum_: Sum[T], generation: str) -> Item:
        made_from = {"generation": text(generation), "through": text(sum_.through)}
        return self._document.pack(self._key, sum_.value) | made_from
