"""A year of daily boards: how long each takes to make, and whether each keeps the rules."""

import time
from datetime import date, timedelta
from random import SystemRandom
from statistics import median, quantiles

from shared.daily.boards import is_fair
from shared.daily.dealing import make_daily_board
from shared.daily.model import DAILY
from shared.game.languages import ENGLISH
from shared.rounds.service import is_clean_board
from shared.site.model import WordEdits
from tools.bench.report import Figure, Table, figures, ms

_DAYS = [date(2027, 1, 1) + timedelta(days=number) for number in range(365)]


def measure() -> list[Table]:
    seconds, kept = [], 0
    for day in _DAYS:
        began = time.process_time()
        solution = make_daily_board(day, WordEdits(), SystemRandom(), ENGLISH)
        seconds.append(time.process_time() - began)
        kept += is_fair(solution, day) and is_clean_board(solution.board, DAILY)
    slow = quantiles(seconds, n=100)[-1]
    return [
        figures(
            "daily",
            Figure("Making a daily board, 99th percentile", ms(slow), "", "< 5 s", slow < 5),
            Figure("The median", ms(median(seconds)), ""),
            Figure(
                "Boards of a year that keep every rule",
                f"{kept} of {len(_DAYS)}",
                "",
                "all",
                kept == len(_DAYS),
            ),
        )
    ]
