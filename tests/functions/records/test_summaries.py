"""Profiles and the hall of fame are read from summaries, which must follow whatever they were made from."""

from itertools import count

import pytest

from functions import wiring
from infra.catalogue import CLOSE_ROUND
from shared.backup.upgrade import upgrade_items
from shared.records import model
from shared.results import store as results
from shared.results.store import Archive
from shared.storage.items import Key
from shared.storage.summary import outdate_summaries
from tests.functions.records.test_records import public_round, quickly, strike  # noqa: F401
from tests.support.player import ok
from tests.support.tables import play, seat
from tests.support.world import Crash, crash, nth_call


def wins(reader):
    return [(each["display_name"], each["wins"]) for each in reader.read("/hall-of-fame")["most_wins"]]


def records(reader):
    return [reader.read(path) for path in ("/hall-of-fame", "/players/Ann", "/players/bob")]


def recounted(reader):
    outdate_summaries(wiring.items())
    return records(reader)


def is_saving_the_hall(operation, request):
    return operation == "PutItem" and request["Item"]["sk"]["S"] == "DIGEST#HALL"


def test_records_that_are_read_after_each_round_match_a_recount(world, ann, bob, monkeypatch):
    monkeypatch.setattr(model, "ROUNDS_CHARTED", 3)
    both, streaks = {ann: "plate", bob: "plate"}, []
    for finds in (both, {ann: "plate"}, {}, {ann: "spat", bob: "strangers"}, {bob: "spat"}, both):
        public_round(world, finds)
        streaks.append(tuple(records(ann)[1]["streak"].values()))
    assert streaks == [(1, 1), (2, 2), (2, 2), (3, 3), (0, 3), (1, 3)]
    assert wins(ann) == [("bob", 4), ("Ann", 3)]
    assert [each["rank"] for each in ann.read("/players/Ann")["chart"]] == [1, 2, 1]
    assert records(ann) == recounted(ann)


def test_a_round_that_closes_after_a_later_one_takes_its_own_place(world, ann, bob):
    ids = []
    for player in (bob, ann):
        round_ = world.open_round()
        player.submit(round_["id"], "plate")
        ids.append(round_["id"])
        world.move_to(round_["ends_at"], plus=60)
    world.lambdas.invoke(CLOSE_ROUND, {"round_id": ids[1]})
    assert (wins(ann), bob.read("/players/bob")["rounds"]) == ([("Ann", 1)], 0)
    world.close_due_rounds()
    assert wins(ann) == [("bob", 1), ("Ann", 1)]
    assert bob.read("/players/bob")["streak"] == {"current": 0, "longest": 1}


def test_every_tied_winner_has_a_win_and_the_archive_keeps_ten(world, monkeypatch):
    monkeypatch.setattr(results, "PAGE_SIZE", 11)
    first, *_, last = players = [world.player(f"player{letter}") for letter in "abcdefghijklm"]
    public_round(world, dict.fromkeys(players, "plate"))
    assert len(Archive(wiring.items()).last().leaders) == 10
    public_round(world, {last: "plate"})
    expected = [(last.name, 2), *((each.name, 1) for each in players[:9])]
    assert wins(first) == expected
    outdate_summaries(wiring.items())
    assert wins(first) == expected


def test_a_closer_that_dies_anywhere_in_filing_a_rescore_leaves_the_records_right(world, ann, bob):
    round_id = public_round(world, {ann: "plate", bob: "plastering"})

    def is_filing(operation, request):
        return operation == "PutItem" and request["Item"]["pk"]["S"] == "ARCHIVE"

    with world.interrupted(is_filing, by=crash), pytest.raises(Crash):
        strike(world, round_id, "bob")
    for call in count():
        records(ann)
        world.wait(60)
        try:
            with world.interrupted(nth_call(call), by=crash):
                world.close_due_rounds()
            break
        except Crash:
            continue
    assert wins(ann) == [("Ann", 1)]
    assert [each["wins"] for each in records(ann)[1:]] == [1, 0]


def test_the_hall_shows_a_new_name_even_one_taken_while_it_was_being_made(world, ann):
    with world.interrupted(
        is_saving_the_hall, by=lambda: ok(ann.put("/account/name", {"display_name": "Zoë"}))
    ):
        public_round(world, {ann: "plate"})
    assert wins(ann) == [("Zoë", 1)]
    ok(ann.put("/account/name", {"display_name": "Annie"}))
    assert wins(ann) == [("Annie", 1)]


@pytest.mark.parametrize("while_it_is_made", [False, True])
def test_a_deleted_account_keeps_its_wins_under_its_alias(world, ann, bob, while_it_is_made):
    ok(bob.put("/account/name", {"display_name": "Roberto"}))
    public_round(world, {bob: "plate"})
    bob.submit(world.open_round()["id"], "plate")

    def delete():
        ok(bob.request("DELETE", "/account"))

    if while_it_is_made:
        outdate_summaries(wiring.items())
        with world.interrupted(is_saving_the_hall, by=delete):
            wins(ann)
    else:
        delete()
    [(alias, won)] = wins(ann)
    assert (alias.startswith("anonymous-"), won) == (True, 1)
    assert ("RECORDS", "DIGEST#HALL") not in world.keys_that_mention("bob") + world.keys_that_mention(
        "Roberto"
    )
    world.finish(ann.current_round())
    assert wins(ann) == [(alias, 2)]


def test_the_upgrade_that_follows_an_import_outdates_the_summaries(world, ann, bob):
    public_round(world, {ann: "plate", bob: "plastering"})
    ann.results(play(world, ann, seat(ann, bob, rounds=1), {ann: "plate", bob: "pat"}))
    before, items = records(ann), wiring.items()
    assert before[1]["boggle"]
    imported = [*items.query("ARCHIVE"), *items.query("PLAYER#id-ann", prefix="RATING#")]
    items.delete_many(map(Key.of, imported))
    outdate_summaries(wiring.items())
    assert (wins(ann), records(ann)[1]["boggle"]) == ([], None)
    items.put_many(imported)
    upgrade_items(wiring.items(), wiring.clock, again=True)
    assert records(ann) == before
