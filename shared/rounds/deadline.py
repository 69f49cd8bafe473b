"""The two halves of one promise: an acknowledged word always counts.

A closer waits out a margin, marks the round, and only then reads the sheets. So a write is sure to be read if
it was done before the end, or if the round still bears no mark after it.
"""

from datetime import datetime, timedelta

from shared.rounds.model import Round
from shared.rounds.store import Closings

MARGIN = timedelta(seconds=1.5)
"""Covers the skew between two functions' clocks. At a live table, people sit waiting for it to pass."""
LONG_MARGIN = timedelta(seconds=15)
"""Also covers a cold start, for which Lambda allows 10 seconds."""
_LONGEST_SHORT_ROUND = timedelta(minutes=30)


def margin_after(round_: Round) -> timedelta:
    return LONG_MARGIN if round_.rules.seconds > _LONGEST_SHORT_ROUND.total_seconds() else MARGIN


def may_close(round_: Round, now: datetime) -> bool:
    return round_.is_stopped or now >= round_.ends_at + margin_after(round_)


def is_sure_to_count(closings: Closings, round_id: str, ends_at: datetime, written_by: datetime) -> bool:
    return written_by < ends_at or not closings.get(round_id).has_begun
