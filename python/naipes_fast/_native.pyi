from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self, SupportsIndex, TypeAlias, final

from naipes_fast.events import Event

__all__ = [
    "LEVELS",
    "MAX_ROUNDS",
    "VERSION",
    "Bot",
    "Card",
    "ChinchonMove",
    "EscobaMove",
    "Match",
    "Rules",
    "View",
    "arrange",
    "captures",
    "cards",
    "closing",
    "deadwood",
    "mentions",
    "play_matches",
    "score",
    "value",
]

_Cards: TypeAlias = tuple[Card, ...]
_Arrangement: TypeAlias = tuple[tuple[_Cards, ...], _Cards, tuple[int, ...], _Cards, int]

VERSION: str
"""The version of the package."""
LEVELS: tuple[str, ...]
MAX_ROUNDS: int

@final
class Card:
    """One card, read as people write it: "7o", "O7", "Sota de Copas", "king of cups", "velo", "*".

    `str(card)` is its short form. Cards sort as they are listed: by suit, then rank, jokers last.
    """

    def __new__(cls, text: str | Card | dict[str, Any]) -> Self: ...
    @staticmethod
    def of(rank: SupportsIndex | str, suit: str) -> Card:
        """The card with this printed rank: `Card.of(10, "oros")` is the sota."""
    @staticmethod
    def from_value(value: SupportsIndex | str, suit: str) -> Card:
        """The card with this value, from 1 to 10: `Card.from_value(10, "oros")` is the rey."""
    @property
    def rank(self) -> int | None:
        """The printed rank, 1 to 12 (10 the sota, 11 the caballo, 12 the rey); None for a joker."""
    @property
    def suit(self) -> Literal["o", "c", "e", "b"] | None:
        """The suit's letter; None for a joker."""
    def __lt__(self, other: Card, /) -> bool: ...
    def __le__(self, other: Card, /) -> bool: ...
    def __gt__(self, other: Card, /) -> bool: ...
    def __ge__(self, other: Card, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class EscobaMove:
    """A move of Escoba: "7o", "7o:3c+5e", "claim 7o:3c+5e", "give 7o:3c+5e" or "pass"."""

    def __new__(cls, text: str | EscobaMove) -> Self: ...
    @property
    def kind(self) -> Literal["lay", "capture", "claim", "give", "pass"]:
        """What the move does."""
    @property
    def card(self) -> Card | None:
        """The card played, or the laid card that is claimed or given; None for a pass."""
    @property
    def captured(self) -> _Cards:
        """The table cards that total fifteen with `card`; empty for a lay or a pass."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class ChinchonMove:
    """A move of Chinchón: "draw", "take", "discard 7o" or "close 7o"."""

    def __new__(cls, text: str | ChinchonMove) -> Self: ...
    @property
    def kind(self) -> Literal["draw", "take", "discard", "close"]:
        """What the move does."""
    @property
    def card(self) -> Card | None:
        """The card discarded or closed with; None for a draw or a take."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Rules:
    def __new__(cls, rules: object) -> Self: ...
    @property
    def cards(self) -> _Cards: ...
    @property
    def wild_cards(self) -> _Cards: ...
    @property
    def sides(self) -> int: ...
    @property
    def packs(self) -> int: ...

@final
class View:
    def __new__(cls, rules: Rules, fields: dict[str, object]) -> Self: ...
    def field(self, name: str, /) -> Any: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Match:
    def __new__(cls, rules: Rules, seed: str, decks: object) -> Self: ...
    def copy(self) -> Match: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def out(self) -> tuple[bool, ...]: ...
    @property
    def decks(self) -> tuple[_Cards, ...]: ...
    @property
    def moves(self) -> tuple[Any, ...]: ...
    @property
    def last_events(self) -> tuple[Event, ...]: ...
    def round_lengths(self) -> list[int]: ...
    def results(self, first: int, /) -> list[Any]: ...
    def view(self, seat: int | None, /) -> View: ...
    def play(self, given: object, seat: int | None, /) -> tuple[tuple[Event, ...], int | None]: ...
    def undo(self) -> Any: ...

@final
class Bot:
    def __new__(
        cls, level: str, seed: str, playouts: int | None, time_ms: float | None
    ) -> Self: ...
    def choose(self, view: View, /) -> Any: ...
    def analyse(self, view: View, /) -> list[tuple[Any, float, float]]: ...

def cards(cards: str | Iterable[Card | str], /) -> _Cards:
    """Reads cards from text such as "7o, sota de copas" or from any iterable, in their order."""

def mentions(entry: str, /) -> list[tuple[str, Card | None, int | None, int | None]]: ...
def play_matches(
    rules: Rules, seeds: Sequence[str], bots: Sequence[Bot], /
) -> tuple[list[int], int, list[tuple[list[int], list[int], int, float]]]: ...
def value(card: object, /) -> int: ...
def captures(card: object, table: object, rules: Rules, /) -> list[_Cards]: ...
def score(piles: object, escobas: object, rules: Rules, /) -> list[Any]: ...
def deadwood(hand: object, rules: Rules, /) -> int: ...
def arrange(hand: object, table: object, rules: Rules, /) -> _Arrangement: ...
def closing(hand: object, rules: Rules, /) -> tuple[int, bool, _Arrangement] | None: ...
