"""generate-board: see that a public round is open, and that the next and the daily boards are ready."""

from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.orders import GenerateEvent
from functions.wiring import clock, items, settings
from shared.engine.daily_dealing import deal, deal_ahead
from shared.engine.opening import keep_schedule
from shared.game.languages import LANGUAGES
from shared.game.notation import parse_board

DAILY_MINUTE = 17
"""Daily boards are dealt days ahead, so one tick in each hour is enough to see to them. Each further
language takes the next minute."""


def handler(event: dict[str, Any], context: LambdaContext) -> None:
    order = GenerateEvent.model_validate(event)
    if order.daily:
        deal(items(), order.daily, LANGUAGES[order.daily_language])
        return
    due = dict(enumerate(settings().dailies, start=DAILY_MINUTE)).get(clock().minute)
    language = LANGUAGES[settings().language]
    board = parse_board(order.board, language) if order.board else None
    keep_schedule(items(), clock, settings().round_seconds, board, clean=settings().clean, language=language)
    if due:
        deal_ahead(items(), clock(), due)
