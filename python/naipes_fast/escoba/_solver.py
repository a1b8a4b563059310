"""Captures and scoring, for any cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from naipes_fast import _native
from naipes_fast._native import Card
from naipes_fast._view import Cards, CardsLike
from naipes_fast.escoba._rules import Rules
from naipes_fast.escoba._score import Score

_DEFAULT_RULES = Rules()._native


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
