"""Measure what the letter-pair test does to boards, and how soon boards come: `python -m tools.calibrate`."""

import argparse
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice
from random import Random
from statistics import mean, median
from time import process_time

from shared.daily.dealing import make_daily_board
from shared.game.generator import COMMON_PAIRS, draw, failed_tests, generate, is_good, mean_pair_frequency
from shared.game.language import Language
from shared.game.languages import ENGLISH, language_named
from shared.game.rules import BIG_BOGGLE, BOGGLE, GOGGLE
from shared.game.solver import find_paths
from shared.lexicon.words import letter_counts, word_graph
from shared.rounds.service import is_clean_board
from shared.site.model import WordEdits

# The bands are this wide, and the threshold is the third edge.
BAND, EDGES = 0.0003, range(-2, 5)
POOR = 500
_STRICTEST = replace(BIG_BOGGLE, name="big-boggle, 5 letters or more, joined edges", shortest=5, wraps=True)
_A_MONDAY = date(2024, 1, 1)


@dataclass(frozen=True)
class Sample:
    pair_frequency: float
    words: int


def samples(random: Random, language: Language) -> Iterator[Sample]:
    """Drawn boards that pass every test but, perhaps, that of letter pairs."""
    counts, graph = letter_counts(language), word_graph(language)
    while True:
        board = draw(GOGGLE.size, counts, random)
        if set(failed_tests(board, counts, language)) <= {COMMON_PAIRS}:
            yield Sample(mean_pair_frequency(board, counts), len(find_paths(board, GOGGLE, graph)))


def report(boards: Sequence[Sample], threshold: float = ENGLISH.fairly_common) -> str:
    """A Markdown table: the bands, then the two sides of the threshold."""
    edges = [threshold + step * BAND for step in EDGES]
    names = [f"under {edges[0]:.2%}", *(f"from {edge:.2%}" for edge in edges)]
    groups: dict[str, list[int]] = {name: [] for name in [*names, "**rejected**", "**kept**"]}
    for board in boards:
        groups[names[bisect_right(edges, board.pair_frequency)]].append(board.words)
        groups["**kept**" if board.pair_frequency >= threshold else "**rejected**"].append(board.words)
    rows = [
        f"| {name} | {len(words) / len(boards):.1%} | {min(words):,} | {median(words):,.0f} "
        f"| {sum(count < POOR for count in words) / len(words):.1%} |"
        for name, words in groups.items()
        if words
    ]
    head = f"| Mean pair frequency | Share of boards | Fewest words | Median words | Under {POOR} words |"
    return "\n".join([head, "|---|---|---|---|---|", *rows])


def yields(language: Language, boards: int, random: Random) -> Iterator[str]:
    """For each game, how many of its boards the dealer could use, and how rich those are."""
    counts, graph = letter_counts(language), word_graph(language)
    drawn = [draw(GOGGLE.size, counts, random) for _ in range(10 * boards)]
    nice = mean(not failed_tests(each, counts, language) for each in drawn)
    yield f"Drawn boards that are nice: {nice:.1%}"
    for game in (GOGGLE, BOGGLE, BIG_BOGGLE, _STRICTEST):
        rules = game.in_language(language)
        made = [generate(rules, graph, counts, random) for _ in range(boards)]
        good = [each for each in made if is_good(each)]
        clean = sum(is_clean_board(each.board, rules) for each in good)
        yield f"{rules.name}: {len(good) / boards:.0%} good, {clean / boards:.0%} good and clean"
        if good:
            usages = [each.words.values() for each in good]
            yield (
                f"  The median good board has {median(map(len, usages)):,.0f} words, "
                f"{median(sum(usage.common for usage in each) for each in usages):,.0f} common, "
                f"{median(sum(usage.everyday for usage in each) for each in usages):,.0f} everyday"
            )


def daily_seconds(language: Language, days: int, random: Random) -> list[float]:
    """The processor time to find each day's board, fair and clean."""
    # A process's first board also gathers the goal words, which is left out.
    make_daily_board(_A_MONDAY, WordEdits(), Random(0), language)
    seconds = []
    for day in (_A_MONDAY + timedelta(offset) for offset in range(days)):
        started = process_time()
        make_daily_board(day, WordEdits(), random, language)
        seconds.append(process_time() - started)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.calibrate", description=__doc__)
    parser.add_argument("--language", type=language_named, default=ENGLISH)
    parser.add_argument("--boards", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    language, random = options.language, Random(options.seed)
    print(report(list(islice(samples(random, language), options.boards)), language.fairly_common))
    print("", *yields(language, max(1, options.boards // 5), random), sep="\n")
    seconds = daily_seconds(language, 28, random)
    print(f"{len(seconds)} daily boards: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
