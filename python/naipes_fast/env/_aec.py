"""Every seat an agent, for PettingZoo."""

from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv

from naipes_fast import _native
from naipes_fast._games import view_type
from naipes_fast._round import wrapped
from naipes_fast._rules import BaseRules
from naipes_fast._support import known_name
from naipes_fast.env._encoding import Layout, setup


class aec(AECEnv[str, Any, SupportsIndex | None], EzPickle):
    """A PettingZoo environment, whose agent "player_0" has seat 0, and so on.

    An observation is a dict of "observation" and "action_mask". A masked action is an
    `IllegalMoveError`, and changes nothing.
    """

    def __init__(
        self,
        rules: BaseRules[Any],
        *,
        episode: Literal["match", "round"] = "match",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        EzPickle.__init__(self, rules, episode=episode, render_mode=render_mode)
        self._rules, self._episode = rules, episode
        self._table = _native.Table(setup(rules, episode, None))
        layout, modes = Layout(rules), ["ansi", "human"]
        name = f"{rules.game}_v{layout.version}"
        self.metadata = {"name": name, "render_modes": modes, "is_parallelizable": False}
        self.render_mode = None if render_mode is None else known_name(render_mode, modes, "mode")
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.observation_spaces, self.action_spaces = {}, {}
        for agent in self.possible_agents:
            observation = spaces.Box(layout.low, layout.high, dtype=np.int8)
            mask = spaces.Box(0, 1, (len(layout.actions),), np.int8)
            self.observation_spaces[agent] = spaces.Dict(observation=observation, action_mask=mask)
            self.action_spaces[agent] = spaces.Discrete(len(layout.actions))
        self.agents = []

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The same for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same for every agent."""
        return self.action_spaces[agent]

    def reset(self, seed: int | str | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the next episode; with a `seed`, the one that `Match(rules, seed)` deals."""
        if seed is not None:
            self._table = _native.Table(setup(self._rules, self._episode, seed))
        self._table.reset()
        agents = self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = (dict.fromkeys(agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(agents, False) for _ in range(2))
        self.infos = {agent: {} for agent in agents}
        self.agent_selection = agents[self._table.seat]

    def step(self, action: SupportsIndex | None) -> None:
        """Takes an action for `agent_selection`; None if its episode is over."""
        if self.agents and self.terminations[self.agent_selection]:
            return self._was_dead_step(action)
        paid = self._table.step(action)
        self.agent_selection = self.possible_agents[self._table.seat]
        # A seat is paid only as it leaves, and its last step clears the rewards.
        for seat, reward in paid:
            agent = self.possible_agents[seat]
            self.rewards[agent] = self._cumulative_rewards[agent] = reward
            self.terminations[agent] = True
        if paid:
            self._deads_step_first()
        if self.render_mode == "human":
            self.render()
        return None

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """What `agent` sees. Its mask allows nothing unless it is to move."""
        seat = self.possible_agents.index(known_name(agent, self.possible_agents, "agent"))
        observation, mask = self._table.observe(seat)
        return {
            "observation": np.frombuffer(observation, np.int8),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def render(self) -> str | None:
        """The table as the seat to move sees it: printed in "human" mode, else returned."""
        view = wrapped(view_type(self._rules), self._rules, self._table.view())
        facts = view.to_dict() | {"rules": repr(self._rules), "picked": self._table.picked}
        text = "\n".join(f"{name}: {fact}" for name in facts if (fact := _text(facts[name])))
        return print(text) if self.render_mode == "human" else text

    def close(self) -> None:
        """There is nothing to release."""


def _text(fact: object) -> str:
    if not isinstance(fact, list | tuple):
        return "" if fact is None else str(fact)
    return " ".join(f"[{_text(item)}]" if isinstance(item, list) else str(item) for item in fact)
