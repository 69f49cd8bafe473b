"""What a function needs from its surroundings: made once, and kept while it is warm."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from botocore.session import Session
from pydantic import ConfigDict

from functions.settings import GameSettings
from shared.rounds.store import Rounds
from shared.storage.dynamodb import DynamoItems
from shared.storage.items import Items

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

# botocore's own timeouts, of a minute, would outlast the function.
_QUICK = Config(connect_timeout=1, read_timeout=2, retries={"mode": "standard", "total_max_attempts": 3})
# One class shapes every request to DynamoDB, which checks them itself.
_UNCHECKED = _QUICK.merge(Config(parameter_validation=False))

local_items: Items | None = None
"""`goggle play` puts its data folder here. On AWS it stays None."""
local_time: Callable[[], float] | None = None
"""Likewise for its clock, which it trusts more than the machine's."""


class Settings(GameSettings):
    """The operator's, and the names of the stage's parts. They come from the environment, in capitals."""

    model_config = ConfigDict(defer_build=False)

    table_name: str = ""
    user_pool_id: str = ""
    user_pool_client_id: str = ""
    generate_board_function: str = ""
    close_round_function: str = ""
    tally_scores_function: str = ""
    erase_players_function: str = ""


@cache
def settings() -> Settings:
    return Settings.from_variables(os.environ)


def client(service: str, config: Config = _QUICK) -> Any:
    return Session().create_client(service, config=config)


@cache
def items() -> Items:
    return local_items or DynamoItems(
        cast("DynamoDBClient", client("dynamodb", _UNCHECKED)), settings().table_name
    )


def timestamp() -> float:
    return local_time() if local_time else time.time()


def clock() -> datetime:
    """The time, to the millisecond, which is what API Gateway and browsers keep."""
    now = datetime.fromtimestamp(timestamp(), UTC)
    return now.replace(microsecond=now.microsecond // 1000 * 1000)


# Lambda gives imports a whole core, and a handler only its memory's share of one. If DynamoDB cannot be
# reached now, the first request will find that out for itself, and say so.
if "AWS_LAMBDA_FUNCTION_NAME" in os.environ and "TABLE_NAME" in os.environ:
    with suppress(BotoCoreError, ClientError):
        Rounds(items()).prepare()
