"""Whether a player is seated at a table, has left it or was removed.

The table says so for as long as it is open, since removing somebody must change its members and standings in
one write. A copy under the player says so afterwards, and is how a download or an erasure finds their tables.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from shared.game.standings import Player
from shared.storage.documents import Document
from shared.storage.items import Items, Key, missing_or_below, number
from shared.storage.keys import player_key, player_partition
from shared.tables.match import Status
from shared.tables.model import Table
from shared.tables.store import Tables

_AT_TABLE = "PART#"


@dataclass(frozen=True)
class _Membership:
    code: str
    status: Status


_MEMBERSHIP = Document(_Membership)


class Memberships:
    def __init__(self, items: Items) -> None:
        self._items = items

    def save(self, player_id: str, code: str, status: Status, revision: int) -> None:
        """`revision` is the table's, so that an older view of the table cannot undo a newer one."""
        item = _MEMBERSHIP.pack(_membership_key(player_id, code), _Membership(code, status)) | {
            "revision": number(revision)
        }
        self._items.put(item, missing_or_below("revision", revision))

    def at_table(self, player_id: str, code: str) -> Status | None:
        membership = _MEMBERSHIP.read(self._items, _membership_key(player_id, code))
        return membership.status if membership else None

    def at_tables(self, player_id: str, codes: Iterable[str]) -> Mapping[str, Status]:
        found = self._items.get_many(_membership_key(player_id, code) for code in codes).values()
        return {membership.code: membership.status for membership in map(_MEMBERSHIP.unpack, found)}

    def delete(self, player_ids: Iterable[str], code: str) -> None:
        self._items.delete_many(_membership_key(player_id, code) for player_id in player_ids)

    def codes_of(self, player_id: str) -> list[str]:
        """Every table that the player has ever sat at."""
        found = self._items.query(player_partition(player_id), prefix=_AT_TABLE)
        return [_MEMBERSHIP.unpack(item).code for item in found]


def _membership_key(player_id: str, code: str) -> Key:
    return player_key(player_id, _AT_TABLE + code)


def membership_at(items: Items, code: str, player: Player, now: datetime) -> Status | None:
    """None for somebody who never sat there."""
    read = Tables(items).get(code, now)
    return _membership_in(read.value, player) if read else Memberships(items).at_table(player.id, code)


def removed_from(items: Items, codes: Collection[str], player: Player, now: datetime) -> set[str]:
    """The codes, among these, of the tables at which `membership_at` is "removed"."""
    tables = Tables(items).get_many(codes, now)
    found_at = {code: _membership_in(table, player) for code, table in tables.items()}
    found_at |= Memberships(items).at_tables(player.id, (code for code in codes if code not in tables))
    return {code for code, membership in found_at.items() if membership == "removed"}


def tables_ever_joined(items: Items, player: Player) -> set[str]:
    """The second list covers a table of format 1 that the upgrade has yet to reach."""
    return {*Memberships(items).codes_of(player.id), *Tables(items).codes_of(player)}


def _membership_in(table: Table, player: Player) -> Status | None:
    member = table.member(player.id)
    return member.status if member else None
