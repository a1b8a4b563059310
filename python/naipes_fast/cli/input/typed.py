"""The words and cards that a player may type. Those of every language are always understood."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from naipes_fast import Card, CardError
from naipes_fast.cli.render.cards import SIGNS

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
        "llevar llevarse llevo levar levo reclamar dar descarte pozo"
    ),
    "close": "close cerrar cierro cierra pechar pecho pecha cortar corto corta",
    "pass": "pass none nothing no paso pasar nada ninguna ningunha non",
}
_FILLERS = frozenset("y e and el la o a the con co coa with mas mais plus de do da del".split())  # noqa: SIM905
_ARTICLES = ("el", "o", "the")
_SUIT_LETTERS = str.maketrans({sign: f" {suit} " for suit, sign in SIGNS.items() if suit})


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
    """Everything that an entry such as "7 de oros + sota" names, in order."""
    entry = re.sub(r"\(\d+\)|= ?15$", " ", entry.translate(_SUIT_LETTERS))
    found: list[Mention] = []
    for part in re.split(r"[,;:+]", entry):
        words = re.findall(r"[0-9]+|[^\W0-9_]+|^ ?-[0-9]+|[^\s\-\[\]]", part)
        while words:
            mention, used = _first_mention(words)
            found += [mention] if mention else []
            del words[:used]
    return found


def _first_mention(words: list[str]) -> tuple[Mention | None, int]:
    word = words[0]
    if word in _ARTICLES and words[1:] and words[1].isdigit():
        mention, used = _first_mention(words[1:])
        return mention and mention._replace(rank=mention.number), used + 1
    if word in _FILLERS:
        return None, 1
    for length in (1, 2, 3):
        if card := _card(" ".join(words[:length])):
            return Mention(word, card=card), length
    if word.isascii() and word.isdigit():
        return Mention(word, number=int(word)), 1
    if word.isalpha() and (card := _card(f"{word} oros")):
        return Mention(word, rank=card.rank), 1
    raise Refusal("wrong.unknown", word=word)


def _card(text: str) -> Card | None:
    try:
        return Card(text)
    except CardError:
        return None


def card_in_hand(mention: Mention, hand: list[Card]) -> Card:
    """The card meant by its number on the screen, by its name, or by a rank that only it has."""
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
        raise Refusal("wrong.not_in_hand", card=mention.card)
    raise Refusal("wrong.rank_not_in_hand", word=mention.word)
