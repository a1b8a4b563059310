"""One option of a game's rules: its values, its description, and its check."""

from dataclasses import dataclass, field
from typing import Any

from naipes_fast._errors import RulesError, shown, suggestion
from naipes_fast._support import find_name

_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(["true", "yes", "on", "si"], True),
    **dict.fromkeys(["false", "no", "off", "non"], False),
    **dict.fromkeys(["none", "null"]),
}
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")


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
            given = f"a list of {len(value)}" if isinstance(value, tuple | list) else shown(value)
            raise self._refusal(given)
        return tuple(map(self._check_one, value))

    def read(self, given: object) -> object:
        """The value that a person means: by "21", "yes", "none" or "win, -50, -25", for some."""
        if self.entries is None:
            return self.check(self._read_one(given))
        if isinstance(given, str):
            given = given.strip().strip("()[]").replace(",", " ").replace(";", " ").split()
        if isinstance(given, tuple | list) and len(given) == self.entries:
            given = [self._read_one(part) for part in given]
        return self.check(given)

    def _words(self) -> list[str]:
        return [choice for choice in self.choices if isinstance(choice, str)]

    def _read_one(self, given: object) -> object:
        if isinstance(given, str):
            given = self._read_text(given.translate(_DASHES).strip().strip("'\""))
        if isinstance(given, float) and given.is_integer():
            given = int(given)
        if type(self.default) is bool and type(given) is int:
            return {0: False, 1: True}.get(given, given)
        # "No setenta" and "no teams"; TOML has no other way to write None.
        if given is False and (absent := [c for c in self.choices if c in ("off", None)]):
            return absent[0]
        return given

    def _read_text(self, text: str) -> object:
        if find_name(text, self._words()):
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
        raise self._refusal(shown(value), suggestion(value, self._words()))

    def _refusal(self, given: str, nearest: str = "") -> RulesError:
        message = f"{given} will not do{': ' + nearest if nearest else '. '}It takes {self.allowed}"
        return RulesError(message, "invalid_value", self.name)


def option(default: object, *values: str | int | range | None, doc: str) -> Any:
    """Declares a field of a `Rules` class. A flag needs no `values`."""
    declared = {
        "doc": doc,
        "choices": tuple(v for v in values or (False, True) if not isinstance(v, range)),
        "span": next((v for v in values if isinstance(v, range)), range(0)),
        "entries": len(default) if isinstance(default, tuple) else None,
    }
    return field(default=default, metadata=declared)
