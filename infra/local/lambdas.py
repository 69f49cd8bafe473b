"""Lambda, in this process: each function stays warm, and runs on its caller's thread."""

import sys
import uuid
from dataclasses import dataclass, field
from typing import Any

from functions.wiring import clock, timestamp
from infra.catalogue import Function

_CLIENTS = ("items", "_lambda", "_cognito")


@dataclass(frozen=True)
class Context:
    function_name: str
    memory_limit_in_mb: int
    deadline: float
    aws_request_id: str = field(default_factory=lambda: str(uuid.uuid4()))

    def get_remaining_time_in_millis(self) -> int:
        return int((self.deadline - timestamp()) * 1000)


class Lambdas:
    def invoke(self, function: Function, event: dict[str, Any]) -> Any:
        context = Context(function.name, function.memory_mb, timestamp() + function.timeout_seconds)
        return function.handler(event, context)


def go_cold(*, clients: bool = False) -> None:
    """Have every function forget what it has kept in memory. Clients are slow to make, so they can stay."""
    for name, module in list(sys.modules.items()):
        if name.startswith("functions."):
            for attribute, value in list(vars(module).items()):
                is_a_cache = hasattr(value, "cache_clear") and not isinstance(value, type)
                if is_a_cache and (clients or attribute not in _CLIENTS):
                    value.cache_clear()


def scheduled_event() -> dict[str, Any]:
    """What EventBridge Scheduler sends to a function that it has no input for."""
    return {
        "version": "0",
        "id": str(uuid.uuid4()),
        "detail-type": "Scheduled Event",
        "source": "aws.scheduler",
        "account": "000000000000",
        "time": clock().strftime("%Y-%m-%dT%H:%M:%SZ"),
        "region": "us-east-1",
        "resources": ["arn:aws:scheduler:us-east-1:000000000000:schedule/default/goggle"],
        "detail": "{}",
    }
