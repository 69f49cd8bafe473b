"""Each interleaving that the simulation found a fault with, kept apart from any seed."""

from types import SimpleNamespace

import pytest

from functions import wiring
from infra.admin.rounds import strike
from shared.game.standings import Player
from shared.results.store import Results, ResultsVersion
from shared.rounds.store import DueRounds, Rounds
from tests.support.dynamodb import failure
from tests.support.player import ok, refusal
from tests.support.tables import begin, deal_board_p, play, seat, unseat


def test_a_rescore_called_for_while_the_first_closer_tidies_up_is_carried_out(world, round_, ann, bob):
    ann.submit(round_["id"], "plate")
    bob.submit(round_["id"], "strangers")

    def strike_bob():
        strike(SimpleNamespace(items=wiring.items()), round_["id"], "id-bob")

    world.move_to(round_["ends_at"], plus=15)
    with world.interrupted(lambda operation, _: operation == "DeleteItem", by=strike_bob):
        world.close_due_rounds()
    world.close_due_rounds()
    assert [row["name"] for row in ann.results(round_["id"])["players"]] == ["Ann"]
    assert list(DueRounds(wiring.items()).due_by(world.now())) == []


def test_a_player_removed_while_their_join_is_under_way_gets_no_seat(world, ann, bob, monkeypatch):
    deal_board_p(monkeypatch)
    table = seat(ann)
    round_ = begin(world, ann, table)

    def is_seating(operation, request):
        return "SET #seated" in request.get("UpdateExpression", "")

    with world.interrupted(is_seating, by=lambda: ok(unseat(ann, table, "bob"))) as happened:
        bob.post(f"{table}/players")
    assert happened
    assert refusal(bob.post(f"/rounds/{round_['id']}/words", {"words": ["pat"]}))[0] == 404


def test_a_player_who_is_half_erased_is_not_rated_on_half_of_their_score(world, ann, bob, monkeypatch):
    deal_board_p(monkeypatch)
    table = seat(ann, bob, rounds=2)
    first = play(world, ann, table, {ann: "pat", bob: "plastering"})
    ann.read(table)
    play(world, ann, table, {ann: "pat", bob: "sin"})
    Results(wiring.items()).anonymise(ResultsVersion(first, shards=1, number=1), Player("id-bob", "bob"))
    assert ann.read(table)["winners"] == ["bob"]
    assert ann.read("/players/Ann")["boggle"] is None


@pytest.mark.parametrize("path", ["/practice", "/tables"])
def test_a_seat_whose_first_write_lands_late_keeps_its_words(world, ann, path):
    late = []

    def time_out_once(operation, request, proceed):
        if not late and operation in ("PutItem", "BatchWriteItem") and "SHEET#" in str(request):
            late.append(proceed)
            return failure()
        return proceed()

    with world.intercepting(time_out_once):
        made = ok(ann.post(path, {"rules": "goggle"}))
    rounds, round_id = Rounds(wiring.items()), made.get("round_id") or made["id"]
    word = min(rounds.solution(rounds.get(round_id)).words)
    ann.submit(round_id, word)
    late[0]()
    assert [each["word"] for each in ann.read(f"/rounds/{round_id}")["words"]] == [word]
