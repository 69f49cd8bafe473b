"""A guest's ways back in: a link's code, and the cookie."""

import json
from datetime import datetime, timedelta
from functools import partial
from http.cookies import SimpleCookie
from itertools import count

import pytest
import segno
from botocore.exceptions import ReadTimeoutError

from functions import user_pool
from infra.admin import players, transfer
from infra.local.cognito.errors import CognitoError
from shared.accounts.store import Accounts, Bans
from tests.guarantees.installed import installed
from tests.support.cognito import cognito_answering, failing
from tests.support.player import PASSWORD, Player, ok, refusal
from tests.support.tables import seat
from tests.support.world import DAY, START, World, nth_call

REQUEST_ID = "5eed" * 8
BAD_LINK = 403, "bad_link"


@pytest.fixture
def game(tmp_path):
    with installed(tmp_path) as game:
        yield game


def code_for(player):
    return ok(player.post("/account/link"))["code"]


def follow(game, code, **more):
    return game.http.post("/api/public/link", json={"code": code, **more})


def come_back(game, token):
    return game.http.post("/api/public/cookie", headers={"cookie": f"other=1; goggle_token={token}"})


def device(game, reply):
    made = ok(reply)
    tokens = {"AccessToken": made["access_token"], "RefreshToken": made["refresh_token"]}
    return Player(game.http, made["name"], tokens)


def cookie_in(reply):
    (cookie,) = SimpleCookie(reply.headers["set-cookie"]).values()
    return cookie


def keep(player):
    return player.post("/account/keep", {"password": PASSWORD})


def test_a_code_gives_the_same_guest_in_the_same_seat_once(game):
    table = seat(game.sign_up("Ann"))
    zoe = game.guest("Zoë", table=table.removeprefix("/tables/"))
    link = ok(zoe.post("/account/link"))
    assert set(link) == {"code", "expires_at"}
    assert datetime.fromisoformat(link["expires_at"]) == START + timedelta(minutes=10)

    reply = follow(game, f" {link['code'][:8].lower()}-{link['code'][8:]} ")
    assert set(reply.json()) == {"name", "display_name", "access_token", "refresh_token"}
    for each in (zoe, device(game, reply)):
        game.renew(each)
        assert [seated["display_name"] for seated in each.read(table)["players"]] == ["Ann", "Zoë"]
    for code in (link["code"], "", "B" * 16):
        assert refusal(follow(game, code)) == BAD_LINK


def test_the_qr_code_holds_the_address_and_the_code(game):
    link = ok(game.guest("Jo").post("/account/link", {"link": "http://192.168.1.20:8000/#/link/jo/"}))
    expected = segno.make_qr(f"http://192.168.1.20:8000/#/link/jo/{link['code']}", error="m")
    assert [list(map(int, row)) for row in link["qr"]] == list(map(list, expected.matrix))


def test_only_the_request_whose_reply_was_lost_can_use_a_code_again(game):
    jo = game.guest("Jo")
    code = code_for(jo)
    with cognito_answering("AdminSetUserPassword", failing(CognitoError("TooManyRequests", "Slow down."))):
        assert refusal(follow(game, code)) == (503, "unavailable")
    assert [ok(follow(game, code, request_id=REQUEST_ID))["name"] for _ in range(2)] == [jo.name] * 2
    assert refusal(follow(game, code, request_id="f" * 32)) == refusal(follow(game, code)) == BAD_LINK


def test_a_code_ends_when_it_says_or_with_the_next(game):
    jo = game.guest("Jo")
    first, second = code_for(jo), code_for(jo)
    assert refusal(follow(game, first)) == BAD_LINK
    game.move_to(START.isoformat(), plus=600)
    assert refusal(follow(game, second)) == BAD_LINK

    game.move_to(START.isoformat(), plus=55 * 60)
    late = ok(jo.post("/account/link"))
    game.move_to(late["expires_at"], plus=-1)
    ok(follow(game, late["code"]))


def test_nothing_that_is_stored_lets_anybody_in(game):
    jo = game.guest("Jo")
    code = code_for(jo)
    ok(follow(game, code, request_id=REQUEST_ID))
    stored = str(list(transfer.everything(game.admin.roster, game.admin.backup)))
    stored += str(Accounts(game.admin.items).link(players.find(game.admin, jo.name), START))
    for secret in (code, REQUEST_ID, *(token[-40:] for token in jo.tokens.values())):
        assert secret not in stored
        assert secret.encode().hex() not in stored


@pytest.mark.parametrize(
    ("headers", "secure"),
    [
        ({"origin": "http://192.168.1.20:8000"}, ""),
        ({"origin": "https://a.example"}, True),
        ({"x-forwarded-proto": "https"}, True),
    ],
)
def test_the_cookie_is_out_of_a_scripts_reach_and_gives_the_sign_in_back(game, headers, secure):
    made = game.http.post("/api/public/guests", json={"name": "Zoë"}, headers=headers)
    cookie = cookie_in(made)
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Strict", secure)
    assert (cookie["path"], int(cookie["max-age"])) == ("/api/public/cookie", 400 * DAY)

    game.move_to(START.isoformat(), plus=60 * DAY)
    assert device(game, come_back(game, cookie.value)).read("/account")["display_name"] == "Zoë"
    for wrong in ("", "nonsense", "a b"):
        assert refusal(come_back(game, wrong)) == (403, "bad_cookie")
    assert cookie_in(game.http.delete("/api/public/cookie"))["max-age"] == "0"


