"""The exceptions, and help with wording them."""


class NaipesError(ValueError):
    """An input that the library refuses. The message names the value and what would do."""

    __module__ = "naipes_fast"

    message: str
    """What is wrong, without the name of the field."""
    code: str
    """A stable word for programs, such as "duplicate_card"."""
    field: str | None
    """The argument, option or field at fault, if there is just one."""
    _detail: object = None  # The cards and numbers that `Words.error` tells.

    def __init__(self, message: str, code: str = "invalid", field: str | None = None) -> None:
        super().__init__(message, code, field)
        self.message, self.code, self.field = message, code, field

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


class CardError(NaipesError):
    """A card that is unknown, repeated, or not in the deck."""

    __module__ = "naipes_fast"


class RulesError(NaipesError):
    """An unknown option, value or preset, or options that cannot go together."""

    __module__ = "naipes_fast"


class IllegalMoveError(NaipesError):
    """A move that cannot be read, or may not be played now. The match is unchanged."""

    __module__ = "naipes_fast"


class PositionError(NaipesError):
    """A view, hand or table that no game could have."""

    __module__ = "naipes_fast"


class RecordError(NaipesError):
    """A match record that is damaged, too large, or from a newer version."""

    __module__ = "naipes_fast"


def shown(value: object) -> str:
    """A user's value, fit for a message: short, and with control characters escaped."""
    if isinstance(value, str):
        return repr(value[:40] + "..." * (len(value) > 40))
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    if isinstance(value, type):
        return f"the class {value.__name__[:40]} itself"
    return f"a value of type {type(value).__name__}"
