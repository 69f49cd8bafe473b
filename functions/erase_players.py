"""erase-players: carry out the deletions that players have asked for, and of accounts that nobody uses."""

from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions import user_pool
from functions.logs import logger
from functions.wiring import clock, store
from shared.engine.erasing import erase
from shared.engine.guests import erase_idle_guests

SIGN_UP_LIFE = timedelta(days=2)
"""Long enough to wait out a day on which Cognito will send no more e-mail."""
CLEARING_MINUTE = 47
"""Sign-ups are cleared by one tick in each hour, so that the others need not call Cognito."""
_CLEARED_AT_ONCE = 500


def handler(event: dict[str, Any], context: LambdaContext) -> None:
    is_time_to_clear = clock().minute == CLEARING_MINUTE
    erase_idle_guests(store(), clock())
    failures = []
    for erasure in store().departures.due_by(clock()):
        try:
            user_pool.delete_user(erasure.player)
            erase(store(), erasure, clock)
        # One player who cannot be erased must not hold up the others.
        except Exception as error:
            logger.exception("Could not erase a player.", request_id=context.aws_request_id)
            failures.append(error)
    if is_time_to_clear:
        _clear_sign_ups(before=clock() - SIGN_UP_LIFE)
    if failures:
        raise failures[0]


def _clear_sign_ups(before: datetime) -> None:
    for name in list(islice(user_pool.sign_ups_before(before), _CLEARED_AT_ONCE)):
        # It may have been confirmed, or made anew, since it was listed.
        if (sign_up := user_pool.find_sign_up(name)) and sign_up.made_at < before:
            user_pool.delete_sign_up(sign_up)
    for player in list(islice(user_pool.guests_without_password_before(before), _CLEARED_AT_ONCE)):
        # Cognito made this user for a request that then failed, so the game has never heard of them.
        if not store().accounts.is_stored(player.id):
            user_pool.delete_user(player)
