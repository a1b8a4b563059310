"""The review of a game: how the chance of winning went, and the slips, as puzzles."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from string import ascii_uppercase

from rich.text import Text

from naipes_fast import Choice, Review, review
from naipes_fast.cli.game.puzzle import is_solved
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.input.dialogue import Dialogue
from naipes_fast.cli.render.advice import ADVISER, percent, show_reason, show_slip
from naipes_fast.cli.render.board import Board
from naipes_fast.cli.render.graph import Point, graph
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.file import Game

PIPED_SLIPS = 3


def reviews(screen: Screen, game: Game, seats: Sequence[int], level: str) -> dict[int, Review]:
    with _progress_bar(screen) as progress:
        return {seat: review(game.match, seat, level=level, progress=progress) for seat in seats}


def show_review(
    dialogue: Dialogue,
    game: Game,
    seats: Sequence[int] = (),
    level: str = ADVISER,
    most_slips: int | None = None,
) -> None:
    screen = dialogue.screen
    if not game.match.rounds:
        screen.say("replay-no-round")
        return
    seating = Seating(game.seats, game.match.rules, screen.messages)
    reviewed = reviews(screen, game, seats or seating.reviewed, level)
    slips = sorted((s for each in reviewed.values() for s in each.slips), key=lambda s: -s.loss)
    slips = slips[: most_slips or (None if screen.interactive else PIPED_SLIPS)]
    letters = {slip.number: letter for slip, letter in zip(slips, ascii_uppercase, strict=False)}
    for place, (seat, each) in enumerate(reviewed.items()):
        if place and screen.live:
            dialogue.wait(screen.text("ask-go-on"))
        _show_summary(screen, seating, game, seat, each, letters)
    screen.say("review-method" if slips else "review-clean")
    if not game.finished:
        screen.say("replay-hidden")
    if not screen.interactive:
        for slip in slips:
            screen.section(_title(screen, seating, slip, letters))
            screen.show(Board(screen, seating, slip.view).in_full(), indent=2)
            show_slip(screen, slip)
        return
    solved = []
    with dialogue.follow_up():
        for place, slip in enumerate(slips, 1):
            dialogue.wait(screen.text("puzzle-next", number=place, n=len(slips)))
            screen.section(_title(screen, seating, slip, letters))
            solved.append(is_solved(dialogue, seating, slip, mental=game.mental))
    if solved:
        screen.say("puzzle-score", found=sum(solved), n=len(solved))


def _show_summary(
    screen: Screen, seating: Seating, game: Game, seat: int, each: Review, letters: dict[int, str]
) -> None:
    who, made = seating.who(seat), len(each.choices)
    screen.section(screen.text("review-title"))
    points = [
        Point(choice.round, chance, letters.get(choice.number, ""))
        for choice, chance in zip(each.choices, each.chances, strict=False)
    ]
    points += [Point(len(game.match.rounds), chance) for chance in each.chances[made:]]
    if made:
        screen.say("review-chances", who=who)
        screen.show(graph(screen, points))
    screen.say("review-summary", who=who, slips=len(each.slips), n=made)
    screen.show([screen.phrase(screen.words.luck(each))])
    if not each.slips and (best := each.highlight):
        move = screen.move(best.played.move)
        screen.say("review-highlight", round=best.round, number=best.number, move=move)
        show_reason(screen, best.view, best.played.move, best.analysis)


def _title(screen: Screen, seating: Seating, slip: Choice, letters: dict[int, str]) -> Text:
    title = screen.text(
        "review-slip",
        round=slip.round,
        number=slip.number,
        who=seating.who(slip.view.seat),
        best=percent(slip.best),
        played=percent(slip.played),
    )
    letter = letters.get(slip.number)
    return Text.assemble(f"{letter}: ", title) if letter and not screen.plain else title


@contextlib.contextmanager
def _progress_bar(screen: Screen) -> Iterator[Callable[[int, int], None] | None]:
    if not screen.live or screen.ascii_only:
        yield None
        return
    from rich.progress import Progress

    with Progress(console=screen.console, transient=True) as bar:
        task = bar.add_task(screen.messages["review-working"])
        yield lambda done, total: bar.update(task, completed=done, total=total)
