import pytest

from shared.lexicon.clues import as_clue
from shared.lexicon.definitions import define


@pytest.mark.parametrize("word", ["bakers", "plate", "ran", "strangers", "unlock", "was"])
def test_a_clue_gives_away_neither_the_word_nor_its_base(word):
    entry = define(word)
    clue = as_clue(entry.definitions[0], (word, *entry.bases)).lower()
    assert not any(answer in clue for answer in (word, *entry.bases))
    assert len(clue.replace("____", "").split()) >= 3
