"""Prints docs/speed.md's table of search and learning. Arguments pick among its parts, below."""

import random
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import Any

import naipes_fast as nf
import numpy as np
import pyspiel
from naipes_fast import chinchon, env, escoba
from open_spiel.python import rl_environment
from speed import Row, best_times, faster, print_table
from workloads import Work

GAMES = {"Escoba": escoba.Rules(), "Chinchón": chinchon.Rules()}
TABLES = 1024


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


def playouts(rules: Any, samples: int) -> Work:
    """`samples` from each new view, all through greedy's matches."""
    bot, positions = nf.Bot("greedy"), []
    for seed in range(10):
        match = nf.Match(rules, seed)
        while not match.over:
            positions.append(match.copy())
            match.play(bot.choose(match.view()))
    positions = random.Random(1).sample(positions, 50)

    def work() -> int:
        for position in positions:
            view = position.view()
            for seed in range(samples):
                view.sample(seed).playout("greedy")
        return len(positions) * samples

    return work


def batch_rows() -> Iterator[Row]:
    *ours, theirs = best_times(*map(batch_steps, GAMES.values()), gin_rummy_steps())
    for game, time in zip(GAMES, ours, strict=True):
        yield faster(f"A step of `Batch`, {game}", "OpenSpiel's gin rummy", time, theirs)


def thread_rows() -> Iterator[Row]:
    for game, work in zip(GAMES, map(batch_steps, GAMES.values()), strict=True):
        times = best_times(on_threads(work, 2), on_threads(work, 1), clock=perf_counter)
        yield faster(f"Two batches on two threads, {game}", "one thread", *times)


def aec_rows() -> Iterator[Row]:
    *ours, theirs = best_times(*map(aec_steps, GAMES.values()), rl_environment_steps())
    for game, time in zip(GAMES, ours, strict=True):
        yield faster(f"A step of `aec`, {game}", "its `rl_environment`", time, theirs)


def sample_rows() -> Iterator[Row]:
    for game, rules in GAMES.items():
        times = best_times(playouts(rules, 1000), playouts(rules, 1))
        yield faster(f"`sample` and `playout`, {game}", "a view's first", *times)


if __name__ == "__main__":
    parts = {"batch": batch_rows, "threads": thread_rows, "aec": aec_rows, "sample": sample_rows}
    rows = (row for name in sys.argv[1:] or parts for row in parts[name]())
    print_table(("Work", "Time", "Beside", "Its time", "Ratio"), rows)
