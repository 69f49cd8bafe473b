"""Challenges, their boards, the ones on offer to strangers, and each player's list and news of them."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from shared.challenges.model import MOST_PLAYERS, Challenge
from shared.game.board import Board
from shared.game.rules import Rules
from shared.game.solver import Solution
from shared.game.standings import Player
from shared.storage.documents import Document, change_item, has_expired, put_over, sortable
from shared.storage.items import Equals, Item, Items, Key
from shared.storage.keys import in_language, player_key, player_partition

_LISTED, _NEWS = "CHALLENGE#", "CHALLENGE-NEWS#"


@dataclass(frozen=True)
class News:
    """Somebody has started a board that concerns the player. It is told once their time is up."""

    code: str
    by: str
    """Their `lasting_id`, which holds no name."""
    ready_at: datetime


@dataclass(frozen=True)
class _Dealt:
    board: Board
    tags: dict[str, int]


_CHALLENGE = Document(Challenge)
_DEALT = Document(_Dealt)
_CODE = Document(str)
_TOLD = Document(News)


class Challenges:
    def __init__(self, items: Items) -> None:
        self._items = items

    def create(self, challenge: Challenge, solution: Solution) -> None:
        """The board goes first, so a challenge that can be read has one."""
        dealt = _Dealt(solution.board, solution.as_tags())
        self._items.put_new(_DEALT.pack(_board_key(challenge.code), dealt, challenge.closes_at))
        put_over(self._items, _CHALLENGE.pack(_key(challenge.code), challenge, challenge.expires), 0)

    def get(self, code: str, now: datetime) -> Challenge | None:
        return _CHALLENGE.read(self._items, _key(code), now)

    def get_even_if_expired(self, code: str) -> Challenge | None:
        return _CHALLENGE.read(self._items, _key(code))

    def get_many(self, codes: Iterable[str], now: datetime) -> list[Challenge]:
        """In the order of the codes."""
        keys = list(map(_key, codes))
        found = self._items.get_many(keys)
        return [
            _CHALLENGE.unpack(found[key]) for key in keys if key in found and not has_expired(found[key], now)
        ]

    def solution(self, challenge: Challenge) -> Solution | None:
        dealt = _DEALT.read(self._items, _board_key(challenge.code))
        if dealt is None:
            return None
        return Solution.from_tags(dealt.board, dealt.tags, challenge.rules.played_in)

    def change(self, code: str, edit: Callable[[Challenge], Challenge]) -> Challenge | None:
        """Apply `edit` to the newest copy, expired or not. It may be applied twice."""

        def edited(item: Item | None) -> Item | None:
            if item is None or (after := edit(before := _CHALLENGE.unpack(item))) == before:
                return None
            return _CHALLENGE.pack(_key(code), after, after.expires)

        stored = change_item(self._items, _key(code), edited)
        return _CHALLENGE.unpack(stored) if stored else None

    def offer(self, challenge: Challenge) -> None:
        self._items.put(_CODE.pack(_offer_key(challenge), challenge.code, challenge.closes_at))

    def withdraw(self, challenge: Challenge) -> None:
        self._items.delete(_offer_key(challenge))

    def on_offer(self, rules: Rules, limit: int) -> list[str]:
        """Newest first."""
        return list(map(_CODE.unpack, self._items.query(_offers(rules), descending=True, limit=limit)))

    def list_under(self, players: Iterable[Player], challenge: Challenge) -> None:
        sort = f"{_LISTED}{sortable(challenge.made_at)}#{challenge.code}"
        self._items.put_many(
            _CODE.pack(player_key(player.id, sort), challenge.code, challenge.kept_until)
            for player in players
        )

    def codes_of(self, player: Player, limit: int | None = None) -> list[str]:
        """Those that the player has started or been sent, newest first."""
        partition = player_partition(player.id)
        return list(
            map(_CODE.unpack, self._items.query(partition, prefix=_LISTED, descending=True, limit=limit))
        )

    def tell(self, players: Iterable[Player], news: News, expires: datetime) -> None:
        sort = f"{_NEWS}{news.code}#{news.by}"
        self._items.put_many(_TOLD.pack(player_key(player.id, sort), news, expires) for player in players)

    def news_for(self, player: Player, now: datetime) -> Iterator[tuple[str, set[str]]]:
        """The code of each challenge that has news, with the `lasting_id` of everybody whom it is about."""
        ready = (news for _, news in self._ready_news(player, "", now))
        for code, told in groupby(ready, key=lambda news: news.code):
            yield code, {news.by for news in told}

    def mark_read(self, player: Player, code: str, now: datetime, *, but: Container[str] = ()) -> None:
        """News of a turn that is still running stays, as does that about anybody in `but`."""
        for item, news in self._ready_news(player, code, now):
            if news.by not in but:
                self._items.delete(Key.of(item), Equals("doc", item["doc"]))

    def _ready_news(self, player: Player, code: str, now: datetime) -> Iterator[tuple[Item, News]]:
        """Stored keys may end at the code, or go on to say whom the news is about."""
        partition = player_partition(player.id)
        for item in self._items.query(partition, prefix=_NEWS + code, page_size=MOST_PLAYERS):
            if not has_expired(item, now) and (news := _TOLD.unpack(item)).ready_at <= now:
                yield item, news


def _key(code: str) -> Key:
    return Key(f"CHALLENGE#{code}", "CHALLENGE")


def _board_key(code: str) -> Key:
    return Key(f"CHALLENGE#{code}", "BOARD")


def _offers(rules: Rules) -> str:
    return in_language(
        f"OFFERS#{rules.name}#{rules.seconds}{'#clean' if rules.clean else ''}", rules.played_in
    )


def _offer_key(challenge: Challenge) -> Key:
    return Key(_offers(challenge.rules), f"{sortable(challenge.made_at)}#{challenge.code}")
