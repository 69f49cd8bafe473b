"""Who played, and who won: the same on the table, in the match's own record, in history and in ratings."""

import pytest

from infra.admin import rounds
from infra.admin.local import local
from tests.support.dynamodb import failure
from tests.support.player import ok, refusal
from tests.support.tables import begin, column, deal_board_p, play, seat, unseat
from tests.support.world import DAY

LEAGUE = {"rules": "goggle", "seconds": 3600}
at_both = pytest.mark.parametrize("settings", [{}, LEAGUE], ids=["table", "league"])


@pytest.fixture(autouse=True)
def board_p(monkeypatch):
    deal_board_p(monkeypatch)


@pytest.fixture
def cyd(world):
    return world.player("cyd")


def rows(match):
    return [(each["name"], each["total"], each["rank"], each["status"]) for each in match["standings"]]


def ended(player, table):
    """The match that has just finished. A league has gone on to its next season."""
    seen = player.read(table)
    return seen if seen["finished"] else seen["last_match"]


def history(player, **query):
    return player.read(f"/players/{player.name}/history", **query)["entries"]


def rating(player):
    return player.read(f"/players/{player.name}")["boggle"]


def assert_the_same_everywhere(reader, table, round_id, winners):
    shown, kept = ended(reader, table), reader.read(f"/rounds/{round_id}/match")
    listed = history(reader)[0]["match"]
    assert shown["winners"] == kept["winners"] == listed["winners"] == winners
    assert rows(shown) == rows(kept) == rows(listed)


@at_both
@pytest.mark.parametrize("mid_round", [False, True])
def test_a_leader_removed_in_mid_match_cannot_win_it(world, ann, bob, cyd, settings, mid_round):
    table = seat(ann, bob, cyd, rounds=2, **settings)
    play(world, ann, table, {ann: "plate", cyd: "sine"} | ({} if mid_round else {bob: "plastering"}))
    last = begin(world, ann, table)
    if mid_round:
        bob.submit(last["id"], "plastering")
    assert [row[0] for row in rows(ok(unseat(ann, table, "bob")))] == ["Ann", "cyd"]
    world.finish(last)
    assert rows(ended(ann, table)) == [("Ann", 2, 1, "seated"), ("cyd", 1, 2, "seated")]
    assert_the_same_everywhere(cyd, table, last["id"], ["Ann"])
    assert ann.read(f"/rounds/{last['id']}/match")["unrated"] == ("not_boggle" if settings else "removal")
    assert [rating(each) for each in (ann, bob, cyd)] == [None] * 3
    (entry,) = history(bob)
    assert (entry["round"]["removed"], entry["match"]["winners"]) == (True, [])


def test_removing_somebody_who_has_not_scored_leaves_the_match_rated(world, ann, bob, cyd):
    table = seat(ann, bob, cyd)
    round_ = begin(world, ann, table)
    ann.submit(round_["id"], "plate")
    cyd.submit(round_["id"], "pat")
    ok(unseat(ann, table, "bob"))
    world.finish(round_)
    assert [rating(each)["wins"] for each in (ann, cyd)] == [1, 0]


def test_a_removed_players_total_does_not_reach_the_target(world, ann, bob):
    table = seat(ann, bob, target=10)
    round_ = begin(world, ann, table)
    bob.submit(round_["id"], "plastering")
    ok(unseat(ann, table, "bob"))
    world.finish(round_)
    assert not ann.read(table)["finished"]


@pytest.mark.parametrize("winner", ["bob", "Hard-Bot"])
def test_a_finished_match_stands_whoever_is_removed_leaves_or_joins(world, ann, bob, cyd, winner):
    table = seat(ann, bob, computers=[] if winner == "bob" else ["hard"], cancels=False, seconds=600)
    round_id = play(world, ann, table, {ann: "pat", bob: "plate"})
    before = rows(ann.read(table))
    ok(unseat(ann, table, winner))
    ok(cyd.post(f"{table}/players"))
    assert rows(ann.read(table)) == before
    assert_the_same_everywhere(ann, table, round_id, [winner])
    assert (rating(ann)["wins"], rating(bob)["wins"]) == (0, winner == "bob")
    assert rating(bob)["rating"] > rating(ann)["rating"]


