"""The OpenAPI document, from the protocol's own schema."""

import json
from typing import Any

from naipes_fast import __version__, protocol

Schema = dict[str, Any]

_REFUSALS = {
    "400": "The request is refused; `error` says why.",
    "403": "The calling page is from an origin that is not allowed.",
    "408": "The body took too long to arrive.",
    "413": "The request is over the size limit.",
    "503": "The server is busy or stopping. Try again after the seconds in Retry-After.",
}
_ESCOBA = {"game": "escoba", "view": {"hand": ["7o", "3c", "12b"], "table": ["5e", "3b", "1o"]}}
_HAND = ["4c", "5c", "6c", "11o", "11e", "11b", "3b"]
_EXAMPLES: dict[str, dict[str, Any]] = {
    "legal": _ESCOBA,
    "choose": {**_ESCOBA, "level": "normal"},
    "analyse": {"game": "chinchon", "view": {"hand": _HAND, "discards": ["2e"]}, "playouts": 200},
    "captures": {"card": "5o", "table": ["12c", "3e", "7b"]},
    "score": {"piles": [["7o", "7c", "1o"], ["7e", "4c"]], "escobas": [2, 1]},
    "deadwood": {"hand": _HAND},
    "arrange": {"hand": _HAND, "table": [["4b", "5b", "6b"]]},
    "closing": {"hand": _HAND},
    "start": {"game": "chinchon", "rules": "argentina", "seat": 0},
}
_HEALTH = {
    "type": "object",
    "properties": {
        "status": {"const": "ok"},
        "version": {"type": "string"},
        **{name: {"type": "integer"} for name in ("workers", "queue", "pending")},
    },
}


def openapi_document() -> str:
    schemas = protocol.schema()["$defs"]
    # A generated client reads an object as the first schema that fits, so it may take a Chinchón
    # view for Escoba's. If that schema forbade other fields, the client would silently drop them.
    for name in ("EscobaView", "ChinchonView", "EscobaOptions", "ChinchonOptions"):
        del schemas[name]["additionalProperties"]
    summary = "Any operation, named by `op`."
    paths = {"/api": _post("handle", summary, _reference("Request"), "Reply", {"op": "info"})}
    for request in (schema for schema in schemas.values() if "x-reply" in schema):
        (name,) = request["properties"]["op"]["enum"]
        body = {**request, "required": [field for field in request["required"] if field != "op"]}
        summary, reply = request["description"], request["x-reply"]
        paths[f"/api/{name}"] = _post(name, summary, body, reply, _EXAMPLES.get(name))
    health = {"description": "The server is up.", **_json(_HEALTH)}
    paths["/health"] = {"get": {"operationId": "health", "responses": {"200": health}}}
    document = {
        "openapi": "3.1.0",
        "info": {"title": "naipes-fast", "version": __version__},
        "paths": paths,
        "components": {"schemas": schemas},
    }
    return json.dumps(document).replace("#/$defs/", "#/components/schemas/")


def _post(name: str, summary: str, body: Schema, reply: str, example: object) -> Schema:
    refusal = _json(_reference("ErrorReply"))
    responses = {
        "200": {"description": "The answer.", **_json(_reference(reply))},
        **{status: {"description": why, **refusal} for status, why in _REFUSALS.items()},
    }
    request = {"required": bool(body.get("required", True)), **_json(body, example)}
    return {
        "post": {
            "operationId": name,
            "summary": summary,
            "requestBody": request,
            "responses": responses,
        }
    }


def _reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _json(schema: Schema, example: object = None) -> Schema:
    examples = {} if example is None else {"example": example}
    return {"content": {"application/json": {"schema": schema, **examples}}}
