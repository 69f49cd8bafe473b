"""What can go wrong between a function and DynamoDB, and with the function itself."""

import json
from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from botocore.exceptions import ClientError
from greenlet import getcurrent

from shared.storage.items import PARTITION_KEY, SORT_KEY, StoreBusyError
from tests.support.dynamodb import THROTTLED, failure
from tests.support.world import Crash

SKEW = 0.7
"""Either way, so two functions' clocks differ by up to 1.4 s."""

_ANY_CALL = ("crash before", "crash after", "lost reply", "lands after the timeout", "throttled", "outage")
FAULTS = (*_ANY_CALL, "unprocessed items", "short page", "empty page", "stall", "cold start", "skew")

_OUTLASTS_A_LEASE = 23
_BEFORE_THE_FIRST = "before the first item"


class Faults:
    """Each run has rates of its own, since a run with much of everything gets little done."""

    def __init__(self, world, scheduler, random):
        self.injected = Counter()
        self.calls = 0
        self.surprises = []
        """Exceptions that left a function, and that no fault explains."""
        self._world, self._scheduler, self._random = world, scheduler, random
        self._rates = {name: random.choice((0, 0.004, 0.015)) for name in _ANY_CALL} | {
            "unprocessed items": 0.3,
            "short page": 0.2,
            "empty page": 0.1,
            "stall": random.choice((0.005, 0.02)),
            "cold start": 0.1,
            "skew": 0.9,
        }
        self._sticky, self._reached = {}, set()
        self._down_until = 0
        self._invoke = world.lambdas.invoke

    @contextmanager
    def injecting(self):
        with self._world.intercepting(self._call), patch.object(self._world.lambdas, "invoke", self._run):
            yield

    def _strikes(self, fault):
        struck = self._random.random() < self._rates[fault]
        self.injected[fault] += struck
        return struck

    def _run(self, function, event):
        """API Gateway has stamped the event by now, with the true time."""
        task = getcurrent()
        caller = task.function, task.skew
        task.function = function.name
        task.skew = self._random.choice((-SKEW, SKEW)) if self._strikes("skew") else 0
        try:
            if self._strikes("cold start"):
                self._world.go_cold()
                self._scheduler.wait(self._random.uniform(0.3, 1))
            self._scheduler.wait(0)
            return self._invoke(function, event)
        except Exception as error:
            if not isinstance(error, ClientError | StoreBusyError):
                self.surprises.append(error)
            raise
        finally:
            task.function, task.skew = caller

    def _call(self, operation, request, proceed):
        self.calls += 1
        self._travel(operation, request)
        if self._strikes("crash before"):
            raise Crash
        if self._strikes("outage"):
            self._down_until = self._scheduler.now + 0.2
        if self._scheduler.now < self._down_until or self._strikes("throttled"):
            return failure(THROTTLED, 400)
        if self._strikes("lands after the timeout"):
            self._scheduler.after(self._random.uniform(2, 6), self._answer, operation, request, proceed)
            return failure()
        reply = self._answer(operation, request, proceed)
        self._travel(None, {})
        if self._strikes("crash after"):
            raise Crash
        return failure() if self._strikes("lost reply") else reply

    def _is_sticky(self, operation, request):
        """Each run has a few kinds of write before which closers often stall, so deep races are likely."""
        key = request.get("Item") or request.get("Key")
        if key is None or operation == "GetItem":
            return False
        kind = operation, key[PARTITION_KEY]["S"].partition("#")[0], request.get("UpdateExpression", "")[:8]
        # Only the first to come, so that the closer who takes over gets past.
        is_first = (kind, key[PARTITION_KEY]["S"]) not in self._reached
        self._reached.add((kind, key[PARTITION_KEY]["S"]))
        return self._sticky.setdefault(kind, self._random.random() < 0.3) and is_first

    def _travel(self, operation, request):
        seconds = self._random.uniform(0.001, 0.02)
        if (getcurrent().function, operation) == ("submit-word", "UpdateItem"):
            # A word's write is spread over the margin, the first closing, and any that takes over from it.
            seconds *= self._random.choice((1, 1, 30, 200, 200, 1000))
        elif getcurrent().function == "close-round" and self._is_sticky(operation, request):
            seconds = 2 * _OUTLASTS_A_LEASE
        elif getcurrent().function == "close-round" and self._strikes("stall"):
            seconds = self._random.choice((2, _OUTLASTS_A_LEASE, 2 * _OUTLASTS_A_LEASE))
        elif self._random.random() < 0.02:
            seconds = self._random.uniform(0.2, 3)
        self._scheduler.wait(seconds)

    def _answer(self, operation, request, proceed):
        if operation == "Query":
            return self._page(request, proceed)
        if operation.startswith("Batch") and self._strikes("unprocessed items"):
            return self._part_of_batch(operation, request, proceed)
        return proceed()

    def _page(self, request, proceed):
        if request.get("ExclusiveStartKey", {}).get(SORT_KEY) == {"S": _BEFORE_THE_FIRST}:
            del request["ExclusiveStartKey"]
        if self._strikes("empty page"):
            first = {PARTITION_KEY: {"S": "any"}, SORT_KEY: {"S": _BEFORE_THE_FIRST}}
            return _reply({"Items": [], "LastEvaluatedKey": request.get("ExclusiveStartKey", first)})
        if self._strikes("short page"):
            request["Limit"] = 1
        return proceed()

    def _part_of_batch(self, operation, request, proceed):
        [(table, asked)] = request["RequestItems"].items()
        is_read = operation == "BatchGetItem"
        entries = asked["Keys"] if is_read else asked
        left = [entries.pop(self._random.randrange(len(entries)))]
        reply = json.loads(proceed()[1]) if entries else {"Responses": {}}
        if is_read:
            return _reply(reply | {"UnprocessedKeys": {table: asked | {"Keys": left}}})
        return _reply(reply | {"UnprocessedItems": {table: left}})


def _reply(content):
    return 200, json.dumps(content).encode()
