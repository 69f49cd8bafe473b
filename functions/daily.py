"""daily: one board for each date. A player's words go through submit-word, and a visitor's are not kept."""

import re
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from functions.api.access import require_account
from functions.api.clues import clue_for
from functions.api.daily_boards import DailyBoard, daily_language, earliest_date, find_board, parse_date
from functions.api.daily_view import CalendarDay, DailyCalendar, DailyRound, Others, PublicDaily
from functions.api.judgement import Judgement, judgement
from functions.api.known_rounds import find_solution
from functions.api.languages import LanguageCode, WithSpellings, spellings_of
from functions.api.quotas import DAILY_BOARDS, spend
from functions.api.refusal import ApiError
from functions.api.round_view import RoundView, RuleSettings
from functions.api.router import Body, Call, Router
from functions.wiring import clock, items, settings
from shared.engine.daily_play import Calendar
from shared.game.daily import goal_of, progress, words_left
from shared.game.daily_calendar import EASTMOST, WESTMOST, date_at, has_ended, streak_of
from shared.game.records import Streak
from shared.game.words import MAX_TYPED_LENGTH
from shared.store.dailies import Days
from shared.store.sheets import Sheets

router = Router()
handler = router.handle

_Word = Annotated[str, Field(max_length=MAX_TYPED_LENGTH)]
_Date = Annotated[str | None, Field(max_length=20, description="Like 2027-01-31. Today, unless given.")]
_Language = Annotated[LanguageCode | None, Field(description="The site's first, unless given.")]


@router.route(
    "GET /api/public/daily", query=("date", "language"), refusals=(400, 403, 404), cached_seconds=60
)
def fetch_public_board(call: Call) -> PublicDaily:
    """A date's board, for somebody who has no account. With no date, today's in UTC."""
    board = _open_to_visitors(call.query.get("date"), call.query.get("language"))
    begun = progress(board.solution, frozenset())
    return PublicDaily(
        date=board.day,
        goal=begun.goal,
        daily=begun,
        others=Others.at(board),
        board=str(board.round.board),
        settings=RuleSettings.of(board.round.rules),
    )


class VisitorsWords(Body):
    date: _Date = None
    language: _Language = None
    found: list[_Word] = Field(default=[], max_length=1000, description="Those accepted so far.")
    words: list[_Word] = Field(max_length=50)


@router.route("POST /api/public/daily/words", refusals=(403, 404))
def judge_visitors_words(call: Call, body: VisitorsWords) -> Judgement:
    """Judge words, and store nothing. With no words, this tells how far those found have come."""
    board = _open_to_visitors(body.date, body.language)
    normalise = board.round.rules.played_in.normalise
    found = board.solution.words.keys() & map(normalise, body.found)
    judged = judgement(board.round, board.solution, found, map(normalise, body.words))
    named = [*found, *(each.word for each in judged.results)]
    judged.spellings = spellings_of(named, board.round.id, board.round.rules)
    return judged


def _open_to_visitors(date: str | None, language: str | None) -> DailyBoard:
    if settings().sign_up == "invited":
        raise ApiError(403, "invited_only", "This site is by invitation. Sign in to play.")
    return find_board(date, daily_language(language))


class DailyChoice(Body):
    model_config = ConfigDict(extra="forbid")

    date: _Date = None
    language: _Language = None
    utc_offset: int | None = Field(
        default=None,
        ge=WESTMOST,
        le=EASTMOST,
        description="Minutes east of UTC, which say what date today is.",
    )


@router.route("POST /api/daily", refusals=(403, 404, 429))
def open_board(call: Call, body: DailyChoice) -> DailyRound:
    """The caller's round on a date's board. Asking again gives the same one, with the streak up to date."""
    calendar = _calendar(call, body.language)
    spend(call.player, DAILY_BOARDS)
    board = find_board(body.date, calendar.language, body.utc_offset)
    sheet = calendar.open(board.day, board.round)
    days, made = calendar.days(but=board.day), progress(board.solution, sheet.words)
    return DailyRound(
        **dict(RoundView.of(board.round, sheet, clock())),
        date=board.day,
        goal=made.goal,
        daily=made,
        others=Others.at(board),
        on_time=days[board.day].on_time,
        streak=_streak(days, body.utc_offset),
    )


