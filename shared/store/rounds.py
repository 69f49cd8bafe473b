"""Rounds, their solutions, and the queue of those still to be closed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from shared.game.round import Round
from shared.game.solver import Solution
from shared.store.conditions import AllOf, Equals, Lacks
from shared.store.documents import Document, contended, expire, sortable
from shared.store.items import Items, Key
from shared.store.queues import Unreadable, entries

_DUE = "DUE"


@dataclass(frozen=True)
class Due:
    round_id: str
    ends_at: datetime
    rescore: int | None = None
    """The edition that a rescore is to make. It has its own entry, which no earlier closer can take away."""


_ROUND = Document(Round)
_SOLUTION = Document(dict[str, int])
_QUEUED = Document(Due)


def round_key(round_id: str) -> Key:
    return Key(f"ROUND#{round_id}", "ROUND")


def _solution_key(round_id: str) -> Key:
    return Key(f"ROUND#{round_id}", "SOLUTION")


def _due_key(due: Due) -> Key:
    suffix = f"#{due.rescore}" if due.rescore else ""
    return Key(_DUE, f"{sortable(due.ends_at)}#{due.round_id}{suffix}")


class Rounds:
    def __init__(self, items: Items) -> None:
        self._items = items

    def prepare(self) -> None:
        """Pay ahead for what a first read needs: the parsers, and a connection. It finds nothing."""
        _ROUND.prepare()
        _SOLUTION.prepare()
        self.get("none")

    def create(
        self, round_: Round, solution: Solution, expires: datetime | None = None, *, closes: bool = True
    ) -> None:
        """The round's own item goes last, so a round that can be read has a solution, and an end in store.

        It is queued for closing, unless it `expires` instead or never `closes`.
        """
        if closes and expires is None:
            self.queue(round_)
        self._items.put(_SOLUTION.pack(_solution_key(round_.id), solution.as_tags(), expires))
        self._items.put_new(_ROUND.pack(round_key(round_.id), round_, expires))

    def get(self, round_id: str) -> Round | None:
        return _ROUND.read(self._items, round_key(round_id))

    def get_many(self, round_ids: Iterable[str]) -> list[Round]:
        """In the order of their ids."""
        found = self._items.get_many(map(round_key, round_ids))
        return [_ROUND.unpack(found[key]) for key in sorted(found)]

    def amend(self, round_id: str, edit: Callable[[Round], Round]) -> Round | None:
        """Apply `edit` to the newest copy. None if the round has gone, or its closing has begun."""
        key, attempts = round_key(round_id), contended()
        while next(attempts) and (item := self._items.get(key)) and "leased_until" not in item:
            field, edited = "zipped" if "zipped" in item else "doc", edit(_ROUND.unpack(item))
            others = {name: value for name, value in item.items() if name != field}
            as_read = AllOf(Equals(field, item[field]), Lacks("leased_until"))
            if self._items.put(others | _ROUND.pack(key, edited), as_read):
                return edited
        return None

    def stop(self, round_id: str) -> None:
        _ROUND.rewrite(self._items, round_key(round_id), lambda round_: replace(round_, is_stopped=True))

    def solution(self, round_: Round) -> Solution | None:
        tags = _SOLUTION.read(self._items, _solution_key(round_.id))
        if tags is None:
            return None
        return Solution.from_tags(round_.board, tags, round_.rules.played_in)

    def expire(self, round_id: str, when: datetime) -> None:
        expire(self._items, round_key(round_id), when)
        expire(self._items, _solution_key(round_id), when)

    def delete(self, round_: Round) -> None:
        self._items.delete_many([_solution_key(round_.id)])
        self._items.delete_many([round_key(round_.id)])
        self._items.delete_many([_due_key(Due(round_.id, round_.ends_at))])

    def is_queued(self, round_: Round, rescore: int | None = None) -> bool:
        return self._items.get(_due_key(Due(round_.id, round_.ends_at, rescore))) is not None

    def queue(self, round_: Round, rescore: int | None = None) -> None:
        due = Due(round_.id, round_.ends_at, rescore)
        self._items.put(_QUEUED.pack(_due_key(due), due))

    def queue_for(self, round_id: str, moment: datetime) -> None:
        """Have the round closed and filed then, as well as at its end."""
        due = Due(round_id, moment)
        self._items.put(_QUEUED.pack(_due_key(due), due))

    def due_by(self, moment: datetime, unreadable: Unreadable | None = None) -> Iterator[Due]:
        """The rounds that ended by then and are not yet fully closed, oldest first."""
        for due in entries(_QUEUED, self._items.query(_DUE), unreadable):
            if due.ends_at > moment:
                return
            yield due

    def dequeue(self, due: Due) -> None:
        self._items.delete(_due_key(due))
