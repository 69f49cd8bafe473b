import pytest

from shared.accounts.names import RefusedNameError, check_name
from shared.lexicon.slurs import slurs
from shared.lexicon.words import word_graph

# Stand-ins for a short slur and a long one.
SLURS = {"grot", "blighter"}
WORDS = {"grotto", "blighters", "big", "word", "hard"}


@pytest.mark.parametrize(
    "name", ["Ann", "word-smith_9", "007", "a" * 20, "Abbot", "Bottle", "Grotto", "ingrote"]
)
def test_an_ordinary_name_is_welcome(name):
    assert check_name(name, SLURS, WORDS) is None


@pytest.mark.parametrize("name", ["", "ab", "a" * 21, "_ann", "ann lee", "Zoë", "ann\n", "<b>ann", "a/b/c"])
def test_a_name_of_the_wrong_shape_is_told_the_right_one(name):
    with pytest.raises(RefusedNameError, match="3 to 20 letters"):
        check_name(name, SLURS, WORDS)


@pytest.mark.parametrize(
    "name", ["bot", "WordBot", "hardbot", "HARDBOT2", "B0T", "cpu_2", "Computer1", "anonymous7", "b-o-t"]
)
def test_nobody_may_pass_for_a_computer_or_a_deleted_account(name):
    with pytest.raises(RefusedNameError, match="computer player"):
        check_name(name, SLURS, WORDS)


@pytest.mark.parametrize(
    "name",
    ["grot", "BigGrot", "biggrot", "grotword", "GROT_9", "gr0t", "g-r-o-t", "xxblighterxx", "bl1ght3r"],
)
def test_a_slur_is_refused_through_its_disguises(name):
    with pytest.raises(RefusedNameError, match="not welcome"):
        check_name(name, SLURS, WORDS)


@pytest.mark.parametrize(
    "name", ["admin", "Admin_2", "4dmin", "wordadmin", "Moderator", "Goggle", "operator7"]
)
def test_nobody_may_pass_for_the_operator(name):
    with pytest.raises(RefusedNameError, match="runs the game"):
        check_name(name, SLURS, WORDS)


def test_a_country_that_holds_a_slur_is_welcome():
    assert check_name("Montenegro", slurs(), word_graph()) is None


def test_a_real_word_that_holds_a_slur_is_welcome():
    assert check_name("blighters", SLURS, WORDS) is None
