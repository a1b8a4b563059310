"""Names of options, presets, levels and fields, however they were typed."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from naipes_fast import _native
from naipes_fast._errors import NaipesError

T = TypeVar("T")


def known_name(
    given: object, known: Collection[str], kind: str, error: type[NaipesError] = NaipesError
) -> str:
    """The one of `known` that `given` spells; or an `error` that offers the nearest."""
    name = _native.find_name(given, [*known])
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
