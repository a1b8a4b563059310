"""A round with every card in place, for a search to play on."""

from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from naipes_fast import _native
from naipes_fast._rules import ViewT_co

if TYPE_CHECKING:
    from naipes_fast._types import Player
    from naipes_fast._view import BaseView

MoveT = TypeVar("MoveT")


def wrapped(kind: "type[BaseView[Any, Any, Any]]", rules: object, native: _native.View) -> Any:
    view = object.__new__(kind)
    view._native, view._rules = native, rules
    return view


class Round(Generic[ViewT_co]):
    """One guess at where the hidden cards are, to play on in a search of your own.

    It comes from `view.sample(seed)`, and ends when the round does.

    >>> guess = escoba.View(hand="7o 3c 12b", table="5e 3b").sample(seed=1)
    >>> guess.play("7o:5e+3b")
    >>> points = guess.playout("greedy")
    >>> guess.over, len(points)
    (True, 2)
    """

    __module__ = "naipes_fast"
    __slots__ = ("_native", "_origin")
    _native: _native.Round
    _origin: Any

    def __init__(self) -> None:
        raise TypeError("a Round comes from view.sample(seed)")

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the round is over."""
        return self._native.turn

    @property
    def over(self) -> bool:
        """Whether the round has ended."""
        return self._native.turn is None

    @property
    def legal_moves(self: "Round[BaseView[Any, MoveT, Any]]") -> tuple[MoveT, ...]:
        """Those of the seat to move; none once the round is over."""
        return self._native.legal_moves

    @property
    def points(self) -> tuple[int, ...] | None:
        """The round's points by side; None until it is over. A chinchón scores its closer 0."""
        return self._native.points

    @property
    def winner(self) -> int | None:
        """The side that has won the match with this round, if one has."""
        return self._native.winner

    def view(self, seat: int | None = None) -> ViewT_co:
        """What `seat` has seen; by default, the seat to move."""
        view: ViewT_co = wrapped(type(self._origin), self._origin._rules, self._native.view(seat))
        return view

    def play(self: "Round[BaseView[Any, MoveT, Any]]", move: MoveT | str) -> None:
        """Plays a move, or its text, for the seat to move. A refused one changes nothing."""
        self._native.play(move)

    def playout(self, player: "str | Player[Any, Any]" = "greedy") -> tuple[int, ...]:
        """Lets `player` play every seat to the end of the round, and gives `points`.

        A level, by name, is much the fastest. It takes the sample's seed, so copies of one round
        play out alike. Any other player is asked move by move.
        """
        if isinstance(player, str | type) or not hasattr(player, "choose"):
            return self._native.playout(player)
        while (points := self.points) is None:
            self._native.play(player.choose(self.view()))
        return points

    def copy(self) -> Self:
        """An independent round in the same state, with the same cards to come."""
        twin = object.__new__(type(self))
        twin._native, twin._origin = self._native.copy(), self._origin
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        state = f"points {self.points}" if self.over else f"seat {self.turn} to move"
        return f"<Round of {self._origin.rules!r}: {state}>"
