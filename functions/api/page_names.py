"""Everybody reads the same few pages of standings, and a page's names cost a read each.

So a warm function keeps them until somebody changes their name, which one read tells it.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from functions.wiring import clock, items
from shared.game.standings import Player
from shared.store.accounts import Accounts

# A rename that dies half-way may leave no sign.
_KEPT_SECONDS = 600


def page_names(players: Iterable[Player]) -> Mapping[Player, str]:
    return _read(tuple(players), Accounts(items()).last_rename(), int(clock().timestamp()) // _KEPT_SECONDS)


@lru_cache(maxsize=64)
def _read(players: tuple[Player, ...], last_rename: str, period: int) -> Mapping[Player, str]:
    return Accounts(items()).display_names(players)
