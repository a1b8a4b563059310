"""The board of either game, at the largest size that fits the screen."""

from typing import NamedTuple

from rich.text import Text

from naipes_fast import AnyView, chinchon, escoba
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render import chinchon_board, escoba_board
from naipes_fast.cli.render.layout import Block, Marks, flowed, with_number
from naipes_fast.cli.render.manual import game_name
from naipes_fast.cli.render.melds import by_rank
from naipes_fast.cli.render.screen import Screen


class Board(NamedTuple):
    screen: Screen
    seating: Seating
    view: AnyView
    round_number: int
    last_round: int | None = None
    """Where a short game stops."""
    sums: bool = True
    """Whether Escoba's captures and counts are worked out for the player."""

    def lines(self, marks: Marks = (), spare_lines: int = 0) -> Block:
        header, sizes = self._header(), self._sizes(marks)
        # The prompt, and each rival's last move, must stay in sight too.
        spare = len(header) + max(self.view.rules.players, spare_lines) + bool(spare_lines)
        return header + next((size for size in sizes if self.screen.fits(size, spare)), sizes[-1])

    def in_full(self) -> Block:
        """All that the seat has seen, in few lines: the totals, the board, and the cards gone."""
        screen, view = self.screen, self.view
        gone = view.discards[:-1] if isinstance(view, chinchon.View) else sum(view.piles, ())
        cards = screen.cards.chips(gone if isinstance(view, chinchon.View) else by_rank(gone))
        scores = flowed(totals(screen, self.seating, view), screen.width, screen.separator)
        told = [screen.text(f"board.gone_{view.rules.game}", cards=cards)] if gone else []
        return scores + told + self._sizes(())[-1]

    def _sizes(self, marks: Marks) -> list[Block]:
        screen, seating, view = self.screen, self.seating, self.view
        if isinstance(view, escoba.View):
            return escoba_board.drawings(screen, seating, view, marks, sums=self.sums)
        return chinchon_board.drawings(screen, seating, view, marks)

    def _header(self) -> Block:
        screen, view = self.screen, self.view
        game = game_name(screen, view.rules)
        if self.last_round:
            parts = [game, screen.text("board.round_of", n=self.round_number, last=self.last_round)]
        else:
            parts = [
                screen.text("board.target", game=game, n=goal(view.rules)),
                screen.text("board.round", n=self.round_number),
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
        screen.text("board.total_out", total=total) if is_out else total
        for total, is_out in zip(named, out, strict=True)
    ]
