"""Draws docs/terminal.svg from the real game: python -m tools.terminal_picture."""

import io
import tempfile
from itertools import groupby
from pathlib import Path

from pyte.screens import Char
from rich.console import Console
from rich.style import Style
from rich.terminal_theme import MONOKAI
from rich.text import Text

from tools.pseudo_terminal import RIGHT, LiveTerminal

PICTURE = Path(__file__).parent.parent / "docs" / "terminal.svg"
COMMAND = "play escoba --lang es --level greedy --seed 1066 --pace 0"
TYPED = ("10o:7e", "6e:11o", "3e", "10c", "1c:11c+5e", "6c")
COLUMNS, LINES = 80, 24

# Rich's own template fetches a font from the web, which a README's picture may not do.
TEMPLATE = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
.{unique_id}-matrix {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace }}
.{unique_id}-title {{ font: bold 18px sans-serif }}
{styles}
</style>
<defs>
<clipPath id="{unique_id}-clip-terminal">
<rect width="{terminal_width}" height="{terminal_height}"/>
</clipPath>
{lines}
</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})" clip-path="url(#{unique_id}-clip-terminal)">
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""


def last_screen() -> Text:
    """The screen once the moves of `TYPED` are made, and an arrow has picked the next."""
    with tempfile.TemporaryDirectory() as saves:
        terminal = LiveTerminal(
            COMMAND.split(),
            NAIPES_FAST_SAVES=saves,
            NO_COLOR="",
            TERM="xterm-256color",
            COLUMNS=str(COLUMNS),
            LINES=str(LINES),
        )
        try:
            terminal.answer(*TYPED)
            terminal.prompt()
            terminal.type(RIGHT)
            terminal.shows("► Intro")
        finally:
            terminal.close()
    rows = (terminal.emulated.buffer[row] for row in range(LINES))
    lines = (groupby((row[column] for column in range(COLUMNS)), _style) for row in rows)
    return Text("\n").join(
        Text.assemble(*(("".join(cell.data for cell in run), style) for style, run in line))
        for line in lines
    )


def _style(cell: Char) -> Style:
    # pyte gives a colour's name, or its six hexadecimal digits.
    ink, paper = (f"#{colour}" if len(colour) == 6 else colour for colour in (cell.fg, cell.bg))
    return Style(color=ink, bgcolor=paper, bold=cell.bold)


def main() -> None:
    console = Console(record=True, width=COLUMNS, file=io.StringIO(), color_system="256")
    console.print(last_screen())
    picture = console.export_svg(
        title="naipes-fast", theme=MONOKAI, code_format=TEMPLATE, unique_id="game"
    )
    PICTURE.write_text(picture, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
