"""The game's clock on a machine at home, whose own may boot wrong, jump and be corrected.

The game counts the seconds itself, and goes over to the machine's time only once that has held for a while.
So the functions see what they see on AWS: a time that runs on steadily, and data that fits it.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from pydantic import BaseModel

from infra.local.data_folder import DataFolder
from infra.local.lambdas import go_cold
from infra.local.retiming import retime
from shared.rounds.deadline import MARGIN
from shared.rounds.store import Schedules

AHEAD_BELIEVED_AFTER = 3 * 60
"""Long enough for a machine that has just booted to be told the time, and for a round of Boggle to end."""
BEHIND_BELIEVED_AFTER = 60 * 60
"""The game has seen a later time, so a clock that is behind is probably wrong."""

_AGREE_WITHIN = 2
_LONGEST_RESTART = 60
_SAVED_EVERY = 60
_RECORD = "clock", "last seen"


def steady() -> float:
    """Seconds that nobody can set. Unlike `time.monotonic`, they go on while the machine sleeps."""
    counter = getattr(time, "CLOCK_BOOTTIME", getattr(time, "CLOCK_MONOTONIC", None))
    return time.monotonic() if counter is None else time.clock_gettime(counter)


class _Saved(BaseModel):
    latest: float
    doubted_from: float | None = None
    """When the game was last sure of the time, if it has started at a later one since."""


class Clock:
    def __init__(self, folder: DataFolder, say: Callable[[str], None]) -> None:
        """A game must open on today's board, so it takes a later time at once, and doubts it for a while."""
        self._folder, self._say = folder, say
        self._waiting_words: list[float] = []
        self._lock = threading.Lock()
        self._difference, self._changes_saved = 0.0, -1
        self._started = self._differs_since = self._saved_at = steady()
        wall = time.time()
        saved = _last_seen(folder, wall)
        self._lead, self._doubted_from = saved.latest - self._started, saved.doubted_from
        with folder.file.transaction():
            if wall > saved.latest + _LONGEST_RESTART:
                self._doubted_from = saved.doubted_from or saved.latest
                self._follow(wall - saved.latest)
            elif wall >= saved.latest:
                self._lead = wall - self._started
            self.check()

    def now(self) -> float:
        """It waits for a word that is still in line, so that no round is closed ahead of that word."""
        with self._lock:
            now = steady() + self._lead
            return min(now, self._waiting_words[0] + MARGIN.total_seconds()) if self._waiting_words else now

    @contextmanager
    def word_received(self) -> Iterator[float]:
        """Gives the time. Leave this once the word has been answered."""
        with self._lock:
            received_at = steady() + self._lead
            self._waiting_words.append(received_at)
        try:
            yield received_at
        finally:
            with self._lock:
                self._waiting_words.remove(received_at)

    def doubts(self, moment: datetime) -> bool:
        """Whether that moment has passed only on the word of the machine's clock at start-up."""
        return self._is_in_doubt() and moment.timestamp() > (self._doubted_from or 0)

    def check(self) -> None:
        """Compare with the machine's clock. Call this every few seconds."""
        difference = time.time() - steady() - self._lead
        is_new = abs(difference - self._difference) > _AGREE_WITHIN
        if is_new:
            self._difference, self._differs_since = difference, steady()
        patience = AHEAD_BELIEVED_AFTER if difference > 0 else BEHIND_BELIEVED_AFTER
        if abs(difference) > _AGREE_WITHIN:
            undoes_the_start = difference < 0 and self.doubts(datetime.now(UTC))
            if undoes_the_start or steady() - self._differs_since >= patience:
                self._follow(difference)
            elif is_new and abs(difference) > _LONGEST_RESTART:
                self._say(
                    f"This machine's clock says {_shown(time.time())}, and Goggle's {_shown(self.now())}. "
                    f"Goggle keeps to its own, unless the machine's stays so for {patience // 60} minutes."
                )
        # After any other write, so that a restart never begins before it. Else only now and then.
        if self._changes() != self._changes_saved or steady() - self._saved_at >= _SAVED_EVERY:
            self.save()

    def save(self) -> None:
        self._write(steady() + self._lead)

    def _is_in_doubt(self) -> bool:
        return self._doubted_from is not None and steady() < self._started + AHEAD_BELIEVED_AFTER

    def _follow(self, difference: float) -> None:
        """The data moves with the clock, in one transaction."""
        before = steady() + self._lead
        with self._folder.file.transaction():
            retime(
                self._folder, *(datetime.fromtimestamp(each, UTC) for each in (before, before + difference))
            )
            self._write(before + difference)
        self._lead += difference
        self._difference = 0
        go_cold()

    def _write(self, latest: float) -> None:
        saved = _Saved(latest=latest, doubted_from=self._doubted_from if self._is_in_doubt() else None)
        self._folder.write(*_RECORD, saved.model_dump_json())
        self._changes_saved, self._saved_at = self._changes(), steady()

    def _changes(self) -> int:
        return int(self._folder.file.run("SELECT total_changes()")[0][0])


def _last_seen(folder: DataFolder, wall: float) -> _Saved:
    if saved := folder.read(*_RECORD):
        return _Saved.model_validate_json(saved)
    # With no record, all that is known is that the game last ran during its current round.
    slot = Schedules(folder.items).get().value.current
    return _Saved(
        latest=min(max(wall, slot.starts_at.timestamp()), slot.ends_at.timestamp()) if slot else wall
    )


def _shown(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"
