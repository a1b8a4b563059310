"""`naipes-fast review`: the moves that cost most, judged on what their player could see."""

import argparse
import math
from collections.abc import Iterable
from typing import Any, NamedTuple

from naipes_fast import Analysis, Bot, NaipesError
from naipes_fast._support import find_name, shown
from naipes_fast.cli.flags.screen import add_screen_flags, count_up_to, screen_from
from naipes_fast.cli.game.history import Step, steps
from naipes_fast.cli.game.seating import Seating, level_named
from naipes_fast.cli.i18n.advice import ADVISER, advisable, percent, show_rated
from naipes_fast.cli.render.board import show_glance
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.past_games import add_file_argument, past_game

_LEAST_LOSS = 0.01
_STANDARD_ERRORS = 2
# It takes a tenth of the time, so the expert rates only the moves that this one doubts.
_SCOUT = Bot("hard", seed=0)


class _Slip(NamedTuple):
    number: int
    step: Step
    played: Analysis[Any]
    best: Analysis[Any]

    @property
    def loss(self) -> float:
        return self.best.value - self.played.value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument(
        "--seat", metavar="NAME|N", help="whose moves, by name or from 1 (default: every person's)"
    )
    parser.add_argument(
        "--top", metavar="N", type=count_up_to(1000), default=3, help="how many moves (default: 3)"
    )
    parser.add_argument("--level", default=ADVISER, help="the judge (default: %(default)s)")
    add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    screen, judge = screen_from(args), Bot(level_named(args.level), seed=0)
    game = past_game(args, screen)
    seating = Seating(game.seats, game.match.rules, screen.words)
    seats = _seats(args.seat, seating)
    choices = [
        (number, step)
        for number, step in enumerate(steps(game.match), 1)
        if step.view.seat in seats and len(step.view.legal_moves) > 1
    ]
    judged = (_slip(judge, number, step) for number, step in _with_progress(screen, choices))
    slips = sorted(filter(None, judged), key=lambda slip: -slip.loss)
    for slip in slips[: args.top]:
        _show(screen, seating, slip)
    screen.section(screen.text("review.title"))
    for seat in seats:
        made = sum(step.view.seat == seat for _, step in choices)
        slipped = sum(slip.step.view.seat == seat for slip in slips)
        screen.say("review.summary", who=seating.who(seat), good=made - slipped, n=made)
    screen.say("review.method" if slips else "review.clean")
    return 0


def _seats(name: str | None, seating: Seating) -> list[int]:
    if name is None:
        return seating.people or list(range(len(seating.seats)))
    numbers = [str(number) for number in range(1, len(seating.seats) + 1)]
    for known in (seating.names, numbers):
        if found := find_name(name, known):
            return [known.index(found)]
    advice = f"give 1 to {numbers[-1]}, or one of {', '.join(seating.names)}"
    raise NaipesError(f"{shown(name)} did not play: {advice}", "invalid_value", "--seat")


def _with_progress(screen: Screen, choices: list[tuple[int, Step]]) -> Iterable[tuple[int, Step]]:
    if screen.plain or screen.ascii_only or not screen.console.is_terminal:
        return choices
    from rich.progress import track

    return track(choices, screen.words["review.working"], console=screen.console, transient=True)


def _slip(judge: Bot, number: int, step: Step) -> _Slip | None:
    """The move, if it lost more than the judge's sampling can account for."""
    if judge.level == ADVISER and _rated(_SCOUT, number, step).loss < _LEAST_LOSS / 2:
        return None
    slip = _rated(judge, number, step)
    noise = _STANDARD_ERRORS * math.hypot(slip.played.error, slip.best.error)
    return slip if slip.loss > max(noise, _LEAST_LOSS) else None


def _rated(judge: Bot, number: int, step: Step) -> _Slip:
    ranked: list[Analysis[Any]] = judge.analyse(step.view)
    played = next(rated for rated in ranked if rated.move == step.move)
    return _Slip(number, step, played, advisable(step.view, ranked)[0])


def _show(screen: Screen, seating: Seating, slip: _Slip) -> None:
    view = slip.step.view
    title = screen.text(
        "review.slip",
        round=slip.step.round_number,
        number=slip.number,
        who=seating.who(view.seat),
        loss=percent(slip.best) - percent(slip.played),
    )
    screen.section(title)
    show_glance(screen, seating, view)
    show_rated(screen, "review.played", view, slip.played)
    show_rated(screen, "review.better", view, slip.best)
