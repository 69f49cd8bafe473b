"""The finished public rounds that anybody played, newest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from shared.game.round import Round
from shared.game.standings import Player, Standing, anonymised
from shared.store.conditions import missing_or_below
from shared.store.documents import Document, sortable
from shared.store.items import Items, Key, number

_PARTITION = "ARCHIVE"
_PAGE = 100


@dataclass(frozen=True)
class ArchivedRound:
    round: Round
    edition: int
    player_count: int
    leaders: Sequence[Standing]
    """The first rows of the standings. If many tie for first place, only the standings have them all."""

    @property
    def cursor(self) -> str:
        return _key(self.round).sort


_SUMMARY = Document(ArchivedRound)


class Archive:
    def __init__(self, items: Items) -> None:
        self._items = items

    def save(self, summary: ArchivedRound) -> None:
        item = _SUMMARY.pack(_key(summary.round), summary) | {"edition": number(summary.edition)}
        self._items.put(item, missing_or_below("edition", summary.edition))

    def anonymise(self, round_: Round, player: Player) -> None:
        _SUMMARY.rewrite(
            self._items, _key(round_), lambda old: replace(old, leaders=anonymised(old.leaders, player))
        )

    def newest(self, *, limit: int | None = None, before: str | None = None) -> list[ArchivedRound]:
        found = self._items.query(_PARTITION, after=before, descending=True, limit=limit)
        return [_SUMMARY.unpack(item) for item in found]

    def last(self) -> ArchivedRound | None:
        return next(iter(self.newest(limit=1)), None)

    def oldest(self, *, after: str | None, through: str) -> Iterator[ArchivedRound]:
        for item in self._items.query(_PARTITION, after=after, page_size=_PAGE):
            if Key.of(item).sort <= through:
                yield _SUMMARY.unpack(item)
            if Key.of(item).sort >= through:
                return


def _key(round_: Round) -> Key:
    return Key(_PARTITION, f"{sortable(round_.ends_at)}-{round_.id}")
