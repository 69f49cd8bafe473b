"""`goggle play` with a full table: a whole round, with each player asking what the site would, and when."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import cache
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Timer
from typing import NamedTuple

from shared.game.notation import parse_board
from shared.game.rules import BOGGLE
from shared.game.solver import solve
from shared.lexicon.words import word_graph
from shared.rounds.deadline import MARGIN
from tools.bench.report import Figure, Table, figures, ms
from tools.bench.rig.crowd import player
from tools.bench.rig.servers import RELEASED, ROOT, Client, goggle, source_at

_PLAYERS, _ROUND_SECONDS = 200, 180
_LOBBY_SECONDS = 10
_WORDS_EACH = 20
# The site's own, from web/js/tables/pace.js.
_LOBBY_POLL, _ROUND_POLL, _RESULTS_DUE = 2, 5, 1.55

Waits = dict[str, list[float]]
"""By the part of the round that the request was made in."""


class _Last(NamedTuple):
    """How long the last player waited for the results."""

    after_ready: float
    after_due: float


def measure() -> list[Table]:
    ours, last = _play(ROOT)
    with source_at(RELEASED) as source:
        before, last_before = _play(source)

    def described(waits: list[float]) -> str:
        return f"{ms(_slowest(waits))} (median {ms(median(waits))}, {len(waits):,} replies)"

    every, every_before = ([wait for part in each.values() for wait in part] for each in (ours, before))
    what = f"A reply to one of {_PLAYERS} players, 95th percentile"
    whole = Figure(what, described(every), described(every_before), "< 100 ms", _slowest(every) < 0.1)
    parts = (Figure(f"Of those, {part}", described(ours[part]), described(before[part])) for part in ours)
    ready = "The last player has the results, after the first hears that they are ready"
    due = "The same, from 1.5 s after the buzzer, when closing can begin"
    return [
        figures(
            "table",
            whole,
            *parts,
            Figure(
                ready, ms(last.after_ready), ms(last_before.after_ready), "< 500 ms", last.after_ready < 0.5
            ),
            Figure(due, ms(last.after_due), ms(last_before.after_due)),
        )
    ]


def _slowest(waits: list[float]) -> float:
    return quantiles(waits, n=20)[-1]


def _play(source: Path) -> tuple[Waits, _Last]:
    waits: Waits = {"in the lobby": [], "at the start": [], "in the round": [], "at the buzzer": []}
    with TemporaryDirectory() as data, goggle(Path(data), source=source) as server:
        clients = [server.sign_up(player(each).name) for each in range(_PLAYERS)]
        table = "/api/tables/" + clients[0].ask("POST", "/api/tables", {"seconds": _ROUND_SECONDS})["code"]
        for client in clients:
            client.ask("POST", f"{table}/players")
        clients[0].ask("GET", table)
        start = Timer(_LOBBY_SECONDS, Client(server.port, clients[0].token).ask, ("POST", f"{table}/rounds"))
        start.start()
        with ThreadPoolExecutor(_PLAYERS) as pool:
            times = list(
                pool.map(
                    lambda each: _Page(clients[each], table, Random(each), waits).play(), range(_PLAYERS)
                )
            )
    due, ready, done = zip(*times, strict=True)
    return waits, _Last(max(done) - min(ready), max(done) - min(due))


class _Page:
    def __init__(self, client: Client, table: str, random: Random, waits: Waits) -> None:
        self._client, self._table, self._random, self._waits = client, table, random, waits

    def play(self) -> tuple[float, float, float]:
        """When the results were due, when it heard that they were ready, and when it had them."""
        time.sleep(self._random.uniform(0, _LOBBY_POLL))
        while not (rounds := json.loads(self._ask("in the lobby", self._table))["match_rounds"]):
            time.sleep(_LOBBY_POLL)
        starts, ends = (
            datetime.fromisoformat(rounds[0][each]).timestamp() for each in ("starts_at", "ends_at")
        )
        round_, first_poll = f"/api/rounds/{rounds[0]['id']}", time.time() + _ROUND_POLL

        _sleep_until(starts + 0.01)
        board = json.loads(self._ask("at the start", round_))["board"]
        plan = [(moment, self._table, False) for moment in _every(_ROUND_POLL, first_poll, ends)]
        plan += [
            (self._random.uniform(starts + 3, ends - 1), f"{round_}/words", True) for _ in range(_WORDS_EACH)
        ]
        for moment, path, is_a_word in sorted(plan):
            _sleep_until(moment)
            self._ask(
                "in the round",
                path,
                {"words": [self._random.choice(_words_on(board))]} if is_a_word else None,
            )

        _sleep_until(ends + _RESULTS_DUE)
        while b'"counted":true' not in self._ask("at the buzzer", self._table):
            time.sleep(0.3)
        ready = time.time()
        for path in ("reveal", "solution"):
            self._ask("at the buzzer", f"{round_}/{path}")
        return ends + MARGIN.total_seconds(), ready, time.time()

    def _ask(self, part: str, path: str, body: object = None) -> bytes:
        began = time.perf_counter()
        status, content = self._client.send("POST" if body else "GET", path, body)
        self._waits[part].append(time.perf_counter() - began)
        # A server that falls behind is sent its last words late. How far behind is what is being measured.
        if status != 200 and b'"round_over"' not in content:
            raise RuntimeError(f"{path} gave {status}: {content!r}")
        return content


@cache
def _words_on(board: str) -> list[str]:
    return list(solve(parse_board(board), BOGGLE, word_graph()).words)


def _every(seconds: float, first: float, before: float) -> list[float]:
    return [first + seconds * step for step in range(int((before - first) // seconds) + 1)]


def _sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.time()))
