"""Scripted replies. Each passes through the model of its route, so none can drift from the API."""

import json
import re
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Route
from pydantic import BaseModel

from functions.api.errors import Problem
from infra.catalogue import FUNCTIONS


@cache
def _models() -> dict[str, type[BaseModel]]:
    """By pattern, with /rounds/current before /rounds/{id}."""
    routes = sorted((route for each in FUNCTIONS for route in each.routes), key=lambda route: route.key)
    return {re.sub(r"\{\w+}", "[^/]+", route.key): route.reply for route in routes}


def checked(request: str, fields: dict[str, Any]) -> dict[str, Any]:
    """The reply to a request such as "GET /api/rounds". A missing, wrong or unknown field is an error."""
    model = next(model for pattern, model in _models().items() if re.fullmatch(pattern, request))
    return _through(model, fields)


def _through(model: type[BaseModel], fields: dict[str, Any]) -> dict[str, Any]:
    sent = json.dumps(fields, default=str)
    return model.model_validate_json(sent, extra="forbid").model_dump(mode="json")


def answer(route: Route, fields: dict[str, Any]) -> None:
    request = route.request
    route.fulfill(json=checked(f"{request.method} {urlsplit(request.url).path}", fields))


def refuse(route: Route, status: int, headers: dict[str, str] | None = None, **problem: Any) -> None:
    route.fulfill(status=status, headers=headers, json=_through(Problem, problem))
