"""A live table under Goggle's rules."""

import pytest

from tests.support.player import ok, refusal
from tests.support.tables import column, deal_board_p, play, seat
from tests.support.world import DAY

LIVE = {"rules": "goggle", "league": False}


def test_it_waits_for_its_host_and_deals_goggles_board(world, ann):
    path = seat(ann, **LIVE, computers=["easy"])
    table = ann.read(path)
    assert (table["kind"], table["league"], table["round_id"]) == ("goggle-table", False, None)
    assert (table["seconds"], table["rounds"]) == (180, 1)
    round_ = ok(ann.post(f"{path}/rounds"))
    assert (round_["kind"], round_["board"]) == ("goggle-table", None)
    assert round_["settings"] == world.open_round(board=None)["settings"]


def test_a_match_scores_as_goggle_does_and_ends_unrated(world, ann, bob, monkeypatch):
    deal_board_p(monkeypatch)
    table = seat(ann, bob, **LIVE, seconds=10)
    round_id = play(world, ann, table, {ann: "pat spat plastering", bob: "plastering"})
    after = bob.read(table)
    assert (column(after, "total"), after["winners"], after["match"]) == ({"Ann": 8, "bob": 7}, ["Ann"], 1)
    assert bob.read(f"/rounds/{round_id}/match")["unrated"] == "not_boggle"
    assert (ann.read("/players/Ann")["boggle"], ann.read("/players/Ann")["rounds"]) == (None, 0)
    world.wait(DAY)
    assert refusal(ann.get(table)) == (404, "no_such_table")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (LIVE | {"seconds": 3600}, "at most 1800"),
        (LIVE | {"cancels": True}, "takes no 'cancels'"),
        ({"rules": "boggle", "league": True}, "'boggle' cannot be played in a league"),
    ],
)
def test_settings_that_do_not_fit_the_kind_are_refused_with_their_cause(ann, settings, cause):
    reply = ann.post("/tables", settings)
    assert refusal(reply) == (400, "bad_request")
    assert cause in reply.json()["message"]
