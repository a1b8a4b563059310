"""The exceptions, and help with wording them."""


class NaipesError(ValueError):
    """An input that the library refuses. Its message says what was wrong, and what to give instead.

    >>> try:
    ...     escoba.View(hand="7o", table="7o")
    ... except nf.NaipesError as error:
    ...     print(error.code, "-", error)
    duplicate_card - table: 7o is also in the hand
    """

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
    """A card that is unknown, repeated, or not in the deck.

    >>> nf.Card("13o")
    Traceback (most recent call last):
    naipes_fast.CardError: '13o' is not a card: ...
    """

    __module__ = "naipes_fast"


class RulesError(NaipesError):
    """An unknown option, value or preset, or options that cannot go together.

    >>> escoba.Rules(players=7)
    Traceback (most recent call last):
    naipes_fast.RulesError: players: 7 will not do...
    """

    __module__ = "naipes_fast"


class IllegalMoveError(NaipesError):
    """A move that cannot be read, or may not be played now. The match is unchanged.

    >>> nf.Match(chinchon.Rules()).play("discard 7o")
    Traceback (most recent call last):
    naipes_fast.IllegalMoveError: ...
    """

    __module__ = "naipes_fast"


class PositionError(NaipesError):
    """A view, hand or table that no game could have.

    >>> chinchon.closing("1o 2o 3o")
    Traceback (most recent call last):
    naipes_fast.PositionError: hand: give the seven cards that are kept, not 3
    """

    __module__ = "naipes_fast"


class RecordError(NaipesError):
    """A match record that is damaged, too large, or from a newer version.

    >>> nf.Match.from_json('{"format": 99}')
    Traceback (most recent call last):
    naipes_fast.RecordError: format: the record is in format 99...
    """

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
