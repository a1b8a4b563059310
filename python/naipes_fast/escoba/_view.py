"""What one seat sees in Escoba."""

from collections.abc import Iterable
from typing import Literal

from naipes_fast._native import Card
from naipes_fast._native import EscobaMove as Move
from naipes_fast._view import BaseView, Cards, CardsLike, Field, describes
from naipes_fast.escoba._rules import Rules
from naipes_fast.escoba._solver import RoundResult

Phase = Literal["play", "claim", "give", "over"]


class View(BaseView[Rules, Move, RoundResult]):
    """All that one seat has seen of a round of Escoba.

    To build one, the hand and the table are enough; every other field makes a bot stronger.
    Cards that no field accounts for are sampled. An impossible position is a `PositionError`.

    >>> view = escoba.View(hand="7o 12b", table="5e 3b")
    >>> [str(move) for move in view.legal_moves]
    ['7o:5e+3b', '7o', '12b:5e', '12b']
    >>> view.after("7o:5e+3b").escobas
    (1, 0)
    """

    __module__ = "naipes_fast.escoba"
    __slots__ = ()
    _rules_type = Rules

    table = Field[Cards]("The cards face up on the table.")
    piles = Field[tuple[Cards, ...]](
        "The cards that each side has captured. Some may be left out: whatever is not in a hand, "
        "the stock or on the table is then shared among the piles at random."
    )
    escobas = Field[tuple[int, ...]](
        "The escobas of this round, by side. Assumed: those in `history`."
    )
    stock_size = Field[int](
        "The cards still to be dealt. Assumed: as many as the other fields allow."
    )
    hand_sizes = Field[tuple[int, ...]](
        "How many cards each seat holds. Assumed: what follows from `hand` and `dealer`."
    )
    dealer = Field[int](
        "The seat that dealt, and plays last. Assumed: the one that best fits the cards given."
    )
    phase = Field[Phase](
        '"play"; "claim" or "give" after a missed capture; "over". It follows from `missed`.'
    )
    last_capturer = Field[int | None](
        "The seat that captured last, and would take the leftovers. "
        "Assumed: what `history` or `piles` show, or else nobody yet."
    )
    missed = Field[Card | None](
        "The card just laid that could have captured, while it may be claimed or must be given."
    )
    missed_by = Field[int | None]("The seat that laid `missed`. Assumed: the one before `turn`.")
    history = Field[tuple[tuple[int, Move], ...]](
        "The (seat, move) pairs since hands were last dealt, oldest first, passes aside; the "
        "latest few will do. They tell a bot what its rivals are unlikely to hold."
    )

    @describes
    def __init__(
        self,
        *,
        hand: CardsLike,
        table: CardsLike = (),
        rules: Rules | None = None,
        seat: int | None = None,
        turn: int | None = None,
        scores: Iterable[int] | None = None,
        round: int | None = None,
        piles: Iterable[CardsLike] | None = None,
        escobas: Iterable[int] | None = None,
        stock_size: int | None = None,
        hand_sizes: Iterable[int] | None = None,
        dealer: int | None = None,
        phase: Phase | None = None,
        last_capturer: int | None = None,
        missed: Card | str | None = None,
        missed_by: int | None = None,
        history: Iterable[tuple[int, Move | str]] | None = None,
    ) -> None: ...
