"""Another program as a player."""

import json
import os
import shlex
import weakref
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Self

from naipes_fast._errors import NaipesError, PositionError, shown
from naipes_fast._view import BaseView

if TYPE_CHECKING:
    from subprocess import Popen

MAX_COMMAND_LENGTH = 2**15
MAX_REPLY_BYTES = 2**20


class Engine:
    """A program that plays: it answers the protocol's `choose` in JSON Lines.

    `command` is a list of arguments, or one text that is split as a shell would. `fields`, such as
    `level="hard"`, go into every request. The program starts at the first move, and is stopped when
    its arena ends, or by `close`.

    >>> import sys, naipes_fast as nf
    >>> engine = nf.Engine([sys.executable, "-m", "naipes_fast", "engine"], level="greedy")
    >>> engine.choose(nf.escoba.View(hand="7o", table="5e 3b"))
    '7o:5e+3b'
    >>> engine.close()
    """

    __module__ = "naipes_fast"

    name: str
    """What it is called in reports."""

    def __init__(
        self, command: str | Sequence[str | Path], *, name: str | None = None, **fields: object
    ) -> None:
        self._command = _arguments(command)
        try:
            self._fields = json.loads(json.dumps(fields, allow_nan=False))
        except (TypeError, ValueError, RecursionError) as error:
            raise NaipesError(f"a field is not JSON: {error}", "invalid_value") from None
        if not isinstance(name, str | None):
            raise NaipesError(f"expected text, not {shown(name)}", "wrong_type", "name")
        program = Path(self._command[0]).stem
        self.name = name or f"{self._fields.get('level', '')}@{program}".removeprefix("@")
        self._seeds = Random(0)  # An arena seeds it anew for each match.
        self._idle = _Processes()

    def choose(self, view: BaseView[Any, Any, Any]) -> str:
        """The text of the program's move."""
        if not isinstance(view, BaseView):
            raise PositionError(f"expected a view, not {shown(view)}", "wrong_type", "view")
        seen, defaults = view.to_dict(), type(view.rules)().to_dict()
        # An older program refuses an option or a field that it does not know. So it gets only the
        # options that differ from the defaults, and the round's number only when a rule counts it.
        if seen["rules"]["rounds"] is None:
            del seen["round"]
        rules = {
            name: value for name, value in seen.pop("rules").items() if value != defaults[name]
        }
        request = {"op": "choose", "game": view.rules.game, "rules": rules, "view": seen}
        line = self._ask({**request, "seed": self._seeds.getrandbits(31), **self._fields})
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"move": str(move)}:
                    return move
        said = f"answered {line.decode(errors='replace').strip()!r:.250}" if line else "has ended"
        self.close()
        raise NaipesError(f'the program {said}, where {{"move": ...}} was due', "engine_failed")

    def close(self) -> None:
        """Stops the program. Another move would start it again."""
        _stop(self._idle.processes)

    def _ask(self, request: dict[str, object]) -> bytes:
        try:
            process = self._idle.processes.pop()
        except IndexError:  # This is the first move, or other threads are using every process.
            process = _start(self._command)
        assert process.stdin
        assert process.stdout
        try:
            with suppress(OSError):  # It has ended, but may have said why.
                process.stdin.write(json.dumps(request).encode() + b"\n")
                process.stdin.flush()
            line: bytes = process.stdout.readline(MAX_REPLY_BYTES)
        except BaseException:
            _stop([process])
            raise
        self._idle.processes.append(process)
        return line


class _Processes:
    """The running programs of an engine. A deep copy shares them; a pickle starts with none."""

    def __init__(self) -> None:
        self.processes: list[Popen[bytes]] = []
        weakref.finalize(self, _stop, self.processes)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _Processes, ()


def _arguments(command: Any) -> list[str]:
    with suppress(TypeError, ValueError, LookupError, OverflowError):
        if len(command) <= MAX_COMMAND_LENGTH:
            if not isinstance(command, str):
                words = [os.fsdecode(word) for word in command[:]]
            elif os.name == "nt":  # Where a backslash is part of a path.
                words = [word.strip('"') for word in shlex.split(command, posix=False)]
            else:
                words = shlex.split(command)
            if words:
                return words
    message = f"{shown(command)} will not do: give a program and its arguments"
    raise NaipesError(message, "invalid_value", "command")


def _start(command: list[str]) -> "Popen[bytes]":
    from subprocess import PIPE, Popen  # Slow to import, and most arenas never need it.

    try:
        return Popen(command, stdin=PIPE, stdout=PIPE)
    except (OSError, ValueError) as error:
        raise NaipesError(f"{command[0]!r} did not start: {error}", "engine_failed") from None


def _stop(processes: "list[Popen[bytes]]") -> None:
    while processes:
        with suppress(OSError), processes.pop() as process:
            process.kill()
