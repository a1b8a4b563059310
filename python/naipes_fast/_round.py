"""A view of a round that the native module holds."""

from typing import Any

from naipes_fast import _native
from naipes_fast._view import BaseView


def wrapped(kind: type[BaseView[Any, Any, Any]], rules: object, native: _native.View) -> Any:
    view = object.__new__(kind)
    view._native, view._rules = native, rules
    return view
