"""What closing would earn in Chinchón."""

from collections.abc import Sequence

from rich.text import Text

from naipes_fast import Card, chinchon
from naipes_fast.cli.render.screen import Screen


def without(cards: Sequence[Card], card: Card) -> list[Card]:
    """`cards` less one `card`: its twin stays."""
    kept = list(cards)
    kept.remove(card)
    return kept


def best_close(view: chinchon.View) -> chinchon.Move | None:
    """The legal close that scores best, if there is any."""

    def cost(move: chinchon.Move) -> tuple[bool, int]:
        closing = _closing(view, move.card)
        return not closing.wins_match, closing.points

    return min((move for move in view.legal_moves if move.kind == "close"), key=cost, default=None)


def closing_reward(screen: Screen, view: chinchon.View, thrown: Card | None) -> Text:
    closing = _closing(view, thrown)
    if closing.wins_match:
        return screen.text("reward.chinchon")
    return screen.text("reward.points", n=closing.points)


def _closing(view: chinchon.View, thrown: Card | None) -> chinchon.Closing:
    closing = thrown and chinchon.closing(without(view.hand, thrown), view.rules)
    assert closing, "only legal closes are described"
    return closing
