"""The error for a player that could not play."""

from typing import Any

from naipes_fast._errors import NaipesError


class PlayerError(NaipesError):
    """A player in an arena raised, moved illegally, or took its process down with it.

    >>> import naipes_fast as nf
    >>> class Passer:
    ...     def choose(self, view):
    ...         return "pass"
    >>> try:
    ...     nf.arena(nf.escoba.Rules(), [Passer(), "greedy"], seed=7, workers=1)
    ... except nf.PlayerError as error:
    ...     print(error.code, error.player, error.seed)
    illegal_move 0 7/0
    """

    __module__ = "naipes_fast"

    seed: str
    """The seed of the match, as `Match` takes it."""
    player: int | None = None
    """The player's place in the list given to `arena`; None if a process died."""
    view: Any = None
    """The view that the player was given; None if a process died."""
