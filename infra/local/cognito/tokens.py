"""Tokens shaped like Cognito's, signed with a key that is made for each data folder."""

import uuid
from functools import lru_cache
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from functions.wiring import timestamp
from infra.catalogue import ACCESS_SCOPE
from infra.local.cognito.accounts import Account
from infra.local.data_folder import DataFolder

CLIENT_ID = "local"
POOL_ID = "us-east-1_local"

ACCESS_SECONDS = 60 * 60
REFRESH_SECONDS = 3650 * 24 * 60 * 60
CHALLENGE_SECONDS = 3 * 60

_ISSUER = f"http://localhost/{POOL_ID}"


class Tokens:
    def __init__(self, folder: DataFolder) -> None:
        self._key = _signing_key(folder)
        self._public_key = self._key.public_key()
        # A page sends the same token with every word.
        self._genuine = lru_cache(maxsize=1024)(self._decode)

    def access(self, account: Account, session: str) -> str:
        claims = {
            "client_id": CLIENT_ID,
            "scope": ACCESS_SCOPE,
            "username": account.name,
            "origin_jti": session,
        }
        return self._sign("access", account, ACCESS_SECONDS, claims)

    def identity(self, account: Account) -> str:
        return self._sign("id", account, ACCESS_SECONDS, {"aud": CLIENT_ID, "cognito:username": account.name})

    def refresh(self, account: Account, session: str) -> str:
        return self._sign(
            "refresh", account, REFRESH_SECONDS, {"username": account.name, "origin_jti": session}
        )

    def challenge(self, account: Account) -> str:
        return self._sign("challenge", account, CHALLENGE_SECONDS, {"username": account.name})

    def claims(self, token: str, *uses: str) -> dict[str, Any] | None:
        """None unless the token is ours, unexpired, and for one of these uses."""
        try:
            claims, now = self._genuine(token), timestamp()
        except jwt.InvalidTokenError:
            return None
        # The clock may have been put back since it was issued. An hour of that is let pass, and a refresh
        # token passes always, so that one from a clock that was far ahead is renewed, and nobody signed out.
        is_too_new = claims["iat"] > now + ACCESS_SECONDS and claims["token_use"] != "refresh"
        return claims if claims["token_use"] in uses and now < claims["exp"] and not is_too_new else None

    def _decode(self, token: str) -> dict[str, Any]:
        options: Any = {"verify_aud": False, "verify_exp": False, "verify_iat": False}
        return jwt.decode(token, self._public_key, ["RS256"], issuer=_ISSUER, options=options)

    def verify_as_gateway(self, token: str) -> dict[str, Any] | None:
        """API Gateway takes ID tokens as well, and knows nothing of revoking."""
        return self.claims(token, "access", "id")

    def _sign(self, use: str, account: Account, seconds: int, claims: dict[str, str]) -> str:
        now = int(timestamp())
        standard = {
            "sub": account.sub,
            "iss": _ISSUER,
            "iat": now,
            "exp": now + seconds,
            "jti": str(uuid.uuid4()),
        }
        return jwt.encode(
            standard | claims | {"token_use": use}, self._key, "RS256", headers={"kid": "local"}
        )


def _signing_key(folder: DataFolder) -> rsa.RSAPrivateKey:
    if saved := folder.read("secret", "signing key"):
        key = serialization.load_pem_private_key(saved.encode(), None, unsafe_skip_rsa_key_validation=True)
        assert isinstance(key, rsa.RSAPrivateKey)
        return key
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    folder.write("secret", "signing key", pem.decode())
    return key
