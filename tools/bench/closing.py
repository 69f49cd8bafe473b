"""How the work of closing a round grows with its players."""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from statistics import median

from shared.results.closing import close
from shared.results.store import Results, ResultsVersion
from shared.rounds.store import Closings, Due
from tools.bench.report import Figure, Table, figures, time_ratio, times
from tools.bench.rig.crowd import Crowd, ForgetfulTable

_HUGE = 100_000


def measure() -> list[Table]:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as process:
        huge = process.submit(_close_huge_round).result()
    turns = [[Crowd(over=True).play(players).close() for players in (1000, 10_000, 1000)] for _ in range(3)]
    large = median(turn[1].seconds for turn in turns)
    small = median(closed.seconds for turn in turns for closed in turn[::2])
    few, many = (closed.meter.calls for closed in turns[0][:2])
    what = "Closing 10,000 players against 1,000"
    calls = Figure(
        f"{what}: calls", f"{many}, {times(many / few)}", str(few), f"≤ {times(12)}", many <= 12 * few
    )
    return [figures("closing", time_ratio(f"{what}: CPU time", large, small, at_most=12), calls, *huge)]


def _close_huge_round() -> list[Figure]:
    """The first invocation runs out of time with half of the results written."""
    table = ForgetfulTable()
    crowd = Crowd(table, over=True).play(_HUGE)
    sheets = sum(
        sys.getsizeof(item.get("json")) for part in table.partitions.values() for item in part.values()
    )
    now = datetime.now(UTC)
    stop_by = now + timedelta(seconds=1)

    def clock() -> datetime:
        return stop_by if table.written["RESULT"] >= _HUGE / 2 else now

    started = time.thread_time()
    stopped = not close(table.items, Due(crowd.round.id, crowd.round.ends_at), clock, stop_by)
    seconds = time.thread_time() - started - table.read_meter().seconds
    first = table.written["RESULT"]
    seconds += crowd.close().seconds
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    megabytes = (peak - sheets) / 2**20

    published = Closings(table.items).get(crowd.round.id).published
    ranked = sum(1 for _ in Results(table.items).standings(ResultsVersion.of(crowd.round, published or 0)))
    written = table.written["RESULT"]
    return [
        Figure(
            f"Closing {_HUGE:,} players: peak memory", f"{megabytes:.0f} MB", "", "< 512 MB", megabytes < 512
        ),
        Figure(
            "The same, stopped half-way",
            f"{first:,} results, then {written - first:,}; {seconds:.0f} s of CPU",
            "",
            "goes on, and writes each once",
            stopped and written == ranked == _HUGE,
        ),
    ]
