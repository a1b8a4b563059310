"""The terminal, or the pipe, that the game writes to."""

import sys
import time
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

from naipes_fast import Card
from naipes_fast.cli.i18n.language import system_language
from naipes_fast.cli.i18n.words import Words
from naipes_fast.cli.render.cards import SIGNS, CardArt
from naipes_fast.cli.render.layout import Block, width_of
from naipes_fast.cli.system.own_command import own_command

DEFAULT_PACE = 1.0
_WIDEST = 80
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
        self.words = Words(language, ascii_only=self.ascii_only)
        self.cards = CardArt(self.words, plain=self.plain)

    @property
    def width(self) -> int:
        return min(self.console.width, _WIDEST)

    @property
    def separator(self) -> str:
        """What stands between the items of one line."""
        return "; " if self.plain else self.words.spelt(" · ")

    def text(self, key: str, /, **values: object) -> Text:
        """The message `key`, with any card among the values given by its name."""
        named = {n: self.cards.name(v) if isinstance(v, Card) else v for n, v in values.items()}
        return self.words.text(key, **named)

    def say(self, key: str, /, **values: object) -> None:
        self.show([self.text(key, **values)])

    def show(self, lines: Iterable[Text], indent: int = 0) -> None:
        """Writes the lines at once, so that a board never appears half drawn."""
        segments: list[Segment] = []
        for line in self.wrapped(lines, indent):
            segments += Text.assemble(" " * indent, line).render(self.console, end="\n")
        self.console.print(Segments(segments), crop=False)

    def wrapped(self, lines: Iterable[Text], indent: int = 0) -> Block:
        width, parts = max(self.width - indent, 10), []
        for line in lines:
            for part in line.wrap(self.console, width) if line.cell_len > width else [line.copy()]:
                part.rstrip()
                parts.append(part)
        return parts

    def naming_command(self, key: str) -> Text:
        """A message that tells what to type in the shell."""
        return self.text(key, program=self.words.spelt(own_command()))

    def say_whole(self, key: str, /, **values: object) -> None:
        """A message that holds a path or a command, unbroken so that it can be copied."""
        self.console.print(self.text(key, **values), soft_wrap=True)

    def skip_line(self) -> None:
        self.console.print()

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

    def grid(self, header: Sequence[Text], rows: Sequence[Sequence[Text]]) -> None:
        """A table; where it would not fit or be read aloud well, a sentence for each row."""
        columns = zip(header, *rows, strict=True)
        if self.plain or sum(width_of(column) + 3 for column in columns) - 1 > self.width:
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
        self.console.print(table)

    def pause(self, beats: float = 1) -> None:
        # Keys pressed meanwhile wait in the terminal's own buffer for the next prompt.
        if self.pace:
            time.sleep(beats * self.pace)

    def hide(self) -> bool:
        """Wipes the screen and what can be scrolled back to; False for a pipe, which has none."""
        console = self.console
        if console.is_dumb_terminal:
            console.line(console.height)
        elif console.is_terminal:
            console.clear()
            if not console.legacy_windows:
                console.file.write(_ERASE_SCROLLBACK)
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
