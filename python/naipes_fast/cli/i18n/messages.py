"""What only the terminal says, in one language. All other sentences are `naipes_fast.Words`'s.

A message is a template. `{n}` puts in a value. `{n:# punto|# puntos}` picks the form that agrees
with the value, and puts the value at the `#`: singular or plural for a number, masculine or
feminine for a card, "you" or somebody else for a player. `{card:the}` takes its forms from the
message `forms.the`. Values are never read as templates or as markup.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from rich.text import Text

from naipes_fast import Card, Words

# In the library's sentences, cards and names come between marks that no printable name can hold.
_CARD, _NAME, _END = "\x01", "\x02", "\x03"
_MARKED = re.compile(f"([{_CARD}{_NAME}][^{_END}]*){_END}")
_ASCII_SIGNS = str.maketrans("·«»←→↑↓►", "-''<>^v>", "¡¿")


class Term(NamedTuple):
    """A value that words must agree with; `form` says which of a message's forms does."""

    text: Text
    form: int


def marked(name: str) -> str:
    """A name to give to the library, which `Messages.drawn` will find again."""
    return f"{_NAME}{name}{_END}"


def to_ascii(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(_ASCII_SIGNS))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode()


@cache
def catalogue(language: str) -> dict[str, str]:
    """The messages by "section.name"."""
    source = Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")
    sections = tomllib.loads(source).items()
    return {f"{section}.{name}": text for section, body in sections for name, text in body.items()}


class Messages:
    def __init__(self, language: str, *, ascii_only: bool = False) -> None:
        self.language = language
        self.ascii_only = ascii_only
        self.words = Words(language, card_format=f"{_CARD}{{code}}{_END}")

    def __getitem__(self, key: str) -> str:
        return self.spelt(catalogue(self.language)[key])

    def term(self, group: str, name: object) -> str:
        return self.spelt(self.words.term(group, str(name)))

    def spelt(self, text: str) -> str:
        """`text` in the letters that the terminal has."""
        return to_ascii(text) if self.ascii_only else text

    def text(self, key: str, /, **values: object) -> Text:
        sentence = Text()
        for literal, name, forms, _ in Formatter().parse(self[key]):
            sentence.append(literal)
            if name is not None:
                sentence.append(self._agreeing(_term(values[name]), forms or "#"))
        return sentence

    def drawn(self, sentence: str, draw: Callable[[Card], Text]) -> Text:
        """A sentence of `words`, with its cards drawn and its names in bold."""
        text = Text()
        for part in _MARKED.split(sentence):
            if part.startswith(_CARD):
                text.append(draw(Card(part[1:])))
            elif part.startswith(_NAME):
                text.append(part[1:], "bold")
            else:
                text.append(self.spelt(part))
        return text

    def listed(self, items: Sequence[Text]) -> Text:
        """The items as "a, b and c"."""
        if len(items) < 2:
            return Text().join(items)
        return self.text("forms.and", first=Text(", ").join(items[:-1]), last=items[-1])

    def _agreeing(self, term: Term, forms: str) -> Text:
        choices = (self[f"forms.{forms}"] if forms.isalpha() else forms).split("|")
        before, mark, after = choices[min(term.form, len(choices) - 1)].partition("#")
        return Text.assemble(before, term.text if mark else "", after)


def _term(value: object) -> Term:
    if isinstance(value, Term):
        return value
    if isinstance(value, Text):
        return Term(value, 0)
    return Term(Text(str(value)), int(value not in (1, -1)))
