import pytest

from tests.support.player import refusal
from tests.support.world import nth_call


@pytest.fixture
def played(world, ann, bob, round_):
    ann.submit(round_["id"], "plate", "line", "plastering")
    bob.submit(round_["id"], "plate", "strangers")
    world.player("cy_9").submit(round_["id"], "slate", "strangers")
    world.player("dee").submit(round_["id"], "spat")
    world.finish(round_)
    return round_["id"]


@pytest.mark.parametrize("path", ["results", "results/Ann", "solution"])
def test_nothing_is_shown_while_the_round_runs(ann, bob, round_, path):
    ann.submit(round_["id"], "plate")
    assert refusal(bob.get(f"/rounds/{round_['id']}/{path}")) == (409, "round_running")


def test_the_first_request_after_the_margin_closes_the_round(world, ann, round_):
    ann.submit(round_["id"], "plate")
    world.move_to(round_["ends_at"], plus=1)
    early = ann.get(f"/rounds/{round_['id']}/results")
    assert (refusal(early), early.headers["retry-after"]) == ((409, "results_not_ready"), "14")
    world.wait(14)
    assert ann.results(round_["id"])["me"]["score"] == 2


def test_a_word_sent_at_the_end_of_a_long_round_outlasts_a_cold_start_of_ten_seconds(world, ann, round_):
    def start_slowly():
        world.wait(10)
        world.tick()

    world.move_to(round_["ends_at"], plus=-0.1)
    world.go_cold()
    with world.interrupted(nth_call(0), by=start_slowly):
        ann.submit(round_["id"], "plate")
    world.finish(round_)
    assert ann.results(round_["id"])["me"]["score"] == 2


def test_viewers_who_come_while_the_closer_is_starting_invoke_no_other(world, ann, bob, round_):
    def is_the_closers(*_):
        return world.running[-1] == "close-round"

    ann.submit(round_["id"], "plate")
    world.move_to(round_["ends_at"], plus=15)
    with world.interrupted(is_the_closers, by=lambda: bob.get(f"/rounds/{round_['id']}/results")) as happened:
        assert ann.results(round_["id"])["me"]["score"] == 2
    assert happened
    assert world.calls.count(("results", "invoke close-round")) == 1


def test_equal_scores_share_a_rank(ann, played):
    rows = [
        (row["name"], row["rank"], row["score"], row["average"]) for row in ann.results(played)["players"]
    ]
    assert rows == [("Ann", 1, 10, 3.33), ("bob", 2, 8, 4.0), ("cy_9", 2, 8, 4.0), ("dee", 4, 1, 1.0)]


def test_words_are_marked_for_the_viewer(bob, played):
    marks = {
        word: (each["unique"], each["mine"], each["finders"])
        for word, each in bob.words_of(played, "ANN").items()
    }
    assert marks == {"plastering": (True, False, 1), "plate": (False, True, 2), "line": (True, False, 1)}


def test_someone_who_did_not_play_can_still_read_the_aftermath(world, played):
    visitor = world.player("visitor")
    assert visitor.results(played)["me"] is None
    assert not any(word["mine"] for word in visitor.words_of(played, "bob").values())
    assert refusal(visitor.get(f"/rounds/{played}/results/visitor")) == (404, "no_such_player")


@pytest.mark.parametrize("name", ["An", "ann%23", "ann%23id-ann", "%20", "x" * 2000])
def test_part_of_a_name_finds_nobody(ann, played, name):
    assert refusal(ann.get(f"/rounds/{played}/results/{name}")) == (404, "no_such_player")


def test_the_solution_accounts_for_every_word(ann, played):
    round_, solution = ann.read(f"/rounds/{played}"), ann.read(f"/rounds/{played}/solution")
    words = {each["word"]: each for each in solution["words"]}
    assert len(words) + solution["withheld"] == round_["word_count"]
    assert sum(each["points"] for each in words.values() if each["best"]) == round_["best_score"]
    assert {word for word, each in words.items() if each["mine"]} == {"plate", "line", "plastering"}
    assert "".join(round_["board"].replace("/", "")[at] for at in words["spat"]["path"]) == "spat"


def test_a_vulgar_word_scores_but_is_not_volunteered(world, ann, bob, round_):
    assert ann.verdicts(round_["id"], "arse") == ["accepted"]
    world.finish(round_)
    listed = [
        {each["word"] for each in who.read(f"/rounds/{round_['id']}/solution")["words"]} for who in (ann, bob)
    ]
    assert listed[0] - listed[1] == {"arse"}


def test_standings_come_in_pages_with_the_viewers_row_on_each(world, round_):
    players = [world.player(f"player{number:03}") for number in range(101)]
    for player in players:
        player.submit(round_["id"], "plate")
    world.finish(round_)
    first = players[-1].results(round_["id"])
    second = players[-1].results(round_["id"], cursor=first["next"])
    assert [row["name"] for row in first["players"] + second["players"]] == [each.name for each in players]
    assert (first["me"]["name"], first["player_count"], second["next"]) == ("player100", 101, None)


@pytest.mark.parametrize("cursor", ["-1", "7", "abc", "1e3", "\u0663", "9" * 50])
def test_a_made_up_cursor_is_refused(ann, played, cursor):
    assert refusal(ann.get(f"/rounds/{played}/results", cursor=cursor)) == (400, "bad_cursor")
    assert refusal(ann.get("/rounds", cursor=cursor)) == (400, "bad_cursor")


def test_earlier_rounds_are_listed_newest_first_in_pages(world, ann):
    ids = []
    for _ in range(21):
        round_ = world.open_round("pla/xet/xxx")
        ann.submit(round_["id"], "plate")
        world.move_to(round_["ends_at"], plus=1000)
        ann.results(round_["id"])
        ids.insert(0, round_["id"])
    first = ann.read("/rounds")
    second = ann.read("/rounds", cursor=first["next"])
    assert [each["id"] for each in first["rounds"] + second["rounds"]] == ids
    assert (first["rounds"][0]["winners"], first["rounds"][0]["me"]["rank"], second["next"]) == (
        ["Ann"],
        1,
        None,
    )


def test_someone_who_takes_a_name_later_does_not_inherit_its_result(world, played):
    assert world.player("Ann", sub="someone-else").results(played)["me"] is None
