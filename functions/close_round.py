"""close-round: publish the results of the rounds that are over, and clear up after closed tables."""

from datetime import timedelta
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.logs import logger
from functions.metrics import report_overdue
from functions.orders import CloseEvent
from functions.queues import Worker
from functions.wiring import clock, items
from shared.engine.clearing import check_table
from shared.engine.closing import close
from shared.store.rounds import Due, Rounds
from shared.store.table_checks import TableChecks


def handler(event: dict[str, Any], context: LambdaContext) -> None:
    order = CloseEvent.model_validate(event)

    def close_one(due: Due) -> None:
        if close(items(), due, clock, worker.stop_by):
            logger.info("Closed a round.", round_id=due.round_id, request_id=context.aws_request_id)

    with Worker(context) as worker:
        worker.drain("close a round", lambda: _rounds_to_close(order, worker), close_one)
        if order.round_id is None:
            worker.drain(
                "check a table",
                lambda: TableChecks(items()).due_by(clock(), worker.unreadable),
                lambda check: check_table(items(), check, clock()),
            )


def _rounds_to_close(order: CloseEvent, worker: Worker) -> list[Due]:
    if order.round_id is None:
        queue = list(Rounds(items()).due_by(clock(), worker.unreadable))
        report_overdue(clock() - queue[0].ends_at if queue else timedelta())
        return queue
    round_ = Rounds(items()).get(order.round_id)
    return [Due(round_.id, round_.ends_at)] if round_ else []
