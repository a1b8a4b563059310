"""What the views of both games share: their fields, equality, and plain data."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any, ClassVar, Generic, NoReturn, Self, TypeAlias, TypeVar, cast, overload

from naipes_fast import _native
from naipes_fast._errors import PositionError, shown
from naipes_fast._names import named_fields
from naipes_fast._native import Card, ChinchonMove, EscobaMove
from naipes_fast._round import Round
from naipes_fast._rules import BaseRules
from naipes_fast._seeds import seed_text

CardsLike: TypeAlias = str | Card | Iterable[Card | str | Mapping[str, object]]
"""Text such as "7o 3c", a `Card`, or many: each a `Card`, text or `{"suit": "oros", "rank": 7}`."""
Cards: TypeAlias = tuple[Card, ...]

InitT = TypeVar("InitT", bound=Callable[..., None])
T_co = TypeVar("T_co", covariant=True)
RulesT_co = TypeVar("RulesT_co", covariant=True, bound=BaseRules[Any])
MoveT_co = TypeVar("MoveT_co", covariant=True)
ResultT_co = TypeVar("ResultT_co", covariant=True)


class Field(Generic[T_co]):
    """A read-only field of a view, converted from Rust only when it is asked for."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, view: None, owner: type) -> Self: ...
    @overload
    def __get__(self, view: "BaseView[Any, Any, Any]", owner: type) -> T_co: ...
    def __get__(self, view: "BaseView[Any, Any, Any] | None", owner: type) -> Any:
        return self if view is None else view._native.field(self.name)

    def __set__(self, view: object, value: NoReturn) -> NoReturn:
        raise AttributeError(f"a view's {self.name} cannot be changed")


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value if value is None or isinstance(value, int) else str(value)


def describes(declared: InitT) -> InitT:
    """Gives a view's `__init__` its body, which hands Rust only the keywords that were given.

    Filling in every default and collecting them all would take longer than a bot's move.
    """

    @wraps(declared)
    def init(self: "BaseView[Any, Any, Any]", *, rules: object = None, **fields: object) -> None:
        chosen = self._default_rules if rules is None else self._rules_type._or_default(rules)
        try:
            self._rules, self._native = chosen, _native.View(chosen._native, fields)
        except PositionError:
            declared(self, **fields)  # A keyword that is unknown or missing is a TypeError.
            raise

    return cast(InitT, init)


class BaseView(Generic[RulesT_co, MoveT_co, ResultT_co]):
    """The base of `escoba.View` and `chinchon.View`."""

    __slots__ = ("_native", "_rules", "_sampler")
    _sampler: _native.Sampler
    _native: _native.View
    _rules: RulesT_co
    _rules_type: ClassVar[type[BaseRules[Any]]]
    _default_rules: ClassVar[BaseRules[Any]]
    _fields: ClassVar[tuple[str, ...]]

    hand = Field[Cards]("This seat's cards, as they are listed: by suit, then rank.")
    seat = Field[int]("Whose view this is. Assumed: 0.")
    turn = Field[int | None]("The seat to move; None once play is over. Assumed: `seat`.")
    scores = Field[tuple[int, ...]]("The match totals, by side. Assumed: all 0.")
    round = Field[int]("The number of this round in the match, from 1. Assumed: 1.")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        members = (member for base in reversed(cls.__mro__) for member in vars(base).values())
        cls._fields = tuple(member.name for member in members if isinstance(member, Field))
        cls._default_rules = cls._rules_type._default()

    @property
    def rules(self) -> RulesT_co:
        """The rules in force. Assumed: the defaults."""
        return self._rules

    @property
    def legal_moves(self) -> tuple[MoveT_co, ...]:
        """Every move that this seat may make now, each once; none when it is not to move."""
        moves: tuple[MoveT_co, ...] = self._native.legal_moves
        return moves

    @property
    def unseen(self) -> Cards:
        """The cards whose place this seat does not know."""
        return self._native.unseen

    def sample(self, seed: int | str | None = None) -> Round[Self]:
        """A round that this seat could be in, with the unseen cards placed as the bots place them.

        One version gives the same round for the same view and `seed`. A view's first samples cost
        the most, so keep the view while you need more.
        """
        if not hasattr(self, "_sampler"):
            self._sampler = _native.Sampler(self._native)
        world: Round[Self] = object.__new__(Round)
        world._native, world._origin = self._sampler.sample(seed_text(seed)), self
        return world

    def after(
        self,
        move: EscobaMove | ChinchonMove | str | Mapping[str, object],
        cards: CardsLike | None = None,
        *,
        points: Iterable[int] | None = None,
    ) -> Self:
        """This seat's view once the seat to move, this one or another, has made `move`.

        The move may be text, or its fields: `{"card": "7o", "captured": ["5e", "3b"]}`.
        `cards` are those that the move brings this seat: the one that it draws, or its new hand,
        followed in a new round by the cards dealt face up. `points` are those of a round that the
        move ends, by side. To go on to the next round, Chinchón needs them, and so does Escoba if
        `piles` lacks some cards. Given neither, a round's last move gives that round's view.
        """
        view = type(self).__new__(type(self))
        view._rules, view._native = self._rules, _native.after(self._native, move, cards, points)
        return view

    def to_dict(self) -> dict[str, Any]:
        """The rules and every field, as data that JSON can hold. `from_dict` loses nothing."""
        fields = {name: _plain(self._native.field(name)) for name in self._fields}
        return {"rules": self._rules.to_dict(), **fields}

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """A view from its fields by name; "rules" may be `Rules` or what its `from_dict` takes."""
        if not isinstance(data, Mapping):
            raise PositionError(f"expected fields by name, not {shown(data)}", "wrong_type")
        fields = named_fields(data.items(), ("rules", *cls._fields), error=PositionError)
        rules = fields.pop("rules", None)
        if isinstance(rules, Mapping):
            rules = cls._rules_type.from_dict(rules)
        view = cls.__new__(cls)
        view._rules = cls._rules_type._or_default(rules)  # type: ignore[assignment]
        view._native = _native.View(view._rules._native, fields)
        return view

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BaseView):
            return NotImplemented
        return self._native == other._native and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._native)

    def __repr__(self) -> str:
        data = self.to_dict()
        names = (n for n in self._fields if n == "hand" or data[n] not in (None, []))
        fields = "".join(f"{name}={data[name]!r}, " for name in names)
        return f"{self._rules.game}.View({fields}rules={self._rules!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_dict, (self.to_dict(),)
