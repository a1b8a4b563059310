"""Blocks of lines, set side by side."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

from rich.text import Text

Block: TypeAlias = list[Text]
Marks: TypeAlias = Collection[object]
"""What is picked, to be drawn lit: cards, the name of a pile, the index of an option."""

KEY_STYLE = "bold cyan"


def key(number: int) -> Text:
    """A number to type. The brackets tell it from the rank of a card."""
    return Text.assemble((f"[{number}]", KEY_STYLE))


def with_number(name: Text, number: int) -> Text:
    """A name and its count. A colon keeps "Player 1" from running into it."""
    return Text.assemble(name, ":" * name.plain[-1:].isdigit(), f" {number}")


def width_of(block: Iterable[Text]) -> int:
    return max((line.cell_len for line in block), default=0)


def centred(line: Text, width: int) -> Text:
    return Text.assemble(" " * ((width - line.cell_len) // 2), line)


def beside(blocks: Sequence[Block], gap: int = 1) -> Block:
    rows = [Text() for _ in range(max(map(len, blocks), default=0))]
    column = 0
    for block in blocks:
        for row, line in zip(rows, block, strict=False):
            row.append(" " * (column - row.cell_len)).append(line)
        column += width_of(block) + gap
    return rows


def flowed(items: Iterable[Text], width: int, between: str = "  ") -> Block:
    """The items on as few lines as `width` allows, with none split that could be whole."""
    lines: Block = []
    for item in items:
        if lines and lines[-1].cell_len + len(between) + item.cell_len <= width:
            lines[-1].append(between).append(item)
        else:
            lines.append(Text.assemble(item))
    return lines
