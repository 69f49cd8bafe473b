from random import Random
from statistics import mean

import pytest

from shared.game.rules import BOGGLE
from shared.game.scoring import score
from shared.rounds.service import make_board
from shared.site.model import WordEdits
from shared.tables.computers import SKILLS, plan


@pytest.fixture(scope="module")
def boards():
    random = Random(7)
    return [make_board(BOGGLE, WordEdits(), random=random) for _ in range(40)]


def plans(level, boards, seconds=180):
    random = Random(7)
    return [plan(level, board, seconds, random) for board in boards]


def test_each_level_clearly_outscores_the_one_below(boards):
    easy, medium, hard, expert = (
        mean(score([find.word for find in each], BOGGLE) for each in plans(level, boards)) for level in SKILLS
    )
    assert easy * 1.5 < medium < hard / 1.5
    assert expert / hard == pytest.approx(2, abs=0.25)


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("seconds", [10, 180, 1800])
def test_a_computer_finds_each_word_once_within_the_round_and_never_a_vulgar_one(boards, seconds, level):
    for board, finds in zip(boards, plans(level, boards, seconds), strict=True):
        times = [find.after_seconds for find in finds]
        assert times == sorted(times)
        assert 0 < times[0] <= times[-1] < seconds
        assert len({find.word for find in finds}) == len(finds)
        assert not any(board.words[find.word].vulgar for find in finds)


def test_short_and_common_words_come_first(boards):
    pairs = list(zip(boards, plans("hard", boards, 900), strict=True))
    early = [(len(find.word), board.words[find.word].rarity) for board, finds in pairs for find in finds[:10]]
    late = [(len(find.word), board.words[find.word].rarity) for board, finds in pairs for find in finds[-10:]]
    assert mean(length for length, _ in early) < mean(length for length, _ in late)
    assert mean(rarity for _, rarity in early) < mean(rarity for _, rarity in late)
