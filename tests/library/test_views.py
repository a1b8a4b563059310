"""Views built by hand, against the views of real matches."""

import json
import pickle
import random
from collections import defaultdict
from functools import cache

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from tables import GREEDY, legal, random_rules

GAMES = pytest.mark.parametrize("game", [escoba, chinchon], ids=["escoba", "chinchon"])
PHASES = {escoba: {"play", "claim", "give", "over"}, chinchon: {"draw", "discard", "over"}}
# These say whose view it is and what is being asked, so no caller could leave them out.
ESSENTIAL = {"rules", "seat", "hand", "table", "discards", "missed", "missed_by", "out"}


@cache
def seen_in_play(game):
    """Views from random seats of matches under random rules, with careless and sound moves."""
    chance, views = random.Random(5), []
    for seed in range(60):
        match = nf.Match(random_rules(game.Rules, chance), seed)
        care = chance.choice([0.1, 0.9])
        for _ in range(300):
            view = match.view()
            if chance.random() < 0.12:
                views += [view, match.view(chance.randrange(match.rules.players))]
            is_careful = chance.random() < care
            match.play(GREEDY.choose(view) if is_careful else chance.choice(view.legal_moves))
            if match.over:
                views += [match.view(seat) for seat in range(match.rules.players)]
                break
    return views


def to_move(game):
    return [view for view in seen_in_play(game) if view.legal_moves]


def a_few_of_each_phase(views, count):
    by_phase = defaultdict(list)
    for view in views:
        by_phase[view.phase].append(view)
    return [view for group in by_phase.values() for view in random.Random(1).sample(group, count)]


@GAMES
def test_the_sample_has_every_phase_and_fills_every_field(game):
    views = seen_in_play(game)
    assert {view.phase for view in views} == PHASES[game]
    for name in views[0].to_dict():
        assert any(getattr(view, name) != getattr(views[0], name) for view in views), name


@GAMES
def test_a_copy_through_json_loses_nothing(game):
    for view in seen_in_play(game):
        data = view.to_dict()
        copy = game.View.from_dict(json.loads(json.dumps(data)))
        assert (copy, hash(copy), copy.to_dict()) == (view, hash(view), data)
        assert copy.legal_moves == view.legal_moves


@GAMES
def test_the_keywords_are_the_fields(game):
    for view in a_few_of_each_phase(seen_in_play(game), 5):
        assert game.View(**{name: getattr(view, name) for name in view.to_dict()}) == view
        assert pickle.loads(pickle.dumps(view)) == view
        assert eval(repr(view), {"escoba": escoba, "chinchon": chinchon}) == view


@GAMES
@pytest.mark.parametrize("level", nf.LEVELS)
def test_a_bot_plays_the_same_from_a_copy(game, level):
    bot = nf.Bot(level, seed=3, playouts=60)
    for view in a_few_of_each_phase(to_move(game), 6):
        copy = game.View.from_dict(json.loads(json.dumps(view.to_dict())))
        assert bot.choose(copy) == bot.choose(view)
        assert bot.analyse(copy) == bot.analyse(view)


def partly_told(view, chance, share):
    data = view.to_dict()
    return {name: data[name] for name in data if name in ESSENTIAL or chance.random() < share}


def chinchon_disagreement(view):
    """What the turns, going round from the dealer, contradict."""
    seats = [*range(view.dealer + 1, view.rules.players), *range(view.dealer + 1)]
    order = [seat for seat in seats if not view.out[seat]]
    if view.out[view.dealer]:
        return "dealer"
    if order[view.turns % len(order)] != view.turn:
        return "turn"
    return "first_turn" if view.first_turn != (view.turns < len(order)) else None


def escoba_disagreement(view):
    """What the history, the piles or the order of play contradict."""
    players, sides = view.rules.players, view.rules.sides
    sizes = [view.hand_sizes[(view.dealer + 1 + step) % players] for step in range(players)]
    takers = [
        (seat - (move.kind == "give")) % players for seat, move in view.history if move.captured
    ]
    captured = len(view.rules.cards) - len(view.table) - view.stock_size - sum(sizes)
    if sizes != sorted(sizes):
        return "dealer"
    if takers and view.last_capturer != takers[-1]:
        return "last_capturer"
    if takers and not view.table and not view.escobas[takers[-1] % sides]:
        return "escobas"
    return "stock_size" if view.last_capturer is not None and captured < 2 else None


@GAMES
def test_what_a_view_infers_agrees_with_what_it_was_told(game):
    chance = random.Random(4)
    disagreement = {escoba: escoba_disagreement, chinchon: chinchon_disagreement}[game]
    for view in to_move(game) * 3:
        told = partly_told(view, chance, chance.random())
        assert disagreement(game.View.from_dict(told)) is None, told


@GAMES
def test_any_part_of_the_truth_is_accepted_and_kept(game):
    chance = random.Random(2)
    for view in to_move(game):
        told = partly_told(view, chance, chance.random())
        rebuilt = game.View.from_dict(told)
        data = rebuilt.to_dict()
        assert {name: data[name] for name in told} == told
        assert game.View.from_dict(data) == rebuilt
        if game is escoba or {"taken", "first_turn", "scores"} <= told.keys():
            assert rebuilt.legal_moves == view.legal_moves


@GAMES
@pytest.mark.parametrize("level", nf.LEVELS)
def test_every_level_plays_from_part_of_the_truth(game, level):
    chance, bot = random.Random(3), nf.Bot(level, seed=1, playouts=40)
    for view in a_few_of_each_phase(to_move(game), 15):
        rebuilt = game.View.from_dict(partly_told(view, chance, chance.choice([0, 0.5])))
        assert bot.choose(rebuilt) in rebuilt.legal_moves
        assert {str(rated.move) for rated in bot.analyse(rebuilt)} == legal(rebuilt)


def test_whole_piles_tell_the_stock_and_the_dealer():
    for view in to_move(escoba):
        if view.rules.players == 2 and view.phase == "play":
            told = {name: getattr(view, name) for name in ("hand", "table", "piles", "seat")}
            rebuilt = escoba.View(**told, rules=view.rules)
            assert (rebuilt.stock_size, rebuilt.dealer) == (view.stock_size, view.dealer)
            assert rebuilt.hand_sizes == view.hand_sizes


def test_a_whole_discard_pile_tells_the_stock():
    for view in to_move(chinchon):
        rebuilt = chinchon.View.from_dict(partly_told(view, random.Random(0), 0))
        assert (rebuilt.stock_size, rebuilt.hand_sizes) == (view.stock_size, view.hand_sizes)


@GAMES
def test_a_seat_that_is_not_to_move_gets_no_move(game):
    waiting = [view for view in seen_in_play(game) if view.turn != view.seat]
    for view in a_few_of_each_phase(waiting, 2):
        assert view.legal_moves == ()
        with pytest.raises(nf.PositionError) as refusal:
            GREEDY.choose(game.View.from_dict(view.to_dict()))
        assert refusal.value.field == "turn"
