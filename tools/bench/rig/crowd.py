"""A public round on a typical board, and the people who play it."""

from __future__ import annotations

import gc
import json
import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from typing import Any, NamedTuple
from uuid import UUID

from shared.game.generator import generate
from shared.game.languages import ENGLISH
from shared.game.rules import GOGGLE
from shared.game.solver import Solution
from shared.game.standings import Player
from shared.lexicon.words import letter_counts, word_graph
from shared.results.closing import close
from shared.rounds.public import keep_schedule
from shared.rounds.sheets import Sheets
from shared.rounds.store import Due, Rounds
from shared.storage.items import Item, Key
from tools.bench.rig.capacity import Meter
from tools.bench.rig.memory_table import MemoryTable

WORDS_EACH = 150


class Closed(NamedTuple):
    seconds: float
    """Of CPU time, without the table's."""
    meter: Meter


@cache
def typical_boards(count: int) -> list[Solution]:
    """The same boards every time, from the fewest words to the most."""
    random = Random(1)
    boards = [generate(GOGGLE, word_graph(), letter_counts(), random) for _ in range(count)]
    return sorted(boards, key=lambda solution: len(solution.words))


def player(number: int) -> Player:
    """With an id as long as Cognito's."""
    return Player(str(UUID(int=Random(number).getrandbits(128))), f"player{number:06}")


def api_event(route: str, body: object, by: int, path: dict[str, str]) -> dict[str, Any]:
    """The parts of API Gateway's event that the functions read."""
    claims = {"sub": player(by).id, "username": player(by).name, "token_use": "access"}
    return {
        "routeKey": route,
        "pathParameters": path,
        "body": json.dumps(body) if body else None,
        "requestContext": {
            "authorizer": {"jwt": {"claims": claims}},
            "requestId": "bench",
            "timeEpoch": int(datetime.now(UTC).timestamp() * 1000),
        },
    }


class Crowd:
    def __init__(self, table: MemoryTable | None = None, *, over: bool = False) -> None:
        self.table = table or MemoryTable()
        solution = typical_boards(9)[4]
        self._words = list(solution.words)
        start = datetime.now(UTC) - timedelta(seconds=GOGGLE.seconds + 60 if over else 60)
        slot = keep_schedule(
            self.table.items, lambda: start, GOGGLE.seconds, solution.board, language=ENGLISH
        ).current
        round_ = Rounds(self.table.items).get(slot.round_id) if slot else None
        if round_ is None:
            raise RuntimeError("No round opened.")
        self.round = round_

    def words_of(self, number: int) -> list[str]:
        return Random(number).sample(self._words, WORDS_EACH)

    def play(self, players: int, words: int = WORDS_EACH) -> Crowd:
        for number in range(players):
            Sheets(self.table.items).add(self.round, player(number), self.words_of(number)[:words])
        self.table.read_meter()
        return self

    def close(self) -> Closed:
        due, now = Due(self.round.id, self.round.ends_at), datetime.now(UTC)
        # Otherwise the collector would spend our time on the table's items.
        gc.freeze()
        started = time.thread_time()
        closed = close(self.table.items, due, lambda: now, now + timedelta(minutes=15))
        seconds = time.thread_time() - started
        gc.unfreeze()
        if not closed:
            raise RuntimeError("The round did not close.")
        meter = self.table.read_meter()
        return Closed(seconds - meter.seconds, meter)

    def event(self, route: str, body: object = None, *, by: int = 0, **path: str) -> dict[str, Any]:
        return api_event(route, body, by, {"id": self.round.id} | path)

    def submission(self, word: int = WORDS_EACH - 1) -> dict[str, Any]:
        return self.event("POST /api/rounds/{id}/words", {"words": [self.words_of(0)[word]]})


class ForgetfulTable(MemoryTable):
    """For a huge round. It keeps sheets as text, and only counts what closing writes for each player."""

    def __init__(self) -> None:
        super().__init__()
        self.written: Counter[str] = Counter()

    def keep(self, key: Key, item: Item) -> None:
        kind = key.partition.partition("#")[0]
        self.written[kind] += 1
        if kind == "SHEET":
            super().keep(key, {"json": json.dumps(item)})
        elif kind in ("ROUND", "GOGGLE", "DUE", "READING", "STANDINGS"):
            super().keep(key, item)

    def load(self, key: Key) -> Item:
        item: Item = self.partitions.get(key.partition, {}).get(key.sort, {})
        return json.loads(item["json"]) if "json" in item else item