@at_both
def test_a_leader_who_leaves_stays_in_the_standings_and_can_win(world, ann, bob, settings):
    table = seat(ann, bob, rounds=2, **settings)
    first = play(world, ann, table, {ann: "plate", bob: "plastering"})
    left = ok(unseat(bob, table, "bob"))
    assert [(name, rank, status) for name, _, rank, status in rows(left)] == [
        ("bob", 1, "left"),
        ("Ann", 2, "seated"),
    ]
    assert list(column(left, "total")) == ["Ann"]
    assert bob.get(table).json()["status"] == "left"
    last = play(world, ann, table, {ann: "sine"})
    assert_the_same_everywhere(ann, table, last, ["bob"])
    kept = bob.read(f"/rounds/{first}/match")
    assert (kept["winners"], kept["seated"]) == (["bob"], False)
    assert [each["readable"] for each in kept["rounds"]] == [True, False]
    assert refusal(bob.get(f"/rounds/{last}/results")) == (404, "no_such_round")


def test_a_removed_member_who_deletes_their_account_is_no_champion(world, ann, bob):
    league = seat(ann, bob, rounds=2, **LEAGUE)
    play(world, ann, league, {ann: "plate", bob: "plastering"})
    ok(unseat(ann, league, "bob"))
    last = play(world, ann, league, {ann: "sine"})
    ann.read(league)
    ok(bob.request("DELETE", "/account"))
    assert rows(ended(ann, league)) == [("Ann", 3, 1, "seated")]
    assert_the_same_everywhere(ann, league, last, ["Ann"])


def test_deleting_an_account_changes_only_a_name(world, ann, bob):
    table = seat(ann, bob)
    round_id = play(world, ann, table, {ann: "pat", bob: "plate"})
    before = ann.read(f"/rounds/{round_id}/match")["standings"][1]
    alias = ok(bob.request("DELETE", "/account"))["shown_as"]
    assert rows(ann.read(table)) == [(alias, 2, 1, "seated"), ("Ann", 1, 2, "seated")]
    assert_the_same_everywhere(ann, table, round_id, [alias])
    assert ann.read(f"/rounds/{round_id}/match")["standings"][1] == before


@pytest.mark.parametrize("days", [0, 2], ids=["open table", "closed table"])
def test_whoever_left_in_mid_round_reads_it_and_whoever_was_removed_never_does(world, ann, bob, cyd, days):
    table = seat(ann, bob, cyd)
    round_ = begin(world, ann, table)
    bob.submit(round_["id"], "plate")
    cyd.submit(round_["id"], "pat")
    ok(unseat(bob, table, "bob"))
    world.finish(round_)
    ok(unseat(ann, table, "cyd"))
    world.wait(days * DAY)
    parts = ("", "/results", "/results/bob", "/reveal", "/solution", "/review", "/match")
    paths = [f"/rounds/{round_['id']}{part}" for part in parts]
    assert {bob.get(path).status_code for path in paths} == {200}
    assert bob.read(paths[0])["words"] == [{"word": "plate", "points": 2}]
    assert {refusal(cyd.get(path)) for path in paths} == {(404, "no_such_round")}
    assert refusal(cyd.post("/practice", {"round_id": round_["id"]})) == (404, "no_such_round")
    assert [history(each)[0]["round"]["removed"] for each in (bob, cyd)] == [False, True]


@pytest.mark.parametrize("words", ["", "plate"], ids=["no words", "all cancelled"])
def test_nobody_wins_a_match_in_which_nobody_scores(world, ann, bob, words):
    table = seat(ann, bob)
    round_id = play(world, ann, table, {ann: words, bob: words} if words else {})
    assert (ann.read(table)["finished"], ann.read(table)["winners"]) == (True, [])
    assert (ann.read(f"/rounds/{round_id}/match")["unrated"], rating(ann)) == ("nobody_scored", None)


def test_a_leagues_idle_members_are_not_among_a_rounds_players(world, ann, bob, cyd):
    league = seat(ann, bob, cyd, rounds=1, **LEAGUE)
    unplayed = play(world, ann, league, {})
    assert ann.results(unplayed) == {"players": [], "next": None, "player_count": 0, "me": None}
    assert ended(ann, league)["winners"] == []
    played = play(world, ann, league, {ann: "plate", bob: "sine"})
    assert (cyd.results(played)["player_count"], cyd.results(played)["me"]) == (2, None)
    assert history(ann)[0]["round"]["player_count"] == 2


