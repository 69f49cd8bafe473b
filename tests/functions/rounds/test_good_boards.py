from dataclasses import replace
from random import Random

import pytest

from shared.game.generator import TooFewWordsError, generate
from shared.game.notation import parse_board
from shared.game.rules import BIG_BOGGLE, BOGGLE, RULES
from shared.game.solver import solve
from shared.lexicon.words import letter_counts, word_graph
from shared.rounds import service as dealer
from shared.rounds.service import is_clean_board, make_board
from shared.site.model import WordEdits
from tests.support.player import ok, refusal
from tests.support.tables import begin, seat


def meets_the_rule(solution):
    common = [word for word, usage in solution.words.items() if usage.common]
    return len(common) >= {4: 40, 5: 100}[solution.board.size] and any(len(word) >= 7 for word in common)


def dealt(rules, count, barred=()):
    random = Random(1)
    return [make_board(rules, WordEdits(barred=frozenset(barred)), random=random) for _ in range(count)]


@pytest.mark.parametrize("name", RULES)
def test_every_game_deals_good_boards(name):
    assert all(map(meets_the_rule, dealt(RULES[name], 15)))


def test_any_board_is_the_first_that_reaches_the_floor():
    random, boards = Random(1), dealt(replace(BOGGLE, boards="any"), 15)
    assert boards == [generate(BOGGLE, word_graph(), letter_counts(), random) for _ in boards]
    assert not all(map(meets_the_rule, boards))


@pytest.mark.parametrize("rules", [replace(BOGGLE, shortest=5), replace(BIG_BOGGLE, wraps=True)])
def test_a_clean_board_is_good_by_the_words_that_score_under_the_house_rules(rules):
    for solution in dealt(replace(rules, clean=True), 2):
        assert meets_the_rule(solve(solution.board, rules, word_graph()))
        assert is_clean_board(solution.board, rules)


def test_a_barred_word_does_not_make_a_board_good():
    barred = {word for each in dealt(BOGGLE, 10) for word in each.words if len(word) >= 7}
    assert all(map(meets_the_rule, dealt(BOGGLE, 10, barred)))


def test_dealing_settles_for_any_board_if_none_is_good_and_fails_if_none_can_be_played(monkeypatch):
    (only,) = dealt(BOGGLE, 1)
    monkeypatch.setattr(dealer, "generate", lambda *_: only)
    (settled_for,) = dealt(BOGGLE, 1, barred={word for word in only.words if len(word) >= 7})
    assert settled_for.board == only.board
    with pytest.raises(TooFewWordsError):
        dealt(BOGGLE, 1, barred=only.words)


def test_a_table_and_practice_get_good_boards_unless_the_host_takes_any(world, monkeypatch):
    dud, good = (
        solve(parse_board(each), BOGGLE, word_graph())
        for each in ("tape/oxnd/wyug/hobk", "pers/latg/sine/ters")
    )
    rolls = iter([dud, good] * 3)
    monkeypatch.setattr(dealer, "generate", lambda *_: next(rolls))
    ann = world.player("Ann")
    assert ok(ann.post("/practice", {"rules": "boggle"}))["board"] == str(good.board)

    for settings, boards, solution in (({}, "good", good), ({"boards": "any"}, "any", dud)):
        table = seat(ann, **settings)
        assert ann.read(table)["boards"] == boards
        assert ann.read(f"/rounds/{begin(world, ann, table)['id']}")["board"] == str(solution.board)

    changed = ok(ann.put(f"{table}/settings", {"boards": "good"}))
    assert (changed["boards"], changed["upcoming"]["boards"]) == ("any", "good")
    assert refusal(ann.post("/tables", {"boards": "great"})) == (400, "bad_request")
