"""Captures and scoring, for any cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from naipes_fast import _native
from naipes_fast._native import Card
from naipes_fast._view import Cards, CardsLike
from naipes_fast.escoba._rules import Rules

_DEFAULT_RULES = Rules()._native


@dataclass(frozen=True)
class Tally:
    """What a pile holds, of the things that sides compare."""

    __module__ = "naipes_fast.escoba"

    cards: int
    oros: int
    sevens: int
    sixes: int
    figures: int
    setenta: float
    """0 when there is no setenta, or the side is out of it."""


@dataclass(frozen=True)
class Score:
    """One side's points in each category, and the tally that they came from."""

    __module__ = "naipes_fast.escoba"

    total: int
    escobas: int
    seven_of_oros: int
    sevens: int
    oros: int
    cards: int
    setenta: int
    most_figures: int
    all_oros: int
    all_sevens: int
    under_ten: int
    tally: Tally


@dataclass(frozen=True)
class RoundResult:
    """A finished round of Escoba. Everything but `dealer` is by side."""

    __module__ = "naipes_fast.escoba"

    points: tuple[int, ...]
    totals: tuple[int, ...]
    """The match totals after this round."""
    dealer: int
    scores: tuple[Score, ...]
    """How the points arose."""
    piles: tuple[Cards, ...]


def read_score(raw: tuple[int, list[bool], tuple[Any, ...]]) -> Score:
    escobas, categories, tally = raw
    values: list[Any] = [*map(int, categories), Tally(*tally)]
    return Score(escobas + sum(categories), escobas, *values)


def value(card: Card | str) -> int:
    """What a card adds towards fifteen: its rank; but the sota 8, the caballo 9, the rey 10."""
    return _native.value(card)


def captures(card: Card | str, table: CardsLike, rules: Rules | None = None) -> list[Cards]:
    """Every choice of table cards that totals fifteen with `card`."""
    native = _DEFAULT_RULES if rules is None else Rules._or_default(rules)._native
    return _native.captures(card, table, native)


def score(
    piles: Iterable[CardsLike], escobas: Iterable[int] | None = None, rules: Rules | None = None
) -> tuple[Score, ...]:
    """The points of each side, from its captured cards and its number of escobas."""
    return tuple(map(read_score, _native.score(piles, escobas, Rules._or_default(rules)._native)))
