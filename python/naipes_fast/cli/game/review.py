"""The review of a game: how the chance of winning went, and the slips that mattered."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from string import ascii_uppercase

from rich.text import Text

from naipes_fast import Analysis, Choice, Review, review
from naipes_fast._support import judge
from naipes_fast.cli.game.history import Step
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.input.dialogue import Dialogue
from naipes_fast.cli.render.advice import ADVISER, percent, show_rated, show_reason
from naipes_fast.cli.render.board import Board
from naipes_fast.cli.render.graph import Point, graph
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.file import Game

DEFAULT_SLIPS = 3


def slip_in(step: Step, number: int, level: str) -> Choice | None:
    """The move of a step, if a review would call it a slip."""
    if not step.view.legal_moves[1:]:
        return None
    rated, played, is_slip = judge(step.view, step.move, level)
    analysis = tuple(Analysis(*each) for each in rated)
    choice = Choice(number, step.round_number, step.view, analysis, analysis[played], is_slip)
    return choice if is_slip else None


def show_review(
    dialogue: Dialogue,
    game: Game,
    seats: Sequence[int] = (),
    level: str = ADVISER,
    most_slips: int = DEFAULT_SLIPS,
) -> None:
    screen = dialogue.screen
    seating = Seating(game.seats, game.match.rules, screen.messages)
    with _progress_bar(screen) as progress:
        reviewed = {
            seat: review(game.match, seat, level=level, progress=progress)
            for seat in seats or seating.reviewed
        }
    slips = [slip for each in reviewed.values() for slip in each.slips]
    worst = sorted(slips, key=lambda slip: -slip.loss)[:most_slips]
    letters = {slip.number: letter for slip, letter in zip(worst, ascii_uppercase, strict=False)}
    for place, (seat, each) in enumerate(reviewed.items()):
        if place and screen.live:
            dialogue.wait(screen.text("ask.go_on"))
        _show_summary(screen, seating, game, seat, each, letters)
    screen.say("review.method" if slips else "review.clean")
    for place, slip in enumerate(worst, 1):
        if screen.live:
            dialogue.wait(screen.text("ask.next_slip", number=place, n=len(worst)))
        screen.section(_title(screen, seating, slip, letters.get(slip.number)))
        screen.show(Board(screen, seating, slip.view, slip.round).in_full(), indent=2)
        show_slip(screen, slip)


def show_slip(screen: Screen, slip: Choice) -> None:
    show_rated(screen, "review.better", slip.best)
    show_rated(screen, "review.played", slip.played)
    show_reason(screen, slip.view, slip.played.move, slip.analysis)


def _show_summary(
    screen: Screen, seating: Seating, game: Game, seat: int, each: Review, letters: dict[int, str]
) -> None:
    who, made = seating.who(seat), len(each.choices)
    screen.section(screen.text("review.title"))
    points = [
        Point(choice.round, chance, letters.get(choice.number, ""))
        for choice, chance in zip(each.choices, each.chances, strict=False)
    ]
    points += [Point(len(game.match.rounds), chance) for chance in each.chances[made:]]
    if made:
        screen.say("review.chances_if_whole" if game.rounds else "review.chances", who=who)
        screen.show(graph(screen, points))
    screen.say("review.summary", who=who, slips=len(each.slips), n=made)


def _title(screen: Screen, seating: Seating, slip: Choice, letter: str | None) -> Text:
    title = screen.text(
        "review.slip",
        round=slip.round,
        number=slip.number,
        who=seating.who(slip.view.seat),
        best=percent(slip.best),
        played=percent(slip.played),
    )
    return Text.assemble(f"{letter}: ", title) if letter and not screen.plain else title


@contextlib.contextmanager
def _progress_bar(screen: Screen) -> Iterator[Callable[[int, int], None] | None]:
    if not screen.live or screen.ascii_only:
        yield None
        return
    from rich.progress import Progress

    with Progress(console=screen.console, transient=True) as bar:
        task = bar.add_task(screen.messages["review.working"])
        yield lambda done, total: bar.update(task, completed=done, total=total)
