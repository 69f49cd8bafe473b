"""Ways to take a safeguard away from outside, knowing only routes, events, and stored keys and fields.

Each returns a function that takes a world, and gives a context in which the safeguard is gone. A key is
matched by a regular expression, against its partition and sort key with a space between.
"""

import base64
import json
import re
import zlib
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from unittest.mock import patch

from infra.local.cloud import TABLE_NAME
from tests.support.dynamodb import to_json

_DONE = 200, b"{}"


@dataclass(frozen=True)
class Invocation:
    names: tuple = ()
    """Its function's name, and its route."""
    notes: dict = field(default_factory=dict)


_invocation = ContextVar("invocation")


@dataclass(frozen=True)
class Call:
    world: object
    operation: str
    request: dict
    proceed: object
    notes: dict
    """What one invocation's calls pass on to each other."""

    def writes(self, pattern):
        """The match, if this is a write of one item that has such a key."""
        is_write = self.operation in ("PutItem", "UpdateItem")
        return is_write and re.match(pattern, key_of(self.request.get("Item") or self.request["Key"]))

    def stored(self, partition, sort):
        key = {"pk": {"S": partition}, "sk": {"S": sort}}
        return json.loads(self.world.ask_table("GetItem", {"Key": key})[1]).get("Item", {})


def key_of(item):
    return f"{item['pk']['S']} {item['sk']['S']}"


def document(item):
    return json.loads(
        item["doc"]["S"] if "doc" in item else zlib.decompress(base64.b64decode(item["zipped"]["B"]))
    )


@contextmanager
def editing(item):
    """The item's document, with any change to it kept."""
    content = document(item)
    yield content
    item.pop("zipped", None)
    item["doc"] = {"S": json.dumps(content)}


@contextmanager
def _around_invocations(world, around):
    invoke = world.lambdas.invoke

    def run(function, event):
        with around(function, event):
            return invoke(function, event)

    with patch.object(world.lambdas, "invoke", run):
        yield


def stamping_words(milliseconds):
    """API Gateway's stamp on each request to submit-word becomes `milliseconds(stamp)`."""

    @contextmanager
    def restamped(function, event):
        if function.name == "submit-word":
            event["requestContext"]["timeEpoch"] = milliseconds(event["requestContext"]["timeEpoch"])
        yield

    return lambda world: _around_invocations(world, restamped)


def on_calls(tamper, by=None):
    """`tamper(call)` may change the request, or return a reply. `by` keeps it to one function or route."""

    @contextmanager
    def noted(function, event):
        token = _invocation.set(Invocation((function.name, event.get("routeKey"))))
        try:
            yield
        finally:
            _invocation.reset(token)

    @contextmanager
    def removed(world):
        def interceptor(operation, request, proceed):
            running = _invocation.get(Invocation())
            is_meant = by is None or by in running.names
            return (is_meant and tamper(Call(world, operation, request, proceed, running.notes))) or proceed()

        with _around_invocations(world, noted), world.intercepting(interceptor):
            yield

    return removed


def unconditional(pattern, by=None):
    def tamper(call):
        if call.writes(pattern):
            call.request.pop("ConditionExpression", None)

    return on_calls(tamper, by)


def never_written(pattern, by=None, when=lambda _: True):
    """The write seems to succeed. `when` is given the item of a put."""

    def tamper(call):
        if call.operation == "BatchWriteItem":
            writes = call.request["RequestItems"][TABLE_NAME]
            writes[:] = [each for each in writes if not is_dropped(each.get("PutRequest", {}).get("Item"))]
            return None if writes else _DONE
        return _DONE if call.writes(pattern) and when(call.request.get("Item")) else None

    def is_dropped(item):
        return item and re.match(pattern, key_of(item)) and when(item)

    return on_calls(tamper, by)


def on_replies(edit, by=None):
    """`edit(reply, call)` changes each successful reply in place."""

    def tamper(call):
        status, body = call.proceed()
        reply = json.loads(body)
        if status == 200:
            edit(reply, call)
        return status, to_json(reply)

    return on_calls(tamper, by)


def misread(pattern, edit, by=None):
    """`edit(item, call)` changes each such item as it is read. One that it empties is not found."""

    def edit_items(reply, call):
        for items in (reply.get("Items", []), *reply.get("Responses", {}).values(), [reply.get("Item")]):
            for item in items:
                if item and re.match(pattern, key_of(item)):
                    edit(item, call)
            items[:] = filter(None, items)

    return on_replies(edit_items, by)
