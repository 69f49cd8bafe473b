"""A player's part at each table, and their boards of their own, listed under the player."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from shared.game.members import Status
from shared.store.conditions import missing_or_below
from shared.store.documents import Document
from shared.store.items import Items, Key, number
from shared.store.players import player_key

_AT_TABLE, _OWN_ROUND = "PART#", "OWN-ROUND#"


@dataclass(frozen=True)
class _Membership:
    code: str
    status: Status


_MEMBERSHIP = Document(_Membership)
_ROUND_ID = Document(str)


class Memberships:
    def __init__(self, items: Items) -> None:
        self._items = items

    def save(self, player_id: str, code: str, status: Status, revision: int) -> None:
        """`revision` is the table's, so that an older view of the table cannot undo a newer one."""
        item = _MEMBERSHIP.pack(_key(player_id, code), _Membership(code, status)) | {
            "revision": number(revision)
        }
        self._items.put(item, missing_or_below("revision", revision))

    def at_table(self, player_id: str, code: str) -> Status | None:
        part = _MEMBERSHIP.read(self._items, _key(player_id, code))
        return part.status if part else None

    def at_tables(self, player_id: str, codes: Iterable[str]) -> Mapping[str, Status]:
        found = self._items.get_many(_key(player_id, code) for code in codes).values()
        return {part.code: part.status for part in map(_MEMBERSHIP.unpack, found)}

    def delete(self, player_ids: Iterable[str], code: str) -> None:
        self._items.delete_many(_key(player_id, code) for player_id in player_ids)

    def codes_of(self, player_id: str) -> list[str]:
        """Every table that the player has ever sat at."""
        found = self._items.query(player_key(player_id, "").partition, prefix=_AT_TABLE)
        return [_MEMBERSHIP.unpack(item).code for item in found]

    def save_own_round(self, player_id: str, round_id: str, expires: datetime) -> None:
        self._items.put(_ROUND_ID.pack(player_key(player_id, _OWN_ROUND + round_id), round_id, expires))

    def own_rounds(self, player_id: str) -> list[str]:
        """The ids of the rounds that were dealt for this player alone."""
        found = self._items.query(player_key(player_id, "").partition, prefix=_OWN_ROUND)
        return [_ROUND_ID.unpack(item) for item in found]


def _key(player_id: str, code: str) -> Key:
    return player_key(player_id, _AT_TABLE + code)
