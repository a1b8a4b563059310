"""The sums that an arena keeps, and the estimates that follow from them.

The matches of one deal share their luck, so the deal is the unit of sampling. All but the times are
whole numbers, which add up to the same in any order and any batches.
"""

from collections.abc import Sequence
from math import inf, log, prod, sqrt
from operator import add, mul
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]

Z_95 = 1.959964
WALD_BOUND = log(0.95 / 0.05)
"""The log-likelihood ratio at which a sequential test stops, to be wrong one time in twenty."""
DEALS_A_LOOK = 20
"""The test looks after fixed deals, so that where it stops does not depend on the batches."""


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
        places = range(len(columns))
        half = [[sum(map(mul, columns[i], columns[j])) for j in range(i + 1)] for i in places]
        products = (half[max(i, j)][min(i, j)] for i in places for j in places)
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
        """Agresti and Coull's interval, over each deal's share of wins."""
        mean, variance = self._win_share(player, matches_a_deal)
        margin = Z_95 * sqrt(variance / (self.deals + Z_95**2))
        return max(0.0, mean - margin), min(1.0, mean + margin)

    def llr(self, rates: tuple[float, float], matches_a_deal: int) -> float:
        """The log-likelihood ratio of two win rates of the first player, taken as normal.

        This is the generalised sequential probability ratio test: the variance is the sample's.
        """
        (low, high), (_, variance) = rates, self._win_share(0, matches_a_deal)
        excess = self.wins(0) / matches_a_deal - self.deals * (low + high) / 2
        return (high - low) * excess / variance

    def _win_share(self, player: int, matches_a_deal: int) -> tuple[float, float]:
        """The mean and variance of a deal's share of wins.

        About four imaginary deals (z²), half won and half lost, are added. Without them the
        variance would be 0 whenever every deal had the same result.
        """
        imaginary = Z_95**2
        deals = self.deals + imaginary
        mean = (self.wins(player) / matches_a_deal + imaginary / 2) / deals
        square = (self._product(player, player) / matches_a_deal**2 + imaginary / 2) / deals
        return mean, square - mean**2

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
