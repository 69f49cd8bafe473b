"""API Gateway, in this process: match the route, check the token, and make the event."""

from __future__ import annotations

import base64
import json
import re
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, unquote

from functions.api.router import Route
from infra.catalogue import ACCESS_SCOPE, FUNCTIONS, Function
from infra.local.lambdas import Lambdas

Verify = Callable[[str], Mapping[str, Any] | None]
"""From a token to its claims, or to None when it is not a valid one."""

_LONGEST_ADDRESS = 8192
"""As on CloudFront."""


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


def problem(status: int, code: str, message: str, *, retry_after: int | None = None) -> HttpResponse:
    headers = {"content-type": "application/json"} | (
        {"retry-after": str(retry_after)} if retry_after else {}
    )
    return HttpResponse(status, headers, json.dumps({"error": code, "message": message}))


@dataclass(frozen=True)
class Matched:
    function: Function
    route: Route
    path: dict[str, str]
    claims: Mapping[str, Any]
    """Empty for a public route."""


class Gateway:
    def __init__(self, lambdas: Lambdas, verify: Verify) -> None:
        self._lambdas = lambdas
        self._verify = verify
        routes = [(function, route) for function in FUNCTIONS for route in function.routes]
        # The most specific route wins: /rounds/current before /rounds/{id}.
        routes.sort(key=lambda pair: pair[1].path.count("{"))
        self._routes: list[tuple[re.Pattern[str], Function, Route]] = [
            (re.compile(re.sub(r"\{(\w+)}", r"(?P<\1>[^/]+)", route.key)), function, route)
            for function, route in routes
        ]

    def handle(self, request: HttpRequest) -> HttpResponse:
        found = self.match(request)
        return found if isinstance(found, HttpResponse) else self.call(request, found)

    def match(self, request: HttpRequest) -> Matched | HttpResponse:
        """The route and its caller, or else the gateway's own refusal."""
        if len(request.raw_path) + len(request.raw_query) > _LONGEST_ADDRESS:
            return problem(414, "too_large", f"An address has at most {_LONGEST_ADDRESS:,} characters.")
        key = f"{request.method} {request.raw_path}"
        for pattern, function, route in self._routes:
            if match := pattern.fullmatch(key):
                claims = {} if route.is_public else self._claims(request)
                return (
                    claims
                    if isinstance(claims, HttpResponse)
                    else Matched(function, route, match.groupdict(), claims)
                )
        return problem(404, "no_such_route", "The API has no such route.")

    def call(self, request: HttpRequest, found: Matched) -> HttpResponse:
        reply = self._lambdas.invoke(found.function, _event(request, found.route, found.path, found.claims))
        cookie = {"set-cookie": reply["cookies"][0]} if reply.get("cookies") else {}
        return HttpResponse(reply["statusCode"], reply["headers"] | cookie, reply["body"])

    def _claims(self, request: HttpRequest) -> Mapping[str, Any] | HttpResponse:
        claims = self._verify(re.sub(r"(?i)^bearer +", "", request.headers.get("authorization", "")))
        if claims is None:
            return problem(401, "unauthorized", "Sign in, and send your access token.")
        if ACCESS_SCOPE not in claims.get("scope", "").split():
            return problem(403, "forbidden", "Send your access token, not your ID token.")
        return claims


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
