"""Captures and scoring, for any cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from naipes_fast import _native
from naipes_fast._native import Card
from naipes_fast._view import Cards, CardsLike
from naipes_fast.escoba._rules import Rules

_DEFAULT_RULES = Rules()._native


@dataclass(frozen=True)
class Tally:
    """The counts of a pile that sides compare to win points.

    >>> escoba.score(["7o 7c 12o", "1c"])[0].tally
    Tally(cards=3, oros=2, sevens=2, sixes=0, figures=1, setenta=0.0)
    """

    __module__ = "naipes_fast.escoba"

    cards: int
    """How many cards in all."""
    oros: int
    """How many oros."""
    sevens: int
    """How many sevens."""
    sixes: int
    """How many sixes."""
    figures: int
    """How many sotas, caballos and reyes."""
    setenta: float
    """0 when there is no setenta, or the side is out of it."""


@dataclass(frozen=True)
class Score:
    """One side's points in each category, and the tally that they came from.

    >>> ours, theirs = escoba.score(["7o 7c 12o", "1c"], escobas=[0, 2])
    >>> ours.total, ours.seven_of_oros, theirs.total
    (4, 1, 2)
    """

    __module__ = "naipes_fast.escoba"

    total: int
    """The sum of the categories below."""
    escobas: int
    """A point for each escoba."""
    seven_of_oros: int
    """1 for the 7o, or 0."""
    sevens: int
    """1 for most sevens, or 0."""
    oros: int
    """1 for most oros, or 0."""
    cards: int
    """1 for most cards, or 0."""
    setenta: int
    """1 for the best setenta, where the rules count it."""
    most_figures: int
    """1 for most figures, where the rules count it."""
    all_oros: int
    """1 for all ten oros, where the rules count it."""
    all_sevens: int
    """1 for all four sevens, where the rules count it."""
    under_ten: int
    """1 for the only side with ten cards or more, where the rules count it."""
    tally: Tally
    point_oros: int = 0
    """1 for each of the oros besides the 7o that the rules make worth a point."""


@dataclass(frozen=True)
class RoundResult:
    """A finished round of Escoba. Everything but `dealer` is by side.

    >>> match, bot = nf.Match(escoba.Rules(), seed=7), nf.Bot("greedy")
    >>> while not match.rounds:
    ...     events = match.play(bot.choose(match.view()))
    >>> sum(len(pile) for pile in match.rounds[0].piles)
    40
    """

    __module__ = "naipes_fast.escoba"

    points: tuple[int, ...]
    """What the round added to the totals."""
    totals: tuple[int, ...]
    """The match totals after this round."""
    dealer: int
    scores: tuple[Score, ...]
    """How the points arose."""
    piles: tuple[Cards, ...]
    """The cards captured, leftovers included."""


def value(card: Card | str) -> int:
    """What a card adds towards fifteen: its rank; but the sota 8, the caballo 9, the rey 10."""
    return _native.value(card)


def captures(card: Card | str, table: CardsLike, rules: Rules | None = None) -> list[Cards]:
    """Every choice of table cards that totals fifteen with `card`.

    >>> escoba.captures("2e", "5o 5c 10b")
    [(Card('5o'), Card('10b')), (Card('5c'), Card('10b'))]
    """
    native = _DEFAULT_RULES if rules is None else Rules._or_default(rules)._native
    return _native.captures(card, table, native)


def score(
    piles: Iterable[CardsLike], escobas: Iterable[int] | None = None, rules: Rules | None = None
) -> tuple[Score, ...]:
    """The points of each side, from its captured cards and its number of escobas."""
    return _native.score(piles, escobas, Rules._or_default(rules)._native)
