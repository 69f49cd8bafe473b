"""Guests, on the local stack, which has a real user pool."""

import re

import pytest
from botocore.exceptions import ReadTimeoutError

from functions import wiring
from functions.erase_players import CLEARING_MINUTE
from infra.admin import directory, players, transfer
from infra.admin.errors import AdminError
from infra.local.cognito.errors import CognitoError
from infra.settings import SiteSettings
from shared.accounts.store import Accounts
from shared.rounds.store import Rounds
from tests.guarantees.installed import installed
from tests.support.cognito import cognito_answering, failing
from tests.support.player import PASSWORD, ok, refusal
from tests.support.tables import begin, deal_board_p, play, seat
from tests.support.world import DAY, START, World

REQUEST_ID = "5eed" * 8


@pytest.fixture(autouse=True)
def board_p(monkeypatch):
    deal_board_p(monkeypatch)


@pytest.fixture
def game(tmp_path):
    with installed(tmp_path) as game:
        yield game


def ask(game, name="Jo", **fields):
    return game.http.post("/api/public/guests", json={"name": name, **fields})


def code_of(table):
    return table.removeprefix("/tables/")


def on_day(game, day):
    game.move_to(START.isoformat(), plus=day * DAY)
    game.stack.tick()


def exists(game, player):
    try:
        return bool(players.find(game.admin, player.name))
    except AdminError:
        return False


@pytest.mark.parametrize(
    ("typed", "handle"), [("Zoë", "zoe"), ("Ann Lee", "annlee"), ("Jo", r"jo\d\d"), ("李明", r"guest\d\d")]
)
def test_a_name_alone_makes_a_guest_with_a_handle_from_it(game, typed, handle):
    made = ok(ask(game, f" {typed} "))
    assert set(made) == {"name", "display_name", "access_token", "refresh_token"}
    assert made["display_name"] == typed
    assert re.fullmatch(handle, made["name"])


def test_two_people_called_mum_sit_down_at_once_with_a_handle_each(game):
    host = game.sign_up("Ann")
    table = seat(host)
    first, second = (game.guest("Mum", table=f" {code_of(table).lower()} ") for _ in range(2))
    seated = [(each["name"], each["display_name"]) for each in second.read(table)["players"]]
    assert seated == [("Ann", "Ann"), ("mum", "Mum"), (second.name, "Mum")]
    assert first.name != second.name


