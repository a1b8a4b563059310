"""What one seat sees in Chinchón."""

from collections.abc import Iterable
from typing import Literal

from naipes_fast._native import Card
from naipes_fast._native import ChinchonMove as Move
from naipes_fast._view import BaseView, Cards, CardsLike, Field, describes
from naipes_fast.chinchon._rules import Rules
from naipes_fast.chinchon._solver import RoundResult

Phase = Literal["draw", "discard", "over"]


class View(BaseView[Rules, Move, RoundResult]):
    """All that one seat has seen of a round of Chinchón.

    To build one, the hand and the discards are enough: seven cards to draw or take, eight to
    discard or close. Every other field makes a bot stronger. Cards that no field accounts for
    are sampled. An impossible position is a `PositionError`.

    >>> view = chinchon.View(hand="1o 2o 3o 7c 7e 11b 12b", discards="7b")
    >>> [str(move) for move in view.legal_moves]
    ['draw', 'take']
    >>> view.after("take").phase
    'discard'
    """

    __module__ = "naipes_fast.chinchon"
    __slots__ = ()
    _rules_type = Rules

    discards = Field[Cards](
        "The discard pile; the last card is the top. With `stock_size`, the top few will do."
    )
    stock_size = Field[int]("The cards in the stock. Assumed: all that are not seen or in a hand.")
    hand_sizes = Field[tuple[int, ...]]("How many cards each seat holds. It follows from the rest.")
    dealer = Field[int](
        "The seat that dealt. Assumed: the one that `turn` and `turns` or `first_turn` point to; "
        "otherwise the last seat in round 1, seat 0 in round 2, and so on."
    )
    phase = Field[Phase]('"draw", "discard" or "over". It follows from the size of the hand.')
    out = Field[tuple[bool, ...]]("By seat, whether it is out. Assumed: those over the limit.")
    reentries = Field[tuple[int, ...]]("The re-entries left to each seat. Assumed: all of them.")
    turns = Field[int](
        "The turns completed in this round, by all seats together. "
        "Assumed: the fewest that fit the cards and `turn`, and at least one for each player."
    )
    first_turn = Field[bool](
        "Whether the seat to move is on its first turn, and so may not close. Assumed: no."
    )
    drawn = Field[Card | None]("The card that this seat has just drawn from the stock.")
    taken = Field[Card | None]("The discard that the seat to move has just taken.")
    known = Field[tuple[Cards, ...]](
        "By seat, the discards that it took and still holds. Assumed: none."
    )
    thrown = Field[tuple[Cards, ...]]("By seat, the cards that it has discarded. Assumed: none.")
    passed = Field[tuple[Cards, ...]](
        "By seat, the top discards that it left in order to draw. Assumed: none."
    )
    reshuffles = Field[int]("How many times the discards have become the stock. Assumed: 0.")
    recycled = Field[Cards]("The discards that last became the stock. Assumed: not remembered.")

    @describes
    def __init__(
        self,
        *,
        hand: CardsLike,
        discards: CardsLike = (),
        rules: Rules | None = None,
        seat: int | None = None,
        turn: int | None = None,
        scores: Iterable[int] | None = None,
        round: int | None = None,
        stock_size: int | None = None,
        hand_sizes: Iterable[int] | None = None,
        dealer: int | None = None,
        phase: Phase | None = None,
        out: Iterable[bool] | None = None,
        reentries: Iterable[int] | None = None,
        turns: int | None = None,
        first_turn: bool | None = None,
        drawn: Card | str | None = None,
        taken: Card | str | None = None,
        known: Iterable[CardsLike] | None = None,
        thrown: Iterable[CardsLike] | None = None,
        passed: Iterable[CardsLike] | None = None,
        reshuffles: int | None = None,
        recycled: CardsLike | None = None,
    ) -> None: ...
