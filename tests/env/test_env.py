"""The PettingZoo and Gymnasium environments."""

import random
import subprocess
import sys
import warnings

import junk
import naipes_fast as nf
import pytest
from learning import GAMES, Follower, any_action, env, np
from naipes_fast import chinchon, escoba
from tables import GREEDY, random_rules

PRESETS = [game.Rules.preset(name) for game in (escoba, chinchon) for name in game.Rules.presets()]
CROWDS = [
    escoba.Rules(players=4, teams=2, rounds=2),
    *(escoba.Rules(players=players, target=5) for players in (3, 5)),
    escoba.Rules(players=6, teams=3, target=5),
    chinchon.Rules(players=4, limit=60, reentries=1, reshuffles=0),
    chinchon.Rules(players=8, limit=30, jokers=4, reshuffles=0),
]
EVERYWHERE = pytest.mark.parametrize("rules", PRESETS + CROWDS, ids=repr)


# PettingZoo warns of dicts in any environment but its own, and a finished agent has no actions.
@pytest.mark.filterwarnings("ignore:Observation (space for each agent probably|is not a NumPy)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("error")
@EVERYWHERE
def test_pettingzoos_own_tests_pass(rules):
    from pettingzoo.test import api_test, seed_test

    for episode in "match", "round":
        api_test(env.aec(rules, episode=episode), num_cycles=100)
        seed_test(lambda episode=episode: env.aec(rules, episode=episode), num_cycles=20)


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.filterwarnings("error")
@EVERYWHERE
def test_gymnasiums_own_check_passes(rules):
    from gymnasium.utils.env_checker import check_env

    check_env(env.single(rules))
    check_env(env.single(rules, rivals="random", episode="round"))


def rewards_by_seat(table, match, chance):
    """Plays an episode, and the same moves in `match`."""
    follower, paid = Follower(match), {}
    for agent in table.agent_iter():
        seen, reward, is_over, *_ = table.last()
        seat = table.possible_agents.index(agent)
        assert table.observation_space(agent).contains(seen) if is_over else reward == 0
        # Tianshou stops at the first termination, so none may come before the end.
        assert set(table.terminations.values()) == {is_over}
        if is_over:
            assert paid.setdefault(seat, (0, len(match.rounds)))[0] == reward
            table.step(None)
        else:
            assert seat == match.turn
            table.step(action := any_action(seen["action_mask"], chance))
            follower.act(action)
            for seat, reward in enumerate(table.rewards.values()):
                assert not (reward and seat in paid)
                paid |= {seat: (reward, len(match.rounds))} if reward else {}
    return [paid[seat] for seat in range(match.rules.players)]


@pytest.mark.parametrize("rules", [escoba.Rules.preset("desescoba"), *CROWDS], ids=repr)
def test_a_match_pays_the_winner_and_each_loser_as_it_goes_out(rules):
    table, chance, early, came_back = env.aec(rules), random.Random(1), 0, 0
    for number in range(3):
        table.reset(seed=None if number else 7)
        match = nf.Match(rules, f"7/{number}" if number else 7)
        for seat, (reward, rounds) in enumerate(rewards_by_seat(table, match, chance)):
            has_won = seat % rules.sides == match.winner
            assert reward == pytest.approx(1 if has_won else -1 / (rules.sides - 1))
            assert rounds == len(match.rounds) or match.out[seat]
            early += rounds < len(match.rounds)
        assert match.over
        came_back += rules.game == "chinchon" and 0 in match.view(0).reentries
    if rules.game == "chinchon":
        assert came_back if rules.reentries else early


@GAMES
def test_a_round_pays_the_points_gained_on_the_others(game):
    chance = random.Random(1)
    for seed in range(15):
        rules = random_rules(game.Rules, chance)
        table, match = env.aec(rules, episode="round"), nf.Match(rules, seed)
        table.reset(seed=seed)
        paid = rewards_by_seat(table, match, chance)
        [points] = [np.array(result.points) for result in match.rounds]
        if game is chinchon and match.rounds[0].wins_match:
            points[match.winner] = -rules.limit
        gains = points if game is escoba and not rules.desescoba else -points
        for seat, (reward, _) in enumerate(paid):
            side = seat % rules.sides
            assert reward == pytest.approx(gains[side] - np.delete(gains, side).mean())
        assert table.observe("player_0")["observation"][env.Layout(rules).fields["phase"]][-1] == 1


@pytest.mark.parametrize("rules", [chinchon.Rules(), *CROWDS], ids=repr)
def test_single_plays_one_side_against_the_rivals(rules):
    table, chance, sides = env.single(rules, rivals=GREEDY), random.Random(1), set()
    hand = env.Layout(rules).fields["hand"]
    for seed in range(6):
        observation, info = table.reset(seed=seed)
        follower, side, is_over = Follower(nf.Match(rules, seed)), info["seat"] % rules.sides, False
        match = follower.match
        while not is_over:
            assert info["seat"] % rules.sides == side
            while match.turn % rules.sides != side:
                match.play(GREEDY.choose(match.view()))
            assert np.array_equal(observation, follower.seen()[0])
            assert np.array_equal(table.action_masks(), follower.seen()[1])
            assert np.array_equal(table.action_masks(), info["action_mask"])
            follower.act(action := any_action(info["action_mask"], chance))
            observation, reward, is_over, _, info = table.step(action)
            assert (reward != 0) == is_over
        while not (match.over or match.out[side]):
            match.play(GREEDY.choose(match.view()))
        assert reward == pytest.approx(1 if match.winner == side else -1 / (rules.sides - 1))
        assert info["seat"] % rules.sides == side
        assert observation[hand].sum() == len(match.view(info["seat"]).hand)
        sides.add(side)
    assert len(sides) > 1


@pytest.mark.parametrize(("episode", "forfeit"), [("match", -1), ("round", -170)])
def test_a_masked_action_forfeits_a_single_episode(episode, forfeit):
    table = env.single(chinchon.Rules(), episode=episode)
    table.reset(seed=1)
    with pytest.raises(nf.IllegalMoveError, match="no action 100: give 0 to 99"):
        table.step(100)
    _, reward, is_over, _, info = table.step(0)
    assert (reward, is_over) == (forfeit, True)
    assert (
        info["illegal"] == "action 0 (discard 1o) is masked; the mask allows 98 (draw), 99 (take)"
    )
    with pytest.raises(nf.IllegalMoveError, match="call reset"):
        table.step(98)


@pytest.mark.parametrize(
    "rules",
    [
        chinchon.Rules(limit=1000, jokers=2, seven_run=("win", "win", "win")),
        chinchon.Rules(limit=20, jokers=4, packs=2, wild_points=100, all_melded=-100),
        chinchon.Rules(all_melded="win"),
        escoba.Rules.preset("completa"),
    ],
    ids=repr,
)
def test_no_legal_play_is_paid_less_than_a_forfeit(rules):
    table = env.single(rules, episode="round")
    forfeit = table.step(table.reset(seed=1)[1]["action_mask"].argmin())[1]
    batch = env.Batch(rules, 500, seed=1, rivals="greedy", episode="round")
    step, worst = batch.reset(), 0
    for _ in range(100):
        step = batch.step(step.masks.argmax(axis=1))
        worst = min(worst, step.rewards.min())
    assert forfeit <= worst < (-100 if rules.game == "chinchon" else -10)


def test_single_needs_rivals():
    with pytest.raises(nf.NaipesError, match="not a known level"):
        env.single(escoba.Rules(), rivals=None)


def test_a_masked_action_changes_nothing_in_aec():
    table = env.aec(escoba.Rules())
    with pytest.raises(nf.IllegalMoveError, match="call reset"):
        table.step(0)
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(nf.IllegalMoveError, match="masked"):
        table.step(80)
    assert table.render() == before


@GAMES
def test_the_rendering_shows_the_hand_of_the_seat_to_move(game, capsys):
    table, match = env.aec(game.Rules(), render_mode="ansi"), nf.Match(game.Rules(), seed=1)
    table.reset(seed=1)
    assert f"hand: {' '.join(map(str, match.view().hand))}" in table.render().splitlines()
    watched = env.aec(game.Rules(), render_mode="human")
    watched.reset(seed=1)
    for each in table, watched:
        each.step(each.last()[0]["action_mask"].argmax())
    assert capsys.readouterr().out == table.render() + "\n"


@GAMES
def test_gymnasium_makes_single_by_its_id(game, capsys):
    import gymnasium
    from gymnasium.utils.env_checker import check_env

    name = f"naipes_fast.env:naipes_fast/{game.Rules.game.title()}-v1"
    made = gymnasium.make(name, rivals="greedy", render_mode="ansi")
    observation, info = made.reset(seed=1)
    assert np.array_equal(observation, env.single(game.Rules(), "greedy").reset(seed=1)[0])
    hand = nf.Match(game.Rules(), seed=1).view(info["seat"]).hand
    assert f"hand: {' '.join(map(str, hand))}" in made.render().splitlines()
    gymnasium.make(name, rivals="greedy", render_mode="human").reset(seed=1)
    assert capsys.readouterr().out == made.render() + "\n"
    with warnings.catch_warnings(action="error"):
        check_env(made.unwrapped)
    tables = gymnasium.make_vec(name.partition(":")[2], 3, rules=game.Rules(players=3))
    assert tables.reset(seed=1)[0].shape == (3, len(env.Layout(game.Rules(players=3)).low))


def test_a_truncation_ends_the_episode_for_every_agent():
    table, truncated = env.aec(chinchon.Rules(players=3)), []
    table.reset(seed=1)
    table.truncations["player_1"] = True
    for agent in table.agent_iter(20):
        seen, _, _, is_truncated, _ = table.last()
        truncated += [agent] * is_truncated
        table.step(None if is_truncated else seen["action_mask"].argmax())
    assert (sorted(truncated), table.agents) == (table.possible_agents, [])
    table.reset()
    table.step(98)


def test_without_the_extra_the_error_says_what_to_install():
    program = "import sys; sys.modules['gymnasium'] = None; from naipes_fast import env"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert done.stderr.endswith("Run: pip install gymnasium\n")


def test_junk_is_refused_with_our_errors_or_works():
    rules, view = escoba.Rules(), nf.Match(escoba.Rules(), seed=1).view()
    agents, single, batch = env.aec(rules), env.single(rules), env.Batch(rules, 1)
    calls = [
        *(env.Layout, env.Player, env.aec, env.single, env.Batch),
        *(agents.reset, agents.step, agents.observe, single.step, batch.step),
        env.Player(lambda *_: 0).choose,
        lambda value: env.Player(lambda *_: value).choose(view),
        lambda value: env.aec(rules, episode=value),
        lambda value: env.aec(rules, render_mode=value),
        lambda value: env.single(rules, render_mode=value),
        lambda value: env.single(rules, value).reset(),
        lambda value: env.Batch(rules, value),
        lambda value: env.Batch(rules, 1, value, rivals=value).reset(),
    ]
    for specimen in junk.SPECIMENS:
        for each in agents, single, batch:
            each.reset()
        for call in calls:
            try:
                call(junk.replaced(None, (), specimen))
            except nf.NaipesError as error:
                assert len(str(error)) < 500  # noqa: PT017
