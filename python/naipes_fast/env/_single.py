"""One side against built-in rivals, for Gymnasium."""

from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import Env, spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from naipes_fast import _native
from naipes_fast._bot import Bot
from naipes_fast._errors import IllegalMoveError
from naipes_fast._rules import BaseRules
from naipes_fast._support import known_name
from naipes_fast.env._encoding import Layout, setup


class single(Env[NDArray[np.int8], SupportsIndex], EzPickle):
    """A Gymnasium environment: the caller plays one side, and `rivals` all the others.

    Gymnasium lets an agent take any action of its space, so a masked one raises nothing: it
    forfeits the episode, for a reward of -1 (-100 in a round), and `info["illegal"]` says why.
    """

    def __init__(
        self,
        rules: BaseRules[Any],
        rivals: str | Bot = "normal",
        *,
        episode: Literal["match", "round"] = "match",
    ) -> None:
        EzPickle.__init__(self, rules, rivals, episode=episode)
        rivals = rivals if type(rivals) is Bot else known_name(rivals, _native.LEVELS, "level")
        self._arguments = rules, episode, rivals
        self._seed(None)
        layout = Layout(rules)
        self.observation_space = spaces.Box(layout.low, layout.high, dtype=np.int8)
        self.action_space = spaces.Discrete(len(layout.actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Starts the next episode; with a `seed`, the first of that seed."""
        super().reset(seed=seed)
        if seed is not None:
            self._seed(seed)
        self._table.reset()
        return self._observe()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Takes an action, and lets the rivals play until the caller is to move again."""
        try:
            paid = self._table.step(action)
        except IllegalMoveError as refusal:
            if refusal.code != "masked_action":
                raise
            reward = self._table.forfeit()
            observation, info = self._observe()
            return observation, reward, True, False, info | {"illegal": refusal.message}
        observation, info = self._observe()
        return observation, paid[0][1] if paid else 0.0, bool(paid), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The actions allowed now. `info["action_mask"]` has them as `Space.sample` takes them."""
        return np.frombuffer(self._table.observe(self._table.seat)[1], np.bool_)

    def _seed(self, seed: int | None) -> None:
        rules, episode, rivals = self._arguments
        self._table = _native.Table(setup(rules, episode, seed, rivals))

    def _observe(self) -> tuple[NDArray[np.int8], dict[str, Any]]:
        seat = self._table.seat
        observation, mask = (np.frombuffer(row, np.int8) for row in self._table.observe(seat))
        return observation, {"seat": seat, "action_mask": mask}
