"""Tables, who was last heard from at each, and each player's list of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from shared.game.match import Match
from shared.game.standings import Player
from shared.game.table import Table
from shared.game.table_life import IDLE_LIFE
from shared.store.conditions import AtMost
from shared.store.documents import Document, Versioned, contended, format_of, has_expired, put_over
from shared.store.items import Item, Items, Key
from shared.store.looks import Presence, pack_presence, unpack_presence
from shared.store.players import player_key
from shared.store.schema import EXPIRY, SORT_KEY

# Read backwards, a table's partition gives the table, then its shared look, then who was seen.
_PRESENCE, _SEEN_PREFIX = "SHARED-LOOK", "SEEN#"
_FIRST_READ = 16
_REQUEST_KEPT = timedelta(hours=1)

_TABLE = Document(Table, remembering=32)
_SEEN = Document(datetime, remembering=1024)
_CODE = Document(str)
_CODES = Document(tuple[str, ...])


@dataclass(frozen=True)
class Room:
    table: Versioned[Table]
    seen: Mapping[str, datetime]
    """By player id. These are items of their own, so that polling never contends for the table's."""
    presence: Presence | None = None
    """The shared look that `seen` came from, if it did."""


class Tables:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self, code: str, now: datetime) -> Versioned[Table] | None:
        return _unless_expired(self._items.get(_key(code)), now)

    def get_many(self, codes: Iterable[str], now: datetime) -> dict[str, Table]:
        found = (_unless_expired(item, now) for item in self._items.get_many(map(_key, codes)).values())
        return {table.value.code: table.value for table in found if table}

    def room(self, code: str, now: datetime, *, may_share: bool = False) -> Room | None:
        """A small table takes one call. So does a large one, if it has a look that may be shared."""
        key = _key(code)
        found = list(self._items.query(key.partition, descending=True, limit=_FIRST_READ))
        first = {Key.of(item).sort: item for item in found}
        table = _unless_expired(first.get(key.sort), now)
        if table is None:
            return None
        if may_share and _PRESENCE in first and (presence := unpack_presence(first[_PRESENCE], table, now)):
            return Room(table, presence.seen, presence)
        if len(found) == _FIRST_READ:
            found += self._items.query(key.partition, after=Key.of(found[-1]).sort, descending=True)
        marks = ((item[SORT_KEY]["S"].partition(_SEEN_PREFIX)[2], item) for item in found)
        return Room(table, {player_id: _SEEN.unpack(item) for player_id, item in marks if player_id})

    def closes_at(self, code: str) -> datetime | None:
        """Unless it changes before then."""
        item = self._items.get(_key(code))
        return datetime.fromtimestamp(int(item[EXPIRY]["N"]), UTC) if item else None

    def share(self, presence: Presence) -> None:
        self._items.put(
            pack_presence(
                Key(_key(presence.code).partition, _PRESENCE), presence, presence.taken_at + IDLE_LIFE
            )
        )

    def save(self, table: Table, over_revision: int, expires: datetime) -> bool:
        """False when someone else got there first."""
        return put_over(self._items, _TABLE.pack(_key(table.code), table, expires), over_revision)

    def delete_if_closed(self, code: str, now: datetime) -> None:
        """DynamoDB would get round to it, but can take days."""
        self._items.delete(_key(code), AtMost(EXPIRY, now.timestamp()))

    def code_for_request(self, player: Player, request_id: str, fresh_code: str, now: datetime) -> str:
        """The code that this request for a table was first given, which is `fresh_code` if it is new."""
        key, attempts = player_key(player.id, f"REQUEST#{request_id}"), contended()
        while next(attempts):
            item = self._items.get(key)
            if item and not has_expired(item, now):
                return _CODE.unpack(item)
            revision = _CODE.unpack_versioned(item).revision if item else 0
            if put_over(self._items, _CODE.pack(key, fresh_code, now + _REQUEST_KEPT), revision):
                break
        return fresh_code

    def mark_seen(self, code: str, player: Player, now: datetime) -> None:
        self._items.put(_SEEN.pack(Key(_key(code).partition, _SEEN_PREFIX + player.id), now, now + IDLE_LIFE))

    def codes_of(self, player: Player) -> tuple[str, ...]:
        return _CODES.read(self._items, _codes_key(player)) or ()

    def change_codes_of(self, player: Player, edit: Callable[[tuple[str, ...]], tuple[str, ...]]) -> None:
        _CODES.change(self._items, _codes_key(player), (), edit)


def _key(code: str) -> Key:
    return Key(f"TABLE#{code}", "TABLE")


def _codes_key(player: Player) -> Key:
    return player_key(player.id, "TABLES")


def _unless_expired(item: Item | None, now: datetime) -> Versioned[Table] | None:
    return unpack_table(item) if item and not has_expired(item, now) else None


def unpack_table(item: Item) -> Versioned[Table]:
    read = _TABLE.unpack_versioned(item)
    return Versioned(_from_format_1(read.value), read.revision) if format_of(item) == 1 else read


def _from_format_1(table: Table) -> Table:
    """Format 1 stored no standings. A finished match has those last shown, until the upgrade looks."""

    def settled(match: Match) -> Match:
        played = [member for member in table.members if member.player.id in match.totals]
        if match.finished:
            return replace(match, final=match.standings(played))
        return match.settled(table.members)

    last_match = table.last_match and settled(table.last_match)
    return replace(table, match=settled(table.match), last_match=last_match, owner_id=table.host_id)
