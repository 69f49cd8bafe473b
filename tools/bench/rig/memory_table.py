"""DynamoDB's client, as plain dicts with a meter on them.

It serves one caller at a time who is never in a race, so it takes every condition to hold.
"""

from __future__ import annotations

import re
import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from shared.storage.dynamodb import DynamoItems
from shared.storage.items import Item, Key, item_size
from tools.bench.rig.capacity import Meter

TABLE_NAME = "goggle"

_PAGE_BYTES = 1 << 20


class MemoryTable:
    def __init__(self) -> None:
        self.meter = Meter()
        self.partitions: defaultdict[str, dict[str, Item]] = defaultdict(dict)
        self.items = DynamoItems(cast(Any, self), TABLE_NAME)

    def __getattr__(self, operation: str) -> Callable[..., Item]:
        return partial(self._call, object.__getattribute__(self, f"_{operation}"))

    def read_meter(self) -> Meter:
        """What has been used since the last reading."""
        meter, self.meter = self.meter, Meter()
        return meter

    def load(self, key: Key) -> Item:
        return self.partitions[key.partition].get(key.sort, {})

    def keep(self, key: Key, item: Item) -> None:
        self.partitions[key.partition][key.sort] = item

    def _call(self, operation: Callable[[Item], Item], **request: Any) -> Item:
        started = time.thread_time()
        reply = operation(request)
        self.meter.calls += 1
        self.meter.seconds += time.thread_time() - started
        return reply

    def _get_item(self, request: Item) -> Item:
        item = self.load(Key.of(request["Key"]))
        self.meter.read(item_size(item))
        return {"Item": item} if item else {}

    def _batch_get_item(self, request: Item) -> Item:
        replies = (self._get_item({"Key": key}) for key in request["RequestItems"][TABLE_NAME]["Keys"])
        return {"Responses": {TABLE_NAME: [reply["Item"] for reply in replies if reply]}}

    def _put_item(self, request: Item) -> Item:
        self.meter.write(item_size(request["Item"]))
        self.keep(Key.of(request["Item"]), request["Item"])
        return {}

    def _batch_write_item(self, request: Item) -> Item:
        for write in request["RequestItems"][TABLE_NAME]:
            if "PutRequest" in write:
                self._put_item(write["PutRequest"])
            else:
                self._delete_item(write["DeleteRequest"])
        return {}

    def _delete_item(self, request: Item) -> Item:
        key = Key.of(request["Key"])
        self.meter.write(item_size(self.partitions[key.partition].pop(key.sort, {})))
        return {}

    def _update_item(self, request: Item) -> Item:
        old = self.load(Key.of(request["Key"]))
        new = old | request["Key"]
        for verb, changes in re.findall(r"(SET|ADD) (.+?)(?= SET | ADD |$)", request["UpdateExpression"]):
            for alias, once, placeholder in re.findall(r"(#\w+) (?:= )?(if_not_exists\S+ )?(:\w+)", changes):
                name = request["ExpressionAttributeNames"][alias]
                value = request["ExpressionAttributeValues"][placeholder]
                if verb == "ADD" and name in old:
                    value = _sum(old[name], value)
                new[name] = old.get(name, value) if once else value
        self._put_item({"Item": new})
        returned = {"ALL_OLD": old, "ALL_NEW": new}.get(request["ReturnValues"])
        return {"Attributes": returned} if returned else {}

    def _query(self, request: Item) -> Item:
        values = request["ExpressionAttributeValues"]
        partition, prefix = values[":partition"]["S"], values.get(":prefix", {"S": ""})["S"]
        sorts = sorted(sort for sort in self.partitions[partition] if sort.startswith(prefix))
        after = Key.of(request["ExclusiveStartKey"]).sort if "ExclusiveStartKey" in request else None
        if request["ScanIndexForward"]:
            sorts = sorts[bisect_right(sorts, after or "") :]
        else:
            sorts = [sort for sort in reversed(sorts) if after is None or sort < after]
        reply: Item = {"Items": []}
        size = 0
        for sort in sorts:
            key = Key(partition, sort)
            reply["Items"].append(item := self.load(key))
            size += item_size(item)
            if size >= _PAGE_BYTES or len(reply["Items"]) == request.get("Limit"):
                reply["LastEvaluatedKey"] = key.attributes()
                break
        self.meter.read(size)
        return reply


def _sum(one: Item, other: Item) -> Item:
    if "SS" in one:
        return {"SS": sorted({*one["SS"], *other["SS"]})}
    return {"N": str(int(one["N"]) + int(other["N"]))}
