"""Asking until an answer will do, with help, rules, hint, undo, score and quit at every prompt."""

import contextlib
import io
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import NoReturn, TypeVar

from rich.text import Text

from naipes_fast.cli.input.typed import COMMANDS, Refusal, keyword, tidied
from naipes_fast.cli.render.layout import key
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.system.safe_text import printable

T = TypeVar("T")

MAX_ENTRY_LENGTH = 200
_LONGEST_ECHO = 30


class Quit(Exception):
    """The player has asked to stop, or the input has ended."""


class _Back(Exception):
    """The player wants the question before this one."""


def _go_back() -> NoReturn:
    raise _Back


class Dialogue:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._commands: dict[str, Callable[[], None]] = {}
        if isinstance(sys.stdin, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")
        if screen.interactive:
            # With it, `input` has arrow keys, and shows again what was typed ahead of the prompt.
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401

    @contextlib.contextmanager
    def offering(self, **commands: Callable[[], None]) -> Iterator[None]:
        """Says what some of the commands do for now. The others stay as they were."""
        before = self._commands
        self._commands = before | commands
        try:
            yield
        finally:
            self._commands = before

    @contextlib.contextmanager
    def follow_up(self) -> Iterator[None]:
        """For questions that follow from a choice: undo leaves the block, to choose again."""
        with contextlib.suppress(_Back), self.offering(undo=_go_back):
            yield

    def ask(
        self,
        prompt: Text,
        read: Callable[[str], T],
        *,
        redraw: Callable[[], object] | None = None,
        verbatim: bool = False,
    ) -> T:
        """Asks until `read` makes something of the entry; it raises a `Refusal` to say why not.

        With `redraw`, Enter alone calls that, and is no answer.
        """
        while True:
            line = self._read_line(prompt)
            try:
                if len(line) > MAX_ENTRY_LENGTH:
                    raise Refusal("wrong.too_long", n=MAX_ENTRY_LENGTH)
                entry = tidied(line)
                if command := keyword(entry, COMMANDS):
                    self._obey(command)
                    if redraw and command in ("help", "rules"):
                        self.screen.say("help.redraw")
                elif redraw and not entry:
                    redraw()
                else:
                    return read(line if verbatim else entry)
            except Refusal as refusal:
                self._explain(refusal)

    def choose(
        self,
        prompt: str,
        options: Sequence[Text],
        *,
        default: int = 0,
        otherwise: Callable[[str], int | None] = lambda entry: None,
    ) -> int:
        """Lists `options`, and gives the index of one, picked by its number or by `otherwise`."""
        numbered = enumerate(options, 1)
        self.screen.show((Text.assemble(key(n), " ", option) for n, option in numbered), indent=2)

        def read(entry: str) -> int:
            if not entry:
                return default
            if entry.isdecimal() and 1 <= int(entry) <= len(options):
                return int(entry) - 1
            if (index := otherwise(entry)) is None:
                raise Refusal("wrong.option", n=len(options))
            return index

        question = self.screen.text("ask.default", question=self.screen.text(prompt), n=default + 1)
        return self.ask(question, read)

    def wait(self, prompt: Text) -> None:
        self.ask(prompt, lambda entry: True)

    def _obey(self, command: str) -> None:
        if command == "quit":
            raise Quit
        if command in self._commands:
            self._commands[command]()
        else:
            self.screen.show([self.screen.naming_command(f"idle.{command}")])

    def _explain(self, refusal: Refusal) -> None:
        screen, values = self.screen, refusal.values
        if "word" in values:
            word = printable(str(values["word"])[:_LONGEST_ECHO])
            values = values | {"word": screen.words.spelt(word)}
        screen.show([screen.text(refusal.key, **values)], indent=2)

    def _read_line(self, prompt: Text) -> str:
        screen = self.screen
        # Only the last line is the terminal's to redraw, and it leaves room for the answer.
        if prompt.cell_len + 8 > screen.width:
            screen.show([prompt])
            prompt = Text()
        question = f"{prompt.plain} > ".lstrip()
        try:
            if screen.interactive:
                return input(question)
            print(question, end="", flush=True)
            line = _piped_line()
        except EOFError:
            screen.skip_line()
            raise Quit from None
        if not sys.stdin.isatty() or not sys.stdout.isatty():
            print(screen.words.spelt(printable(line[:MAX_ENTRY_LENGTH])))
        return line


def _piped_line() -> str:
    """The next line, or as much of it as shows that it is too long."""
    line = rest = sys.stdin.readline(MAX_ENTRY_LENGTH + 2) if sys.stdin else ""
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(65_536)
    return line.rstrip("\r\n")
