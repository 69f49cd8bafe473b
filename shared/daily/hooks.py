"""The daily board's part in erasure, download and import."""

from __future__ import annotations

from datetime import date, datetime

from pydantic import BaseModel, Field

from shared.daily.model import WESTMOST, date_at, streak_of
from shared.daily.service import Calendar
from shared.daily.store import CALENDAR, DAILY_SHARDS, Days, days_by_language
from shared.game.languages import ENGLISH
from shared.game.solver import Solution
from shared.game.standings import Player
from shared.hooks import Clock, Download, Hooks
from shared.rounds.sheets import Sheets
from shared.rounds.store import Rounds
from shared.storage.items import Items, Key


class OwnStreak(BaseModel):
    current: int
    longest: int
    dates: list[date] = Field(description="Those that count towards a streak.")
    gave_up: list[date]

    @classmethod
    def of(cls, days: Days, now: datetime) -> OwnStreak:
        dates = [day for day, each in days.items() if each.on_time]
        streak = streak_of(set(dates), today=date_at(now, WESTMOST))
        gave_up = [day for day, each in days.items() if each.gave_up]
        return cls(current=streak.current, longest=streak.longest, dates=dates, gave_up=gave_up)


class DailyDownload(Download):
    daily: dict[date, list[str]] = Field(
        description="The words on each English daily board. On the first page only."
    )
    other_dailies: dict[str, dict[date, list[str]]] = Field(description="Likewise, for each other language.")
    streaks: dict[str, OwnStreak] = Field(
        description="On the daily boards, by language. On the first page only."
    )

    @classmethod
    def of(cls, items: Items, player: Player, now: datetime, *, first_page: bool) -> DailyDownload:
        def solution(round_id: str) -> Solution:
            round_ = Rounds(items).get(round_id)
            found = round_ and Rounds(items).solution(round_)
            assert found, "A daily board is kept for good."
            return found

        words, streaks = {}, {}
        for language, opened in days_by_language(items, player.id).items() if first_page else ():
            if days := opened and Calendar(items, solution, player, now, language).days():
                round_ids = [each.round_id for each in days.values()]
                sheets = Sheets(items).get_in_each(round_ids, DAILY_SHARDS, player)
                words[language.code] = {
                    day: sorted(each.words) for day, each in zip(days, sheets, strict=True)
                }
                streaks[language.code] = OwnStreak.of(days, now)
        return cls(daily=words.pop(ENGLISH.code, {}), other_dailies=words, streaks=streaks)


class DailyHooks(Hooks):
    download = DailyDownload

    def erase(self, items: Items, player: Player, clock: Clock) -> None:
        days = [day for each in days_by_language(items, player.id).values() for day in each.values()]
        round_ids = {id_ for each in days for id_ in (each.round_id, *each.replaced)}
        Sheets(items).delete_in_each(sorted(round_ids), DAILY_SHARDS, player)

    def outlasts_import(self, key: Key) -> bool:
        return key.sort.startswith(CALENDAR)


HOOKS = DailyHooks()
