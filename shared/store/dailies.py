"""Each date's board, the last count of how its players are doing, and each player's calendar."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime

from shared.game.daily_calendar import Day
from shared.game.language import Language
from shared.game.languages import ENGLISH, LANGUAGES
from shared.store.documents import Document, Versioned, put_over
from shared.store.items import Item, Items, Key
from shared.store.language_keys import in_language
from shared.store.players import player_key

DAILY_SHARDS = 8

CALENDAR = "DAILY"
"""How the sort key of each month of a player's calendars begins."""


@dataclass(frozen=True)
class DailyCounts:
    taken_at: datetime | None = None
    found: tuple[int, ...] = ()
    """How many players have found none of the goal, one word of it, and so on."""


Days = dict[date, Day]

_ROUND_ID = Document(str)
_TALLY = Document(DailyCounts)
_DAYS = Document(Days)


class Dailies:
    """Those of one language. Each has its own boards, calendars and streaks."""

    def __init__(self, items: Items, language: Language = ENGLISH) -> None:
        self._items = items
        self._language = language

    def in_language(self, language: Language) -> Dailies:
        return Dailies(self._items, language)

    def round_id(self, day: date) -> str | None:
        return _ROUND_ID.read(self._items, self._key(day, "BOARD"))

    def offer(self, day: date, round_id: str) -> None:
        """The first that is offered for a date is its board for good."""
        self._items.put_new(_ROUND_ID.pack(self._key(day, "BOARD"), round_id))

    def tally(self, day: date) -> Versioned[DailyCounts]:
        return _TALLY.read_versioned(self._items, self._key(day, "TALLY"), DailyCounts())

    def save_tally(self, day: date, tally: DailyCounts, over_revision: int) -> bool:
        return put_over(self._items, _TALLY.pack(self._key(day, "TALLY"), tally), over_revision)

    def days_of(self, player_id: str) -> Days:
        """Every date that the player has opened, earliest first. An item holds a month of them."""
        return _joined(self._items.query(player_key(player_id, "").partition, prefix=_months(self._language)))

    def days_by_language(self, player_id: str) -> dict[Language, Days]:
        months = list(self._items.query(player_key(player_id, "").partition, prefix=CALENDAR))
        return {
            language: _joined(each for each in months if Key.of(each).sort.startswith(_months(language)))
            for language in LANGUAGES.values()
        }

    def change_day(self, player_id: str, day: date, absent: Day, edit: Callable[[Day], Day]) -> Day:
        key = player_key(player_id, f"{_months(self._language)}{day:%Y-%m}")
        return _DAYS.change(self._items, key, {}, lambda days: days | {day: edit(days.get(day, absent))})[day]

    def _key(self, day: date, sort: str) -> Key:
        return Key(in_language(f"DAILY#{day.isoformat()}", self._language), sort)


def _months(language: Language) -> str:
    return f"{in_language(CALENDAR, language)}#"


def _joined(months: Iterable[Item]) -> Days:
    return dict(sorted((day, each) for month in months for day, each in _DAYS.unpack(month).items()))
