"""The gate in front of everything that a running round keeps secret."""

from datetime import timedelta

from functions import orders
from functions.api.access import require_reader
from functions.api.known_rounds import find_round
from functions.api.refusal import ApiError
from functions.api.router import Call
from functions.wiring import clock, items
from shared.engine.deadline import LONG_MARGIN, margin_after, may_close
from shared.engine.kinds import KINDS
from shared.game.round import Round
from shared.store.closings import Closings
from shared.store.results import ResultsVersion


def published_round(call: Call) -> tuple[Round, ResultsVersion]:
    """The round that the call names, and its results."""
    round_ = find_round(call.path["id"])
    require_reader(round_, call.player)
    return round_, results_of(round_)


def results_of(round_: Round) -> ResultsVersion:
    """For a caller who may read the round."""
    if not KINDS[round_.kind].is_contested:
        raise ApiError(404, "practice_round", "That round has a review and a solution, but no standings.")
    if not round_.is_over(clock()):
        raise ApiError(409, "round_running", "The results are secret until the round is over.")
    if version := published_version(round_):
        return version
    raise results_not_ready(round_.ends_at + margin_after(round_) - clock())


def published_version(round_: Round) -> ResultsVersion | None:
    """If the round is ripe, and no closer is at work or on its way, this has it closed."""
    closings = Closings(items())
    closing, now = closings.get(round_.id), clock()
    if (
        may_close(round_, now)
        and closing.needs_a_closer(now)
        and closings.claim_call(round_.id, closing, now)
    ):
        try:
            orders.close_round(round_.id)
        finally:
            closing = closings.get(round_.id)
            if closing.published is None:
                closings.give_up_call(round_.id, now)
    return ResultsVersion.of(round_, closing.published) if closing.published else None


def results_not_ready(wait: timedelta = timedelta()) -> ApiError:
    seconds = min(max(1, wait // timedelta(seconds=1)), LONG_MARGIN.seconds)
    return ApiError(
        409, "results_not_ready", "The round is over, and the scores are being added up.", retry_after=seconds
    )
