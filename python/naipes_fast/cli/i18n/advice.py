"""Moves in words, and what is good or bad about them, from what the seat can see."""

from collections.abc import Iterator
from typing import Any

from rich.text import Text

from naipes_fast import Analysis, Bot, Card, chinchon, escoba
from naipes_fast.cli.games import AnyMove, AnyView
from naipes_fast.cli.i18n.closings import closing_reward, without
from naipes_fast.cli.render.chinchon_board import hand_as_shown
from naipes_fast.cli.render.layout import key
from naipes_fast.cli.render.melds import is_wild, step
from naipes_fast.cli.render.screen import Screen

ADVISER = "expert"
_MOST_HINTS = 3
_CLEARLY_WORSE = 0.02
_SEVEN_OF_OROS = Card("7o")
_FORTY = [Card(f"{rank}{suit}") for suit in "oceb" for rank in (*range(1, 8), 10, 11, 12)]


def show_hint(screen: Screen, view: AnyView) -> None:
    best, *others = advisable(view, Bot(ADVISER, seed=0).analyse(view))
    show_rated(screen, "hint.best", view, best, numbered=True)
    for rated in others[: _MOST_HINTS - 1]:
        message = "hint.worse" if best.value - rated.value > _CLEARLY_WORSE else "hint.other"
        show_rated(screen, message, view, rated, numbered=True)
    screen.show([Text.assemble(screen.text("hint.chance"), style="dim")], indent=2)


def advisable(view: AnyView, ranked: list[Analysis[Any]]) -> list[Analysis[Any]]:
    """The moves worth advising: never one that hands a rival a capture to claim."""
    return [rated for rated in ranked if not _invites_a_claim(view, rated.move)]


def show_rated(
    screen: Screen, message: str, view: AnyView, rated: Analysis[Any], *, numbered: bool = False
) -> None:
    move = move_in_words(screen, rated.move)
    if numbered and (number := _number_on_board(screen, view, rated.move)):
        move = Text.assemble(key(number), " ", move)
    screen.show([screen.text(message, move=move, chance=percent(rated))], indent=2)
    screen.show([reason(screen, view, rated.move)], indent=4)


def percent(rated: Analysis[Any]) -> int:
    return round(100 * rated.value)


def reason(screen: Screen, view: AnyView, move: AnyMove) -> Text:
    if isinstance(view, escoba.View) and isinstance(move, escoba.Move):
        sentences = _escoba_reasons(screen, view, move)
    else:
        assert isinstance(view, chinchon.View)
        assert isinstance(move, chinchon.Move)
        sentences = _chinchon_reasons(screen, view, move)
    return Text(" ").join(sentences)


def _invites_a_claim(view: AnyView, move: AnyMove) -> bool:
    if not isinstance(view, escoba.View) or move.kind != "lay" or move.card is None:
        return False
    claimable = view.rules.missed_capture == "claim"
    return claimable and bool(escoba.captures(move.card, view.table, view.rules))


def _number_on_board(screen: Screen, view: AnyView, move: AnyMove) -> int | None:
    if isinstance(view, escoba.View):
        return view.hand.index(move.card) + 1 if move.card and not view.missed else None
    if move.card is None:
        return 1 if move.kind == "draw" else 2
    return hand_as_shown(screen, view).index(move.card) + 1


def move_in_words(screen: Screen, move: AnyMove) -> Text:
    cards = screen.cards.addition(move.captured) if isinstance(move, escoba.Move) else None
    return screen.text(f"move.{move.kind}", card=move.card, cards=cards)


