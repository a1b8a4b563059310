"""The messages of one language, and how they are filled in.

A message is a template. `{n}` puts in a value. `{n:# punto|# puntos}` picks the form that agrees
with the value, and puts the value at the `#`: singular or plural for a number, masculine or
feminine for a card, "you" or somebody else for a player. `{card:the}` takes its forms from the
message `forms.the`. Values are never read as templates or as markup.
"""

import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from rich.text import Text

_ASCII_SIGNS = str.maketrans("·«»←→↑↓►", "-''<>^v>", "¡¿")


class Term(NamedTuple):
    """A value that words must agree with; `form` says which of a message's forms does."""

    text: Text
    form: int


def to_ascii(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(_ASCII_SIGNS))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode()


@cache
def catalogue(language: str, part: str) -> dict[str, str]:
    """The messages of one file by "section.name". `part` is "game" or "rules"."""
    source = Path(__file__).with_name(f"{part}.{language}.toml").read_text(encoding="utf-8")
    sections = tomllib.loads(source).items()
    return {f"{section}.{name}": text for section, body in sections for name, text in body.items()}


class Words:
    def __init__(self, language: str, *, ascii_only: bool = False) -> None:
        self.language = language
        self.ascii_only = ascii_only

    def __getitem__(self, key: str) -> str:
        message = catalogue(self.language, "game").get(key)
        return self.spelt(catalogue(self.language, "rules")[key] if message is None else message)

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
