"""The check before an act on an account that cannot be undone. Only its callers' bundles carry Cognito."""

from functions import user_pool
from functions.api.errors import ApiError
from functions.api.router import Call


def require_sign_in(call: Call) -> None:
    """API Gateway takes a token until it expires. Only Cognito knows that it has been signed out since."""
    if user_pool.signed_in_with(call.access_token) is None:
        raise ApiError(401, "unauthorized", "This sign-in has ended. Sign in again.")
