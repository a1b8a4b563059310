"""The names that a host of both games needs for its own annotations."""

from typing import TYPE_CHECKING, Protocol, TypeAlias

from naipes_fast import chinchon, escoba

AnyRules: TypeAlias = escoba.Rules | chinchon.Rules
"""The rules of either game."""
AnyView: TypeAlias = escoba.View | chinchon.View
"""A view of either game. A match of either is a `Match[AnyView]`."""
AnyMove: TypeAlias = escoba.Move | chinchon.Move
"""A move of either game."""

# Defaults come with Python 3.13, and only type checkers need them.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    ViewT_contra = TypeVar("ViewT_contra", contravariant=True, default=AnyView)
    MoveT_co = TypeVar("MoveT_co", covariant=True, default=AnyMove)
else:
    from typing import TypeVar

    ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
    MoveT_co = TypeVar("MoveT_co", covariant=True)


class Player(Protocol[ViewT_contra, MoveT_co]):
    """Anything that plays: a `Bot`, or your own class, which need not inherit from this.

    `Player` plays both games, and `Player[escoba.View, escoba.Move]` one.

    >>> class First:
    ...     def choose(self, view):
    ...         return view.legal_moves[0]
    >>> match = nf.Match(chinchon.Rules())
    >>> match.play(First().choose(match.view()))
    (Drew(seat=0),)
    """

    def choose(self, view: ViewT_contra, /) -> MoveT_co | str:
        """The move for the seat of `view`, or its text."""
        ...
