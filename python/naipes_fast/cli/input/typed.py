"""Reading an entry: its verb, and the cards and numbers that it names."""

import re
from collections.abc import Iterable, Sequence

from naipes_fast import AnyView, Card, IllegalMoveError, Mention, NaipesError
from naipes_fast import mentions as read_mentions
from naipes_fast.cli.i18n.keywords import glue_pattern, keyword

MAX_ENTRY_LENGTH = 200
_NEGATIVE = re.compile(r"(?:^|[,;:+]) ?(-\d+)")


class Refusal(Exception):
    """An entry that will not do, and the message that says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values


def named_among(mention: Mention, cards: Iterable[Card]) -> list[Card]:
    """The cards that a mention names outright or by their rank."""
    return [c for c in cards if c == mention.card or (mention.rank and c.rank == mention.rank)]


def yes_or_no(entry: str) -> bool | None:
    return {"yes": True, "no": False}.get(keyword(entry, "answer") or "")


def split_verb(entry: str) -> tuple[str | None, str]:
    """The verb that an entry begins with, if any, and the rest."""
    first = re.match(rf"(?:{glue_pattern('subject')} )*([a-z]*)", entry)
    verb = keyword(first[1], "verb") if first else None
    return (verb, entry[first.end() :].strip()) if first and verb else (None, entry)


def mentions(entry: str) -> tuple[Mention, ...]:
    """Everything that an entry such as "7 de oros + sota" names, in order. No word is dropped."""
    if negative := _NEGATIVE.search(entry):
        raise Refusal("wrong-unknown", word=negative[1])
    # These stand between cards, in a sum or on the screen. "La 2" is the second card, so its
    # article goes too; "el 2" is a two.
    plus, card = glue_pattern("plus"), glue_pattern("card")
    between = rf"\b{plus}\b|[:\[\]]|= ?15$|\b{card} (?=\d+\s*(?:$|[,+]|{plus}\b))"
    found = read_mentions(re.sub(between, ",", entry).encode(errors="replace").decode())
    for mention in found:
        if not (mention.card or mention.rank) and mention.number is None:
            raise Refusal("wrong-unknown", word=mention.word)
    return found


def why_illegal(view: AnyView, move: str) -> NaipesError:
    """The library's refusal of a move that is not among the legal ones."""
    try:
        view.after(move)
    except NaipesError as error:
        return error
    return IllegalMoveError(f"{move} is not what was asked for", "wrong_phase")


def rank_for_number(entry: str, hand: Sequence[Card]) -> Card | None:
    """The 7 in the hand, if the entry "7" picks another card because that one is seventh."""
    named = mentions(split_verb(entry)[1])
    number = named[0].number if len(named) == 1 else None
    if number is None or not 1 <= number <= len(hand) or hand[number - 1].rank == number:
        return None
    return next((card for card in hand if card.rank == number), None)


def card_meant(mention: Mention, hand: list[Card]) -> Card:
    """The card meant by its number on the screen, by a rank that only it has, or by its name.

    A card that is named in full may not be in the hand.
    """
    cards = named_among(mention, hand)
    if mention.number is not None and not cards:
        if 1 <= mention.number <= len(hand):
            return hand[mention.number - 1]
        # Reading "7" as a rank would teach the player to type "2" for a two, which is wrong.
        meant = {card for card in hand if card.rank == mention.number}
        if len(meant) == 1:
            card = meant.pop()
            raise Refusal("wrong-rank-for-number", card=card, n=hand.index(card) + 1)
        raise Refusal("wrong-card-number", n=len(hand), example=str(hand[-1]))
    if len(set(cards)) > 1:
        raise Refusal("wrong-which-suit", example=str(cards[0]))
    if cards:
        return cards[0]
    if mention.card:
        return mention.card
    raise Refusal("wrong-rank-not-in-hand", word=mention.word)
