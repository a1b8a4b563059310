"""Which events of a match are told, in the library's sentences."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.text import Text

from naipes_fast import AnyView, Match, chinchon, escoba, events
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render.screen import Screen


def story(
    screen: Screen,
    seating: Seating,
    happened: Sequence[events.Event],
    before: AnyView | None,
    after: AnyView,
) -> Iterator[tuple[events.Event, Text]]:
    """Each event of one move, with its sentence; that is empty where the screen tells enough."""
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
    """Who has won; or, of a match cut short, who was ahead."""
    rules = match.rules
    most_wins = isinstance(rules, escoba.Rules) and not rules.desescoba
    totals = {side: total for side, total in enumerate(match.scores) if not match.out[side]}
    best = (max if most_wins else min)(totals.values(), default=0)
    leaders = [side for side, total in totals.items() if total == best]
    if match.winner is None and leaders[1:]:
        names = screen.messages.listed([seating.side(side).text for side in leaders])
        sentence = screen.text("told.tie", names=names, n=best)
    else:
        won = events.MatchEnded(leaders[0] if match.winner is None else match.winner)
        sentence = screen.phrase(screen.words.event(won, seating.marked_names, view=match.view(0)))
    return Text.assemble(sentence, style="bold")


def missed_fifteen(screen: Screen, event: events.Event, before: escoba.View) -> Text:
    """A fifteen that the card just laid, or just passed over, could have made."""
    card = event.card if isinstance(event, events.Laid) else before.missed
    assert card
    cards = max((move.captured for move in before.legal_moves if move.card == card), key=len)
    return screen.text("told.missed", whole=screen.cards.addition([card, *cards]))
