"""tally-scores: read a running round's sheets, so that submit-word need keep no standings."""

from datetime import timedelta
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.orders import TallyEvent
from functions.wiring import clock, items
from shared.engine.entrants import entrants
from shared.game.live import LiveStandings
from shared.store.accounts import Accounts
from shared.store.live import LiveScores
from shared.store.rounds import Rounds
from shared.store.shards import Cursor

_FIRST_CLAIM = timedelta(seconds=1)


def handler(event: dict[str, Any], context: LambdaContext) -> None:
    round_, now = Rounds(items()).get(TallyEvent.model_validate(event).round_id), clock()
    if round_ is None:
        return
    last = LiveScores(items()).get(round_)
    if LiveScores(items()).claim(
        round_, now, now + (last.stale_at(round_) - last.as_of if last else _FIRST_CLAIM)
    ):
        sheets = (sheet for _, sheet in entrants(items(), round_, Cursor()))
        LiveScores(items()).save(
            round_, LiveStandings.of(sheets, round_, now, Accounts(items()).display_names)
        )
