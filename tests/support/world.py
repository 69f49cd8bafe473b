"""The real handlers in this process, with a clock that moves only when it is told to."""

import base64
import json
import re
import time
import zlib
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from functools import partial
from unittest.mock import patch

import httpx
import time_machine

from functions import wiring
from infra.catalogue import ACCESS_SCOPE, CLOSE_ROUND, FUNCTIONS, GENERATE_BOARD
from infra.local.cloud import TABLE_NAME, local_cloud
from infra.local.cognito.tokens import CLIENT_ID, POOL_ID
from infra.local.gateway import Gateway, HttpRequest
from infra.local.lambdas import Lambdas, go_cold, scheduled_event
from shared.storage.dynamodb import DynamoItems
from tests.support.clients import shared_clients
from tests.support.dynamodb import DirectClient, failure, moto_table, sqlite_table
from tests.support.player import Player, guest

START = datetime(2027, 1, 1, tzinfo=UTC)
BOARD_P = "pers/latg/sine/ters"
DAY = 24 * 60 * 60

_role = ContextVar("role", default=None)
"""The function that is running. Each of the simulation's greenlets has its own."""


class Crash(BaseException):
    """A function's process dies. Nothing in the function can catch it."""


class _WatchedLambdas(Lambdas):
    def __init__(self, world):
        super().__init__()
        self._world = world

    def invoke(self, function, event):
        running = self._world.running
        if running:
            self._world.calls.append((running[-1], f"invoke {function.name}"))
        running.append(function.name)
        role = _role.set(function)
        try:
            return super().invoke(function, event)
        finally:
            running.pop()
            _role.reset(role)


