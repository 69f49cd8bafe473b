"""Clean boards, doubled words and head starts, and what they do to ratings."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from infra.admin import rounds
from infra.admin.local import local
from shared.game.notation import parse_board
from shared.game.rules import RULES
from shared.game.solver import solve
from shared.lexicon.slurs import slurs
from shared.lexicon.words import word_graph
from shared.tables import rounds as table_rounds
from tests.guarantees.installed import installed
from tests.support.player import PASSWORD, ok, refusal
from tests.support.tables import begin, column, deal_board_p, play, seat, unseat


@pytest.fixture
def board_p(monkeypatch):
    deal_board_p(monkeypatch)


def give(host, table, name, head_start):
    return host.request("PATCH", f"{table}/players/{name}", json={"head_start": head_start})


def scores(reader, round_id):
    return {each["name"]: each["score"] for each in reader.results(round_id)["players"]}


def rude_words(round_):
    board, rules = parse_board(round_["board"]), replace(RULES[round_["rules"]], shortest=1)
    vulgar = [word for word, usage in solve(board, rules, word_graph()).words.items() if usage.vulgar]
    return vulgar + [slur for slur in slurs() if board.trace(slur, wraps=rules.wraps)]


@pytest.mark.slow
def test_no_rude_word_can_be_traced_at_a_clean_table(world, ann):
    def boards(clean):
        table = seat(ann, rules="goggle", league=False, rounds=10, clean=clean)
        return [ann.read(f"/rounds/{play(world, ann, table, {})}") for _ in range(10)]

    assert not any(map(rude_words, boards(clean=True)))
    assert any(map(rude_words, boards(clean=False)))


@pytest.mark.slow
def test_a_clean_site_has_clean_boards_definitions_and_names(tmp_path):
    with installed(tmp_path) as game:
        ann = game.sign_up("Ann")
        older = seat(ann, rules="goggle", seconds=3600)
        game.move_to(ann.read(older)["match_rounds"][0]["ends_at"], plus=15)
        later = datetime.now(UTC)
    with installed(tmp_path, at=later, clean=True) as game:
        ann = game.sign_in("Ann")
        leagues = older, seat(ann, rules="goggle", clean=False)
        dealt = [ann.read(f"/rounds/{ann.read(each)['round_id']}") for each in leagues]
        dealt += ann.current_round(), ok(ann.post("/practice", {}))
        assert [(each["settings"]["clean"], rude_words(each)) for each in dealt] == [(True, [])] * 4
        assert len(ann.read("/words/come")["definitions"]) == 2
        assert refusal(ann.put("/account/name", {"display_name": "Big Arse"})) == (400, "bad_name")


def test_a_clean_site_replays_no_board_whose_joined_edges_would_make_it_rude(tmp_path, monkeypatch):
    flat = solve(parse_board("rsea/tnil/dome/pack"), RULES["boggle"], word_graph())
    monkeypatch.setattr(table_rounds, "make_board", lambda *_: flat)
    with installed(tmp_path, clean=True) as game:
        ann = game.sign_up("Ann")
        round_id = play(game, ann, seat(ann), {})
        assert refusal(ann.post("/practice", {"round_id": round_id, "rules": "goggle"})) == (409, "not_clean")


@pytest.mark.parametrize(
    ("word", "hidden"),
    [("come", "ejaculated"), ("fanny", "sex organs"), ("sex", "stimulate"), ("kinky", "sexual")],
)
def test_a_clean_definition_leaves_out_the_vulgar_senses(ann, word, hidden):
    every, clean = (ann.read(f"/words/{word}", **query)["definitions"] for query in ({}, {"clean": "true"}))
    assert [any(hidden in each for each in senses) for senses in (every, clean)] == [True, False]


def test_a_clean_table_defines_innocent_words_and_no_vulgar_one(ann):
    for word in ("males", "gay", "plate"):
        assert ann.read(f"/words/{word}", clean="true")["definitions"]
    assert ann.read("/words/arse", clean="true")["definitions"] == []


def test_with_the_third_rule_shared_words_score_and_unique_ones_double(world, ann, bob, board_p):
    table = seat(ann, bob, doubles=True)
    round_id = play(world, ann, table, {ann: "pat plate", bob: "pat"})
    assert scores(ann, round_id) == column(ann.read(table), "total") == {"Ann": 1 + 2 * 2, "bob": 1}
    assert ann.read(f"/rounds/{round_id}/review")["score"] == 5
    assert all(each["counted"] for each in ann.words_of(round_id, "Ann").values())


def test_a_head_start_multiplies_each_round_rounded_up_and_unrates_the_match(world, ann, bob, board_p):
    table = seat(ann, bob, rounds=2)
    assert refusal(give(bob, table, "bob", 2)) == (403, "not_the_host")
    assert refusal(give(ann, table, "bob", 3)) == (400, "bad_request")
    ok(give(ann, table, "bob", 1.5))
    ok(unseat(bob, table, "bob"))
    assert refusal(give(ann, table, "bob", 2)) == (409, "not_seated")
    assert column(ok(bob.post(f"{table}/players")), "head_start") == {"Ann": 1, "bob": 1.5}
    first = play(world, ann, table, {ann: "sine", bob: "pat plate"})
    assert column(ann.results(first), "head_start") == {"bob": 1.5, "Ann": 1}

    last = begin(world, ann, table)
    assert refusal(give(ann, table, "bob", 2)) == (409, "match_running")
    bob.submit(last["id"], "pat")
    world.finish(last)
    assert column(ann.read(table), "total") == {"Ann": 1, "bob": 5 + 2}
    assert ann.read(f"/rounds/{last['id']}/match")["unrated"] == "head_start"

    rounds.strike(local(folder=None), first, "id-ann")
    world.close_due_rounds()
    assert scores(bob, first) == {"bob": 5}


def test_ratings_are_between_kept_accounts(world, ann, bob, board_p):
    jo = world.guest("Joanna")

    def why_unrated(*players):
        finds = dict(zip(players, ("plate", "pat", "plastering"), strict=False))
        round_id = play(world, ann, seat(*players), finds)
        world.close_due_rounds()
        return [each.read(f"/rounds/{round_id}/match")["unrated"] for each in players]

    assert why_unrated(ann, jo) == ["guests", "guests"]
    assert why_unrated(ann, bob, jo) == [None, None, "guests"]
    assert jo.read("/players/joanna")["boggle"] is None
    ok(jo.post("/account/keep", {"password": PASSWORD}))
    assert why_unrated(ann, jo) == [None, None]
