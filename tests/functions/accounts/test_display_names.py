import pytest

from tests.support.player import ok, refusal
from tests.support.tables import deal_board_p, play, seat, unseat


@pytest.fixture(autouse=True)
def board_p(monkeypatch):
    deal_board_p(monkeypatch)


def shown_for(handle, content):
    """The display name beside each mention of that handle."""
    if isinstance(content, list):
        return [name for each in content for name in shown_for(handle, each)]
    if not isinstance(content, dict):
        return []
    own = [content["display_name"]] if content.get("name") == handle else []
    return own + shown_for(handle, list(content.values()))


def test_a_changed_name_is_what_every_list_shows(world, round_, ann, bob):
    bob.submit(round_["id"], "plate")
    world.finish(round_)
    table = seat(ann, bob)
    round_id = play(world, ann, table, {ann: "pat", bob: "plate"})
    ok(ann.post(f"{table}/rematch"))
    assert ok(bob.put("/account/name", {"display_name": " Zoë "}))["display_name"] == "Zoë"
    league = seat(ann, bob, rules="goggle")
    live = ann.read(league)["round_id"]
    bob.submit(live, "plate")

    pages = [
        *(table, league, "/tables", "/rounds", "/hall-of-fame", "/players/bob", "/players/bob/history"),
        *(f"/rounds/{round_id}/{part}" for part in ("results", "results/bob", "reveal", "match")),
        *(f"/rounds/{round_['id']}/results", f"/rounds/{live}/standings", "/account", "/account/data"),
    ]
    assert {page: set(shown_for("bob", bob.read(page))) for page in pages} == {
        page: {"Zoë"} for page in pages
    }
    assert ann.read("/rounds")["rounds"][0]["winner_display_names"] == ["Zoë"]


def test_a_changed_name_reaches_a_table_that_the_player_has_left(world, ann, bob):
    table = seat(ann, bob)
    play(world, ann, table, {bob: "plate"})
    ok(unseat(bob, table, "bob"))
    seat(bob)
    ok(bob.put("/account/name", {"display_name": "Zoë"}))
    assert set(shown_for("bob", ann.read(table))) == {"Zoë"}


def test_a_refused_name_leaves_the_old_one(ann):
    assert refusal(ann.put("/account/name", {"display_name": "An\u202en"})) == (400, "bad_name")
    assert ann.read("/account")["display_name"] == "Ann"


def test_deleting_an_account_takes_its_display_name_out_of_every_item(world, ann, bob):
    ok(bob.put("/account/name", {"display_name": "Quokka"}))
    league, table = seat(ann, bob, rules="goggle"), seat(ann, bob)
    live = ann.read(league)["round_id"]
    bob.submit(live, "plate")
    ann.read(f"/rounds/{live}/standings")
    play(world, ann, table, {bob: "plate"})
    ok(unseat(ann, table, "bob"))
    assert world.keys_that_mention("Quokka")
    ok(bob.request("DELETE", "/account"))
    world.wait(81 * 60)
    world.tick()
    assert world.keys_that_mention("Quokka") == []
