"""Many tables in one call."""

import random
import signal
import sys
import threading

import naipes_fast as nf
import pytest
from learning import GAMES, any_action, env, np
from naipes_fast import chinchon, escoba
from tables import GREEDY, every_table

SHORT = [
    escoba.Rules(players=4, teams=2, target=3),
    chinchon.Rules(players=3, limit=30, reshuffles=0),
]


def alike(first, second):
    return all(np.array_equal(*arrays) for arrays in zip(first, second, strict=True))


@pytest.mark.parametrize("episode", ["match", "round"])
@pytest.mark.parametrize("rules", SHORT, ids=repr)
def test_each_table_plays_as_aec_does_and_restarts(rules, episode):
    batch, chance = env.Batch(rules, size=3, seed=7, episode=episode), random.Random(1)
    tables, numbers = [env.aec(rules, episode=episode) for _ in range(3)], [0, 1, 2]
    for table, seed in zip(tables, ["7", "7/1", "7/2"], strict=True):
        table.reset(seed=seed)
    step = batch.reset()
    while min(numbers) < 6:
        for row, table in enumerate(tables):
            assert table.agent_selection == f"player_{step.seats[row]}"
            assert alike(table.last()[0].values(), (step.observations[row], step.masks[row]))
        step = batch.step(actions := [any_action(mask, chance) for mask in step.masks])
        for row, table in enumerate(tables):
            table.step(actions[row])
            paid = [table.rewards.get(agent, 0) for agent in table.possible_agents]
            assert step.rewards[row].tolist() == paid
            while table.agents and table.last()[2]:
                table.step(None)
            assert step.done[row] == (not table.agents)
            if step.done[row]:
                numbers[row] += 3
                table.reset(seed=f"7/{numbers[row]}")


@pytest.mark.parametrize("rules", SHORT, ids=repr)
def test_against_rivals_a_table_plays_as_single_does(rules):
    batch, table = env.Batch(rules, 1, seed=7, rivals="easy"), env.single(rules, "easy")
    step, (observation, info), chance = batch.reset(), table.reset(seed=7), random.Random(1)
    for _ in range(5):
        is_over = False
        while not is_over:
            assert alike(step[:3], ([observation], [info["action_mask"]], [info["seat"]]))
            step = batch.step([action := any_action(step.masks[0], chance)])
            observation, reward, is_over, _, info = table.step(action)
            assert alike(step[3:], ([reward], [is_over]))
        observation, info = table.reset()


def test_every_preset_and_seating_stays_within_its_layout():
    noise = np.random.default_rng(1).random((400, 4, 100)) + 1
    for rules_type, preset, seating in every_table():
        rules = rules_type.preset(preset, **seating)
        layout, batch = (
            env.Layout(rules),
            env.Batch(rules, 4, seed=1, rivals=GREEDY, episode="round"),
        )
        step, ended = batch.reset(), 0
        for weights in noise[..., : len(layout.actions)]:
            assert ((layout.low <= step.observations) & (step.observations <= layout.high)).all()
            step = batch.step((step.masks * weights).argmax(axis=1))
            if (ended := ended + step.done.sum()) >= 4:
                break
        assert ended >= 4, rules


def test_an_episode_that_ends_before_the_caller_moves_is_skipped():
    rules = chinchon.Rules(
        players=8, close_first_turn=True, close_max_loose=4, close_max_points=20, jokers=4
    )
    step = env.Batch(rules, 200, seed=1, rivals="greedy", episode="round").reset()
    assert step.masks.any(axis=1).all()


def test_a_chinchon_is_worth_the_limit():
    rules = chinchon.Rules(limit=1000, jokers=2, seven_run=("win", "win", "win"))
    batch = env.Batch(rules, 500, seed=1, rivals="greedy", episode="round")
    step, worst = batch.reset(), 0
    for _ in range(100):
        step = batch.step(step.masks.argmax(axis=1))
        worst = min(worst, step.rewards.min())
    assert -1200 < worst <= -1000


@GAMES
def test_the_arrays_are_typed_and_the_callers_to_keep(game):
    batch = env.Batch(game.Rules(players=3), size=np.int64(5), seed=1)
    first = batch.reset()
    layout, kept = env.Layout(game.Rules(players=3)), [array.copy() for array in first]
    assert [(array.dtype.name, array.shape) for array in first] == [
        ("int8", (5, len(layout.low))),
        ("bool", (5, len(layout.actions))),
        ("int8", (5,)),
        ("float32", (5, 3)),
        ("bool", (5,)),
    ]
    assert all(array.flags.writeable and array.flags.aligned for array in first)
    batch.step(np.repeat(first.masks.argmax(axis=1), 2).astype(">u2")[::2])
    assert not alike(batch.reset(), first)
    assert alike(first, kept)


@pytest.mark.parametrize(
    ("actions", "code", "words"),
    [
        ([98, 98, 0], "masked_action", r"table 2: action 0 \(discard 1o\) is masked"),
        ([98, 100, 98], "unknown_action", "table 1: there is no action 100"),
        ([98, 98, -1], "unknown_action", "no action -1"),
        ([98, 98, 98 + 256], "unknown_action", "no action 354"),
        ([98, 98], "wrong_shape", r"shape \(3,\), not int64 of shape \(2,\)"),
        ([[98], [98], [98]], "wrong_shape", r"shape \(3, 1\)"),
        (98, "wrong_type", "not 98"),
        ([98.0, 98, 98], "wrong_type", "float64"),
        ([True, True, True], "wrong_type", "bool"),
        ([98, [98], 98], "wrong_type", "whole numbers"),
    ],
)
def test_a_refusal_is_clear_and_changes_nothing(actions, code, words):
    batch, twin = (env.Batch(chinchon.Rules(), size=3, seed=1) for _ in range(2))
    with pytest.raises(nf.IllegalMoveError, match="call reset"):
        batch.step([98] * 3)
    assert alike(batch.reset(), twin.reset())
    with pytest.raises(nf.IllegalMoveError, match=words) as refusal:
        batch.step(actions)
    assert (refusal.value.code, refusal.value.field) == (code, "actions")
    assert alike(batch.step([98] * 3), twin.step([98] * 3))


def test_a_step_lets_other_threads_run():
    batch, go, ran = env.Batch(escoba.Rules(), 4096, seed=1), threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Only a call that lets go of the interpreter gives it up now.
    try:
        other.start()
        go.set()
        assert any(batch.reset() and ran for _ in range(500))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_a_search_by_the_rivals_can_be_stopped_and_leaves_no_trace():
    rivals = nf.Bot("expert", seed=1, playouts=100_000_000)
    batch = env.Batch(escoba.Rules(players=6), 8, seed=1, rivals=rivals)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        with pytest.raises(KeyboardInterrupt):
            batch.reset()
    finally:
        signal.signal(signal.SIGALRM, before)
    with pytest.raises(nf.IllegalMoveError, match=r"table 0: .*call reset"):
        batch.step([80] * 8)
