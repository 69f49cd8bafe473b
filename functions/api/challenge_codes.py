"""Finding the challenge that a request names."""

from functions.api.refusal import ApiError
from functions.wiring import clock, items
from shared.game.challenge import Challenge
from shared.game.table_codes import parse_code
from shared.store.challenges import Challenges


def find_challenge(typed_code: str) -> Challenge:
    code = parse_code(typed_code)
    challenge = Challenges(items()).get(code, clock()) if code else None
    if challenge is None:
        raise no_such_challenge()
    return challenge


def no_such_challenge() -> ApiError:
    return ApiError(404, "no_such_challenge", "No challenge has that code. It may be too old.")
