"""The board of either game, at the largest size that fits the screen."""

from typing import NamedTuple

from rich.text import Text

from naipes_fast import AnyView, chinchon, escoba
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render import chinchon_board, escoba_board
from naipes_fast.cli.render.cards import by_rank
from naipes_fast.cli.render.layout import Block, Marks, flowed, with_number
from naipes_fast.cli.render.manual import game_name
from naipes_fast.cli.render.screen import Screen


class Board(NamedTuple):
    screen: Screen
    seating: Seating
    view: AnyView
    sums: bool = True
    """Whether Escoba's captures and counts are worked out for the player."""

    def lines(self, marks: Marks = (), spare_lines: int = 0) -> Block:
        header, sizes = self._header(), self._sizes(marks)
        # Room is left for the prompt and each rival's move, so the size seldom has to change.
        spare = len(header) + max(self.view.rules.players, spare_lines) + bool(spare_lines)
        fitting = next((size for size in sizes if self.screen.fits(size, spare)), sizes[-1])
        lines = self.screen.wrapped(header + fitting)
        if self.screen.live and len(lines) + spare_lines >= self.screen.console.height:
            return self.screen.wrapped(self._cards_alone(marks))
        return lines

    def in_full(self) -> Block:
        """All that the seat has seen, in few lines: the totals, the cards gone, and the board."""
        screen = self.screen
        scores = flowed(totals(screen, self.seating, self.view), screen.width, screen.separator)
        return scores + self.cards_gone() + self._sizes(())[-1]

    def cards_gone(self) -> Block:
        screen, view = self.screen, self.view
        gone = view.discards[:-1] if isinstance(view, chinchon.View) else sum(view.piles, ())
        cards = screen.cards.chips(gone if isinstance(view, chinchon.View) else by_rank(gone))
        return [screen.text(f"board-gone-{view.rules.game}", cards=cards)] if gone else []

    def _sizes(self, marks: Marks) -> list[Block]:
        screen, seating, view = self.screen, self.seating, self.view
        if isinstance(view, escoba.View):
            return escoba_board.drawings(screen, seating, view, marks, sums=self.sums)
        return chinchon_board.drawings(screen, seating, view, marks)

    def _cards_alone(self, marks: Marks) -> Block:
        """Only the cards in play, for when the latest moves take up most of the screen."""
        screen, seating, view = self.screen, self.seating, self.view
        if isinstance(view, escoba.View):
            table = escoba_board.table_in_line(screen, view.table, marks)
            return table + escoba_board.hand_in_line(screen, seating, view, marks)
        return chinchon_board.cards_alone(screen, seating, view, marks)

    def _header(self) -> Block:
        screen, view = self.screen, self.view
        game = game_name(screen, view.rules)
        if last := view.rules.rounds:
            message = "board-round-of" if view.round <= last else "board-tiebreak"
            parts = [game, screen.text(message, n=view.round, last=last)]
        else:
            parts = [
                screen.text("board-target", game=game, n=goal(view.rules)),
                screen.text("board-round", n=view.round),
            ]
        title, scores = Text(screen.separator).join(parts), totals(screen, self.seating, view)
        whole = Text(screen.separator).join([title, *scores])
        gap = [] if screen.live else [Text()]
        if whole.cell_len + 6 <= screen.width:
            return [*gap, screen.heading(whole)]
        return [*gap, screen.heading(title), *flowed(scores, screen.width, screen.separator)]


def goal(rules: escoba.Rules | chinchon.Rules) -> int:
    return rules.target if isinstance(rules, escoba.Rules) else rules.limit


def show_glance(screen: Screen, seating: Seating, view: AnyView) -> None:
    if isinstance(view, escoba.View):
        screen.show(escoba_board.glance(screen, seating, view), indent=2)
    else:
        screen.show(chinchon_board.glance(screen, seating, view), indent=2)


def totals(screen: Screen, seating: Seating, view: AnyView) -> list[Text]:
    """Each side's name and total."""
    out = view.out if isinstance(view, chinchon.View) else [False] * len(view.scores)
    named = map(with_number, seating.sides(), view.scores)
    return [
        screen.text("board-total-out", total=total) if is_out else total
        for total, is_out in zip(named, out, strict=True)
    ]
