"""The board of either game, at the largest size that fits the screen."""

from typing import TypeAlias

from rich.text import Text

from naipes_fast import chinchon, escoba
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render import chinchon_board, escoba_board
from naipes_fast.cli.render.layout import Block, flowed
from naipes_fast.cli.render.screen import Screen

AnyView: TypeAlias = escoba.View | chinchon.View


def show_board(
    screen: Screen, seating: Seating, view: AnyView, round_number: int, *, sums: bool = True
) -> None:
    header = _header(screen, seating, view, round_number)
    if isinstance(view, escoba.View):
        sizes = escoba_board.drawings(screen, seating, view, sums=sums)
    else:
        sizes = chinchon_board.drawings(screen, seating, view)
    # The prompt, and each rival's last move, must stay in sight too.
    spare = len(header) + view.rules.players
    screen.show(header + next((size for size in sizes if screen.fits(size, spare)), sizes[-1]))


def show_glance(screen: Screen, seating: Seating, view: AnyView) -> None:
    if isinstance(view, escoba.View):
        screen.show(escoba_board.glance(screen, seating, view), indent=2)
    else:
        screen.show(chinchon_board.glance(screen, seating, view), indent=2)


def totals(screen: Screen, seating: Seating, view: AnyView) -> list[Text]:
    """Each side's name and total."""
    out = view.out if isinstance(view, chinchon.View) else [False] * len(view.scores)
    return [
        screen.text("board.total_out" if is_out else "board.total", who=_apart(name), n=score)
        for name, score, is_out in zip(seating.sides(), view.scores, out, strict=True)
    ]


def _apart(name: Text) -> Text:
    """Keeps "Player 1" from running into the total that follows it."""
    return name + ":" if name.plain[-1:].isdigit() else name


def game_name(screen: Screen, view: AnyView) -> Text:
    inverted = isinstance(view, escoba.View) and view.rules.desescoba
    return screen.text("game.desescoba" if inverted else f"game.{view.rules.game}")


def _header(screen: Screen, seating: Seating, view: AnyView, round_number: int) -> Block:
    goal = view.rules.target if isinstance(view, escoba.View) else view.rules.limit
    game = screen.text("board.target", game=game_name(screen, view), n=goal)
    title = Text(screen.separator).join([game, screen.text("board.round", n=round_number)])
    scores = totals(screen, seating, view)
    whole = Text(screen.separator).join([title, *scores])
    if whole.cell_len + 6 <= screen.width:
        return [Text(), screen.heading(whole)]
    return [Text(), screen.heading(title), *flowed(scores, screen.width, screen.separator)]
