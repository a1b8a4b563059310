"""Rated moves on the screen, each with the library's reason."""

from collections.abc import Sequence
from math import hypot
from typing import Any

from rich.text import Text

from naipes_fast import Advice, Analysis, AnyMove, AnyView, Choice, escoba, hint
from naipes_fast.cli.render.chinchon_board import hand_as_shown
from naipes_fast.cli.render.layout import key
from naipes_fast.cli.render.screen import Screen

ADVISER = "expert"
_MOST_HINTS = 3
_CLEARLY_WORSE = 0.02


def show_hint(screen: Screen, view: AnyView) -> None:
    lines: list[Advice[Any]] = hint(view)
    for place, line in enumerate(lines[:_MOST_HINTS]):
        # A loss that sampling could explain is none: the reason calls such a move about as good.
        noise = 2 * hypot(lines[0].error, line.error)
        is_worse = lines[0].value - line.value > max(_CLEARLY_WORSE, noise)
        message = "hint-worse" if is_worse else "hint-other" if place else "hint-best"
        numbers = {_number_on_board(view, move) for move in (line.move, *line.twins)}
        keys = [key(number) for number in sorted(filter(None, numbers))]
        move = Text(" ").join([*keys, advice_text(screen, line)])
        screen.show([screen.text(message, move=move, chance=percent(line))], indent=2)
        show_reason(screen, view, line.move, lines)
    screen.show([Text.assemble(screen.text("hint-chance"), style="dim")], indent=2)


def advice_text(screen: Screen, line: Advice[Any]) -> Text:
    is_capture = isinstance(line.move, escoba.Move) and bool(line.move.captured)
    return screen.phrase(screen.words.advice(line), as_sum=is_capture)


def show_slip(screen: Screen, slip: Choice) -> None:
    show_rated(screen, "review-played", slip.played)
    show_rated(screen, "review-better", slip.best)
    show_reason(screen, slip.view, slip.best.move, slip.analysis, instead_of=slip.played.move)


def show_rated(screen: Screen, message: str, rated: Analysis[Any]) -> None:
    move = screen.move(rated.move)
    screen.show([screen.text(message, move=move, chance=percent(rated))], indent=2)


def show_reason(
    screen: Screen,
    view: AnyView,
    move: AnyMove,
    analysis: Sequence[Analysis[Any]],
    instead_of: AnyMove | None = None,
) -> None:
    reason = screen.words.reason(view, move, analysis, instead_of=instead_of)
    screen.show([screen.phrase(reason, as_sum=isinstance(view, escoba.View))], indent=4)


def percent(rated: Analysis[Any]) -> int:
    return round(100 * rated.value)


def _number_on_board(view: AnyView, move: AnyMove) -> int | None:
    if isinstance(view, escoba.View):
        is_numbered = view.hand[1:] and not view.missed
        return view.hand.index(move.card) + 1 if move.card and is_numbered else None
    if move.card is None:
        return 1 if move.kind == "draw" else 2
    return hand_as_shown(view).index(move.card) + 1
