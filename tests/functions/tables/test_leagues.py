from datetime import datetime

import pytest

from tests.support.player import ok, refusal
from tests.support.tables import column, deal_board_p, seat
from tests.support.world import DAY

HOUR = 3600


@pytest.fixture
def league(monkeypatch, ann, bob):
    deal_board_p(monkeypatch)
    return seat(ann, bob, rules="goggle", seconds=HOUR, rounds=2)


def play(world, league, finds):
    round_ = next(iter(finds)).read(league)["match_rounds"][-1]
    for player, words in finds.items():
        player.submit(round_["id"], *words.split())
    world.move_to(round_["ends_at"], plus=15)
    world.close_due_rounds()
    return world.now()


@pytest.mark.parametrize(
    "settings", [{"seconds": HOUR - 1}, {"seconds": 7 * DAY + 1}, {"computers": ["easy"]}]
)
def test_a_league_takes_only_its_own_settings(ann, settings):
    assert refusal(ann.post("/tables", {"rules": "goggle", **settings})) == (400, "bad_request")


def test_rounds_and_seasons_follow_by_themselves(world, ann, bob, league):
    closed_at = play(world, league, {ann: "plate spat", bob: "plate"})
    world.wait(600)
    table = bob.read(league)
    assert (column(table, "total"), table["host"]) == ({"Ann": 3, "bob": 2}, "Ann")
    assert datetime.fromisoformat(table["match_rounds"][1]["starts_at"]) == closed_at
    play(world, league, {bob: "strangers"})
    table = ann.read(league)
    assert (table["match"], len(table["match_rounds"]), column(table, "total")) == (
        2,
        1,
        {"Ann": 0, "bob": 0},
    )
    assert table["last_match"]["players"] == [
        {"name": "bob", "display_name": "bob", "total": 8},
        {"name": "Ann", "display_name": "Ann", "total": 3},
    ]
    assert [each["counted"] for each in table["last_match"]["rounds"]] == [True, True]
    assert ann.read("/players/Ann")["boggle"] is None


def test_a_league_that_nobody_plays_sleeps_until_a_member_looks_in(world, ann, league):
    for _ in range(5):
        world.wait(DAY)
        world.close_due_rounds()
    started = ann.read(league)["match_rounds"]
    assert [len(started), datetime.fromisoformat(started[-1]["starts_at"])] == [2, world.now()]


def test_live_standings_show_scores_and_their_age_but_no_word(world, ann, bob, round_):
    path = f"/rounds/{round_['id']}/standings"
    ann.submit(round_["id"], "plastering")
    bob.submit(round_["id"], "plate")
    first = bob.read(path)
    assert first["players"] == [
        {"name": "Ann", "display_name": "Ann", "rank": 1, "score": 7},
        {"name": "bob", "display_name": "bob", "rank": 2, "score": 2},
    ]
    world.wait(119)
    bob.submit(round_["id"], "strangers")
    second = bob.read(path)
    assert (second["as_of"], second["players"]) == (first["as_of"], first["players"])
    assert second["me"] == {"name": "bob", "display_name": "bob", "rank": 1, "score": 8}
    world.wait(1)
    assert bob.read(path)["players"][0]["name"] == "bob"


def test_a_league_has_live_standings_for_its_members_and_boggle_has_none(world, ann, bob, league):
    round_id = ann.read(league)["round_id"]
    ann.submit(round_id, "plate")
    assert bob.read(f"/rounds/{round_id}/standings")["players"][0] == {
        "name": "Ann",
        "display_name": "Ann",
        "rank": 1,
        "score": 2,
    }
    assert refusal(world.player("cyd").get(f"/rounds/{round_id}/standings"))[0] == 404
    boggle = ok(ann.post(f"{seat(ann)}/rounds"))
    assert refusal(ann.get(f"/rounds/{boggle['id']}/standings")) == (403, "no_live_standings")
