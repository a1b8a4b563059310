"""What a player sees of a round of Chinchón."""

from rich.text import Text

from naipes_fast import Card, chinchon
from naipes_fast.cli.game.closings import best_close, closing_with
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render.cards import FACE_HEIGHT, FACE_WIDTH
from naipes_fast.cli.render.layout import Block, Marks, beside, centred, flowed, key, width_of
from naipes_fast.cli.render.screen import Screen

_TRIO = 3
_BRACE_STYLES = {"loose": "dim", "half_made": "green"}


def hand_as_shown(view: chinchon.View) -> list[Card]:
    """The hand in the order of its numbers on the screen."""
    return [card for group in _groups(view) for card in group.cards]


def drawings(screen: Screen, seating: Seating, view: chinchon.View, marks: Marks) -> list[Block]:
    """The board in each of its sizes, largest first."""
    taken = [
        screen.text("board-known", who=seating.who(seat), cards=screen.cards.chips(cards))
        for seat, cards in enumerate(view.known)
        if cards and seat != view.seat
    ]
    piles = beside([_piles(screen, view, marks), [Text(), *taken[:FACE_HEIGHT]]], gap=4)
    small_piles = flowed([*_piles_in_words(screen, view), *taken], screen.width, screen.separator)
    label, news = _hand_label(screen, seating, view), _news(screen, seating, view)
    hand = [label, *_faces(screen, view, marks), *news]
    small_hand = [label, *_chips(screen, view, marks), *news]
    return [piles + hand, small_piles + hand, small_piles + small_hand]


def cards_alone(screen: Screen, seating: Seating, view: chinchon.View, marks: Marks) -> Block:
    piles = flowed(_piles_in_words(screen, view), screen.width, screen.separator)
    return piles + _chips(screen, view, marks) + _news(screen, seating, view)


def glance(screen: Screen, seating: Seating, view: chinchon.View) -> Block:
    """The hand and the top discard, in a line or two."""
    hand = Text("; " if screen.plain else " | ").join(
        screen.cards.chips(group.cards) for group in _groups(view)
    )
    held = Text.assemble(screen.text("board-hand", who=seating.who(view.seat)), " ", hand)
    top = _piles_in_words(screen, view)[1:] if view.phase == "draw" else []
    return flowed([held, *top], screen.width - 2, screen.separator)


def _groups(view: chinchon.View) -> tuple[chinchon.Group, ...]:
    return chinchon.sort(view.hand, view.rules)


def _group_label(screen: Screen, group: chinchon.Group) -> Text:
    if group.kind == "set" and len(group.cards) > _TRIO:
        return screen.text("board-larger-set", n=len(group.cards))
    if group.kind in ("run", "set"):
        return screen.term("meld", group.kind)
    message = "board-loose" if group.kind == "loose" else "board-half-made"
    return screen.text(message, n=len(group.cards))


def _hand_label(screen: Screen, seating: Seating, view: chinchon.View) -> Text:
    points = chinchon.deadwood(view.hand, view.rules)
    return screen.text("board-hand-points", who=seating.who(view.seat), n=points)


def _is_discarding(view: chinchon.View) -> bool:
    return view.phase == "discard" and view.turn == view.seat


def _numbers(view: chinchon.View, marks: Marks) -> tuple[int | None, set[int]]:
    """The place in the hand, from 1, of the card just drawn and of each marked card."""
    hand, new = hand_as_shown(view), view.drawn or view.taken
    lit = {hand.index(card) + 1 for card in hand if card in marks}
    return hand.index(new) + 1 if new and _is_discarding(view) else None, lit


def _faces(screen: Screen, view: chinchon.View, marks: Marks) -> Block:
    blocks, number, (new, lit) = [], 0, _numbers(view, marks)
    for group in _groups(view):
        faces = []
        for card in group.cards:
            number += 1
            face = screen.cards.face(card, wild=card in view.rules.wild_cards, lit=number in lit)
            if _is_discarding(view):
                mark = Text(screen.messages["board-new"] * (number == new), "bold reverse")
                face.append(centred(key(number) + mark, FACE_WIDTH))
            faces.append(face)
        row = beside(faces, gap=0)
        label = f" {_group_label(screen, group).plain} "
        brace = label.center(width_of(row), "-" if screen.ascii_only else "─")
        blocks.append([*row, Text(brace, _BRACE_STYLES.get(group.kind, "bold green"))])
    return beside(blocks, gap=2)


def _chips(screen: Screen, view: chinchon.View, marks: Marks) -> Block:
    lines, number, (new, lit) = [], 0, _numbers(view, marks)
    numbered = _is_discarding(view)
    for group in _groups(view):
        items = [Text.assemble(_group_label(screen, group), ":")]
        for card in group.cards:
            number += 1
            mark = f" ({screen.messages['board-new']})" * (number == new)
            chip = Text.assemble(
                screen.cards.chip(card, lit=number in lit), mark, "," * screen.plain
            )
            items.append(Text.assemble(key(number), " ", chip) if numbered else chip)
        items[-1].remove_suffix(",")
        lines += [Text("  ") + line for line in flowed(items, screen.width - 2, " ")]
    return lines


def _piles(screen: Screen, view: chinchon.View, marks: Marks) -> Block:
    art, top = screen.cards, view.discards[-1:]
    stock = [screen.text("board-stock", n=view.stock_size), *art.back(lit="draw" in marks)]
    if not view.stock_size:
        stock[1:] = art.gap()
    face = art.gap()
    if top:
        face = art.face(top[0], wild=top[0] in view.rules.wild_cards, lit="take" in marks)
    discards = [screen.text("board-discards"), *face]
    if view.phase == "draw":
        stock.append(centred(key(1), FACE_WIDTH))
        discards.append(centred(key(2), FACE_WIDTH))
    return beside([stock, discards], gap=3)


def _piles_in_words(screen: Screen, view: chinchon.View) -> list[Text]:
    top = screen.cards.chips(view.discards[-1:]) or screen.text("board-no-discards")
    return [screen.text("board-stock-size", n=view.stock_size), screen.text("board-top", card=top)]


def _news(screen: Screen, seating: Seating, view: chinchon.View) -> Block:
    """The card just drawn, and whether the hand may close."""
    who, lines = seating.who(view.seat), []
    if new := _is_discarding(view) and (view.drawn or view.taken):
        lines.append(screen.text("board-drew" if view.drawn else "board-took", who=who, card=new))
    if close := best_close(view):
        reward = screen.closing(closing_with(view, close.card))
        lines.append(screen.text("board-may-close", who=who, card=close.card, reward=reward))
        lines[-1].style = "bold"
    return screen.wrapped(lines)
