"""Prints the tables of docs/speed.md. `python dev.py bench` installs the peers and runs it."""

import math
import os
import platform
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version
from time import perf_counter, process_time

import native
import peers
import workloads
from naipes_fast import chinchon, escoba
from workloads import Work

PASSES = 9
Row = Sequence[str]


def best_times(*works: Work, clock: Callable[[], float] = process_time) -> list[float]:
    """Nanoseconds for one operation of each work. They take turns, and keep their best pass."""
    best = [math.inf] * len(works)
    for _ in range(PASSES):
        for index, work in enumerate(works):
            # Some clocks tick only every 16 ms, so a quick pass is repeated.
            start, operations = clock(), 0
            while (spent := clock() - start) < 0.1:
                operations += work()
            best[index] = min(best[index], spent * 1e9 / operations)
    return best


def duration(nanoseconds: float) -> str:
    units = ((1e6, "ms"), (1e3, "µs"))
    scale, unit = next((each for each in units if nanoseconds >= each[0]), (1, "ns"))
    return f"{nanoseconds / scale:.{1 if nanoseconds < 100 * scale else 0}f} {unit}"


def faster(work: str, beside: str, ours: float, theirs: float) -> Row:
    ratio = theirs / ours
    shown = f"{ratio:.{2 if ratio < 2 else 1 if ratio < 20 else 0}f} times as fast"
    return work, duration(ours), beside, duration(theirs), shown


def dearer(work: str, beside: str, ours: float, plain: float) -> Row:
    return work, duration(ours), beside, duration(plain), f"{ours / plain:.1f} times the cost"


def rust_rows(times: dict[str, float]) -> Iterator[Row]:
    plain = {size: times[f"loose points, {size} of 48 cards"] for size in (7, 8)}
    for size, ours in plain.items():
        theirs = times[f"gin-rummy, {size} cards"]
        yield faster(f"Loose points of {size} cards, in Rust", "`gin-rummy`", ours, theirs)
    for kind in ("with two jokers", "of two packs"):
        for size in plain:
            ours = times[f"loose points, {size} {kind}"]
            yield dearer(f"The same, {size} cards {kind}", "our plain case", ours, plain[size])


def python_rows(in_rust: dict[str, float]) -> Iterator[Row]:
    hands = workloads.random_hands()
    times = best_times(workloads.on_each_hand(chinchon.deadwood, hands), peers.deadwood(hands))
    yield faster("`chinchon.deadwood`", "OpenSpiel's `min_deadwood`", *times)

    for tables, plays in (
        ("tables from play", workloads.plays_from_play()),
        ("twelve cards", workloads.plays_on_twelve_cards()),
    ):
        times = best_times(workloads.on_each_play(escoba.captures, plays), peers.captures(plays))
        yield faster(f"`escoba.captures`, {tables}", "`itertools.combinations`", *times)

    times = best_times(workloads.arena_rounds(chinchon.Rules()), peers.bot_rounds())
    yield faster("A greedy Chinchón round in `nf.arena`", "OpenSpiel's simple bots", *times)
    yield dearer("The same", "that round in Rust", times[0], in_rust["Chinchón round, greedy"])

    games = {"Chinchón": chinchon.Rules(), "Escoba": escoba.Rules()}
    *ours, theirs = best_times(*map(workloads.random_moves, games.values()), peers.random_moves())
    for game, time in zip(games, ours, strict=True):
        yield faster(f"A random {game} move from Python", "OpenSpiel's gin rummy", time, theirs)
    (copying,) = best_times(workloads.copies(chinchon.Rules(limit=1000), moves=300))
    yield dearer("`match.copy()` at move 300", "a random Chinchón move", copying, ours[0])

    times = best_times(workloads.hard_moves(2), workloads.hard_moves(1), clock=perf_counter)
    yield faster("A move of `hard`, on two threads", "one thread", *times)


def case_rows(times: dict[str, float], counts: dict[str, float]) -> Iterator[Row]:
    for name, time in times.items():
        shown = f"{counts[name]:,.0f}" if counts else "needs valgrind"
        yield name[0].upper() + name[1:], duration(time), shown


def print_table(heading: Row, rows: Iterator[Row]) -> None:
    print("\n| " + " | ".join(heading) + " |\n|" + "---|" * len(heading))
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)


def main() -> None:
    program = native.build()
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}; Python {platform.python_version()}; OpenSpiel {version('open-spiel')}")
    times = native.nanoseconds(program)
    rows = (row for part in (rust_rows(times), python_rows(times)) for row in part)
    print_table(("Work", "Time", "Beside", "Its time", "Ratio"), rows)
    ours = {name: time for name, time in times.items() if not name.startswith("gin-rummy")}
    rows = case_rows(ours, native.instructions(program))
    print_table(("In Rust", "Time", "Instructions"), rows)


if __name__ == "__main__":
    main()
