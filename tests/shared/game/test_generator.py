import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from shared.game.generator import TooFewWordsError, draw, failed_tests, generate, roll, square_weights
from shared.game.languages import ENGLISH
from shared.game.rules import BOGGLE, GOGGLE, RULES
from shared.game.word_graph import WordGraph
from shared.lexicon.words import letter_counts, word_graph

DICE_GAMES = [name for name, rules in RULES.items() if rules.dice]
RULES_PAGE = Path(__file__).parents[3] / "docs" / "playing.md"


def solutions(rules, count, graph=None):
    random = Random(1)
    return [generate(rules, graph or word_graph(), letter_counts(), random) for _ in range(count)]


def can_be_rolled(board, dice):
    """Whether each square can be given a die of its own, by augmenting paths."""
    shown_by = {}

    def place(square, tried):
        for die, faces in enumerate(dice):
            if square in faces and die not in tried:
                tried.add(die)
                if die not in shown_by or place(shown_by[die], tried):
                    shown_by[die] = square
                    return True
        return False

    return len(board) == len(dice) and all(place(square, set()) for square in board)


def test_the_matching_moves_dice_to_fit_and_uses_each_once():
    assert can_be_rolled("ab", ["ab", "ac"])
    assert not can_be_rolled("bb", ["ab", "ac"])


@pytest.mark.parametrize("name", DICE_GAMES)
def test_every_boggle_board_can_be_rolled_with_its_dice(name):
    rules = RULES[name]
    assert all(can_be_rolled(each.board.squares, rules.dice.split()) for each in solutions(rules, 40))


@pytest.mark.parametrize("name", DICE_GAMES)
def test_each_boggle_is_as_the_rules_page_describes_it(name):
    rules = RULES[name]
    row = re.search(rf"^\| `{name}`.*", RULES_PAGE.read_text(encoding="utf-8"), re.MULTILINE)[0]
    board, shortest, floor, dice = (cell.strip() for cell in row.split("|")[2:6])
    assert (int(board[0]), int(shortest), int(floor)) == (rules.size, rules.shortest, rules.fewest_words)
    assert dice.lower() == rules.dice
    assert [len(die) for die in dice.split()] == [6] * rules.size**2
    assert (rules.wraps, rules.cancels, rules.best, rules.seconds) == (False, True, None, 180)


def test_any_die_can_land_anywhere():
    random = Random(1)
    boards = [roll(BOGGLE.dice, random).squares for _ in range(1000)]
    assert {board.index("q") for board in boards if "q" in board} == set(range(16))


@pytest.mark.parametrize("name", RULES)
def test_a_thousand_boards_hold_every_letter(name):
    rules = replace(RULES[name], fewest_words=0)
    boards = solutions(rules, 1000, WordGraph.build({}))
    assert set("".join(each.board.squares for each in boards)) == set(ascii_lowercase)


@pytest.mark.parametrize(
    ("name", "floor"),
    [("goggle", 200), ("boggle", 30), ("boggle-1976", 30), ("big-boggle", 80), ("boggle-master", 80)],
)
def test_every_board_meets_its_floor(name, floor):
    assert RULES[name].fewest_words == floor
    assert min(len(each.words) for each in solutions(RULES[name], 20)) >= floor


def test_a_board_under_the_floor_is_made_again():
    assert min(len(each.words) for each in solutions(BOGGLE, 10)) < 250
    assert min(len(each.words) for each in solutions(replace(BOGGLE, fewest_words=250), 10)) >= 250


def test_a_word_list_too_thin_for_any_board_is_an_error_not_a_hang():
    with pytest.raises(TooFewWordsError):
        solutions(BOGGLE, 1, WordGraph.build({"cat": 1}))


def test_goggle_boards_are_five_by_five_and_nice():
    boards = [each.board for each in solutions(GOGGLE, 10)]
    assert [(board.size, failed_tests(board, letter_counts(), ENGLISH)) for board in boards] == [(5, [])] * 10


def test_e_is_weighted_most_and_qu_least():
    weights = square_weights(letter_counts())
    assert max(weights, key=weights.get) == "e"
    assert all(weights["q"] < weight for square, weight in weights.items() if square != "q")


def test_letters_are_drawn_in_proportion_to_their_weights():
    random, weights = Random(1), square_weights(letter_counts())
    drawn = Counter("".join(draw(5, letter_counts(), random).squares for _ in range(2000)))
    shares = {square: weight / sum(weights.values()) for square, weight in weights.items()}
    assert {square: count / 50_000 for square, count in drawn.items()} == pytest.approx(shares, rel=0.3)
