"""Reading what a player types, where a bare number or a rank may stand for a card."""

from typing import NamedTuple

from naipes_fast import _native
from naipes_fast._errors import NaipesError, shown
from naipes_fast._native import Card


class Mention(NamedTuple):
    """One thing that an entry names. If only `word` is set, it was not understood.

    >>> nf.mentions("el 5")
    (Mention(word='5', card=None, number=5, rank=5),)
    """

    word: str
    """As it was typed, without any article."""
    card: Card | None = None
    """A whole card: "7o", "sota de copas"."""
    number: int | None = None
    """A number with no suit. It may be a rank, a value or a place in the hand."""
    rank: int | None = None
    """The rank of a card with no suit: "sota", "el 5"."""


Mention.__module__ = "naipes_fast"


def mentions(entry: str) -> tuple[Mention, ...]:
    """Everything that a player's entry names, in order. Unlike `cards`, it takes half a card.

    >>> [each.card or each.rank or each.number for each in nf.mentions("7 de oros + sota + 3")]
    [Card('7o'), 10, 3]
    """
    if not isinstance(entry, str):
        raise NaipesError(f"expected text, not {shown(entry)}", "wrong_type", "entry")
    return tuple(Mention(*each) for each in _native.mentions(entry))
