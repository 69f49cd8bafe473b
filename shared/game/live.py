"""The scores of a running round. No word is in them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, replace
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
        # A league keeps every row, since any of them may have to be taken out.
        kept = standings if round_.table else standings[:LEADERS]
        names = display_names([each.player for each in kept])
        leaders = [LiveRow(each.player.name, each.rank, each.score, names.get(each.player)) for each in kept]
        return cls(now, leaders, Counter(each.score for each in standings))

    def without(self, names: Container[str]) -> LiveStandings:
        """The others' ranks close up."""
        gone = Counter(row.score for row in self.leaders if row.name in names)
        rest = replace(self, players_by_score=Counter(self.players_by_score) - gone)
        rows = [replace(row, rank=rest.rank_of(row.score)) for row in self.leaders if row.name not in names]
        return replace(rest, leaders=rows)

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