def _escoba_reasons(screen: Screen, view: escoba.View, move: escoba.Move) -> Iterator[Text]:
    card = move.card
    if card is None:
        yield screen.text("why.pass")
        return
    if not move.captured:
        if escoba.captures(card, view.table, view.rules):
            yield screen.text("why.misses")
            if view.rules.missed_capture == "claim":
                return
        else:
            yield screen.text("why.takes_nothing")
            if not view.rules.desescoba and any(other.captured for other in view.legal_moves):
                yield screen.text("why.other_captures")
        if not view.rules.desescoba and (card.rank == 7 or card.suit == "o"):
            yield screen.text("why.risks_seven" if card.rank == 7 else "why.risks_oro")
        yield from _table_left(screen, view, [*view.table, card])
        return
    won = [card, *move.captured]
    left = [other for other in view.table if other not in won]
    gains = []
    if oros := sum(each.suit == "o" for each in won):
        gains.append(screen.text("why.oros", n=oros))
    if sevens := sum(each.rank == 7 for each in won):
        gains.append(screen.text("why.sevens", n=sevens))
    message = "why.gives" if move.kind == "give" else "why.takes"
    cards = "why.cards_with" if gains else "why.cards"
    listed = screen.text(cards, n=len(won), among=screen.words.listed(gains))
    yield screen.text(message, gains=listed)
    if _SEVEN_OF_OROS in won:
        yield screen.text("why.seven_of_oros")
    yield from _table_left(screen, view, left) if left else [screen.text("why.escoba")]


def _table_left(screen: Screen, view: escoba.View, table: list[Card]) -> Iterator[Text]:
    """Whether the next player could sweep `table`."""
    if view.missed or (not view.stock_size and sum(view.hand_sizes) <= 2):
        return
    total = sum(map(escoba.value, table))
    seen = {*view.hand, *view.table, *(card for pile in view.piles for card in pile)}
    if view.rules.players == 5:
        seen.add(Card("2b"))
    sweepers = [card for card in _FORTY if escoba.value(card) == 15 - total]
    if not sweepers:
        yield screen.text("why.safe", total=total)
        return
    # By its name: the card that is worth 10 is the rey, not the one with a 10 on it.
    rank, unseen = screen.cards.rank_name(sweepers[0]), len(set(sweepers) - seen)
    yield screen.text("why.open" if unseen else "why.none_left", total=total, rank=rank, n=unseen)


def _chinchon_reasons(screen: Screen, view: chinchon.View, move: chinchon.Move) -> Iterator[Text]:
    rules, card = view.rules, move.card
    if move.kind == "close":
        yield screen.text("why.close", reward=closing_reward(screen, view, card))
    elif card:
        kept = without(view.hand, card)
        if card not in chinchon.arrange(view.hand, rules).loose:
            yield screen.text("why.melded")
        elif partners := _partners(card, view):
            yield screen.text("why.loose_near", cards=screen.cards.chips(partners))
        else:
            yield screen.text("why.wild" if is_wild(card, rules) else "why.loose_alone")
        yield screen.text("why.leaves", n=chinchon.deadwood(kept, rules))
        if chinchon.Move(f"close {card}") in view.legal_moves:
            yield screen.text("why.plays_on")
    else:
        yield from _draw_reasons(screen, view, takes=move.kind == "take")


def _draw_reasons(screen: Screen, view: chinchon.View, *, takes: bool) -> Iterator[Text]:
    rules, top = view.rules, view.discards[-1]
    eight = [*view.hand, top]
    now = chinchon.deadwood(view.hand, rules)
    then = min(chinchon.deadwood(without(eight, card), rules) for card in view.hand)
    melds = top not in chinchon.arrange(eight, rules).loose
    if not takes:
        yield screen.text("why.draw_passes" if melds else "why.draw", card=top)
        return
    if melds:
        yield screen.text("why.take_melds", card=top)
    elif is_wild(top, rules):
        yield screen.text("why.wild")
    elif partners := _partners(top, view):
        yield screen.text("why.take_near", card=top, cards=screen.cards.chips(partners))
    else:
        yield screen.text("why.take_alone", card=top)
    if then < now:
        yield screen.text("why.lowers", now=now, then=then)


def _partners(card: Card, view: chinchon.View) -> list[Card]:
    """The loose cards that are one card short of a meld with `card`."""
    rules = view.rules
    loose = chinchon.arrange(view.hand, rules).loose
    others = without(loose, card) if card in loose and view.phase == "discard" else loose
    return [
        other
        for other in others
        if not (is_wild(card, rules) or is_wild(other, rules))
        if other.rank == card.rank
        or (other.suit == card.suit and abs(step(other, rules) - step(card, rules)) <= 2)
    ]
