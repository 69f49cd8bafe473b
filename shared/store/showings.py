"""What each match gave each player towards their personal records, and the digest that adds it up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from shared.game.match import Match
from shared.game.personal_records import MatchStats, PersonalRecords
from shared.store.documents import Document, Versioned, put_over, sortable
from shared.store.items import Items, Key
from shared.store.players import player_key

_PREFIX = "SHOWING#"
_DIGEST = "DIGEST#PERSONAL"


@dataclass(frozen=True)
class KeptRecords:
    records: PersonalRecords = field(default_factory=PersonalRecords)
    generation: str | None = None
    through: str = ""
    """The place of the last match in it."""


_SHOWING = Document(MatchStats)
_KEPT = Document(KeptRecords)


def place_of(match: Match) -> str:
    """Finished matches sort by it, in the order in which they ended."""
    return f"{_PREFIX}{sortable(match.rounds[-1].ends_at)}-{match.rounds[0].round_id}"


class Showings:
    def __init__(self, items: Items) -> None:
        self._items = items

    def save(self, match: Match, match_stats: Mapping[str, MatchStats]) -> None:
        """Those of a rescored match outrank the earlier ones, whichever are written last."""
        sort = f"{place_of(match)}#{match.version:06}"
        self._items.put_many(_SHOWING.pack(player_key(id_, sort), each) for id_, each in match_stats.items())

    def by_place(self, player_id: str) -> dict[str, MatchStats]:
        """Oldest first, each as its match was last scored."""
        stored = self._items.query(player_key(player_id, "").partition, prefix=_PREFIX)
        return {Key.of(item).sort.rpartition("#")[0]: _SHOWING.unpack(item) for item in stored}

    def digest(self, player_id: str) -> Versioned[KeptRecords]:
        return _KEPT.read_versioned(self._items, player_key(player_id, _DIGEST), KeptRecords())

    def save_digest(self, player_id: str, kept: KeptRecords, over_revision: int) -> bool:
        return put_over(self._items, _KEPT.pack(player_key(player_id, _DIGEST), kept), over_revision)
