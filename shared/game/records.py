"""A player's part in a round, from which their records are worked out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby

from shared.game.languages import ENGLISH
from shared.game.round import Round
from shared.game.scoring import points_of
from shared.game.standings import Sheet, Standing, uncancelled
from shared.game.unnamed_kinds import kind_of_round

HOSTED_VERSION = 0
"""The edition of an entry for a round that a host ran and found no word in. No results have this number."""


@dataclass(frozen=True)
class Played:
    """One player's part in one edition of a round's results. A struck or hosted one has no rank."""

    round_id: str
    shards: int
    edition: int
    table: str | None
    rules: str
    ends_at: datetime
    best_score: int
    player_count: int
    rank: int | None = None
    score: int = 0
    word_count: int = 0
    best_word: str | None = None
    """As it is written, with any accents."""
    best_word_points: int = 0
    kind: str = ""
    language: str = ENGLISH.code

    def __post_init__(self) -> None:
        if not self.kind:
            object.__setattr__(self, "kind", kind_of_round(self.rules, self.table))

    @classmethod
    def unplaced(cls, round_: Round, version: int, player_count: int) -> Played:
        about = round_.table, round_.rules.name, round_.ends_at, round_.best_score
        return cls(
            round_.id,
            round_.shards,
            version,
            *about,
            player_count,
            kind=round_.kind,
            language=round_.rules.language,
        )

    def by(
        self,
        standing: Standing,
        sheet: Sheet,
        round_: Round,
        finders: Mapping[str, int],
        spellings: Mapping[str, str] | None = None,
    ) -> Played:
        best = max(
            uncancelled(sheet.words, finders, round_.rules),
            key=lambda w: points_of(w, round_.rules),
            default=None,
        )
        return replace(
            self,
            rank=standing.rank,
            score=standing.score,
            word_count=standing.word_count,
            best_word=(spellings or {}).get(best, best) if best else None,
            best_word_points=points_of(best, round_.rules) if best else 0,
        )


@dataclass(frozen=True)
class Streak:
    current: int
    longest: int


def streak(played_ids: set[str], rounds_newest_first: Sequence[str]) -> Streak:
    """Runs of finished public rounds with none missed."""
    runs = [(played, len(list(run))) for played, run in groupby(rounds_newest_first, played_ids.__contains__)]
    current = runs[0][1] if runs and runs[0][0] else 0
    return Streak(current, max((length for played, length in runs if played), default=0))
