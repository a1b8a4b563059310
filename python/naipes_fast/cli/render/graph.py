"""The chance of winning through a match, as a chart of columns."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from naipes_fast.cli.render.layout import Block
from naipes_fast.cli.render.screen import Screen

_ROWS = 8
_WIDEST_COLUMN = 5
_FILLS, _ASCII_FILLS = " ▁▂▃▄▅▆▇█", "   ..::##"
_LABELS = {_ROWS - 1: "100%", _ROWS // 2 - 1: "50%", 0: "0%"}
_MARGIN = len("100% │")


class Point(NamedTuple):
    round_number: int
    chance: float
    mark: str = ""
    """One character to put under it."""


def graph(screen: Screen, points: Sequence[Point]) -> Block:
    """The chart, then a line of marks, and a line with the number of each round where it begins."""
    width = min(screen.width - _MARGIN, _WIDEST_COLUMN * len(points))
    if screen.plain or width < 2:
        last = {point.round_number: point.chance for point in points}
        return [
            screen.text("review-chance-after", n=number, chance=round(100 * chance))
            for number, chance in last.items()
        ]
    edges = [len(points) * column // width for column in range(width + 1)]
    columns = [points[edges[n] : max(edges[n + 1], edges[n] + 1)] for n in range(width)]
    fills, axis = (_ASCII_FILLS, "|") if screen.ascii_only else (_FILLS, "│")
    lines = []
    for row in reversed(range(_ROWS)):
        line = Text.assemble((f"{_LABELS.get(row, ''):>4} {axis}", "dim"))
        for column in columns:
            chance = column[-1].chance
            eighths = max(round(chance * _ROWS * 8), 1) - 8 * row
            line.append(fills[min(max(eighths, 0), 8)], "green" if chance >= 0.5 else "red")
        lines.append(line)
    marks, rounds, latest = "", "", 0
    for n, column in enumerate(columns):
        is_new = n == 0 or edges[n] != edges[n - 1]
        marks += min((point.mark for point in column if point.mark and is_new), default=" ")
        if column[0].round_number > latest and len(rounds) <= n:
            latest = column[0].round_number
            rounds = f"{rounds:<{n}}{latest} "
    label = screen.messages["review-axis"]
    marked = [Text(f"{'':<{_MARGIN}}{marks}", "bold")] if marks.strip() else []
    return [*lines, *marked, Text(f"{label:<{_MARGIN}}{rounds}"[: screen.width], "dim")]
