"""How long the dealer takes to find a good board, against taking any."""

from dataclasses import replace
from statistics import median, quantiles
from time import perf_counter

from shared.game.generator import is_good
from shared.game.rules import BIG_BOGGLE, BOGGLE, RULES, Rules
from shared.rounds.service import make_board
from shared.site.model import WordEdits
from tools.bench.report import Figure, Table, figures, ms

_MOST_SECONDS = 0.1
_DEALS = 200
_DEALS_UNDER_HOUSE_RULES = 50
_HOUSE_RULES = {
    "`boggle`, clean": replace(BOGGLE, clean=True),
    "`boggle`, clean, 5 letters or more": replace(BOGGLE, clean=True, shortest=5),
    "`big-boggle`, clean": replace(BIG_BOGGLE, clean=True),
    "`big-boggle`, clean, 5 letters or more": replace(BIG_BOGGLE, clean=True, shortest=5),
    "`big-boggle`, clean, 5 letters or more, joined edges": replace(
        BIG_BOGGLE, clean=True, shortest=5, wraps=True
    ),
}


def measure() -> list[Table]:
    make_board(replace(BOGGLE, clean=True), WordEdits())
    rows = []
    for name, rules in RULES.items():
        row, seconds = _compared(f"`{name}`", rules, _DEALS)
        rows.append(replace(row, target=f"< {ms(_MOST_SECONDS)}", met=seconds < _MOST_SECONDS))
    rows += [_compared(what, rules, _DEALS_UNDER_HOUSE_RULES)[0] for what, rules in _HOUSE_RULES.items()]
    return [figures("dealing", *rows)]


def _compared(what: str, rules: Rules, deals: int) -> tuple[Figure, float]:
    """Also the median for a good board."""
    good, good_ones = _deal(rules, deals)
    plain, plain_good_ones = _deal(replace(rules, boards="any"), deals)
    if good_ones != deals:
        raise RuntimeError(f"Only {good_ones} of {deals} boards for {what} were good.")
    ours = f"{ms(median(good))}; 95% within {ms(quantiles(good, n=20)[-1])}"
    return Figure(what, ours, f"{ms(median(plain))}; {plain_good_ones / deals:.0%} are good"), median(good)


def _deal(rules: Rules, deals: int) -> tuple[list[float], int]:
    """The seconds that each took, and how many were good."""
    seconds, good_ones = [], 0
    for _ in range(deals):
        started = perf_counter()
        solution = make_board(rules, WordEdits())
        seconds.append(perf_counter() - started)
        good_ones += is_good(solution)
    return seconds, good_ones
