"""What the numbers of actions and observations mean, and turning a policy into a player."""

from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from naipes_fast import _native
from naipes_fast._bot import MoveT, _native_view
from naipes_fast._errors import NaipesError, shown
from naipes_fast._games import view_type
from naipes_fast._rules import BaseRules
from naipes_fast._view import BaseView


class Layout:
    """What each action and each entry of an observation means under `rules`.

    >>> from naipes_fast import env, escoba
    >>> layout = env.Layout(escoba.Rules())
    >>> layout.actions[0], layout.actions[80], layout.fields["table"]
    ('pick 1o', 'pass', slice(40, 80, None))
    """

    version: int
    """Goes up whenever an action or an entry changes its meaning or its place."""
    actions: tuple[str, ...]
    """What each action does, by its number: "pick 7o", "discard 3c"."""
    fields: dict[str, slice]
    """Where each field lies in an observation."""
    low: NDArray[np.int8]
    """The least that each entry can be."""
    high: NDArray[np.int8]
    """The most that each entry can be."""

    def __init__(self, rules: BaseRules[Any]) -> None:
        view_type(rules)
        self.version, actions, fields, bounds = _native.layout(rules._native)
        self.actions = tuple(actions)
        self.fields = {name: slice(start, end) for name, start, end in fields}
        self.low, self.high = np.array(bounds, np.int8).T.copy()


class Player:
    """A player for the arena or a `Match`, from `policy(observation, mask)`, which gives an action.

    The policy is called once for each action, so perhaps several times for a capture in Escoba.

    >>> from naipes_fast import env, escoba
    >>> player = env.Player(lambda observation, mask: mask.argmax())
    >>> print(player.choose(escoba.View(hand="7o", table="5e 3b")))
    7o:5e+3b
    """

    def __init__(
        self, policy: Callable[[NDArray[np.int8], NDArray[np.bool_]], SupportsIndex]
    ) -> None:
        if not callable(policy):
            message = f"expected a function of an observation and a mask, not {shown(policy)}"
            raise NaipesError(message, "wrong_type", "policy")
        self._policy = policy

    def choose(self, view: BaseView[Any, MoveT, Any]) -> MoveT:
        """The move that the policy's actions make. A masked one is an `IllegalMoveError`."""
        move: MoveT = _native.decide(_native_view(view), self._act)
        return move

    def _act(self, observation: bytearray, mask: bytearray) -> SupportsIndex:
        return self._policy(np.frombuffer(observation, np.int8), np.frombuffer(mask, np.bool_))
