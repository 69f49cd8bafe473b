"""The scores of a running round. No word is in them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from shared.game.round import Round
from shared.game.standings import Player, Sheet, rank

LEADERS = 100

_FRESH_FOR = timedelta(minutes=2)
# Each tally reads every sheet, so a huge round is tallied less often.
_FRESH_FOR_EACH_PLAYER = timedelta(milliseconds=3)


@dataclass(frozen=True)
class LiveRow:
    name: str
    rank: int
    score: int
    display_name: str | None = None


@dataclass(frozen=True)
class LiveStandings:
    as_of: datetime
    leaders: list[LiveRow]
    players_by_score: Mapping[int, int]

    @classmethod
    def of(
        cls,
        sheets: Iterable[Sheet],
        round_: Round,
        now: datetime,
        display_names: Callable[[list[Player]], Mapping[Player, str]] = lambda _: {},
    ) -> LiveStandings:
        standings = rank(sheets, {}, round_.rules)
        names = display_names([each.player for each in standings[:LEADERS]])
        leaders = [
            LiveRow(each.player.name, each.rank, each.score, names.get(each.player))
            for each in standings[:LEADERS]
        ]
        return cls(now, leaders, Counter(each.score for each in standings))

    @property
    def player_count(self) -> int:
        return sum(self.players_by_score.values())

    def rank_of(self, score: int) -> int:
        return 1 + sum(players for other, players in self.players_by_score.items() if other > score)

    def is_stale(self, round_: Round, now: datetime) -> bool:
        return now >= self.stale_at(round_)

    def stale_at(self, round_: Round) -> datetime:
        usual = min(_FRESH_FOR, (round_.ends_at - round_.starts_at) / 10)
        return self.as_of + max(usual, self.player_count * _FRESH_FOR_EACH_PLAYER)
