"""Nothing that fails at a tick holds up anything else, and the tick still fails, for the alarm."""

import json
from datetime import timedelta

import pytest

from functions import erase_players, wiring
from infra.catalogue import CLOSE_ROUND, ERASE_PLAYERS
from shared.accounts.store import GuestCheck, GuestChecks
from shared.game.standings import Player
from shared.privacy.service import ask_to_erase
from shared.storage.items import Key
from shared.tables.store import TableCheck, TableChecks
from tests.support.dynamodb import failure
from tests.support.player import ok
from tests.support.world import DAY, Crash, crash


def failing_for(text):
    return lambda _, request, proceed: failure() if text in json.dumps(request) else proceed()


def fails(world, function, error="InternalServerError"):
    with pytest.raises(Exception, match=error):
        world.lambdas.invoke(function, {})


def queued(partition):
    return [Key.of(item).sort.rpartition("#")[2] for item in wiring.items().query(partition)]


def put_damaged(partition):
    wiring.items().put(Key(partition, "0").attributes() | {"v": {"N": "2"}, "doc": {"S": '"Quokka"'}})


def test_failing_checks_of_guests_stop_no_other_check_no_deletion_and_no_clearing(world, ann, monkeypatch):
    monkeypatch.setattr(erase_players, "_GUESTS_AT_ONCE", 2)
    world.guest("Idle")
    for number in range(3):
        GuestChecks(wiring.items()).add(GuestCheck(f"broken{number}", world.now()))
    world.wait(92 * DAY + erase_players.CLEARING_MINUTE * 60)
    ask_to_erase(wiring.items(), Player("id-ann", "Ann"), world.now())
    with world.intercepting(failing_for("PLAYER#broken")):
        fails(world, ERASE_PLAYERS)
    assert world.accounts == {}
    assert ("erase-players", "ListUsers") in world.calls
    world.lambdas.invoke(ERASE_PLAYERS, {})
    assert queued("GUESTS") == ["broken2"]


def test_a_queue_that_cannot_be_read_stops_no_other(world, ann):
    ask_to_erase(wiring.items(), Player("id-ann", "Ann"), world.now())
    TableChecks(wiring.items()).add(TableCheck("GONE", world.now(), ()))
    with world.intercepting(failing_for('"GUESTS"')):
        fails(world, ERASE_PLAYERS)
    with world.intercepting(failing_for('"DUE"')):
        fails(world, CLOSE_ROUND)
    assert (world.accounts, queued("TABLE-CHECKS")) == ({}, [])


def test_a_table_that_cannot_be_checked_does_not_hold_up_the_next(world):
    for seconds, code in enumerate(("NEXT", "STUCK")):
        TableChecks(wiring.items()).add(TableCheck(code, world.now() - timedelta(seconds=seconds), ()))
    with world.intercepting(failing_for("TABLE#STUCK")):
        fails(world, CLOSE_ROUND)
    assert queued("TABLE-CHECKS") == ["STUCK"]


def test_a_damaged_entry_at_the_head_of_each_queue_hides_none_behind_it(world, ann, round_):
    ann.submit(round_["id"], "plate")
    world.guest("Idle")
    TableChecks(wiring.items()).add(TableCheck("GONE", world.now(), ()))
    partitions = ("DUE", "TABLE-CHECKS", "GUESTS", "ERASURES")
    for partition in partitions:
        put_damaged(partition)
    for days in (92, 1):
        world.wait(days * DAY)
        for function in (CLOSE_ROUND, ERASE_PLAYERS):
            fails(world, function, "^An entry of a queue cannot be read: ValidationError.$")
    assert [queued(partition) for partition in partitions] == [["0"]] * 4


def test_a_round_that_never_closes_puts_off_the_second_pass_by_a_day_at_most(world, bob, round_):
    leaver = world.player("Quokka", sub="sub-1")
    for player in (leaver, bob):
        player.submit(round_["id"], "plate")
    world.move_to(round_["ends_at"], plus=15)

    def is_saving_results(operation, request):
        return "RESULT#" in json.dumps(request)

    with world.interrupted(is_saving_results, by=crash, after=True), pytest.raises(Crash):
        world.close_due_rounds()
    ok(leaver.request("DELETE", "/account"))
    for left in (["sub-1"], []):
        world.wait(DAY * 0.6)
        world.lambdas.invoke(ERASE_PLAYERS, {})
        assert queued("ERASURES") == left
    assert world.keys_that_mention("Quokka") == []
    world.close_due_rounds()
    assert sorted(row["name"][:10] for row in bob.results(round_["id"])["players"]) == ["anonymous-", "bob"]
