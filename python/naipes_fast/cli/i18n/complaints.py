"""Saying what is wrong with a flag or a file, in the player's language."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from naipes_fast import NaipesError, Words

_LONGEST_ECHO = 40


class Complaint(NaipesError):
    """A refusal of the terminal's own. `code` is the id of its message, which takes `values`.

    The value `given` is what the user wrote, and may be of any type or length.
    """

    def __init__(self, code: str, field: str | None = None, /, **values: object) -> None:
        super().__init__(code, code, field)
        self.values = values
        if "given" in values:
            given = str(values["given"])
            values["given"] = given[:_LONGEST_ECHO] + "..." * (len(given) > _LONGEST_ECHO)


def explained(error: NaipesError, language: str) -> str:
    """The error on one line, after the name of the flag or file at fault."""
    words = Words(language)
    if isinstance(error, Complaint):
        values = {name: _encodable(value) for name, value in error.values.items()}
        text = words.say(error.code, **values)
    elif language == "en":  # The library's own message has more detail than a translation.
        text = error.message
    else:
        field, error.field = error.field, None  # Some sentences would name it a second time.
        text, error.field = words.error(error), field
    return f"{error.field}: {text}" if error.field else text


def os_error(problem: OSError) -> dict[str, str]:
    """The values that the message `os-error` takes."""
    name = errno.errorcode.get(problem.errno or 0, "")
    return {"errno": name, "reason": problem.strerror or str(problem)}


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Puts the name of a file, or of a part of one, before any refusal from inside the block."""
    try:
        yield
    except NaipesError as error:
        error.field = f"{place}: {error.field}" if error.field else str(place)
        raise


def _encodable(value: object) -> object:
    """An argument that is not valid in the system's encoding reaches Python as surrogates."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
