"""From JSON to a request, and from its answer or refusal back to JSON."""

import json
import logging
import math
from codecs import BOM_UTF8
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from naipes_fast import NaipesError
from naipes_fast._errors import shown
from naipes_fast._games import RULES
from naipes_fast._support import find_name, known_name
from naipes_fast.protocol._arguments import under
from naipes_fast.protocol._limits import MAX_ID_LENGTH, MAX_REQUEST_BYTES
from naipes_fast.protocol._replies import ErrorReply, Id, Problem, Reply
from naipes_fast.protocol._requests import OPERATIONS, Request

_MAX_FIELDS = 100
_CARDS_OF_A_VIEW = ("hand", "table", "discards")
_OTHER_SPELLINGS = {"analyze": "analyse"}

_decoder = msgspec.json.Decoder()
_encoder = msgspec.json.Encoder(enc_hook=str)


def respond_to_json(text: bytes) -> Reply:
    try:
        return respond(decode(text))
    except NaipesError as error:
        return refusal(error)


def respond_to_python(data: object) -> Reply:
    """No limit on bytes has bounded this, and msgspec copies any mapping that is not a dict."""
    parts = [data, data.get("view"), data.get("record")] if isinstance(data, Mapping) else []
    for part in parts:
        if isinstance(part, Mapping) and type(part) is not dict and len(part) > _MAX_FIELDS:
            return refusal(NaipesError(f"an object has over {_MAX_FIELDS} fields", "too_large"))
    return respond(data)


def respond(data: object) -> Reply:
    request = read(data)
    return request if isinstance(request, ErrorReply) else answer(request)


def decode(text: bytes) -> object:
    if len(text) > MAX_REQUEST_BYTES:
        raise too_large()
    try:
        return _decoder.decode(text.removeprefix(BOM_UTF8))
    except RecursionError:
        raise NaipesError("the request is nested too deeply", "too_large") from None
    except UnicodeDecodeError:
        raise NaipesError("the request is not in UTF-8", "invalid_json") from None
    except msgspec.DecodeError as error:
        advice = 'Send one object, such as {"op": "info"}'
        raise NaipesError(f"{str(error)[:200]}. {advice}", "invalid_json") from None


def too_large() -> NaipesError:
    message = f"the request is too large: the limit is {MAX_REQUEST_BYTES:,} bytes"
    return NaipesError(message, "too_large")


def read(data: object, route: str | None = None) -> Request | ErrorReply:
    """The request that `data` makes, or its refusal. An HTTP `route` stands in for "op"."""
    given_id: Id | UnsetType = UNSET
    try:
        if not isinstance(data, dict | Mapping):
            raise NaipesError(f"expected a JSON object, not {shown(data)}", "wrong_type")
        given_id = _checked_id(data.get("id", UNSET))
        request = _as_written(data, route)
        if request is None:
            given_id = _checked_id(_field(data, "id"))
            request = _as_meant(data, route)
    except NaipesError as error:
        return refusal(error, given_id)
    return request


def answer(request: Request) -> Reply:
    try:
        reply = request.answer()
    except NaipesError as error:
        return refusal(error, request.id)
    except Exception:
        # One fault must not cost every other caller of an engine or a server its reply.
        logging.getLogger("naipes_fast").exception("a request could not be answered")
        message = "naipes-fast has a fault; its standard error has the details"
        return refusal(NaipesError(message, "internal_error"), request.id)
    reply.id = request.id
    return reply


def refusal(error: NaipesError, given_id: Id | UnsetType = UNSET) -> ErrorReply:
    return ErrorReply(id=given_id, error=Problem(error.code, error.field, error.message))


def encode(reply: Reply) -> bytes:
    """One line of ASCII: some line readers split at U+2028, and some assume the wrong charset."""
    text = _encoder.encode(reply)
    return text if text.isascii() else json.dumps(json.loads(text), separators=(",", ":")).encode()


def _checked_id(given: Any) -> Id | UnsetType:
    kind = type(given)
    if (
        given is UNSET
        or given is None
        or (kind is int and given.bit_length() <= MAX_ID_LENGTH)
        or (kind is str and len(given) <= MAX_ID_LENGTH and _is_unicode(given))
        or (kind is float and math.isfinite(given))
    ):
        return given  # type: ignore[no-any-return]
    advice = f"give a number, or text of up to {MAX_ID_LENGTH:,} characters"
    raise NaipesError(f"{shown(given)} will not do: {advice}", "invalid_value", "id")


def _is_unicode(text: str) -> bool:
    return text.isascii() or text.encode(errors="ignore").decode() == text


def _as_written(data: Mapping[Any, Any], route: str | None) -> Request | None:
    """The quick way, for a request with every name spelt as in the schema."""
    name = data.get("op", route)
    if type(name) is not str or name not in OPERATIONS or route not in (None, name):
        return None
    try:
        return msgspec.convert(data, OPERATIONS[name])
    except ValueError:
        return None


def _as_meant(data: Mapping[Any, Any], route: str | None) -> Request:
    """Reads names in any case or spacing, and says just which field is wrong."""
    operation = _operation(_field(data, "op"), route)
    declared = {field.name: field for field in msgspec.structs.fields(operation)}
    values: dict[str, Any] = {}
    for key, value in data.items():
        name = _field_name(key, ["op", *declared])
        if name in values:
            raise NaipesError("it is given twice", "duplicate_field", name)
        values[name] = value if name == "op" else _typed(value, declared[name].type, name)
    values.pop("op", None)
    for name, field in declared.items():
        if field.required and name not in values:
            raise NaipesError("it is missing", "missing_field", name)
    return operation(**values)


def _field_name(key: object, known: list[str]) -> str:
    """The field that `key` spells. One that belongs a level down is told where."""
    if find_name(key, known) is None:
        options = [option.name for rules in RULES.values() for option in rules.options()]
        for holder, held in (("view", _CARDS_OF_A_VIEW), ("rules", ["preset", *options])):
            if holder in known and (name := find_name(key, held)):
                message = f'{shown(key)} goes inside "{holder}": "{holder}": {{"{name}": ...}}'
                raise NaipesError(message, "unknown_field")
    return known_name(key, known, "field")


def _field(data: Mapping[Any, Any], name: str) -> Any:
    if len(data) > _MAX_FIELDS:
        raise NaipesError(f"the request has more than {_MAX_FIELDS} fields", "too_large")
    return next((value for key, value in data.items() if find_name(key, [name])), UNSET)


def _operation(given: object, route: str | None) -> type[Request]:
    if given is UNSET and route is None:
        message = f"it is missing. The operations are {', '.join(OPERATIONS)}"
        raise NaipesError(message, "missing_field", "op")
    named = {_operation_name(name) for name in (given, route or UNSET) if name is not UNSET}
    if len(named) > 1:
        message = f"{shown(given)} is not the operation of this route; leave it out"
        raise NaipesError(message, "conflicting_fields", "op")
    return OPERATIONS[named.pop()]


def _operation_name(given: object) -> str:
    if other := find_name(given, _OTHER_SPELLINGS):
        return _OTHER_SPELLINGS[other]
    try:
        return known_name(given, OPERATIONS, "operation")
    except NaipesError as error:
        raise under("op", error) from None


def _typed(value: object, wanted: Any, field: str) -> Any:
    try:
        return msgspec.convert(value, wanted)
    except ValueError as error:
        message, _, place = str(error).replace("`", "").partition(" - at ")
        path = field + (place[1:] if place.startswith("$") else "")
        raise NaipesError(message[:1].lower() + message[1:], "wrong_type", path) from None
