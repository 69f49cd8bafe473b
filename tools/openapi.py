"""Write docs/openapi.json from the functions' own routes and models."""

import inspect
import json
import re
from http import HTTPStatus
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from functions.api.errors import Problem
from functions.api.router import Route
from infra.catalogue import FUNCTIONS

FILE = Path(__file__).resolve().parent.parent / "docs" / "openapi.json"

_REFERENCE = "#/components/schemas/{model}"
_ANY_ROUTE = (503,)
_ANY_BODY = (400, 413)
_FROM_THE_GATEWAY = (401, 403, 429)
_GATEWAY_PROBLEM = {
    "description": "API Gateway's own refusals have no `error`.",
    "type": "object",
    "properties": {"error": {"type": "string"}, "message": {"type": "string"}},
    "required": ["message"],
}


def document() -> str:
    paths: dict[str, dict[str, Any]] = {}
    models: set[type[BaseModel]] = {Problem}
    for function in FUNCTIONS:
        for route in function.routes:
            paths.setdefault(route.path, {})[route.method.lower()] = _operation(route) | {
                "tags": [function.name]
            }
            models.update(model for model in (route.body, route.reply) if model)
    ordered = sorted(models, key=lambda model: model.__name__)
    _, schemas = models_json_schema([(model, "validation") for model in ordered], ref_template=_REFERENCE)
    specification = {
        "openapi": "3.1.0",
        "info": {"title": "Goggle", "version": "1"},
        "security": [{"accessToken": []}],
        "paths": dict(sorted(paths.items())),
        "components": {
            "securitySchemes": {"accessToken": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"}},
            "schemas": schemas["$defs"] | {"GatewayProblem": _GATEWAY_PROBLEM},
        },
    }
    return json.dumps(specification, indent=2) + "\n"


def _operation(route: Route) -> dict[str, Any]:
    refusals = {*route.refusals, *_ANY_ROUTE, *(_ANY_BODY if route.body else ())}
    replies = {200: route.reply.__name__} | dict.fromkeys(refusals, Problem.__name__)
    replies |= dict.fromkeys(_FROM_THE_GATEWAY, "GatewayProblem")
    parameters = [(name, "path", {"type": "string"}) for name in re.findall(r"\{(\w+)}", route.path)]
    asked = route.query.model_json_schema()["properties"] if route.query else {}
    parameters += [(name, "query", _when_given(schema)) for name, schema in asked.items()]
    operation: dict[str, Any] = {
        "operationId": route.action.__name__,
        "description": inspect.getdoc(route.action),
        "parameters": [
            {"name": name, "in": place, "required": place == "path", "schema": schema}
            for name, place, schema in parameters
        ],
        "responses": {
            str(status): {"description": _phrase(status), "content": _json(model)}
            for status, model in sorted(replies.items())
        },
    }
    if route.body:
        is_needed = any(field.is_required() for field in route.body.model_fields.values())
        operation["requestBody"] = {"required": is_needed, "content": _json(route.body.__name__)}
    if route.is_public:
        operation["security"] = []
    return operation


def _when_given(schema: dict[str, Any]) -> dict[str, Any]:
    """A parameter is left out, and never null."""
    given = {name: value for name, value in schema.items() if name not in ("anyOf", "default", "title")}
    return given | dict(schema.get("anyOf", [{}])[0])


def _phrase(status: int) -> str:
    # Python 3.13 renamed this one, and the file must not depend on who wrote it.
    return "Content Too Large" if status == 413 else HTTPStatus(status).phrase


def _json(model: str) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _REFERENCE.format(model=model)}}}


if __name__ == "__main__":
    FILE.write_text(document())
