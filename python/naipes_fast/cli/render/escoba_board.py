"""What a player sees of a round of Escoba."""

from collections.abc import Sequence

from rich.text import Text

from naipes_fast import Card, escoba
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render.cards import FACE_HEIGHT, FACE_WIDTH
from naipes_fast.cli.render.layout import (
    Block,
    Marks,
    beside,
    centred,
    flowed,
    key,
    width_of,
    with_number,
)
from naipes_fast.cli.render.screen import Screen


def capture_line(screen: Screen, move: escoba.Move, view: escoba.View) -> Text:
    """A capture as a sum: 7● + 5♥ + 3♣ = 15."""
    cards = [card for card in (move.card, *move.captured) if card]
    message = "board-sum-escoba" if set(view.table) <= set(cards) else "board-sum"
    return screen.text(message, cards=screen.cards.addition(cards))


def drawings(
    screen: Screen, seating: Seating, view: escoba.View, marks: Marks, *, sums: bool
) -> list[Block]:
    """The board in each of its sizes, largest first."""
    art = screen.cards
    table_label, hand_label = screen.text("board-table"), _hand_label(screen, seating, view)
    stock = screen.text("board-stock-size", n=view.stock_size)
    piles = flowed([stock, *_piles(screen, seating, view)], screen.width, screen.separator)
    piles += flowed(_counts(screen, seating, view), screen.width, screen.separator) if sums else []
    # A list of captures under the board has numbers of its own.
    is_listed = view.missed or any(isinstance(mark, int) for mark in marks)
    captures = _captures(screen, view, marks) if sums and not is_listed else []

    small_table = table_in_line(screen, view.table, marks)
    faces = beside([art.face(card, values=True, lit=card in marks) for card in view.table])
    table = [table_label, *faces] if faces else small_table + [Text()] * FACE_HEIGHT * screen.live
    lower_table = beside([[table_label], faces]) if faces else table[:FACE_HEIGHT]

    small_hand = hand_in_line(screen, seating, view, marks) + captures
    if view.missed:
        return [piles + table + small_hand, piles + small_table + small_hand]

    held = [art.face(card, values=True, lit=card in marks) for card in view.hand]
    if view.hand[1:]:
        held = [[*face, centred(key(n), FACE_WIDTH)] for n, face in enumerate(held, 1)]
    faces = beside(held)
    hand = beside(
        [faces, [Text()] * (len(captures) < FACE_HEIGHT) + captures], gap=1 if screen.live else 3
    )
    hand = [hand_label, *(hand if width_of(hand) <= screen.width else faces + captures)]
    # An empty hand takes as many lines as a full one, so that the board does not jump.
    hand += [Text()] * (FACE_HEIGHT + 2 - len(hand))
    tables = [table, lower_table, small_table]
    return [*(piles + each + hand for each in tables), piles + small_table + small_hand]


def glance(screen: Screen, seating: Seating, view: escoba.View) -> Block:
    """The table and the hand, in a line or two."""
    hand = screen.cards.chips(view.hand, values=True)
    held = [Text.assemble(_hand_label(screen, seating, view), " ", hand)] if hand else []
    return flowed([*table_in_line(screen, view.table), *held], screen.width - 2, screen.separator)


def table_in_line(screen: Screen, table: Sequence[Card], marks: Marks = ()) -> Block:
    cards = screen.cards.chips(table, values=True, marks=marks) or screen.text("board-empty")
    return [Text.assemble(screen.text("board-table"), " ", cards)]


def hand_in_line(screen: Screen, seating: Seating, view: escoba.View, marks: Marks) -> Block:
    chips = [screen.cards.chip(card, values=True, lit=card in marks) for card in view.hand]
    # The last card needs no number, and its captures will be listed with numbers of their own.
    if view.hand[1:] and not view.missed:
        chips = [Text.assemble(key(n), " ", chip) for n, chip in enumerate(chips, 1)]
    return flowed([_hand_label(screen, seating, view), *chips], screen.width) if chips else []


def _hand_label(screen: Screen, seating: Seating, view: escoba.View) -> Text:
    return screen.text("board-hand", who=seating.who(view.seat))


def _piles(screen: Screen, seating: Seating, view: escoba.View) -> list[Text]:
    piles = []
    for side, (cards, escobas) in enumerate(zip(view.piles, view.escobas, strict=True)):
        if cards:
            pile = screen.text("board-pile", who=seating.side(side), n=len(cards))
            piles.append(
                screen.text("board-pile-escobas", pile=pile, n=escobas) if escobas else pile
            )
    return piles


def _counts(screen: Screen, seating: Seating, view: escoba.View) -> list[Text]:
    """Who has the 7 de oros, and how the oros and the sevens stand."""
    rules, names = view.rules, seating.sides()
    counts = [
        screen.text("board-holder", card=screen.cards.chips(cards), who=name)
        for name, pile in zip(names, view.piles, strict=True)
        if (cards := [card for card in pile if _is_worth_a_point(card, rules)])
    ]
    tallies = [score.tally for score in escoba.score(view.piles, rules=rules)]
    contests = {"board-oros": [tally.oros for tally in tallies]}
    if {"sevens", "all_sevens"} & set(rules.categories):
        contests["board-sevens"] = [tally.sevens for tally in tallies]
    for message, held in contests.items():
        # With more than two sides, those that have none are left out to save room.
        listed = [side for side, n in enumerate(held) if n or len(held) == 2]
        if any(held):
            sides = Text(", ").join(with_number(names[side], held[side]) for side in listed)
            counts.append(screen.text(message, sides=sides))
    return counts


def _is_worth_a_point(card: Card, rules: escoba.Rules) -> bool:
    if card.suit != "o":
        return False
    alone, *_ = escoba.score([[card], *[[]] * (rules.sides - 1)], rules=rules)
    return bool(alone.seven_of_oros or alone.point_oros)


def _captures(screen: Screen, view: escoba.View, marks: Marks) -> Block:
    """The sums to show beside the hand. If not all fit, each card gets an equal share."""
    moves = sorted(view.legal_moves, key=lambda move: -len(move.captured))
    by_card = [[m for m in moves if m.card == card and m.captured] for card in view.hand]
    total = sum(map(len, by_card))
    if not total:
        said = screen.text("board-no-sum" if view.hand[1:] else "board-no-sum-last")
        return [Text.assemble("  " * screen.live, said)] if view.legal_moves else []
    room = FACE_HEIGHT if total <= FACE_HEIGHT else FACE_HEIGHT - 1
    places = [(turn, n) for n, own in enumerate(by_card) for turn in range(min(len(own), room))]
    shown = sorted((n, turn) for turn, n in sorted(places)[:room])
    lines = [capture_line(screen, by_card[n][turn], view) for n, turn in shown]
    if view.hand[1:]:
        lines = [Text.assemble(key(n + 1), " ", s) for s, (n, _) in zip(lines, shown, strict=True)]
    if screen.live:
        lines = [
            screen.pointed(line, by_card[n][turn] in marks)
            for line, (n, turn) in zip(lines, shown, strict=True)
        ]
    if total > room:
        lines.append(screen.text("board-more-sums", n=total - room))
    return lines
