"""Greedy is the yardstick of every published figure: it must stay exactly this player."""

import random

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from oracle import chinchon as naive_chinchon
from oracle.cards import rank, suit, without
from tables import GREEDY, plain, random_rules


def positions(rules_type, number, count):
    """Views from greedy play, with enough random moves to bring missed captures."""
    chance = random.Random(number)
    match = nf.Match(random_rules(rules_type, chance) if number else rules_type(), seed=number)
    while not match.over and len(match.moves) < count:
        yield (view := match.view())
        match.play(chance.choice([GREEDY.choose(view)] * 4 + [chance.choice(view.legal_moves)]))


def gain(move, table):
    cards = plain([move.card, *move.captured])
    worth = sum(8 + 14 * (suit(c) == "o") + 25 * (rank(c) == 7) + 70 * (c == "7o") for c in cards)
    if move.kind == "lay":
        return -worth / 4
    return worth + 100 * set(plain(table)).issubset(cards)


@pytest.mark.parametrize("number", range(12))
def test_escoba(number):
    for view in positions(escoba.Rules, number, 120):
        captures = [move for move in view.legal_moves if move.captured]
        able = {move.card for move in captures}
        lays = [move for move in view.legal_moves if move.kind == "lay" and move.card not in able]
        gains = {move: gain(move, view.table) for move in captures + lays}
        best = min if view.rules.desescoba and view.phase == "play" else max
        assert gains[GREEDY.choose(view)] == best(gains.values())


def check_throw(view, move):
    hand, rules = plain(view.hand), view.rules

    def earned(close):
        points, _ = naive_chinchon.closing(without(hand, [str(close.card)]), rules)
        return -1000 if points == "win" else points

    def left(discard):
        return chinchon.deadwood(without(hand, [str(discard.card)]), rules)

    closes = {m: earned(m) for m in view.legal_moves if m.kind == "close"}
    ratings = closes or {m: left(m) for m in view.legal_moves if m.card != view.taken}
    assert ratings[move] == min(ratings.values())


def check_pick_up(view, move):
    hand, rules, top = plain(view.hand), view.rules, str(view.discards[-1])
    barred = [top] if rules.discard_wild else [top, *plain(rules.wild_cards)]
    keeps = [[*without(hand, [card]), top] for card in hand if card not in barred]
    ways = [(kept, chinchon.arrange(kept, rules)) for kept in keeps]
    fewest = min(way.points for _, way in ways)

    def is_melded(kept, way):
        """A twin that only changes places with a melded card is not."""
        if_loose = chinchon.deadwood(kept[:-1], rules) + chinchon.deadwood([top], rules)
        return way.points < if_loose or view.discards[-1] not in way.loose

    # Equally good discards may differ in whether the card melds; then either move will do.
    melds = {is_melded(kept, way) for kept, way in ways if way.points == fewest}
    assert (move.kind == "take") in {m and fewest < chinchon.deadwood(hand, rules) for m in melds}


@pytest.mark.parametrize("number", range(12))
def test_chinchon(number):
    for view in positions(chinchon.Rules, number, 120):
        (check_pick_up if view.phase == "draw" else check_throw)(view, GREEDY.choose(view))
