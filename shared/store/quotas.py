"""How many times a player has done each costly thing today."""

from datetime import date, datetime, timedelta

from shared.store.conditions import missing_or_below
from shared.store.items import Items, Key, number
from shared.store.players import player_key
from shared.store.schema import EXPIRY, FORMAT

_PREFIX = "QUOTA#"
_KEPT = timedelta(days=2)


class Quotas:
    def __init__(self, items: Items) -> None:
        self._items = items

    def counted(self, player_id: str) -> dict[date, dict[str, int]]:
        """For each date that is still kept."""
        return {
            date.fromisoformat(Key.of(item).sort.removeprefix(_PREFIX)): {
                what: int(count["N"])
                for what, count in item.items()
                if "N" in count and what not in ("v", EXPIRY)
            }
            for item in self._items.query(player_key(player_id, "").partition, prefix=_PREFIX)
        }

    def count(self, player_id: str, what: str, now: datetime, most: int) -> bool:
        """False when that many have been counted on this date in UTC. A lost reply may count one twice."""
        counted = self._items.update(
            player_key(player_id, f"{_PREFIX}{now.date().isoformat()}"),
            assign={"v": number(FORMAT), EXPIRY: number(int((now + _KEPT).timestamp()))},
            add={what: number(1)},
            when=missing_or_below(what, most),
        )
        return counted is not None
