"""The words and cards that a player may type. Those of every language are always understood."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from naipes_fast import AnyView, Card, IllegalMoveError, NaipesError, _support

MAX_ENTRY_LENGTH = 200
COMMANDS = {
    "help": "help ayuda axuda ? h",
    "rules": "rules reglas regras",
    "hint": "hint pista consejo consello",
    "undo": "undo back deshacer desfacer atras volver u",
    "score": "score scores puntos marcador tanteo",
    "quit": "quit exit salir sair adios adeus q",
}
# In Escoba, to throw a card is just to play it: only laying it gives up its capture.
VERBS = {
    "play": "play jugar juego juega xogar xogo xoga",
    "lay": "lay discard dejar dejo deja deixar deixo deixa descartar descarto descarta",
    "throw": "throw tirar tiro tira botar boto bota echar echo echa",
    "draw": "draw stock robar robo roba roubar roubo rouba mazo monton baraja baralla",
    "take": (
        "take claim give coger cojo coge tomar tomo toma coller collo colle "
        "llevar llevarse llevo levar levo levantar levanto levanta alzar alzo recoger recojo "
        "recoller recollo reclamar dar descarte pozo"
    ),
    "close": "close cerrar cierro cierra pechar pecho pecha cortar corto corta chinchon conga",
    "pass": "pass none nothing no paso pasar nada ninguna ningunha non",
}
# What a sum or a screen has round its cards. "La 2" is the second card, and "el 2" a two.
_JOINERS = re.compile(
    r"\b(?:con|co|coa|with|mas|mais|plus)\b|[:\[\]]|= ?15$|\bla (?=\d+\s*(?:$|[,+]|con\b))"
)
_NEGATIVE = re.compile(r"(?:^|[,;:+]) ?(-\d+)")


class Refusal(Exception):
    """An entry that will not do, and the message that says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values


class Mention(NamedTuple):
    """One thing in an entry: a whole card, a bare number, or a rank ("sota", "el 5")."""

    word: str
    card: Card | None = None
    number: int | None = None
    rank: int | None = None

    def among(self, cards: Iterable[Card]) -> list[Card]:
        """The cards that it names outright or by their rank."""
        return [c for c in cards if c == self.card or (self.rank and c.rank == self.rank)]


def tidied(line: str) -> str:
    """Lower case, with no accents, and none of the punctuation that people put round a word."""
    letters = unicodedata.normalize("NFKD", line.casefold())
    kept = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(kept.split()).strip("¿¡!.«»'\"[]/ ")


def keyword(word: str, keywords: dict[str, str]) -> str | None:
    word = word.rstrip("?") or word[:1]
    return next((name for name, words in keywords.items() if word in words.split()), None)


def yes_or_no(entry: str) -> bool | None:
    answer = keyword(entry, {"yes": "s si y yes vale ok", "no": "n no non"})
    return None if answer is None else answer == "yes"


def split_verb(entry: str) -> tuple[str | None, str]:
    """The verb that an entry begins with, if any, and the rest."""
    first = re.match(r"(?:yo |eu )?(?:me )?([a-z]*)", entry)
    verb = keyword(first[1], VERBS) if first else None
    return (verb, entry[first.end() :].strip()) if first and verb else (None, entry)


def mentions(entry: str) -> list[Mention]:
    """Everything that an entry such as "7 de oros + sota" names, in order. No word is dropped."""
    if negative := _NEGATIVE.search(entry):
        raise Refusal("wrong.unknown", word=negative[1])
    listed = _JOINERS.sub(",", entry).encode(errors="replace").decode()
    found = [Mention(*each) for each in _support.mentions(listed)]
    for mention in found:
        if mention[1:] == (None, None, None):
            raise Refusal("wrong.unknown", word=mention.word)
    return found


def why_illegal(view: AnyView, move: str) -> NaipesError:
    """The library's refusal of a move that is not among the legal ones."""
    try:
        view.after(move)
    except NaipesError as error:
        return error
    return IllegalMoveError(f"{move} is not what was asked for", "wrong_phase")


def rank_for_number(entry: str, hand: Sequence[Card]) -> Card | None:
    """The card whose rank an entry gives, when it is taken for the number of another."""
    named = mentions(split_verb(entry)[1])
    number = named[0].number if len(named) == 1 else None
    if number is None or not 1 <= number <= len(hand) or hand[number - 1].rank == number:
        return None
    return next((card for card in hand if card.rank == number), None)


def card_meant(mention: Mention, hand: list[Card]) -> Card:
    """The card meant by its number on the screen, by a rank that only it has, or by its name.

    A card that is named in full may not be in the hand.
    """
    cards = mention.among(hand)
    if mention.number is not None and not cards:
        if 1 <= mention.number <= len(hand):
            return hand[mention.number - 1]
        # Taking it for the rank would teach a habit that plays the wrong card with a 1, 2 or 3.
        meant = {card for card in hand if card.rank == mention.number}
        if len(meant) == 1:
            card = meant.pop()
            raise Refusal("wrong.rank_for_number", card=card, n=hand.index(card) + 1)
        raise Refusal("wrong.card_number", n=len(hand), example=str(hand[-1]))
    if len(set(cards)) > 1:
        raise Refusal("wrong.which_suit", example=str(cards[0]))
    if cards:
        return cards[0]
    if mention.card:
        return mention.card
    raise Refusal("wrong.rank_not_in_hand", word=mention.word)
