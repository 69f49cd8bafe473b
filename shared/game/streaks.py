"""A run with none missed, of rounds or of dates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby


@dataclass(frozen=True)
class Streak:
    current: int
    longest: int


def streak(played_ids: set[str], rounds_newest_first: Sequence[str]) -> Streak:
    """Runs of finished public rounds with none missed."""
    runs = [(played, len(list(run))) for played, run in groupby(rounds_newest_first, played_ids.__contains__)]
    current = runs[0][1] if runs and runs[0][0] else 0
    return Streak(current, max((length for played, length in runs if played), default=0))
