"""One worker at a time. A claim runs out by itself, so a worker that dies holds nobody up for long."""

import os
from datetime import datetime

from shared.storage.documents import kept_until
from shared.storage.items import (
    PARTITION_KEY,
    AllOf,
    AnyOf,
    AtMost,
    Equals,
    Has,
    Item,
    Items,
    Key,
    Lacks,
    number,
    text,
)


class Claim:
    def __init__(
        self,
        items: Items,
        key: Key,
        *,
        expires: datetime | None = None,
        attributes: tuple[str, str] = ("held_until", "holder"),
    ) -> None:
        """With `expires` it is an item of its own. Otherwise it is two attributes of one that must exist."""
        self._items, self._key, self._expires = items, key, expires
        self._until, self._holder = attributes
        self._me = text(os.urandom(8).hex())

    def take(self, now: datetime, until: datetime) -> Item | None:
        """Take or extend it, and return the item. None when somebody else holds it."""
        is_free = AnyOf(
            Lacks(self._until), AtMost(self._until, now.timestamp()), Equals(self._holder, self._me)
        )
        held = {self._until: number(until.timestamp()), self._holder: self._me}
        return self._items.update(
            self._key,
            assign=held | (kept_until(self._expires) if self._expires else {}),
            when=is_free if self._expires else AllOf(Has(PARTITION_KEY), is_free),
            returning="new",
        )

    def release(self) -> None:
        self._items.update(self._key, assign={self._until: number(0)}, when=Equals(self._holder, self._me))
