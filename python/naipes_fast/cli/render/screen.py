"""The terminal, or the pipe, that the game writes to."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Console
from rich.live import Live
from rich.segment import Segment, Segments
from rich.text import Text

from naipes_fast import AnyMove, Card, NaipesError, chinchon, escoba
from naipes_fast.cli.i18n.complaints import explained
from naipes_fast.cli.i18n.keywords import usual_word
from naipes_fast.cli.i18n.language import system_language
from naipes_fast.cli.i18n.messages import Messages
from naipes_fast.cli.render.cards import SIGNS, CardArt
from naipes_fast.cli.render.layout import KEY_STYLE, Block, width_of
from naipes_fast.cli.system.own_command import as_argument, own_command
from naipes_fast.cli.system.safe_text import printable

DEFAULT_PACE = 0.35
SLOW_PACE = 1.0
_WIDEST = 80
_NARROWEST_WRAPPED_TABLE = 60
_ERASE_SCROLLBACK = "\x1b[3J"


class Screen:
    def __init__(
        self,
        language: str | None,
        *,
        ascii_only: bool = False,
        compact: bool = False,
        plain: bool = False,
        pace: float = DEFAULT_PACE,
    ) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.interactive = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        self.live = self.interactive and self.console.is_interactive and not plain
        """Whether keys are read as they are pressed, and the board is redrawn in place."""
        self.lines_written = 0
        self._sketch: Live | None = None
        self.compact = compact or plain
        self.plain = plain
        self.pace = pace if self.interactive else 0.0
        self.ascii_only = ascii_only or not _can_write_signs(self.console.encoding)
        self.chosen_language = language
        """The language that the player has asked for; None while the system's is spoken."""
        self._speak(language or system_language())

    def choose_language(self, language: str) -> None:
        self.chosen_language = language
        self._speak(language)

    def suggest_language(self, language: str | None) -> None:
        """Speaks the language of a saved game, unless the player has asked for one."""
        if language and not self.chosen_language:
            self._speak(language)

    def _speak(self, language: str) -> None:
        self.messages = Messages(language, ascii_only=self.ascii_only)
        self.words = self.messages.words
        self.cards = CardArt(self.messages, plain=self.plain)

    @property
    def width(self) -> int:
        return min(self.console.width, _WIDEST)

    @property
    def separator(self) -> str:
        """What stands between the items of one line."""
        return "; " if self.plain else self.messages.spelt(" · ")

    def text(self, key: str, /, **values: object) -> Text:
        """The message `key`, with any card among the values given by its name."""
        return self.messages.text(key, self.cards.name, **values)

    def command(self, name: str) -> str:
        """The word to type for a command: "pista" for "hint"."""
        return self.messages.spelt(usual_word(self.words, "command", name))

    def name(self, text: str) -> Text:
        """Somebody else's text, such as a name or a path, fit to be shown."""
        return Text(self.messages.spelt(printable(text)))

    def term(self, group: str, name: str) -> Text:
        return Text(self.messages.term(group, name))

    def phrase(self, sentence: str, *, as_sum: bool = False) -> Text:
        """A sentence of the library's. In a sum, cards are short: the 5♥ and the sota●."""

        def draw(card: Card) -> Text:
            short = as_sum and not self.plain
            return self.cards.short_name(card) if short else self.cards.name(card)

        return self.messages.drawn(sentence, draw)

    def move(self, move: AnyMove) -> Text:
        is_capture = isinstance(move, escoba.Move) and bool(move.captured)
        return self.phrase(self.words.move(move), as_sum=is_capture)

    def closing(self, closing: chinchon.Closing | None) -> Text:
        return self.phrase(self.words.closing(closing)) if closing else Text()

    def error(self, error: NaipesError) -> Text:
        return self.phrase(self.words.error(error))

    def complaint(self, error: NaipesError) -> Text:
        """What is wrong with a file."""
        return self.name(explained(error, self.messages.language))

    def say(self, key: str, /, **values: object) -> None:
        self.show([self.text(key, **values)])

    def show(self, lines: Iterable[Text], indent: int = 0) -> None:
        """Writes the lines at once, so that a board never appears half drawn."""
        block = self.wrapped(lines, indent)
        self.lines_written += len(block)
        self.console.print(self._segments(block, indent), crop=False)

    def sketch(self, lines: Iterable[Text]) -> None:
        """Draws temporary lines below the text so far. They replace the previous sketch."""
        if self._sketch is None:
            sketch = Live(
                console=self.console,
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            sketch.start()
            # Keep it only once it has started: stopping one that Ctrl-C interrupted would fail.
            self._sketch = sketch
        self._sketch.update(self._segments(self.wrapped(lines)), refresh=True)

    @property
    def has_sketch(self) -> bool:
        return self._sketch is not None

    def erase_sketch(self) -> None:
        if self._sketch:
            sketch, self._sketch = self._sketch, None
            sketch.stop()

    def as_ansi(self, lines: Iterable[Text]) -> str:
        with self.console.capture() as captured:
            self.console.print(self._segments(self.wrapped(lines)), crop=False)
        return captured.get().removesuffix("\n")

    def _segments(self, block: Block, indent: int = 0) -> Segments:
        segments: list[Segment] = []
        for line in block:
            segments += Text.assemble(" " * indent, line).render(self.console, end="\n")
        return Segments(segments)

    def pointed(self, line: Text, picked: bool) -> Text:
        """A line of a list, with a margin in which the one that is picked has a pointer."""
        if not picked:
            return Text.assemble("  ", line)
        return Text.assemble((self.messages.spelt("► "), KEY_STYLE), line, style="bold")

    def wrapped(self, lines: Iterable[Text], indent: int = 0) -> Block:
        width, parts = max(self.width - indent, 10), []
        for line in lines:
            for part in line.wrap(self.console, width) if line.cell_len > width else [line.copy()]:
                part.rstrip()
                parts.append(part)
        return parts

    def naming_command(self, key: str, file: Path | None = None) -> Text:
        """A message that tells what to type in the shell, perhaps with a file to end it."""
        message = self.text(key, program=self.name(own_command()))
        return message.append(self.messages.spelt(f" {as_argument(file)}")) if file else message

    def show_whole(self, message: Text) -> None:
        """A message that holds a path or a command, unbroken so that it can be copied."""
        self.lines_written += -(-message.cell_len // self.console.width)
        self.console.print(message, soft_wrap=True)

    def skip_line(self) -> None:
        self.show([Text()])

    def heading(self, title: Text) -> Text:
        title = Text.assemble(title, style="bold")
        if self.plain or title.cell_len + 6 > self.width:
            return title
        line = "-" if self.ascii_only else "─"
        rest = line * (self.width - title.cell_len - 4)
        return Text.assemble((line * 2, "dim"), " ", title, " ", (rest, "dim"))

    def section(self, title: Text) -> None:
        self.show([Text(), self.heading(title)])

    def fits(self, block: Block, spare_lines: int = 0) -> bool:
        """Whether a drawing is wanted, and can be seen whole with `spare_lines` more."""
        tall = len(block) + spare_lines > self.console.height
        return not (self.compact or tall or width_of(block) > self.width)

    def grid(
        self, header: Sequence[Text], rows: Sequence[Sequence[Text]], *, may_wrap: bool = False
    ) -> None:
        """Writes a table. With --plain, or if it is too wide, each row becomes a sentence."""
        columns = zip(header, *rows, strict=True)
        fits = sum(width_of(column) + 3 for column in columns) - 1 <= self.width
        if self.plain or not (fits or (may_wrap and self.width >= _NARROWEST_WRAPPED_TABLE)):
            self.show(_row_in_words(header, row) for row in rows)
            return
        from rich import box
        from rich.table import Table

        frame = box.ASCII if self.ascii_only else box.SQUARE
        table = Table(box=frame, show_edge=False, border_style="dim")
        for title in header:
            table.add_column(title)
        for row in rows:
            table.add_row(*row)
        self.lines_written += len(rows) + 2
        self.console.print(table, width=self.width)

    def hide(self) -> bool:
        """Wipes the screen and its scrollback. It returns False if the output is a pipe."""
        console = self.console
        self.erase_sketch()
        if console.is_dumb_terminal:
            console.line(console.height)
        elif console.is_terminal:
            console.clear()
            if console.legacy_windows:  # It knows no escape codes. `cls` blanks its whole buffer.
                os.system("cls")
            else:
                console.file.write(_ERASE_SCROLLBACK)
                console.file.flush()
        return console.is_terminal


def _row_in_words(header: Sequence[Text], row: Sequence[Text]) -> Text:
    cells = zip(header[1:], row[1:], strict=True)
    told = (Text(" ").join(filter(None, [title, cell])) for title, cell in cells if cell)
    return Text.assemble(row[0], ": ", Text("; ").join(told))


def _can_write_signs(encoding: str) -> bool:
    try:
        "".join(["╭ñ", *SIGNS.values()]).encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
