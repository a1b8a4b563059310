"""The events of a match, told in sentences. They hold only what the whole table sees."""

from typing import Any

from rich.text import Text

from naipes_fast import Match, chinchon, escoba, events
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.games import AnyView
from naipes_fast.cli.render.screen import Screen


def told(screen: Screen, seating: Seating, event: events.Event, before: AnyView | None) -> Text:
    """The sentence for `event`, which a move from the view `before` caused. It may be empty."""
    match event:
        case events.RoundStarted(number, dealer):
            return screen.text("told.round", n=number, who=seating.who(dealer))
        case events.Dealt(cards_each) if isinstance(before, escoba.View) and before.stock_size:
            last = before.stock_size <= cards_each * before.rules.players
            return screen.text("told.last_deal" if last else "told.deal", n=cards_each)
        case events.Laid(seat, card):
            return screen.text("told.laid", who=seating.who(seat), card=card)
        case events.Captured():
            return _capture(screen, seating, event)
        case events.Passed(seat):
            return screen.text("told.passed", who=seating.who(seat))
        case events.Discarded(seat, card) if seat == seating.you:
            return screen.text("told.you_discarded", card=card)
        case events.Discarded(seat, card) | events.Closed(seat, card):
            # A turn is told whole, once it is over.
            who = seating.who(seat)
            taken = before.taken if isinstance(before, chinchon.View) else None
            start = screen.text("told.took" if taken else "told.drew", who=who, card=taken)
            ending = "told.closed" if isinstance(event, events.Closed) else "told.discarded"
            return screen.text(ending, start=start, who=who, card=card)
        case events.Reshuffled(stock_size):
            return screen.text("told.reshuffled", n=stock_size)
        case events.RoundEnded(chinchon.RoundResult() as result):
            if result.closer is None:
                return screen.text(f"told.ended_{result.ending}")
            if result.wins_match:
                return _cheered(screen.text("told.chinchon", who=seating.who(result.closer)))
    return Text()


def outcome_told(screen: Screen, seating: Seating, match: Match[Any]) -> Text:
    """Who has won; or, of a match cut short, who was ahead."""
    if match.winner is not None:
        return _cheered(screen.text("told.winner", who=seating.side(match.winner)))
    rules = match.rules
    most_wins = isinstance(rules, escoba.Rules) and not rules.desescoba
    totals = {side: total for side, total in enumerate(match.scores) if not match.out[side]}
    best = (max if most_wins else min)(totals.values())
    leaders = [seating.side(side) for side, total in totals.items() if total == best]
    if len(leaders) == 1:
        return _cheered(screen.text("told.winner", who=leaders[0]))
    names = screen.words.listed([leader.text for leader in leaders])
    return _cheered(screen.text("told.tie", names=names, n=best))


def missed_told(screen: Screen, event: events.Event, before: escoba.View) -> Text:
    """A fifteen that the card just laid, or just passed over, could have made."""
    card = event.card if isinstance(event, events.Laid) else before.missed
    assert card
    table = [other for other in before.table if other != card]
    cards = max(escoba.captures(card, table, before.rules), key=len)
    return screen.text("told.missed", whole=screen.cards.addition([card, *cards]))


def _cheered(sentence: Text) -> Text:
    return Text.assemble(sentence, style="bold")


def _capture(screen: Screen, seating: Seating, event: events.Captured) -> Text:
    art, who = screen.cards, seating.who(event.seat)
    if event.how == "leftovers":
        return screen.text("told.leftovers", who=who, cards=art.chips(event.cards, values=True))
    whole = [event.card, *event.cards] if event.card else event.cards
    sentence = screen.text(
        f"capture.{event.how}",
        who=who,
        card=event.card,
        cards=art.addition(event.cards),
        whole=art.addition(whole),
        terms=" + ".join(str(escoba.value(card)) for card in whole),
    )
    if not event.escobas:
        return sentence.append(".")
    cheer = _cheered(screen.text("told.escobas", n=event.escobas))
    return Text.assemble(sentence, ": ", cheer)
