"""Which events of a match are told, in the library's sentences."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.text import Text

from naipes_fast import AnyView, Match, chinchon, escoba, events
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render.board import totals
from naipes_fast.cli.render.screen import Screen


def story(
    screen: Screen,
    seating: Seating,
    happened: Sequence[events.Event],
    before: AnyView | None,
    after: AnyView,
) -> Iterator[tuple[events.Event, Text]]:
    """Each event of one move, with its sentence. An event that needs none has an empty one."""
    is_new_round = False
    for event in happened:
        is_new_round = is_new_round or isinstance(event, events.RoundStarted)
        began = None
        match event:
            case events.Drew() | events.Took() | events.RoundEnded() | events.MatchEnded():
                yield event, Text()
                continue
            case events.Dealt() if is_new_round:
                yield event, Text()
                continue
            case events.Discarded(seat) | events.Closed(seat) if seat != seating.you:
                # Somebody else's turn is told whole, once it is over.
                taken = before.taken if isinstance(before, chinchon.View) else None
                began = events.Took(seat, taken) if taken else events.Drew(seat)
        sentence = screen.words.event(event, seating.marked_names, view=after, after=began)
        is_capture = isinstance(event, events.Captured)
        told = screen.phrase(sentence, as_sum=is_capture)
        if isinstance(event, events.Captured) and event.escobas:
            told.stylize("bold")
        yield event, told


def outcome(screen: Screen, seating: Seating, match: Match[Any]) -> Text:
    """Who has won a finished game."""
    view = match.view(0)
    if match.winner is None:
        scores = Text(screen.separator).join(totals(screen, seating, view))
        return Text.assemble(screen.text("told-drawn", totals=scores), style="bold")
    sentence = screen.words.event(events.MatchEnded(match.winner), seating.marked_names, view=view)
    return Text.assemble(screen.phrase(sentence), style="bold")


def missed_fifteen(screen: Screen, event: events.Event, before: escoba.View) -> Text:
    """A fifteen that the card just laid, or just passed over, could have made."""
    card = event.card if isinstance(event, events.Laid) else before.missed
    assert card
    cards = max((move.captured for move in before.legal_moves if move.card == card), key=len)
    return screen.text("told-missed", whole=screen.cards.addition([card, *cards]))
