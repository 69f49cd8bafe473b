"""The cookies that bring a guest back when the browser has lost its storage.

One holds their refresh token, out of reach of scripts. The other tells the page that the first is there, so
that nobody else pays for asking. Safari clears a cookie that a script has set, so the server sets both.
"""

from datetime import datetime, timedelta

from functions.api.router import Call

_TOKEN, _TOKEN_PATH = "goggle_token", "/api/public/cookie"
_MARKER = "goggle_guest"
# The longest that Chrome allows.
_LIFE = timedelta(days=400)


def token_in(call: Call) -> str | None:
    named = (each.strip().partition("=") for each in call.cookies)
    return next((value for name, _, value in named if name == _TOKEN), None)


def set_token(call: Call, refresh_token: str) -> None:
    # A form on another site cannot send this type, and so cannot put its own guest in the player's place.
    if call.headers.get("content-type", "").startswith("application/json"):
        _set(call, f"{_TOKEN}={refresh_token}; Path={_TOKEN_PATH}; HttpOnly", _LIFE)


def clear_token(call: Call) -> None:
    _set(call, f"{_TOKEN}=; Path={_TOKEN_PATH}; HttpOnly", timedelta(0))


def set_marker(call: Call, now: datetime) -> None:
    """It holds the month, by which the page knows when to have both renewed."""
    _set(call, f"{_MARKER}={now:%Y-%m}; Path=/", _LIFE)


def _set(call: Call, cookie: str, life: timedelta) -> None:
    # Over plain HTTP, as on a home network, a browser would refuse a cookie that is marked Secure.
    is_https = any(call.headers.get(name, "").startswith("https") for name in ("x-forwarded-proto", "origin"))
    secure = "; Secure" if is_https else ""
    call.reply_cookies.append(f"{cookie}; Max-Age={life.total_seconds():.0f}; SameSite=Strict{secure}")
