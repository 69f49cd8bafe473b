"""A row of the standings, and the names on a page of them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping

from pydantic import BaseModel, Field

from functions.api.cache import cached, for_at_most
from functions.wiring import items
from shared.accounts.store import Accounts
from shared.game.standings import Player, Standing


class StandingView(BaseModel):
    name: str
    display_name: str
    computer: bool
    rank: int = Field(description="Equal scores share a rank.")
    score: int
    word_count: int = Field(description="All the player's accepted words.")
    counted_count: int = Field(description="How many of them make up the score.")
    average: float = Field(description="The score divided by the words that count.")
    head_start: float = Field(description="What the score has been multiplied by: 1, 1.5 or 2.")
    removed: bool = Field(
        default=False,
        description="The host removed them while the match ran, so they are out of its standings.",
    )

    @classmethod
    def of(
        cls, standing: Standing, display_names: Mapping[Player, str], removed: Container[Player] = ()
    ) -> StandingView:
        return cls(
            name=standing.player.name,
            display_name=display_names[standing.player],
            computer=standing.player.is_computer,
            rank=standing.rank,
            score=standing.score,
            word_count=standing.word_count,
            counted_count=standing.counted_count,
            average=round(standing.average, 2),
            head_start=standing.head_start,
            removed=standing.player in removed,
        )


def page_names(players: Iterable[Player]) -> Mapping[Player, str]:
    """Everybody reads the same few pages, and each name costs a read. One read tells if any has changed."""
    return _read(tuple(players), Accounts(items()).last_rename())


# A rename that dies half-way may leave no sign.
@cached(64, for_at_most(seconds=600))
def _read(players: tuple[Player, ...], last_rename: str) -> Mapping[Player, str]:
    return Accounts(items()).display_names(players)
