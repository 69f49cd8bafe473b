from datetime import datetime, timedelta

import pytest

from tests.support.player import refusal
from tests.support.world import BOARD_P, DAY


def test_a_fresh_stack_starts_a_round_for_its_first_visitor(world, ann):
    round_ = ann.current_round()
    assert [len(row) for row in round_["board"].split("/")] == [5] * 5
    assert datetime.fromisoformat(round_["starts_at"]) == world.now()
    assert datetime.fromisoformat(round_["ends_at"]) == world.now() + timedelta(days=3)
    assert round_["word_count"] >= 200


def test_players_share_the_board_and_see_only_their_own_words(ann, bob, round_):
    ann.submit(round_["id"], "line", "plate")
    assert ann.current_round()["words"] == [{"word": "plate", "points": 2}, {"word": "line", "points": 1}]
    seen = bob.read(f"/rounds/{round_['id']}")
    assert (seen["board"], seen["words"], seen["score"]) == (BOARD_P, [], 0)


def test_a_warm_fetch_costs_one_call(world, ann, round_):
    world.calls.clear()
    ann.current_round()
    assert world.calls == [("fetch-board", "GetItem")]


def test_the_next_round_follows_at_once_without_waiting_for_a_tick(world, ann, round_):
    world.move_to(round_["ends_at"], plus=-0.001)
    assert ann.current_round()["id"] == round_["id"]
    world.move_to(round_["ends_at"])
    world.calls.clear()
    following = ann.current_round()
    assert following["id"] != round_["id"]
    assert following["starts_at"] == round_["ends_at"]
    assert ("fetch-board", "invoke generate-board") not in world.calls


def test_two_first_visitors_get_the_same_next_round(world, ann, bob, round_):
    world.move_to(round_["ends_at"])
    seen = []
    with world.interrupted(
        lambda operation, _: operation == "PutItem", by=lambda: seen.append(bob.current_round())
    ):
        assert ann.current_round()["id"] == seen[0]["id"]


@pytest.mark.parametrize("step_back", [0, 60])
def test_the_next_board_is_secret_even_from_someone_who_learns_its_id(world, ann, round_, step_back):
    world.wait(-step_back)
    ids = {item["pk"]["S"].removeprefix("ROUND#") for item in world.items() if item["sk"]["S"] == "ROUND"}
    (upcoming,) = ids - {round_["id"]}
    seen = ann.read(f"/rounds/{upcoming}")
    assert (seen["board"], seen["best_score"], seen["word_count"]) == (None, None, None)
    assert refusal(ann.post(f"/rounds/{upcoming}/words", {"words": ["plate"]})) == (409, "round_not_started")


def test_after_a_week_with_no_tick_one_round_closes_and_one_starts(world, ann, round_):
    ann.submit(round_["id"], "plate")
    world.wait(7 * DAY)
    world.tick()
    assert datetime.fromisoformat(ann.current_round()["starts_at"]) == world.now()
    assert [each["id"] for each in ann.read("/rounds")["rounds"]] == [round_["id"]]
