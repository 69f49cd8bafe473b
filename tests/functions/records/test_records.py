import pytest

from infra.admin import rounds
from infra.admin.local import local
from infra.catalogue import CLOSE_ROUND
from shared.rounds import public
from tests.support.player import ok, refusal
from tests.support.tables import deal_board_p, play, seat
from tests.support.world import DAY


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    deal_board_p(monkeypatch)
    monkeypatch.setattr(public, "PUBLIC_SHARDS", 2)


def public_round(world, finds):
    world.wait(1000)
    round_ = world.open_round()
    for player, words in finds.items():
        player.submit(round_["id"], *words.split())
    world.move_to(round_["ends_at"], plus=20)
    world.close_due_rounds()
    return round_["id"]


def strike(world, round_id, name):
    rounds.strike(local(folder=None), round_id, f"id-{name.lower()}")
    world.close_due_rounds()


def test_a_profile_adds_up_the_public_rounds_once_each(world, ann, bob):
    public_round(world, {ann: "plate", bob: "spat"})
    best = public_round(world, {ann: "plate strangers", bob: "plastering strangers"})
    public_round(world, {bob: "spat"})
    last = public_round(world, {ann: "plastering"})
    world.lambdas.invoke(CLOSE_ROUND, {"round_id": last})
    profile = bob.read("/players/ANN")
    assert (profile["name"], profile["rounds"], profile["wins"]) == ("Ann", 3, 2)
    assert (profile["best_score"]["round_id"], profile["best_word"]["best_word"]) == (best, "plastering")
    assert profile["streak"] == {"current": 1, "longest": 2}
    assert [each["score"] for each in profile["chart"]] == [2, 8, 7]
    hall = ann.read("/hall-of-fame")
    assert hall["most_wins"] == [
        {"name": "Ann", "display_name": "Ann", "wins": 2},
        {"name": "bob", "display_name": "bob", "wins": 2},
    ]
    assert (hall["top_scores"][0]["name"], hall["top_scores"][0]["score"]) == ("bob", 13)


def test_records_follow_a_rescore(world, ann, bob):
    strike(world, public_round(world, {ann: "plate", bob: "plastering"}), "bob")
    assert [ann.read(f"/players/{name}")["wins"] for name in ("Ann", "bob")] == [1, 0]
    assert [len(ann.read(f"/players/{name}/rounds")["rounds"]) for name in ("Ann", "bob")] == [1, 0]
    assert ann.read("/hall-of-fame")["most_wins"] == [{"name": "Ann", "display_name": "Ann", "wins": 1}]


def test_a_newcomer_has_an_empty_profile_and_a_stranger_none(ann):
    assert (ann.read("/players/Ann")["rounds"], ann.read("/players/Ann")["best_score"]) == (0, None)
    assert refusal(ann.get("/players/nobody")) == (404, "no_such_player")


def test_history_is_paged_and_shows_a_table_only_to_its_members(world, ann, bob):
    table = seat(ann, bob, rounds=30, seconds=10)
    ids = [play(world, ann, table, {ann: "pat"}) for _ in range(20)]
    ids.append(public_round(world, {ann: "plate"}))
    first = ann.read("/players/Ann/rounds")
    second = ann.read("/players/Ann/rounds", cursor=first["next"])
    assert [each["round_id"] for each in first["rounds"] + second["rounds"]] == ids[::-1]
    assert second["next"] is None
    shared = play(world, ann, seat(ann, bob), {ann: "pat"})
    ann.results(shared)
    assert bob.read("/players/Ann/rounds")["rounds"][0]["round_id"] == shared
    assert [each["round_id"] for each in world.player("cyd").read("/players/Ann/rounds")["rounds"]] == ids[
        -1:
    ]


def test_a_match_between_people_is_rated_once_and_follows_a_rescore(world, ann, bob):
    cyd = world.player("cyd")
    table = seat(ann, bob, cyd, rounds=2, cancels=False)
    first = play(world, ann, table, {ann: "plate", bob: "plastering", cyd: "pat"})
    assert ann.read(table)
    assert ann.read("/players/Ann")["boggle"] is None
    last = play(world, ann, table, {ann: "pat"})
    ok(ann.post(f"{table}/rematch"))

    def ratings():
        return [ann.read(f"/players/{name}")["boggle"] for name in ("bob", "Ann", "cyd")]

    before = ratings()
    assert before[0]["rating"] > before[1]["rating"] > before[2]["rating"]
    assert [(each["matches"], each["wins"]) for each in before] == [(1, 1), (1, 0), (1, 0)]
    world.lambdas.invoke(CLOSE_ROUND, {"round_id": last})
    assert ratings() == before
    world.wait(2 * DAY)
    strike(world, first, "bob")
    struck, winner, loser = ratings()
    assert (struck, winner["wins"], winner["matches"]) == (None, 1, 1)
    assert winner["rating"] > 1000 > loser["rating"]


def test_a_match_against_the_computer_alone_is_not_rated(world, ann):
    ann.results(play(world, ann, seat(ann, computers=["easy"]), {ann: "plastering"}))
    assert ann.read("/players/Ann")["boggle"] is None