def test_a_form_on_another_site_cannot_plant_its_guest(game):
    as_a_form = {"content": json.dumps({"name": "Jo"}), "headers": {"content-type": "text/plain"}}
    reply = game.http.post("/api/public/guests", **as_a_form)
    assert (reply.status_code, reply.headers.get("set-cookie")) == (200, None)


def test_only_a_guest_gets_a_code_or_a_cookie_and_only_with_a_token_in_it(game):
    ann, jo = game.sign_up("Ann"), game.guest("Jo")
    assert (
        refusal(ann.post("/account/link")) == refusal(ann.put("/account/cookie", {})) == (409, "already_kept")
    )
    assert refusal(jo.put("/account/cookie", {"refresh_token": "a; Path=/"})) == (400, "bad_request")


@pytest.mark.parametrize(
    "ending", ["signed out", "signed out everywhere", "kept", "banned", "banned for a while", "deleted"]
)
def test_what_ends_a_guests_sign_in_ends_the_code_and_the_cookie(game, ending):
    jo = game.guest("Jo")
    code, player = code_for(jo), players.find(game.admin, jo.name)
    match ending:
        case "signed out":
            game._cognito("RevokeToken", Token=jo.tokens["RefreshToken"])
        case "signed out everywhere":
            game._cognito("GlobalSignOut", AccessToken=jo.tokens["AccessToken"])
        case "kept":
            ok(keep(jo))
        case "banned":
            Bans(game.admin.items).add(player)
        case "banned for a while":
            players.ban(game.admin, player)
            players.unban(game.admin, player)
        case "deleted":
            ok(jo.request("DELETE", "/account"))
    assert refusal(follow(game, code)) == BAD_LINK
    expected = (409, "already_kept") if ending == "kept" else (403, "bad_cookie")
    assert refusal(come_back(game, jo.tokens["RefreshToken"])) == expected
    if ending == "kept":
        game.sign_in(jo.name)


def test_a_token_that_outlives_its_sign_in_buys_no_lasting_way_in(game):
    jo = game.guest("Jo")
    game._cognito("GlobalSignOut", AccessToken=jo.tokens["AccessToken"])
    assert refusal(jo.post("/account/link")) == refusal(keep(jo)) == (401, "unauthorized")


def test_keeping_waits_out_a_password_that_cognito_may_yet_set(game):
    jo = game.guest("Jo")
    code = code_for(jo)
    with (
        cognito_answering("AdminSetUserPassword", failing(ReadTimeoutError(endpoint_url="cognito"))) as calls,
    ):
        assert (refusal(follow(game, code)), len(calls)) == ((503, "unavailable"), 1)
    assert refusal(keep(jo)) == (503, "unavailable")
    game.move_to(START.isoformat(), plus=30)
    ok(keep(jo))


def races(world, first, second):
    """`second` cuts in at each step of `first`. Each takes a new guest, and returns a request to make."""
    for step in count():
        for after in (False, True):
            world.wait(5)
            jo = world.guest("Jo", request_id=f"{step:031}{after:d}")
            one, other = first(jo, f"{step:031}{after:d}"), second(jo, f"{step:031}{after:d}")
            replies = []
            with world.interrupted(nth_call(step), by=lambda: replies.append(other()), after=after):  # noqa: B023
                replies.append(one())
            if len(replies) == 1:
                assert step > 4
                return
            yield jo, replies


@pytest.mark.parametrize("keeping_first", [False, True])
@pytest.mark.parametrize("way", ["link", "request sent again"])
def test_no_race_resets_the_password_of_a_kept_account(monkeypatch, way, keeping_first):
    passwords = {}
    monkeypatch.setattr(user_pool, "set_password", lambda player, new: passwords.update({player.name: new}))

    def coming_in(jo, request_id):
        if way == "link":
            return partial(follow, world, code_for(jo))
        return partial(world.http.post, "/api/public/guests", json={"name": "Jo", "request_id": request_id})

    def keeping(jo, _):
        return partial(keep, jo)

    with World() as world:
        for jo, replies in races(world, *((keeping, coming_in) if keeping_first else (coming_in, keeping))):
            assert {each.status_code for each in replies} <= {200, 403, 503}
            assert (passwords[jo.name] == PASSWORD) == (not jo.read("/account")["guest"])


def test_of_two_who_race_with_one_code_one_gets_in():
    codes = {}

    def following(jo, _):
        return partial(follow, world, codes.get(jo.name) or codes.setdefault(jo.name, code_for(jo)))

    with World() as world:
        for _, replies in races(world, following, following):
            assert [each.status_code for each in replies].count(200) == 1
