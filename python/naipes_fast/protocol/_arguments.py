"""The library's rules, views and matches, from the fields of a request."""

from functools import lru_cache
from typing import Any, TypeAlias

import msgspec

from naipes_fast import Match, NaipesError, chinchon, escoba
from naipes_fast._games import RULES, game_named
from naipes_fast._record_reader import parse, replay

AnyRules: TypeAlias = escoba.Rules | chinchon.Rules
AnyView: TypeAlias = escoba.View | chinchon.View

VIEWS: dict[str, type[AnyView]] = {"escoba": escoba.View, "chinchon": chinchon.View}
_LONGEST_KEPT_RULES = 1000


def under(field: str, error: NaipesError) -> NaipesError:
    """`error`, blaming `field` of the request or a part of it."""
    error.field = f"{field}.{error.field}" if error.field not in (None, field) else field
    return error


def game_from(name: str) -> str:
    try:
        return name if name in RULES else game_named(name)
    except NaipesError as error:
        raise under("game", error) from None


def rules_from(game: str, given: object, field: str = "rules") -> AnyRules:
    """Rules from options, from the name of a preset, or from nothing."""
    if given is None:
        return RULES[game]._default()
    try:
        key = msgspec.msgpack.encode(given)
    except (TypeError, ValueError, OverflowError, RecursionError):
        key = b""
    try:
        # A frontend sends the same rules with every move, and checking them costs more than one.
        is_kept = 0 < len(key) <= _LONGEST_KEPT_RULES
        return _kept_rules(game, key) if is_kept else _read_rules(game, given)
    except NaipesError as error:
        raise under(field, error) from None


@lru_cache(maxsize=256)
def _kept_rules(game: str, key: bytes) -> AnyRules:
    return _read_rules(game, msgspec.msgpack.decode(key))


def _read_rules(game: str, given: Any) -> AnyRules:
    return RULES[game].from_dict({"preset": given} if isinstance(given, str) else given)


def view_from(game: str, given_rules: object, fields: dict[str, Any]) -> AnyView:
    """A view under the request's rules, or else under its own, as `start` and `play` send it."""
    own_rules = fields.get("rules")
    if own_rules is None:
        rules = rules_from(game, given_rules)
    else:
        rules = rules_from(game, own_rules, "view.rules")
        if given_rules is not None and rules != rules_from(game, given_rules):
            message = "they differ from the view's own rules; give the rules in one place"
            raise NaipesError(message, "conflicting_fields", "rules")
    if given_rules is not None or own_rules is not None:
        fields = {**fields, "rules": rules}
    try:
        return VIEWS[game].from_dict(fields)
    except NaipesError as error:
        raise under("view", error) from None


def match_from(record: dict[str, Any] | str) -> Match[Any]:
    try:
        return replay(parse(record) if isinstance(record, str) else record)
    except NaipesError as error:
        raise under("record", error) from None
