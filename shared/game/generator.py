"""New boards, drawn by letter frequency or rolled with dice, and which of them are good."""

from collections import Counter
from collections.abc import Container
from random import Random

from shared.game.board import QU, Board, neighbours
from shared.game.language import Language
from shared.game.rules import Rules
from shared.game.solver import Solution, solve
from shared.game.vocabulary import LetterCounts
from shared.game.word_graph import WordGraph

_MAX_BOARDS_SOLVED = 1000
_COMMON_WORDS_ON_4X4, _COMMON_WORDS_ON_5X5 = 40, 100
_LONG_WORD = 7


class TooFewWordsError(Exception):
    """The word list is too thin to give a board that is worth playing."""


def generate(rules: Rules, graph: WordGraph, counts: LetterCounts, random: Random) -> Solution:
    """A new board with enough words on it, solved. It need not be good: see `is_good`."""
    for _ in range(_MAX_BOARDS_SOLVED):
        board = roll(rules.dice, random) if rules.dice else _draw_nice(rules, counts, random)
        solution = solve(board, rules, graph)
        if len(solution.words) >= rules.fewest_words:
            return solution
    raise TooFewWordsError(f"None of {_MAX_BOARDS_SOLVED} boards held {rules.fewest_words} words.")


def is_good(solution: Solution, barred: Container[str] = ()) -> bool:
    """Whether plenty of the words that score on it are common, and one of those is long."""
    common = [
        word
        for word, usage in solution.words.items()
        if usage.common and not (usage.vulgar or word in barred)
    ]
    plenty = _COMMON_WORDS_ON_5X5 if solution.board.size >= 5 else _COMMON_WORDS_ON_4X4
    return len(common) >= plenty and max(map(len, common)) >= _LONG_WORD


def roll(dice: str, random: Random) -> Board:
    tray = dice.split()
    random.shuffle(tray)
    return Board("".join(random.choice(die) for die in tray))


def draw(size: int, counts: LetterCounts, random: Random) -> Board:
    weights = square_weights(counts)
    return Board("".join(random.choices(list(weights), list(weights.values()), k=size * size)))


def square_weights(counts: LetterCounts) -> dict[str, float]:
    """Each letter by its frequency, except that Qu is drawn least of all."""
    weights = {square: float(count) for square, count in sorted(counts.singles.items()) if square != QU}
    return weights | {QU: 0.99 * min(weights.values())} if QU in counts.singles else weights


def _draw_nice(rules: Rules, counts: LetterCounts, random: Random) -> Board:
    while True:
        board = draw(rules.size, counts, random)
        if not failed_tests(board, counts, rules.played_in):
            return board


COMMON_PAIRS = "common pairs"


def mean_pair_frequency(board: Board, counts: LetterCounts) -> float:
    """The mean, over every ordered pair of neighbours, of that pair's share of all pairs in the lexicon."""
    squares = board.squares
    pairs = [squares[a] + squares[b] for a, around in enumerate(neighbours(board.size, True)) for b in around]
    return sum(counts.pairs.get(pair, 0) for pair in pairs) / len(pairs) / sum(counts.pairs.values())


def failed_tests(board: Board, counts: LetterCounts, language: Language) -> list[str]:
    """The names of the tests that the board fails. A nice board fails none."""
    squares = board.squares
    letters = Counter(squares)
    vowels = sum(letters[vowel] for vowel in language.vowels)
    vowels_touched = [
        sum(squares[other] in language.vowels for other in around)
        for square, around in zip(squares, neighbours(board.size, True), strict=True)
        if square not in language.vowels
    ]
    tests = {
        COMMON_PAIRS: mean_pair_frequency(board, counts) >= language.fairly_common,
        "at least 7 vowels": vowels >= 7,
        "at most 12 vowels": vowels <= 12,
        "every consonant touches a vowel": 0 not in vowels_touched,
        "at most one consonant touches just one vowel": vowels_touched.count(1) <= 1,
        "no letter more than 5 times": max(letters.values()) <= 5,
        "at least 14 different letters": len(letters) >= 14,
        "at most one hard square": sum(letters[square] for square in language.hard_squares) <= 1,
    }
    return [name for name, passed in tests.items() if not passed]
