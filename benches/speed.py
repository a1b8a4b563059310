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

INSTRUCTION_TARGETS = {
    "loose points, 7 of 40 cards": 100,
    "captures of one card": 200,
    "Escoba round, random": 12_000,
    "Chinchón round, greedy": 36_000,
}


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


def verdict(target: str, is_met: bool) -> str:
    return target if is_met else f"{target}: **missed**"


def faster(work: str, beside: str, target: float, ours: float, theirs: float) -> Row:
    ratio = theirs / ours
    shown = f"{ratio:.{2 if ratio < 2 else 1 if ratio < 20 else 0}f} times as fast"
    met = verdict(f"{target:g}", ratio >= target)
    return work, duration(ours), beside, duration(theirs), shown, met


def dearer(work: str, ours: float, plain: float) -> Row:
    shown, met = f"{ours / plain:.1f} times the cost", verdict("at most 6", ours <= 6 * plain)
    return work, duration(ours), "our plain case", duration(plain), shown, met


def rust_rows(times: dict[str, float]) -> Iterator[Row]:
    plain = {size: times[f"loose points, {size} of 48 cards"] for size in (7, 8)}
    for size, ours in plain.items():
        theirs = times[f"gin-rummy, {size} cards"]
        yield faster(f"Loose points of {size} cards, in Rust", "`gin-rummy`", 10, ours, theirs)
    for kind in ("with two jokers", "of two packs"):
        for size in plain:
            ours = times[f"loose points, {size} {kind}"]
            yield dearer(f"The same, {size} cards {kind}", ours, plain[size])


def python_rows() -> Iterator[Row]:
    hands = workloads.random_hands()
    times = best_times(workloads.on_each_hand(chinchon.deadwood, hands), peers.deadwood(hands))
    yield faster("`chinchon.deadwood`", "OpenSpiel's `min_deadwood`", 3, *times)

    for tables, plays, target in (
        ("tables from play", workloads.plays_from_play(), 10),
        ("twelve cards", workloads.plays_on_twelve_cards(), 100),
    ):
        times = best_times(workloads.on_each_play(escoba.captures, plays), peers.captures(plays))
        yield faster(f"`escoba.captures`, {tables}", "`itertools.combinations`", target, *times)

    times = best_times(workloads.arena_rounds(chinchon.Rules()), peers.bot_rounds())
    yield faster("A greedy Chinchón round in `nf.arena`", "OpenSpiel's simple bots", 100, *times)

    games = {"Chinchón": chinchon.Rules(), "Escoba": escoba.Rules()}
    *ours, theirs = best_times(*map(workloads.random_moves, games.values()), peers.random_moves())
    for game, time in zip(games, ours, strict=True):
        yield faster(f"A random {game} move from Python", "OpenSpiel's gin rummy", 10, time, theirs)

    times = best_times(workloads.hard_moves(2), workloads.hard_moves(1), clock=perf_counter)
    yield faster("A move of `hard`, on two threads", "one thread", 1.8, *times)


def case_rows(times: dict[str, float], counts: dict[str, float]) -> Iterator[Row]:
    for name, time in times.items():
        count, target = counts.get(name), INSTRUCTION_TARGETS.get(name)
        met = verdict(f"{target:,}", count <= target) if count and target else ""
        shown = f"{count:,.0f}" if count else "needs valgrind"
        yield name[0].upper() + name[1:], duration(time), shown, met


def print_table(heading: Row, rows: Iterator[Row]) -> None:
    print("\n| " + " | ".join(heading) + " |\n|" + "---|" * len(heading))
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)


def main() -> None:
    program = native.build()
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}; Python {platform.python_version()}; OpenSpiel {version('open-spiel')}")
    times = native.nanoseconds(program)
    rows = (row for part in (rust_rows(times), python_rows()) for row in part)
    print_table(("Work", "Time", "Beside", "Its time", "Ratio", "Target"), rows)
    ours = {name: time for name, time in times.items() if not name.startswith("gin-rummy")}
    rows = case_rows(ours, native.instructions(program))
    print_table(("In Rust", "Time", "Instructions", "Target"), rows)


if __name__ == "__main__":
    main()
