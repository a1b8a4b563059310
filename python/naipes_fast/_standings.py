"""The totals of a match, who deals, who is out, and who has won."""

from collections.abc import Sequence
from typing import Any, ClassVar

from naipes_fast import _native
from naipes_fast._rules import BaseRules
from naipes_fast._view import BaseView

MAX_ROUNDS = 1000


class Standings:
    """What passes from one round to the next. Each game says how a match is won."""

    view_type: ClassVar[type[BaseView[Any, Any, Any]]]

    def __init__(self, rules: BaseRules[Any]) -> None:
        self.players = rules.players
        self.scores = [0] * rules.sides
        self.out = [False] * rules.sides
        self.reentries = [0] * rules.sides
        self.dealer = rules.players - 1
        self.rounds = 0
        self.winner: int | None = None

    def deal(self, dealer: _native.Dealer) -> _native.Round:
        return dealer.deal(self.rounds, self.dealer, self.scores, self.out, self.reentries)

    def settle(self, points: Sequence[int], outright_winner: int | None) -> None:
        """Adds a round's points, decides whether the match is won, and passes the deal."""
        self.scores = [score + gain for score, gain in zip(self.scores, points, strict=True)]
        self.rounds += 1
        self.winner = self._decide(outright_winner)
        if self.winner is None and self.rounds == MAX_ROUNDS:
            self.winner = self._leading_side()
        if self.winner is None:
            self.dealer = self._next_dealer()

    def conclude(self, finished: _native.Round) -> Any:
        """Settles a finished round, and gives the game's `RoundResult` for it."""
        raise NotImplementedError

    def _decide(self, outright_winner: int | None) -> int | None:
        raise NotImplementedError

    def _leading_side(self) -> int:
        """The side with the best total; of several, the lowest number."""
        raise NotImplementedError

    def _next_dealer(self) -> int:
        return (self.dealer + 1) % self.players
