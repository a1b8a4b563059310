"""Cards in three sizes: a face, a short chip such as 7●, and a name."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from naipes_fast import Card, chinchon, escoba
from naipes_fast.cli.i18n.messages import Messages
from naipes_fast.cli.render.layout import Marks

SIGNS = {"o": "●", "c": "♥", "e": "†", "b": "♣", None: "*"}
FACE_WIDTH = 9
FACE_HEIGHT = 6

_INSIDE = FACE_WIDTH - 2
_SOTA = 10
_JOKER = Card("*")
# Middle tones, which can be read on a dark terminal and on a light one.
_COLOURS = {"o": "color(172)", "c": "color(196)", "e": "color(33)", "b": "color(34)"}
_INKS = {"o": "color(130)", "c": "color(160)", "e": "color(26)", "b": "color(28)"}
_JOKER_COLOUR = "color(129)"
_PAPER, _LIT_PAPER = "on color(230)", "on color(227)"
# La pinta: on a Spanish card, the breaks in the frame tell the suit.
_PINTAS = {"o": "───────", "c": "─── ───", "e": "── ─ ──", "b": "─ ─ ─ ─", None: "───────"}
_ASCII_FRAME = str.maketrans("╭╮╰╯─│▒╔╗╚╝═║", "..''-|#####=#")
# What is picked has another frame, since colour may be off.
_LIT_FRAME = str.maketrans("╭╮╰╯─│", "╔╗╚╝═║")


class CardArt:
    """Draws cards for one language and terminal. `values` adds what a figure is worth in Escoba."""

    def __init__(self, messages: Messages, *, plain: bool) -> None:
        self._messages = messages
        self._plain = plain

    def name(self, card: Card) -> Text:
        return Text(self._messages.spelt(self._messages.words.card(card)), _colour(card))

    def short_name(self, card: Card) -> Text:
        if self._messages.ascii_only or not _is_figure(card):
            return self.chip(card)
        return Text(f"{self._rank(card)}{SIGNS[card.suit]}", _colour(card))

    def chip(self, card: Card, *, values: bool = False, lit: bool = False) -> Text:
        worth = f"({escoba.value(card)})" if values and _is_figure(card) else ""
        if self._plain or card.suit is None:
            label = f"{self.name(card).plain} {worth}".rstrip()
        elif self._messages.ascii_only:
            label = f"{card}{worth}"
        else:
            label = f"{self._rank(card) if worth else card.rank}{SIGNS[card.suit]}{worth}"
        return Text(label, _colour(card) + " reverse" * lit)

    def chips(self, cards: Iterable[Card], *, values: bool = False, marks: Marks = ()) -> Text:
        gap = Text(", " if self._plain else " ")
        return gap.join(self.chip(card, values=values, lit=card in marks) for card in cards)

    def meld(self, cards: Iterable[Card], rules: chinchon.Rules) -> Text:
        """A whole meld, with each wild card in the gap that it fills."""
        return self.chips(chinchon.sort(cards, rules)[0].cards)

    def addition(self, cards: Iterable[Card]) -> Text:
        return Text(" + ").join(self.chip(card, values=True) for card in cards)

    def face(
        self, card: Card, *, values: bool = False, wild: bool = False, lit: bool = False
    ) -> list[Text]:
        messages, sign = self._messages, self._sign(card)
        joker = self.name(_JOKER).plain
        if card.rank is None:
            corner, middle = sign + sign.rjust(_INSIDE - 1), [joker, f"{sign} {sign}"]
        elif _is_figure(card):
            worth = messages.text("board-worth", n=escoba.value(card)).plain if values else sign
            corner, middle = f"{card.rank}{sign:>{_INSIDE - 2}}", [self._rank(card), worth]
        else:
            # A child can count the signs. Two rows hold eight, and a ninth goes in the corner.
            pips = min(card.rank, 8)
            corner = f"{card.rank}{sign * (card.rank - pips):>{_INSIDE - 1}}"
            middle = [" ".join(sign * count) for count in (pips - pips // 2, pips // 2)]
            if wild:
                middle[1] = joker
        foot = messages.term("suit", card.suit) if card.suit else ""
        ink = _INKS.get(card.suit or "", _JOKER_COLOUR)
        style = f"{ink} {_LIT_PAPER if lit else _PAPER}"
        face = self._framed([corner, *middle, foot], _PINTAS[card.suit], style, lit)
        face[1].stylize("bold", 1, -1)
        return face

    def back(self, *, lit: bool = False) -> list[Text]:
        pattern = self._lines("▒" * _INSIDE)
        return self._framed(
            [pattern] * 4, _PINTAS[None], f"color(230) on color({160 if lit else 88})", lit
        )

    def gap(self) -> list[Text]:
        """The place of a pile that is empty."""
        return self._framed([""] * 4, _PINTAS[None], "dim", False)

    def _framed(self, inside: Sequence[str], edge: str, style: str, lit: bool) -> list[Text]:
        frame = (f"╭{edge}╮", "│", f"╰{edge}╯")
        top, side, bottom = (self._lines(p.translate(_LIT_FRAME) if lit else p) for p in frame)
        rows = [f"{side}{row:^{_INSIDE}}{side}" for row in inside]
        return [Text.assemble((line, style)) for line in (top, *rows, bottom)]

    def _lines(self, drawing: str) -> str:
        return drawing.translate(_ASCII_FRAME) if self._messages.ascii_only else drawing

    def _sign(self, card: Card) -> str:
        return card.suit if card.suit and self._messages.ascii_only else SIGNS[card.suit]

    def _rank(self, card: Card) -> str:
        named = card.rank == 1 or _is_figure(card)
        return self._messages.term("rank", card.rank) if named else str(card.rank)


def by_rank(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank is None, card.rank, card))


def _is_figure(card: Card) -> bool:
    return (card.rank or 0) >= _SOTA


def _colour(card: Card) -> str:
    return f"bold {_COLOURS.get(card.suit or '', _JOKER_COLOUR)}"
