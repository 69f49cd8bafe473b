import pytest

from shared.game.board import Board
from shared.game.generator import failed_tests, mean_pair_frequency
from shared.game.languages import ENGLISH
from shared.game.notation import parse_board
from shared.game.vocabulary import LetterCounts
from shared.lexicon.words import letter_counts


def failures(board):
    return failed_tests(parse_board(board), letter_counts(), ENGLISH)


@pytest.mark.parametrize(
    ("board", "test"),
    [
        ("iutul/siztf/uecrf/moare/ihrrf", "common pairs"),
        ("dsrti/hiuws/nrglo/imafr/ntryl", "at least 7 vowels"),
        ("kicne/rnfsl/beait/uodee/ioali", "at most 12 vowels"),
        ("smbax/tlaps/eeses/feoar/tcias", "every consonant touches a vowel"),
        ("enioo/aasee/zlslo/dotmr/parng", "at most one consonant touches just one vowel"),
        ("meuhd/ertnu/etseb/iilre/ehdko", "no letter more than 5 times"),
        ("pvsee/eerst/etgir/bbsfi/npahi", "at least 14 different letters"),
        ("gtlor/asolm/lenam/oknvt/dsoai", "at most one hard square"),
    ],
)
def test_a_board_just_past_one_limit_fails_that_test_alone(board, test):
    assert failures(board) == [test]


@pytest.mark.parametrize(
    "board",
    [
        pytest.param("gaali/swhuh/csirt/orsse/nchlp", id="7 vowels, and a consonant that touches just one"),
        pytest.param("rbila/nrioo/eizhi/bedur/tyoun", id="12 vowels and a Y, 14 letters, one hard square"),
        pytest.param("seeim/iooic/ypbkr/yaali/tshin", id="a letter 5 times"),
    ],
)
def test_a_board_at_the_limits_is_nice(board):
    assert failures(board) == []


def test_qu_is_a_hard_square_and_no_vowel():
    assert "at most one hard square" in failures("gaali/swhuh/csirt/orsse/nchlq")
    assert "at least 7 vowels" in failures("gaali/swhqh/csirt/orsse/nchlp")


def test_pair_frequency_is_the_mean_over_ordered_neighbours_across_the_edges_too():
    counts = LetterCounts(singles={}, pairs={"ab": 3, "ba": 1, "zz": 4})
    opposite_corners = Board("a" + "c" * 23 + "b")
    assert mean_pair_frequency(opposite_corners, counts) == pytest.approx((3 / 8 + 1 / 8) / 200)
