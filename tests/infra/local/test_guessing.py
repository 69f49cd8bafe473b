"""Wrong passwords and codes, from several addresses, with the clock moved."""

import json
import re

import pytest

from tests.guarantees.installed import installed
from tests.support.player import PASSWORD
from tests.support.world import START

HOME, STRANGER = "192.168.1.2", "192.168.1.66"
MINUTE = 60


@pytest.fixture
def game(tmp_path):
    with installed(tmp_path) as game:
        game.sign_up("Ann")
        yield game


def ask(game, address, operation, **fields):
    return game.stack.cognito.answer_public(operation, json.dumps(fields).encode(), address)


def sign_in(game, address, password=PASSWORD, name="Ann"):
    given = {"USERNAME": name, "PASSWORD": password}
    return ask(game, address, "InitiateAuth", AuthFlow="USER_PASSWORD_AUTH", AuthParameters=given)


def reset(game, address, code):
    fields = {"Username": "Ann", "ConfirmationCode": code, "Password": "another one 9"}
    return ask(game, address, "ConfirmForgotPassword", **fields)


def new_code(game, capsys):
    ask(game, HOME, "ForgotPassword", Username="Ann")
    return re.findall(r"The code for Ann is (\d+)", capsys.readouterr().out)[-1]


def said(answer):
    return json.loads(answer.body).get("message", "")


def test_wrong_passwords_are_slowed_and_then_locked_out_for_longer_each_time(game):
    pauses = [sign_in(game, STRANGER, "wrong").pause for _ in range(10)]
    assert pauses == [0, 0, 0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5]
    assert said(sign_in(game, STRANGER)) == "Password attempts exceeded. Try again in 15 minutes."

    game.move_to(START.isoformat(), plus=15 * MINUTE)
    assert {said(sign_in(game, STRANGER, "wrong", name="ANN")) for _ in range(10)} == {
        "Incorrect username or password."
    }
    assert said(sign_in(game, STRANGER)).endswith("in 30 minutes.")
    game.move_to(START.isoformat(), plus=45 * MINUTE)
    assert sign_in(game, STRANGER).status == 200


def test_a_guesser_locks_out_neither_the_owner_nor_others_at_the_same_address(game):
    game.sign_up("bob")
    for _ in range(100):
        sign_in(game, STRANGER, "wrong")
    assert [sign_in(game, HOME).status, sign_in(game, STRANGER, name="bob").status] == [200, 200]


def test_guesses_from_many_addresses_run_out_too_and_spare_an_address_where_the_owner_got_in(game):
    assert sign_in(game, HOME).status == 200
    answers = [said(sign_in(game, f"10.0.0.{number}", "wrong")) for number in range(40)]
    assert answers.count("Incorrect username or password.") == 30
    assert sign_in(game, HOME).status == 200


def test_one_ipv6_network_counts_as_one_address(game):
    for number in range(10):
        sign_in(game, f"2001:db8::{number + 1}", "wrong")
    assert "exceeded" in said(sign_in(game, "2001:db8::ffff"))
    assert sign_in(game, "2001:db8:1::1").status == 200


def test_the_password_of_a_signed_in_account_cannot_be_guessed_by_changing_it(game):
    fields = {"AccessToken": game.sign_in("Ann").tokens["AccessToken"], "ProposedPassword": "another one 9"}
    for _ in range(10):
        ask(game, STRANGER, "ChangePassword", PreviousPassword="wrong", **fields)
    assert "exceeded" in said(ask(game, STRANGER, "ChangePassword", PreviousPassword=PASSWORD, **fields))


def test_a_new_code_does_not_restore_the_tries_and_the_owner_can_still_use_it(game, capsys):
    for _ in range(5):
        new_code(game, capsys)
        assert "Invalid verification code" in said(reset(game, STRANGER, "x"))
    code = new_code(game, capsys)
    assert said(reset(game, STRANGER, code)) == "Attempt limit exceeded. Try again in 15 minutes."
    assert reset(game, HOME, code).status == 200


def test_a_reset_lets_in_somebody_who_had_locked_themselves_out(game, capsys):
    for _ in range(10):
        sign_in(game, HOME, "wrong")
    assert reset(game, HOME, new_code(game, capsys)).status == 200
    assert sign_in(game, HOME, "another one 9").status == 200
