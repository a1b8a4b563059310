"""The Gymnasium environment, in which the caller plays one side against built-in rivals."""

from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import Env, register, spaces
from numpy.typing import NDArray

from naipes_fast import _native, chinchon, escoba
from naipes_fast._bot import Bot
from naipes_fast._errors import IllegalMoveError
from naipes_fast._names import known_name
from naipes_fast._rules import BaseRules
from naipes_fast.env._encoding import Layout
from naipes_fast.env._tables import (
    RENDER_MODES,
    Copyable,
    RenderMode,
    Tables,
    checked_mode,
    rendered,
)


class single(Copyable, Env[NDArray[np.int8], SupportsIndex]):
    """A Gymnasium environment: the caller plays one side, and `rivals` all the others.

    Gymnasium lets an agent take any action of its space, so a masked one raises nothing. It
    forfeits the episode, for a reward that no legal play falls below, and `info["illegal"]` says
    why. The ids `naipes_fast/Escoba-v1` and `naipes_fast/Chinchon-v1` make this environment.

    >>> from naipes_fast import chinchon, env
    >>> table = env.single(chinchon.Rules(), rivals="greedy")
    >>> observation, info = table.reset(seed=1)
    >>> info["action_mask"].nonzero()[0].tolist()  # Draw, or take the discard.
    [98, 99]
    >>> observation, reward, terminated, truncated, info = table.step(98)
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    """What Gymnasium reads before it makes one."""

    def __init__(
        self,
        rules: BaseRules[Any],
        rivals: str | Bot = "normal",
        *,
        episode: Literal["match", "round"] = "match",
        render_mode: RenderMode = None,
    ) -> None:
        rivals = rivals if type(rivals) is Bot else known_name(rivals, _native.LEVELS, "level")
        self._rules, self._episode, self._rivals, self._has_started = rules, episode, rivals, False
        self._table: Tables[_native.Table] = Tables(rules, episode, None, rivals)
        self.render_mode = checked_mode(render_mode)
        layout = Layout(rules)
        self.observation_space = spaces.Box(layout.low, layout.high, dtype=np.int8)
        self.action_space = spaces.Discrete(len(layout.actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Starts the next episode; with a `seed`, the first of that seed."""
        super().reset(seed=seed)
        # Vector wrappers copy one new environment many times. Picking the seed here, and not in
        # the constructor, gives each copy its own cards.
        if seed is not None or not self._has_started:
            self._table = Tables(self._rules, self._episode, seed, self._rivals)
            self._has_started = True
        self._table.native.reset()
        return self._observe()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Takes an action, and lets the rivals play until the caller is to move again."""
        try:
            paid = self._table.native.step(action)
        except IllegalMoveError as refusal:
            if refusal.code != "masked_action":
                raise
            reward = self._table.native.forfeit()
            observation, info = self._observe()
            return observation, reward, True, False, info | {"illegal": refusal.message}
        observation, info = self._observe()
        return observation, paid[0][1] if paid else 0.0, bool(paid), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The actions allowed now. `info["action_mask"]` has them as `Space.sample` takes them."""
        table = self._table.native
        return np.frombuffer(table.observe(table.seat)[1], np.bool_)

    def render(self) -> Any:
        """The table as the caller sees it: printed in "human" mode, else returned as text."""
        return rendered(self._rules, self._table.native, self.render_mode)

    def _observe(self) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        table = self._table.native
        observation, mask = (np.frombuffer(row, np.int8) for row in table.observe(table.seat))
        return observation, {"seat": table.seat, "action_mask": mask}


for _rules in escoba.Rules(), chinchon.Rules():
    register(
        f"naipes_fast/{_rules.game.title()}-v{Layout(_rules).version}",
        entry_point="naipes_fast.env:single",
        kwargs={"rules": _rules},
    )
