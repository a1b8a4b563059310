"""What an entry means in Escoba. The engine's list of moves says what is legal."""

import re
from collections.abc import Sequence

from naipes_fast import Card, Mention, NaipesError, escoba
from naipes_fast.cli.input.picks import Picks, Preview
from naipes_fast.cli.input.typed import (
    Refusal,
    card_meant,
    mentions,
    named_among,
    split_verb,
    why_illegal,
)
from naipes_fast.cli.render.screen import Screen


def captures_of(card: Card, view: escoba.View) -> list[escoba.Move]:
    """The legal captures of `card`, those that take most cards first."""
    moves = (move for move in view.legal_moves if move.card == card and move.captured)
    return sorted(moves, key=lambda move: -len(move.captured))


def read_card(mention: Mention, view: escoba.View) -> Card:
    if mention.card in view.table:
        raise Refusal("wrong-on-table", card=mention.card)
    if (card := card_meant(mention, list(view.hand))) not in view.hand:
        raise why_illegal(view, str(card))
    return card


def read_whole_capture(entry: str, view: escoba.View) -> list[escoba.Move]:
    """The captures that fit an entry with the card played in it: "7o 5c 3b", "2 5c", "7+5+3"."""
    named = mentions(entry)
    first = named[0]
    readings = [_readings(mention, [*view.hand, *view.table]) for mention in named]
    playable = _readings(first, view.hand)
    # A number that opens a sum is a value. Otherwise it may be the number under a card.
    is_value = first.rank or re.match(r"\d+ ?\+", entry)
    if first.number and first.number <= len(view.hand) and not is_value:
        playable.insert(0, view.hand[first.number - 1])
        readings[0] = playable
    fitting = [
        move
        for move in view.legal_moves
        if move.card and move.captured and _can_pair(readings, [move.card, *move.captured])
    ]
    if fitting:
        return fitting
    if playable:
        raise _why_not(playable[0], named[1:], view)
    if readings[0] and (last := _readings(named[-1], view.hand)):
        raise _why_not(last[0], named[:-1], view)
    if first.card:
        raise why_illegal(view, str(first.card))
    raise _rank_for_value(first, view.hand) or Refusal("wrong-rank-not-in-hand", word=first.word)


def read_capture(entry: str, card: Card, view: escoba.View) -> list[escoba.Move]:
    """The captures of `card` that fit an entry of table cards, with or without `card` itself."""
    named = mentions(entry)
    if not named:
        raise Refusal("wrong-unknown", word=entry)
    table = [other for other in view.table if other != card]
    readings = [_readings(mention, [card, *table]) for mention in named]
    moves = captures_of(card, view)
    fitting = [move for move in moves if _can_pair(readings, move.captured)]
    fitting = fitting or [move for move in moves if _can_pair(readings, [card, *move.captured])]
    if fitting:
        return fitting
    restates_card = len(named) > 1 and readings[0] == [card]
    raise _why_not(card, named[restates_card:], view)


def table_picks(screen: Screen, card: Card, view: escoba.View) -> Picks:
    """The table's cards, to be gathered into a sum. Nothing shows whether the sum is right."""
    table = [other for other in view.table if other != card]

    def preview(entry: str) -> Preview:
        taken: list[Card] = []
        for mention in mentions(split_verb(entry)[1]):
            taken += [other for other in _readings(mention, table) if other not in taken][:1]
        return Preview(screen.cards.addition([card, *taken]) if taken else None, [card, *taken])

    return Picks([[str(other)] for other in table], preview, "keys-gather", gather=True)


def _readings(mention: Mention, cards: Sequence[Card]) -> list[Card]:
    """The cards that a mention may mean, likeliest first.

    A bare number is what a card is worth, so 10 is a rey. "El 10" may also be a sota.
    """
    by_value = [card for card in cards if escoba.value(card) == mention.number]
    return by_value + [card for card in named_among(mention, cards) if card not in by_value]


def _rank_for_value(mention: Mention, cards: Sequence[Card]) -> Refusal | None:
    """The refusal of a number that is printed on one of `cards`, but is not its worth."""
    if card := next((card for card in cards if card.rank == mention.number), None):
        values = {"card": card, "n": escoba.value(card), "number": mention.number}
        return Refusal("wrong-rank-for-value", **values)
    return None


def _can_pair(readings: Sequence[list[Card]], cards: Sequence[Card]) -> bool:
    """Whether each mention can stand for one of `cards`, leaving none over."""
    if len(readings) != len(cards):
        return False
    return not cards or any(
        _can_pair(readings[1:], [other for other in cards if other != card])
        for card in readings[0]
        if card in cards
    )


def _why_not(card: Card, named: Sequence[Mention], view: escoba.View) -> Refusal | NaipesError:
    table = [other for other in view.table if other != card]
    taken: list[Card] = []
    for mention in named:
        on_table = _readings(mention, table) or named_among(mention, [card])
        free = [other for other in on_table if other not in (card, *taken)]
        if on_table and not free:
            return Refusal("wrong-twice", card=on_table[0])
        if not (free or mention.card):
            absent = Refusal("wrong-value-not-on-table", word=mention.word)
            return _rank_for_value(mention, table) or absent
        taken += free[:1] or filter(None, [mention.card])
    verb = f"{view.phase} " if view.missed else ""
    return why_illegal(view, f"{verb}{card}:{'+'.join(map(str, taken))}")
