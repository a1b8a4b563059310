"""Positions to practise on, from level 1 to `TOP_LEVEL`."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from naipes_fast import Card, chinchon, escoba

TOP_LEVEL = 5

_DECK = escoba.Rules().cards
_RANKS = tuple(dict.fromkeys(card.rank for card in _DECK))


class _Fifteen(NamedTuple):
    ranks: int
    """How many of the ranks, from the ace up, are in the deck."""
    table: int
    fewest_taken: int


_FIFTEENS = (
    _Fifteen(7, 3, 2),
    _Fifteen(10, 4, 2),
    _Fifteen(10, 5, 3),
    _Fifteen(10, 6, 3),
    _Fifteen(10, 7, 4),
)


class _Melds(NamedTuple):
    melds: int
    decoys: int
    """Cards that can meld, but are best left loose."""
    trios: int
    """The fewest ways to meld three of the cards."""


_MELDS = (_Melds(1, 0, 1), _Melds(2, 0, 2), _Melds(1, 2, 2), _Melds(1, 2, 3), _Melds(2, 1, 3))


def fifteen(level: int, random: Random) -> escoba.View:
    """One card and a table. The higher the level, the more cards the shortest capture takes."""
    shape = _FIFTEENS[level - 1]
    deck = _deck(_RANKS[: shape.ranks])
    while True:
        card, *table = random.sample(deck, shape.table + 1)
        if min(map(len, escoba.captures(card, table)), default=0) == shape.fewest_taken:
            return escoba.View(hand=[card], table=table)


def melds(level: int, random: Random) -> list[Card]:
    """Seven cards: with one meld, with two, and from level 3 with melds that compete for cards."""
    shape = _MELDS[level - 1]
    while True:
        # Close ranks crowd a hand with melds.
        low = random.randrange(len(_RANKS) - 4)
        hand = random.sample(_deck(_RANKS if level == 1 else _RANKS[low : low + 5]), 7)
        best = chinchon.arrange(hand)
        if not (best.melds and best.loose):
            continue
        trios = [trio for trio in combinations(hand, 3) if chinchon.deadwood(trio) == 0]
        decoys = len({card for trio in trios for card in trio} & set(best.loose))
        if (len(best.melds), decoys) == (shape.melds, shape.decoys) and len(trios) >= shape.trios:
            return hand


def _deck(ranks: tuple[int | None, ...]) -> list[Card]:
    return [card for card in _DECK if card.rank in ranks]
