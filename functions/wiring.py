"""What a function needs from its surroundings: made once, and kept while it is warm."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, cast

from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from botocore.session import Session
from pydantic import BaseModel, Field

from shared.game.accounts import GUESTS_A_DAY, Admitted
from shared.game.language import Language
from shared.game.languages import ENGLISH, LANGUAGES
from shared.game.rules import GOGGLE
from shared.store.dynamodb import DynamoItems
from shared.store.items import Items
from shared.store.store import Store

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

# botocore's own timeouts, of a minute, would outlast the function.
_QUICK = Config(connect_timeout=1, read_timeout=2, retries={"mode": "standard", "total_max_attempts": 3})

local_items: Items | None = None
"""`goggle play` puts its data folder here. On AWS it stays None."""
local_time: Callable[[], float] | None = None
"""Likewise for its clock, which it trusts more than the machine's."""


class Settings(BaseModel):
    """Read from the environment, under these names in capitals."""

    table_name: str = ""
    round_seconds: int = Field(default=GOGGLE.seconds, gt=0)
    clean: bool = False
    game_language: str = ENGLISH.code
    """The public round's. Not LANGUAGE, which many systems set for themselves."""
    daily_languages: str = ",".join(LANGUAGES)
    """The first is for a request that names none."""
    sign_up: Literal["open", "invited"] = "open"
    guests: Admitted = "everybody"
    guests_a_day: int = GUESTS_A_DAY
    user_pool_id: str = ""
    user_pool_client_id: str = ""
    generate_board_function: str = ""
    close_round_function: str = ""
    tally_scores_function: str = ""
    erase_players_function: str = ""

    @property
    def dailies(self) -> list[Language]:
        return [LANGUAGES[code] for code in self.daily_languages.split(",")]


@cache
def settings() -> Settings:
    names = Settings.model_fields
    return Settings.model_validate(
        {name: os.environ[name.upper()] for name in names if name.upper() in os.environ}
    )


def client(service: str, config: Config = _QUICK) -> Any:
    return Session().create_client(service, config=config)


@cache
def items() -> Items:
    return local_items or DynamoItems(cast("DynamoDBClient", client("dynamodb")), settings().table_name)


@cache
def store() -> Store:
    return Store(items())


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
        store().rounds.prepare()
