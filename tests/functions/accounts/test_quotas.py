"""No account can do a costly thing without end, and a ban stops it at once."""

import pytest

from functions import wiring
from functions.api import quotas
from shared.accounts.store import Bans
from shared.game.standings import Player
from tests.support.player import ok, refusal
from tests.support.tables import deal_board_p, seat, unseat
from tests.support.world import DAY

COSTLY = {
    "practice": (quotas.PRACTICE_BOARDS, "POST", "/practice", {"rules": "boggle"}),
    "league": (quotas.TABLES_OPENED, "POST", "/tables", {"rules": "goggle"}),
    "round": (quotas.ROUNDS_STARTED, "POST", "{own}/rounds", None),
    "join": (quotas.TABLE_CHANGES, "POST", "{other}/players", None),
    "settings": (quotas.TABLE_CHANGES, "PUT", "{own}/settings", {"seconds": 60}),
    "computer": (quotas.TABLE_CHANGES, "POST", "{own}/computers", {"level": "easy"}),
    "rename": (quotas.RENAMES, "PUT", "/account/name", {"display_name": "Annie"}),
}
ANN = Player("id-ann", "Ann")


def use_up(world, quota, leaving=0):
    item = {"pk": {"S": "PLAYER#id-ann"}, "sk": {"S": f"QUOTA#{world.now().date()}"}, "v": {"N": "2"}}
    wiring.items().put(item | {quota.counter: {"N": str(quota.most - leaving)}})


@pytest.mark.parametrize("name", COSTLY)
def test_a_quota_and_a_ban_each_stop_it_and_the_next_day_it_works(world, ann, bob, monkeypatch, name):
    deal_board_p(monkeypatch)
    quota, method, path, body = COSTLY[name]
    world.wait(DAY - 2 * 3600)
    path = path.format(own=seat(ann), other=seat(bob))
    use_up(world, quota)
    before = world.items()

    reply = ann.request(method, path, json=body)
    assert (refusal(reply), reply.headers["retry-after"]) == ((429, "quota"), "7200")
    assert reply.json()["message"].endswith("today, the most allowed. Try again in 2 hours.")
    assert world.items() == before

    world.wait(7200)
    Bans(wiring.items()).add(ANN)
    assert refusal(ann.request(method, path, json=body)) == (403, "banned")
    Bans(wiring.items()).lift(ANN)
    ok(ann.request(method, path, json=body))


def test_the_last_one_allowed_is_made_and_nobody_else_is_held_up(world, ann, bob):
    use_up(world, quotas.TABLES_OPENED, leaving=1)
    table = seat(ann)
    ok(unseat(ann, table, "ann"))
    assert refusal(ann.post("/tables", {})) == (429, "quota")
    ok(ann.post("/practice", {"rules": "boggle"}))
    seat(bob, ann)


def test_past_a_quota_one_can_still_play_and_leave(world, ann, bob, monkeypatch):
    deal_board_p(monkeypatch)
    table = seat(bob, ann)
    round_ = ok(bob.post(f"{table}/rounds"))
    use_up(world, quotas.TABLE_CHANGES)
    world.move_to(round_["starts_at"])
    ok(ann.post(f"{table}/players"))
    ann.submit(round_["id"], "plate")
    ok(unseat(ann, table, "ann"))


def test_a_banned_player_can_download_their_data_but_not_without_end(world, ann):
    Bans(wiring.items()).add(ANN)
    use_up(world, quotas.DOWNLOAD_PAGES, leaving=1)
    ann.read("/account/data")
    assert refusal(ann.get("/account/data")) == (429, "quota")


def test_a_deleted_accounts_token_cannot_set_off_the_erasure_again(world, ann):
    ok(ann.request("DELETE", "/account"))
    world.calls.clear()
    ok(ann.request("DELETE", "/account"))
    assert {operation for function, operation in world.calls if function == "erase-players"} == {"Query"}
