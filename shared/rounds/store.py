"""Rounds and their solutions, how far each one's closing has come, and the schedule."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from shared.game.solver import Solution
from shared.rounds.model import Round, Schedule
from shared.storage.claim import Claim
from shared.storage.documents import Document, Versioned, change_item, expire, put_over, sortable
from shared.storage.items import (
    AllOf,
    AnyOf,
    Equals,
    Item,
    Items,
    Key,
    Lacks,
    missing_or_below,
    number,
)
from shared.storage.keys import player_key, player_partition
from shared.storage.queue import Queue


@dataclass(frozen=True)
class Due:
    round_id: str
    ends_at: datetime
    rescore: int | None = None
    """The version that a rescore is to make. It has its own entry, which no earlier closer can take away."""

    @classmethod
    def of(cls, round_: Round, rescore: int | None = None) -> Due:
        return cls(round_.id, round_.ends_at, rescore)

    @property
    def due_at(self) -> datetime:
        return self.ends_at

    @property
    def sort_key(self) -> str:
        return f"{sortable(self.ends_at)}#{self.round_id}" + (f"#{self.rescore}" if self.rescore else "")


class DueRounds(Queue[Due]):
    """The rounds that are not yet fully closed."""

    partition, document = "DUE", Document(Due)


_ROUND = Document(Round)
_SOLUTION = Document(dict[str, int])
_ROUND_ID = Document(str)
_LEASED_UNTIL, _CALLED_UNTIL = "leased_until", "called_until"
_OWN_ROUND = "OWN-ROUND#"


def round_key(round_id: str) -> Key:
    return Key(f"ROUND#{round_id}", "ROUND")


def _solution_key(round_id: str) -> Key:
    return Key(f"ROUND#{round_id}", "SOLUTION")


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
            DueRounds(self._items).add(Due.of(round_))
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

        def amended(item: Item | None) -> Item | None:
            if item is None or _LEASED_UNTIL in item:
                return None
            return _ROUND.replaced(item, edit(_ROUND.unpack(item)))

        item = change_item(self._items, round_key(round_id), amended, also=Lacks(_LEASED_UNTIL))
        return _ROUND.unpack(item) if item and _LEASED_UNTIL not in item else None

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
        self._items.delete_many([Key(DueRounds.partition, Due.of(round_).sort_key)])

    def list_under(self, player_id: str, round_id: str, expires: datetime) -> None:
        self._items.put(_ROUND_ID.pack(player_key(player_id, _OWN_ROUND + round_id), round_id, expires))

    def of_player(self, player_id: str) -> list[Round]:
        """Those that were dealt for this player alone."""
        listed = self._items.query(player_partition(player_id), prefix=_OWN_ROUND)
        return self.get_many(map(_ROUND_ID.unpack, listed))


FIRST_VERSION = 1
LEASE_TERM = timedelta(seconds=20)
# Long enough for close-round to start cold and take the lease.
CALL_TERM = timedelta(seconds=3)


@dataclass(frozen=True)
class Closing:
    leased_until: datetime | None
    """None until closing begins, and never again after that."""
    version: int
    """The version being made, or last made."""
    struck: frozenset[str]
    """The ids of the players whom the operator has struck from the round."""
    chunks_written: int
    published: int | None
    """The version of the results that players see."""
    called_until: float = 0
    """In seconds since 1970."""

    @classmethod
    def of(cls, item: Item) -> Closing:
        leased_until = item.get(_LEASED_UNTIL)
        version = int(item["edition"]["N"]) if "edition" in item else FIRST_VERSION
        written = item.get(f"written_{version}")
        return cls(
            leased_until=datetime.fromtimestamp(float(leased_until["N"]), UTC) if leased_until else None,
            version=version,
            struck=frozenset(item["struck"]["SS"] if "struck" in item else ()),
            chunks_written=int(written["N"]) if written else 0,
            published=int(item["published"]["N"]) if "published" in item else None,
            called_until=float(item[_CALLED_UNTIL]["N"]) if _CALLED_UNTIL in item else 0,
        )

    @property
    def has_begun(self) -> bool:
        return self.leased_until is not None

    def is_leased(self, now: datetime) -> bool:
        return self.leased_until is not None and now < self.leased_until

    def needs_a_closer(self, now: datetime) -> bool:
        return self.published is None and not self.is_leased(now) and now.timestamp() >= self.called_until


class Closings:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self, round_id: str) -> Closing:
        return Closing.of(self._items.get(round_key(round_id)) or {})

    def lease(self, round_id: str) -> Claim:
        """A closer's claim. Taking it also shows, for good, that closing has begun."""
        return Claim(self._items, round_key(round_id), attributes=(_LEASED_UNTIL, "holder"))

    def call(self, round_id: str) -> Claim:
        """The claim of the one request that invokes close-round."""
        return Claim(self._items, round_key(round_id), attributes=(_CALLED_UNTIL, "caller"))

    def record_progress(self, round_id: str, version: int, chunks_written: int) -> None:
        self._items.update(round_key(round_id), assign={f"written_{version}": number(chunks_written)})

    def strike(self, round_id: str, player_id: str, published: int) -> bool:
        """Call for a new version without the player. False unless `published` is the last one called for."""
        is_last = AnyOf(Lacks("edition"), Equals("edition", number(published)))
        struck = self._items.update(
            round_key(round_id),
            add={"struck": {"SS": [player_id]}},
            assign={"edition": number(published + 1), _LEASED_UNTIL: number(0)},
            when=AllOf(Equals("published", number(published)), is_last),
        )
        return struck is not None

    def publish(self, round_id: str, version: int) -> None:
        self._items.update(
            round_key(round_id),
            assign={"published": number(version)},
            when=missing_or_below("published", version),
        )


SCHEDULE_KEY = Key("GOGGLE", "SCHEDULE")
_SCHEDULE = Document(Schedule)


class Schedules:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self) -> Versioned[Schedule]:
        return _SCHEDULE.read_versioned(self._items, SCHEDULE_KEY, Schedule())

    def replace(self, read: Versioned[Schedule], schedule: Schedule) -> bool:
        """False when someone else got there first."""
        return put_over(self._items, _SCHEDULE.pack(SCHEDULE_KEY, schedule), read.revision)

    def change(self, edit: Callable[[Schedule], Schedule]) -> Schedule:
        return _SCHEDULE.change(self._items, SCHEDULE_KEY, Schedule(), edit)
