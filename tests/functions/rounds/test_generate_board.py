from contextlib import suppress

import pytest

from infra.catalogue import GENERATE_BOARD
from tests.support.world import BOARD_P, DAY, Crash, crash, nth_call

CALLS_ON_A_FRESH_STACK = 12


def generate(world, **order):
    world.lambdas.invoke(GENERATE_BOARD, order)


def test_a_tick_with_nothing_to_do_writes_nothing(world, round_):
    world.calls.clear()
    world.tick()
    assert {operation for _, operation in world.calls} == {"GetItem", "Query"}


def test_a_chosen_board_waits_for_the_next_round_and_is_used_once(world, ann):
    running = ann.current_round()
    generate(world, board=BOARD_P)
    world.tick()
    world.go_cold()
    assert ann.current_round() == running
    world.finish(running)
    assert ann.current_round()["board"] == BOARD_P
    world.finish(ann.current_round())
    assert ann.current_round()["board"] != BOARD_P


def test_a_chosen_board_outlasts_a_missed_start(world, ann):
    ann.current_round()
    generate(world, board=BOARD_P)
    world.wait(30 * DAY)
    assert ann.current_round()["board"] == BOARD_P


@pytest.mark.parametrize("step", range(CALLS_ON_A_FRESH_STACK))
def test_two_generators_that_race_leave_one_open_round(world, ann, bob, step):
    seen = []
    with world.interrupted(nth_call(step), by=lambda: seen.append(bob.current_round())):
        generate(world)
    world.go_cold()
    assert ann.current_round()["id"] == seen[0]["id"]


@pytest.mark.parametrize("step", range(CALLS_ON_A_FRESH_STACK))
def test_a_generator_that_dies_leaves_nothing_for_good(world, ann, step):
    with world.interrupted(nth_call(step), by=crash, after=True) as happened, suppress(Crash):
        generate(world)
    assert happened
    assert ann.current_round()["board"]
    world.wait(7 * DAY)
    world.close_due_rounds()
    kept = [item["sk"]["S"] for item in world.items() if "expires" not in item]
    assert sorted(kept) == ["DIGEST#HALL", "SCHEDULE"]
