"""At a large table, polls share a look at who is present and what they found, and joins share a write."""

from tests.support.player import ok, refusal
from tests.support.tables import begin, column, deal_board_p, seat, unseat


def test_a_crowd_sees_counts_within_a_second_and_any_change_to_the_table_at_once(
    world, ann, bob, monkeypatch
):
    deal_board_p(monkeypatch)
    others = [world.player(f"player{number}") for number in range(30)]
    table = seat(ann, bob, *others, rounds=1)
    round_ = begin(world, ann, table)
    first = ann.read(table)

    bob.submit(round_["id"], "plates")
    world.wait(0.5)
    world.go_cold()
    world.calls.clear()
    shared = others[0].read(table)
    assert [operation for _, operation in world.calls].count("Query") == 1
    assert shared["server_time"] != first["server_time"]
    assert shared | {"server_time": first["server_time"]} == first
    assert refusal(world.player("stranger").get(table)) == (403, "not_a_member")

    world.wait(0.5)
    assert column(ann.read(table), "word_count")["bob"] == 1

    ok(unseat(ann, table, "player1"))
    assert refusal(others[1].get(table)) == (403, "removed")
    assert "player1" not in column(bob.read(table), "word_count")

    world.move_to(round_["ends_at"], plus=1.2)
    assert not ann.read(table)["finished"]
    world.wait(0.4)
    assert bob.read(table)["winners"] == ["bob"]


def is_saving_the_table(operation, request):
    return operation == "PutItem" and request["Item"]["sk"]["S"] == "TABLE"


def test_whoever_wakes_first_at_the_door_seats_those_who_wait(world, ann, bob):
    table, cy, dee = seat(ann), world.player("cy"), world.player("dee")
    seen_by_dee = []

    def is_waiting(operation, request):
        return operation == "PutItem" and request["Item"]["pk"]["S"].startswith("ARRIVALS")

    steps = iter(
        [
            lambda: ok(cy.post(f"{table}/players")),
            lambda: seen_by_dee.append(ok(dee.post(f"{table}/players"))),
        ]
    )

    def meet(operation, request, proceed):
        if not (is_saving_the_table(operation, request) or is_waiting(operation, request)):
            return proceed()
        reply = proceed() if is_waiting(operation, request) else None
        with world.intercepting(None):
            next(steps)()
        return reply or proceed()

    with world.intercepting(meet):
        seen_by_bob = ok(bob.post(f"{table}/players"))

    assert (
        list(column(seen_by_dee[0], "total"))
        == list(column(seen_by_bob, "total"))
        == ["Ann", "cy", "bob", "dee"]
    )
    assert not world.keys_that_mention("ARRIVALS")
