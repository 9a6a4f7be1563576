"""The OpenAPI description, made from the types of a game's actions."""

from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any

from msgspec.json import schema_components

from target20.campaign.catalogue import all_actions
from target20.model import codec
from target20.web.bodies import Amending, Answering, Doing, Once, Spending, Trying, Undoing

Json = dict[str, Any]

POSTS = {"answer": Answering, "spend": Spending, "undo": Undoing, "redo": Once, "amend": Amending}
REFUSAL = {
    "type": "object",
    "properties": {
        "error": {"type": "string"},
        "kind": {"type": "string"},
        "faults": {"type": "array", "items": {"type": "array", "items": {"type": "string"}}},
    },
}
RESPONSES = {
    "200": {
        "description": "As the command of the same name prints under --json.",
        "content": {"application/json": {}},
    },
    "default": {
        "description": "A refusal. Nothing was changed.",
        "content": {"application/json": {"schema": REFUSAL}},
    },
}


@cache
def describe(game: str) -> Json:
    actions = all_actions(game)
    kinds = [Doing, Trying, *POSTS.values(), *actions.values()]
    references, schemas = schema_components(
        kinds, schema_hook=codec.describe, ref_template="#/components/schemas/{name}"
    )
    schema = dict(zip(kinds, references, strict=True))
    paths = _queries()
    for word, body in POSTS.items():
        paths[f"/api/{word}"] = _post(getdoc(body), schema[body])
    for command, kind in actions.items():
        path, fields = command.replace(" ", "/"), {"properties": {"fields": schema[kind]}}
        paths[f"/api/actions/{path}"] = _post(getdoc(kind), {"allOf": [schema[Doing], fields]})
        if kind.has_odds():
            text = f"The exact odds of `{command}`."
            paths[f"/api/odds/{path}"] = _post(text, {"allOf": [schema[Trying], fields]})
    return {
        "openapi": "3.1.0",
        "info": {"title": f"target20 ({game})", "version": version("target20")},
        "paths": paths,
        "security": [{"key": []}],
        "components": {
            "schemas": schemas,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _queries() -> Json:
    numbers = [
        {"name": name, "in": "query", "schema": {"type": "integer"}}
        for name in ("last", "before", "session")
    ]
    name = {"name": "name", "in": "path", "required": True, "schema": {"type": "string"}}
    return {
        "/api/campaign": _get("The rules, the clock, the heroes and what waits for an answer.", []),
        "/api/log": _get("The newest actions, oldest first: 20, or `last` up to 1,000.", numbers),
        "/api/sheets/{name}": _get("A character's sheet.", [name]),
    }


def _get(text: str, parameters: list[Any]) -> Json:
    return {"get": {"description": text, "parameters": parameters, "responses": RESPONSES}}


def _post(text: str | None, schema: Json) -> Json:
    body = {"content": {"application/json": {"schema": schema}}}
    return {"post": {"description": text or "", "requestBody": body, "responses": RESPONSES}}
