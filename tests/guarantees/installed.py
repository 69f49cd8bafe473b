"""The whole local stack on a data folder, in this process: real accounts, and a clock that is moved."""

import json
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from unittest.mock import patch

import httpx
import time_machine

from infra.admin.local import local
from infra.local.cognito.tokens import CLIENT_ID
from infra.local.data_folder import open_data_folder
from infra.local.gateway import HttpRequest
from infra.local.lambdas import go_cold
from infra.local.stack import local_stack
from infra.settings import SiteSettings
from tests.support.player import PASSWORD, Player, guest
from tests.support.shortcuts import shortcuts
from tests.support.world import START

ROUND_SECONDS = 600


@contextmanager
def installed(path, at=START, **site):
    with (
        time_machine.travel(at, tick=False) as traveller,
        patch("time.sleep"),
        patch("infra.local.clock.steady", Steady()) as steady,
        shortcuts(),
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
