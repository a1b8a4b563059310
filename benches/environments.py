"""Prints the speed of the learning environments. Arguments pick among the parts, listed below."""

import random
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pyspiel
from naipes_fast import chinchon, env, escoba
from open_spiel.python import rl_environment
from timing import COMPARISON, Row, Work, best_times, best_wall_times, faster, print_table

GAMES = {"Escoba": escoba.Rules(), "Chinchón": chinchon.Rules()}
TABLES = 1024
METHOD = """\
## Learning environments

Every step makes an observation and a mask, and takes a random action. A batch has 1,024 tables, \
and its time is for one of them. It and OpenSpiel replay actions that were chosen beforehand."""


def batch_steps(rules: Any) -> Work:
    """Random actions, chosen beforehand, since numpy takes longer to choose one than to step."""
    batch, chance, script = env.Batch(rules, TABLES, seed=1), np.random.default_rng(1), []
    step = batch.reset()
    for _ in range(1000):
        script.append((step.masks * (1 + chance.random(step.masks.shape, np.float32))).argmax(1))
        step = batch.step(script[-1])

    def work() -> int:
        batch = env.Batch(rules, TABLES, seed=1)
        batch.reset()
        for actions in script:
            batch.step(actions)
        return TABLES * len(script)

    return work


def gin_rummy_steps() -> Work:
    """Its actions and its deals are chosen beforehand too. Deals are not counted as steps."""
    game, choice, scripts = pyspiel.load_game("gin_rummy"), random.Random(1).choice, []
    for _ in range(10):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        scripts.append(state.history())

    def work() -> int:
        steps = 0
        for script in scripts:
            state = game.new_initial_state()
            for action in script:
                if not state.is_chance_node():
                    state.observation_tensor()
                    state.legal_actions_mask()
                    steps += 1
                state.apply_action(action)
        return steps

    return work


def on_threads(work: Work, threads: int) -> Work:
    def shared_out() -> int:
        with ThreadPoolExecutor(threads) as pool:
            return sum(pool.map(lambda _: work(), range(2)))

    return shared_out


def aec_steps(rules: Any) -> Work:
    table, choice = env.aec(rules), random.Random(1).choice

    def work() -> int:
        steps = 0
        table.reset()
        for _ in table.agent_iter():
            seen, _, is_over, *_ = table.last()
            table.step(None if is_over else choice(seen["action_mask"].nonzero()[0]))
            steps += not is_over
        return steps

    return work


def rl_environment_steps() -> Work:
    table, choice = rl_environment.Environment("gin_rummy"), random.Random(1).choice

    def work() -> int:
        steps, now = 0, table.reset()
        while not now.last():
            seen = now.observations
            now = table.step([choice(seen["legal_actions"][seen["current_player"]])])
            steps += 1
        return steps

    return work


def batch_rows() -> Iterator[Row]:
    *ours, theirs = best_times(*map(batch_steps, GAMES.values()), gin_rummy_steps())
    for game, time in zip(GAMES, ours, strict=True):
        yield faster(f"A step of `Batch`, {game}", "OpenSpiel's gin rummy", time, theirs)


def thread_rows() -> Iterator[Row]:
    for game, work in zip(GAMES, map(batch_steps, GAMES.values()), strict=True):
        times = best_wall_times(on_threads(work, 2), on_threads(work, 1))
        yield faster(f"Two batches on two threads, {game}", "one thread", *times)


def aec_rows() -> Iterator[Row]:
    *ours, theirs = best_times(*map(aec_steps, GAMES.values()), rl_environment_steps())
    for game, time in zip(GAMES, ours, strict=True):
        yield faster(f"A step of `aec`, {game}", "OpenSpiel's `rl_environment`", time, theirs)


if __name__ == "__main__":
    parts = {"batch": batch_rows, "threads": thread_rows, "aec": aec_rows}
    print(METHOD)
    rows = (row for name in sys.argv[1:] or parts for row in parts[name]())
    print_table(COMPARISON, rows)
