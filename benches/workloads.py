"""The Python work that is timed. Each function prepares its inputs and returns a `Work`."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias

import naipes_fast as nf
from naipes_fast import chinchon, escoba
from timing import Work

Play: TypeAlias = tuple[nf.Card, list[nf.Card]]
"""A card, and the table that it is played on."""

DECK = [nf.Card(f"{rank}{suit}") for suit in "oceb" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]


def random_hands(count: int = 10_000) -> list[list[nf.Card]]:
    generator = random.Random(1)
    return [generator.sample(DECK, 7) for _ in range(count)]


def views_from_play(rules: Any, level: str, count: int) -> list[Any]:
    """The views of the seat to move, all through matches between bots of `level`."""
    views: list[Any] = []
    bot = nf.Bot(level, seed=1)
    while len(views) < count:
        match = nf.Match(rules, seed=len(views))
        while not match.over:
            views.append(match.view())
            match.play(bot.choose(views[-1]))
    return views[:count]


def plays_from_play() -> list[Play]:
    """From greedy's matches, whose tables are small: the kindest case for a naive search."""
    views = views_from_play(escoba.Rules(), "greedy", 3000)
    return [(card, list(view.table)) for view in views for card in view.hand]


def on_each_hand(solve: Callable[[Any], object], hands: list[Any]) -> Work:
    def work() -> int:
        for hand in hands:
            solve(hand)
        return len(hands)

    return work


def on_each_play(captures: Callable[[nf.Card, list[nf.Card]], object], plays: list[Play]) -> Work:
    def work() -> int:
        for card, table in plays:
            captures(card, table)
        return len(plays)

    return work


def arena_rounds(rules: Any) -> Work:
    return lambda: nf.arena(rules, ["greedy", "greedy"], matches=1000, seed=1, workers=1).rounds


def random_moves(rules: Any) -> Work:
    def work() -> int:
        choice, moves = random.Random(1).choice, 0
        for seed in range(40):
            match = nf.Match(rules, seed)
            while not match.over:
                match.play(choice(match.view().legal_moves))
                moves += 1
        return moves

    return work


def hard_moves(threads: int) -> Work:
    """One `hard` bot choosing moves in both games, from `threads` threads at once."""
    games = (escoba.Rules(), chinchon.Rules())
    views = [view for rules in games for view in views_from_play(rules, "greedy", 300)]
    bot = nf.Bot("hard", seed=1)

    def work() -> int:
        with ThreadPoolExecutor(threads) as pool:
            # One task for each thread. A task for each move would time the executor too.
            return sum(pool.map(lambda _: len(list(map(bot.choose, views))), range(threads)))

    return work
