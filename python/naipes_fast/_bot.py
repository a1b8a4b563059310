"""The built-in players."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Generic, TypeAlias, TypeVar, overload

from naipes_fast import _native
from naipes_fast._errors import NaipesError, PositionError, shown
from naipes_fast._seeds import seed_text
from naipes_fast._view import BaseView, MoveT_co

LEVELS: tuple[str, ...] = _native.LEVELS
"""The names that `Bot` takes."""

_AnyMove: TypeAlias = _native.EscobaMove | _native.ChinchonMove
MoveT = TypeVar("MoveT", bound=_AnyMove)


@dataclass(frozen=True)
class Analysis(Generic[MoveT_co]):
    """A bot's rating of one move, from `Bot.analyse`.

    >>> best, *others = nf.Bot(seed=1).analyse(escoba.View(hand="7o 3c", table="5e 3b"))
    >>> best.move, 0.5 < best.value < 1
    (escoba.Move('7o:5e+3b'), True)
    """

    __module__ = "naipes_fast"

    move: MoveT_co
    value: float
    """The estimated chance, from 0 to 1, that this seat's side wins the match after the move."""
    error: float
    """The standard error that sampling leaves in `value`; 0 where nothing was sampled."""


@dataclass(frozen=True)
class Bot:
    """A player of either game, under any rules, that sees only the view it is given.

    It keeps nothing between moves, so one bot may serve many games and threads at once. Its
    choices repeat for one version, view, `seed` and `playouts`.

    >>> nf.Bot("normal").choose(escoba.View(hand="7o 3c 12b", table="5e 3b"))
    escoba.Move('7o:5e+3b')
    """

    __module__ = "naipes_fast"

    level: str = "hard"
    """One of `LEVELS`."""
    seed: int | str | None = None
    """With none, the system picks one, which is then kept here."""
    playouts: int | None = field(default=None, kw_only=True)
    """How many playouts `hard` and `expert` spend on a move, in place of the level's own."""
    time_ms: float | None = field(default=None, kw_only=True)
    """How long they may search. With `playouts` too, whichever runs out first."""
    skill: float = field(default=1.0, kw_only=True)
    """From 0, where it plays as `easy` does, to 1, the level itself."""

    def __post_init__(self) -> None:
        self._native: _native.Bot
        self._seeded: bool  # If not, an arena gives it a seed that repeats.
        seed = seed_text(self.seed)
        native = _native.Bot(self.level, seed, self.playouts, self.time_ms, self.skill)
        # The fields keep Python's own numbers, whatever kind was given: numpy's, or 1.0 for 1.
        vars(self).update(
            _native=native,
            _seeded=self.seed is not None,
            level=native.level,
            seed=int(seed) if isinstance(self.seed, Real) else seed,
            playouts=self.playouts and int(self.playouts),
            time_ms=self.time_ms and float(self.time_ms),
            skill=float(self.skill),
        )

    # The second is for mypy, which cannot otherwise tell that a bot is a `Player` of both games.
    @overload
    def choose(
        self, view: BaseView[Any, MoveT, Any], *, among: Iterable[MoveT | str] | None = None
    ) -> MoveT: ...
    @overload
    def choose(self, view: BaseView[Any, _AnyMove, Any]) -> _AnyMove: ...  # type: ignore[overload-cannot-match]
    def choose(
        self, view: BaseView[Any, MoveT, Any], *, among: Iterable[MoveT | str] | None = None
    ) -> MoveT:
        """The move that this bot plays. The view's seat must be the one to move.

        With `among`, a list of legal moves, it chooses one of those.
        """
        move: MoveT = self._native.choose(_native_view(view), among)
        return move

    def analyse(
        self, view: BaseView[Any, MoveT, Any], *, among: Iterable[MoveT | str] | None = None
    ) -> list[Analysis[MoveT]]:
        """Rates every legal move, or only those of `among`, and lists the best first."""
        return [Analysis(*rated) for rated in self._native.analyse(_native_view(view), among)]

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = self.level, self.seed, self.playouts, self.time_ms, type(self), self.skill
        if type(self) is Bot:
            return _restore, arguments
        state = {name: value for name, value in vars(self).items() if name != "_native"}
        return _restore, arguments, state


def _restore(
    level: str,
    seed: int | str,
    playouts: int | None,
    time_ms: float | None,
    kind: type[Bot] = Bot,
    skill: float = 1.0,
) -> Bot:
    if not (isinstance(kind, type) and issubclass(kind, Bot)):
        raise NaipesError(f"expected a class of Bot, not {shown(kind)}", "wrong_type")
    bot = object.__new__(kind)  # A subclass may take other arguments.
    vars(bot).update(vars(Bot(level, seed, playouts=playouts, time_ms=time_ms, skill=skill)))
    return bot


def _native_view(view: object) -> _native.View:
    if not isinstance(view, BaseView):
        message = f"expected escoba.View or chinchon.View, not {shown(view)}"
        raise PositionError(message, "wrong_type", "view")
    return view._native
