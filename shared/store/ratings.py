"""The step that each rated match gave to each player's rating."""

from collections.abc import Iterable, Mapping

from shared.game.match import Match
from shared.game.rating import Rating, RatingChange
from shared.store.documents import Document, sortable
from shared.store.items import Item, Items, Key
from shared.store.players import player_key

_PREFIX = "RATING#"

_STEP = Document(RatingChange)


class Ratings:
    def __init__(self, items: Items) -> None:
        self._items = items

    def save_steps(self, match: Match, steps: Mapping[str, RatingChange]) -> None:
        """Those of a rescored match outrank the earlier ones, whichever are written last."""
        sort = f"{_place(match)}#{match.version:06}"
        self._items.put_many(
            _STEP.pack(player_key(player_id, sort), step) for player_id, step in steps.items()
        )

    def step(self, player_id: str, match: Match) -> RatingChange | None:
        return _by_match(self._stored(player_id)).get(_place(match))

    def steps(self, player_id: str) -> dict[str, RatingChange]:
        """Oldest first, by the id of each match's first round."""
        return {at.rpartition("-")[2]: step for at, step in _by_match(self._stored(player_id)).items()}

    def rating(self, player_id: str, before: Match | None = None) -> Rating:
        steps = _by_match(self._stored(player_id))
        return Rating.after(step for at, step in steps.items() if not before or at < _place(before))

    def counted(self, player_id: str) -> tuple[Rating, int]:
        """The rating, and how many steps are stored, with those that a rescore has outranked."""
        stored = self._stored(player_id)
        return Rating.after(_by_match(stored).values()), len(stored)

    def _stored(self, player_id: str) -> list[Item]:
        return list(self._items.query(player_key(player_id, "").partition, prefix=_PREFIX))


def _by_match(stored: Iterable[Item]) -> dict[str, RatingChange]:
    return {Key.of(item).sort.rpartition("#")[0]: _STEP.unpack(item) for item in stored}


def _place(match: Match) -> str:
    return f"{_PREFIX}{sortable(match.rounds[-1].ends_at)}-{match.rounds[0].round_id}"
