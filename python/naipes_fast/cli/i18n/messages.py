"""The messages of `locales/`, as styled text for the terminal.

`naipes_fast.Words` formats them, and knows only plain text. So each card, name or piece of styled
text goes in between control characters, which no printable name can hold, and is put back after.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.text import Text

from naipes_fast import Card, Words
from naipes_fast.cli.system.safe_text import to_ascii

_CARD, _NAME, _PIECE, _END = "\x01", "\x02", "\x03", "\x04"
_MARKED = re.compile(f"([{_CARD}{_NAME}{_PIECE}][^{_END}]*){_END}")

Draw = Callable[[Card], Text]


class Who(NamedTuple):
    """A player or a side, in a message."""

    text: Text
    kind: str
    """What the verb agrees with: "you", "other", "your-team" or "team"."""


def marked(name: str) -> str:
    """A name to give to the library, which `Messages.drawn` will find again."""
    return f"{_NAME}{name}{_END}"


def _as_code(card: Card) -> Text:
    return Text(str(card))


class Messages:
    def __init__(self, language: str, *, ascii_only: bool = False) -> None:
        self.language = language
        self.ascii_only = ascii_only
        self.words = Words(language, card_format=f"{_CARD}{{code}}{_END}")

    def __getitem__(self, key: str) -> str:
        return self.spelt(self.words.say(key))

    def term(self, group: str, name: object) -> str:
        return self.spelt(self.words.term(group, str(name)))

    def spelt(self, text: str) -> str:
        """`text` in the letters that the terminal has."""
        return to_ascii(text) if self.ascii_only else text

    def text(self, key: str, draw: Draw = _as_code, /, **values: object) -> Text:
        pieces: list[Text] = []
        for name, value in list(values.items()):
            if isinstance(value, Who):
                value, values[f"{name}-is"] = value
            if isinstance(value, Text):
                values[name] = f"{_PIECE}{len(pieces)}{_END}"
                pieces.append(value)
        return self.drawn(self.words.say(key, **values), draw, pieces)

    def drawn(self, sentence: str, draw: Draw, pieces: Sequence[Text] = ()) -> Text:
        """A sentence of `words`, with its cards drawn and its names in bold."""
        text = Text()
        for part in _MARKED.split(sentence):
            if part.startswith(_CARD):
                text.append(draw(Card(part[1:])))
            elif part.startswith(_NAME):
                text.append(part[1:], "bold")
            elif part.startswith(_PIECE):
                text.append(pieces[int(part[1:])])
            else:
                text.append(self.spelt(part))
        return text
