"""Those who are waiting to sit down at a table, so that one write can seat them all."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from shared.game.standings import Player
from shared.store.documents import Document
from shared.store.items import Items, Key

# A request that dies leaves its arrival behind.
_WAITS_FOR = timedelta(seconds=10)


@dataclass(frozen=True)
class PendingJoin:
    player: Player
    display_name: str
    watches: bool
    at: datetime


_PENDING_JOIN = Document(PendingJoin, remembering=256)


class PendingJoins:
    def __init__(self, items: Items) -> None:
        self._items = items

    def add(self, code: str, pending: PendingJoin) -> None:
        self._items.put(_PENDING_JOIN.pack(_key(code, pending.player.id), pending, pending.at + _WAITS_FOR))

    def remove(self, code: str, player_id: str) -> None:
        self._items.delete_many([_key(code, player_id)])

    def waiting(self, code: str, now: datetime) -> list[PendingJoin]:
        """Earliest first."""
        found = map(_PENDING_JOIN.unpack, self._items.query(_key(code, "").partition))
        return sorted((each for each in found if now - each.at < _WAITS_FOR), key=lambda each: each.at)


def _key(code: str, player_id: str) -> Key:
    return Key(f"ARRIVALS#{code}", player_id)
