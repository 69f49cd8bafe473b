"""A player's rounds, a page at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import islice
from typing import TypeVar

from pydantic import BaseModel, Field

from functions.api.router import Query
from functions.views.round import KindName
from functions.wiring import clock, items
from shared.game.standings import Player
from shared.results.model import Played
from shared.tables.memberships import removed_from

T = TypeVar("T")

_PAGE = 20


class PlayedRound(BaseModel):
    round_id: str
    kind: KindName
    table: str | None = Field(description="Null for a public round.")
    rules: str
    ends_at: datetime
    rank: int = Field(description="0 for a host who ran the round and found no word in it.")
    player_count: int
    score: int
    best_score: int = Field(description="The highest score that the board allowed.")
    word_count: int
    language: str
    best_word: str | None = Field(description="As it is written, with any accents.")
    best_word_points: int
    removed: bool = Field(description="The player was removed from its table, and can no longer read it.")

    @classmethod
    def all_of(cls, rounds: Sequence[Played], player: Player) -> list[PlayedRound]:
        removed = removed_from(
            items(), sorted({each.table for each in rounds if each.table}), player, clock()
        )
        return [
            cls.model_validate({**vars(each), "rank": each.rank or 0, "removed": each.table in removed})
            for each in rounds
        ]


class RoundsPage(Query):
    cursor: str | None = Field(
        default=None,
        pattern=r"^[0-9]{8}T[0-9]{9}-[0-9a-f]{16}$",
        description="The `next` of the page before.",
    )


def one_page(entries: Iterable[T], cursor_of: Callable[[T], str]) -> tuple[list[T], str | None]:
    """The entries, and the cursor for those that follow."""
    found = list(islice(entries, _PAGE + 1))
    return found[:_PAGE], cursor_of(found[_PAGE - 1]) if len(found) > _PAGE else None
