"""The work of `workloads`, done by OpenSpiel and by a search that anyone might write."""

import random
from itertools import combinations

import naipes_fast as nf
import pyspiel
from naipes_fast import chinchon, escoba
from timing import Work
from workloads import DECK, Play, on_each_hand, on_each_play

VALUES = {card: escoba.value(card) for card in DECK}


def naive_captures(card: nf.Card, table: list[nf.Card]) -> list[tuple[nf.Card, ...]]:
    needed = 15 - VALUES[card]
    return [
        cards
        for size in range(1, len(table) + 1)
        for cards in combinations(table, size)
        if sum(VALUES[each] for each in cards) == needed
    ]


def captures(plays: list[Play]) -> Work:
    for play in plays:
        assert sorted(map(sorted, naive_captures(*play))) == list(map(list, escoba.captures(*play)))
    return on_each_play(naive_captures, plays)


def deadwood(hands: list[list[nf.Card]]) -> Work:
    solve = pyspiel.gin_rummy.GinRummyUtils(10, 4, 7).min_deadwood
    numbered = [[DECK.index(card) for card in hand] for hand in hands]
    # OpenSpiel's ten ranks cost 1 to 10, and so do ours under this option.
    alike = chinchon.Rules(figure_points="8-9-10")
    assert list(map(solve, numbered)) == [chinchon.deadwood(hand, alike) for hand in hands]
    return on_each_hand(solve, numbered)


def bot_rounds() -> Work:
    game = pyspiel.load_game("gin_rummy")
    bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]

    def work() -> int:
        return len([pyspiel.evaluate_bots(game.new_initial_state(), bots, s) for s in range(40)])

    return work


def random_moves() -> Work:
    """Asks for no observation, so it does less than our side, which takes a view."""
    game = pyspiel.load_game("gin_rummy")

    def work() -> int:
        choice, moves = random.Random(1).choice, 0
        for _ in range(30):
            state = game.new_initial_state()
            while not state.is_terminal():
                # The caller has to deal each card, but that is no player's move.
                moves += not state.is_chance_node()
                state.apply_action(choice(state.legal_actions()))
        return moves

    return work
