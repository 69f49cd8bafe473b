"""close-round: publish the results of the rounds that are over, and clear up after closed tables."""

from datetime import timedelta
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.invocations import CloseEvent
from functions.logs import logger
from functions.metrics import report_overdue
from functions.wiring import clock, items
from functions.worker import Worker
from shared.hooks import all_hooks
from shared.results.closing import close
from shared.rounds.store import Due, DueRounds, Rounds


def handler(event: dict[str, Any], context: LambdaContext) -> None:
    asked = CloseEvent.model_validate(event)

    def close_one(due: Due) -> None:
        if close(items(), due, clock, worker.stop_by):
            logger.info("Closed a round.", round_id=due.round_id, request_id=context.aws_request_id)

    with Worker(context) as worker:
        worker.drain("close a round", lambda: _rounds_to_close(asked, worker), close_one)
        if asked.round_id is None:
            for hooks in all_hooks():
                for task, queue, work in hooks.queues(items(), clock):
                    worker.drain_queue(task, queue, work)


def _rounds_to_close(asked: CloseEvent, worker: Worker) -> list[Due]:
    if asked.round_id is None:
        queue = list(DueRounds(items()).due_by(clock(), worker.unreadable))
        report_overdue(clock() - queue[0].ends_at if queue else timedelta())
        return queue
    round_ = Rounds(items()).get(asked.round_id)
    return [Due.of(round_)] if round_ else []
