import pytest

from shared.game.languages import ENGLISH
from shared.lexicon.clues import clue_for


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("hat", "(noun) headdress that protects the head from bad weather"),
        ("milked", "past form of ____: take ____ from female mammals"),
        ("sewn", "past form of ____: to join or make with needle and thread"),
        ("hinged", 'past form of ____: attach with a ____, where "____" means a joint'),
        ("slowed", "past form of ____: lose velocity; move more ____"),
        ("companions", "plural of ____: a friend who is frequently in the company of another"),
    ],
)
def test_a_clue_blanks_the_answer_and_its_forms_and_nothing_else(word, clue):
    assert clue_for(word, clean=False, language=ENGLISH).startswith(clue)


@pytest.mark.parametrize("word", ["subtly", "skaters", "admire", "anime", "notaword"])
def test_a_definition_that_says_nothing_without_the_answer_is_no_clue(word):
    assert clue_for(word, clean=False, language=ENGLISH) is None


def test_a_clean_clue_has_no_vulgar_sense():
    assert "sexual" in clue_for("libido", clean=False, language=ENGLISH)
    assert clue_for("libido", clean=True, language=ENGLISH) is None
