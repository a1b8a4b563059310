"""Prints the speed of the solvers and of whole rounds, beside other engines'."""

from collections.abc import Iterator
from importlib.metadata import version

import peers
import rust_cases
import workloads
from naipes_fast import chinchon, escoba
from timing import COMPARISON, Row, best_times, best_wall_times, duration, faster, print_table

COMPARED = f"""\
## Beside other engines

The peers are the `gin-rummy` crate and OpenSpiel {version("open-spiel")}. The two sides of a row \
take turns, and each keeps its best time. Where both solve the same problem, their answers are \
first checked to agree. OpenSpiel's gin rummy is a longer game than Chinchón, with ten cards."""
IN_RUST = """
## In Rust

A round has two players and the default rules, and includes the shuffle and the scoring. \
Instructions are counted by callgrind, so they repeat on a busy machine."""
CASES = (
    "loose points, 7 of 40 cards",
    "loose points, 7 with two jokers",
    "captures of one card",
    "Chinchón round, greedy",
    "Escoba round, greedy",
)


def compared_rows(in_rust: dict[str, float]) -> Iterator[Row]:
    times = [in_rust["loose points, 7 of 48 cards"], in_rust["gin-rummy, 7 cards"]]
    yield faster("The loose points of seven cards, in Rust", "`gin-rummy`", *times)

    hands = workloads.random_hands()
    times = best_times(workloads.on_each_hand(chinchon.deadwood, hands), peers.deadwood(hands))
    yield faster("`chinchon.deadwood`", "OpenSpiel's `min_deadwood`", *times)

    plays = workloads.plays_from_play()
    times = best_times(workloads.on_each_play(escoba.captures, plays), peers.captures(plays))
    yield faster("`escoba.captures`, on tables from play", "`itertools.combinations`", *times)

    times = best_times(workloads.arena_rounds(chinchon.Rules()), peers.bot_rounds())
    yield faster("A greedy Chinchón round in `nf.arena`", "OpenSpiel's simple bots", *times)

    times = best_times(workloads.random_moves(chinchon.Rules()), peers.random_moves())
    yield faster("A random Chinchón move from Python", "OpenSpiel's gin rummy", *times)

    times = best_wall_times(workloads.hard_moves(2), workloads.hard_moves(1))
    yield faster("A move of `hard`, on two threads", "one thread", *times)


def case_rows(times: dict[str, float], counts: dict[str, float]) -> Iterator[Row]:
    for name in CASES:
        shown = f"{counts[name]:,.0f}" if counts else "needs valgrind"
        yield name[0].upper() + name[1:], duration(times[name]), shown


if __name__ == "__main__":
    program = rust_cases.build()
    nanoseconds = rust_cases.nanoseconds(program)
    print(COMPARED)
    print_table(COMPARISON, compared_rows(nanoseconds))
    print(IN_RUST)
    rows = case_rows(nanoseconds, rust_cases.instructions(program))
    print_table(("Work", "Time", "Instructions"), rows)
