"""Actions lose no move, and observations say what the view does and nothing more."""

import hashlib
import random
import re
import subprocess
import sys
from pathlib import Path

import naipes_fast as nf
import pytest
from learning import GAMES, Follower, any_action, env, np, outcome
from naipes_fast import chinchon, escoba
from oracle import observations
from tables import random_rules

REFERENCE = (Path(__file__).parents[2] / "docs" / "environments.md").read_text(encoding="utf-8")


def moves_reached(view, names, actions=(), tried=None):
    """Every move that the masks lead to, checking that it is what its actions' names say."""
    tried = set() if tried is None else tried
    reached = outcome(view, actions)
    if not isinstance(reached, tuple):
        said = [names[action] for action in actions]
        if said[0].startswith("pick"):
            picks = [nf.Card(name.removeprefix("pick ")) for name in said]
            assert set(picks) <= {reached.card, *reached.captured}
            assert (picks[0] == reached.card) == (reached.kind == "capture")
        else:
            assert [name.removeprefix("lay ") for name in said] == [str(reached)]
        return {reached}
    allowed = np.flatnonzero(reached[1]).tolist()
    assert allowed, "a dead end"
    moves = set()
    for action in allowed:
        if (picked := frozenset({*actions, action})) not in tried:
            tried.add(picked)
            moves |= moves_reached(view, names, (*actions, action), tried)
    return moves


@GAMES
def test_the_masks_allow_exactly_the_legal_moves(game):
    chance, kinds = random.Random(1), set()
    for seed in range(40):
        match = nf.Match(random_rules(game.Rules, chance), seed)
        names, bot = env.Layout(match.rules).actions, nf.Bot(["random", "easy"][seed % 2], seed)
        while not match.over and len(match.moves) < 60:
            view = match.view()
            assert moves_reached(view, names) == set(view.legal_moves)
            kinds |= {move.kind for move in view.legal_moves}
            match.play(bot.choose(view))
    assert len(kinds) == (5 if game is escoba else 4)


def test_a_crowded_table_loses_no_capture():
    table = [f"{rank}{suit}" for rank in (2, 4, 6, 10, 12) for suit in "oceb"]
    view = escoba.View(hand="1o", table=table)
    moves = moves_reached(view, env.Layout(view.rules).actions)
    assert (len(moves), moves) == (325, set(view.legal_moves))


def test_a_capture_ends_as_soon_as_one_is_left():
    names = env.Layout(escoba.Rules()).actions
    view = escoba.View(hand="2e 1o", table="5o 5c 5e 10b 1b")
    two, ten, five = (names.index(f"pick {card}") for card in ("2e", "10b", "5c"))
    assert outcome(view, [two, five]) == outcome(view, [two, ten, five]) == escoba.Move("2e:5c+10b")
    only = escoba.View(hand="2e", table="5o 10b")
    assert outcome(only, [two]) == escoba.Move("2e:5o+10b")


@GAMES
def test_every_seat_observes_the_facts_of_its_view_wherever_the_hidden_cards_lie(game):
    chance = random.Random(2)
    for seed in range(25):
        rules = random_rules(game.Rules, chance)
        layout, table, follower = env.Layout(rules), env.aec(rules), Follower(nf.Match(rules, seed))
        table.reset(seed=seed)
        for step, agent in enumerate(table.agent_iter(300)):
            if table.terminations[agent]:
                table.step(None)
                continue
            match, mask = follower.match, table.observe(agent)["action_mask"]
            assert agent == f"player_{match.turn}"
            for seat in range(rules.players * (step % 23 == 0 or bool(follower.actions))):
                view, seen = match.view(seat), table.observe(f"player_{seat}")
                picks = follower.actions if seat == match.turn else []
                facts = observations.fields(view, [layout.actions[a].split()[1] for a in picks])
                assert list(layout.fields) == list(facts)
                assert {
                    n: seen["observation"][at].tolist() for n, at in layout.fields.items()
                } == facts
                assert seen["action_mask"].any() == (seat == match.turn)
                if seat == match.turn:
                    rearranged = outcome(view.sample(step).view(), picks)
                    assert np.array_equal(rearranged[0], seen["observation"])
                    assert np.array_equal(rearranged[1], mask)
            table.step(action := any_action(mask, chance))
            follower.act(action)


