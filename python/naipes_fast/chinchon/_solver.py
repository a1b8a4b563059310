"""Melds, lay-offs and closing, for any hand."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from naipes_fast import _native
from naipes_fast._view import Cards, CardsLike
from naipes_fast.chinchon._rules import Rules


@dataclass(frozen=True)
class Arrangement:
    """A hand split into melds, cards laid off, and loose cards.

    >>> best = chinchon.arrange("2o 3o 7c 7e 7b 12b", table=["4o 5o 6o"])
    >>> best.laid_off, best.loose, best.points
    ((Card('2o'), Card('3o')), (Card('12b'),), 10)
    """

    __module__ = "naipes_fast.chinchon"

    melds: tuple[Cards, ...]
    laid_off: Cards
    """The cards added to the melds of the table."""
    laid_on: tuple[int, ...]
    """For each card laid off, the index of the table meld that takes it."""
    loose: Cards
    points: int
    """What the loose cards cost."""


@dataclass(frozen=True)
class Closing:
    """What seven cards earn by closing.

    >>> chinchon.closing("1o 2o 3o 7o 7c 7e 7b").points
    -10
    """

    __module__ = "naipes_fast.chinchon"

    points: int
    """The closer's score: a bonus below 0, or the cost of the loose cards. 0 if it wins."""
    wins_match: bool
    """Whether it wins the match at once, as a chinchón does."""
    melds: tuple[Cards, ...]
    """The melds shown."""
    loose: Cards
    """The cards kept outside them."""


@dataclass(frozen=True)
class Group:
    """Cards that a player holds side by side. `sort` gives them.

    >>> from naipes_fast import chinchon
    >>> for group in chinchon.sort("12b 3o 5c 1o 12e 2o"):
    ...     print(group.kind, *group.cards)
    run 1o 2o 3o
    half_made 12e 12b
    loose 5c
    """

    __module__ = "naipes_fast.chinchon"

    kind: Literal["set", "run", "half_made", "loose"]
    """In a `half_made` group, each card would make a meld with its neighbour, given one more."""
    cards: Cards
    """From left to right. A wild card is in the gap that it fills."""


@dataclass(frozen=True)
class RoundResult:
    """A finished round of Chinchón.

    >>> match, bot = nf.Match(chinchon.Rules(), seed=7), nf.Bot("greedy")
    >>> while not match.rounds:
    ...     events = match.play(bot.choose(match.view()))
    >>> match.rounds[0].ending
    'closed'
    """

    __module__ = "naipes_fast.chinchon"

    points: tuple[int, ...]
    """By seat: the cost of the loose cards, or the closer's bonus; 0 for a seat that is out."""
    totals: tuple[int, ...]
    """The match totals after this round, and after any re-entry."""
    dealer: int
    """The seat that dealt."""
    ending: Literal["closed", "stock", "turns"]
    """Somebody closed, the stock ran out for the last time, or 400 turns went by."""
    closer: int | None
    """The seat that closed, if any did."""
    wins_match: bool
    """Whether the close won the match at once, as a chinchón does."""
    hands: tuple[Arrangement | None, ...]
    """By seat, what it showed; None for a seat that is out. `laid_on` counts along `table`."""
    order: tuple[int, ...]
    """The seats in the order in which they showed."""
    table: tuple[Cards, ...]
    """Every meld in the order shown, with the cards that were laid off on it."""
    went_out: tuple[int, ...]
    """The seats that went over the limit for good."""
    reentered: tuple[int, ...]
    """The seats that went over the limit and came back."""


def arrange(
    hand: CardsLike, rules: Rules | None = None, table: Iterable[CardsLike] = ()
) -> Arrangement:
    """The best way to meld up to eight cards, and to lay them off on the melds of `table`.

    It leaves the fewest points; then the fewest loose cards; then makes the fewest melds.
    """
    return _native.arrange(hand, table, Rules._or_default(rules)._native)


def sort(hand: CardsLike, rules: Rules | None = None) -> tuple[Group, ...]:
    """A hand in the order in which to show it: melds, half-made melds, then the loose cards.

    It takes up to eight cards, or one whole meld of any length.
    """
    return _native.sort(hand, Rules._or_default(rules)._native)


def closing(hand: CardsLike, rules: Rules | None = None) -> Closing | None:
    """What the seven cards kept earn by closing; None if they may not close."""
    return _native.closing(hand, Rules._or_default(rules)._native)
