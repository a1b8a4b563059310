"""What happens in a match, as `Match.play` tells it.

Events hold only what the whole table sees, so they can be sent to every player.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from naipes_fast import chinchon, escoba
from naipes_fast._native import Card

__all__ = [
    "Captured",
    "Closed",
    "Dealt",
    "Discarded",
    "Drew",
    "Event",
    "Laid",
    "MatchEnded",
    "Passed",
    "Reshuffled",
    "RoundEnded",
    "RoundStarted",
    "Took",
]


@dataclass(frozen=True)
class RoundStarted:
    """A round begins. The first is number 1."""

    number: int
    dealer: int
    """The seat that deals."""


@dataclass(frozen=True)
class Dealt:
    """Every seat that is in gets cards."""

    cards_each: int
    """How many."""


@dataclass(frozen=True)
class Laid:
    """Escoba: a card stays on the table. `missed` says that it could have captured."""

    seat: int
    """The seat that laid it."""
    card: Card
    missed: bool


@dataclass(frozen=True)
class Captured:
    """Escoba: `card` and the table's `cards` go to the pile of `seat`'s side.

    When the capture is given, `seat` is the offender. The opening escobas and the leftovers
    have no `card`.
    """

    seat: int
    card: Card | None
    cards: tuple[Card, ...]
    escobas: int
    """How many escobas it makes: 0 or 1, or up to 2 at the opening."""
    how: Literal["play", "claim", "give", "opening", "leftovers"]
    """What kind of capture it is."""


@dataclass(frozen=True)
class Passed:
    """Escoba: a seat does not claim a missed capture."""

    seat: int


@dataclass(frozen=True)
class Drew:
    """Chinchón: a seat draws from the stock. Only its own view shows the card, as `drawn`."""

    seat: int


@dataclass(frozen=True)
class Took:
    """Chinchón: a seat takes the top discard."""

    seat: int
    card: Card
    """The card taken."""


@dataclass(frozen=True)
class Discarded:
    """Chinchón: a seat throws a card."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Closed:
    """Chinchón: a seat closes, throwing `card`."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Reshuffled:
    """Chinchón: the discards but the top one become the stock."""

    stock_size: int
    """The cards in the new stock."""


@dataclass(frozen=True)
class RoundEnded:
    """A round is scored."""

    result: escoba.RoundResult | chinchon.RoundResult
    """The points, and how they arose."""


@dataclass(frozen=True)
class MatchEnded:
    """A side has won the match."""

    winner: int
    """The side."""


Event: TypeAlias = (
    RoundStarted
    | Dealt
    | Laid
    | Captured
    | Passed
    | Drew
    | Took
    | Discarded
    | Closed
    | Reshuffled
    | RoundEnded
    | MatchEnded
)
"""Any event. Tell them apart with `match` or `isinstance`.

>>> for event in nf.Match(chinchon.Rules()).play("draw"):
...     match event:
...         case events.Drew(seat):
...             print("seat", seat, "drew")
seat 0 drew
"""
