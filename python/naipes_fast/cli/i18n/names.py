"""Names of commands, levels, options and the like, however they were typed."""

import re
from collections.abc import Collection, Iterable
from typing import TypeVar

from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.i18n.keywords import tidied

T = TypeVar("T")


def folded(name: str) -> str:
    """`name` with no case, accents, spaces, hyphens or underscores."""
    return re.sub("[-_ ]", "", tidied(name))


def find_name(given: str, known: Collection[str]) -> str | None:
    """The one of `known` that `given` spells, if any."""
    if given in known:
        return given
    wanted = folded(given)
    return next((name for name in known if folded(name) == wanted), None)


def known_name(given: object, known: Collection[str], kind: str) -> str:
    """Like `find_name`, but it complains of an unknown name and offers the nearest."""
    if name := find_name(str(given), known):
        return name
    from difflib import get_close_matches

    values = {"given": given, "kind": kind, "known": ", ".join(known)}
    if near := get_close_matches(str(given)[:40].lower(), known, 1):
        raise Complaint("bad-name-near", near=near[0], **values)
    raise Complaint("bad-name", **values)


def by_name(pairs: Iterable[tuple[str, T]], known: Collection[str], kind: str) -> dict[str, T]:
    """Each value under the one of `known` that its key spells. No key may be there twice."""
    values: dict[str, T] = {}
    for key, value in pairs:
        if (name := known_name(key, known, kind)) in values:
            raise Complaint("bad-twice", given=name)
        values[name] = value
    return values
