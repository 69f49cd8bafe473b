"""Who is present at a large table, and their word counts, as one poll found them for others to share."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from shared.game.table import Table
from shared.store.documents import Document, Versioned
from shared.store.items import Item, Key

_SHARED_FOR = timedelta(seconds=1)
_SECOND = timedelta(seconds=1)


@dataclass(frozen=True)
class Presence:
    """Its code, revision and time tell one look from another. Both mappings are by player id."""

    code: str
    revision: int
    taken_at: datetime
    table: Table = field(compare=False)
    seen: Mapping[str, datetime] = field(compare=False)
    word_counts: Mapping[str, int] = field(compare=False)


@dataclass(frozen=True)
class _Packed:
    """The lists follow the members of that revision. So it names nobody, and 200 players fit in 1 KB."""

    revision: int
    taken_at: datetime
    silent_seconds: tuple[int | None, ...]
    word_counts: tuple[int, ...]


_PACKED = Document(_Packed, remembering=32)


def pack_presence(key: Key, presence: Presence, expires: datetime) -> Item:
    ids, at = [member.player.id for member in presence.table.members], presence.taken_at
    silences = tuple((at - presence.seen[each]) // _SECOND if each in presence.seen else None for each in ids)
    counts = tuple(presence.word_counts.get(each, 0) for each in ids)
    return _PACKED.pack(key, _Packed(presence.revision, at, silences, counts), expires)


def unpack_presence(item: Item, read: Versioned[Table], now: datetime) -> Presence | None:
    """None once it is a second old, or the table has changed."""
    packed, table = _PACKED.unpack(item), read.value
    if packed.revision != read.revision or now - packed.taken_at >= _SHARED_FOR:
        return None
    ids, at = [member.player.id for member in table.members], packed.taken_at
    silences = zip(ids, packed.silent_seconds, strict=True)
    seen = {each: at - seconds * _SECOND for each, seconds in silences if seconds is not None}
    return Presence(
        table.code, read.revision, at, table, seen, dict(zip(ids, packed.word_counts, strict=True))
    )
