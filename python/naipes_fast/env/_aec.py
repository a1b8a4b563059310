"""The PettingZoo environment, in which every seat is an agent."""

from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from naipes_fast import _native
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


class aec(Copyable, AECEnv[str, Any, SupportsIndex | None]):
    """A PettingZoo environment, whose agent "player_0" has seat 0, and so on.

    An observation is a dict of "observation" and "action_mask". A masked action is an
    `IllegalMoveError`, and changes nothing. All agents terminate together, as the episode ends.

    >>> from naipes_fast import env, escoba
    >>> table = env.aec(escoba.Rules(rounds=1))
    >>> table.reset(seed=1)
    >>> for agent in table.agent_iter():
    ...     seen, reward, terminated, truncated, info = table.last()
    ...     table.step(None if terminated or truncated else seen["action_mask"].argmax())
    >>> abs(reward)
    1.0
    """

    def __init__(
        self,
        rules: BaseRules[Any],
        *,
        episode: Literal["match", "round"] = "match",
        render_mode: RenderMode = None,
    ) -> None:
        self._rules, self._episode, self._has_started = rules, episode, False
        self._table: Tables[_native.Table] = Tables(rules, episode, None)
        layout = Layout(rules)
        name = f"{rules.game}_v{layout.version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = checked_mode(render_mode)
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
        # Vector wrappers copy one new environment many times. Picking the seed here, and not in
        # the constructor, gives each copy its own cards.
        if seed is not None or not self._has_started:
            self._table, self._has_started = Tables(self._rules, self._episode, seed), True
        self._table.native.reset()
        agents = self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = (dict.fromkeys(agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(agents, False) for _ in range(2))
        self.infos = {agent: {} for agent in agents}
        self.agent_selection = agents[self._table.native.seat]
        # PettingZoo keeps here whose turn was put off for a finished agent, in the last episode.
        vars(self).pop("_skip_agent_selection", None)
        self._unpaid = len(agents)

    def step(self, action: SupportsIndex | None) -> None:
        """Takes an action for `agent_selection`; None if it has terminated or been truncated."""
        if self.agents:
            if self.truncations[self.agent_selection]:
                # The game cannot go on without one of its players.
                self.truncations = dict.fromkeys(self.agents, True)
                return self._was_dead_step(action)
            if self.terminations[self.agent_selection]:
                return self._was_dead_step(action)
        paid = self._table.native.step(action)
        self.agent_selection = self.possible_agents[self._table.native.seat]
        if paid or self._unpaid < len(self.agents):
            self._pay(paid)
        if self.render_mode == "human":
            self.render()
        return None

    def _pay(self, paid: list[tuple[int, float]]) -> None:
        self._clear_rewards()
        for seat, reward in paid:
            agent = self.possible_agents[seat]
            self.rewards[agent] = self._cumulative_rewards[agent] = reward
        self._unpaid -= len(paid)
        # A player who is out at Chinchón is paid at once, but terminates only with the others:
        # Tianshou, for one, ends the whole episode at the first agent that terminates.
        if not self._unpaid:
            self.terminations = dict.fromkeys(self.agents, True)
            self._deads_step_first()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """What `agent` sees. Its mask allows nothing unless it is to move."""
        seat = self.possible_agents.index(known_name(agent, self.possible_agents, "agent"))
        observation, mask = self._table.native.observe(seat)
        return {
            "observation": np.frombuffer(observation, np.int8),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def render(self) -> str | None:
        """The table as the seat to move sees it: printed in "human" mode, else returned."""
        return rendered(self._rules, self._table.native, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
