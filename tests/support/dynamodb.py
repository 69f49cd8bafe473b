"""moto's DynamoDB, with the game's table in it, answering in this process.

Most of a call's time would go on signing it, and on the HTTP layers of botocore and moto. So most tests
go straight to moto's operations. Those of the store itself take the whole path.
"""

import base64
import json
import threading
from contextlib import contextmanager
from functools import partial

from botocore import xform_name
from botocore.exceptions import ClientError
from botocore.retries.standard import ThrottledRetryableChecker
from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.core.request import Request
from moto.dynamodb.exceptions import DynamodbException
from moto.dynamodb.models import dynamodb_backends
from moto.dynamodb.models.dynamo_type import DynamoType
from moto.dynamodb.responses import DynamoHandler

from functions.wiring import _QUICK
from infra.local.cloud import REGION, TABLE_NAME
from shared.storage.items import PARTITION_KEY, SORT_KEY

_TABLE = {
    "TableName": TABLE_NAME,
    "BillingMode": "PAY_PER_REQUEST",
    "KeySchema": [
        {"AttributeName": PARTITION_KEY, "KeyType": "HASH"},
        {"AttributeName": SORT_KEY, "KeyType": "RANGE"},
    ],
    "AttributeDefinitions": [
        {"AttributeName": name, "AttributeType": "S"} for name in (PARTITION_KEY, SORT_KEY)
    ],
}


def _to_json(content):
    return json.dumps(content, default=lambda data: base64.b64encode(data).decode()).encode()


def _from_json(body):
    return json.loads(
        body, object_hook=lambda each: {"B": base64.b64decode(each["B"])} if "B" in each else each
    )


class DirectClient:
    """In place of botocore's. It tries again just when the functions' own client does."""

    def __init__(self, answer):
        self._answer = answer

    def __getattr__(self, name):
        return partial(self._call, name.title().replace("_", ""))

    def _call(self, operation, **request):
        for _ in range(_QUICK.retries["total_max_attempts"]):
            status, body = self._answer(operation, _to_json(request))
            reply = _from_json(body)
            if status == 200:
                return reply
            code = reply["__type"].rpartition("#")[2]
            if status < 500 and code not in ThrottledRetryableChecker._THROTTLED_ERROR_CODES:
                break
        error = {"Code": code, "Message": reply.get("message", "")}
        raise ClientError({"Error": error, "ResponseMetadata": {"HTTPStatusCode": status}}, operation)


class MotoDynamoDB:
    def __init__(self, whole_path):
        self._whole_path = whole_path
        self._lock = threading.Lock()
        backend = dynamodb_backends[DEFAULT_ACCOUNT_ID][REGION]
        backend.reset()
        self._call("CreateTable", json.dumps(_TABLE).encode())
        self._table = backend.get_table(TABLE_NAME)

    def answer(self, operation, body):
        values = json.loads(body).get("ExpressionAttributeValues", {})
        with self._lock, self._narrowed_to(values.get(":partition") if operation == "Query" else None):
            return (self._call if self._whole_path else self._call_directly)(operation, body)

    def _call_directly(self, operation, body):
        handler = DynamoHandler()
        handler.current_account, handler.region = DEFAULT_ACCOUNT_ID, REGION
        handler.body = handler.params = _from_json(body)
        try:
            result = getattr(handler, xform_name(operation))().result
        except DynamodbException as error:
            return 400, error.description.encode()
        return 200, _to_json({name: value for name, value in result.items() if value is not None})

    def _call(self, operation, body):
        # moto reads the region from this address. Nothing is sent to it.
        address = f"https://dynamodb.{REGION}.amazonaws.com/"
        headers = {
            "X-Amz-Target": f"DynamoDB_20120810.{operation}",
            "Content-Type": "application/x-amz-json-1.0",
        }
        status, _, reply = DynamoHandler.dispatch(Request.from_primitives("POST", address, headers, body))
        return status, reply.encode() if isinstance(reply, str) else reply

    @contextmanager
    def _narrowed_to(self, partition):
        """moto sorts the whole table for each query, which would be most of a test's time."""
        everything = self._table.items
        if partition:
            key = DynamoType(partition)
            self._table.items = {key: everything.get(key, {})}
        try:
            yield
        finally:
            self._table.items = everything
