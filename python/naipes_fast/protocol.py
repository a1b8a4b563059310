"""The JSON protocol: one object in, one object out, and nothing kept between them."""

import json
from collections.abc import Mapping
from typing import Any

from naipes_fast import _native

__all__ = ["handle", "schema"]


def handle(request: Mapping[str, Any]) -> dict[str, Any]:
    """The reply to one request, as data that JSON can hold.

    A request that is refused raises nothing: its reply has an "error".

    >>> protocol.handle({"op": "deadwood", "hand": "1o 2o 3o, sota de copas"})
    {'points': 10}
    """
    return _native.handle(request)


def schema() -> dict[str, Any]:
    """The JSON Schema (draft 2020-12) of a request. Its "$defs" has "Reply" and every part."""
    whole: dict[str, Any] = json.loads(_native.schema())
    return whole
