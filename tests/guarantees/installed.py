"""The whole local stack on a data folder, in this process: real accounts, and a clock that is moved."""

import hashlib
import json
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import cycle
from unittest.mock import patch

import httpx
import time_machine
from cryptography.hazmat.primitives.asymmetric import rsa

from infra.admin.local import local
from infra.local.cognito.tokens import CLIENT_ID
from infra.local.data_folder import open_data_folder
from infra.local.gateway import HttpRequest
from infra.local.lambdas import go_cold
from infra.local.stack import local_stack
from infra.settings import SiteSettings
from tests.support.clients import shared_clients
from tests.support.player import PASSWORD, Player, guest
from tests.support.world import START

ROUND_SECONDS = 600

_scrypt, _new_key = hashlib.scrypt, rsa.generate_private_key
# Making one takes as long as most tests. Folders that meet in a test still get different ones.
_SIGNING_KEYS = cycle(_new_key(public_exponent=65537, key_size=2048) for _ in range(8))


def _quick_scrypt(password, salt, **_):
    return _scrypt(password, salt=salt, n=2, r=1, p=1)


@contextmanager
def installed(path, at=START, real_hashes=False, **site):
    """Passwords are hashed weakly, to save time. A folder that is used elsewhere too needs `real_hashes`."""
    with (
        patch.object(hashlib, "scrypt", _scrypt if real_hashes else _quick_scrypt),
        patch.object(rsa, "generate_private_key", lambda **_: next(_SIGNING_KEYS)),
        time_machine.travel(at, tick=False) as traveller,
        patch("time.sleep", lambda _: None),
        patch("infra.local.clock.steady", Steady()) as steady,
        shared_clients(),
        open_data_folder(path) as folder,
        local_stack(folder, SiteSettings(round_seconds=ROUND_SECONDS, **site).variables, mail=print) as stack,
    ):
        go_cold(clients=True)
        try:
            yield Installed(stack, local(folder), traveller, steady)
        finally:
            go_cold(clients=True)


class Steady:
    lead = 0

    def __call__(self):
        return time.time() + self.lead


class Installed:
    def __init__(self, stack, admin, traveller, steady):
        self.stack = stack
        self.admin = admin
        self.http = httpx.Client(base_url="http://localhost", transport=httpx.MockTransport(self._serve))
        self._traveller, self._steady = traveller, steady

    def set_clock(self, by):
        """Change the machine's clock, with no time passing."""
        self._traveller.shift(timedelta(seconds=by))
        self._steady.lead -= by

    def wait(self, seconds):
        self._traveller.shift(timedelta(seconds=seconds))

    def move_to(self, moment, plus=0):
        """Let time pass until the machine's clock says so."""
        self._traveller.move_to(datetime.fromisoformat(moment) + timedelta(seconds=plus))

    def finish(self, round_):
        self.move_to(round_["ends_at"], plus=15)
        self.stack.tick()

    def sign_up(self, name):
        self._cognito("SignUp", Username=name, Password=PASSWORD)
        return self.sign_in(name)

    def guest(self, name, **fields):
        return guest(self.http, name, **fields)

    def renew(self, player):
        given = {"REFRESH_TOKEN": player.tokens["RefreshToken"]}
        reply = self._cognito("InitiateAuth", AuthFlow="REFRESH_TOKEN_AUTH", AuthParameters=given)
        player.tokens |= reply["AuthenticationResult"]

    def sign_in(self, name):
        given = {"USERNAME": name, "PASSWORD": PASSWORD}
        reply = self._cognito("InitiateAuth", AuthFlow="USER_PASSWORD_AUTH", AuthParameters=given)
        return Player(self.http, name, reply["AuthenticationResult"])

    def _cognito(self, operation, **fields):
        body = json.dumps({"ClientId": CLIENT_ID, **fields}).encode()
        status, reply, _ = self.stack.cognito.answer_public(operation, body)
        assert status == 200, reply
        return json.loads(reply)

    def _serve(self, request):
        path, _, query = request.url.raw_path.decode().partition("?")
        reply = self.stack.answer(
            HttpRequest(
                request.method, path, query, dict(request.headers), request.content, self.stack.clock.now()
            )
        )
        return httpx.Response(reply.status, headers=reply.headers, content=reply.body)
