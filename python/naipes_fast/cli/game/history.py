"""A match gone through again from its first deal."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from naipes_fast import AnyMove, AnyView, Match
from naipes_fast.events import Event


class Step(NamedTuple):
    view: AnyView
    """What the seat to move could see."""
    move: AnyMove
    events: tuple[Event, ...]
    after: AnyView
    """What the first seat could see once it was made."""


def rewound(match: Match[Any], moves: int) -> Match[Any]:
    """A copy of the match as it stood after its first `moves` moves."""
    earlier = match.copy()
    for _ in match.moves[moves:]:
        earlier.undo()
    return earlier


def steps(match: Match[Any], first: int = 0) -> Iterator[Step]:
    again = rewound(match, first)
    for move in match.moves[first:]:
        yield Step(again.view(), move, again.play(move), again.view(0))