@pytest.mark.parametrize("settings", [{"cancels": False}, LEAGUE], ids=["table", "league"])
def test_idle_members_make_no_difference_to_what_the_coach_says_that_others_saw(world, ann, bob, settings):
    def lessons(*idle):
        round_id = play(world, ann, seat(ann, bob, *idle, **settings), {ann: "sine", bob: "grants"})
        return ann.read(f"/rounds/{round_id}/review")["lessons"]

    alone = lessons()
    assert "popular" in [lesson["kind"] for lesson in alone]
    assert lessons(*(world.player(f"idle{number}") for number in range(5))) == alone


def test_after_a_rematch_the_last_match_is_whole(world, ann, bob):
    table = seat(ann, bob, rounds=2)
    play(world, ann, table, {ann: "plastering"})
    last = play(world, ann, table, {bob: "plate"})
    ok(ann.post(f"{table}/rematch"))
    assert rows(bob.read(table)) == [("Ann", 0, 1, "seated"), ("bob", 0, 1, "seated")]
    assert rows(ended(bob, table)) == [("Ann", 11, 1, "seated"), ("bob", 2, 2, "seated")]
    assert_the_same_everywhere(bob, table, last, ["Ann"])


def test_history_has_one_row_for_a_match_which_opens_long_after_its_table_has_closed(world, ann, bob):
    table = seat(ann, bob, rounds=2)
    ids = [play(world, ann, table, {ann: "plate", bob: "pat"}) for _ in range(2)]
    ok(ann.post(f"{table}/rematch"))
    unfinished = play(world, ann, table, {bob: "pat", ann: "sine plate"})
    world.wait(400 * DAY)
    world.close_due_rounds()
    later, earlier = history(bob)
    assert (later["round"]["round_id"], later["match"]["finished"]) == (unfinished, False)
    assert (rows(later["match"])[0], later["match"]["winners"]) == (("Ann", 3, 1, "seated"), [])
    assert (earlier["round"]["round_id"], earlier["match"]["round_count"]) == (ids[1], 2)
    assert rows(earlier["match"]) == [("Ann", 4, 1, "seated"), ("bob", 2, 2, "seated")]
    own = earlier["match"]["standings"][1]
    assert own["rating"] == 1000 + own["rating_change"] == rating(bob)["rating"] < 1000
    kept = bob.read(f"/rounds/{ids[0]}/match")
    assert [(each["id"], each["score"]) for each in kept["rounds"]] == [(ids[0], 1), (ids[1], 1)]
    assert (kept["winners"], kept["seated"]) == (["Ann"], False)


def test_a_match_is_on_one_page_of_history_though_its_rounds_lie_on_two(world, ann):
    long_match, quick = seat(ann, rounds=2, seconds=10), seat(ann, seconds=10)
    play(world, ann, long_match, {ann: "pat"})
    ids = []
    for _ in range(21):
        ids.append(play(world, ann, quick, {ann: "pat"}))
        ok(ann.post(f"{quick}/rematch"))
    ids.append(play(world, ann, long_match, {ann: "pat"}))
    world.close_due_rounds()
    first = ann.read("/players/Ann/history")
    entries = first["entries"] + history(ann, cursor=first["next"])
    assert [each["round"]["round_id"] for each in entries] == ids[::-1]


def test_a_rescore_changes_the_winner_everywhere_and_the_match_stays_over(world, ann, bob, cyd):
    table = seat(ann, bob, cyd, target=10)
    round_id = play(world, ann, table, {ann: "plate", bob: "plastering", cyd: "pat"})
    assert ann.read(table)["winners"] == ["bob"]
    rounds.strike(local(folder=None), round_id, "id-bob")
    world.close_due_rounds()
    assert_the_same_everywhere(ann, table, round_id, ["Ann"])
    assert (rating(ann)["wins"], rating(bob)) == (1, None)


