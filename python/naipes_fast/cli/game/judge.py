"""Rating every choice of a seat, on what it could see."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from naipes_fast import Analysis, Bot, Match
from naipes_fast.cli.game.history import steps
from naipes_fast.cli.i18n.advice import ADVISER, advisable

_LEAST_LOSS = 0.01
_STANDARD_ERRORS = 2


class Choice(NamedTuple):
    number: int
    round: int
    view: Any
    played: Analysis[Any]
    best: Analysis[Any]

    @property
    def loss(self) -> float:
        return self.best.value - self.played.value

    @property
    def slip(self) -> bool:
        noise = _STANDARD_ERRORS * math.hypot(self.played.error, self.best.error)
        return self.loss > max(noise, _LEAST_LOSS)


class Review(NamedTuple):
    choices: list[Choice]
    chances: list[float]
    slips: list[Choice]


def review(
    match: Match[Any], seat: int, *, level: str, progress: Callable[[int, int], None] | None
) -> Review:
    numbered = enumerate(steps(match), 1)
    own = [
        (n, step) for n, step in numbered if step.view.seat == seat and step.view.legal_moves[1:]
    ]
    choices = []
    for number, step in own:
        # `hard` takes a tenth of the time, so the expert rates only the moves that it doubts.
        for judge in ("hard", level) if level == ADVISER else (level,):
            ranked: list[Analysis[Any]] = Bot(judge, seed=0).analyse(step.view)
            played = next(rated for rated in ranked if rated.move == step.move)
            best = advisable(step.view, ranked)[0]
            choice = Choice(number, step.round_number, step.view, played, best)
            if choice.loss < _LEAST_LOSS / 2:
                break
        choices.append(choice)
        if progress:
            progress(len(choices), len(own))
    chances = [choice.played.value for choice in choices]
    chances += [float(match.winner == seat % match.rules.sides)] * match.over
    return Review(choices, chances, [choice for choice in choices if choice.slip])
