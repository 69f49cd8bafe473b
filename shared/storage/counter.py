"""Counting up to a limit, afresh for each date in UTC."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from shared.storage.documents import kept_until
from shared.storage.items import Condition, Has, Items, Key, missing_or_below, number

_KEPT = timedelta(days=2)


@dataclass(frozen=True)
class DailyCounter:
    items: Items
    key: Key
    """Its sort key has a `{}` for the date."""
    attribute: str
    now: datetime

    def add(self, most: int) -> bool:
        """False when that many have been counted. A lost reply may count one twice."""
        return self._change(1, missing_or_below(self.attribute, most))

    def take_back(self) -> None:
        self._change(-1, Has(self.attribute))

    def _change(self, by: int, when: Condition) -> bool:
        key = Key(self.key.partition, self.key.sort.format(self.now.date().isoformat()))
        changed = self.items.update(
            key, assign=kept_until(self.now + _KEPT), add={self.attribute: number(by)}, when=when
        )
        return changed is not None
