"""What a pile scores."""

from dataclasses import dataclass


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
    # `python dev.py generate` writes the rest of this file, from `CATEGORIES` in rust/core.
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
