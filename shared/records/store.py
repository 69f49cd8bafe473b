"""What each match did to each player, and the summaries that add up their records."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Generic, TypeVar

from shared.records.model import Career, Hall, MatchStats, PersonalRecords
from shared.storage.documents import Document, sortable
from shared.storage.items import Items, Key
from shared.storage.keys import player_key, player_partition
from shared.storage.summary import SITE_WIDE, Summary
from shared.tables.match import Match
from shared.tables.rating import Rating, RatingChange

T = TypeVar("T")

_HALL, _CAREER, _RATING, _PERSONAL = (
    Document(Hall),
    Document(Career),
    Document(Rating),
    Document(PersonalRecords),
)


def cursor_of_match(match: Match) -> str:
    """Finished matches sort by it, in the order in which they ended."""
    return f"{sortable(match.rounds[-1].ends_at)}-{match.rounds[0].round_id}"


class _ForEachMatch(Generic[T]):
    """A player's records are the sum of these, so a rescore can replace one."""

    prefix: str
    document: Document[T]

    def __init__(self, items: Items) -> None:
        self._items = items

    def save(self, match: Match, by_player_id: Mapping[str, T]) -> None:
        """Those of a rescored match outrank the earlier ones, whichever are written last."""
        sort = f"{self.prefix}{cursor_of_match(match)}#{match.version:06}"
        self._items.put_many(
            self.document.pack(player_key(id_, sort), each) for id_, each in by_player_id.items()
        )

    def of_player(self, player_id: str) -> dict[str, T]:
        """By cursor, oldest first, each as its match was last scored."""
        stored = self._items.query(player_partition(player_id), prefix=self.prefix)
        return {
            Key.of(item).sort.removeprefix(self.prefix).rpartition("#")[0]: self.document.unpack(item)
            for item in stored
        }


class MatchStatsStore(_ForEachMatch[MatchStats]):
    prefix, document = "SHOWING#", Document(MatchStats)


class RatingChanges(_ForEachMatch[RatingChange]):
    prefix, document = "RATING#", Document(RatingChange)

    def rating(self, player_id: str, before: Match | None = None) -> Rating:
        changes = self.of_player(player_id).items()
        return Rating.after(each for at, each in changes if not before or at < cursor_of_match(before))


def hall_summary(items: Items) -> Summary[Hall]:
    return Summary(items, SITE_WIDE, "HALL", _HALL)


def career_summary(items: Items, player_id: str) -> Summary[Career]:
    return Summary(items, player_partition(player_id), "CAREER", _CAREER)


def rating_summary(items: Items, player_id: str) -> Summary[Rating]:
    return Summary(items, player_partition(player_id), "RATING", _RATING)


def personal_summary(items: Items, player_id: str) -> Summary[PersonalRecords]:
    return Summary(items, player_partition(player_id), "PERSONAL", _PERSONAL)
