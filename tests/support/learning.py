"""For the tests of `naipes_fast.env`. They skip without the extra; `dev.py test` has it."""

import pytest

pytest.importorskip("pettingzoo")

import numpy as np
from naipes_fast import chinchon, env, escoba

__all__ = ["GAMES", "env", "np"]

GAMES = pytest.mark.parametrize("game", [escoba, chinchon], ids=lambda game: game.Rules.game)


class Unfinished(Exception):
    """The actions make no move yet. Its arguments are the observation and the mask."""


def outcome(view, actions):
    """The move that `actions` make; or, if it needs more, the next observation and mask."""
    left = iter(actions)

    def policy(observation, mask):
        for action in left:
            return action
        raise Unfinished(observation, mask)

    try:
        move = env.Player(policy).choose(view)
    except Unfinished as unfinished:
        return unfinished.args
    assert list(left) == []
    return move


class Follower:
    """Plays in a `Match` the moves that the actions of an environment make."""

    def __init__(self, match):
        self.match, self.actions = match, []

    def act(self, action):
        self.actions.append(action)
        move = outcome(self.match.view(), self.actions)
        if not isinstance(move, tuple):
            self.match.play(move)
            self.actions = []

    def seen(self):
        return outcome(self.match.view(), self.actions)


def any_action(mask, chance):
    """Closes whenever it may, or a round of Chinchón would seldom end."""
    allowed = np.flatnonzero(mask).tolist()
    closes = [action for action in allowed if len(mask) == 100 and 49 <= action < 98]
    return chance.choice(closes or allowed)
