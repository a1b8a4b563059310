"""A match gone through again from its first deal."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from naipes_fast import Match
from naipes_fast.cli.i18n.advice import AnyMove
from naipes_fast.cli.render.board import AnyView
from naipes_fast.events import Event


class Step(NamedTuple):
    round_number: int
    view: AnyView
    """What the seat to move could see."""
    move: AnyMove
    events: tuple[Event, ...]


def rewound(match: Match[Any], moves: int) -> Match[Any]:
    """The match as it stood after its first `moves` moves."""
    again: Match[Any] = Match(match.rules, match.seed, decks=match.decks)
    for move in match.moves[:moves]:
        again.play(move)
    return again


def steps(match: Match[Any]) -> Iterator[Step]:
    again = rewound(match, 0)
    for move in match.moves:
        yield Step(len(again.rounds) + 1, again.view(), move, again.play(move))