def test_nobody_comes_or_goes_between_the_last_buzzer_and_the_count(world, ann, bob, cyd):
    table = seat(ann, bob)
    round_ = begin(world, ann, table)
    ann.submit(round_["id"], "pat")
    bob.submit(round_["id"], "plastering")
    world.move_to(round_["ends_at"], plus=0.5)
    too_soon = cyd.post(f"{table}/players"), unseat(ann, table, "bob"), unseat(bob, table, "bob")
    assert {refusal(reply) for reply in too_soon} == {(409, "results_not_ready")}
    world.wait(1)
    ok(cyd.post(f"{table}/players"))
    ok(unseat(ann, table, "bob"))
    assert [row[0] for row in rows(ann.read(table))] == ["bob", "Ann"]
    assert_the_same_everywhere(ann, table, round_["id"], ["bob"])
    assert rating(bob)["wins"] == 1


def test_a_removal_that_fails_takes_nothing_away(world, ann, bob):
    def table_is_down(operation, request, proceed):
        return failure() if operation == "PutItem" and request["Item"]["sk"]["S"] == "TABLE" else proceed()

    table = seat(ann, bob)
    with world.intercepting(table_is_down):
        assert unseat(ann, table, "bob").status_code == 503
    round_id = play(world, ann, table, {ann: "pat", bob: "plate"})
    world.close_due_rounds()
    world.wait(2 * DAY)
    assert bob.read(f"/rounds/{round_id}/match")["winners"] == ["bob"]
    assert not history(bob)[0]["round"]["removed"]


def test_a_removal_that_dies_half_way_is_finished_by_the_next_visit(world, ann, bob):
    def parts_are_down(operation, request, proceed):
        is_a_part = operation == "PutItem" and request["Item"]["sk"]["S"].startswith("PART#")
        return failure() if is_a_part else proceed()

    table = seat(ann, bob)
    round_id = play(world, ann, table, {ann: "pat", bob: "plate"})
    ann.read(table)
    with world.intercepting(parts_are_down):
        assert unseat(ann, table, "bob").status_code == 503
    assert list(column(ann.read(table), "total")) == ["Ann"]
    world.wait(2 * DAY)
    assert refusal(bob.get(f"/rounds/{round_id}/reveal")) == (404, "no_such_round")


def test_coming_back_shows_in_the_matchs_record(world, ann, bob):
    table = seat(ann, bob, rounds=2)
    round_id = play(world, ann, table, {ann: "plate", bob: "plastering"})
    ok(unseat(bob, table, "bob"))
    ok(bob.post(f"{table}/players"))
    assert rows(ann.read(f"/rounds/{round_id}/match"))[0] == ("bob", 11, 1, "seated")


def test_whoever_left_a_league_reads_just_the_rounds_that_its_record_offers(world, ann, bob):
    league = seat(ann, bob, **LEAGUE)
    ids = play(world, ann, league, {ann: "pat"}), play(world, ann, league, {ann: "pat", bob: "plate"})
    ok(unseat(bob, league, "bob"))
    assert [each["readable"] for each in bob.read(f"/rounds/{ids[1]}/match")["rounds"]] == [False, True]
    assert [bob.get(f"/rounds/{each}/reveal").status_code for each in ids] == [404, 200]


def test_somebody_who_found_no_word_is_told_why_they_were_not_rated(world, ann, bob, cyd):
    round_id = play(world, ann, seat(ann, bob, cyd), {ann: "pat", bob: "plate"})
    world.close_due_rounds()
    assert [each.read(f"/rounds/{round_id}/match")["unrated"] for each in (ann, cyd)] == [
        None,
        "found_no_word",
    ]


def test_a_slow_copy_of_a_match_does_not_undo_its_ending(world, ann, bob, cyd):
    table = seat(ann, bob, cyd, rounds=2)
    first = play(world, ann, table, {ann: "pat", bob: "plate"})
    ann.read(table)

    def is_reading_the_record(operation, request):
        return operation == "GetItem" and request["Key"]["pk"]["S"].startswith("MATCH#")

    def finish_the_match():
        play(world, ann, table, {ann: "plastering"})
        world.close_due_rounds()

    with world.interrupted(is_reading_the_record, by=finish_the_match) as happened:
        ok(unseat(cyd, table, "cyd"))
    assert happened
    assert bob.read(f"/rounds/{first}/match")["winners"] == ["Ann"]
