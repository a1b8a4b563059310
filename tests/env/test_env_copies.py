"""A copied or pickled environment goes on with its game."""

import copy
import pickle
import random
from pathlib import Path

import naipes_fast as nf
import pytest
from learning import any_action, env, np
from naipes_fast import chinchon, escoba

GOLDEN = Path(__file__).with_name("golden")
RULES = pytest.mark.parametrize(
    "rules",
    [escoba.Rules(players=4, teams=2, target=3), chinchon.Rules(players=3, limit=30, reshuffles=0)],
    ids=repr,
)
EPISODES = pytest.mark.parametrize("episode", ["match", "round"])
COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def next_copy(value, number):
    return COPIERS[number % len(COPIERS)](value)


@RULES
@EPISODES
def test_aec_copied_at_every_step_plays_the_same(rules, episode):
    table, chance = env.aec(rules, episode=episode), random.Random(1)
    table.reset(seed=1)
    twin = copy.deepcopy(table)
    for _ in range(2):
        for number, agent in enumerate(table.agent_iter()):
            twin = next_copy(twin, number)
            assert twin.agent_selection == agent
            np.testing.assert_equal(twin.last(), table.last())
            seen, _, is_over, *_ = table.last()
            table.step(action := None if is_over else any_action(seen["action_mask"], chance))
            twin.step(action)
        table.reset()
        twin.reset()


@RULES
@EPISODES
def test_single_copied_at_every_step_plays_the_same(rules, episode):
    table, chance = env.single(rules, "easy", episode=episode), random.Random(1)
    table.reset()  # With no seed, the copy must keep the one that the system picked.
    twin = copy.deepcopy(table)
    for number in range(120):
        mask = table.action_masks()
        action = mask.argmin() if number == 60 else any_action(mask, chance)
        twin = next_copy(twin, number)
        np.testing.assert_equal(twin.step(action), outcome := table.step(action))
        if outcome[2]:
            twin = next_copy(twin, number)
            assert not twin.action_masks().any()
            np.testing.assert_equal(twin.reset(), table.reset())


@RULES
@EPISODES
@pytest.mark.parametrize("rivals", [None, "greedy"])
def test_a_batch_copied_at_every_step_plays_the_same(rules, episode, rivals):
    batch, chance = env.Batch(rules, 5, 1, rivals=rivals, episode=episode), random.Random(1)
    twin, picked = copy.deepcopy(batch), env.Layout(rules).fields.get("picked")
    np.testing.assert_equal(twin.reset(), step := batch.reset())
    ended = halfway = 0
    for number in range(200):
        actions = [any_action(mask, chance) for mask in step.masks]
        twin = next_copy(twin, number)
        np.testing.assert_equal(twin.step(actions), step := batch.step(actions))
        ended += step.done.sum()
        halfway += picked is None or step.observations[:, picked].any()
    assert ended
    assert halfway


@pytest.mark.parametrize("copier", COPIERS)
def test_playing_in_a_copy_leaves_the_original_alone(copier):
    table = env.single(chinchon.Rules())
    table.reset(seed=1)
    before = table.render()
    copier(table).step(98)
    assert table.render() == before


def test_copies_of_a_new_environment_deal_different_cards():
    for new in env.single(chinchon.Rules(), "greedy"), env.aec(chinchon.Rules()):
        copies = [copy.deepcopy(new) for _ in range(3)]
        for each in copies:
            each.reset()
        assert len({each.render() for each in copies}) == 3


@pytest.mark.parametrize(
    "saved",
    [
        (1, ["take", "take"], [], 0, False),
        (1, ["nonsense"], [], 0, False),
        (1, [], ["1o"], 0, False),
        (1, [], [], 1, False),
        (1, [], [], 9, True),
    ],
)
def test_a_damaged_state_is_refused(saved):
    with pytest.raises(nf.NaipesError):
        env.single(chinchon.Rules())._table.__setstate__(saved)


def test_the_pickles_of_0_1_open():
    agents, table = pickle.loads((GOLDEN / "environments-0.1.pickle").read_bytes())
    assert (agents.max_num_agents, agents.render_mode) == (3, "ansi")
    fresh = env.single(escoba.Rules(players=3), "easy", episode="round")
    np.testing.assert_equal(table.reset(seed=1), fresh.reset(seed=1))


def test_the_pickles_of_0_2_open_in_the_middle_of_their_games():
    agents, table, batch = pickle.loads((GOLDEN / "environments-0.2.pickle").read_bytes())
    assert "phase: discard" in agents.render()
    assert "phase: discard" in table.render()
    assert batch.step([99, 99]).masks[:, :49].any()
