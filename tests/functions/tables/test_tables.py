from contextlib import suppress
from datetime import datetime
from itertools import count

import pytest

from tests.support.player import ok, refusal
from tests.support.tables import begin, column, deal_board_p, play, seat, unseat
from tests.support.world import BOARD_P, DAY, Crash, crash, nth_call


@pytest.fixture(autouse=True)
def board_p(monkeypatch):
    deal_board_p(monkeypatch)


@pytest.fixture
def cyd(world):
    return world.player("cyd")


def test_a_table_has_the_classic_settings_unless_told(ann):
    table = ann.read(seat(ann))
    assert (table["rules"], table["seconds"], table["rounds"], table["host"]) == ("boggle", 180, 1, "Ann")
    assert (table["round_id"], table["finished"], table["winners"]) == (None, False, [])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rules": "chess"}, "'big-boggle'"),
        ({"seconds": 9}, "at least 10"),
        ({"seconds": 1801}, "at most 1800"),
        ({"seconds": "60"}, "whole number"),
        ({"rounds": 0}, "at least 1"),
        ({"rounds": 2, "target": 50}, "not both"),
        ({"secs": 60}, "'secs' is not a field"),
        ({"computers": ["genius"]}, "'easy'"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(ann, settings, cause):
    reply = ann.post("/tables", settings)
    assert refusal(reply) == (400, "bad_request")
    assert cause in reply.json()["message"]


def test_a_code_works_as_people_say_and_type_it(ann, bob):
    code = seat(ann).rpartition("/")[2]
    assert ok(bob.post(f"/tables/%20{code[:4].lower()}-{code[4:]}/players"))["code"] == code
    assert refusal(bob.post("/tables/BBBBBBBB/players")) == (404, "no_such_table")


def test_shared_words_cancel(world, ann, bob):
    table = seat(ann, bob)
    round_id = play(world, ann, table, {ann: "pat plate plastering", bob: "pat strangers"})
    after = bob.read(table)
    assert (column(after, "total"), after["finished"], after["winners"]) == (
        {"Ann": 13, "bob": 11},
        True,
        ["Ann"],
    )
    assert not bob.words_of(round_id, "Ann")["pat"]["counted"]
    assert {"word": "pat", "points": 1, "found_by": ["Ann", "bob"]} in bob.read(f"/rounds/{round_id}/reveal")[
        "words"
    ]


def test_refusals_follow_the_flat_board(world, ann):
    round_ = begin(world, ann, seat(ann))
    assert ann.verdicts(round_["id"], "pa", "pearl", "pep", "spat", "pat", "pat") == [
        "too_short",
        *["not_on_board"] * 3,
        "accepted",
        "already_found",
    ]


def test_house_rules_change_the_game(world, ann, bob):
    table = seat(ann, bob, cancels=False, shortest=4, wraps=True)
    play(world, ann, table, {ann: "pat spat plate", bob: "plate"})
    assert column(ann.read(table), "total") == {"Ann": 3, "bob": 2}


def test_a_match_of_rounds_can_end_in_a_tie_and_be_played_again(world, ann, bob):
    table = seat(ann, bob, rounds=2)
    play(world, ann, table, {ann: "plate"})
    assert refusal(ann.post(f"{table}/rematch")) == (409, "match_running")
    play(world, ann, table, {bob: "plate"})
    assert bob.read(table)["winners"] == ["Ann", "bob"]
    assert refusal(ann.post(f"{table}/rounds")) == (409, "match_finished")
    ok(ann.post(f"{table}/rematch"))
    again = ok(ann.post(f"{table}/rematch"))
    assert (again["match"], again["finished"], column(again, "total")) == (2, False, {"Ann": 0, "bob": 0})


def test_a_match_to_a_target_ends_with_the_round_that_reaches_it(world, ann, bob):
    table = seat(ann, bob, target=13)
    play(world, ann, table, {ann: "plastering"})
    assert not ann.read(table)["finished"]
    play(world, ann, table, {ann: "plate", bob: "strangers"})
    assert ann.read(table)["winners"] == ["Ann"]


def test_the_board_is_revealed_to_all_at_one_instant(world, ann, bob):
    round_ = ok(ann.post(f"{seat(ann, bob)}/rounds"))
    world.move_to(round_["starts_at"], plus=-0.001)
    assert [round_["board"], bob.read(f"/rounds/{round_['id']}")["board"]] == [None, None]
    assert refusal(ann.post(f"/rounds/{round_['id']}/words", {"words": ["pat"]})) == (
        409,
        "round_not_started",
    )
    world.move_to(round_["starts_at"])
    assert bob.read(f"/rounds/{round_['id']}")["board"] == BOARD_P


def test_only_the_host_starts_a_round_and_a_double_click_starts_one(world, ann, bob):
    assert refusal(bob.post(f"{seat(ann, bob)}/rounds")) == (403, "not_the_host")
    for step in count():
        table, other = seat(world.player(f"host{step}")), []
        start = lambda: ok(world.player(f"host{step}").post(f"{table}/rounds"))  # noqa: B023, E731
        with world.interrupted(nth_call(step), by=lambda: other.append(start())):  # noqa: B023
            started = start()
        if not other:
            break
        assert started["id"] == other[0]["id"] == start()["id"]
    assert step > 5


def test_players_see_counts_and_never_words(world, ann, bob):
    table = seat(ann, bob)
    ann.submit(begin(world, ann, table)["id"], "plate", "plastering")
    assert column(bob.read(table), "word_count") == {"Ann": 2, "bob": 0}
    assert "plastering" not in bob.get(table).text


def test_a_warm_submission_or_fetch_at_a_table_costs_one_call(world, ann):
    round_id = begin(world, ann, seat(ann))["id"]
    ann.submit(round_id, "pat")
    ann.read(f"/rounds/{round_id}")
    world.calls.clear()
    ann.submit(round_id, "plate")
    ann.read(f"/rounds/{round_id}")
    assert world.calls == [("submit-word", "UpdateItem"), ("fetch-board", "GetItem")]


def test_someone_who_joins_late_plays_and_someone_with_no_words_is_listed(world, ann, bob):
    table = seat(ann)
    round_ = begin(world, ann, table)
    ok(bob.post(f"{table}/players"))
    bob.submit(round_["id"], "plate")
    world.finish(round_)
    assert column(ann.results(round_["id"]), "score") == {"bob": 2, "Ann": 0}


def test_a_removed_player_is_out_at_once_and_for_good(world, ann, bob, cyd):
    table = seat(ann, bob, cyd)
    round_ = begin(world, ann, table)
    bob.submit(round_["id"], "plate")
    assert refusal(unseat(cyd, table, "bob")) == (403, "not_the_host")
    assert list(column(ok(unseat(ann, table, "BOB")), "total")) == ["Ann", "cyd"]
    assert refusal(bob.post(f"/rounds/{round_['id']}/words", {"words": ["pat"]}))[0] == 404
    assert refusal(bob.get(f"/rounds/{round_['id']}"))[0] == 404
    assert refusal(bob.post(f"{table}/players")) == (403, "removed")
    world.finish(round_)
    assert refusal(bob.get(f"/rounds/{round_['id']}/results"))[0] == 404
    assert list(ann.words_of(round_["id"], "bob")) == ["plate"]
    assert ann.read(table)["winners"] == []


def test_someone_who_leaves_can_come_back_to_their_words(world, ann, bob):
    table = seat(ann, bob)
    round_id = begin(world, ann, table)["id"]
    bob.submit(round_id, "plate")
    ok(unseat(bob, table, "bob"))
    assert refusal(bob.get(table)) == (403, "not_a_member")
    ok(bob.post(f"{table}/players"))
    assert bob.submit(round_id, "pat")["score"] == 3


def test_when_the_host_leaves_whoever_has_been_there_longest_takes_over(ann, bob, cyd):
    table = seat(ann, bob, cyd, computers=["easy"])
    ok(unseat(ann, table, "Ann"))
    assert cyd.read(table)["host"] == "bob"


def test_a_host_silent_for_thirty_seconds_between_rounds_is_replaced(world, ann, bob, cyd):
    table = seat(ann, bob, cyd, rounds=2)
    round_ = begin(world, ann, table)
    world.move_to(round_["ends_at"], plus=29)
    assert bob.read(table)["host"] == "Ann"
    world.wait(1)
    after = cyd.read(table)
    assert (after["host"], column(after, "present")) == ("bob", {"Ann": False, "bob": True, "cyd": True})


def test_totals_are_added_once_however_many_ask_and_whenever(world, ann, bob):
    for step in count():
        host = world.player(f"host{step}")
        table = seat(host, bob, seconds=10)
        round_id = play(world, host, table, {host: "plate", bob: "pat"})
        crowd = lambda: [bob.get(table), bob.get(f"/rounds/{round_id}/results"), world.close_due_rounds()]  # noqa: B023, E731
        with world.interrupted(nth_call(step), by=crowd) as happened:
            host.read(table)
        assert column(bob.read(table), "total") == {host.name: 2, "bob": 1}
        if not happened:
            break
    assert step > 10


def test_a_join_that_dies_half_way_is_made_good_by_the_next_look(world, ann, bob):
    table = seat(ann)
    round_id = begin(world, ann, table)["id"]

    def is_taking_a_seat(operation, request):
        return operation == "UpdateItem" and request["Key"]["pk"]["S"].startswith("SHEET")

    with world.interrupted(is_taking_a_seat, by=crash), pytest.raises(Crash):
        bob.post(f"{table}/players")
    ann.read(table)
    assert bob.verdicts(round_id, "pat") == ["accepted"]


def test_a_table_that_everyone_left_is_closed_by_the_schedule_and_then_expires(world, ann):
    table = seat(ann)
    round_id = play(world, ann, table, {ann: "plate"})
    world.close_due_rounds()
    assert ann.read("/tables")["tables"][0]["winners"] == ["Ann"]
    world.wait(DAY)
    assert refusal(ann.get(table)) == (404, "no_such_table")
    assert ann.read("/tables")["tables"] == []
    assert ann.results(round_id)["me"]["score"] == 2
    assert ann.read("/rounds")["rounds"] == []


def test_a_player_sits_at_twenty_open_tables_at_most(ann, bob):
    tables = [seat(ann) for _ in range(20)]
    assert refusal(ann.post("/tables", {})) == (409, "too_many_tables")
    assert refusal(ann.post(f"{seat(bob)}/players")) == (409, "too_many_tables")
    ok(unseat(ann, tables[0], "Ann"))
    assert ann.read(seat(ann))["host"] == "Ann"


def test_a_computer_finds_words_through_the_round_and_cancels_like_anyone(world, ann):
    table = seat(ann, computers=["hard"])
    assert column(ok(ann.post(f"{table}/computers", {"level": "hard"})), "computer") == {
        "Ann": None,
        "Hard-Bot": "hard",
        "Hard-Bot-2": "hard",
    }
    round_ = begin(world, ann, table)
    counts = []
    while world.now() < datetime.fromisoformat(round_["ends_at"]):
        counts.append(column(ann.read(table), "word_count")["Hard-Bot"])
        world.wait(59.9)
    world.finish(round_)
    words = ann.words_of(round_["id"], "Hard-Bot")
    assert 0 == counts[0] < counts[1] < counts[2] < counts[3] == len(words)
    assert all(word["counted"] == word["unique"] for word in words.values())
    assert column(ann.results(round_["id"]), "computer") == {
        "Ann": False,
        "Hard-Bot": True,
        "Hard-Bot-2": True,
    }


def test_a_start_that_loses_a_race_or_dies_leaves_nothing_behind(world, bob):
    def second_start():
        ok(host.post(f"{table}/rounds"))

    for interruption in (second_start, crash):
        host = world.player(interruption.__name__)
        table = seat(host, bob, seconds=10, computers=["easy"])

        def is_starting(operation, request):
            return operation == "PutItem" and request["Item"]["sk"] == {"S": "TABLE"}

        with world.interrupted(is_starting, by=interruption) as happened, suppress(Crash):
            host.post(f"{table}/rounds")
        assert happened
        world.wait(20)
        world.close_due_rounds()
    (started,) = [each["id"] for table in bob.read("/tables")["tables"] for each in table["match_rounds"]]
    kinds = ("ROUND", "SHEET", "RESULT", "STANDINGS", "READING", "DUE")
    keys = [item["pk"]["S"] + item["sk"]["S"] for item in world.items()]
    assert all(started in key for key in keys if key.startswith(kinds) or "AT-TABLE" in key)


def test_a_start_that_stalls_until_its_round_has_been_cleared_away_starts_nothing(world, ann):
    table = seat(ann, seconds=10)

    def clear_away():
        world.wait(20)
        world.close_due_rounds()

    def is_starting(operation, request):
        return operation == "PutItem" and request["Item"]["sk"] == {"S": "TABLE"}

    with world.interrupted(is_starting, by=clear_away):
        assert refusal(ann.post(f"{table}/rounds")) == (503, "unavailable")
    assert ann.read(table)["round_id"] is None
    ann.results(play(world, ann, table, {ann: "pat"}))


def test_a_new_table_that_is_asked_for_again_is_the_same_table(world, ann, bob):
    for step in count():
        host = world.player(f"host{step}")
        league = {"rules": "goggle", "request_id": "first-try"}
        with world.interrupted(nth_call(step), by=crash, after=True) as happened, suppress(Crash):
            host.post("/tables", league)
        code = ok(host.post("/tables", league))["code"]
        assert [(each["code"], len(each["match_rounds"])) for each in host.read("/tables")["tables"]] == [
            (code, 1)
        ]
        if not happened:
            break
    assert ok(host.post("/tables", league | {"request_id": "another"}))["code"] != code
    assert ok(bob.post("/tables", league))["code"] != code
    world.wait(3600)
    assert ok(host.post("/tables", league))["code"] != code
    assert refusal(ann.post("/tables", {"request_id": "a#b"})) == (400, "bad_request")


def test_a_sleeping_league_and_a_table_with_a_rematch_stay_on_a_players_list(world, ann, bob):
    league = seat(ann, rules="goggle", seconds=3600, rounds=1)
    world.wait(3602)
    tables = []
    for _ in range(12):
        tables.append(seat(bob, ann, seconds=10))
        play(world, bob, tables[-1], {})
        world.close_due_rounds()

    def listed():
        return [f"/tables/{each['code']}" for each in ann.read("/tables")["tables"]]

    assert listed() == [*tables[:1:-1], league]
    ok(bob.post(f"{tables[0]}/rematch"))
    assert listed() == [*tables[:1:-1], tables[0], league]


@pytest.mark.parametrize("step", range(8))
def test_two_tables_that_are_opened_at_once_are_both_listed(world, ann, step):
    with world.interrupted(nth_call(step), lambda: seat(ann)) as happened:
        seat(ann)
    assert happened
    assert len(ann.read("/tables")["tables"]) == 2
