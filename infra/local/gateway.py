"""API Gateway, in this process: match the route, check the token, and make the event."""

from __future__ import annotations

import base64
import json
import re
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qs, unquote

from functions.api.router import Route
from infra.catalogue import ACCESS_SCOPE, FUNCTIONS, Function
from infra.local.lambdas import Lambdas
from infra.throttles import of_public

Verify = Callable[[str], Mapping[str, Any] | None]
"""From a token to its claims, or to None when it is not a valid one."""


@dataclass(frozen=True)
class HttpRequest:
    method: str
    raw_path: str
    raw_query: str
    headers: Mapping[str, str]
    """With names in lower case."""
    body: bytes
    received_at: float


@dataclass(frozen=True)
class HttpResponse:
    status: int
    headers: Mapping[str, str]
    body: str


def problem(status: int, code: str, message: str) -> HttpResponse:
    return HttpResponse(
        status, {"content-type": "application/json"}, json.dumps({"error": code, "message": message})
    )


_THROTTLED = replace(
    problem(429, "too_many_requests", "Many people are coming in just now. Try again in a moment."),
    headers={"content-type": "application/json", "retry-after": "1"},
)


class _Throttle:
    """A bucket of tokens, as API Gateway has."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._tokens, self._counted_at = float(burst), time.time()

    def allows(self) -> bool:
        now = time.time()
        tokens = min(self._burst, self._tokens + max(0, now - self._counted_at) * self._rate)
        self._tokens, self._counted_at = tokens - 1 if tokens >= 1 else tokens, now
        return tokens >= 1


class Gateway:
    def __init__(self, lambdas: Lambdas, verify: Verify) -> None:
        self._lambdas = lambdas
        self._verify = verify
        routes = [(function, route) for function in FUNCTIONS for route in function.routes]
        self._public = {route.key: _Throttle(*of_public(route)) for _, route in routes if route.is_public}
        # The most specific route wins: /rounds/current before /rounds/{id}.
        routes.sort(key=lambda pair: pair[1].path.count("{"))
        self._routes: list[tuple[re.Pattern[str], Function, Route]] = [
            (re.compile(re.sub(r"\{(\w+)}", r"(?P<\1>[^/]+)", route.key)), function, route)
            for function, route in routes
        ]

    def handle(self, request: HttpRequest) -> HttpResponse:
        for pattern, function, route in self._routes:
            if match := pattern.fullmatch(f"{request.method} {request.raw_path}"):
                return self._forward(request, function, route, match.groupdict())
        return problem(404, "no_such_route", "The API has no such route.")

    def _forward(
        self, request: HttpRequest, function: Function, route: Route, path: dict[str, str]
    ) -> HttpResponse:
        if route.is_public:
            is_allowed = self._public[route.key].allows()
            return self._call(request, function, route, path, {}) if is_allowed else _THROTTLED
        token = re.sub(r"(?i)^bearer +", "", request.headers.get("authorization", ""))
        claims = self._verify(token)
        if claims is None:
            return problem(401, "unauthorized", "Sign in, and send your access token.")
        if ACCESS_SCOPE not in claims.get("scope", "").split():
            return problem(403, "forbidden", "Send your access token, not your ID token.")
        return self._call(request, function, route, path, claims)

    def _call(
        self,
        request: HttpRequest,
        function: Function,
        route: Route,
        path: dict[str, str],
        claims: Mapping[str, Any],
    ) -> HttpResponse:
        reply = self._lambdas.invoke(function, _event(request, route, path, claims))
        cookie = {"set-cookie": each for each in reply.get("cookies", ())}
        return HttpResponse(reply["statusCode"], reply["headers"] | cookie, reply["body"])


def _event(
    request: HttpRequest, route: Route, path: dict[str, str], claims: Mapping[str, Any]
) -> dict[str, Any]:
    """Payload format 2.0. As on AWS, a part with nothing in it is left out."""
    try:
        body, is_base64 = request.body.decode(), False
    except UnicodeDecodeError:
        body, is_base64 = base64.b64encode(request.body).decode(), True
    query = parse_qs(request.raw_query, keep_blank_values=True)
    token = {"claims": {name: str(value) for name, value in claims.items()}, "scopes": [ACCESS_SCOPE]}
    optional = {
        "pathParameters": {name: unquote(value) for name, value in path.items()},
        "queryStringParameters": {name: ",".join(values) for name, values in query.items()},
        "cookies": [each.strip() for each in request.headers.get("cookie", "").split(";") if each.strip()],
        "body": body,
    }
    return {
        "version": "2.0",
        "routeKey": route.key,
        "rawPath": request.raw_path,
        "rawQueryString": request.raw_query,
        "headers": {name: value for name, value in request.headers.items() if name != "cookie"},
        "requestContext": {
            "accountId": "000000000000",
            "apiId": "local",
            **({"authorizer": {"jwt": token}} if claims else {}),
            "domainName": request.headers.get("host", "localhost"),
            "domainPrefix": "local",
            "http": {
                "method": request.method,
                "path": request.raw_path,
                "protocol": "HTTP/1.1",
                "sourceIp": "127.0.0.1",
                "userAgent": request.headers.get("user-agent", ""),
            },
            "requestId": uuid.uuid4().hex[:16],
            "routeKey": route.key,
            "stage": "$default",
            "time": time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(request.received_at)),
            "timeEpoch": int(request.received_at * 1000),
        },
        "isBase64Encoded": is_base64,
    } | {name: part for name, part in optional.items() if part}
