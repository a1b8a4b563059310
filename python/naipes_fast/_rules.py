"""What the rules of both games share: checking, presets, and plain data."""

from collections.abc import Mapping
from dataclasses import Field, fields
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from naipes_fast import _native
from naipes_fast._errors import RulesError, shown
from naipes_fast._names import known_name
from naipes_fast._native import Card
from naipes_fast._options import Option

ViewT_co = TypeVar("ViewT_co", covariant=True)


class BaseRules(Generic[ViewT_co]):
    """The base of `escoba.Rules` and `chinchon.Rules`."""

    game: ClassVar[str]
    """"escoba" or "chinchon"."""
    _presets: ClassVar[dict[str, dict[str, object]]]
    _native: _native.Rules

    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
        players: int
    else:

        def __new__(cls, *args, **options):
            # The dataclass would raise a TypeError that suggests nothing.
            for name in options.keys() - cls.__dataclass_fields__.keys():
                right = known_name(name, cls._options(), "option", RulesError)
                raise RulesError(f"{shown(name)} is spelt {right!r}", "unknown_option")
            return super().__new__(cls)

    def __post_init__(self) -> None:
        native = _native.Rules(self)
        vars(self).update(native.options, _native=native)

    @property
    def sides(self) -> int:
        """How many sides keep a score: the teams if there are any, else the players."""
        return self._native.sides

    @property
    def cards(self) -> tuple[Card, ...]:
        """The deck in play, as cards are listed: by suit, then rank, twins twice, jokers last."""
        return self._native.cards

    @classmethod
    @cache
    def _options(cls) -> dict[str, Option]:
        return {f.name: Option(f.name, f.default, **f.metadata) for f in fields(cls)}

    @classmethod
    @cache
    def _default(cls) -> Self:
        return cls()

    @classmethod
    def _or_default(cls, rules: object) -> Self:
        """The `rules` argument of a solver or a view."""
        if isinstance(rules, cls):
            return rules
        if rules is None:
            return cls._default()
        given = f"{rules.game}.Rules" if isinstance(rules, BaseRules) else shown(rules)
        raise RulesError(f"expected {cls.game}.Rules, not {given}", "wrong_type", "rules")

    @classmethod
    def options(cls) -> tuple[Option, ...]:
        """Every option: its name, default, values and description."""
        return tuple(cls._options().values())

    @classmethod
    def presets(cls) -> tuple[str, ...]:
        """The names that `preset` takes."""
        return tuple(cls._presets)

    @classmethod
    def preset(cls, name: str, /, **overrides: object) -> Self:
        """The rules of a named preset, with any options changed."""
        return cls(**cls._presets[known_name(name, cls._presets, "preset", RulesError)] | overrides)

    def to_dict(self) -> dict[str, Any]:
        """Every option, as data that JSON can hold."""
        values = ((name, getattr(self, name)) for name in self._options())
        return {name: list(value) if isinstance(value, tuple) else value for name, value in values}

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """Rules from options, and perhaps a "preset" to start from, as a person wrote them.

        Case and spaces do not matter, and any value may be text: `{"Target": "21"}`.
        """
        return cls(**_native.read_options(cls.game, data))

    def __repr__(self) -> str:
        changed = (o.name for o in self.options() if getattr(self, o.name) != o.default)
        return f"{self.game}.Rules({', '.join(f'{n}={getattr(self, n)!r}' for n in changed)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_dict, (self.to_dict(),)
