"""One board, open for a time."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from shared.game.board import Board
from shared.game.rules import Rules
from shared.game.standings import HeadStarts
from shared.game.unnamed_kinds import kind_of_round


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    ALREADY_FOUND = "already_found"
    TOO_SHORT = "too_short"
    NOT_ON_BOARD = "not_on_board"
    NOT_A_WORD = "not_a_word"


@dataclass(frozen=True)
class Round:
    """Nothing here changes once a round is made, except that the operator can end the public one early."""

    id: str
    rules: Rules
    board: Board
    starts_at: datetime
    ends_at: datetime
    best_score: int
    word_count: int
    shards: int
    """How many groups its players are stored in."""
    table: str | None = None
    """The code of its table, if it has one."""
    owner: str | None = None
    """The id of the player for whom alone it was dealt, if it was."""
    kind: str = ""
    """Names the module in `shared.engine.kinds` that says who may play it, and what becomes of it."""
    head_starts: HeadStarts = ()
    end_is_moving: bool = False
    """Set for the moment in which `ends_at` is being brought forward."""
    is_cut_short: bool = False
    challenge: str | None = None
    """The code of the challenge at which it is its owner's turn, if it is one."""
    is_stopped: bool = False
    """It is over, whatever `ends_at` says."""

    def __post_init__(self) -> None:
        if not self.kind:
            object.__setattr__(self, "kind", kind_of_round(self.rules.name, self.table, self.owner))

    @property
    def is_public(self) -> bool:
        """Kept for released programs. The game asks the round's kind."""
        return self.table is None and self.owner is None

    def has_started(self, now: datetime) -> bool:
        return now >= self.starts_at

    def is_over(self, now: datetime) -> bool:
        return self.is_stopped or now >= self.ends_at

    def judge(self, word: str, solution: Container[str], found: Container[str]) -> Verdict:
        """The verdict on a normalised word, for a player who has `found` some already."""
        if word in solution:
            return Verdict.ALREADY_FOUND if word in found else Verdict.ACCEPTED
        if len(word) < self.rules.shortest:
            return Verdict.TOO_SHORT
        if self.board.trace(word, wraps=self.rules.wraps) is None:
            return Verdict.NOT_ON_BOARD
        return Verdict.NOT_A_WORD
