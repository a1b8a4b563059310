"""The closes of a hand of Chinchón, as the library scores them."""

from naipes_fast import Card, chinchon


def closing_with(view: chinchon.View, thrown: Card | None) -> chinchon.Closing | None:
    return chinchon.closing(_kept(view, thrown), view.rules)


def best_close(view: chinchon.View) -> chinchon.Move | None:
    """The legal close that scores best, if there is any."""
    closes = (move for move in view.legal_moves if move.kind == "close")
    return min(closes, key=lambda move: _cost(view, move.card), default=None)


def nearest_close(view: chinchon.View) -> Card:
    """The card to throw that comes nearest to closing, legal or not."""
    return min(view.hand, key=lambda card: _cost(view, card))


def _cost(view: chinchon.View, thrown: Card | None) -> tuple[int, int]:
    if closing := closing_with(view, thrown):
        return int(not closing.wins_match), closing.points
    return 2, chinchon.deadwood(_kept(view, thrown), view.rules)


def _kept(view: chinchon.View, thrown: Card | None) -> list[Card]:
    kept = list(view.hand)
    if thrown:
        kept.remove(thrown)  # Its twin stays.
    return kept
