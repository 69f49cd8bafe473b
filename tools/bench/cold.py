"""From a new process to the first reply."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from infra.catalogue import FETCH_BOARD, SUBMIT_WORD, Function
from tools.bench.report import Figure, Table, figures, ms, time_ratio, times
from tools.bench.rig.bundled import Instance, Probe
from tools.bench.rig.crowd import WORDS_EACH, Crowd
from tools.bench.rig.loopback import serving
from tools.bench.rig.servers import RELEASED
from tools.bench.rig.turns import median_turn

_TURNS = 41


class Start(NamedTuple):
    whole: float
    in_handler: float


def measure() -> list[Table]:
    crowd = Crowd().play(1, WORDS_EACH - 1)
    events = {SUBMIT_WORD: crowd.submission(), FETCH_BOARD: crowd.event("GET /api/rounds/current")}
    with serving(crowd.table, canned=True) as environment:
        environment["SHARDS"] = str(crowd.round.shards)
        rows = [row for function, event in events.items() for row in _rows(function, environment, event)]
    return [figures("cold", *rows)]


def _rows(function: Function, environment: Mapping[str, str], event: Mapping[str, Any]) -> list[Figure]:
    def start(what: Function, *, released: bool = False) -> Start:
        with Instance(what, environment, released=released) as instance:
            whole = instance.invoke(event)
            return Start(whole, whole - instance.init_end)

    turns = [(start(Probe("bare")), start(function), start(Probe("tuned"))) for _ in range(_TURNS)]
    against_plain = median_turn((ours.whole, plain.whole) for plain, ours, _ in turns)
    whole, tuned = median_turn((ours.whole, tuned.whole) for _, ours, tuned in turns)
    late, of = median_turn((ours.in_handler, ours.whole) for _, ours, _ in turns)
    since = median_turn((start(function).whole, start(function, released=True).whole) for _ in range(_TURNS))
    return [
        time_ratio(f"Cold start of {function.name}, against a plain handler", *against_plain, at_most=1.3),
        Figure("The same, against one with our tuning", f"{ms(whole)}, {times(whole / tuned)}", ms(tuned)),
        time_ratio(f"The same, against {RELEASED}", *since, at_most=1),
        Figure("The part of it that is left for the handler", f"{ms(late)}, {late / of:.0%}", ""),
    ]
