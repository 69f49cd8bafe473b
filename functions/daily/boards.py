"""Finding the daily board that a request names."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from functions import invocations
from functions.api.errors import ApiError, unavailable
from functions.api.rounds import LanguageCode, find_round, find_solution
from functions.wiring import clock, items, settings
from shared.daily.model import EASTMOST, WESTMOST, date_at, has_begun
from shared.daily.store import Dailies
from shared.game.language import Language
from shared.game.languages import LANGUAGES
from shared.game.solver import Solution
from shared.rounds.model import Round

_OLDEST_DEALT = timedelta(days=366)


@dataclass(frozen=True)
class DailyBoard:
    day: date
    round: Round
    solution: Solution


def earliest_date() -> date:
    """The first for which a board is dealt on request."""
    return clock().date() - _OLDEST_DEALT


def _parse_date(typed: object) -> date | None:
    if typed is None or typed == "":
        return None
    with suppress(ValueError):
        if isinstance(typed, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", typed.strip()):
            return date.fromisoformat(typed.strip())
    raise ApiError(400, "bad_request", "Give a real date, written like 2027-01-31.", reason="date")


BoardDate = Annotated[
    date | None, BeforeValidator(_parse_date), Field(description="Like 2027-01-31. Today, unless given.")
]
Month = Annotated[
    date | None,
    BeforeValidator(lambda typed: _parse_date(f"{typed}-01")),
    WithJsonSchema({"type": "string", "description": "Like 2027-01. This one, unless given."}),
]
BoardLanguage = Annotated[LanguageCode | None, Field(description="The site's first, unless given.")]
UtcOffset = Annotated[
    int | None,
    Field(ge=WESTMOST, le=EASTMOST, description="Minutes east of UTC, which say what date today is."),
]


def daily_language(code: str | None) -> Language:
    language = LANGUAGES[code] if code else settings().dailies[0]
    if language not in settings().dailies:
        raise ApiError(404, "no_such_language", f"This site has no daily board in {language.name}.")
    return language


def find_board(day: date | None, language: Language, utc_offset: int | None = None) -> DailyBoard:
    """With no date, it is today's."""
    day = day or date_at(clock(), utc_offset or 0)
    if not has_begun(day, clock()):
        raise ApiError(404, "no_such_day", "That date has not begun anywhere yet.", reason="future")
    dailies = Dailies(items(), language)
    round_id = dailies.round_id(day)
    if round_id is None:
        if day < earliest_date():
            raise ApiError(404, "no_such_day", "That date has no board.")
        invocations.deal_daily_board(day, language)
        round_id = dailies.round_id(day)
    if round_id is None:
        raise unavailable()
    return DailyBoard(day, find_round(round_id), find_solution(round_id))
