"""Positions to practise on, from level 1 to `TOP_LEVEL`."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from naipes_fast import Card, chinchon, escoba

TOP_LEVEL = 5

_RANKS = (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)


class _Shape(NamedTuple):
    ranks: int
    """How many of the ranks, from the ace up, are in the deck."""
    table: int
    fewest_taken: int


_FIFTEENS = (
    _Shape(7, 3, 2),
    _Shape(10, 4, 2),
    _Shape(10, 5, 3),
    _Shape(10, 6, 3),
    _Shape(10, 7, 4),
)


def fifteen(level: int, random: Random) -> escoba.View:
    """One card in the hand, and a table on which it captures, but never with few cards."""
    shape = _FIFTEENS[level - 1]
    deck = _deck(_RANKS[: shape.ranks])
    while True:
        card, *table = random.sample(deck, shape.table + 1)
        if min(map(len, escoba.captures(card, table)), default=0) == shape.fewest_taken:
            return escoba.View(hand=[card], table=table)


def melds(level: int, random: Random) -> list[Card]:
    """Seven cards: with one meld, with two, and from level 3 with melds that compete for cards."""
    while True:
        # Close ranks crowd a hand with melds.
        low = random.randrange(len(_RANKS) - 4)
        hand = random.sample(_deck(_RANKS if level == 1 else _RANKS[low : low + 5]), 7)
        best = chinchon.arrange(hand)
        if not (best.melds and best.loose):
            continue
        trios = [trio for trio in combinations(hand, 3) if chinchon.deadwood(trio) == 0]
        decoys = len({card for trio in trios for card in trio} & set(best.loose))
        shapes = ((1, 0), (2, 0), (1, 2), (2, 1), (1, 3))
        if (len(best.melds), min(decoys, 3)) == shapes[level - 1]:
            return hand


def _deck(ranks: tuple[int, ...]) -> list[Card]:
    return [Card(f"{rank}{suit}") for suit in "oceb" for rank in ranks]
