"""No level from `normal` up plays, or rates higher, a move that is plainly worse than another."""

import itertools
import random

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from tables import random_rules
from test_bots import views

STRONG = ["normal", "hard", "expert"]


def taken(move):
    return {str(card) for card in (move.card, *move.captured)}


def oros(move):
    return {card for card in taken(move) if card.endswith("o")}


def same_ranks(first, second):
    def shape(move):
        return move.kind, move.card.rank, sorted(card.rank for card in move.captured)

    return bool(first.captured and second.captured) and shape(first) == shape(second)


def is_plainly_better(view, first, second):
    """Worked out here by the rules, and not by asking the bots."""
    if view.rules.game == "chinchon":
        if not first.kind == second.kind == "close":
            return False
        return closing_points(view, first) < closing_points(view, second)
    if not same_ranks(first, second) or view.rules.setenta == "suits":
        return False
    shuns_oros = view.rules.desescoba and first.kind != "give"
    return oros(first) < oros(second) if shuns_oros else oros(first) > oros(second)


def closing_points(view, move):
    kept = list(view.hand)
    kept.remove(move.card)
    closing = chinchon.closing(kept, view.rules)
    return -1000 if closing.wins_match else closing.points


def are_twins(view, first, second):
    if view.rules.game == "chinchon" or view.rules.setenta == "suits" or not first.card:
        return False
    lays = first.kind == second.kind == "lay" and first.card.rank == second.card.rank
    return (lays or same_ranks(first, second)) and oros(first) == oros(second)


def positions(game):
    dice = random.Random(game.Rules().game)
    for seed in range(40):
        yield from views(random_rules(game.Rules, dice) if seed % 2 else game.Rules(), 200, seed)


@pytest.mark.parametrize("game", [escoba, chinchon])
@pytest.mark.parametrize("level", STRONG)
def test_a_plainly_worse_move_is_never_played_or_rated_higher(game, level):
    bot, checked = nf.Bot(level, seed=1, playouts=8), 0
    for view in positions(game):
        pairs = itertools.permutations(view.legal_moves[:40], 2)
        pairs = [pair for pair in pairs if is_plainly_better(view, *pair)]
        if not pairs:
            continue
        chosen, analysis = bot.choose(view), bot.analyse(view)
        order = [rated.move for rated in analysis]
        assert order[0] == chosen
        assert all(order.index(better) < order.index(worse) for better, worse in pairs)
        assert bot.choose(view, among=pairs[0]) == pairs[0][0]
        checked += 1
    assert checked > 30


@pytest.mark.parametrize("level", STRONG)
def test_twins_get_one_rating(level):
    bot, checked = nf.Bot(level, seed=1, playouts=8), 0
    for view in itertools.islice(positions(escoba), 1500):
        pairs = itertools.permutations(view.legal_moves[:40], 2)
        if pairs := [pair for pair in pairs if are_twins(view, *pair)]:
            ratings = {rated.move: (rated.value, rated.error) for rated in bot.analyse(view)}
            assert all(ratings[first] == ratings[second] for first, second in pairs)
            checked += 1
    assert checked > 100


@pytest.mark.parametrize("level", STRONG)
def test_it_takes_the_oro_and_not_its_twin(level):
    piles = [
        "4o 5o 6o 10o 11o 1c 4c 12c 2e 4e 11e 12e 3b 7b 10b",
        "1o 3o 12o 3c 7c 10c 11c 3e 5e 10e 1b 2b 6b 11b",
    ]
    view = escoba.View(hand="7e", table="2o 2c 6c 12b", scores=[7, 8], piles=piles)
    assert {str(nf.Bot(level, seed).choose(view)) for seed in range(10)} == {"7e:2o+6c"}