class World:
    """`calls` lists (function, operation) for each AWS call.

    The functions use their DynamoDB store, and SQLite answers it: in memory, or in a data `folder`.
    With `on_moto`, each call goes through botocore to moto, which takes many times as long.
    """

    def __init__(self, round_seconds=3 * DAY, folder=None, start=START, services=None, on_moto=False):
        self.calls = []
        self._denied = set()
        self.accounts = {}
        self.sign_up_keys = {}
        self.running = []
        self._interceptors = ()
        self._setup = round_seconds, folder, start, services or {}, on_moto

    def __enter__(self):
        round_seconds, folder, start, services, on_moto = self._setup
        self._exit = ExitStack()
        self._traveller = self._exit.enter_context(time_machine.travel(start, tick=False))
        self._exit.enter_context(patch("time.sleep", lambda _: None))
        self._exit.enter_context(shared_clients())
        self._table = self._exit.enter_context(
            moto_table() if on_moto else sqlite_table(folder and folder.items)
        )
        direct = None if on_moto else DynamoItems(DirectClient(self._answer), TABLE_NAME)
        self._exit.enter_context(patch.object(wiring, "local_items", direct))
        self.lambdas = _WatchedLambdas(self)
        variables = {
            "ROUND_SECONDS": str(round_seconds),
            # Or else the clock would set off the dealing of three more languages' boards.
            "DAILY_LANGUAGES": "en",
            "USER_POOL_ID": POOL_ID,
            "USER_POOL_CLIENT_ID": CLIENT_ID,
        }
        self._exit.enter_context(
            local_cloud(
                {"dynamodb": self._answer, "cognito-identity-provider": self._cognito, **services},
                self.lambdas,
                variables,
            )
        )
        self._gateway = Gateway(self.lambdas, _claims)
        self.http = httpx.Client(base_url="http://localhost", transport=httpx.MockTransport(self._serve))
        self.go_cold(clients=True)
        self._exit.callback(self.go_cold, clients=True)
        return self

    def __exit__(self, *_):
        self._exit.close()
        assert not self._denied, "On AWS, these functions' roles would not allow these calls."

    def player(self, name, sub=None):
        sub = self.accounts[name.lower()] = sub or f"id-{name.lower()}"
        return Player(self.http, name, {"AccessToken": f"{sub}:{name}"})

    def guest(self, name, **fields):
        return guest(self.http, name, **fields)

    def now(self):
        return datetime.now(UTC)

    def wait(self, seconds):
        self._traveller.shift(timedelta(seconds=seconds))

    def move_to(self, moment, plus=0):
        self._traveller.shift(datetime.fromisoformat(moment) + timedelta(seconds=plus) - self.now())

    def open_round(self, board=BOARD_P):
        self.lambdas.invoke(GENERATE_BOARD, {"board": board})
        return self.player("watcher").current_round()

    def close_due_rounds(self):
        self.lambdas.invoke(CLOSE_ROUND, scheduled_event())

    def tick(self):
        for function in FUNCTIONS:
            if function.scheduled:
                self.lambdas.invoke(function, scheduled_event())

    def finish(self, round_):
        self.move_to(round_["ends_at"], plus=15)
        self.tick()

    go_cold = staticmethod(go_cold)

    def ask_table(self, operation, request):
        """Past every interceptor, and not counted as a call."""
        return self._table(operation, json.dumps(request).encode())

    def items(self):
        request, found = {"TableName": TABLE_NAME}, []
        while True:
            reply = json.loads(self.ask_table("Scan", request)[1])
            found += reply["Items"]
            if "LastEvaluatedKey" not in reply:
                return found
            request["ExclusiveStartKey"] = reply["LastEvaluatedKey"]

    def keys_that_mention(self, text):
        """Among all items, those past their expiry too, with what is compressed opened."""

        def text_of(item):
            zipped = zlib.decompress(base64.b64decode(item["zipped"]["B"])) if "zipped" in item else b""
            return (json.dumps(item) + zipped.decode()).lower()

        return [(item["pk"]["S"], item["sk"]["S"]) for item in self.items() if text.lower() in text_of(item)]

    @contextmanager
    def intercepting(self, interceptor):
        """`interceptor(operation, request, proceed)` stands between the functions and DynamoDB.

        It can change a call, fail it, lose its reply, or let something else happen before or after it. A
        second stands nearer to the table than the first. None sets them all aside.
        """
        before = self._interceptors
        self._interceptors = (*before, interceptor) if interceptor else ()
        try:
            yield
        finally:
            self._interceptors = before

    @contextmanager
    def interrupted(self, when, by, after=False):
        """Run `by` once, just before (or after) the first call for which `when(operation, request)` holds."""
        happened = []

        def interceptor(operation, request, proceed):
            if happened or not when(operation, request):
                return proceed()
            happened.append(operation)
            reply = proceed() if after else None
            running, self.running = self.running, []
            role = _role.set(None)
            try:
                by()
            finally:
                self.running = running
                _role.reset(role)
            return reply or proceed()

        with self.intercepting(interceptor):
            yield happened

    def _answer(self, operation, body):
        if (function := _role.get()) and operation not in function.table_actions:
            self._denied.add((function.name, operation))
        if self.running:
            self.calls.append((self.running[-1], operation))
        if not self._interceptors:
            return self._table(operation, body)
        request = json.loads(body)
        proceed = partial(self.ask_table, operation, request)
        for interceptor in reversed(self._interceptors):
            proceed = partial(interceptor, operation, request, proceed)
        return proceed()

    def _cognito(self, operation, body):
        """Just enough of a pool for making a guest, erasing a player and withdrawing a sign-up."""
        self.calls.append((self.running[-1], operation))
        if operation == "ListUsers":
            return 200, b'{"Users": []}'
        request = json.loads(body)
        given = request.get("AuthParameters", {})
        token = request.get("AccessToken") or given.get("REFRESH_TOKEN", "")
        name = request.get("Username") or given.get("USERNAME") or re.split("[:.]", token)[-1]
        if operation == "AdminCreateUser":
            if name.lower() in self.accounts:
                return failure("UsernameExistsException", 400)
            self.player(name)
        if name.lower() not in self.accounts:
            return failure("UserNotFoundException", 400)
        sub = (
            self.accounts.pop(name.lower()) if operation == "AdminDeleteUser" else self.accounts[name.lower()]
        )
        attributes = [{"Name": "sub", "Value": sub}]
        key = self.sign_up_keys.get(name.lower(), "")
        reply = {
            "Username": name,
            "UserAttributes": [*attributes, {"Name": "nickname", "Value": key}],
            "UserStatus": "UNCONFIRMED" if key else "CONFIRMED",
            "UserCreateDate": START.timestamp(),
            "Enabled": True,
            "User": {"Attributes": attributes},
            "AuthenticationResult": {"AccessToken": f"{sub}:{name}", "RefreshToken": f"refresh.{name}"},
        }
        return 200, json.dumps(reply).encode()

    def _serve(self, request):
        path, _, query = request.url.raw_path.decode().partition("?")
        reply = self._gateway.handle(
            HttpRequest(request.method, path, query, dict(request.headers), request.content, time.time())
        )
        return httpx.Response(reply.status, headers=reply.headers, content=reply.body)


def _claims(token):
    sub, _, name = token.partition(":")
    claims = {"sub": sub, "username": name, "token_use": "access", "scope": ACCESS_SCOPE}
    return claims | {"exp": int(time.time()) + 3600} if name else None


def nth_call(number):
    """For `World.interrupted`: the call of that number, from 0."""
    calls = iter(range(10**6))
    return lambda *_: next(calls) == number


def crash():
    raise Crash
