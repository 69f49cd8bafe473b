"""The operator moves the public round's end, under functions that are warm."""

from contextlib import suppress
from datetime import datetime, time
from itertools import count

import pytest

from infra.admin import club, rounds
from infra.admin.local import local
from shared.rounds.store import Rounds
from shared.site.model import FixedEnd
from tests.support.player import refusal
from tests.support.world import Crash, World, crash, nth_call


@pytest.fixture
def game(world):
    return local(folder=None)


def test_a_round_ends_90_seconds_after_the_operator_says_and_the_next_follows(world, game, ann, round_):
    ann.submit(round_["id"], "line")
    rounds.end_early(game, round_["id"])
    world.wait(60)
    told = ann.submit(round_["id"], "line")["ends_early_at"], ann.read(f"/rounds/{round_['id']}")["ends_at"]
    assert told == ("2027-01-01T00:01:30Z",) * 2
    world.wait(29.9)
    assert ann.verdicts(round_["id"], "plate") == ["accepted"]
    world.wait(0.1)
    assert refusal(ann.post(f"/rounds/{round_['id']}/words", {"words": ["late"]})) == (409, "round_over")
    following = ann.current_round()
    assert (following["starts_at"], following["ends_at"]) == ("2027-01-01T00:01:30Z", "2027-01-04T00:01:30Z")
    world.wait(16)
    world.tick()
    assert [each["id"] for each in ann.read("/rounds")["rounds"]] == [round_["id"]]
    world.finish(round_)
    assert set(ann.words_of(round_["id"], "Ann")) == {"line", "plate"}
    assert ann.current_round()["id"] == following["id"]


def test_a_warm_function_reads_the_round_again_once_a_minute(world, ann, round_):
    ann.submit(round_["id"], "line")
    world.calls.clear()
    for _ in range(21):
        world.wait(5)
        ann.submit(round_["id"], "plate")
    assert sorted(operation for _, operation in world.calls) == ["GetItem", *["UpdateItem"] * 21]


def test_a_write_that_outlasts_the_early_end_is_not_acknowledged(world, game, ann, round_):
    ann.submit(round_["id"], "line")

    def end_and_close():
        rounds.end_early(game, round_["id"])
        world.wait(110)
        world.tick()

    with world.interrupted(lambda operation, _: operation == "UpdateItem", by=end_and_close):
        assert refusal(ann.post(f"/rounds/{round_['id']}/words", {"words": ["plate"]})) == (409, "round_over")


@pytest.mark.parametrize("mishap", ["stall", "crash"])
def test_whichever_step_goes_wrong_the_round_ends_and_acknowledged_words_count(world, game, ann, mishap):
    def is_a_write(nth):
        return lambda operation, _: operation == "PutItem" and nth()

    def try_a_word():
        word = next(words)
        if ann.post(f"/rounds/{round_['id']}/words", {"words": [word]}).status_code == 200:
            acknowledged.add(word)

    def stall():
        world.wait(130)
        try_a_word()

    for step in count():
        round_, acknowledged = ann.current_round(), set()
        words = iter(Rounds(game.items).solution(Rounds(game.items).get(round_["id"])).words)
        try_a_word()
        by = crash if mishap == "crash" else stall
        with world.interrupted(is_a_write(nth_call(step + 1)), by) as happened, suppress(Crash):
            rounds.end_early(game, round_["id"])
        for _ in range(5):
            world.wait(27)
            world.tick()
            try_a_word()
        assert set(ann.words_of(round_["id"], "Ann")) == acknowledged
        assert ann.current_round()["id"] != round_["id"]
        if not happened:
            break
    assert step > 3


def test_a_fixed_hour_holds_through_a_change_of_the_clocks():
    with World(start=datetime.fromisoformat("2027-03-21T09:00Z")) as world:
        club.fix_end(local(folder=None), FixedEnd(time(20), "Europe/London"))
        ends = []
        for _ in range(3):
            round_ = world.player("Ann").current_round()
            ends.append(round_["ends_at"])
            world.finish(round_)
    assert ends == ["2027-03-24T20:00:00Z", "2027-03-27T20:00:00Z", "2027-03-30T19:00:00Z"]
