import pytest

from infra.admin import rounds, words
from infra.admin.errors import AdminError
from infra.admin.local import local
from infra.catalogue import GENERATE_BOARD
from shared.accounts.store import Bans
from shared.game.standings import Player
from shared.rounds.store import Rounds
from shared.site.model import WordEdits
from tests.support.player import ok
from tests.support.world import BOARD_P, Crash, crash, nth_call


@pytest.fixture
def game(world):
    return local(folder=None)


def test_word_edits_apply_from_the_next_board(world, game, ann, round_):
    world.lambdas.invoke(GENERATE_BOARD, {"board": BOARD_P})
    words.change(game, WordEdits.adding, {"pers"}, "en")
    words.change(game, WordEdits.barring, {"plate"}, "en")
    assert ann.verdicts(round_["id"], "pers", "plate") == ["not_a_word", "accepted"]
    world.move_to(round_["ends_at"])
    assert ann.verdicts(ann.current_round()["id"], "pers", "plate") == ["accepted", "not_a_word"]
    assert [ann.read(f"/words/{word}")["accepted"] for word in ("pers", "plate")] == [True, False]


def test_too_many_word_edits_are_refused_whole(game):
    with pytest.raises(AdminError, match="limit is 5,000"):
        words.change(game, WordEdits.adding, {f"word{number}" for number in range(5001)}, "en")
    assert words.edits(game, "en") == WordEdits()


def test_a_banned_players_live_token_gets_them_no_result(world, game, ann, bob, round_):
    Bans(game.items).add(Player("id-bob", "bob"))
    for player in (ann, bob):
        player.submit(round_["id"], "plate")
    world.finish(round_)
    assert [row["name"] for row in ann.results(round_["id"])["players"]] == ["Ann"]
    assert ann.words_of(round_["id"], "Ann")["plate"]["unique"]


def test_a_stuck_round_is_finished_but_a_running_one_is_not(world, game, ann, round_):
    ann.submit(round_["id"], "plate")
    with pytest.raises(AdminError, match="Only the clock ends it"):
        rounds.finish(game, round_["id"])
    world.move_to(round_["ends_at"], plus=15)
    with world.interrupted(nth_call(5), by=crash), pytest.raises(Crash):
        world.close_due_rounds()
    assert not rounds.finish(game, round_["id"])
    world.wait(21)
    assert rounds.finish(game, round_["id"])
    assert rounds.status(game).unclosed == []


def test_striking_a_cheat_at_a_table_restores_cancelled_words_and_the_totals(world, game, ann, bob):
    table = f"/tables/{ok(ann.post('/tables', {}))['code']}"
    ok(bob.post(f"{table}/players"))
    round_ = ok(ann.post(f"{table}/rounds"))
    world.move_to(round_["starts_at"])
    shared, *others = list(Rounds(game.items).solution(Rounds(game.items).get(round_["id"])).words)[:5]
    worth = ann.submit(round_["id"], shared)["score"]
    bob.submit(round_["id"], shared, *others)
    world.finish(round_)
    assert ann.read(table)["winners"] == ["bob"]
    rounds.strike(game, round_["id"], "id-bob")
    rounds.strike(game, round_["id"], "id-bob")
    world.tick()
    world.tick()
    assert [player["total"] for player in ann.read(table)["players"]] == [worth, 0]
