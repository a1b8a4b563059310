"""How a match of Chinchón is won: going out, coming back, and the last one in."""

from naipes_fast import _native
from naipes_fast._standings import Standings
from naipes_fast.chinchon._rules import Rules
from naipes_fast.chinchon._solver import Arrangement, RoundResult
from naipes_fast.chinchon._view import View


class ChinchonStandings(Standings):
    view_type = View

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.reentries = [rules.reentries] * rules.players
        self._limit = rules.limit

    def conclude(self, finished: _native.Round) -> RoundResult:
        points, outright_winner = finished.outcome()
        ending, shown, table = finished.details()
        hands = {seat: Arrangement(*raw) for seat, raw in shown}
        dealer, reentries = self.dealer, self.reentries.copy()
        self.settle(points, outright_winner)
        seats = range(self.players)
        return RoundResult(
            points=points,
            totals=tuple(self.scores),
            dealer=dealer,
            ending=ending,
            closer=shown[0][0] if ending == "closed" else None,
            wins_match=outright_winner is not None,
            hands=tuple(map(hands.get, seats)),
            order=tuple(hands),
            table=table,
            went_out=tuple(seat for seat in seats if seat in hands and self.out[seat]),
            reentered=tuple(seat for seat in seats if self.reentries[seat] < reentries[seat]),
        )

    def _seats_in(self) -> list[int]:
        """From this round's leader round to its dealer."""
        seats = [*range(self.dealer + 1, self.players), *range(self.dealer + 1)]
        return [seat for seat in seats if not self.out[seat]]

    def _decide(self, outright_winner: int | None) -> int | None:
        scores = self.scores
        if max(scores) <= self._limit:
            return outright_winner
        played = self._seats_in()
        within = [seat for seat in played if scores[seat] <= self._limit]
        goes_on = len(within) >= 2 and outright_winner is None
        for seat in played:
            if seat in within:
                continue
            if goes_on and self.reentries[seat]:
                self.reentries[seat] -= 1
                scores[seat] = max(scores[other] for other in within)
            else:
                self.out[seat] = True
        if goes_on or outright_winner is not None:
            return outright_winner
        return min(played, key=scores.__getitem__)

    def _leading_side(self) -> int:
        return self.scores.index(min(self.scores))

    def _next_dealer(self) -> int:
        seat = (self.dealer + 1) % self.players
        while self.out[seat]:
            seat = (seat + 1) % self.players
        return seat
