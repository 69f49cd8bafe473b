"""Standing between the functions and the local stack's Cognito."""

from contextlib import contextmanager
from unittest.mock import patch

from infra.local.cognito.protocol import _ADMIN


@contextmanager
def cognito_answering(operation, answer):
    """Each try at `operation` is listed, and goes to `answer(proceed)`, which may raise or do more."""
    calls, real = [], _ADMIN[operation]

    def intercepted(pool, request):
        calls.append(operation)
        return answer(lambda: real(pool, request))

    with patch.dict(_ADMIN, {operation: intercepted}):
        yield calls


def failing(error):
    def answer(_):
        raise error

    return answer
