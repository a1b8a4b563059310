"""Many tables, stepped in one call."""

from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from naipes_fast import _native
from naipes_fast._bot import Bot
from naipes_fast._errors import IllegalMoveError, NaipesError, shown
from naipes_fast._rules import BaseRules
from naipes_fast.env._tables import Copyable, Tables

MAX_SIZE = 2**18


class Step(NamedTuple):
    """The tables after a step, a row for each. The arrays are new, and the caller's to keep.

    >>> from naipes_fast import env, escoba
    >>> observations, masks, seats, rewards, done = env.Batch(escoba.Rules(), size=3).reset()
    >>> done.tolist()
    [False, False, False]
    """

    observations: NDArray[np.int8]
    """What the seat to move sees. Where `done`, it is already in the next episode."""
    masks: NDArray[np.bool_]
    """The actions that it may take."""
    seats: NDArray[np.int8]
    """Which seat it is."""
    rewards: NDArray[np.float32]
    """What the step paid each seat; against rivals, one number a table, for the caller's side."""
    done: NDArray[np.bool_]
    """Whether the step ended an episode."""


class Batch(Copyable):
    """`size` tables that step together, with the interpreter released, and restart as they end.

    `rivals`, a level or a `Bot`, plays every side but one; with none, every seat is the caller's.
    A batch serves one thread at a time. It can be copied and pickled, with all its games.

    >>> from naipes_fast import chinchon, env
    >>> batch = env.Batch(chinchon.Rules(players=4), size=1024, seed=1)
    >>> step = batch.reset()
    >>> step = batch.step(step.masks.argmax(axis=1))
    >>> step.masks.shape, step.rewards.shape
    ((1024, 100), (1024, 4))
    """

    def __init__(
        self,
        rules: BaseRules[Any],
        size: int = 1024,
        seed: int | str | None = None,
        *,
        rivals: str | Bot | None = None,
        episode: Literal["match", "round"] = "match",
    ) -> None:
        if isinstance(size, bool) or not (
            isinstance(size, int | np.integer) and 0 < size <= MAX_SIZE
        ):
            message = f"{shown(size)} will not do: give a whole number from 1 to {MAX_SIZE:,}"
            raise NaipesError(message, "invalid_value", "size")
        self._size = int(size)
        self._tables: Tables[_native.Batch] = Tables(rules, episode, seed, rivals, self._size)
        self._rewards_shape = (size, rules.players) if rivals is None else (size,)

    def reset(self) -> Step:
        """Starts a new episode at every table. Call it before the first step."""
        return self._step(None)

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action at each table. An `IllegalMoveError` changes nothing at any of them."""
        if not (isinstance(actions, list | tuple) or hasattr(actions, "__array__")):
            raise self._refusal(shown(actions), "wrong_type")
        try:
            given = np.asarray(actions)
        except (TypeError, ValueError) as error:
            raise self._refusal(f"these: {error}", "wrong_type") from None
        if given.dtype.kind not in "iu" or given.shape != (self._size,):
            code = "wrong_shape" if given.dtype.kind in "iu" else "wrong_type"
            raise self._refusal(f"{given.dtype} of shape {given.shape}", code)
        return self._step(given.astype(np.int64, copy=False).tobytes())

    def _refusal(self, given: str, code: str) -> IllegalMoveError:
        message = f"expected whole numbers of shape ({self._size},), not {given}"
        return IllegalMoveError(message, code, "actions")

    def _step(self, actions: bytes | None) -> Step:
        observations, masks, seats, rewards, done = self._tables.native.step(actions)
        return Step(
            np.asarray(observations),
            np.asarray(masks),
            np.frombuffer(seats, np.int8),
            np.frombuffer(rewards, np.float32).reshape(self._rewards_shape),
            np.frombuffer(done, np.bool_),
        )
