"""A warm function keeps rounds and their solutions. All that can change is the end of a public round."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from functions.api.refusal import ApiError
from functions.wiring import clock, items
from shared.engine.kinds.public import Public
from shared.game.round import Round
from shared.game.schedule import TRUSTED_FOR
from shared.game.solver import Solution
from shared.store.rounds import Rounds

_ROUND_ID = re.compile(r"[0-9a-f]{16}")


class _Copy(NamedTuple):
    round: Round
    asked_at: datetime

    def is_good(self) -> bool:
        if self.round.kind != Public.name or self.round.is_over(self.asked_at):
            return True
        return not self.round.end_is_moving and clock() - self.asked_at < TRUSTED_FOR


@dataclass
class _Known:
    copy: _Copy


def find_round(round_id: str) -> Round:
    """If its end has been moved since it was read, the new end has not come yet: see `ending_early`."""
    known = _known(round_id)
    if not known.copy.is_good():
        known.copy = _read(round_id)
    return known.copy.round


@lru_cache(maxsize=1024)
def _known(round_id: str) -> _Known:
    return _Known(_read(round_id))


def _read(round_id: str) -> _Copy:
    asked_at = clock()
    round_ = Rounds(items()).get(round_id) if _ROUND_ID.fullmatch(round_id) else None
    if round_ is None:
        raise no_such_round()
    return _Copy(round_, asked_at)


@lru_cache(maxsize=256)
def find_solution(round_id: str) -> Solution:
    solution = Rounds(items()).solution(find_round(round_id))
    if solution is None:
        raise no_such_round()
    return solution


def no_such_round() -> ApiError:
    return ApiError(404, "no_such_round", "There is no such round.")
