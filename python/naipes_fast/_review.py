"""Going over a match."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from naipes_fast import _native
from naipes_fast._bot import Analysis, Bot
from naipes_fast._errors import NaipesError, shown
from naipes_fast._match import Match


@dataclass(frozen=True)
class Choice:
    """A move that had an alternative, judged only on what its player could see."""

    __module__ = "naipes_fast"

    number: int
    """Its place among all the moves of the match, from 1."""
    round: int
    """From 1."""
    view: Any
    """What the player saw."""
    analysis: tuple[Analysis[Any], ...]
    """Every legal move, best first."""
    played: Analysis[Any]
    """The move that was made."""
    slip: bool
    """Whether it lost over 0.01, and more than sampling can account for."""

    @property
    def best(self) -> Analysis[Any]:
        """The move that the judge would have made."""
        return self.analysis[0]

    @property
    def loss(self) -> float:
        """How much of the chance of winning the match it gave up."""
        return self.best.value - self.played.value


@dataclass(frozen=True)
class Review:
    """One seat's play in a match."""

    __module__ = "naipes_fast"

    choices: tuple[Choice, ...]
    """In the order of play."""
    chances: tuple[float, ...]
    """The chance of winning after each choice; then 1 or 0, if the match is over."""

    @property
    def slips(self) -> tuple[Choice, ...]:
        """The choices that were slips, the worst first."""
        return tuple(sorted((c for c in self.choices if c.slip), key=lambda slip: -slip.loss))


def review(
    match: Match[Any],
    seat: int,
    *,
    level: str = "expert",
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Rates each choice that `seat` has made, as a bot of `level` would.

    `progress` is told how many choices are done, and of how many.
    """
    if not isinstance(match, Match):
        raise NaipesError(f"expected a Match, not {shown(match)}", "wrong_type", "match")
    if not (progress is None or callable(progress)):
        raise NaipesError(f"expected a function, not {shown(progress)}", "wrong_type", "progress")
    judge, latest = Bot(level, seed=0), match.view(seat)
    made, chances = _native.review(
        match._native, latest.seat, judge._native, progress
    )
    choices = []
    for number, round_number, native, rated, played, slip in made:
        view = object.__new__(type(latest))
        view._native, view._rules = native, match.rules
        analysis = tuple(Analysis(*each) for each in rated)
        choices.append(Choice(number, round_number, view, analysis, Analysis(*played), slip))
    return Review(tuple(choices), tuple(chances))