@router.route("GET /api/daily/calendar", query=("month", "utc_offset", "language"), refusals=(400, 404))
def fetch_calendar(call: Call) -> DailyCalendar:
    """The caller's boards of one month, such as 2027-01, and their streak. With no month, this one."""
    offset = _whole_number(call, "utc_offset", WESTMOST, EASTMOST)
    month = call.query.get("month")
    first = parse_date(f"{month.strip()}-01") if month else date_at(clock(), offset or 0).replace(day=1)
    days = _calendar(call, call.query.get("language")).days()
    return DailyCalendar(
        days=[
            CalendarDay(
                date=day, found=each.found, goal=each.goal, on_time=each.on_time, gave_up=each.gave_up
            )
            for day, each in days.items()
            if day.replace(day=1) == first
        ],
        streak=_streak(days, offset),
        earliest=earliest_date(),
    )


class DailyAnswer(BaseModel):
    word: str
    goal: bool = Field(description="If not, it is a bonus.")
    mine: bool
    path: list[int]


class DailyAnswers(WithSpellings):
    words: list[DailyAnswer] = Field(description="Shortest first.")


@router.route("GET /api/daily/answers", query=("date", "language"), refusals=(400, 404, 409))
def fetch_answers(call: Call) -> DailyAnswers:
    """Every word, once the caller has given up or the date has ended everywhere."""
    require_account(call.player)
    board = _asked_board(call)
    sheet, goal = Sheets(items()).get(board.round, call.player), goal_of(board.solution)
    if not (sheet.is_laid and not sheet.seated) and not has_ended(board.day, clock()):
        raise ApiError(
            409,
            "round_running",
            "The answers come once you give up, or the date is over everywhere.",
            reason="daily",
        )
    trace = board.round.board.trace
    return DailyAnswers(
        spellings=spellings_of(board.solution.words, board.round.id, board.round.rules),
        words=[
            DailyAnswer(
                word=word,
                goal=word in goal,
                mine=word in sheet.words,
                path=list(trace(word, wraps=True) or ()),
            )
            for word in sorted(board.solution.words, key=lambda word: (len(word), word))
        ],
    )


class DailyClue(BaseModel):
    definition: str = Field(description="With a blank wherever it would give the word away.")
    length: int
    square: int = Field(description="Where the word starts.")


class DailyClueView(BaseModel):
    clue: DailyClue | None = Field(description="Null if none of the words left has one.")


@router.route("GET /api/daily/clue", query=("date", "number", "language"), refusals=(400, 404, 409))
def fetch_clue(call: Call) -> DailyClueView:
    """A clue to the Nth word left that has one, counting round from 0."""
    require_account(call.player)
    number, board = _whole_number(call, "number", 0, 999_999) or 0, _asked_board(call)
    own = Sheets(items()).get(board.round, call.player).words
    if not progress(board.solution, own).clues:
        raise ApiError(409, "hint_locked", "Clues come once you have three quarters of the goal.")
    clues = [
        DailyClue(definition=definition, length=len(word), square=path[0])
        for word, path in words_left(board.solution, own).items()
        if (definition := clue_for(word, board.round.rules.played_in, clean=True))
    ]
    return DailyClueView(clue=clues[number % len(clues)] if clues else None)


def _asked_board(call: Call) -> DailyBoard:
    return find_board(call.query.get("date"), daily_language(call.query.get("language")))


def _calendar(call: Call, language: str | None) -> Calendar:
    require_account(call.player)
    return Calendar(items(), find_solution, call.player, clock(), daily_language(language))


def _streak(days: Days, utc_offset: int | None) -> Streak:
    today = date_at(clock(), WESTMOST if utc_offset is None else utc_offset)
    return streak_of({day for day, each in days.items() if each.on_time}, today)


def _whole_number(call: Call, name: str, least: int, most: int) -> int | None:
    typed = call.query.get(name, "").strip()
    if typed and not (re.fullmatch(r"[-+]?[0-9]{1,6}", typed) and least <= int(typed) <= most):
        raise ApiError(400, "bad_request", f"`{name}` must be a whole number from {least} to {most}.")
    return int(typed) if typed else None
