"""Cognito's JSON protocol, in front of the pool."""

import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import NamedTuple

from pydantic import ValidationError

from infra.local.cognito.accounts import ChangedMeanwhileError
from infra.local.cognito.errors import CognitoError, WrongGuessError
from infra.local.cognito.guesses import Guesses
from infra.local.cognito.pool import Reply, UserPool
from infra.local.cognito.request import Request
from infra.local.cognito.tokens import CLIENT_ID
from shared.storage.items import StoreBusyError

_Operations = Mapping[str, Callable[[UserPool, Request], Reply]]

PUBLIC_OPERATIONS: _Operations = {
    "ChangePassword": UserPool.change_password,
    "ConfirmForgotPassword": UserPool.confirm_forgot_password,
    "ConfirmSignUp": UserPool.confirm_sign_up,
    "ForgotPassword": UserPool.forgot_password,
    "GetUser": UserPool.get_user,
    "GlobalSignOut": UserPool.global_sign_out,
    "InitiateAuth": UserPool.initiate_auth,
    "ResendConfirmationCode": UserPool.resend_confirmation_code,
    "RespondToAuthChallenge": UserPool.respond_to_auth_challenge,
    "RevokeToken": UserPool.revoke_token,
    "SignUp": UserPool.sign_up,
    "UpdateUserAttributes": UserPool.update_user_attributes,
    "VerifyUserAttribute": UserPool.verify_user_attribute,
}
_ADMIN: _Operations = {
    "AdminCreateUser": UserPool.admin_create_user,
    "AdminDeleteUser": UserPool.admin_delete_user,
    "AdminDisableUser": UserPool.admin_disable_user,
    "AdminEnableUser": UserPool.admin_enable_user,
    "AdminGetUser": UserPool.admin_get_user,
    "AdminSetUserPassword": UserPool.admin_set_user_password,
    "AdminUpdateUserAttributes": UserPool.admin_update_user_attributes,
    "AdminUserGlobalSignOut": UserPool.admin_user_global_sign_out,
    "GetUser": UserPool.get_user,
    "InitiateAuth": UserPool.initiate_auth,
    "ListUsers": UserPool.list_users,
}


class Answer(NamedTuple):
    status: int
    body: bytes
    pause: float = 0
    """How many seconds to hold it back."""


def too_many_requests(wait: int) -> Answer:
    said = f"Too many requests are coming from this address. Try again in {wait} seconds."
    return Answer(400, json.dumps({"__type": "TooManyRequestsException", "message": said}).encode())


class LocalCognito:
    def __init__(self, pool: UserPool) -> None:
        self._pool = pool
        self._passwords = Guesses(10, "NotAuthorized", "Password attempts exceeded.")
        self._codes = Guesses(5, "LimitExceeded", "Attempt limit exceeded.")

    def answer_public(self, operation: str, body: bytes, address: str = "") -> Answer:
        """What a browser at that address may ask."""
        return _answer(partial(self._run, PUBLIC_OPERATIONS, operation, body, address))

    def answer_admin(self, operation: str, body: bytes) -> tuple[int, bytes]:
        """What needs credentials on AWS, and is reachable here only from inside the process."""
        return _answer(partial(self._run, _ADMIN, operation, body, ""))[:2]

    def _run(self, operations: _Operations, operation: str, body: bytes, address: str) -> Reply:
        if operation not in operations:
            raise CognitoError("UnknownOperation", "The local sign-in has no such operation.")
        request = _parse(body)
        with self._guess(operation, request, address):
            while True:
                with suppress(ChangedMeanwhileError):
                    reply = operations[operation](self._pool, request)
                    break
        if operation == "ConfirmForgotPassword":
            self._passwords.forgive(request.username, address)
        elif operation == "AdminSetUserPassword" and not request.permanent:
            self._passwords.forgive_everywhere(request.username)
        return reply

    def _guess(self, operation: str, request: Request, address: str) -> AbstractContextManager[None]:
        match operation:
            case "InitiateAuth" if request.auth_flow == "USER_PASSWORD_AUTH":
                return self._passwords.counting(request.auth_parameters.get("USERNAME", ""), address)
            case "ChangePassword":
                return self._passwords.counting(self._pool.name_behind(request.access_token), address)
            case "ConfirmSignUp" | "ConfirmForgotPassword":
                return self._codes.counting(request.username, address)
            case "VerifyUserAttribute":
                return self._codes.counting(self._pool.name_behind(request.access_token), address)
        return nullcontext()


def _answer(run: Callable[[], Reply]) -> Answer:
    try:
        return Answer(200, json.dumps(run()).encode())
    except CognitoError as error:
        pause = error.pause if isinstance(error, WrongGuessError) else 0
        return Answer(400, json.dumps({"__type": error.kind, "message": str(error)}).encode(), pause)
    except StoreBusyError:
        said = "The game could not save that, so nothing has changed. Try again in a moment."
        return Answer(503, json.dumps({"__type": "InternalErrorException", "message": said}).encode())


def _parse(body: bytes) -> Request:
    try:
        request = Request.model_validate_json(body)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "The request"
        raise CognitoError("InvalidParameter", f"{where}: {fault['msg']}.") from None
    if request.client_id not in ("", CLIENT_ID):
        raise CognitoError("ResourceNotFound", "User pool client does not exist.")
    return request
