"""Items in a DynamoDB table, with paging and unprocessed items dealt with."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from botocore.exceptions import ClientError

from shared.storage.items import (
    PARTITION_KEY,
    SORT_KEY,
    AllOf,
    AnyOf,
    AtMost,
    Below,
    Condition,
    Equals,
    Has,
    Item,
    Items,
    Key,
    Lacks,
    StoreBusyError,
    TooLargeError,
    number,
    text,
)

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient


T = TypeVar("T")

_WRITES_A_BATCH = 25
_READS_A_BATCH = 100
_RETRY_PAUSES = (0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6)
_RETURNED: dict[str, Any] = {"nothing": "NONE", "old": "ALL_OLD", "new": "ALL_NEW"}


class DynamoItems(Items):
    def __init__(self, client: DynamoDBClient, table_name: str) -> None:
        self._client = client
        self._table = table_name

    def get(self, key: Key) -> Item | None:
        return self._client.get_item(TableName=self._table, Key=key.attributes(), ConsistentRead=True).get(
            "Item"
        )

    def get_many(self, keys: Iterable[Key]) -> dict[Key, Item]:
        found = {}
        for batch in _batches(dict.fromkeys(keys), _READS_A_BATCH):
            wanted: Any = {self._table: {"Keys": [key.attributes() for key in batch], "ConsistentRead": True}}
            for _ in _attempts():
                reply = self._client.batch_get_item(RequestItems=wanted)
                found.update({Key.of(item): item for item in reply["Responses"].get(self._table, [])})
                if not (wanted := reply.get("UnprocessedKeys")):
                    break
        return found

    def query(
        self,
        partition: str,
        *,
        prefix: str = "",
        after: str | None = None,
        descending: bool = False,
        limit: int | None = None,
        page_size: int | None = None,
    ) -> Iterator[Item]:
        request: Item = {
            "TableName": self._table,
            "KeyConditionExpression": f"{PARTITION_KEY} = :partition",
            "ExpressionAttributeValues": {":partition": text(partition)},
            "ScanIndexForward": not descending,
            "ConsistentRead": True,
        }
        if prefix:
            request["KeyConditionExpression"] += f" AND begins_with({SORT_KEY}, :prefix)"
            request["ExpressionAttributeValues"][":prefix"] = text(prefix)
        if after:
            request["ExclusiveStartKey"] = Key(partition, after).attributes()
        if limit or page_size:
            request["Limit"] = limit or page_size
        return islice(self._pages(request), limit)

    def _pages(self, request: Item) -> Iterator[Item]:
        while True:
            reply = self._client.query(**request)
            yield from reply["Items"]
            if "LastEvaluatedKey" not in reply:
                return
            request["ExclusiveStartKey"] = reply["LastEvaluatedKey"]

    def scan_page(self, after: Item | None) -> tuple[list[Item], Item | None]:
        start: Item = {"ExclusiveStartKey": after} if after else {}
        reply = self._client.scan(TableName=self._table, ConsistentRead=True, **start)
        return reply["Items"], reply.get("LastEvaluatedKey")

    def put(self, item: Item, when: Condition | None = None) -> bool:
        return self._write(self._client.put_item, Item=item, **_Expression().request(when)) is not None

    def put_many(self, items: Iterable[Item]) -> None:
        self._write_many({"PutRequest": {"Item": item}} for item in items)

    def update(
        self,
        key: Key,
        *,
        assign: Item,
        assign_once: Item | None = None,
        add: Item | None = None,
        when: Condition | None = None,
        returning: Literal["nothing", "old", "new"] = "nothing",
    ) -> Item | None:
        expression = _Expression()
        reply = self._write(
            self._client.update_item,
            Key=key.attributes(),
            UpdateExpression=expression.update(assign, assign_once or {}, add or {}),
            ReturnValues=_RETURNED[returning],
            **expression.request(when),
        )
        return None if reply is None else reply.get("Attributes", {})

    def delete(self, key: Key, when: Condition | None = None) -> None:
        self._write(self._client.delete_item, Key=key.attributes(), **_Expression().request(when))

    def delete_many(self, keys: Iterable[Key]) -> None:
        self._write_many({"DeleteRequest": {"Key": key.attributes()}} for key in keys)

    def _write(self, call: Callable[..., Any], **request: Any) -> Item | None:
        """None when the condition does not hold."""
        try:
            with _size_explained():
                return dict(call(TableName=self._table, **request))
        except ClientError as error:
            if error.response.get("Error", {}).get("Code") != "ConditionalCheckFailedException":
                raise
            return None

    def _write_many(self, writes: Iterable[Item]) -> None:
        for batch in _batches(writes, _WRITES_A_BATCH):
            waiting: Any = {self._table: batch}
            for _ in _attempts():
                with _size_explained():
                    reply = self._client.batch_write_item(RequestItems=waiting)
                if not (waiting := reply.get("UnprocessedItems")):
                    break


class _Expression:
    """DynamoDB's wording for one write. Names go in as placeholders too, since hundreds are reserved."""

    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}
        self._values: dict[str, Item] = {}

    def update(self, assign: Item, assign_once: Item, add: Item) -> str:
        clauses = {
            "ADD": [f"{self._name(name)} {self._value(value)}" for name, value in add.items()],
            "SET": [f"{self._name(name)} = {self._value(value)}" for name, value in assign.items()]
            + [
                f"{self._name(name)} = if_not_exists({self._name(name)}, {self._value(value)})"
                for name, value in assign_once.items()
            ],
        }
        return " ".join(f"{verb} {', '.join(parts)}" for verb, parts in clauses.items() if parts)

    def request(self, when: Condition | None) -> Item:
        """The condition, and the placeholders used so far. DynamoDB refuses a part that is empty."""
        parts = {
            "ConditionExpression": when and self._condition(when),
            "ExpressionAttributeNames": {each: name for name, each in self._placeholders.items()},
            "ExpressionAttributeValues": self._values,
        }
        return {name: part for name, part in parts.items() if part}

    def _condition(self, condition: Condition, *, is_inner: bool = False) -> str:
        match condition:
            case Has(attribute):
                return f"attribute_exists({self._name(attribute)})"
            case Lacks(attribute):
                return f"attribute_not_exists({self._name(attribute)})"
            case Equals(attribute, value):
                return f"{self._name(attribute)} = {self._value(value)}"
            case Below(attribute, bound):
                return f"{self._name(attribute)} < {self._value(number(bound))}"
            case AtMost(attribute, bound):
                return f"{self._name(attribute)} <= {self._value(number(bound))}"
            case AnyOf() | AllOf():
                word = " OR " if isinstance(condition, AnyOf) else " AND "
                joined = word.join(self._condition(each, is_inner=True) for each in condition.conditions)
                return f"({joined})" if is_inner else joined

    def _name(self, attribute: str) -> str:
        """An attribute may be named for a word with an Ñ. A placeholder is ASCII, and an expression 4 KB."""
        placeholder = f"#{attribute}" if attribute.isascii() else f"#_{len(self._placeholders)}"
        return self._placeholders.setdefault(attribute, placeholder)

    def _value(self, value: Item) -> str:
        placeholder = f":v{len(self._values)}"
        self._values[placeholder] = value
        return placeholder


@contextmanager
def _size_explained() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        if "exceeded the maximum allowed size" in error.response.get("Error", {}).get("Message", ""):
            raise TooLargeError from error
        raise


def _batches(things: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(things)
    while batch := list(islice(remaining, size)):
        yield batch


def _attempts() -> Iterator[None]:
    for pause in _RETRY_PAUSES:
        time.sleep(pause)
        yield
    raise StoreBusyError("DynamoDB kept leaving part of a batch unprocessed.")
