"""Names of options, presets, games and levels, however they were typed."""

import unicodedata
from collections.abc import Collection

from naipes_fast._errors import NaipesError, shown, suggestion

_LONGEST_NAME = 200


def folded(name: str) -> str:
    """`name` with no case, accents, spaces, hyphens or underscores."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if not (c in "-_" or c.isspace() or unicodedata.combining(c)))


def find_name(given: object, known: Collection[str]) -> str | None:
    """The one of `known` that `given` spells, if any."""
    if not isinstance(given, str) or len(given) > _LONGEST_NAME:
        return None
    if given in known:
        return str(given)
    wanted = folded(given)
    return next((name for name in known if folded(name) == wanted), None)


def known_name(
    given: object, known: Collection[str], kind: str, error: type[NaipesError] = NaipesError
) -> str:
    """The one of `known` that `given` spells; or an `error` that offers the nearest."""
    name = find_name(given, known)
    if name is None:
        nearest = suggestion(given, known)
        advice = f"{': ' + nearest if nearest else '. '}The {kind}s are {', '.join(known)}"
        raise error(f"{shown(given)} is not a known {kind}{advice}", f"unknown_{kind}")
    return name
