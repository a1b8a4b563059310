"""Rated moves on the screen, each with the library's reason."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from naipes_fast import Analysis, AnyMove, AnyView, Bot, NaipesError, escoba
from naipes_fast.cli.render.chinchon_board import hand_as_shown
from naipes_fast.cli.render.layout import key
from naipes_fast.cli.render.screen import Screen

ADVISER = "expert"
_MOST_HINTS = 3
_CLEARLY_WORSE = 0.02


def show_hint(screen: Screen, view: AnyView) -> None:
    analysis: list[Analysis[Any]] = Bot(ADVISER, seed=0).analyse(view)
    ranked = [rated for rated in analysis if not _invites_a_claim(view, rated.move)]
    for place, rated in enumerate(ranked[:_MOST_HINTS]):
        is_worse = ranked[0].value - rated.value > _CLEARLY_WORSE
        message = "hint.worse" if is_worse else "hint.other" if place else "hint.best"
        show_rated(screen, message, rated, _number_on_board(screen, view, rated.move))
        # The reason for the best move is already its comparison with the second.
        if place != 1:
            show_reason(screen, view, rated.move, ranked)
    screen.show([Text.assemble(screen.text("hint.chance"), style="dim")], indent=2)


def show_rated(
    screen: Screen, message: str, rated: Analysis[Any], number: int | None = None
) -> None:
    move = screen.move(rated.move)
    numbered = Text.assemble(key(number), " ", move) if number else move
    screen.show([screen.text(message, move=numbered, chance=percent(rated))], indent=2)


def show_reason(
    screen: Screen, view: AnyView, move: AnyMove, analysis: Sequence[Analysis[Any]]
) -> None:
    reason = screen.words.reason(view, move, analysis)
    screen.show([screen.phrase(reason, as_sum=isinstance(view, escoba.View))], indent=4)


def percent(rated: Analysis[Any]) -> int:
    return round(100 * rated.value)


def _invites_a_claim(view: AnyView, move: AnyMove) -> bool:
    try:
        return move.kind == "lay" and view.after(move).phase == "claim"
    except NaipesError:  # It wants the cards of the next deal, so no claim comes first.
        return False


def _number_on_board(screen: Screen, view: AnyView, move: AnyMove) -> int | None:
    if isinstance(view, escoba.View):
        return view.hand.index(move.card) + 1 if move.card and not view.missed else None
    if move.card is None:
        return 1 if move.kind == "draw" else 2
    return hand_as_shown(screen, view).index(move.card) + 1
