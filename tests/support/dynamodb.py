"""Two stand-ins for DynamoDB, each answering an operation's JSON with a status and JSON.

`SqliteTable` is quick, and understands only the requests that the store makes. `moto_table` is an independent
opinion of what DynamoDB would say. `test_stores_agree.py` holds one against the other.
"""

import base64
import json
import re
import sqlite3
from contextlib import closing, contextmanager
from functools import partial

from botocore import xform_name
from botocore.config import Config
from botocore.exceptions import ClientError

from infra.local.cloud import REGION, TABLE_NAME
from shared.storage.items import AllOf, AnyOf, AtMost, Below, Equals, Has, Key, Lacks, TooLargeError
from shared.storage.sqlite import SCHEMA, SqliteFile, SqliteItems
from tests.support.clients import quick_session

THROTTLED = "ProvisionedThroughputExceededException"


def to_json(content):
    return json.dumps(content, default=lambda data: base64.b64encode(data).decode()).encode()


def from_json(body):
    return json.loads(
        body, object_hook=lambda each: {"B": base64.b64decode(each["B"])} if "B" in each else each
    )


def failure(kind="InternalServerError", status=500, message=None):
    return status, to_json({"__type": f"com.amazonaws.dynamodb.v20120810#{kind}", "message": message or kind})


class DirectClient:
    """In place of botocore's, which would be most of a test's time. It tries again as the functions' does."""

    def __init__(self, answer):
        self._answer = answer

    def __getattr__(self, name):
        return partial(self._call, name.title().replace("_", ""))

    def _call(self, operation, **request):
        for _ in range(3):
            status, body = self._answer(operation, to_json(request))
            reply = from_json(body)
            if status == 200:
                return reply
            code = reply["__type"].rpartition("#")[2]
            if status < 500 and code != THROTTLED:
                break
        error = {"Code": code, "Message": reply["message"]}
        raise ClientError({"Error": error, "ResponseMetadata": {"HTTPStatusCode": status}}, operation)


@contextmanager
def moto_table():
    from moto import mock_aws

    def answer(operation, body):
        try:
            reply = getattr(client, xform_name(operation))(**from_json(body))
        except ClientError as error:
            said, status = error.response["Error"], error.response["ResponseMetadata"]["HTTPStatusCode"]
            return failure(said["Code"], status, said["Message"])
        return 200, to_json(reply)

    with mock_aws():
        config = Config(region_name=REGION, ignore_configured_endpoint_urls=True)
        client = quick_session().create_client("dynamodb", config=config)
        client.create_table(
            TableName=TABLE_NAME,
            BillingMode="PAY_PER_REQUEST",
            KeySchema=[
                {"AttributeName": "pk", "KeyType": "HASH"},
                {"AttributeName": "sk", "KeyType": "RANGE"},
            ],
            AttributeDefinitions=[{"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk")],
        )
        yield answer


@contextmanager
def sqlite_table(items=None):
    """In memory, unless it is given a data folder's items."""
    with closing(sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)) as connection:
        for statement in SCHEMA:
            connection.execute(statement)
        yield SqliteTable(items or SqliteItems(SqliteFile(connection))).answer


class SqliteTable:
    def __init__(self, items):
        self._items = items

    def answer(self, operation, body):
        try:
            reply = getattr(self, f"_{xform_name(operation)}")(from_json(body))
        except TooLargeError:
            return failure("ValidationException", 400, "Item size has exceeded the maximum allowed size")
        return failure("ConditionalCheckFailedException", 400) if reply is None else (200, to_json(reply))

    def _get_item(self, request):
        item = self._items.get(Key.of(request["Key"]))
        return {"Item": item} if item else {}

    def _batch_get_item(self, request):
        found = self._items.get_many(map(Key.of, request["RequestItems"][TABLE_NAME]["Keys"]))
        return {"Responses": {TABLE_NAME: list(found.values())}}

    def _query(self, request):
        partition, *prefix = (
            request["ExpressionAttributeValues"][each]["S"]
            for each in re.findall(r":\w+", request["KeyConditionExpression"])
        )
        start, limit = request.get("ExclusiveStartKey"), request.get("Limit")
        after, descending = start and Key.of(start).sort, not request["ScanIndexForward"]
        found = list(
            self._items.query(
                partition, prefix="".join(prefix), after=after, descending=descending, limit=limit
            )
        )
        return _page(found, len(found) == limit and Key.of(found[-1]).attributes())

    def _scan(self, request):
        return _page(*self._items.scan_page(request.get("ExclusiveStartKey")))

    def _put_item(self, request):
        return {} if self._items.put(request["Item"], _condition(request)) else None

    def _update_item(self, request):
        returning = {"NONE": "nothing", "ALL_OLD": "old", "ALL_NEW": "new"}[request["ReturnValues"]]
        item = self._items.update(
            Key.of(request["Key"]), **changes(request), when=_condition(request), returning=returning
        )
        return item and {"Attributes": item}

    def _delete_item(self, request):
        self._items.delete(Key.of(request["Key"]), _condition(request))
        return {}

    def _batch_write_item(self, request):
        writes = request["RequestItems"][TABLE_NAME]
        puts = [each["PutRequest"]["Item"] for each in writes if "PutRequest" in each]
        deletes = [each["DeleteRequest"]["Key"] for each in writes if "DeleteRequest" in each]
        assert len(set(map(Key.of, puts + deletes))) == len(writes), (
            "DynamoDB refuses a key twice in a batch."
        )
        self._items.put_many(puts)
        self._items.delete_many(map(Key.of, deletes))
        return {}


def _page(items, last):
    return {"Items": items} | ({"LastEvaluatedKey": last} if last else {})


def changes(request):
    """An UpdateItem's expression, as the arguments of `Items.update`. The values are the request's own."""
    patterns = {
        "assign": r"(#\w+) = (:\w+)",
        "assign_once": r"if_not_exists\((#\w+), (:\w+)",
        "add": r"(#\w+) (:\w+)",
    }
    return {
        argument: {
            request["ExpressionAttributeNames"][name]: request["ExpressionAttributeValues"][value]
            for name, value in re.findall(pattern, request.get("UpdateExpression", ""))
        }
        for argument, pattern in patterns.items()
    }


def _condition(request):
    if "ConditionExpression" not in request:
        return None
    names, values = request["ExpressionAttributeNames"], request.get("ExpressionAttributeValues")
    tokens = iter(re.findall(r"\w+\(#\w+\)|#\w+ \S+ :\w+|AND|OR|[()]", request["ConditionExpression"]))

    def test(token):
        match re.split(r"[ (]", token.removesuffix(")")):
            case "attribute_exists", name:
                return Has(names[name])
            case "attribute_not_exists", name:
                return Lacks(names[name])
            case name, "=", value:
                return Equals(names[name], values[value])
            case name, sign, value:
                return {"<": Below, "<=": AtMost}[sign](names[name], json.loads(values[value]["N"]))
        raise NotImplementedError(token)

    def group():
        """The store brackets each inner group, so one has only ANDs or only ORs."""
        kind, parts = AllOf, []
        while (token := next(tokens, ")")) != ")":
            if token == "OR":
                kind = AnyOf
            elif token != "AND":
                parts.append(group() if token == "(" else test(token))
        return kind(*parts)

    return group()
