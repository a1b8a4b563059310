"""How a match of Escoba is won."""

from naipes_fast import _native
from naipes_fast._standings import Standings
from naipes_fast.escoba._rules import Rules
from naipes_fast.escoba._solver import RoundResult, read_score
from naipes_fast.escoba._view import View


class EscobaStandings(Standings):
    view_type = View

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._target = rules.target
        self._best = min if rules.desescoba else max

    def conclude(self, finished: _native.Round) -> RoundResult:
        dealer, (points, _) = self.dealer, finished.outcome()
        piles, scores = finished.details()
        self.settle(points, None)
        return RoundResult(
            points, tuple(self.scores), dealer, tuple(map(read_score, scores)), piles
        )

    def _decide(self, outright_winner: int | None) -> int | None:
        if max(self.scores) < self._target or self.scores.count(self._best(self.scores)) > 1:
            return None
        return self._leading_side()

    def _leading_side(self) -> int:
        return self.scores.index(self._best(self.scores))
