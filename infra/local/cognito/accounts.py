"""Local accounts, with hashed passwords."""

from __future__ import annotations

import hashlib
import hmac
import secrets
import uuid
from typing import Literal

from pydantic import BaseModel, Field, PrivateAttr

from functions.wiring import timestamp
from infra.local.cognito.errors import CognitoError
from infra.local.data_folder import DataFolder
from shared.accounts.model import LONGEST_PASSWORD, SHORTEST_PASSWORD

_KIND = "account"
_CODE_SECONDS = 60 * 60


class Code(BaseModel):
    digits: str = Field(default_factory=lambda: f"{secrets.randbelow(10**6):06}")
    expires: float = Field(default_factory=lambda: timestamp() + _CODE_SECONDS)


class Account(BaseModel):
    sub: str = Field(default_factory=lambda: str(uuid.uuid4()))
    name: str
    email: str | None = None
    status: Literal["UNCONFIRMED", "CONFIRMED", "FORCE_CHANGE_PASSWORD"]
    enabled: bool = True
    password_hash: str
    code: Code | None = None
    new_email: str | None = None
    """An address that the player has given, and whose code they have not yet typed."""
    nickname: str | None = None
    made_at: float | None = None
    """Accounts from earlier releases have none."""
    sessions: dict[str, float] = Field(default_factory=dict)
    """When each sign-in that has not been revoked runs out, by its id."""
    _as_read: str | None = PrivateAttr(default=None)

    @property
    def made_by(self) -> float | None:
        """An older account that is still unconfirmed was made before its code was."""
        if self.made_at is None and self.status == "UNCONFIRMED" and self.code:
            return self.code.expires - _CODE_SECONDS
        return self.made_at

    def has_password(self, password: str) -> bool:
        salt = self.password_hash.partition("$")[0]
        return hmac.compare_digest(self.password_hash, _hash(password, salt))


def hash_new_password(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise CognitoError(
            "InvalidPassword", "Password did not conform with policy: Password not long enough"
        )
    if len(password) > LONGEST_PASSWORD or password != password.strip():
        raise CognitoError(
            "InvalidParameter",
            f"A password has at most {LONGEST_PASSWORD} characters, and no space at either end.",
        )
    return _hash(password, secrets.token_hex(16))


def new_temporary_password() -> str:
    return secrets.token_hex(6)


def _hash(password: str, salt: str) -> str:
    return f"{salt}${hashlib.scrypt(password.encode(), salt=salt.encode(), n=2**14, r=8, p=1).hex()}"


class ChangedMeanwhileError(Exception):
    """Another request changed the account after this one had read it. Start again."""


class Users:
    """Names ignore case. Hashing a password is slow, so nothing is locked between a read and its write."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def find(self, name: str) -> Account | None:
        saved = self._folder.read(_KIND, name.lower())
        return _loaded(saved) if saved else None

    def all(self) -> list[Account]:
        return [_loaded(saved) for saved in self._folder.read_all(_KIND).values()]

    def save(self, account: Account) -> None:
        with self._folder.file.transaction():
            if self._folder.read(_KIND, account.name.lower()) != account._as_read:
                raise ChangedMeanwhileError
            self.restore(account)

    def restore(self, account: Account) -> None:
        """Over whatever is there."""
        self._folder.write(_KIND, account.name.lower(), account.model_dump_json())

    def move_sign_ups(self, seconds: float) -> None:
        """Those that wait to be confirmed keep their age when the clock changes by so much."""
        for account in self.all():
            if account.status == "UNCONFIRMED" and account.made_by:
                self.restore(account.model_copy(update={"made_at": account.made_by + seconds}))

    def delete(self, account: Account) -> None:
        self._folder.delete(_KIND, account.name.lower())


def _loaded(saved: str) -> Account:
    account = Account.model_validate_json(saved)
    account._as_read = saved
    return account
