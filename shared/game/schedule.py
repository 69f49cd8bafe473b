"""One round after another, with never two open at once."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from shared.game.board import Board

# The schedule ticks once a minute, and is only good to a minute.
_LATEST_START = timedelta(minutes=2)

NOTICE = timedelta(seconds=90)
"""How long the public round runs on, once the operator has ended it."""
TRUSTED_FOR = timedelta(seconds=60)
"""How long a function may go by the end that it last read. The rest of the notice warns players."""


@dataclass(frozen=True)
class Slot:
    round_id: str
    starts_at: datetime
    ends_at: datetime
    recipe: str
    """The settings that the round was made under. A round that waits is made again when they change."""
    chosen_board: Board | None = None
    is_ending: bool = False
    """The operator has asked for it to end early, and its end has yet to be moved."""

    def is_missed(self, now: datetime) -> bool:
        """Whether so much of its time has gone that a fresh round is fairer than the rest of this one."""
        return now >= self.starts_at + min(_LATEST_START, (self.ends_at - self.starts_at) / 2)


@dataclass(frozen=True)
class Schedule:
    """Nobody learns the id of the `upcoming` round, so nobody can play it until it becomes `current`."""

    current: Slot | None = None
    upcoming: Slot | None = None

    def open_slot(self, now: datetime) -> Slot | None:
        return self.current if self.current and now < self.current.ends_at else None

    def advanced(self, now: datetime) -> Schedule:
        """The upcoming round takes over, if it is time."""
        if self.upcoming and self.upcoming.starts_at <= now and not self.upcoming.is_missed(now):
            return Schedule(current=self.upcoming)
        return self
