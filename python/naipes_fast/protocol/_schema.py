"""The protocol's JSON Schema, from the definitions that read requests and write replies."""

from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import msgspec

from naipes_fast import Card, __version__, chinchon, escoba
from naipes_fast._games import RULES
from naipes_fast._options import Option
from naipes_fast.protocol._arguments import VIEWS, AnyRules
from naipes_fast.protocol._replies import EVENT_TYPES, Cards, ErrorReply
from naipes_fast.protocol._requests import OPERATIONS, Request

Schema = dict[str, Any]

_CARD = {"type": "string", "pattern": r"^(([1-9]|1[0-2])[oceb]|\*)$"}


# Both games call theirs RoundResult, and a definition is named after its class.
class EscobaRoundResult(escoba.RoundResult):
    __doc__ = escoba.RoundResult.__doc__


class ChinchonRoundResult(chinchon.RoundResult):
    __doc__ = chinchon.RoundResult.__doc__


def json_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"naipes-fast {__version__}",
        **reference("Request"),
        "$defs": definitions(),
    }


def reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def reply_name(operation: type[Request]) -> str:
    return _reply_type(operation).__name__


def definitions() -> dict[str, Schema]:
    requests = list(OPERATIONS.values())
    replies = list(dict.fromkeys([*map(_reply_type, requests), ErrorReply]))
    parts = [*EVENT_TYPES.values(), EscobaRoundResult, ChinchonRoundResult]
    _, found = msgspec.json.schema_components([*requests, *replies, *parts], schema_hook=_custom)
    for game, rules_type in RULES.items():
        name = game.title()
        found[f"{name}Rules"] = _rules(rules_type)
        found[f"{name}View"] = _view(game, is_full=False)
        found[f"{name}FullView"] = _view(game, is_full=True)
    found["Request"] = {"oneOf": [reference(request.__name__) for request in requests]}
    found["Reply"] = {"anyOf": [reference(reply.__name__) for reply in replies]}
    return found


def _reply_type(operation: type[Request]) -> type:
    reply_type: type = get_type_hints(operation.answer)["return"]
    return reply_type


def _custom(native_type: type) -> Schema:
    return dict(_CARD) if native_type is Card else {"type": "string"}


def _rules(rules_type: type[AnyRules]) -> Schema:
    preset = {"enum": list(rules_type.presets())}
    options = {option.name: _option(option) for option in rules_type.options()}
    return {
        "description": "The name of a preset; or options, perhaps with a preset to start from.",
        "anyOf": [preset, _object({"preset": preset, **options}, required=[])],
    }


def _option(option: Option) -> Schema:
    values: list[Schema] = [{"enum": list(option.choices)}] if option.choices else []
    if option.span:
        values.append({"type": "integer", "minimum": option.span[0], "maximum": option.span[-1]})
    shape = values[0] if len(values) == 1 else {"anyOf": values}
    if count := option.entries:
        shape = {"type": "array", "items": shape, "minItems": count, "maxItems": count}
    default = list(option.default) if isinstance(option.default, tuple) else option.default
    return {**shape, "description": option.doc, "default": default}


def _view(game: str, *, is_full: bool) -> Schema:
    """A view as a request may give it; or in full, as a reply does."""
    view_type = VIEWS[game]
    properties = {"rules": reference(f"{game.title()}Rules")}
    for name in view_type._fields:
        field = getattr(view_type, name)
        (held,) = get_args(field.__orig_class__)
        shape = held if is_full else _as_given(held) | None
        properties[name] = msgspec.json.schema(shape, schema_hook=_custom)
        properties[name]["description"] = field.__doc__
    return _object(properties, required=list(properties) if is_full else ["hand"])


def _as_given(held: Any) -> Any:
    """What a request may write for a field of this type: cards may be any text."""
    origin, parts = get_origin(held), get_args(held)
    if held == Cards:
        return str | list[str]
    if origin is tuple:
        return origin[tuple(part if part is ... else _as_given(part) for part in parts)]
    if origin in (Union, UnionType):
        return _as_given(next(part for part in parts if part is not NoneType))
    return str if held in (Card, escoba.Move) else held


def _object(properties: Schema, required: list[str]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }
