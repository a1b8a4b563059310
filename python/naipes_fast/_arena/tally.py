"""The sums that an arena keeps, and the estimates that follow from them.

The matches of one deal share their luck, so the deal is the unit of sampling. All but the times are
whole numbers, which add up to the same in any order and any batches.
"""

from collections.abc import Sequence
from math import inf, prod, sqrt
from operator import add, mul
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]

Z_95 = 1.959964


class Tally:
    """Sums over deals. A deal's outcome is the wins, then points, then rounds, of each player."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.deals = 0
        self.rounds = 0
        self.sums = [0] * (3 * players)
        self.products = [0] * (3 * players) ** 2
        self.moves = [0] * players
        self.move_seconds = [0.0] * players
        self.seconds = 0.0

    def count_deals(self, outcomes: Sequence[Sequence[int]]) -> None:
        columns = list(zip(*outcomes, strict=True))
        products = (sum(map(mul, first, second)) for first in columns for second in columns)
        self.deals += len(outcomes)
        self.sums = [*map(add, self.sums, map(sum, columns))]
        self.products = [*map(add, self.products, products)]

    def __add__(self, other: "Tally") -> "Tally":
        """A new tally, so that Ctrl-C cannot leave one half updated."""
        both = Tally(self.players)
        both.deals = self.deals + other.deals
        both.rounds = self.rounds + other.rounds
        both.sums = [*map(add, self.sums, other.sums)]
        both.products = [*map(add, self.products, other.products)]
        both.moves = [*map(add, self.moves, other.moves)]
        both.move_seconds = [*map(add, self.move_seconds, other.move_seconds)]
        both.seconds = self.seconds + other.seconds
        return both

    def wins(self, player: int) -> int:
        return self.sums[player]

    def win_interval(self, player: int, matches_a_deal: int) -> Interval:
        """Agresti and Coull's interval, over each deal's share of wins.

        Their z² imaginary deals, half won and half lost, keep it honest when every deal went alike.
        """
        imaginary = Z_95**2
        deals = self.deals + imaginary
        mean = (self.wins(player) / matches_a_deal + imaginary / 2) / deals
        square = (self._product(player, player) / matches_a_deal**2 + imaginary / 2) / deals
        margin = Z_95 * sqrt((square - mean**2) / deals)
        return max(0.0, mean - margin), min(1.0, mean + margin)

    def points(self, player: int, less: int | None = None) -> tuple[float, Interval]:
        """A player's points a round, less another's if one is named, and the interval of that.

        Points a round is a ratio of two sums; its variance is that of its linear part.
        """
        terms = [(player, 1)] if less is None else [(player, 1), (less, -1)]
        # A common denominator keeps the sums whole, so that nothing is lost as they cancel.
        denominator = prod(self.sums[2 * self.players + index] ** 2 for index, _ in terms)
        numerator = 0
        weights = []
        for index, sign in terms:
            points, rounds = self.players + index, 2 * self.players + index
            scale = sign * denominator // self.sums[rounds] ** 2
            numerator += scale * self.sums[points] * self.sums[rounds]
            weights += [(points, scale * self.sums[rounds]), (rounds, -scale * self.sums[points])]
        value = numerator / denominator
        if self.deals < 2:
            return value, (-inf, inf)
        squares = sum(a * b * self._product(i, j) for i, a in weights for j, b in weights)
        variance = squares * self.deals / ((self.deals - 1) * denominator**2)
        margin = student_95(self.deals - 1) * sqrt(variance)
        return value, (value - margin, value + margin)

    def _product(self, first: int, second: int) -> int:
        return self.products[first * len(self.sums) + second]


def student_95(freedom: int) -> float:
    """Student's t for a two-sided 95% interval, to within 0.002."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    # The Cornish-Fisher expansion about the normal quantile.
    terms = (Z_95, 2.3723, 2.8225, 2.5558, 1.5895)
    return sum(term * (1 / freedom) ** power for power, term in enumerate(terms))
