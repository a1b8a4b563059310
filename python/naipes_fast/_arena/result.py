"""What an arena found."""

from dataclasses import dataclass, field
from itertools import combinations
from math import isfinite
from typing import Any

from naipes_fast._arena.contest import Contest, whole
from naipes_fast._arena.tally import DEALS_A_LOOK, WALD_BOUND, Interval, Tally
from naipes_fast._rules import BaseRules


@dataclass(frozen=True, kw_only=True)
class ArenaResult:
    """What `arena` found. Every tuple is by player, and every interval is at 95%.

    Two results are equal when all but their times are.

    >>> import naipes_fast as nf
    >>> result = nf.arena(nf.escoba.Rules(), ["greedy", "random"], matches=100, seed=1, workers=1)
    >>> result.names, result.deals
    (('greedy', 'random'), 50)
    >>> low, high = result.intervals[0]
    >>> low > 0.5  # The first player really is the stronger.
    True
    """

    __module__ = "naipes_fast"

    rules: BaseRules[Any]
    """The rules that were played."""
    seed: str
    """The seed that repeats this result."""
    names: tuple[str, ...]
    """What each player is called in reports."""
    seats: tuple[int, ...]
    """How many seats each player filled."""
    matches: int
    """The matches played: those asked for, rounded up so that every deal is complete."""
    deals: int
    """The different match seeds; each was played from every seat."""
    rounds: int
    """The rounds played in all."""
    wins: tuple[int, ...]
    """The matches that each player won."""
    win_rates: tuple[float, ...]
    """The share of the matches, from 0 to 1, that the player won from any of its seats."""
    intervals: tuple[Interval, ...]
    """The low and high ends for each of `win_rates`."""
    points: tuple[float, ...]
    """The points of the player's side in a mean round that it was dealt into."""
    point_intervals: tuple[Interval, ...]
    """The low and high ends for each of `points`; infinite after a single deal."""
    moves: tuple[int, ...]
    """The moves that each player made."""
    ms_per_move: tuple[float, ...] = field(compare=False)
    """The mean CPU time of a move, in milliseconds."""
    llr: float | None = None
    """With `sprt`, the log-likelihood ratio of its higher win rate to its lower."""
    accepted: float | None = None
    """The one of those win rates that the test accepted; None if it has not decided."""
    _differences: tuple[tuple[tuple[float, Interval], ...], ...] = field(repr=False)

    @classmethod
    def _of(cls, contest: Contest, tally: Tally) -> "ArenaResult":
        players, per_deal = range(tally.players), len(contest.seatings)
        matches = tally.deals * per_deal
        points, point_intervals = zip(*map(tally.points, players), strict=True)
        llr = accepted = None
        if contest.sprt:
            llr = tally.llr(contest.sprt, per_deal)
            if abs(llr) >= WALD_BOUND and tally.deals % DEALS_A_LOOK == 0:
                accepted = contest.sprt[llr > 0]
        return cls(
            rules=contest.rules,
            seed=contest.seed,
            names=contest.names,
            seats=tuple(map(contest.seatings[0].count, players)),
            matches=matches,
            deals=tally.deals,
            rounds=tally.rounds,
            wins=tuple(map(tally.wins, players)),
            win_rates=tuple(tally.wins(player) / matches for player in players),
            intervals=tuple(tally.win_interval(player, per_deal) for player in players),
            points=points,
            point_intervals=point_intervals,
            moves=tuple(tally.moves),
            ms_per_move=tuple(1000 * tally.move_seconds[p] / tally.moves[p] for p in players),
            llr=llr,
            accepted=accepted,
            _differences=tuple(tuple(tally.points(a, b) for b in players) for a in players),
        )

    def point_difference(self, first: int = 0, second: int = 1) -> tuple[float, Interval]:
        """One player's points a round less another's, and its interval, paired deal by deal.

        Players are numbered from 0. An interval that leaves out 0 shows a real difference.
        """
        players = range(len(self.names))
        return self._differences[whole("first", first, players)][whole("second", second, players)]

    def to_dict(self) -> dict[str, Any]:
        """The result as data that JSON can hold. An infinite end of an interval is None."""
        pairs = combinations(range(len(self.names)), 2)
        return {
            "game": self.rules.game,
            "rules": self.rules.to_dict(),
            "seed": self.seed,
            "names": list(self.names),
            "seats": list(self.seats),
            "matches": self.matches,
            "deals": self.deals,
            "rounds": self.rounds,
            "wins": list(self.wins),
            "win_rates": list(self.win_rates),
            "intervals": [_plain(interval) for interval in self.intervals],
            "points": list(self.points),
            "point_intervals": [_plain(interval) for interval in self.point_intervals],
            "point_differences": [
                {"first": first, "second": second, "value": value, "interval": _plain(interval)}
                for first, second in pairs
                for value, interval in [self.point_difference(first, second)]
            ],
            "moves": list(self.moves),
            "ms_per_move": list(self.ms_per_move),
            "llr": self.llr,
            "accepted": self.accepted,
        }


def _plain(interval: Interval) -> list[float | None]:
    return [end if isfinite(end) else None for end in interval]
