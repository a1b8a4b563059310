"""Small helpers that the library shares with the command, which imports nothing else private."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from naipes_fast import _native
from naipes_fast._errors import NaipesError, shown
from naipes_fast._native import (
    MAX_RECORD_SIZE,
    MAX_REQUEST_BYTES,
    MAX_ROUNDS,
    Card,
    folded,
    mentions,
)
from naipes_fast._seeds import seed_text

if TYPE_CHECKING:
    from naipes_fast._rules import BaseRules

__all__ = [
    "MAX_RECORD_SIZE",
    "MAX_REQUEST_BYTES",
    "MAX_ROUNDS",
    "answer_json",
    "find_name",
    "folded",
    "judge",
    "known_name",
    "mentions",
    "named_fields",
    "seed_text",
    "shown",
    "wild_cards",
]

T = TypeVar("T")


def find_name(given: object, known: Collection[str]) -> str | None:
    """The one of `known` that `given` spells, if any."""
    return _native.find_name(given, [*known])


def known_name(
    given: object, known: Collection[str], kind: str, error: type[NaipesError] = NaipesError
) -> str:
    """The one of `known` that `given` spells; or an `error` that offers the nearest."""
    name = find_name(given, known)
    if name is None:
        raise error(_native.unknown_name(given, [*known], kind), f"unknown_{kind}")
    return name


def named_fields(
    pairs: Iterable[tuple[object, T]],
    known: Collection[str],
    kind: str = "field",
    error: type[NaipesError] = NaipesError,
) -> dict[str, T]:
    """Each value under the one of `known` that its key spells; none unknown, and none twice."""
    fields: dict[str, T] = {}
    for key, value in pairs:
        name = known_name(key, known, kind, error)
        if name in fields:
            raise error("it is given twice", f"duplicate_{kind}", name)
        fields[name] = value
    return fields


def answer_json(request: bytes) -> bytes:
    """The protocol's reply, as one line of ASCII."""
    return _native.Request(request).answer()[0]


def judge(view: Any, move: object, level: str) -> tuple[list[tuple[Any, float, float]], int, bool]:
    """One choice of a review: every move rated, the place of `move`, and whether it is a slip."""
    return _native.judge(view._native, move, level)


def wild_cards(rules: "BaseRules[Any]") -> tuple[Card, ...]:
    return rules._native.wild_cards
