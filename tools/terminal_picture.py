"""Draws docs/terminal.svg from the real game: python -m tools.terminal_picture."""

import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

PICTURE = Path(__file__).parent.parent / "docs" / "terminal.svg"
COMMAND = "play escoba --lang es --level greedy --seed 1066"
TYPED = "10o:7e\n6e:11o\n12e\n3e\n10c\n7b:10c\n1c:11c+5e\n6c\n11b:6c\n"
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
    """What the game has written when it asks for the move after those of `TYPED`."""
    with tempfile.TemporaryDirectory() as saves:
        settings = {
            "NAIPES_FAST_SAVES": saves,
            "FORCE_COLOR": "1",
            "NO_COLOR": "",
            "TERM": "xterm-256color",
            "PYTHONIOENCODING": "utf-8",
            "COLUMNS": str(COLUMNS),
            "LINES": str(LINES),
        }
        played = subprocess.run(
            [sys.executable, "-m", "naipes_fast", *COMMAND.split()],
            input=TYPED,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **settings},
            check=True,
        )
    until_prompt = played.stdout[: played.stdout.rindex(">") + 1]
    since_last_answer = until_prompt[:-1].rpartition(">")[2].partition("\n")[2]
    return Text.from_ansi(f"{since_last_answer}>")


def main() -> None:
    console = Console(record=True, width=COLUMNS, file=io.StringIO(), color_system="256")
    console.print(last_screen(), end="\n\n")
    picture = console.export_svg(
        title="naipes-fast", theme=MONOKAI, code_format=TEMPLATE, unique_id="game"
    )
    PICTURE.write_text(picture, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
