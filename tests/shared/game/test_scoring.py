from itertools import product

import pytest

from shared.game.rules import BOGGLE, GOGGLE
from shared.game.scoring import boggle_points, counting_words, points_of, score

ONE_POINTERS = ["ab" + "".join(pair) for pair in product("cdefghil", repeat=2)]


def goggle_points(word):
    return points_of(word, GOGGLE)


@pytest.mark.parametrize(
    ("word", "points"),
    {"bake": 3, "quite": 4, "madam": 4, "waxed": 6, "racecar": 8, "kayak": 12, "rest": 1}.items(),
)
def test_goggle_words_score_as_in_the_rules(word, points):
    assert goggle_points(word) == points


def test_only_the_seven_hard_squares_add_two_points():
    bonuses = {letter: goggle_points(f"abc{letter}e") - 2 for letter in "abcdefghijklmnoprstuvwxyz"}
    bonuses["qu"] = goggle_points("abque") - 2
    assert {square: bonus for square, bonus in bonuses.items() if bonus} == dict.fromkeys(
        ["j", "k", "qu", "v", "w", "x", "z"], 2
    )


def test_a_hard_letter_used_twice_earns_its_points_twice():
    assert goggle_points("fizz") == 5


def test_boggle_points_rise_with_length_up_to_eight_letters():
    assert [boggle_points("a" * length) for length in range(2, 11)] == [0, 1, 1, 2, 3, 5, 11, 11, 11]


def test_only_the_best_fifty_words_score_in_goggle():
    assert score([*ONE_POINTERS, "kayak"], GOGGLE) == 12 + 49


def test_a_tie_for_fiftieth_place_goes_to_the_alphabet():
    assert counting_words([*reversed(ONE_POINTERS), "waxed"], GOGGLE) == ["waxed", *ONE_POINTERS[:49]]


def test_every_word_scores_in_boggle():
    assert score(ONE_POINTERS, BOGGLE) == 64


def test_no_words_score_nothing():
    assert score([], GOGGLE) == 0