def test_the_rounds_left_count_down_and_stay_at_0_through_a_tie():
    rules, chance, seen_runs = escoba.Rules(rounds=3, target=100), random.Random(1), set()
    table, left = env.aec(rules), env.Layout(rules).fields["rounds_left"]
    for seed in range(30):
        table.reset(seed=seed)
        follower, run = Follower(nf.Match(rules, seed)), {}
        while not (last := table.last())[2]:
            run[follower.match.view().round] = tuple(last[0]["observation"][left])
            table.step(action := any_action(last[0]["action_mask"], chance))
            follower.act(action)
        assert table.rewards[f"player_{follower.match.winner}"] == 1
        seen_runs.add(tuple(units for _, units in run.values()))
    assert {(2, 1, 0), (2, 1, 0, 0)} <= seen_runs


@GAMES
def test_a_deck_with_its_hidden_cards_rearranged_is_observed_alike(game):
    chance = random.Random(3)
    for _ in range(30):
        rules = random_rules(game.Rules, chance)
        deck = chance.sample(rules.cards, len(rules.cards))
        dealt, face_up = (3, 4) if game is escoba else (7, 1)
        dealt *= rules.players
        seen = {*range(0, dealt, rules.players), *range(dealt, dealt + face_up)}
        hidden = [place for place in range(len(deck)) if place not in seen]
        moved = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        other = [deck[moved.get(place, place)] for place in range(len(deck))]
        first, second = (nf.Match(rules, decks=[order]) for order in (deck, other))
        assert first.view(1) != second.view(1)
        for ours, theirs in zip(outcome(first.view(), []), outcome(second.view(), []), strict=True):
            assert np.array_equal(ours, theirs)


@pytest.mark.parametrize(
    ("rules", "digest"),
    [
        (escoba.Rules(players=4, teams=2), "0be7180a0b135590"),
        (chinchon.Rules(players=5, jokers=4), "14edc4a98318dbe0"),
    ],
)
def test_version_1_never_changes(rules, digest):
    """A trained policy hangs on every entry. To change one, raise `VERSION` in rust/env."""
    layout, batch = env.Layout(rules), env.Batch(rules, size=4, seed=1)
    hashed, step = hashlib.sha256(" ".join(layout.actions).encode()), batch.reset()
    for turn in range(500):
        hashed.update(step.observations.tobytes() + step.masks.tobytes())
        allowed = [np.flatnonzero(mask) for mask in step.masks]
        step = batch.step([actions[turn % len(actions)] for actions in allowed])
    assert (layout.version, hashed.hexdigest()[:16]) == (1, digest)


def test_a_player_plays_in_the_arena_and_is_blamed_for_a_masked_action():
    for rules in escoba.Rules(), chinchon.Rules(limit=20):
        first = env.Player(lambda observation, mask: mask.argmax())
        assert sum(nf.arena(rules, [first, "greedy"], matches=4, seed=1, workers=1).wins) == 4
    with pytest.raises(nf.PlayerError, match=r"action 80 \(pass\) is masked"):
        nf.arena(escoba.Rules(), [env.Player(lambda *_: 80), "greedy"], seed=1, workers=1)
    with pytest.raises(nf.PositionError, match="no move to make"):
        first.choose(nf.Match(rules).view(1))


@GAMES
def test_the_reference_names_every_field(game):
    rows = re.findall(r"^\| (`.*?) \| (Escoba|Chinchón|both) \|", REFERENCE, re.MULTILINE)
    own = (names for names, of in rows if of[0] in ("b", game.Rules.game[0].upper()))
    assert sorted(re.findall(r"\w+", " ".join(own))) == sorted(
        env.Layout(game.Rules(rounds=3)).fields
    )


def test_the_references_examples_run():
    blocks = re.findall(r"```py\n(.*?)```", REFERENCE, re.DOTALL)
    assert blocks
    subprocess.run([sys.executable, "-c", "\n".join(blocks)], check=True, timeout=300)
