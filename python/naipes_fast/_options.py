"""One option of a game's rules, as it is declared."""

from dataclasses import dataclass, field
from typing import Any

from naipes_fast import _native


@dataclass(frozen=True)
class Option:
    """What `Rules.options()` says of one keyword.

    >>> players = escoba.Rules.options()[0]
    >>> players.name, players.default, players.allowed
    ('players', 2, '2 to 6')
    """

    name: str
    """The keyword."""
    default: object
    """Its value in the classic game."""
    doc: str
    """What it means."""
    choices: tuple[str | int | None, ...] = ()
    """The values that it takes, apart from `span`."""
    span: range = range(0)
    """The whole numbers that it takes, apart from `choices`."""
    entries: int | None = None
    """For an option that is a tuple, how many such values it has."""

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        return _native.allowed_values(self)

    def check(self, value: object) -> object:
        """`value` as the rules keep it; a `RulesError` if the option does not take it."""
        return _native.read_option(self, value, False)

    def read(self, given: object) -> object:
        """The value that a person means: by "21", "yes", "none" or "win, -50, -25", for some."""
        return _native.read_option(self, given, True)


def option(default: object, *values: str | int | range | None, doc: str) -> Any:
    """Declares a field of a `Rules` class. A flag needs no `values`."""
    declared = {
        "doc": doc,
        "choices": tuple(v for v in values or (False, True) if not isinstance(v, range)),
        "span": next((v for v in values if isinstance(v, range)), range(0)),
        "entries": len(default) if isinstance(default, tuple) else None,
    }
    return field(default=default, metadata=declared)
