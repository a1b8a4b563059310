"""The two ways to put a question: line by line, or drawn afresh at each key."""

import contextlib
import io
import sys
import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from rich.text import Text

from naipes_fast import NaipesError
from naipes_fast.cli.i18n.keywords import keyword, tidied
from naipes_fast.cli.input.picks import Picks, Preview
from naipes_fast.cli.input.typed import MAX_ENTRY_LENGTH, Refusal
from naipes_fast.cli.render.layout import Block, Marks
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.system.safe_text import printable
from naipes_fast.cli.system.streams import discard_typed_keys

if TYPE_CHECKING:
    from naipes_fast.cli.input.keyboard import Keyboard

Picture = Callable[[Marks, int], Block]
"""Draws a board or a list, given what to light up and how many screen lines to leave free."""

_PROMPT_LINES = 2


def blank(marks: Marks, spare_lines: int) -> Block:
    return []


class LinePrompt:
    """For pipes, screen readers and dumb terminals: nothing is ever redrawn."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        if isinstance(sys.stdin, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")
        if screen.interactive:
            # With readline, `input` has arrow keys, and shows what was typed before the prompt.
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401

    def read(self, prompt: Text) -> str:
        screen = self._screen
        # readline can redraw only one line, so a long question is written above it.
        if prompt.cell_len + 8 > screen.width:
            screen.show([prompt])
            prompt = Text()
        question = f"{prompt.plain} > ".lstrip()
        if screen.interactive:
            return input(question)
        print(question, end="", flush=True)
        line = _piped_line()
        print(screen.messages.spelt(printable(line[:MAX_ENTRY_LENGTH])))
        return line

    def notify(self, notice: Text) -> None:
        self._screen.show([notice], indent=2)

    def wait(self, seconds: float) -> None:
        # Keys pressed meanwhile wait in the terminal's own buffer for the next prompt.
        time.sleep(seconds)

    def discard_typed_keys(self) -> None:
        if self._screen.interactive:  # All of a pipe's input is typed ahead, and on purpose.
            discard_typed_keys()


class LivePrompt:
    """For a terminal: the picture, the question, and under it what Enter would do."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._notice: Text | None = None
        self._has_asked = False
        self.keep_from: int | None = None
        """The first of the written lines that the picture must leave in sight, if any."""

    @property
    def _lines_to_keep(self) -> int:
        return 0 if self.keep_from is None else self._screen.lines_written - self.keep_from

    @cached_property
    def _keyboard(self) -> "Keyboard":
        from naipes_fast.cli.input.keyboard import Keyboard

        return Keyboard()

    def read(self, prompt: Text, picks: Picks, picture: Picture, on_escape: str | None) -> str:
        screen, question = self._screen, f"{prompt.plain} > "
        notice, self._notice = self._notice, None
        kept = self._lines_to_keep
        height = kept + len(picture((), kept + _PROMPT_LINES - 1)) + _PROMPT_LINES if kept else 0
        if height > screen.console.height:
            # Even at its smallest the picture would hide those lines, so they are read first.
            self.keep_from = None
            if entry := self.read(screen.text("ask-go-on"), Picks(), blank, None):
                return entry
            kept = 0
        opening = "" if picks.start is None else picks.columns[picks.start][0]

        def blocks(entry: str, has_more: bool) -> tuple[Block, Block]:
            caption, marks = self._preview(picks, entry, has_more)
            above = picture(marks, kept + _PROMPT_LINES - 1)
            tip = picks.tip and Text.assemble(screen.text(picks.tip), style="dim")
            below = (entry == opening and notice) or caption or tip or Text(" ")
            return above, screen.wrapped([below])

        def frame(entry: str, has_more: bool) -> tuple[str, str]:
            above, below = blocks(entry, has_more)
            return screen.as_ansi(above), screen.as_ansi(below) or " "

        if not self._has_asked:
            self._has_asked = True
            above, below = blocks(opening, False)
            screen.sketch([*above, Text(question), *below])
        keyboard = self._keyboard
        screen.erase_sketch()
        return keyboard.ask(question, picks, frame, on_escape)

    def sketch(self, picture: Picture, lines_to_come: int = 0) -> None:
        """Draws the picture while the bots play, in the place that it has at a question."""
        kept = self._lines_to_keep + lines_to_come
        lines = [*picture((), kept + _PROMPT_LINES - 1), *[Text()] * (_PROMPT_LINES - 1)]
        # What has scrolled off the top cannot be brought back, so the picture gives way.
        self._screen.sketch(lines if kept + len(lines) < self._screen.console.height else [])

    def discard_typed_keys(self) -> None:
        self._keyboard.forget_keys()
        discard_typed_keys()

    def notify(self, notice: Text) -> None:
        self._notice = Text.assemble(notice, style="bold")

    def wait(self, seconds: float) -> None:
        self._keyboard.wait(seconds)

    def _preview(self, picks: Picks, line: str, has_more: bool) -> Preview:
        screen = self._screen
        if len(line) > MAX_ENTRY_LENGTH or not (entry := tidied(line)):
            return Preview()
        if command := keyword(entry, "command"):
            caption: Text | None = Text(screen.command(command))
            marks: Marks = ()
        else:
            try:
                caption, marks = picks.preview(entry)
            except (Refusal, NaipesError):
                return Preview()
        if caption:
            caption = screen.text("keys-enter-or-more" if has_more else "keys-enter", does=caption)
        return Preview(caption, marks)


def _piped_line() -> str:
    """The next line, or as much of it as shows that it is too long."""
    line = rest = sys.stdin.readline(MAX_ENTRY_LENGTH + 2)
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(65_536)
    return line.rstrip("\r\n")