def test_a_request_sent_again_gives_the_same_guest_though_the_table_and_the_day_are_full(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("shared.tables.model.MOST_PLAYERS", 2)
    with installed(tmp_path, guests_a_day=1) as game:
        table = seat(game.sign_up("Ann"))
        wish = {"table": code_of(table), "request_id": REQUEST_ID}
        first, again = (game.guest("Mum", **wish) for _ in range(2))
        game.renew(again)
        assert [each["name"] for each in again.read(table)["players"]] == ["Ann", first.name]
        assert refusal(ask(game, "Dad", **wish)) == (409, "table_full")
        assert refusal(ask(game, request_id="guessable")) == (400, "bad_request")
        assert REQUEST_ID not in str(list(transfer.everything(game.admin.roster, game.admin.backup)))


@pytest.mark.parametrize("since", ["kept", "deleted", "banned", "an hour"])
def test_a_request_sent_again_opens_no_account_but_a_new_guests(game, since):
    first = game.guest("Mum", request_id=REQUEST_ID)
    match since:
        case "kept":
            ok(first.post("/account/keep", {"password": PASSWORD}))
        case "deleted":
            ok(first.request("DELETE", "/account"))
            game.stack.tick()
            game.sign_up(first.name)
        case "banned":
            players.ban(game.admin, players.find(game.admin, first.name))
        case "an hour":
            game.move_to(START.isoformat(), plus=3601)
    assert game.guest("Mum", request_id=REQUEST_ID).name != first.name


def test_a_guest_who_comes_in_mid_round_can_play_it(game):
    host = game.sign_up("Ann")
    table = seat(host)
    round_ = begin(game, host, table)
    assert game.guest("Jo", table=code_of(table)).verdicts(round_["id"], "plate") == ["accepted"]


def test_a_guest_plays_everything_and_keeps_it_all_with_a_password(game):
    jo = game.guest("Jo")
    round_id = play(game, jo, seat(jo), {jo: "plate"})
    public = jo.current_round()
    word = min(Rounds(game.admin.items).solution(Rounds(game.admin.items).get(public["id"])).words)
    jo.submit(public["id"], word)
    ok(jo.post("/practice", {}))
    assert jo.read("/account") == {"name": jo.name, "display_name": "Jo", "guest": True, "only_table": None}

    assert refusal(jo.post("/account/keep", {"password": "short"})) == (400, "bad_password")
    assert ok(jo.post("/account/keep", {"password": PASSWORD}))["guest"] is False
    game.renew(jo)
    for device in (jo, game.sign_in(jo.name)):
        assert device.results(round_id)["me"]["display_name"] == "Jo"
        assert [each["word"] for each in device.current_round()["words"]] == [word]


def test_keeping_is_no_way_to_change_a_password_without_knowing_it(game):
    assert refusal(game.sign_up("Ann").post("/account/keep", {"password": "another one"})) == (
        409,
        "already_kept",
    )
    game.sign_in("Ann")


def test_a_refusal_makes_nobody_and_uses_none_of_the_days_guests(tmp_path, monkeypatch):
    monkeypatch.setattr("shared.tables.model.MOST_PLAYERS", 1)
    with installed(tmp_path, guests_a_day=2) as game:
        full = code_of(seat(game.guest("Ann")))
        assert refusal(ask(game, "admin")) == (400, "bad_name")
        assert refusal(ask(game, table="BCDFGHJK")) == (404, "no_such_table")
        assert refusal(ask(game, table=full)) == (409, "table_full")
        ok(ask(game))
        assert len(game.admin.roster.export()) == 2

        game.move_to(START.isoformat(), plus=DAY - 600)
        late = ask(game)
        assert (refusal(late), late.headers["retry-after"]) == ((429, "too_many_guests"), "600")
        game.move_to(START.isoformat(), plus=DAY)
        ok(ask(game))


@pytest.mark.parametrize(
    ("place", "a_day", "most"), [("challenge", 300, 30), ("challenge", 20, 10), ("table", 300, 250)]
)
def test_one_code_lets_in_only_so_many_guests_in_a_day(monkeypatch, place, a_day, most):
    monkeypatch.setenv("GUESTS_A_DAY", str(a_day))
    with World() as world:
        world.wait(DAY / 2)
        ann = world.player("Ann")
        code, other = (ok(ann.post(f"/{place}s", {}))["code"] for _ in range(2))
        # Comings and goings, which leave every seat free.
        for _ in range(most - 5):
            assert Accounts(wiring.items()).guests_made(world.now(), code).add(most)
        for _ in range(5):
            world.guest("Jo", **{place: code})
        refused = ask(world, **{place: code.lower()})
        assert (refusal(refused), refused.json()["reason"]) == ((429, "too_many_guests"), "code")
        ok(ask(world, **{place: other}))
        world.wait(int(refused.headers["retry-after"]))
        ok(ask(world, **{place: code}))


def test_a_throttled_trigger_is_a_503_and_uses_none_of_the_days_guests(tmp_path):
    with installed(tmp_path, guests_a_day=1) as game:
        code = ok(game.sign_up("Ann").post("/challenges"))["code"]
        with cognito_answering("AdminCreateUser", failing(CognitoError("UnexpectedLambda", "Throttled."))):
            replies = [ask(game, challenge=code) for _ in range(2)]
        assert {(refusal(each), each.headers["retry-after"]) for each in replies} == {
            ((503, "unavailable"), "2")
        }
        ok(ask(game, challenge=code))


def test_a_slow_cognito_is_asked_once_and_the_user_that_it_made_is_cleared_out(tmp_path):
    def too_slow(proceed):
        proceed()
        raise ReadTimeoutError(endpoint_url="cognito")

    def names():
        return {each.name for each in directory.everybody(game.admin)}

    with installed(tmp_path) as game:
        players.reset_password(game.admin, players.find(game.admin, game.guest("Reset").name), PASSWORD)
        players.invite(game.admin, "invited", "jo@example.com", PASSWORD)
        with cognito_answering("AdminCreateUser", too_slow) as calls:
            assert refusal(ask(game, "Slow")) == (503, "unavailable")
        assert (calls, names()) == (["AdminCreateUser"], {"reset", "invited", "slow"})
        game.move_to(START.isoformat(), plus=2 * DAY + CLEARING_MINUTE * 60)
        game.stack.tick()
        assert names() == {"reset", "invited"}


@pytest.mark.parametrize(
    ("site", "without_a_code", "with_one"),
    [
        ({}, 200, 200),
        ({"guests": "code"}, 403, 200),
        ({"guests": "none"}, 403, 403),
        ({"sign_up": "invited"}, 403, 403),
        ({"sign_up": "invited", "guests": "code"}, 403, 200),
    ],
)
def test_the_operator_chooses_who_may_be_a_guest(tmp_path, site, without_a_code, with_one):
    with installed(tmp_path) as game:
        code = code_of(seat(game.sign_up("Ann")))
    with installed(tmp_path, **site) as game:
        assert (ask(game).status_code, ask(game, table=code).status_code) == (without_a_code, with_one)


def test_a_site_by_invitation_cannot_be_open_to_every_guest():
    with pytest.raises(ValueError, match="only with a table's code"):
        SiteSettings(sign_up="invited", guests="everybody")


def test_on_a_site_by_invitation_a_guest_sees_their_table_and_nothing_else(tmp_path):
    with installed(tmp_path) as game:
        game.sign_up("Ann")
    with installed(tmp_path, sign_up="invited", guests="code") as game:
        ann = game.sign_in("Ann")
        table, other, public = seat(ann), seat(ann), ann.current_round()["id"]
        jo = game.guest("Jo", table=code_of(table))
        round_id = play(game, ann, table, {jo: "plate"})
        assert jo.read(f"/rounds/{round_id}/match")["winners"] == [jo.name]
        assert jo.read("/account")["only_table"] == code_of(table)
        moved = ok(game.http.post("/api/public/link", json=ok(jo.post("/account/link"))))
        ok(jo.put("/account/cookie", {}))
        assert moved["only_table"] == ok(game.http.post("/api/public/cookie"))["only_table"] == code_of(table)
        assert jo.read("/words/plate")["definitions"]

        pages = ("/rounds/current", f"/rounds/{public}", "/rounds", "/hall-of-fame", "/players/Ann", other)
        replies = [
            *(jo.get(page) for page in (*pages, f"/rounds/{public}/standings")),
            *(jo.post(path, {}) for path in ("/tables", "/practice", f"{other}/players")),
            jo.post(f"/rounds/{public}/words", {"words": ["plate"]}),
            jo.post("/account/keep", {"password": PASSWORD}),
        ]
        assert {refusal(each) for each in replies} == {(403, "table_only")}

    with installed(tmp_path) as game:
        jo.http = game.http
        assert (jo.read("/account")["only_table"], jo.get("/hall-of-fame").status_code) == (None, 200)


def test_a_guest_is_erased_after_ninety_idle_days_and_leaves_no_name(game):
    ann = game.sign_up("Ann")
    table = seat(ann)
    idle = game.guest("Quokka Zoë", table=code_of(table))
    round_id = play(game, ann, table, {idle: "plate"})
    visitor, player, kept = (game.guest(name) for name in ("Visitor", "Player", "Kept"))
    ok(kept.post("/account/keep", {"password": PASSWORD}))

    on_day(game, 60)
    for each in (visitor, player):
        game.renew(each)
    visitor.read("/account")
    play(game, player, seat(player), {player: "plate"})

    on_day(game, 89.9)
    assert exists(game, idle)
    for day in (91.1, 92):
        on_day(game, day)
    assert [exists(game, each) for each in (idle, visitor, player, kept)] == [False, True, True, True]
    assert game.sign_in("Ann").results(round_id)["players"][0]["display_name"].startswith("anonymous-")
    assert not [
        each for each in transfer.everything(game.admin.roster, game.admin.backup) if "uokka" in str(each)
    ]

    on_day(game, 152)
    assert [exists(game, each) for each in (visitor, player, kept)] == [False, False, True]
