"""The coach: a hint for one position, and the review of a match."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from naipes_fast import _native
from naipes_fast._bot import Analysis, Bot, MoveT, _native_view
from naipes_fast._errors import NaipesError, shown
from naipes_fast._match import Match
from naipes_fast._view import BaseView, MoveT_co

ADVISER = Bot("expert", seed=0, playouts=2500)
"""The bot behind every hint. It must be the same as `adviser` in rust/coach."""


@dataclass(frozen=True)
class Advice(Analysis[MoveT_co]):
    """One line of a hint: a rated move, and the other moves that come to the same thing.

    >>> best = nf.hint(escoba.View(hand="3c 7e 7b", table="10b"))[0]
    >>> sorted(map(str, [best.move, *best.twins]))
    ['7b:10b', '7e:10b']
    """

    __module__ = "naipes_fast"

    twins: tuple[MoveT_co, ...] = ()
    """Moves that differ from `move` in nothing that matters, such as a suit that does not score."""


def hint(
    view: BaseView[Any, MoveT, Any],
    bot: Bot | None = None,
    *,
    among: Iterable[MoveT | str] | None = None,
) -> list[Advice[MoveT]]:
    """The moves of `view`, best first, with those that come to the same thing on one line.

    Unless `bot` is given, one position always gets the same hint. `among` is as for `Bot.choose`.
    """
    if not (bot is None or isinstance(bot, Bot)):
        raise NaipesError(f"expected a Bot, not {shown(bot)}", "wrong_type", "bot")
    analysis = (bot or ADVISER).analyse(view, among=among)
    lines = _native.hint(_native_view(view), _rated(analysis))
    return [Advice(*rated, tuple(twins)) for rated, twins in lines]


@dataclass(frozen=True)
class Choice:
    """A move that had an alternative, judged only on what its player could see.

    >>> match = nf.Match(escoba.Rules(rounds=1), seed=3)
    >>> while not match.over:
    ...     _ = match.play(nf.Bot("random", seed=0).choose(match.view()))
    >>> slip = nf.review(match, 0, level="normal").slips[0]
    >>> slip.best.move in slip.accepted, slip.played.move in slip.accepted
    (True, False)
    """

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

    @property
    def accepted(self) -> tuple[Any, ...]:
        """Every move that is as good as the best: the answers, if this is set as a puzzle."""
        return tuple(_native.accepted(_native_view(self.view), _rated(self.analysis)))


@dataclass(frozen=True)
class Review:
    """One seat's play in a match.

    >>> match = nf.Match(escoba.Rules(rounds=1), seed=3)
    >>> while not match.over:
    ...     _ = match.play(nf.Bot("normal", seed=0).choose(match.view()))
    >>> review = nf.review(match, match.winner, level="normal")
    >>> review.slips, review.chances[-1]
    ((), 1.0)
    """

    __module__ = "naipes_fast"

    choices: tuple[Choice, ...]
    """In the order of play."""
    chances: tuple[float, ...]
    """The chance of winning after each choice; then 1 or 0, if the match is over."""
    highlight: Choice | None = None
    """What the player did best: the best move, found where it mattered most."""
    luck: float = 0.0
    """How much of the change in the chance of winning, since the match began, the cards gave."""
    skill: float = 0.0
    """How much of it the choices gave: what the rivals' slips lost, less what this side's lost."""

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
    """Rates each choice that `seat` made in the finished rounds, as a bot of `level` would.

    The round in play is left out, since its hands are still secret. `progress` is told how many
    choices are done, and of how many.
    """
    if not isinstance(match, Match):
        raise NaipesError(f"expected a Match, not {shown(match)}", "wrong_type", "match")
    if not (progress is None or callable(progress)):
        raise NaipesError(f"expected a function, not {shown(progress)}", "wrong_type", "progress")
    judge, latest = Bot(level, seed=0), match.view(seat)
    made, chances, highlight, luck, skill = _native.review(
        match._native, latest.seat, judge._native, progress
    )
    choices = []
    for number, round_number, native, rated, played, slip in made:
        view = object.__new__(type(latest))
        view._native, view._rules = native, match.rules
        analysis = tuple(Analysis(*each) for each in rated)
        choices.append(Choice(number, round_number, view, analysis, Analysis(*played), slip))
    best = None if highlight is None else choices[highlight]
    return Review(tuple(choices), tuple(chances), best, luck, skill)


def _rated(analysis: Iterable[Analysis[Any]]) -> list[tuple[Any, float, float]]:
    return [(each.move, each.value, each.error) for each in analysis]
