"""A request to a function that is already running."""

from infra.catalogue import FETCH_BOARD, SUBMIT_WORD
from tools.bench.report import Figure, Table, figures, time_ratio
from tools.bench.rig.bundled import Instance, Probe
from tools.bench.rig.crowd import WORDS_EACH, Crowd
from tools.bench.rig.loopback import serving
from tools.bench.rig.servers import RELEASED
from tools.bench.rig.turns import median_turn

_TURNS = 31
_REPEATS = 25


def measure() -> list[Table]:
    return [figures("warm", *_cpu_times(), *_calls())]


def _cpu_times() -> list[Figure]:
    crowd = Crowd().play(1, WORDS_EACH - 1)
    event = crowd.submission()
    with serving(crowd.table, canned=True) as environment:
        environment["SHARDS"] = str(crowd.round.shards)

        def beside(baseline: Instance) -> tuple[float, float]:
            with baseline, Instance(SUBMIT_WORD, environment) as ours:
                turns = [
                    (ours.invoke(event, _REPEATS), baseline.invoke(event, _REPEATS))
                    for _ in range(_TURNS + 1)
                ]
            return median_turn(turns[1:])

        bare = beside(Instance(Probe("bare"), environment))
        released = beside(Instance(SUBMIT_WORD, environment, released=True))
    return [
        time_ratio("CPU time of submit-word", *bare, at_most=1.5),
        time_ratio(f"The same, against {RELEASED}", *released, at_most=1),
    ]


def _calls() -> list[Figure]:
    crowd = Crowd().play(1, WORDS_EACH - 1)
    events = {SUBMIT_WORD: crowd.submission(), FETCH_BOARD: crowd.event("GET /api/rounds/current")}
    rows = []
    with serving(crowd.table) as environment:
        for function, event in events.items():
            with Instance(function, environment) as instance:
                instance.invoke(event)
                cold = crowd.table.read_meter().calls
                instance.invoke(event, _REPEATS)
                calls = crowd.table.read_meter().calls / _REPEATS
            what = f"DynamoDB calls of {function.name}"
            rows.append(Figure(what, f"{calls:g} ({cold} when cold)", "1", "1", calls == 1))
    return rows
