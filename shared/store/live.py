"""The last tally of a running round's scores."""

from datetime import datetime, timedelta

from shared.game.live import LiveStandings
from shared.game.round import Round
from shared.store.conditions import AnyOf, AtMost, Lacks
from shared.store.documents import Document
from shared.store.items import Items, Key, number

_STANDINGS = Document(LiveStandings)
_CLAIM = Document(datetime)
_KEPT_AFTER_THE_END = timedelta(hours=1)


class LiveScores:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self, round_: Round) -> LiveStandings | None:
        return _STANDINGS.read(self._items, Key(f"LIVE#{round_.id}", "STANDINGS"))

    def claim(self, round_: Round, now: datetime, until: datetime) -> bool:
        """Take the next tally, so that a crowd of viewers sets off only one."""
        key = Key(f"LIVE#{round_.id}", "CLAIM")
        item = _CLAIM.pack(key, now, round_.ends_at + _KEPT_AFTER_THE_END)
        held = item | {"held_until": number(until.timestamp())}
        return self._items.put(held, AnyOf(Lacks("held_until"), AtMost("held_until", now.timestamp())))

    def save(self, round_: Round, standings: LiveStandings) -> None:
        key = Key(f"LIVE#{round_.id}", "STANDINGS")
        self._items.put(_STANDINGS.pack(key, standings, round_.ends_at + _KEPT_AFTER_THE_END))

    def forget(self, round_: Round) -> None:
        """The next request then has the scores tallied afresh."""
        self._items.delete_many(Key(f"LIVE#{round_.id}", sort) for sort in ("CLAIM", "STANDINGS"))
