import subprocess
import sys
from pathlib import Path

import pytest

from shared.game.vocabulary import LetterCounts
from shared.lexicon.definitions import define
from shared.lexicon.words import letter_counts, word_graph
from tools.lexicon.compilation import ENTRIES, LISTS
from tools.lexicon.coverage import Coverage, board_words, common_words
from tools.lexicon.curated import read_entries, read_lists
from tools.lexicon.output import count_letters
from tools.lexicon.wording import form_used

ROOT = Path(__file__).parents[3]


def test_without_the_debian_packages_the_tool_says_what_to_install(tmp_path: Path) -> None:
    command = [sys.executable, "-m", "tools.lexicon", "--share", str(tmp_path)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert "apt-get install scowl wordnet-base wordnet-sense-index dict-gcide" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_malformed_entry_is_reported_with_its_file(tmp_path: Path) -> None:
    (tmp_path / "food.txt").write_text("bao a steamed bun\n")
    with pytest.raises(ValueError, match=r"food\.txt.*bao"):
        read_entries(tmp_path)


@pytest.mark.slow
def test_every_common_word_is_defined() -> None:
    coverage = Coverage.of(common_words())
    assert coverage.total > 60_000
    assert coverage.undefined == []


@pytest.mark.slow
def test_at_least_99_percent_of_the_words_on_fresh_boards_are_defined() -> None:
    assert Coverage.of(board_words(range(2_000_000, 2_000_030))).share >= 0.99


def test_the_compiled_words_are_up_to_date_with_the_lists() -> None:
    lists, graph = read_lists(LISTS), word_graph()
    assert [word for word in lists.add if word not in graph] == []
    assert [word for word in lists.deny | lists.slurs if word in graph] == []


def test_the_compiled_definitions_are_up_to_date_with_the_entries() -> None:
    stale = [
        word
        for word, (first, *_) in read_entries(ENTRIES).items()
        if not any(first.text in text for text in define(word).definitions[:1])
    ]
    assert stale == []


def test_no_first_definition_on_a_board_uses_its_own_word_without_explaining_it() -> None:
    firsts = {word: text for word in board_words(range(5)) for text in define(word).definitions[:1]}
    unexplained = {word: text for word, text in firsts.items() if ', where "' not in text}
    assert [word for word, text in unexplained.items() if form_used(word, text.partition(") ")[2])] == []


def test_the_letter_counts_are_still_close_to_those_of_the_compiled_words() -> None:
    def shares(counts: LetterCounts) -> dict[str, float]:
        return {square: count / sum(counts.singles.values()) for square, count in counts.singles.items()}

    assert shares(letter_counts()) == pytest.approx(shares(count_letters(word_graph())), rel=0.05)


def test_qu_is_counted_as_one_square_and_a_bare_q_not_at_all() -> None:
    counts = count_letters(["quit", "qat"])
    assert counts.singles == {"q": 1, "i": 1, "t": 1}
    assert counts.pairs == {"qi": 1, "it": 1}
