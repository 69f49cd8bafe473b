from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.game.languages import ENGLISH, LANGUAGES
from shared.game.words import normalise


@pytest.mark.parametrize(
    "typed", ["CAFE", " cafe\n", "café", "cafe\u0301", "\uff43\uff41\uff46\uff45", "\u00a0ca\u200bfe"]
)
def test_case_space_accents_and_width_make_no_difference(typed):
    assert normalise(typed) == "cafe"


def test_ligatures_are_spelled_out():
    assert [normalise(word) for word in ("Æon", "œuvre", "\ufb01ne")] == ["aeon", "oeuvre", "fine"]


@pytest.mark.parametrize("typed", ["", "two words", "it's", "b4", "слово", "\ud800"], ids=ascii)
def test_anything_but_letters_is_not_plain(typed):
    assert not ENGLISH.spells(normalise(typed))


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize(
    "typed", ["\ufdfa" * 64, "\u33af" * 64, "\u0f73" * 401], ids=["phrases", "units", "accents"]
)
def test_text_that_would_be_slow_to_take_apart_is_left_whole(language, typed):
    assert language.normalise(f" {typed} ") == typed


def test_every_letter_with_accents_is_still_taken_apart():
    letters = [each for each in map(chr, range(0x10000)) if normalize("NFD", each) != each and each.isalpha()]
    assert [each for each in letters if normalise(each) == each] == []


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text(st.characters() | st.characters(max_codepoint=0x24F), max_size=8))
def test_any_text_normalises_to_lower_case_with_no_space_around(typed):
    word = normalise(typed)
    assert word == word.strip()
    assert not ENGLISH.spells(word) or (word.islower() and normalise(word) == word)
