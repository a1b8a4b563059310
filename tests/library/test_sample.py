"""`view.unseen`, `view.sample` and the `Round` that it gives."""

import copy
import pickle
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import junk
import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from tables import GREEDY, dealt, play_match, random_rules

GAMES = pytest.mark.parametrize("game", [escoba, chinchon], ids=lambda game: game.Rules.game)


def positions(game, count):
    """Matches under random rules, each stopped at a random point."""
    chance = random.Random(1)
    while count:
        match = nf.Match(random_rules(game.Rules, chance), seed=count)
        for _ in range(chance.choice([0, 10, 40, 150]) + chance.randrange(10)):
            if not match.over:
                match.play(chance.choice(match.view().legal_moves))
        if not match.over:
            count -= 1
            yield match


def hands(world):
    return [world.view(seat).hand for seat in range(world.view(0).rules.players)]


@GAMES
def test_unseen_is_the_deck_less_what_the_seat_can_place(game):
    for match in positions(game, 60):
        for view in map(match.view, range(match.rules.players)):
            if game is escoba:
                placed = [view.hand, view.table, *view.piles]
            else:
                others = view.known[: view.seat] + view.known[view.seat + 1 :]
                placed = [view.hand, view.discards, *others]
            left = Counter(view.rules.cards) - sum(map(Counter, placed), Counter())
            assert view.unseen == tuple(sorted(left.elements()))
            assert "unseen" not in view.to_dict()


@GAMES
def test_a_sample_is_a_round_that_the_seat_could_be_in(game):
    for match in positions(game, 60):
        view = match.view(len(match.moves) % match.rules.players)
        world = view.sample(seed=1)
        assert world.view(view.seat) == view
        assert (world.turn, world.over, world.points) == (match.turn, False, None)
        assert world.legal_moves == world.view().legal_moves != ()
        assert tuple(map(len, hands(world))) == view.hand_sizes
        assert Counter(card for hand in hands(world) for card in hand) <= Counter(view.rules.cards)
        assert world.playout("random") == world.points
        assert (world.turn, world.over, world.legal_moves) == (None, True, ())
        assert len(world.points) == view.rules.sides


@GAMES
def test_a_sample_hangs_on_the_view_and_the_seed_alone(game):
    view = nf.Match(game.Rules(players=3), seed=1).view()
    forwards = [hands(view.sample(seed)) for seed in range(40)]
    assert len(set(map(tuple, forwards))) == 40
    rebuilt = pickle.loads(pickle.dumps(view))
    assert [hands(rebuilt.sample(str(seed))) for seed in reversed(range(40))] == forwards[::-1]
    shared = game.View.from_dict(view.to_dict())
    with ThreadPoolExecutor(4) as pool:
        assert list(map(hands, pool.map(shared.sample, range(40)))) == forwards
    assert len({tuple(hands(view.sample())) for _ in range(3)}) > 1


def test_samples_follow_what_the_rival_has_shown():
    # A rival who lays a card on 7o 3c 12e 11b is unlikely to hold a five, which takes the 7o.
    match = dealt(escoba.Rules(), ["12o 12c 12b", "1o 1c 1e"], "7o 3c 12e 11b", ["12o"])
    view = match.view()
    held = Counter(card.rank for seed in range(2000) for card in hands(view.sample(seed))[0])
    by_chance = 2000 * 2 * 4 / len(view.unseen)
    assert 0 < held[5] < by_chance / 2


def test_a_playout_scores_as_the_match_does_once_nothing_is_hidden():
    for seed in range(20):
        match = nf.Match(escoba.Rules(target=1), seed)
        while match.view().stock_size:
            match.play(GREEDY.choose(match.view()))
        by_level, by_player = match.view().sample(1), match.view().sample(2)
        while not match.rounds:
            match.play(GREEDY.choose(match.view()))
        assert by_level.playout(" Greedy") == by_player.playout(GREEDY) == match.rounds[0].points
        assert by_level.winner == match.winner


def test_a_chinchon_shows_as_the_winner():
    world = chinchon.View(hand="1c 2c 3c 4c 5c 6c 7c 12b", discards="3e").sample(1)
    assert world.winner is None
    world.play("close 12b")
    assert (world.winner, world.points[0]) == (0, 0)


@GAMES
@pytest.mark.parametrize("clone", [nf.Round.copy, copy.copy, copy.deepcopy])
def test_a_copy_plays_on_by_itself(game, clone):
    view = nf.Match(game.Rules(), seed=1).view()
    world = view.sample(1)
    points = clone(world).playout("normal")
    assert world.view() == view
    assert world.playout("normal") == points


def test_random_playouts_do_not_all_open_alike():
    view = chinchon.View(hand="1c 2c 3c 4c 5c 6c 7c 12b", discards="3e")
    worlds = [view.sample(seed) for seed in range(200)]
    for world in worlds:
        world.playout("random")
    assert 0 < sum(world.view(0).turns == view.turns + 1 for world in worlds) < 200


@GAMES
def test_refusals_change_nothing(game):
    view = nf.Match(game.Rules(), seed=1).view()
    world = view.sample(1)
    with pytest.raises(nf.IllegalMoveError):
        world.play("pass" if game is escoba else "discard 7o")
    with pytest.raises(nf.PositionError, match="no seat 2"):
        world.view(2)
    with pytest.raises(nf.NaipesError, match="did you mean 'greedy'"):
        world.playout("gredy")
    assert world.view() == view
    world.playout()
    with pytest.raises(nf.IllegalMoveError, match="the round is over"):
        world.play(view.legal_moves[0])
    with pytest.raises(TypeError, match=r"view\.sample"):
        nf.Round()
    with pytest.raises(nf.PositionError, match="name a seat"):
        world.view()
    with pytest.raises(nf.PositionError, match="the round is over"):
        play_match(nf.Match(game.Rules(), seed=1)).view(0).sample(1)


@GAMES
def test_junk_is_refused_with_our_errors_or_works(game):
    view = nf.Match(game.Rules(), seed=1).view()
    for specimen in junk.SPECIMENS:
        world = view.sample(1)
        for call in view.sample, world.view, world.play, world.playout:
            try:
                call(junk.replaced(None, (), specimen))
            except nf.NaipesError as error:
                assert len(str(error)) < 500  # noqa: PT017
