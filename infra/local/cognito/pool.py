"""The operations of a user pool, each a method under Cognito's name for it."""

from __future__ import annotations

import hmac
import re
import uuid
from collections.abc import Callable
from typing import Any

from functions.wiring import timestamp
from infra.local.cognito.accounts import Account, Code, Users, hash_new_password, new_temporary_password
from infra.local.cognito.errors import CognitoError, WrongGuessError, not_authorized
from infra.local.cognito.request import Request
from infra.local.cognito.tokens import ACCESS_SECONDS, CLIENT_ID, POOL_ID, REFRESH_SECONDS, Tokens

Reply = dict[str, Any]

_CODE_WORTH_KEEPING_SECONDS = 15 * 60
_LONGEST_NICKNAME = 128


class UserPool:
    def __init__(
        self,
        accounts: Users,
        tokens: Tokens,
        pre_sign_up: Callable[[Reply], object],
        mail: Callable[[str], None],
        *,
        open_sign_up: bool,
    ) -> None:
        self._open_sign_up = open_sign_up
        self._accounts = accounts
        self._tokens = tokens
        self._pre_sign_up = pre_sign_up
        self._mail = mail

    def sign_up(self, request: Request) -> Reply:
        """With no e-mail address, which AWS would insist on, the account is confirmed at once."""
        if not self._open_sign_up:
            raise not_authorized("SignUp is not permitted for this user pool")
        account = self._new_account(request, request.password, "PreSignUp_SignUp")
        account.status = "UNCONFIRMED" if account.email else "CONFIRMED"
        reply = {"UserConfirmed": not account.email, "UserSub": account.sub}
        if account.email:
            return reply | self._send_code(account)
        self._accounts.save(account)
        return reply

    def confirm_sign_up(self, request: Request) -> Reply:
        account = self._accounts.find(request.username)
        if account and account.status != "UNCONFIRMED":
            raise not_authorized(f"User cannot be confirmed. Current status is {account.status}")
        account = _redeem_code(account, request.confirmation_code)
        account.status = "CONFIRMED"
        self._accounts.save(account)
        return {}

    def resend_confirmation_code(self, request: Request) -> Reply:
        account = self._accounts.find(request.username)
        if account and account.status != "UNCONFIRMED":
            raise CognitoError("InvalidParameter", "User is already confirmed.")
        return self._send_code(account)

    def forgot_password(self, request: Request) -> Reply:
        return self._send_code(self._confirmed(request))

    def confirm_forgot_password(self, request: Request) -> Reply:
        password_hash = hash_new_password(request.password)
        account = _redeem_code(self._confirmed(request), request.confirmation_code)
        account.password_hash = password_hash
        self._accounts.save(account)
        return {}

    def initiate_auth(self, request: Request) -> Reply:
        given = request.auth_parameters
        if request.auth_flow in ("REFRESH_TOKEN_AUTH", "REFRESH_TOKEN"):
            return self._authenticated(*self._holder(given.get("REFRESH_TOKEN", ""), "refresh"))
        if request.auth_flow != "USER_PASSWORD_AUTH":
            raise CognitoError("InvalidParameter", "Auth flow not enabled for this client")
        account = self._accounts.find(given.get("USERNAME", ""))
        if not account or not account.has_password(given.get("PASSWORD", "")):
            raise WrongGuessError("NotAuthorized", "Incorrect username or password.")
        if not account.enabled:
            raise not_authorized("User is disabled.")
        if account.status == "UNCONFIRMED":
            raise CognitoError("UserNotConfirmed", "User is not confirmed.")
        if account.status == "FORCE_CHANGE_PASSWORD":
            return {
                "ChallengeName": "NEW_PASSWORD_REQUIRED",
                "Session": self._tokens.challenge(account),
                "ChallengeParameters": {"USER_ID_FOR_SRP": account.name, "requiredAttributes": "[]"},
            }
        return self._start_session(account)

    def respond_to_auth_challenge(self, request: Request) -> Reply:
        claims = self._tokens.claims(request.session, "challenge")
        account = self._accounts.find(claims["username"]) if claims else None
        if (
            not claims
            or not account
            or (account.sub, account.status) != (claims["sub"], "FORCE_CHANGE_PASSWORD")
        ):
            raise not_authorized("Invalid session for the user, session is expired.")
        if not account.enabled:
            raise not_authorized("User is disabled.")
        account.password_hash = hash_new_password(request.challenge_responses.get("NEW_PASSWORD", ""))
        account.status = "CONFIRMED"
        return self._start_session(account)

    def change_password(self, request: Request) -> Reply:
        account, _ = self._holder(request.access_token, "access")
        if not account.has_password(request.previous_password):
            raise WrongGuessError("NotAuthorized", "Incorrect username or password.")
        account.password_hash = hash_new_password(request.proposed_password)
        self._accounts.save(account)
        return {}

    def get_user(self, request: Request) -> Reply:
        account, _ = self._holder(request.access_token, "access")
        return {"Username": account.name, "UserAttributes": _attributes(account)}

    def update_user_attributes(self, request: Request) -> Reply:
        account, _ = self._holder(request.access_token, "access")
        # A code that was printed for another purpose must not confirm this address.
        account.new_email, account.code = _email(request), None
        return {"CodeDeliveryDetailsList": [self._send_code(account)["CodeDeliveryDetails"]]}

    def verify_user_attribute(self, request: Request) -> Reply:
        account = _redeem_code(self._holder(request.access_token, "access")[0], request.code)
        account.email, account.new_email = account.new_email or account.email, None
        self._accounts.save(account)
        return {}

    def revoke_token(self, request: Request) -> Reply:
        claims = self._tokens.claims(request.token, "refresh")
        if claims and (account := self._accounts.find(claims["username"])):
            account.sessions.pop(claims["origin_jti"], None)
            self._accounts.save(account)
        return {}

    def global_sign_out(self, request: Request) -> Reply:
        account, _ = self._holder(request.access_token, "access")
        account.sessions = {}
        self._accounts.save(account)
        return {}

    def name_behind(self, access_token: str) -> str:
        return self._holder(access_token, "access")[0].name

    def admin_create_user(self, request: Request) -> Reply:
        password = request.temporary_password or new_temporary_password()
        if request.message_action == "RESEND":
            account = self._known(request)
            if account.status != "FORCE_CHANGE_PASSWORD":
                raise CognitoError("UnsupportedUserState", "The invitation has been taken up.")
            account.password_hash = hash_new_password(password)
        else:
            # Nobody will ever hear a guest's first password, so it is not worth hashing.
            is_told = request.temporary_password or request.message_action != "SUPPRESS"
            account = self._new_account(request, password if is_told else None, "PreSignUp_AdminCreateUser")
        self._accounts.save(account)
        if request.message_action != "SUPPRESS":
            self._mail(f"The temporary password for {account.name} is {password}")
        return {"User": _described(account, "Attributes")}

    def admin_get_user(self, request: Request) -> Reply:
        return _described(self._known(request), "UserAttributes")

    def list_users(self, request: Request) -> Reply:
        """All on one page. Of the filters, it knows the one that the game uses."""
        status = re.fullmatch(r'cognito:user_status = "(\w+)"', request.filter)
        if request.filter and not status:
            raise CognitoError("InvalidParameter", "The local sign-in filters by status only.")
        listed = (each for each in self._accounts.all() if not status or each.status == status[1].upper())
        return {"Users": [_described(account, "Attributes") for account in listed]}

    def admin_set_user_password(self, request: Request) -> Reply:
        status = "CONFIRMED" if request.permanent else "FORCE_CHANGE_PASSWORD"
        changes = {"password_hash": hash_new_password(request.password), "status": status, "code": None}
        self._accounts.save(self._known(request).model_copy(update=changes))
        return {}

    def admin_user_global_sign_out(self, request: Request) -> Reply:
        self._accounts.save(self._known(request).model_copy(update={"sessions": {}}))
        return {}

    def admin_update_user_attributes(self, request: Request) -> Reply:
        self._accounts.save(self._known(request).model_copy(update={"email": _email(request)}))
        return {}

    def admin_disable_user(self, request: Request) -> Reply:
        self._accounts.save(self._known(request).model_copy(update={"enabled": False, "sessions": {}}))
        return {}

    def admin_enable_user(self, request: Request) -> Reply:
        self._accounts.save(self._known(request).model_copy(update={"enabled": True}))
        return {}

    def admin_delete_user(self, request: Request) -> Reply:
        self._accounts.delete(self._known(request))
        return {}

    def _known(self, request: Request) -> Account:
        if account := self._accounts.find(request.username):
            return account
        raise CognitoError("UserNotFound", "User does not exist.")

    def _confirmed(self, request: Request) -> Account | None:
        """Only such an account has a password that can be reset."""
        account = self._accounts.find(request.username)
        return account if account and account.status == "CONFIRMED" else None

    def _new_account(self, request: Request, password: str | None, source: str) -> Account:
        if self._accounts.find(request.username):
            raise CognitoError("UsernameExists", "User already exists")
        if len(request.attribute("nickname") or "") > _LONGEST_NICKNAME:
            raise CognitoError("InvalidParameter", f"A nickname has at most {_LONGEST_NICKNAME} characters.")
        email, password_hash = _email(request), "" if password is None else hash_new_password(password)
        event = {
            "version": "1",
            "region": POOL_ID.partition("_")[0],
            "userPoolId": POOL_ID,
            "userName": request.username,
            "callerContext": {"awsSdkVersion": "aws-sdk-unknown-unknown", "clientId": CLIENT_ID},
            "triggerSource": source,
            "request": {"userAttributes": {each.name: each.value for each in request.user_attributes}},
            "response": {"autoConfirmUser": False, "autoVerifyEmail": False, "autoVerifyPhone": False},
        }
        try:
            self._pre_sign_up(event)
        except ValueError as error:
            raise CognitoError("UserLambdaValidation", f"PreSignUp failed with error {error}.") from None
        return Account(
            name=request.username,
            email=email,
            nickname=request.attribute("nickname"),
            made_at=timestamp(),
            password_hash=password_hash,
            status="FORCE_CHANGE_PASSWORD",
        )

    def _send_code(self, account: Account | None) -> Reply:
        """The reply is the same for nobody, so that it does not tell who has an account."""
        if account:
            # A code stays the same while it lasts, or anybody could spoil it by asking for another.
            if account.code is None or account.code.expires < timestamp() + _CODE_WORTH_KEEPING_SECONDS:
                account.code = Code()
                self._accounts.save(account)
            self._mail(f"The code for {account.name} is {account.code.digits}")
        details = {
            "AttributeName": "email",
            "DeliveryMedium": "EMAIL",
            "Destination": "the terminal running Goggle",
        }
        return {"CodeDeliveryDetails": details}

    def _holder(self, token: str, use: str) -> tuple[Account, str]:
        claims = self._tokens.claims(token, use)
        account = self._accounts.find(claims["username"]) if claims else None
        if not claims or not account or claims["origin_jti"] not in account.sessions:
            raise not_authorized(f"Invalid {use.title()} Token")
        return account, claims["origin_jti"]

    def _start_session(self, account: Account) -> Reply:
        session, now = str(uuid.uuid4()), timestamp()
        account.sessions = {id_: ends for id_, ends in account.sessions.items() if ends > now}
        account.sessions[session] = now + REFRESH_SECONDS
        self._accounts.save(account)
        reply = self._authenticated(account, session)
        reply["AuthenticationResult"]["RefreshToken"] = self._tokens.refresh(account, session)
        return reply

    def _authenticated(self, account: Account, session: str) -> Reply:
        result = {
            "AccessToken": self._tokens.access(account, session),
            "IdToken": self._tokens.identity(account),
            "ExpiresIn": ACCESS_SECONDS,
            "TokenType": "Bearer",
        }
        return {"AuthenticationResult": result, "ChallengeParameters": {}}


def _redeem_code(account: Account | None, typed: str) -> Account:
    if account and (code := account.code):
        if code.expires < timestamp():
            raise CognitoError("ExpiredCode", "Invalid code provided, please request a code again.")
        if hmac.compare_digest(code.digits.encode(), typed.encode()):
            account.code = None
            return account
    raise WrongGuessError("CodeMismatch", "Invalid verification code provided, please try again.")


def _email(request: Request) -> str | None:
    email = request.attribute("email")
    if email is not None and not re.fullmatch(r"[!-?A-~]{1,64}@[!-?A-~]{1,255}", email):
        raise CognitoError("InvalidParameter", "Invalid email address format.")
    return email


def _attributes(account: Account) -> list[dict[str, str]]:
    known = {"sub": account.sub, "email": account.email, "nickname": account.nickname}
    return [{"Name": name, "Value": value} for name, value in known.items() if value]


def _described(account: Account, attributes_under: str) -> Reply:
    return {
        "Username": account.name,
        attributes_under: _attributes(account),
        "Enabled": account.enabled,
        "UserStatus": account.status,
        **({"UserCreateDate": account.made_by} if account.made_by else {}),
    }
