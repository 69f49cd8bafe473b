"""Finding the daily board that a request names."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from functions import orders
from functions.api.known_rounds import find_round, find_solution
from functions.api.languages import asked_language
from functions.api.refusal import ApiError, unavailable
from functions.wiring import clock, items, settings
from shared.game.daily_calendar import date_at, has_begun
from shared.game.language import Language
from shared.game.round import Round
from shared.game.solver import Solution
from shared.store.dailies import Dailies

_OLDEST_DEALT = timedelta(days=366)


@dataclass(frozen=True)
class DailyBoard:
    day: date
    round: Round
    solution: Solution


def earliest_date() -> date:
    """The first for which a board is dealt on request."""
    return clock().date() - _OLDEST_DEALT


def parse_date(typed: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", typed.strip()):
            return date.fromisoformat(typed.strip())
    raise ApiError(400, "bad_request", "Give a real date, written like 2027-01-31.", reason="date")


def daily_language(typed: str | None) -> Language:
    language = asked_language(typed, settings().dailies[0])
    if language not in settings().dailies:
        raise ApiError(404, "no_such_language", f"This site has no daily board in {language.name}.")
    return language


def find_board(typed: str | None, language: Language, utc_offset: int | None = None) -> DailyBoard:
    """With no date, it is today's."""
    day = parse_date(typed) if typed else date_at(clock(), utc_offset or 0)
    if not has_begun(day, clock()):
        raise ApiError(404, "no_such_day", "That date has not begun anywhere yet.", reason="future")
    dailies = Dailies(items()).in_language(language)
    round_id = dailies.round_id(day)
    if round_id is None:
        if day < earliest_date():
            raise ApiError(404, "no_such_day", "That date has no board.")
        orders.deal_daily_board(day, language)
        round_id = dailies.round_id(day)
    if round_id is None:
        raise unavailable()
    return DailyBoard(day, find_round(round_id), find_solution(round_id))
