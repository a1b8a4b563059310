"""One option of a game's rules: its values, its description, and its check."""

from dataclasses import dataclass, field
from typing import Any

from naipes_fast._errors import RulesError, shown, suggestion
from naipes_fast._names import find_name

_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(["true", "yes", "on", "si"], True),
    **dict.fromkeys(["false", "no", "off", "non"], False),
    **dict.fromkeys(["none", "null"]),
}


@dataclass(frozen=True)
class Option:
    """What `Rules.options()` says of one keyword."""

    name: str
    default: object
    doc: str
    choices: tuple[str | int | None, ...] = ()
    """The values that it takes, apart from `span`."""
    span: range = range(0)
    """The whole numbers that it takes, apart from `choices`."""
    entries: int | None = None
    """For an option that is a tuple, how many such values it has."""

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        words = [repr(choice) for choice in self.choices]
        if self.span:
            words.append(f"{self.span[0]} to {self.span[-1]}")
        either = " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
        return f"{self.entries} values, each {either}" if self.entries else either

    def check(self, value: object) -> object:
        """`value` as the rules keep it; a `RulesError` if the option does not take it."""
        if self.entries is None:
            return self._check_one(value)
        if not isinstance(value, tuple | list) or len(value) != self.entries:
            raise self._refusal(value)
        return tuple(map(self._check_one, value))

    def read(self, text: str) -> object:
        """The value that a person means by `text`: "21", "yes", "none", "win, -50, -25"."""
        text = text.replace("\N{MINUS SIGN}", "-")
        if self.entries is None:
            return self.check(self._read_one(text))
        parts = text.strip().strip("()[]").replace(",", " ").replace(";", " ").split()
        return self.check([self._read_one(part) for part in parts])

    def _words(self) -> list[str]:
        return [choice for choice in self.choices if isinstance(choice, str)]

    def _read_one(self, text: str) -> object:
        text = text.strip().strip("'\"")
        if self._words() and find_name(text, self._words()):
            return text
        if word := find_name(text, _WORDS):
            return _WORDS[word]
        try:
            return int(text)
        except ValueError:
            return text

    def _check_one(self, value: object) -> object:
        if word := find_name(value, self._words()):
            return word
        if type(value) is int and value in self.span:
            return value
        # By type as well, since True == 1.
        if any(type(value) is type(choice) and value == choice for choice in self.choices):
            return value
        raise self._refusal(value)

    def _refusal(self, value: object) -> RulesError:
        advice = f"{suggestion(value, self._words())}It takes {self.allowed}"
        return RulesError(f"{shown(value)} will not do: {advice}", "invalid_value", self.name)


def option(default: object, *values: str | int | range | None, doc: str) -> Any:
    """Declares a field of a `Rules` class. A flag needs no `values`."""
    declared = {
        "doc": doc,
        "choices": tuple(v for v in values or (False, True) if not isinstance(v, range)),
        "span": next((v for v in values if isinstance(v, range)), range(0)),
        "entries": len(default) if isinstance(default, tuple) else None,
    }
    return field(default=default, metadata=declared)
