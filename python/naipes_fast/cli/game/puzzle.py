"""A slip as a puzzle: the position as it was, in which to find a better move."""

import contextlib
from typing import NoReturn

from naipes_fast import Choice, escoba
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.input.chinchon_turn import ChinchonTurn
from naipes_fast.cli.input.dialogue import Dialogue
from naipes_fast.cli.input.escoba_turn import EscobaTurn
from naipes_fast.cli.render.advice import show_rated, show_reason, show_slip
from naipes_fast.cli.render.board import Board
from naipes_fast.cli.render.layout import Block, Marks
from naipes_fast.cli.render.manual import show_rules

_TRIES = 2


class _GaveUp(Exception):
    """The player has asked for the answer."""


def _give_up() -> NoReturn:
    raise _GaveUp


def is_solved(dialogue: Dialogue, seating: Seating, slip: Choice, *, mental: bool) -> bool:
    """Asks for a move as good as the best, and then gives the reason, found or not."""
    screen, view = dialogue.screen, slip.view
    board = Board(screen, seating, view, sums=not mental)
    task = screen.text("puzzle-task", move=screen.move(slip.played.move))

    def picture(marks: Marks, spare_lines: int) -> Block:
        above = screen.wrapped([task, *board.cards_gone()])
        return above + board.lines(marks, spare_lines + len(above))

    offered = dialogue.offering(
        hint=_give_up,
        help=lambda: screen.show([task]),
        rules=lambda: show_rules(screen, view.rules),
    )
    with contextlib.suppress(_GaveUp), offered, dialogue.showing(picture):
        for tries_left in reversed(range(_TRIES)):
            is_escoba = isinstance(view, escoba.View)
            turn = (
                EscobaTurn(dialogue, view, mental=mental)
                if is_escoba
                else ChinchonTurn(dialogue, view)
            )
            if (move := turn.ask()) in slip.accepted:
                show_rated(screen, "puzzle-right", next(r for r in slip.analysis if r.move == move))
                show_reason(screen, view, move, slip.analysis, instead_of=slip.played.move)
                return True
            if tries_left:
                is_same = move == slip.played.move
                dialogue.notify(screen.text("puzzle-same" if is_same else "puzzle-wrong"))
    show_slip(screen, slip)
    return False
