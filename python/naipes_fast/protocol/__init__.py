"""The JSON protocol: one object in, one object out, and nothing kept between them."""

from collections.abc import Mapping
from typing import Any

import msgspec

from naipes_fast.protocol import _exchange

__all__ = ["handle", "schema"]


def handle(request: Mapping[str, Any]) -> dict[str, Any]:
    """The reply to one request, as data that JSON can hold.

    A request that is refused raises nothing: its reply has an "error".
    """
    encoded = _exchange.encode(_exchange.respond_to_python(request))
    reply: dict[str, Any] = msgspec.json.decode(encoded)
    return reply


def schema() -> dict[str, Any]:
    """The JSON Schema (draft 2020-12) of a request. Its "$defs" has "Reply" and every part."""
    from naipes_fast.protocol._schema import json_schema

    return json_schema()
