"""Timing work and printing Markdown tables, for every script in this folder."""

import math
from collections.abc import Callable, Iterable, Sequence
from time import perf_counter, process_time
from typing import TypeAlias

Work: TypeAlias = Callable[[], int]
"""Does one pass of a fraction of a second, and says how many operations that was."""
Row: TypeAlias = Sequence[str]

COMPARISON = ("Work", "Time", "Beside", "Its time", "Ratio")
"""The heading of the rows that `faster` and `dearer` make."""
PASSES = 9
SECONDS_A_PASS = 0.1


def best_times(*works: Work, clock: Callable[[], float] = process_time) -> list[float]:
    """Nanoseconds for one operation of each work. They take turns, and keep their best pass."""
    best = [math.inf] * len(works)
    for _ in range(PASSES):
        for index, work in enumerate(works):
            # Some clocks tick only every 16 ms, so a quick pass is repeated.
            start, operations = clock(), 0
            while (spent := clock() - start) < SECONDS_A_PASS:
                operations += work()
            best[index] = min(best[index], spent * 1e9 / operations)
    return best


def best_wall_times(*works: Work) -> list[float]:
    """The same by the wall clock, for work that runs on several threads or processes."""
    return best_times(*works, clock=perf_counter)


def duration(nanoseconds: float) -> str:
    units = ((1e9, "s"), (1e6, "ms"), (1e3, "µs"))
    scale, unit = next((each for each in units if nanoseconds >= each[0]), (1, "ns"))
    return f"{nanoseconds / scale:.{1 if nanoseconds < 100 * scale else 0}f} {unit}"


def faster(work: str, beside: str, ours: float, theirs: float) -> Row:
    ratio = theirs / ours
    shown = f"{ratio:.{2 if ratio < 2 else 1 if ratio < 20 else 0}f} times as fast"
    return work, duration(ours), beside, duration(theirs), shown


def dearer(work: str, beside: str, ours: float, plain: float) -> Row:
    return work, duration(ours), beside, duration(plain), f"{ours / plain:.1f} times the cost"


def print_table(heading: Row, rows: Iterable[Row]) -> None:
    print("\n| " + " | ".join(heading) + " |\n|" + "---|" * len(heading))
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)
